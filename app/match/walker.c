#include "match/walker.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

static const float ARRIVAL_RADIUS_M = 0.5f;

/* False at the end of the route. */
static bool find_goal(match_member *walker, float dt, sk_vec3 *goal)
{
    const scenario_unit *unit = &walker->unit;
    float radius = sk_max(ARRIVAL_RADIUS_M, sk_length(sk_flat(walker->state.velocity)) * dt);

    for (size_t tried = 0; tried < unit->route.count; tried++) {
        if (walker->route_step == unit->route.count) {
            if (!unit->loops) {
                return false;
            }
            walker->route_step = 0;
        }

        *goal = unit->route.items[walker->route_step];
        if (sk_flat_distance(walker->state.position, *goal) > radius) {
            return true;
        }
        walker->route_step++;
    }
    return false;
}

static sk_input steer(match_member *walker, float dt)
{
    sk_input input = {.size = sizeof input,
                      .yaw = walker->state.yaw,
                      .weapon = SK_NONE,
                      .stance = walker->unit.stance,
                      .round = SK_NONE};
    sk_vec3 goal;

    if (!walker->state.alive) {
        walker->route_step = 0;
    } else if (find_goal(walker, dt, &goal)) {
        input.yaw = sk_yaw_of(sk_sub(goal, walker->state.position));
        input.forward = walker->unit.pace;
    }
    return input;
}

/* It stops to do so. Since it aims from its feet, shots pass over the point at its eye's height. */
static void fire(const match_member *shooter, sk_input *input)
{
    sk_vec3 way = sk_sub(shooter->firing_at, shooter->state.position);
    input->yaw = sk_yaw_of(way);
    input->pitch = sk_pitch_of(way);
    input->forward = 0.0f;
    input->buttons = SK_BUTTON_FIRE;
}

void walkers_steer(match *game, float dt)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        match_member *member = &game->cast[id];
        unit_control control = member->unit.control;
        if ((control != CONTROL_WALKER && control != CONTROL_DUMMY) || member->player == SK_NONE) {
            continue;
        }

        sk_input input = steer(member, dt);
        if (game->time_s < member->firing_until_s) {
            fire(member, &input);
        }
        arena_set_input(game->arena, member->player, &input);
    }
}
