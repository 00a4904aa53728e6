/* Where a scenario sends idle bots: to the mode's waypoints, and along recorded routes. */
#include "support/testing.h"

#include "match/match.h"

#include <skirmish/files.h>

#include <stdio.h>
#include <unistd.h>

#define FLOOR                                              \
    "map:\n"                                               \
    "  boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}]\n" \
    "  spawns: [[0, 0, 0]]\n"

#define ONE_BOT "bots: 1\nseconds: 60\nmap_pickups: false\n"

typedef struct habits {
    double mean_x;
    double route_share; /* of the steps */
} habits;

static habits watch_bot(const char *text)
{
    scenario plan;
    match *game;
    sk_error error;
    if (scenario_open_text(text, "test.yaml", &plan, &error) != SK_OK ||
        match_create(&plan, 1, &game, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }

    habits seen = {0};
    double share = 1.0 / (double)game->step_count;
    while (!match_is_over(game)) {
        assert_ok(match_step(game, &error));
        seen.mean_x += share * game->cast[0].state.position.x;
        seen.route_share += strcmp(match_activity(game, 0), "walk route") == 0 ? share : 0.0;
    }

    match_destroy(game);
    scenario_close(&plan);
    return seen;
}

#define WEST_AND_EAST                         \
    "  waypoints:\n"                          \
    "    - {at: [-15, 0, -10], sets: [dm]}\n" \
    "    - {at: [-15, 0, 10], sets: [dm]}\n"  \
    "    - {at: [15, 0, -10], sets: [tdm]}\n" \
    "    - {at: [15, 0, 10], sets: [tdm]}\n"

TEST(the_mode_selects_its_set_of_waypoints)
{
    assert_between(watch_bot(FLOOR WEST_AND_EAST ONE_BOT).mean_x, -20.0, -10.0);
    assert_between(watch_bot(FLOOR WEST_AND_EAST ONE_BOT "mode: tdm").mean_x, 10.0, 20.0);
}

/* A simulated player walks 15 m east from the spawn. */
static void write_route(const char *path)
{
    const float dt = 0.1f;
    sk_route *route;
    require(sk_route_create(256, NULL, &route) == SK_OK);

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.velocity.x = 3.0f;
    for (int step = 0; step < 50; step++) {
        assert_ok(sk_route_record(route, &state, 0, dt));
        state.position.x += state.velocity.x * dt;
    }

    char bytes[16384];
    size_t size;
    assert_ok(sk_route_save(route, bytes, sizeof bytes, &size));
    assert_ok(sk_file_write(path, bytes, size, NULL));
    sk_route_destroy(route);
}

TEST(bots_walk_a_listed_route)
{
    char path[] = "route.XXXXXX";
    require(close(mkstemp(path)) == 0);
    write_route(path);

    char text[256];
    (void)snprintf(text, sizeof text, FLOOR ONE_BOT "routes: [%s]", path);
    habits seen = watch_bot(text);
    require(remove(path) == 0);
    assert_between(seen.route_share, 0.05, 1.0);

    scenario plan;
    sk_error error;
    assert_status(scenario_open_text(text, "test.yaml", &plan, &error), SK_BAD_DATA);
    assert_contains(error.message, "test.yaml:7");
    assert_contains(error.message, path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mode_selects_its_set_of_waypoints),
        cmocka_unit_test(bots_walk_a_listed_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
