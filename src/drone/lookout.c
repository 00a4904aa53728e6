/* Finding the ground and a free way ahead, from rays that only say whether they are blocked. */
#include "drone/drone.h"

#define LEAST_STRIDE_M 0.25f
#define MOST_STRIDE_M 16.0f

/* Ground that is this far under where it should be counts as none. */
#define DEEPEST_M 500.0f

/* A ray ahead stops this short of the target, so that the ground behind that is no obstacle. */
#define SHORT_OF_TARGET_M 3.0f

/* A ray has no width, so a detour keeps this much farther from what it avoids. */
#define BERTH_SHARE 0.25f

#define STEEPEST_RAD (80.0f * SK_DEGREE)

/* Each ray goes down to the guess, which strides on while the answer holds and halves its stride
 * when the answer turns. */
void ski_drone_sound_ground(sk_mind *mind)
{
    ski_lookout *lookout = &mind->drone->lookout;
    sk_vec3 position = mind->drone->flight.position;
    uint32_t answer = ski_drone_ray(mind, SKI_DRONE_RAY_GROUND);
    if (answer == SK_RAY_PENDING) {
        return;
    }

    if (answer != SK_RAY_EXPIRED) {
        float sign = answer == SK_RAY_BLOCKED ? 1.0f : -1.0f;
        float growth = sign * lookout->stride > 0.0f ? 1.5f : 0.5f;
        lookout->stride =
            sign * sk_clamp(fabsf(lookout->stride) * growth, LEAST_STRIDE_M, MOST_STRIDE_M);
        lookout->ground += lookout->stride;
        lookout->knows_ground = lookout->knows_ground || answer == SK_RAY_BLOCKED;
    }

    float deepest = position.y - mind->drone->autonomy.height - DEEPEST_M;
    lookout->knows_ground = lookout->knows_ground && lookout->ground > deepest;
    lookout->ground = sk_clamp(lookout->ground, deepest, position.y - LEAST_STRIDE_M);
    ski_ray_ask(mind, SKI_DRONE_RAY_GROUND, position,
                sk_v3(position.x, lookout->ground, position.z), SK_MASK_MOVE, mind->target);
}

/* Half a ring about the heading, from the left over the top to the right. */
static sk_vec3 fan_direction(const ski_lookout *lookout, uint32_t index, float widening)
{
    static const float rings_deg[SKI_DRONE_RINGS] = {18.0f, 42.0f, 75.0f};

    float spread = rings_deg[lookout->ring - 1] * SK_DEGREE * widening;
    float around = SK_PI * (float)index / (float)(SKI_DRONE_FAN_RAYS - 1);
    float pitch = sk_pitch_of(lookout->heading) + spread * sk_sin(around);
    return sk_direction(sk_yaw_of(lookout->heading) + spread * sk_cos(around),
                        sk_min(pitch, STEEPEST_RAD));
}

/* Takes the free direction that is nearest to the one wanted. False when there is none. */
static bool find_detour(sk_mind *mind)
{
    ski_lookout *lookout = &mind->drone->lookout;
    bool found = !lookout->blocked_ahead;
    float nearest = sk_dot(lookout->heading, lookout->wanted);
    lookout->detour = lookout->heading;

    for (uint32_t i = 0; lookout->ring > 0 && i < SKI_DRONE_FAN_RAYS; i++) {
        float nearness = sk_dot(fan_direction(lookout, i, 1.0f), lookout->wanted);
        if (ski_drone_ray(mind, SKI_DRONE_RAY_FAN + i) == SK_RAY_CLEAR &&
            (!found || nearness > nearest)) {
            float widening = lookout->blocked_ahead ? 1.0f + BERTH_SHARE : 1.0f - BERTH_SHARE;
            lookout->detour = fan_direction(lookout, i, widening);
            nearest = nearness;
            found = true;
        }
    }
    return found;
}

static void read_answers(sk_mind *mind)
{
    ski_lookout *lookout = &mind->drone->lookout;
    lookout->blocked_ahead = ski_drone_ray(mind, SKI_DRONE_RAY_AHEAD) == SK_RAY_BLOCKED;
    lookout->detours = ski_drone_ray(mind, SKI_DRONE_RAY_WANTED) == SK_RAY_BLOCKED;

    if (!lookout->detours) {
        lookout->ring = lookout->blocked_ahead ? 1 : 0;
    } else if (find_detour(mind)) {
        lookout->ring = 1;
    } else {
        /* Until a wider ring finds a way, up is the best guess. */
        lookout->detour = sk_direction(sk_yaw_of(lookout->heading), STEEPEST_RAD);
        lookout->ring = lookout->ring % SKI_DRONE_RINGS + 1;
    }
}

static void cast(sk_mind *mind, uint32_t slot, sk_vec3 direction)
{
    const ski_drone *drone = mind->drone;
    sk_vec3 from = drone->flight.position;
    float reach = drone->autonomy.speed * ski_drone_tuning(mind)->look_ahead_time;

    if (drone->course == SKI_COURSE_ATTACK && !drone->quarry.opening) {
        float to_target_m = sk_distance(from, ski_drone_lead_point(mind));
        reach = sk_clamp(to_target_m - SHORT_OF_TARGET_M, 0.1f, reach);
    }
    ski_ray_ask(mind, slot, from, sk_add_scaled(from, direction, reach), SK_MASK_MOVE,
                mind->target);
}

void ski_drone_look_ahead(sk_mind *mind)
{
    for (uint32_t slot = SKI_DRONE_RAY_AHEAD; slot < SKI_DRONE_RAY_FAN + SKI_DRONE_FAN_RAYS;
         slot++) {
        if (ski_drone_ray(mind, slot) == SK_RAY_PENDING) {
            return;
        }
    }
    read_answers(mind);

    ski_lookout *lookout = &mind->drone->lookout;
    lookout->heading = ski_flight_axis(&mind->drone->flight);
    lookout->wanted = ski_drone_course(mind);
    cast(mind, SKI_DRONE_RAY_AHEAD, lookout->heading);
    cast(mind, SKI_DRONE_RAY_WANTED, lookout->wanted);
    for (uint32_t i = 0; lookout->ring > 0 && i < SKI_DRONE_FAN_RAYS; i++) {
        cast(mind, SKI_DRONE_RAY_FAN + i, fan_direction(lookout, i, 1.0f));
    }
}
