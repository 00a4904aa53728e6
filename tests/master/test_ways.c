/* Waypoints and recorded routes, and the folder that they are saved in. */
#include "table.h"

#include <skirmish/vec3.h>

#include <unistd.h>

#define ONE_BOT FIELD "tick_rate: 20\nbots: 1\nmap_pickups: false\n"

static int add_waypoint(table *at, const char *fields)
{
    const json_t *reply = command(at, "{'type': 'add_waypoint', %s}", fields);
    return (int)json_integer_value(json_object_get(reply, "waypoint"));
}

static const char *save(table *at)
{
    return json_string_value(json_object_get(command(at, "{'type': 'save_ways'}"), "folder"));
}

static bool bot_visits(table *at, sk_vec3 place)
{
    for (int look = 0; look < 160; look++) {
        table_play(at, 0.2);
        if (sk_distance(state_of(at, 0)->position, place) < 3.0f) {
            return true;
        }
    }
    return false;
}

static bool bot_walks_a_route(table *at)
{
    for (int look = 0; look < 120; look++) {
        table_play(at, 0.5);
        if (strcmp(match_activity(at->game, 0), "walk route") == 0) {
            return true;
        }
    }
    return false;
}

/* Gives the human, who has run for three seconds and is still being recorded. */
static uint32_t record_a_run(table *at)
{
    uint32_t human = admit_human(at, sk_v3(5, 0, 10));
    sk_input run = {.size = sizeof run, .forward = 1.0f, .weapon = SK_NONE, .round = SK_NONE};

    command(at, "{'type': 'record_route', 'unit': %u}", human);
    assert_ok(arena_set_input(at->game->arena, at->game->cast[human].player, &run));
    table_play(at, 3.0);
    return human;
}

TEST(waypoints_are_placed_moved_weighted_deleted_and_saved_for_a_later_match)
{
    enter_scratch_folder();
    table *at = table_open(ONE_BOT, NULL, "mine");
    int doomed = add_waypoint(at, "'at': [-50, 0, -50]");
    int kept = add_waypoint(at, "'at': [10, 0, 10], 'weight': 2");

    command(at, "{'type': 'change_waypoint', 'waypoint': %d, 'at': [51, 0, 47]}", kept);
    command(at, "{'type': 'change_waypoint', 'waypoint': %d, 'weight': 7}", kept);
    command(at, "{'type': 'delete_waypoint', 'waypoint': %d}", doomed);
    refused(at, "no waypoint", "{'type': 'delete_waypoint', 'waypoint': %d}", doomed);
    refused(at, "can walk", "{'type': 'add_waypoint', 'at': [0, 30, 0]}");
    assert_true(bot_visits(at, sk_v3(51, 0, 47)));

    assert_true(json_is_true(notice(at, "forces", "hasUnsavedWays")));
    assert_string_equal(save(at), "mine");
    assert_true(json_is_false(notice(at, "forces", "hasUnsavedWays")));
    table_close(at);

    at = table_open(ONE_BOT, NULL, "mine");
    const json_t *waypoints = notice(at, "waypoints", "waypoints");
    assert_int_equal(json_array_size(waypoints), 1);
    assert_near(json_number_value(json_object_get(json_array_get(waypoints, 0), "weight")), 7, 0);
    assert_true(bot_visits(at, sk_v3(51, 0, 47)));
    table_close(at);
    leave_scratch_folder();
}

TEST(bots_walk_a_recorded_route_now_and_in_a_later_match_until_it_is_deleted)
{
    enter_scratch_folder();
    table *at = table_open(ONE_BOT "mode: tdm\n", NULL, "mine");
    refused(at, "no human", "{'type': 'record_route', 'unit': 0}");
    uint32_t human = record_a_run(at);
    command(at, "{'type': 'finish_route'}");
    assert_ok(match_dismiss(at->game, human, NULL));
    assert_true(bot_walks_a_route(at));
    save(at);
    save(at);
    table_close(at);

    at = table_open(ONE_BOT, NULL, "mine");
    assert_int_equal(json_array_size(notice(at, "routes", "routes")), 1);
    assert_true(bot_walks_a_route(at));

    command(at, "{'type': 'delete_route', 'route': 0}");
    assert_int_equal(access("mine/route-1.skrt", F_OK), 0);
    save(at);
    assert_int_not_equal(access("mine/route-1.skrt", F_OK), 0);
    table_close(at);
    leave_scratch_folder();
}

TEST(a_route_is_kept_when_its_player_leaves_but_not_when_it_goes_nowhere)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    assert_ok(match_dismiss(at->game, record_a_run(at), NULL));
    table_play(at, 0.5);
    assert_int_equal(json_array_size(notice(at, "routes", "routes")), 1);

    command(at, "{'type': 'record_route', 'unit': %u}", admit_human(at, sk_v3(0, 0, 0)));
    table_play(at, 2.0);
    refused(at, "5 m", "{'type': 'finish_route'}");
    assert_int_equal(json_array_size(notice(at, "routes", "routes")), 1);
    table_close(at);
}

TEST(saving_never_replaces_a_folder_that_was_not_loaded)
{
    enter_scratch_folder();
    static const char *const folders[] = {"ways", "ways-2"};
    for (size_t index = 0; index < COUNT_OF(folders); index++) {
        table *at = table_open(EMPTY_FIELD, NULL, NULL);
        assert_string_equal(save(at), folders[index]);
        assert_string_equal(save(at), folders[index]);
        table_close(at);
    }
    leave_scratch_folder();
}

TEST(a_save_that_fails_says_why_and_leaves_the_ways_unsaved)
{
    enter_scratch_folder();
    table *at = table_open(EMPTY_FIELD, NULL, "missing/mine");
    add_waypoint(at, "'at': [10, 0, 10]");
    refused(at, "missing/mine: No such file", "{'type': 'save_ways'}");
    assert_true(json_is_true(notice(at, "forces", "hasUnsavedWays")));
    table_close(at);
    leave_scratch_folder();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waypoints_are_placed_moved_weighted_deleted_and_saved_for_a_later_match),
        cmocka_unit_test(bots_walk_a_recorded_route_now_and_in_a_later_match_until_it_is_deleted),
        cmocka_unit_test(a_route_is_kept_when_its_player_leaves_but_not_when_it_goes_nowhere),
        cmocka_unit_test(saving_never_replaces_a_folder_that_was_not_loaded),
        cmocka_unit_test(a_save_that_fails_says_why_and_leaves_the_ways_unsaved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
