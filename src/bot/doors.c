#include "bot/doors.h"

#include "bot/navigation.h"

#include <skirmish/level_queries.h>

/* A door this near to one end of its travel is there. */
#define STOPPED_M 0.01f

#define PATIENCE_S 1.0f
#define LOOK_AHEAD_M 1.5f

/* A goal that has moved this far is another, and may not lie beyond the door. */
#define SAME_GOAL_M 5.0f

#define PRESSING_PACE 0.4f

/* All zero for one that the level does not have. */
static sk_mover mover_of(const sk_mind *mind, uint32_t index)
{
    sk_mover mover = {.size = sizeof mover};
    sk_level_get_mover(mind->commons->level, index, &mover);
    return mover;
}

bool ski_is_doorway(const sk_link *link)
{
    return link->kind == SK_LINK_WALK && link->mover != SK_NONE;
}

bool ski_door_is_shut(const sk_mind *mind, uint32_t mover)
{
    const ski_commons *commons = mind->commons;
    return mover < commons->mover_count && sk_length(commons->mover_offsets[mover]) < STOPPED_M;
}

/* The mover that a body would run into between two points, or SK_NONE. Steps are passed over. */
static uint32_t mover_between(const sk_mind *mind, sk_vec3 from, sk_vec3 to)
{
    const ski_commons *commons = mind->commons;
    float step = commons->body.step_height;

    sk_hit hit = {.size = sizeof hit};
    bool blocked = sk_level_cast_box(commons->level, sk_raised(from, step), sk_raised(to, step),
                                     commons->body.radius, commons->body.height - step,
                                     SK_MASK_MOVE, commons->mover_offsets, &hit);
    return blocked ? hit.mover : SK_NONE;
}

bool ski_door_lets_through(const sk_mind *mind, const sk_link *link)
{
    return mover_between(mind, link->start, link->end) == SK_NONE;
}

float ski_door_patience_s(const sk_mind *mind, uint32_t mover)
{
    sk_mover door = mover_of(mind, mover);
    return PATIENCE_S + (door.speed > 0.0f ? sk_length(door.travel) / door.speed : 0.0f);
}

bool ski_door_is_moving_ahead(const sk_mind *mind)
{
    if (mind->commons->mover_count == 0) {
        return false;
    }

    uint32_t index = mover_between(mind, mind->self.position, ski_route_ahead(mind, LOOK_AHEAD_M));
    if (index == SK_NONE || ski_door_is_shut(mind, index)) {
        return false;
    }

    sk_mover door = mover_of(mind, index);
    return door.kind == SK_MOVER_DOOR &&
           sk_distance(mind->commons->mover_offsets[index], door.travel) > STOPPED_M;
}

bool ski_door_errand_begin(sk_mind *mind)
{
    ski_route *route = &mind->route;
    for (uint32_t i = 0; i < route->corner_count; i++) {
        uint32_t index = route->corners[i].link;
        if (index == SK_NONE) {
            continue;
        }

        sk_link link = ski_link_of(mind, index);
        if (ski_is_doorway(&link) && ski_door_is_shut(mind, link.mover)) {
            route->door = (ski_door_errand){.is_on = true, .link = index, .goal = route->goal};
            return true;
        }
    }
    return false;
}

bool ski_door_errand_goes_on(sk_mind *mind, sk_vec3 goal)
{
    ski_door_errand *errand = &mind->route.door;

    errand->is_on = errand->is_on && sk_distance(goal, errand->goal) < SAME_GOAL_M &&
                    ski_door_is_shut(mind, ski_link_of(mind, errand->link).mover);
    return errand->is_on;
}

bool ski_door_errand_press(sk_mind *mind)
{
    ski_door_errand *errand = &mind->route.door;
    if (!errand->is_pressing) {
        errand->is_pressing = true;
        errand->pressing_since = ski_stamp_of(ski_now(mind));
    }

    sk_mover door = mover_of(mind, ski_link_of(mind, errand->link).mover);
    sk_vec3 feet = mind->self.position;
    sk_vec3 touch = sk_highest(door.trigger_min, sk_lowest(feet, door.trigger_max));

    mind->wants.move = SKI_MOVE_DIRECT;
    mind->wants.direction = sk_scale(sk_normalized(sk_flat(sk_sub(touch, feet))), PRESSING_PACE);
    return ski_since(mind, ski_time_of(errand->pressing_since)) < PATIENCE_S;
}
