/* When a drone goes off: on touching a hull, or at its closest approach. */
#include "drone/drone.h"

/* Along a vehicle's right, up and forwards. */
static sk_vec3 in_hull_frame(sk_vec3 offset, float yaw)
{
    sk_vec3 forwards = sk_direction(yaw, 0.0f);
    sk_vec3 right = sk_direction(yaw - SK_PI / 2.0f, 0.0f);
    return sk_v3(sk_dot(offset, right), offset.y, sk_dot(offset, forwards));
}

/* The shares of a move between which it is inside a pair of faces. Empty when low is above high. */
static sk_range between_faces(float from, float to, float half)
{
    if (fabsf(to - from) < 1e-6f) {
        return fabsf(from) <= half ? (sk_range){-1e9f, 1e9f} : (sk_range){1e9f, -1e9f};
    }

    float first = (-half - from) / (to - from);
    float second = (half - from) / (to - from);
    return (sk_range){sk_min(first, second), sk_max(first, second)};
}

static void go_off(sk_mind *mind, sk_vec3 move, float share, uint32_t outcome, uint32_t face)
{
    ski_flight *flight = &mind->drone->flight;
    flight->position = sk_add_scaled(flight->position, move, share - 1.0f);
    ski_drone_finish(mind, outcome, face);
}

static void check_touch(sk_mind *mind, const ski_unit *target, sk_vec3 from, sk_vec3 to)
{
    const ski_build *hull = &target->build;
    float margin = mind->build->radius;
    sk_vec3 start = in_hull_frame(from, target->state.yaw);
    sk_vec3 end = in_hull_frame(to, target->state.yaw);

    sk_range sides = between_faces(start.x, end.x, hull->radius + margin);
    sk_range decks = between_faces(start.y, end.y, ski_height_of(target) / 2.0f + margin);
    sk_range ends = between_faces(start.z, end.z, hull->length / 2.0f + margin);
    float entry = sk_max(sides.low, sk_max(decks.low, ends.low));
    float leaving = sk_min(sides.high, sk_min(decks.high, ends.high));
    if (entry > leaving || entry > 1.0f || leaving < 0.0f) {
        return;
    }

    uint32_t face = start.z > 0.0f ? SK_HULL_FRONT : SK_HULL_REAR;
    if (entry > ends.low) {
        face = decks.low > sides.low ? SK_HULL_TOP : SK_HULL_SIDE;
    }
    go_off(mind, sk_sub(to, from), sk_max(entry, 0.0f), SK_DRONE_STRUCK, face);
}

void ski_drone_check_burst(sk_mind *mind, sk_vec3 from, sk_vec3 to)
{
    sk_vec3 move = sk_sub(to, from);
    if (sk_dot(to, move) <= 0.0f) {
        return;
    }

    float share = sk_clamp(-sk_dot(from, move) / sk_dot(move, move), 0.0f, 1.0f);
    if (sk_length(sk_add_scaled(from, move, share)) <= ski_drone_tuning(mind)->blast_radius) {
        go_off(mind, move, share, SK_DRONE_BURST, SK_NONE);
    }
}

void ski_drone_check_fuse(sk_mind *mind, const ski_unit *target, sk_vec3 from, sk_vec3 to)
{
    if (ski_drone_is_anti_tank(mind)) {
        check_touch(mind, target, from, to);
    } else {
        ski_drone_check_burst(mind, from, to);
    }
}
