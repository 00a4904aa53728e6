/* Drones. They run on one thread in the order of their keys, so each sees the marks of the last. */
#ifndef SKIRMISH_DRONE_DRONE_H
#define SKIRMISH_DRONE_DRONE_H

#include "scene/scene.h"

/* A drone has no use for a soldier's ray slots, and takes them over. */
enum {
    SKI_DRONE_RAY_SIGHT = SK_MIND_RAYS, /* one for each candidate; the first follows the target */
    SKI_DRONE_RAY_GROUND = SKI_DRONE_RAY_SIGHT + SKI_DRONE_CANDIDATES,
    SKI_DRONE_RAY_AHEAD,
    SKI_DRONE_RAY_WANTED,
    SKI_DRONE_RAY_FAN,
    SKI_DRONE_FAN_RAYS = 5
};

_Static_assert(SKI_DRONE_RAY_FAN + SKI_DRONE_FAN_RAYS <= (int)SKI_RAY_FIRST_PROBE,
               "a drone's rays must fit a mind's slots");

/* The flat distance from its target at which the attack run starts. */
#define SKI_DRONE_RUN_M 60.0f

/* More than any sum of its distances is out by. */
#define SKI_DRONE_ROUNDING_M 0.5f

static inline const ski_drone_settings *ski_drone_tuning(const sk_mind *mind)
{
    return &ski_settings_of(mind)->drone;
}

static inline bool ski_drone_is_anti_tank(const sk_mind *mind)
{
    return (mind->build->traits & SK_TRAIT_ANTI_TANK) != 0;
}

static inline uint32_t ski_drone_ray(const sk_mind *mind, uint32_t slot)
{
    return ski_ray_read(mind, &mind->rays[slot]);
}

static inline sk_vec3 ski_flight_axis(const ski_flight *flight)
{
    return sk_direction(flight->yaw, flight->pitch);
}

static inline sk_vec3 ski_middle_of(const ski_unit *unit)
{
    return sk_raised(unit->state.position, ski_height_of(unit) * 0.5f);
}

/* actions.c */
sk_status ski_drone_register_actions(sk_action_registry *registry);
void ski_drone_add_actions(sk_action_list *list);

/* drone.c */
bool ski_drone_was_moved(const ski_unit *unit);
void ski_drone_launch(ski_unit *unit);
void ski_drone_think(ski_scene *scene, ski_unit *unit);
void ski_drone_move(const ski_scene *scene, ski_unit *unit);
void ski_drone_mark(ski_scene *scene, ski_unit *drone, sk_unit_id target,
                    const ski_commons *commons);
void ski_drone_finish(sk_mind *mind, uint32_t outcome, uint32_t face);

/* score.c */
bool ski_drone_may_take(const ski_unit *drone, const ski_unit *target);
uint32_t ski_drone_quota(const ski_drone_settings *tuning, const ski_unit *target);
sk_drone_score ski_drone_score(const ski_scene *scene, const ski_unit *drone,
                               const ski_unit *target, sk_vec3 from);

/* Its score is no lower than this, which is far quicker to tell. */
float ski_drone_least_score(const sk_mind *mind, const ski_unit *target, sk_vec3 from);

/* choose.c. Choosing returns whether it has taken a target. */
bool ski_drone_choose(const ski_scene *scene, sk_mind *mind, float dt);
void ski_drone_drop_target(sk_mind *mind);

/* quarry.c */
void ski_drone_take_target(const ski_scene *scene, sk_mind *mind, const ski_unit *target);
void ski_drone_watch(sk_mind *mind, const ski_unit *target, float dt);
void ski_drone_follow(sk_mind *mind, const ski_unit *target);

/* Returns why it has changed its plan, or NULL. */
const char *ski_drone_plan_attack(sk_mind *mind);

/* steering.c. The course is a direction, without wander or detour. */
sk_vec3 ski_drone_lead_point(const sk_mind *mind);
sk_vec3 ski_drone_course(const sk_mind *mind);

/* lookout.c */
void ski_drone_sound_ground(sk_mind *mind);
void ski_drone_look_ahead(sk_mind *mind);

/* flight.c */
float ski_drone_turn_radius(const sk_mind *mind);
void ski_drone_fly(sk_mind *mind, sk_vec3 course, float dt);

/* fuse.c. Ends the drone if it struck or passed its target, which it moved `from` and `to`. Both
 * are measured from the target's middle. */
void ski_drone_check_fuse(sk_mind *mind, const ski_unit *target, sk_vec3 from, sk_vec3 to);
void ski_drone_check_burst(sk_mind *mind, sk_vec3 from, sk_vec3 to);

#endif
