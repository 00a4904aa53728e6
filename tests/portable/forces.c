#include "forces.h"

#include <skirmish/level_queries.h>
#include <skirmish/maths.h>
#include <skirmish/squads.h>
#include <skirmish/vec3.h>

enum {
    RED = 1,
    BLUE = 2,
    VILLAGE_BOTS = 7,
    SQUAD_SIZE = 5
};

static bool add(arena_match *match, const arena_player_def *def)
{
    uint32_t number;
    return arena_add_player(match, def, &number, NULL) == SK_OK;
}

static arena_player_def starting_at(uint32_t team, sk_vec3 start, sk_vec3 facing)
{
    arena_player_def def = arena_player_def_default();
    def.team = team;
    def.has_start = true;
    def.start = start;
    def.yaw = sk_yaw_of(sk_sub(facing, start));
    return def;
}

static bool fill_village(arena_match *match)
{
    arena_player_def player = starting_at(RED, sk_v3(0, 0, -6), sk_v3(30, 0, 30));
    player.is_bot = false;
    player.endless_ammo = true;
    bool ok = add(match, &player);

    for (uint32_t i = 0; i < VILLAGE_BOTS; i++) {
        arena_player_def bot = arena_player_def_default();
        bot.team = i % 2 == 0 ? BLUE : RED;
        bot.bot_level = 3;
        ok = ok && add(match, &bot);
    }
    return ok;
}

static bool add_vehicle(arena_match *match, arena_chassis chassis, float x)
{
    const sk_vec3 route[] = {{x + 250, 0, 60}, {x, 0, 60}};
    arena_player_def def = starting_at(RED, route[1], route[0]);
    def.is_bot = false;
    def.chassis = chassis;

    uint32_t vehicle;
    bool ok = arena_add_player(match, &def, &vehicle, NULL) == SK_OK &&
              arena_set_route(match, vehicle, route, 2, true) == SK_OK;

    arena_player_def crew = starting_at(RED, sk_v3(x, 0, 66), route[0]);
    crew.is_extra = true;
    for (uint32_t seat = 0; seat < 2; seat++) {
        uint32_t soldier;
        ok = ok && arena_add_player(match, &crew, &soldier, NULL) == SK_OK &&
             arena_board(match, soldier, vehicle) == SK_OK;
    }
    return ok;
}

static bool add_squad(arena_match *match, const sk_level *level, uint32_t group, uint32_t team,
                      sk_vec3 start, sk_vec3 goal, uint32_t order_kind)
{
    bool ok = true;
    for (uint32_t i = 0; i < SQUAD_SIZE; i++) {
        sk_vec3 place = start;
        ok = ok && sk_level_ground_at(level, start.x, start.z + 4.0f * (float)i, &place);

        arena_player_def member = starting_at(team, place, goal);
        member.group = group;
        member.is_extra = true;
        member.weapons = 1U << ARENA_RIFLE;
        member.weapons |= 1U << (i % 2 == 0 ? ARENA_UNDER_BARREL : ARENA_SHOULDER_LAUNCHER);
        ok = ok && add(match, &member);
    }

    sk_squad_def squad;
    sk_squad_def_init(&squad, sizeof squad);
    squad.group = group;
    squad.abilities &= ~(uint32_t)SK_SQUAD_SLEEPS;

    sk_order order;
    sk_order_init(&order, sizeof order);
    order.kind = order_kind;
    order.point_count = 1;
    order.points[0] = order_kind == SK_ORDER_HOLD ? start : goal;

    return ok && sk_squad_create(arena_world(match), &squad) == SK_OK &&
           sk_squad_give_order(arena_world(match), group, &order) == SK_OK;
}

bool forces_deploy(arena_match *match, const sk_level *level)
{
    /* One squad holds the lone wall, and the other attacks it across the open. */
    const sk_vec3 wall = {-504, 6, -800};
    const sk_vec3 open = {-320, 6, -808};

    return fill_village(match) && add_vehicle(match, ARENA_TANK, -260) &&
           add_vehicle(match, ARENA_ARMOURED_CAR, -300) &&
           add_squad(match, level, FORCES_WEST_SQUAD, RED, wall, open, SK_ORDER_HOLD) &&
           add_squad(match, level, FORCES_EAST_SQUAD, BLUE, open, wall, SK_ORDER_ATTACK);
}

bool forces_launch_drones(arena_match *match)
{
    bool ok = true;
    for (uint32_t i = 0; i < 4; i++) {
        sk_vec3 start = {100.0f + 10.0f * (float)i, 40, 60};
        arena_player_def drone = starting_at(BLUE, start, sk_v3(0, 40, 60));
        drone.is_bot = false;
        drone.drone = i % 2 == 0 ? ARENA_ANTI_PERSONNEL_DRONE : ARENA_ANTI_TANK_DRONE;
        ok = ok && add(match, &drone);
    }
    return ok;
}
