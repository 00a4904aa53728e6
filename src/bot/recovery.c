#include "bot/recovery.h"

#include "bot/legs.h"
#include "bot/navigation.h"

#include <skirmish/level_queries.h>

/* Feet farther than this from the mesh, seen from above, have left it. */
#define OFF_MESH_M 1.0f

#define REFUGE_RANGE_M 20.0f
#define REFUGE_S 1.5f

/* What makes a refuge worse, in metres. */
#define HIDDEN_M 8.0f
#define TOO_HIGH_M 15.0f
#define OVER_THE_VOID_M 10.0f
#define WHIM_M 2.0f /* so that one that did not work is not chosen for ever */

/* A bot means to have air again within this time, which most games allow. */
#define BREATH_S 8.0f
#define RISING_SHARE 0.4f /* of running speed */
#define RISING_PROBE_M 0.5f

#define MAX_TOUCHED_VOLUMES 16

static bool touches(const sk_mind *mind, uint32_t kind, sk_vec3 min, sk_vec3 max)
{
    const sk_level *level = mind->commons->level;
    uint32_t touched[MAX_TOUCHED_VOLUMES];
    uint32_t count = sk_level_touched_volumes(level, min, max, touched, MAX_TOUCHED_VOLUMES);

    sk_volume volume = {.size = sizeof volume};
    for (uint32_t i = 0; i < count; i++) {
        if (sk_level_get_volume(level, touched[i], &volume) == SK_OK && volume.kind == kind) {
            return true;
        }
    }
    return false;
}

static bool is_wet(const sk_mind *mind, sk_vec3 point)
{
    return touches(mind, SK_VOLUME_WATER, point, point);
}

static bool is_in_hazard(const sk_mind *mind)
{
    sk_vec3 side = sk_v3(mind->build->radius, 0.0f, mind->build->radius);
    return touches(mind, SK_VOLUME_HAZARD, sk_sub(mind->self.position, side),
                   sk_add(ski_eye(mind), side));
}

static bool is_blocked(const sk_mind *mind, sk_vec3 from, sk_vec3 to)
{
    const ski_commons *commons = mind->commons;
    return sk_level_blocked(commons->level, from, to, SK_MASK_MOVE, commons->mover_offsets);
}

static bool is_off_mesh(const sk_mind *mind)
{
    sk_vec3 offset = sk_sub(mind->place.position, mind->self.position);
    if (mind->place.polygon == SK_NONE) {
        return true;
    }
    if (ski_swims(mind) || sk_length(offset) < mind->build->radius * 0.5f) {
        return false;
    }

    bool leaves_on_purpose =
        mind->wants.move == SKI_MOVE_ROUTE && mind->route.state == SKI_ROUTE_ENDED;
    bool is_far = sk_length(sk_flat(offset)) > OFF_MESH_M || fabsf(offset.y) > SKI_SAME_FLOOR_M;
    return (is_far && !leaves_on_purpose) || is_in_hazard(mind);
}

static float trouble_of(const sk_mind *mind, const sk_place *refuge)
{
    const sk_body *body = &mind->commons->body;
    sk_vec3 eye = ski_eye(mind);
    sk_vec3 there = sk_raised(refuge->position, body->eye_height);
    sk_vec3 halfway = sk_lerp(eye, there, 0.5f);
    float rise = there.y - eye.y;

    bool too_high = !ski_swims(mind) &&
                    ski_flight_time(body, body->jump_speed, rise - body->step_height) < 0.0f;
    bool over_void = !is_blocked(mind, halfway, sk_raised(halfway, -body->max_drop));
    return sk_distance(eye, there) + (is_blocked(mind, eye, there) ? HIDDEN_M : 0.0f) +
           (too_high ? TOO_HIGH_M : 0.0f) + (over_void ? OVER_THE_VOID_M : 0.0f);
}

/* The nearest mesh may be behind a wall or on top of a cliff, so it is also sought from all round.
 */
static bool choose_refuge(sk_mind *mind)
{
    static const float distances[] = {0.0f, 2.0f, 2.0f, 2.0f, 2.0f, 5.0f, 5.0f,
                                      5.0f, 5.0f, 9.0f, 9.0f, 9.0f, 9.0f};

    float yaw = ski_between(mind, -SK_PI, SK_PI);
    float least = INFINITY;
    for (size_t i = 0; i < sizeof distances / sizeof distances[0]; i++) {
        sk_vec3 direction = sk_direction(yaw + (float)i * 0.55f * SK_PI, 0.0f);
        sk_place place;
        if (!sk_level_locate(mind->commons->level,
                             sk_add_scaled(mind->self.position, direction, distances[i]),
                             REFUGE_RANGE_M, SK_NONE, &place)) {
            continue;
        }

        float trouble = trouble_of(mind, &place) + ski_between(mind, 0.0f, WHIM_M);
        if (trouble < least) {
            least = trouble;
            mind->route.recovery.refuge = place.position;
        }
    }
    return isfinite(least);
}

