/* Keeping a target in sight, and planning the attack on it. */
#include "drone/drone.h"

/* It takes this long to tell whether a vehicle turns. */
#define WATCH_S 0.25f
#define ON_THE_SPOT_MPS 1.5f
#define TURNING_RAD_S (10.0f * SK_DEGREE)

/* It leads by a smoothed velocity, so that a soldier who dodges does not make it jitter. */
#define VELOCITY_LAG_S 0.6f

/* Half of a vehicle's frontal arc. */
#define FRONT_RAD (60.0f * SK_DEGREE)

/* A swing is over this far behind the vehicle's middle. */
#define SWUNG_M 25.0f

/* Nearer than this, the axis of the run stays as it is. */
#define AXIS_FIXED_M 4.0f

/* With its nose this near the target, it is never too near to turn in. */
#define LINED_UP_RAD (25.0f * SK_DEGREE)

void ski_drone_follow(sk_mind *mind, const ski_unit *target)
{
    ski_quarry *quarry = &mind->drone->quarry;
    if (quarry->in_sight) {
        quarry->middle = ski_middle_of(target);
        float step_s = ski_seconds(mind->commons->step);
        quarry->velocity =
            sk_lerp(quarry->velocity, target->state.velocity, step_s / (VELOCITY_LAG_S + step_s));
    }

    sk_vec3 to_lead = sk_sub(ski_drone_lead_point(mind), mind->drone->flight.position);
    if (sk_length(to_lead) > AXIS_FIXED_M) {
        quarry->axis = sk_normalized(to_lead);
    }
}

void ski_drone_take_target(const ski_scene *scene, sk_mind *mind, const ski_unit *target)
{
    mind->target = ski_scene_id(scene, target);
    mind->drone->quarry = (ski_quarry){
        .velocity = target->state.velocity, .yaw = target->state.yaw, .in_sight = true};
    mind->rays[SKI_DRONE_RAY_SIGHT].used = false;
    ski_drone_follow(mind, target);
}

void ski_drone_watch(sk_mind *mind, const ski_unit *target, float dt)
{
    ski_quarry *quarry = &mind->drone->quarry;
    sk_vec3 eye = mind->drone->flight.position;
    sk_vec3 middle = ski_middle_of(target);

    uint32_t sight = ski_drone_ray(mind, SKI_DRONE_RAY_SIGHT);
    if (sight != SK_RAY_PENDING) {
        if (mind->rays[SKI_DRONE_RAY_SIGHT].used) {
            quarry->in_sight =
                sight == SK_RAY_CLEAR && !ski_scene_smoke_between(mind->desk->scene, eye, middle);
        }
        ski_ray_ask(mind, SKI_DRONE_RAY_SIGHT, eye, middle, SK_MASK_SIGHT, mind->target);
    }

    if (!quarry->in_sight || dt <= 0.0f) {
        quarry->unseen_s += dt;
        return;
    }

    quarry->yaw_rate = sk_wrap_angle(target->state.yaw - quarry->yaw) / (quarry->unseen_s + dt);
    quarry->yaw = target->state.yaw;
    quarry->watched_s += dt;
    quarry->unseen_s = 0.0f;
}

static uint32_t choose_approach(const sk_mind *mind, sk_vec3 offset)
{
    const ski_quarry *quarry = &mind->drone->quarry;
    if (sk_length(offset) < ski_drone_tuning(mind)->commit_distance) {
        return SK_APPROACH_STRAIGHT;
    }
    if (sk_length(quarry->velocity) < ON_THE_SPOT_MPS && fabsf(quarry->yaw_rate) > TURNING_RAD_S) {
        return SK_APPROACH_ABOVE;
    }

    float bearing = sk_wrap_angle(sk_yaw_of(offset) - quarry->yaw);
    if (fabsf(bearing) > FRONT_RAD) {
        return SK_APPROACH_STRAIGHT;
    }
    return bearing > 0.0f ? SK_APPROACH_LEFT_QUARTER : SK_APPROACH_RIGHT_QUARTER;
}

static const char *decide(sk_mind *mind, sk_vec3 offset)
{
    static const char *const reasons[] = {
        [SK_APPROACH_STRAIGHT] = "goes straight in",
        [SK_APPROACH_LEFT_QUARTER] = "swings to the left quarter",
        [SK_APPROACH_RIGHT_QUARTER] = "swings to the right quarter",
        [SK_APPROACH_ABOVE] = "comes from above",
    };

    ski_quarry *quarry = &mind->drone->quarry;
    const ski_unit *target = ski_scene_unit(mind->desk->scene, mind->target);
    float descent_m = SKI_DRONE_RUN_M + ski_drone_tuning(mind)->descent_distance;

    if (!ski_drone_is_anti_tank(mind) || target == NULL || target->build.kind != SK_KIND_VEHICLE) {
        quarry->approach = SK_APPROACH_STRAIGHT;
    } else if (quarry->watched_s >= WATCH_S && sk_length(offset) <= descent_m) {
        quarry->approach = choose_approach(mind, offset);
    }

    quarry->has_swung = quarry->approach != SK_APPROACH_LEFT_QUARTER &&
                        quarry->approach != SK_APPROACH_RIGHT_QUARTER;
    return reasons[quarry->approach];
}

/* Whether the target lies inside the tightest circle that it can fly. */
static bool is_too_near_to_turn_in(const sk_mind *mind)
{
    const ski_flight *flight = &mind->drone->flight;
    sk_vec3 to_lead = sk_sub(ski_drone_lead_point(mind), flight->position);
    float cosine = sk_clamp(sk_dot(sk_normalized(to_lead), ski_flight_axis(flight)), 0.0f, 1.0f);
    float chord = 2.0f * ski_drone_turn_radius(mind) * sqrtf(1.0f - cosine * cosine);
    return cosine < sk_cos(LINED_UP_RAD) && sk_length(to_lead) < chord;
}

const char *ski_drone_plan_attack(sk_mind *mind)
{
    ski_quarry *quarry = &mind->drone->quarry;
    sk_vec3 offset = sk_flat(sk_sub(mind->drone->flight.position, quarry->middle));
    if (quarry->approach == SK_APPROACH_UNDECIDED) {
        return decide(mind, offset);
    }

    if (!quarry->has_swung) {
        quarry->has_swung = sk_dot(offset, sk_direction(quarry->yaw, 0.0f)) < -SWUNG_M;
        return quarry->has_swung ? "turns in" : NULL;
    }
    if (quarry->opening) {
        quarry->opening =
            sk_length(offset) < sk_max(SKI_DRONE_RUN_M, 2.5f * ski_drone_turn_radius(mind));
        return NULL;
    }

    quarry->opening = is_too_near_to_turn_in(mind);
    return quarry->opening ? "goes round again" : NULL;
}
