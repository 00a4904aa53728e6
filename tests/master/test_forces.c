/* Placing, ordering and removing squads and vehicles. */
#include "table.h"

#include <skirmish/vec3.h>

#define RED_SQUAD "{'type': 'place_squad', 'team': 1, 'at': [0, 0, 0]"

TEST(a_placed_squad_has_its_size_team_and_launchers_and_obeys_orders)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    const json_t *reply = command(at, RED_SQUAD ", 'size': 5, 'kind': 'anti_tank'}");
    uint32_t leader = first_unit(reply);
    json_int_t second = json_integer_value(json_array_get(json_object_get(reply, "units"), 1));

    assert_int_equal(player_count(at), 5);
    assert_int_equal(state_of(at, leader)->team, 1);
    assert_true(state_of(at, (uint32_t)second)->weapons & 1U << ARENA_SHOULDER_LAUNCHER);

    command(at, "{'type': 'order_squad', 'squad': 1, 'order': 'move', 'points': [[40, 0, 40]],"
                " 'radius': 5}");
    table_play(at, 30.0);
    assert_between(sk_distance(state_of(at, leader)->position, sk_v3(40, 0, 40)), 0.0, 15.0);

    const json_t *squad = json_array_get(notice(at, "forces", "squads"), 0);
    assert_int_equal(json_array_size(json_object_get(squad, "units")), 5);
    table_close(at);
}

TEST(an_order_wakes_a_sleeping_squad)
{
    table *at = table_open(EMPTY_FIELD "groups: [{name: G, team: red, at: [50, 50], size: 2}]\n"
                                       "tuning: {squad: {reduce_distance: 5, sleep_distance: 10,\n"
                                       "                 dead_band: 1, wakeful_time: 0}}\n",
                           NULL, NULL);
    admit_human(at, sk_v3(-50, 0, -50));
    table_play(at, 5.0);
    assert_int_equal(at->game->tiers[0], SK_DETAIL_ASLEEP);

    command(at, "{'type': 'order_squad', 'squad': 1, 'order': 'move', 'points': [[50, 0, -40]]}");
    table_play(at, 5.0);
    assert_between(state_of(at, 0)->position.z, -40.0, 40.0);
    table_close(at);
}

TEST(a_placed_squad_takes_no_seat_from_the_room)
{
    table *at = table_open(FIELD "mode: tdm\ntick_rate: 20\nroom_size: 4\n", NULL, NULL);
    command(at, RED_SQUAD ", 'size': 6}");
    table_play(at, 2.0);
    assert_int_equal(player_count(at), 10);
    table_close(at);
}

TEST(a_vehicle_drives_its_route_and_is_removed_with_its_crew)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    uint32_t tank = first_unit(
        command(at, "{'type': 'place_vehicle', 'kind': 'tank', 'team': 2, 'at': [0, 0, 40]}"));
    assert_int_equal(player_count(at), 3);

    command(at, "{'type': 'order_vehicle', 'unit': %u, 'points': [[0, 0, -30]]}", tank);
    table_play(at, 20.0);
    assert_between(sk_distance(state_of(at, tank)->position, sk_v3(0, 0, -30)), 0.0, 10.0);

    command(at, "{'type': 'remove', 'units': [%u]}", tank);
    assert_int_equal(player_count(at), 0);
    table_close(at);
}

TEST(a_scenarios_events_outlive_the_units_that_are_removed)
{
    table *at = table_open(
        EMPTY_FIELD "groups: [{name: G, team: red, at: [0, 0], size: 1}]\n"
                    "drones: [{name: D, type: anti_tank, team: 2, at: [0, 9], attack: G 1}]\n"
                    "events: [{time: 1, kill: G 1}, {time: 1, order: G, move: [9, 9]},\n"
                    "         {time: 1, join: D}]\n",
        NULL, NULL);
    command(at, "{'type': 'remove', 'units': [0]}");
    table_play(at, 2.0);
    assert_int_equal(player_count(at), 1);
    table_close(at);
}

