/* The drone that the game master flies. The arena moves it, and the library leaves it alone. */
#include "master/desk.h"

#include <skirmish/maths.h>

/* After this long without a word, as from a hidden page, the drone brakes and hovers. */
static const double SILENCE_S = 1.0;

void pilot_let_go(master *desk)
{
    const match_member *drone = desk_follow(desk, desk->pilot.drone);
    desk->pilot.drone.id = SK_NONE;

    if (drone != NULL && arena_pilot_drone(desk->game->arena, drone->player, false) == SK_OK &&
        desk->pilot.was_autonomous) {
        sk_drone_create(desk_world(desk), drone->state.unit, &drone->unit.player.autonomy);
    }
}

void take_drone(master *desk, request *asked)
{
    const match_member *named = desk_read_member(desk, asked, "unit");
    const match_member *drone =
        named != NULL ? desk_find_drone(desk, asked, desk_id_of(desk, named)) : NULL;
    if (drone == NULL || !request_is_sound(asked)) {
        return;
    }

    pilot_let_go(desk);
    bool was_autonomous = desk_is_autonomous(desk, drone);
    if (desk_check(asked, arena_pilot_drone(desk->game->arena, drone->player, true), "a pilot")) {
        desk->pilot = (cockpit){.drone = desk_refer(desk, desk_id_of(desk, drone)),
                                .was_autonomous = was_autonomous,
                                .heard_at_s = desk->game->time_s};
    }
}

static sk_input idle_input(const match_member *drone)
{
    return (sk_input){.size = sizeof(sk_input),
                      .yaw = drone->state.yaw,
                      .pitch = drone->state.pitch,
                      .weapon = SK_NONE,
                      .round = SK_NONE};
}

static const match_member *find_piloted(const master *desk, request *asked)
{
    const match_member *drone = desk_follow(desk, desk->pilot.drone);
    if (drone == NULL) {
        request_fail(asked, "you are flying no drone");
    }
    return drone;
}

static float read_angle(request *asked, const char *key, float most_degrees, float fallback)
{
    return request_number(asked, key, -most_degrees, most_degrees, fallback / SK_DEGREE) *
           SK_DEGREE;
}

void fly_drone(master *desk, request *asked)
{
    const match_member *drone = find_piloted(desk, asked);
    if (drone == NULL) {
        return;
    }

    sk_input input = idle_input(drone);
    input.forward = request_number(asked, "forward", -1.0f, 1.0f, 0.0f);
    input.right = request_number(asked, "right", -1.0f, 1.0f, 0.0f);
    input.yaw = read_angle(asked, "yaw", 360.0f, input.yaw);
    input.pitch = read_angle(asked, "pitch", 90.0f, input.pitch);
    input.buttons |= request_switch(asked, "rise", false) ? SK_BUTTON_JUMP : 0U;
    input.buttons |= request_switch(asked, "sink", false) ? SK_BUTTON_CROUCH : 0U;

    /* A burst that was asked for holds, even if another command comes before the step. */
    arena_player now;
    arena_get_player(desk->game->arena, drone->player, &now);
    bool bursts = request_switch(asked, "burst", false);
    input.buttons |= bursts ? SK_BUTTON_FIRE : now.buttons & SK_BUTTON_FIRE;
    if (bursts && now.drone != ARENA_ANTI_PERSONNEL_DRONE) {
        request_fail(asked, "an anti-tank drone does not burst: fly it into a hull");
    }

    if (request_is_sound(asked)) {
        desk_check(asked, arena_set_input(desk->game->arena, drone->player, &input), "the input");
        desk->pilot.heard_at_s = desk->game->time_s;
    }
}

void release_drone(master *desk, request *asked)
{
    find_piloted(desk, asked);
    if (request_is_sound(asked)) {
        pilot_let_go(desk);
    }
}

void pilot_watch(master *desk)
{
    const match_member *drone = desk_follow(desk, desk->pilot.drone);
    if (drone == NULL || !drone->state.alive) {
        desk->pilot.drone.id = SK_NONE;
    } else if (desk->game->time_s - desk->pilot.heard_at_s > SILENCE_S) {
        sk_input input = idle_input(drone);
        arena_set_input(desk->game->arena, drone->player, &input);
    }
}
