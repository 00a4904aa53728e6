/* Drones under a game master: orders, autonomy and piloting. */
#include "table.h"

#include <skirmish/vec3.h>

#define TWO_DUMMIES                                                             \
    EMPTY_FIELD "units: [{name: Near, control: dummy, team: red, at: [0, 25]}," \
                "        {name: Far, control: dummy, team: red, at: [0, -40]}]\n"

static uint32_t place_drone(table *at, float z, const char *more)
{
    return first_unit(
        command(at, "{'type': 'place_drones', 'team': 2, 'at': [0, 0, %g]%s}", (double)z, more));
}

static bool is_autonomous(const table *at, uint32_t id)
{
    sk_drone_state state = {.size = sizeof state};
    return sk_drone_get_state(arena_world(at->game->arena), state_of(at, id)->unit, &state) ==
           SK_OK;
}

static float speed_of(const table *at, uint32_t id)
{
    return sk_length(state_of(at, id)->velocity);
}

static uint32_t deaths_of(const table *at, uint32_t id)
{
    return state_of(at, id)->figures.deaths;
}

static void fly(table *at, double seconds, const char *controls)
{
    for (double end_s = at->game->time_s + seconds; at->game->time_s < end_s;) {
        command(at, "{'type': 'fly_drone', %s}", controls);
        table_play(at, 0.01);
    }
}

TEST(a_drone_attacks_the_unit_that_it_is_sent_at_and_is_cleared_away)
{
    table *at = table_open(TWO_DUMMIES, NULL, NULL);
    uint32_t drone = place_drone(at, 150.0f, "");
    command(at, "{'type': 'order_drones', 'units': [%u], 'attack': 1}", drone);

    table_play(at, 30.0);
    assert_int_equal(deaths_of(at, 0), 0);
    assert_int_equal(deaths_of(at, 1), 1);
    assert_int_equal(player_count(at), 2);
    table_close(at);
}

TEST(a_drone_goes_to_hunt_where_it_is_told)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    uint32_t drone = place_drone(at, 0.0f, ", 'search_radius': 50");
    command(at, "{'type': 'order_drones', 'units': [%u], 'hunt_at': [600, 0, 0]}", drone);

    table_play(at, 35.0);
    assert_between(sk_flat_distance(state_of(at, drone)->position, sk_v3(600, 0, 0)), 0.0, 150.0);
    table_close(at);
}

TEST(a_drone_is_placed_under_a_roof_and_not_through_it)
{
    table *at = table_open("map: {boxes: [{min: [-9, -1, -9], max: [9, 0, 9]},"
                           "              {min: [-9, 6, -9], max: [9, 7, 9]}]}\nbots: 0\n",
                           NULL, NULL);
    assert_near(state_of(at, place_drone(at, 0.0f, ""))->position.y, 5.0, 0.1);
    table_close(at);
}

TEST(autonomy_is_switched_for_one_a_selection_or_a_radius)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    uint32_t first = place_drone(at, 0.0f, ", 'autonomous': false");
    uint32_t second = place_drone(at, 30.0f, ", 'autonomous': false");
    uint32_t distant = place_drone(at, 900.0f, ", 'autonomous': false");
    refused(at, "until its autonomy is on",
            "{'type': 'order_drones', 'units': [%u], 'hunt_at': [0, 0, 0]}", first);

    const json_t *reply = command(
        at, "{'type': 'set_autonomy', 'on': true, 'at': [0, 0, 0], 'radius': 100, 'speed': 10}");
    assert_int_equal(json_integer_value(json_object_get(reply, "count")), 2);
    table_play(at, 4.0);
    assert_near(speed_of(at, second), 10.0, 1.5);
    assert_near(speed_of(at, distant), 0.0, 0.0);

    command(at, "{'type': 'set_autonomy', 'on': true, 'units': [%u]}", distant);
    command(at, "{'type': 'set_autonomy', 'on': false, 'units': [%u, %u]}", first, second);
    table_play(at, 2.0);
    assert_near(speed_of(at, first) + speed_of(at, second), 0.0, 0.0);
    assert_true(state_of(at, first)->alive && is_autonomous(at, distant));
    assert_int_equal(json_array_size(notice(at, "forces", "autonomous")), 1);

    command(at, "{'type': 'set_autonomy', 'on': true, 'units': [%u], 'height': 30}", second);
    table_play(at, 4.0);
    assert_near(speed_of(at, second), 10.0, 1.5);
    table_close(at);
}