static void find_the_mesh(sk_mind *mind)
{
    ski_recovery *recovery = &mind->route.recovery;
    if (mind->crossing.phase != SKI_CROSSING_NONE || mind->desk->finder == NULL) {
        recovery->is_lost = false;
        return;
    }
    if (ski_airborne(mind)) {
        return;
    }

    bool was_lost = recovery->is_lost;
    recovery->is_lost = is_off_mesh(mind);
    if (was_lost && !recovery->is_lost) {
        mind->route.state = SKI_ROUTE_NONE;
    }
    if (recovery->is_lost && (!was_lost || ski_due(mind, ski_time_of(recovery->refuge_until)))) {
        recovery->is_lost = choose_refuge(mind);
        recovery->refuge_until = ski_stamp_of(ski_after(mind, REFUGE_S));
    }
}

/* Metres straight up to the air; INFINITY under a ceiling. */
static float depth_of_open_water(const sk_mind *mind)
{
    sk_vec3 eye = ski_eye(mind);
    sk_vec3 air = eye;
    float farthest = BREATH_S * mind->commons->body.run_speed;
    while (air.y - eye.y < farthest && is_wet(mind, air)) {
        air.y += RISING_PROBE_M;
    }

    const ski_commons *commons = mind->commons;
    bool covered = sk_level_cast_box(commons->level, eye, air, mind->build->radius, 0.0f,
                                     SK_MASK_MOVE, commons->mover_offsets, NULL);
    return covered ? INFINITY : air.y - eye.y;
}

static void mind_the_breath(sk_mind *mind)
{
    ski_recovery *recovery = &mind->route.recovery;
    if (!ski_swims(mind) || !is_wet(mind, ski_eye(mind))) {
        recovery->is_surfacing = false;
        recovery->turns_back = false;
        recovery->last_air = mind->self.position;
        recovery->breathed_at = ski_stamp_of(ski_now(mind));
        return;
    }

    float left_s = BREATH_S - ski_since(mind, ski_time_of(recovery->breathed_at));
    float depth = depth_of_open_water(mind);
    float rising_s = depth / (RISING_SHARE * mind->commons->body.run_speed);
    recovery->is_surfacing = isfinite(depth) && (recovery->is_surfacing || rising_s > left_s);

    /* Under a ceiling, a route is as likely to lead to air as the way back. Lingering is not. */
    bool travels = mind->wants.move == SKI_MOVE_ROUTE || mind->wants.move == SKI_MOVE_FREEING;
    recovery->turns_back |= !isfinite(depth) && !travels && left_s < 0.5f * BREATH_S;

    if (recovery->is_surfacing) {
        mind->crossing.phase = SKI_CROSSING_NONE;
        mind->route.state = SKI_ROUTE_NONE;
    } else if (recovery->turns_back && !travels) {
        mind->wants.direction = sk_v3(0.0f, 0.0f, 0.0f);
        sk_mind_go_to(mind, recovery->last_air, mind->build->radius);
    }
}

void ski_recovery_plan(sk_mind *mind)
{
    if (mind->commons->level != NULL) {
        find_the_mesh(mind);
        mind_the_breath(mind);
    }
}

static void make_for_the_refuge(sk_mind *mind)
{
    const float wall_m = 1.0f;

    const sk_body *body = &mind->commons->body;
    sk_vec3 refuge = mind->route.recovery.refuge;
    ski_head_for(mind, refuge, 1.0f);

    sk_vec3 knee = sk_raised(mind->self.position, body->step_height);
    sk_vec3 ahead = sk_normalized(sk_flat(sk_sub(refuge, knee)));
    if (!ski_airborne(mind) && !ski_swims(mind) &&
        is_blocked(mind, knee, sk_add_scaled(knee, ahead, body->radius + wall_m))) {
        mind->input.buttons |= SK_BUTTON_JUMP;
    }
}

bool ski_recovery_step(sk_mind *mind)
{
    const ski_recovery *recovery = &mind->route.recovery;
    if (recovery->is_surfacing) {
        ski_head_for(mind, ski_eye(mind), 1.0f);
        return true;
    }
    if (recovery->is_lost && mind->wants.move != SKI_MOVE_FREEING) {
        make_for_the_refuge(mind);
        return true;
    }
    return false;
}
