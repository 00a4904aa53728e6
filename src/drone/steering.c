/* The direction in which a drone's course takes it. */
#include "drone/drone.h"

#define LOITER_RADIUS_M 60.0f
#define SPOT_RADIUS_M 40.0f

/* It steers for a point this far beyond its target, and so never slows down for it. */
#define BEYOND_M 8.0f
#define LONGEST_LEAD_S 6.0f

/* A burst is aimed this far over its target, which leaves room to pass above a wall. */
#define AIRBURST_M 2.0f

/* Heights above the target at the start of the run. A burst comes down steeply, between houses. */
#define STRIKE_HEIGHT_M 15.0f
#define BURST_HEIGHT_M 30.0f
#define PLUNGE_HEIGHT_M 60.0f

/* Where a swing heads for, from the vehicle's middle. */
#define SWING_ASIDE_M 60.0f
#define SWING_BEHIND_M 45.0f

/* It dives only when it is heading for its target this nearly. */
#define DIVE_ARC_RAD (40.0f * SK_DEGREE)

#define LEVEL_OFF_S 1.2f
#define STEEPEST_CRUISE_RAD (30.0f * SK_DEGREE)

/* Without ground to go by, it keeps the height that it has. */
static float cruise_level(const ski_drone *drone)
{
    return drone->lookout.knows_ground ? drone->lookout.ground + drone->autonomy.height
                                       : drone->flight.position.y;
}

static sk_vec3 towards_level(const ski_drone *drone, float yaw, float level)
{
    float pitch = sk_atan2(level - drone->flight.position.y, drone->autonomy.speed * LEVEL_OFF_S);
    return sk_direction(yaw, sk_clamp(pitch, -STEEPEST_CRUISE_RAD, STEEPEST_CRUISE_RAD));
}

/* Towards the centre from afar, along the circle on it, and outwards from within. */
static sk_vec3 circle(const sk_mind *mind, sk_vec3 centre, float radius, float level)
{
    const ski_drone *drone = mind->drone;
    sk_vec3 inwards = sk_flat(sk_sub(centre, drone->flight.position));
    float widest = sk_max(radius, 1.3f * ski_drone_turn_radius(mind));
    float aside = 2.0f * sk_atan2(widest * widest, sk_dot(inwards, inwards));
    float hand = mind->personality.boldness < 0.0f ? -1.0f : 1.0f;
    return towards_level(drone, sk_yaw_of(inwards) + hand * aside, level);
}

sk_vec3 ski_drone_lead_point(const sk_mind *mind)
{
    const ski_drone *drone = mind->drone;
    float speed = sk_max(drone->flight.speed, 0.5f * drone->autonomy.speed);

    sk_vec3 aim = sk_raised(drone->quarry.middle, ski_drone_is_anti_tank(mind) ? 0.0f : AIRBURST_M);
    sk_vec3 lead = aim;
    for (uint32_t pass = 0; pass < 3; pass++) {
        float time_s = sk_min(sk_distance(lead, drone->flight.position) / speed, LONGEST_LEAD_S);
        lead = sk_add_scaled(aim, drone->quarry.velocity, time_s);
    }
    return lead;
}

static float run_height(const sk_mind *mind)
{
    if (mind->drone->quarry.approach == SK_APPROACH_ABOVE) {
        return PLUNGE_HEIGHT_M;
    }
    return sk_min(ski_drone_is_anti_tank(mind) ? STRIKE_HEIGHT_M : BURST_HEIGHT_M,
                  mind->drone->autonomy.height);
}

/* From its cruising level down to the start of the run, and clear of the ground between. */
static float approach_level(const sk_mind *mind)
{
    const ski_drone *drone = mind->drone;
    float to_run_m =
        sk_flat_distance(drone->flight.position, drone->quarry.middle) - SKI_DRONE_RUN_M;
    float share = sk_clamp(to_run_m / ski_drone_tuning(mind)->descent_distance, 0.0f, 1.0f);

    float run_level = drone->quarry.middle.y + run_height(mind);
    float level = run_level + (cruise_level(drone) - run_level) * share;
    if (!drone->lookout.knows_ground) {
        return level;
    }
    return sk_max(level, drone->lookout.ground + sk_min(STRIKE_HEIGHT_M, drone->autonomy.height));
}

static sk_vec3 swing_point(const ski_quarry *quarry)
{
    float hand = quarry->approach == SK_APPROACH_LEFT_QUARTER ? 1.0f : -1.0f;
    sk_vec3 aside = sk_direction(quarry->yaw + hand * SK_PI / 2.0f, 0.0f);
    sk_vec3 abeam = sk_add_scaled(quarry->middle, aside, SWING_ASIDE_M);
    return sk_add_scaled(abeam, sk_direction(quarry->yaw, 0.0f), -SWING_BEHIND_M);
}

static sk_vec3 attack(const sk_mind *mind)
{
    const ski_drone *drone = mind->drone;
    const ski_quarry *quarry = &drone->quarry;
    const ski_flight *flight = &drone->flight;

    if (quarry->opening) {
        return towards_level(drone, flight->yaw, approach_level(mind));
    }
    if (quarry->approach != SK_APPROACH_UNDECIDED && !quarry->has_swung) {
        float yaw = sk_yaw_of(sk_sub(swing_point(quarry), flight->position));
        return towards_level(drone, yaw, approach_level(mind));
    }

    sk_vec3 beyond = sk_add_scaled(ski_drone_lead_point(mind), quarry->axis, BEYOND_M);
    sk_vec3 course = sk_normalized(sk_sub(beyond, flight->position));
    float yaw = sk_yaw_of(course);

    float run_m = sk_max(SKI_DRONE_RUN_M, flight->position.y - quarry->middle.y);
    bool is_on_the_run = sk_flat_distance(flight->position, quarry->middle) < run_m &&
                         fabsf(sk_wrap_angle(yaw - flight->yaw)) < DIVE_ARC_RAD;
    return is_on_the_run ? course : towards_level(drone, yaw, approach_level(mind));
}

sk_vec3 ski_drone_course(const sk_mind *mind)
{
    const ski_drone *drone = mind->drone;
    sk_vec3 spot = drone->quarry.middle;

    switch (drone->course) {
    case SKI_COURSE_LOITER:
        return circle(mind, drone->area, LOITER_RADIUS_M, cruise_level(drone));
    case SKI_COURSE_CIRCLE_SPOT:
        return circle(mind, spot, SPOT_RADIUS_M,
                      sk_max(cruise_level(drone), spot.y + drone->autonomy.height));
    case SKI_COURSE_ATTACK:
        return attack(mind);
    default:
        return towards_level(drone, drone->flight.yaw, cruise_level(drone));
    }
}