TEST(a_piloted_drone_follows_its_controls_and_the_library_leaves_it_alone)
{
    table *at = table_open(TWO_DUMMIES, NULL, NULL);
    uint32_t drone = place_drone(at, 25.0f, ", 'height': 4");
    command(at, "{'type': 'take_drone', 'unit': %u}", drone);
    refused(at, "release it first", "{'type': 'set_autonomy', 'on': true, 'units': [%u]}", drone);
    command(at, "{'type': 'set_autonomy', 'on': true, 'at': [0, 0, 0], 'radius': 999}");
    assert_false(is_autonomous(at, drone));

    fly(at, 2.9, "'forward': 1, 'yaw': 0, 'pitch': 0");
    assert_near(state_of(at, drone)->velocity.z, -25.0, 0.01);
    assert_near(state_of(at, drone)->position.y, 4.0, 0.01);

    command(at, "{'type': 'fly_drone', 'burst': true}");
    command(at, "{'type': 'fly_drone', 'forward': 1}");
    table_play(at, 0.5);
    assert_int_equal(deaths_of(at, 0), 0);
    assert_int_equal(deaths_of(at, 1), 1);
    assert_true(json_is_null(notice(at, "forces", "piloted")));
    refused(at, "flying no drone", "{'type': 'fly_drone'}");
    table_close(at);
}

static bool burst_hurts_from_15_m(const char *scenario_text)
{
    table *at = table_open(scenario_text, NULL, NULL);
    command(at, "{'type': 'take_drone', 'unit': %u}", place_drone(at, 40.0f, ", 'height': 2"));
    command(at, "{'type': 'fly_drone', 'burst': true}");
    table_play(at, 0.5);

    bool hurt = state_of(at, 0)->figures.damage_taken > 0.0;
    table_close(at);
    return hurt;
}

TEST(a_piloted_drone_bursts_as_wide_as_the_tuning_says)
{
    assert_false(burst_hurts_from_15_m(TWO_DUMMIES));
    assert_true(burst_hurts_from_15_m(TWO_DUMMIES "tuning: {drone: {blast_radius: 25}}\n"));
}

TEST(a_silent_pilots_drone_hovers)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    uint32_t drone = place_drone(at, 0.0f, "");
    command(at, "{'type': 'take_drone', 'unit': %u}", drone);
    fly(at, 1.0, "'right': 1, 'rise': true");
    assert_true(state_of(at, drone)->velocity.x > 10.0f && state_of(at, drone)->velocity.y > 4.0f);

    table_play(at, 2.5);
    assert_near(speed_of(at, drone), 0.0, 0.0);
    table_close(at);
}

TEST(a_drone_that_is_let_go_is_as_it_was_before)
{
    table *at = table_open(EMPTY_FIELD, NULL, NULL);
    uint32_t parked = place_drone(at, 0.0f, ", 'autonomous': false");
    uint32_t hunter = place_drone(at, 30.0f, "");
    command(at, "{'type': 'set_autonomy', 'on': true, 'units': [%u], 'speed': 12}", hunter);

    command(at, "{'type': 'take_drone', 'unit': %u}", parked);
    fly(at, 1.0, "'forward': 1");
    command(at, "{'type': 'take_drone', 'unit': %u}", hunter);
    fly(at, 1.0, "'forward': 1");
    master_leave(at->desk);

    table_play(at, 8.0);
    assert_near(speed_of(at, parked), 0.0, 0.0);
    assert_near(speed_of(at, hunter), 12.0, 2.0);
    assert_false(state_of(at, hunter)->flags & SK_UNIT_PILOTED);
    table_close(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drone_attacks_the_unit_that_it_is_sent_at_and_is_cleared_away),
        cmocka_unit_test(a_drone_goes_to_hunt_where_it_is_told),
        cmocka_unit_test(a_drone_is_placed_under_a_roof_and_not_through_it),
        cmocka_unit_test(autonomy_is_switched_for_one_a_selection_or_a_radius),
        cmocka_unit_test(a_piloted_drone_follows_its_controls_and_the_library_leaves_it_alone),
        cmocka_unit_test(a_piloted_drone_bursts_as_wide_as_the_tuning_says),
        cmocka_unit_test(a_silent_pilots_drone_hovers),
        cmocka_unit_test(a_drone_that_is_let_go_is_as_it_was_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
