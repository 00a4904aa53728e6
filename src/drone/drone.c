/* A drone's share of a step. */
#include "drone/drone.h"

#include "actions/embedded.h"
#include "scene/ties.h"

/* Long steps are flown in slices, so that a flight is alike at any tick. */
#define LONGEST_SLICE_S 0.02f

/* A game that reports a drone farther than this from its flight has put it somewhere else. */
#define MOVED_M 10.0f

/* Its velocity must stay one that a state may have, whichever way it turns. */
#define FASTEST_LAUNCH_MPS (SK_MAX_COORDINATE / 2.0f)

bool ski_drone_was_moved(const ski_unit *unit)
{
    return sk_distance(unit->state.position, unit->mind->drone->flight.position) > MOVED_M;
}

void ski_drone_launch(ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    ski_drone *drone = mind->drone;
    const sk_unit_state *state = &unit->state;

    float speed = sk_min(sk_length(state->velocity), FASTEST_LAUNCH_MPS);
    bool moves = speed > 1.0f;
    drone->flight = (ski_flight){
        .position = state->position,
        .speed = speed,
        .yaw = moves ? sk_yaw_of(state->velocity) : state->yaw,
        .pitch = moves ? sk_pitch_of(state->velocity) : 0.0f,
    };
    drone->flight.sway = ski_between(mind, -SK_PI, SK_PI);
    drone->flight.bob = ski_between(mind, -SK_PI, SK_PI);

    drone->lookout = (ski_lookout){.ground = state->position.y - drone->autonomy.height};
    drone->sweep = (ski_sweep){0};
    drone->area = drone->has_area ? drone->area : state->position;
    drone->has_area = true;
    drone->launched = true;

    for (uint32_t slot = 0; slot < SKI_RAY_FIRST_PROBE; slot++) {
        mind->rays[slot].used = false;
    }
    mind->thought_at = ski_now(mind) - mind->commons->step;
    mind->next_thought = ski_now(mind);
}

void ski_drone_mark(ski_scene *scene, ski_unit *drone, sk_unit_id target,
                    const ski_commons *commons)
{
    ski_set_marked(scene, drone, target);
    drone->marked_until = commons->now + ski_duration(commons->tuning.settings.drone.mark_time);
}

void ski_drone_think(ski_scene *scene, ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    mind->drone->course = SKI_COURSE_HOLD;

    mind->desk->scene = scene;
    ski_action_list_set_time(mind->actions, ski_now(mind));
    ski_action_list_update(mind->actions, ski_since(mind, mind->thought_at));
    mind->desk->scene = NULL;

    ski_drone_mark(scene, unit, mind->target, mind->commons);
    mind->thought_at = ski_now(mind);
    mind->thought_count++;
}

void ski_drone_finish(sk_mind *mind, uint32_t outcome, uint32_t face)
{
    ski_drone *drone = mind->drone;
    drone->ended = true;
    drone->end_unread = true;
    drone->end = (sk_drone_end){
        .outcome = outcome,
        .drone = mind->unit,
        .target = mind->target,
        .position = drone->flight.position,
        .axis = ski_flight_axis(&drone->flight),
        .face = face,
        .radius = outcome == SK_DRONE_BURST ? ski_drone_tuning(mind)->blast_radius : 0.0f,
    };
}

/* From where the target will be, `elapsed_s` after the game reported it. */
static sk_vec3 offset_from(const ski_unit *target, const ski_flight *flight, float elapsed_s)
{
    sk_vec3 offset = sk_add(sk_sub(flight->position, ski_middle_of(target)), flight->remainder);
    return sk_add_scaled(offset, target->state.velocity, -elapsed_s);
}

static void fly_slices(sk_mind *mind, const ski_unit *target, float step_s)
{
    ski_drone *drone = mind->drone;
    uint32_t slices = (uint32_t)(step_s / LONGEST_SLICE_S) + 1;
    float dt = step_s / (float)slices;

    for (uint32_t slice = 0; slice < slices && !drone->ended; slice++) {
        ski_flight before = drone->flight;
        ski_drone_fly(mind, ski_drone_course(mind), dt);
        if (drone->course != SKI_COURSE_ATTACK) {
            continue;
        }

        float elapsed_s = (float)slice * dt;
        drone->quarry.middle = sk_add_scaled(drone->quarry.middle, drone->quarry.velocity, dt);
        if (target != NULL) {
            ski_drone_check_fuse(mind, target, offset_from(target, &before, elapsed_s),
                                 offset_from(target, &drone->flight, elapsed_s + dt));
        } else if (ski_is_somebody(mind->target) && !ski_drone_is_anti_tank(mind)) {
            ski_drone_check_burst(mind, sk_sub(before.position, drone->quarry.middle),
                                  sk_sub(drone->flight.position, drone->quarry.middle));
        }
    }
}

void ski_drone_move(const ski_scene *scene, ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    ski_drone *drone = mind->drone;
    float step_s = ski_seconds(mind->commons->step);

    const ski_unit *target = ski_scene_unit(scene, mind->target);
    target = target != NULL && ski_drone_may_take(unit, target) ? target : NULL;
    if (target != NULL) {
        ski_drone_follow(mind, target);
    }

    fly_slices(mind, target, step_s);
    drone->life_left_s -= step_s;

    unit->state.position = drone->flight.position;
    unit->state.velocity = sk_scale(ski_flight_axis(&drone->flight), drone->flight.speed);
    unit->state.yaw = drone->flight.yaw;
    unit->state.pitch = drone->flight.pitch;
    unit->state.flags |= drone->ended ? SK_UNIT_DEAD : 0U;
}
