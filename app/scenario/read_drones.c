#include "scenario/read.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <stdio.h>

enum {
    LARGEST_FLIGHT = 64
};

static const float ABREAST_M = 12.0f;
static const float FARTHEST_M = 100000.0f;

static arena_drone read_kind(skk_yaml *node)
{
    const char *const names[] = {arena_drone_name(ARENA_ANTI_PERSONNEL_DRONE),
                                 arena_drone_name(ARENA_ANTI_TANK_DRONE), NULL};
    return (arena_drone)(ARENA_ANTI_PERSONNEL_DRONE + skk_yaml_choice(node, names, 0));
}

static void read_autonomy(sk_drone_def *autonomy, skk_yaml *item)
{
    skk_yaml *node = skk_yaml_get(item, "targets");
    autonomy->targets = node != NULL ? skk_yaml_choice(node, scenario_prey_names, 0) + 1 : 0;
    autonomy->speed = skk_yaml_float(skk_yaml_get(item, "speed"), 1, 200, autonomy->speed);
    autonomy->height = skk_yaml_float(skk_yaml_get(item, "height"), 2, 2000, autonomy->height);
    autonomy->search_radius =
        skk_yaml_float(skk_yaml_get(item, "search_radius"), 0, FARTHEST_M, autonomy->search_radius);
    autonomy->lifetime_s = skk_yaml_float(skk_yaml_get(item, "lifetime"), 1,
                                          (float)SCENARIO_MAX_SECONDS, autonomy->lifetime_s);
}

static void read_drone_order(const scenario *plan, scenario_unit *unit, skk_yaml *item)
{
    skk_yaml *area = skk_yaml_get(item, "hunt_at");
    skk_yaml *quarry = skk_yaml_get(item, "attack");
    if (area != NULL && quarry != NULL) {
        skk_yaml_fail(quarry, "a drone has either `hunt_at` or `attack`");
    }

    unit->has_area = area != NULL;
    unit->area = read_place(plan, area, (sk_vec3){0});
    unit->quarry = read_unit_name(plan, quarry);
}

/* Several fly abreast, and are numbered. */
static void add_flight(scenario *plan, const scenario_unit *model, skk_yaml *item)
{
    uint32_t count = (uint32_t)skk_yaml_whole(skk_yaml_get(item, "count"), 1, LARGEST_FLIGHT, 1);
    sk_vec3 right = sk_direction(model->player.yaw - 0.5f * SK_PI, 0.0f);

    for (uint32_t index = 0; index < count && !skk_yaml_failed(item); index++) {
        scenario_unit unit = *model;
        float aside = ((float)index - 0.5f * (float)(count - 1)) * ABREAST_M;
        unit.player.start = sk_add_scaled(model->player.start, right, aside);
        if (is_on_ground(skk_yaml_get(item, "at"))) {
            unit.player.start = sk_raised(put_on_ground(plan, item, unit.player.start),
                                          unit.player.autonomy.height);
        }

        if (count > 1) {
            char name[ARENA_NAME_BYTES];
            (void)snprintf(name, sizeof name, "%.52s %u", model->name, index + 1);
            read_name(plan, &unit, NULL, name);
        }
        add_unit(plan, unit, item);
    }
}

void read_drones(scenario *plan, skk_yaml *list)
{
    for (size_t index = 0; index < skk_yaml_count(list) && !skk_yaml_failed(list); index++) {
        skk_yaml *item = skk_yaml_item(list, index);
        scenario_unit unit = {.line = skk_yaml_line(item),
                              .control = CONTROL_DRONE,
                              .player = arena_player_def_default()};
        unit.player.is_bot = false;
        unit.player.drone = read_kind(skk_yaml_need(item, "type"));
        unit.player.team = read_team(skk_yaml_need(item, "team"));
        if (unit.player.team == SK_NO_TEAM) {
            skk_yaml_fail(item, "a drone needs a team: red, blue or a number");
        }

        skk_yaml_need(item, "at");
        read_name(plan, &unit, item, NULL);
        read_start(plan, &unit, item);
        read_autonomy(&unit.player.autonomy, item);
        read_drone_order(plan, &unit, item);
        add_flight(plan, &unit, item);
    }
}