TEST(placing_stops_at_the_limit_and_the_dead_make_room)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    for (int squad = 0; squad < 8; squad++) {
        command(at,
                "{'type': 'place_squad', 'team': 1, 'size': 16, 'formation': 'column',"
                " 'at': [%d, 0, -40]}",
                squad * 10 - 40);
    }
    refused(at, "limit of 128", RED_SQUAD ", 'size': 1}");

    for (uint32_t player = 0; player < 128; player++) {
        assert_ok(arena_kill_player(at->game->arena, player));
    }
    table_play(at, 10.0);
    assert_int_equal(player_count(at), 0);
    assert_int_equal(json_array_size(notice(at, "forces", "squads")), 0);
    assert_int_equal(json_integer_value(json_object_get(command(at, RED_SQUAD "}"), "squad")), 1);
    table_close(at);
}

TEST(units_can_be_placed_and_removed_without_end)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    for (int round = 0; round < 1500; round++) {
        uint32_t soldier = first_unit(command(at, RED_SQUAD ", 'size': 1}"));
        command(at, "{'type': 'remove', 'units': [%u]}", soldier);
        table_play(at, 0.01);
    }
    assert_int_equal(at->plan.groups.count, 1);
    table_close(at);
}

TEST(a_refused_command_names_its_cause_and_changes_nothing)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    uint32_t human = admit_human(at, sk_v3(9, 0, 9));
    uint32_t truck = first_unit(command(
        at, "{'type': 'place_vehicle', 'kind': 'truck', 'crew': 0, 'team': 1, 'at': [0, 0, 0]}"));
    uint64_t hash = arena_hash(at->game->arena);

    refused(at, "did you mean place_squad?", "{'type': 'place_sqad'}");
    refused(at, "`team` is missing", "{'type': 'place_squad', 'at': [0, 0, 0]}");
    refused(at, "`size` must be a whole number from 1 to 16", RED_SQUAD ", 'size': 2.5}");
    refused(at, "`level` must be a whole number from 1 to 4", RED_SQUAD ", 'level': 5}");
    refused(at, "one of rifle, grenadier", RED_SQUAD ", 'kind': 3}");
    refused(at, "no field \"sise\"", RED_SQUAD ", 'sise': 3}");
    refused(at, "`at` must be [x, y, z]", "{'type': 'place_squad', 'team': 1, 'at': [0, 1e99, 0]}");
    refused(at, "can walk", "{'type': 'place_squad', 'team': 1, 'at': [500, 0, 0]}");
    refused(at, "no squad 7", "{'type': 'order_squad', 'squad': 7, 'order': 'hold'}");
    refused(at, "no crew", "{'type': 'order_vehicle', 'unit': %u, 'points': []}", truck);
    refused(at, "no vehicle", "{'type': 'order_vehicle', 'unit': %u, 'points': []}", human);
    refused(at, "human player", "{'type': 'remove', 'units': [%u, %u]}", truck, human);
    refused(at, "the id 5000", "{'type': 'remove', 'units': [5000]}");
    refused(at, "no field \"path\"", "{'type': 'save_ways', 'path': 'elsewhere'}");

    assert_int_equal(arena_hash(at->game->arena), hash);
    table_close(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_placed_squad_has_its_size_team_and_launchers_and_obeys_orders),
        cmocka_unit_test(an_order_wakes_a_sleeping_squad),
        cmocka_unit_test(a_placed_squad_takes_no_seat_from_the_room),
        cmocka_unit_test(a_vehicle_drives_its_route_and_is_removed_with_its_crew),
        cmocka_unit_test(a_scenarios_events_outlive_the_units_that_are_removed),
        cmocka_unit_test(placing_stops_at_the_limit_and_the_dead_make_room),
        cmocka_unit_test(units_can_be_placed_and_removed_without_end),
        cmocka_unit_test(a_refused_command_names_its_cause_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
