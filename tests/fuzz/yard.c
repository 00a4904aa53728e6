#include "fuzz/yard.h"

#include <skirmish/bake.h>
#include <skirmish/import.h>
#include <skirmish/vec3.h>

const char YARD_SHAPES[] =
    "body: {radius: 0.5, max_drop: 10}\n"
    "boxes:\n"
    "  - {min: [-60, -1, -10], max: [60, 0, 10]}\n"
    "  - {at: [0, 0, -6], size: [12, 3, 8]}\n"
    "  - {min: [-45, 0, -4], max: [-44, 1.2, 4], stops: [move, shot, sight]}\n"
    "ramps: [{min: [6, 0, -10], max: [12, 3, -6], rises: -x}]\n"
    "spawns:\n"
    "  - {at: [-14, 0, 0], yaw: -90, team: red}\n"
    "  - {at: [16, 0, 0], facing: [0, 0, 0], team: blue}\n"
    "  - [0, 3, -6]\n"
    "pickups:\n"
    "  - {at: [2, 3, -6], item: \"weapon:rocket\"}\n"
    "  - {at: [-10, 0, 6], item: health, amount: 50}\n"
    "flags: [{at: [-20, 0, 0], team: red}, {at: [20, 0, 0], team: blue}]\n"
    "waypoints:\n"
    "  - {name: west, at: [-10, 0, 0], weight: 3, sets: [dm, ctf], links: [east]}\n"
    "  - {name: east, at: [10, 0, 0], leads_to: [top]}\n"
    "  - {name: top, at: [0, 3, -4]}\n"
    "pads: [{at: [-12, 0, -6], size: [2, 0.3, 2], to: [-3, 3, -6]}]\n"
    "teleporters: [{at: [18, 0, 8], size: [1.5, 2.5, 1.5], to: [0, 3, -8], yaw: 90}]\n"
    "hazards: [{min: [24, 0, 6], max: [28, 1, 10], damage: 30}]\n"
    "water: [{min: [-30, 0, 5], max: [-24, 2, 10]}]\n"
    "ladders: [{min: [-1, 0, -2], max: [1, 3, -1.4], facing: -z}]\n"
    "doors: [{min: [-0.2, 0, 2], max: [0.2, 3, 10], speed: 6, wait: 1}]\n"
    "lifts: [{min: [3, 0, -2], max: [6, 0.2, 1], rise: 2.8}]\n";

/* Its map only holds the place of the yard, which is baked once. */
static const char SCENARIO[] =
    "map: {boxes: [{min: [-60, -1, -10], max: [60, 0, 10]}]}\n"
    "mode: ctf\n"
    "tick_rate: 10\n"
    "director: true\n"
    "downing: true\n"
    "room_size: 3\n"
    "tuning: {senses: {sight_range: 150}}\n"
    "units:\n"
    "  - {name: Simulated, team: red, simulated: true, weapons: [rocket, grenade, rail]}\n"
    "  - {name: Walker, team: blue, extra: true, route: [[30, 0, 0], [40, 0, 0]], loop: true}\n"
    "groups:\n"
    "  - {name: West, team: red, at: [-50, 0, 0], attack: [50, 0, 0], health: 400,\n"
    "     members: [{}, {weapons: [rifle, under_barrel, shoulder_launcher]}]}\n"
    "vehicles:\n"
    "  - {type: armoured_car, team: blue, crew: 1, route: [[55, 0, 5], [35, 0, 0]], loop: true}\n"
    "drones:\n"
    "  - {type: anti_tank, team: red, at: [-200, 30, 0], height: 30, hunt_at: [50, 0, 0]}\n"
    "events: [{time: 6, hurt: Walker, damage: 10}]\n"
    "expect: [{unit: Walker, reaches: [40, 0, 0]}]\n";

const sk_level *yard_level(void)
{
    static sk_level *level;
    if (level == NULL) {
        sk_level *geometry;
        sk_error error;
        must(sk_import_shapes(YARD_SHAPES, strlen(YARD_SHAPES), "yard", NULL, &geometry, &error),
             &error);
        must(sk_bake_cached(geometry, NULL, &level, NULL, &error), &error);
        sk_level_destroy(geometry);
    }
    return level;
}

sk_route *yard_route(void)
{
    sk_route *route;
    assert_ok(sk_route_create(64, NULL, &route));

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.velocity = sk_v3(8.0f, 0.0f, 0.0f);
    for (int step = 0; step < 16; step++) {
        bool jumps = step == 8;
        state.position = sk_v3(-16.0f + 2.0f * (float)step, 0.0f, 1.5f);
        state.flags = step == 9 ? SK_UNIT_AIRBORNE : 0;
        assert_ok(sk_route_record(route, &state, jumps ? SK_BUTTON_JUMP : 0, 0.25f));
    }
    return route;
}

void yard_open(scenario *plan)
{
    sk_error error;
    must(scenario_open_text(SCENARIO, "yard.yaml", plan, &error), &error);

    sk_level_destroy(plan->map.level);
    plan->map.level = (sk_level *)yard_level();
    plan->map.is_baked = true;

    scenario_route walk = {.path = strdup("walk"), .route = yard_route()};
    require(walk.path != NULL && SKK_PUSH(plan->routes, walk));
}

void yard_close(scenario *plan)
{
    plan->map.level = NULL;
    scenario_close(plan);
}

match *start_match(scenario *plan)
{
    match *game;
    sk_error error;
    must(match_create(plan, 1, &game, &error), &error);
    return game;
}

void play_until(match *game, double time_s)
{
    sk_error error;
    while (game->time_s < time_s) {
        must(match_step(game, &error), &error);
    }
}
