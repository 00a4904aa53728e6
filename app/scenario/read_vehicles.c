#include "scenario/read.h"

#include <stdio.h>

enum {
    USUAL_CREW = 2,
    LARGEST_CREW = 12
};

static arena_chassis read_chassis(skk_yaml *node)
{
    const char *names[ARENA_CHASSIS_COUNT] = {0};
    for (uint32_t chassis = ARENA_TANK; chassis < ARENA_CHASSIS_COUNT; chassis++) {
        names[chassis - ARENA_TANK] = arena_chassis_name((arena_chassis)chassis);
    }
    return (arena_chassis)(ARENA_TANK + skk_yaml_choice(node, names, 0));
}

static void read_way(const scenario *plan, scenario_unit *unit, skk_yaml *item)
{
    skk_yaml *route = skk_yaml_get(item, "route");
    if (skk_yaml_count(route) > ARENA_MAX_ROUTE_POINTS) {
        skk_yaml_fail(route, "a vehicle's route has at most %d points", ARENA_MAX_ROUTE_POINTS);
    } else if (route != NULL) {
        read_route(plan, unit, route);
    }

    unit->loops = skk_yaml_bool(skk_yaml_get(item, "loop"), false);
    read_start(plan, unit, item);
    if (!unit->player.has_start) {
        skk_yaml_fail(item, "a vehicle needs `at` or a `route`");
    }
}

/* For the vehicle that was added last. */
static void add_crew(scenario *plan, skk_yaml *item)
{
    uint64_t size = skk_yaml_whole(skk_yaml_get(item, "crew"), 0, LARGEST_CREW, USUAL_CREW);
    uint32_t vehicle = (uint32_t)plan->units.count - 1;

    for (uint32_t seat = 1; seat <= size && !skk_yaml_failed(item); seat++) {
        const scenario_unit *host = &plan->units.items[vehicle];
        scenario_unit unit = {.line = host->line,
                              .control = CONTROL_CREW,
                              .player = host->player,
                              .vehicle = vehicle};
        unit.player.chassis = ARENA_ON_FOOT;
        unit.player.is_extra = true;

        char name[ARENA_NAME_BYTES];
        (void)snprintf(name, sizeof name, "%.48s crew %u", host->name, seat);
        read_name(plan, &unit, NULL, name);
        add_unit(plan, unit, item);
    }
}

void read_vehicles(scenario *plan, skk_yaml *list)
{
    for (size_t index = 0; index < skk_yaml_count(list) && !skk_yaml_failed(list); index++) {
        skk_yaml *item = skk_yaml_item(list, index);
        scenario_unit unit = {.line = skk_yaml_line(item),
                              .control = CONTROL_VEHICLE,
                              .player = arena_player_def_default()};
        unit.player.is_bot = false;
        unit.player.respawns = false;
        unit.player.chassis = read_chassis(skk_yaml_need(item, "type"));
        unit.player.team = read_team(skk_yaml_need(item, "team"));
        if (unit.player.team == SK_NO_TEAM) {
            skk_yaml_fail(item, "a vehicle needs a team: red, blue or a number");
        }

        read_name(plan, &unit, item, NULL);
        read_way(plan, &unit, item);
        read_fate(&unit.player, item);
        add_unit(plan, unit, item);
        add_crew(plan, item);
    }
}
