/* Drones in the arena, and their keys in scenarios. */
#include "support/testing.h"

#include "match/match.h"

#define FIELD "map: {boxes: [{min: [-30, -1, -30], max: [30, 0, 30]}]}\ntick_rate: 20\n"
#define TANK "vehicles: [{name: T, type: tank, team: red, at: [0, 0], yaw: 0, crew: 0}]\n"

typedef struct ending {
    char outcome[16];
    char face[16];
    uint32_t target;
    float health; /* of the first unit */
} ending;

static ending first_end(const char *text)
{
    scenario plan;
    match *game;
    sk_error error;
    if (scenario_open_text(text, "test.yaml", &plan, &error) != SK_OK ||
        match_create(&plan, 1, &game, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }

    ending end = {0};
    while (end.outcome[0] == '\0') {
        require(!match_is_over(game));
        assert_ok(match_step(game, &error));
        for (size_t i = 0; i < game->events.count; i++) {
            const arena_event *event = &game->events.items[i];
            if (event->kind == ARENA_EVENT_DRONE_END) {
                strncpy(end.outcome, event->cause, sizeof end.outcome - 1);
                strncpy(end.face, event->face != NULL ? event->face : "", sizeof end.face - 1);
                end.target = event->other;
            }
        }
    }

    end.health = game->cast[0].state.health;
    match_destroy(game);
    scenario_close(&plan);
    return end;
}

TEST(a_strike_goes_by_the_armour_of_the_face)
{
    ending rear = first_end(FIELD TANK "drones: [{type: anti_tank, team: blue, at: [0, 20, 150]}]");
    assert_string_equal(rear.outcome, "hit");
    assert_string_equal(rear.face, "rear");
    assert_near(rear.health, 550.0f, 0.0f);

    ending front = first_end(
        FIELD TANK "drones: [{type: anti_tank, team: blue, at: [0, 5, -35], yaw: 180, height: 5}]");
    assert_string_equal(front.face, "front");
    assert_near(front.health, 1000.0f, 0.0f);
}

TEST(a_burst_kills_the_unit_that_it_was_sent_at)
{
    ending end = first_end(FIELD "units:\n"
                                 "  - {name: Far, control: dummy, team: red, at: [0, -25]}\n"
                                 "  - {name: Near, control: dummy, team: red, at: [0, 25]}\n"
                                 "drones: [{type: anti_personnel, team: blue, at: [0, 40, 150],\n"
                                 "          attack: Far}]");
    assert_string_equal(end.outcome, "hit");
    assert_int_equal(end.target, 0);
    assert_near(end.health, 0.0f, 0.0f);
}

TEST(a_bot_hears_a_slow_drone_behind_it_and_shoots_it_down)
{
    ending end = first_end(FIELD "units: [{team: red, at: [0, 0], yaw: 0, weapons: rifle}]\n"
                                 "drones: [{type: anti_personnel, team: blue, at: [0, 6, 50],\n"
                                 "          speed: 1, height: 6}]");
    assert_string_equal(end.outcome, "shot_down");
}

TEST(one_that_is_shut_in_crashes)
{
    ending end = first_end("map:\n"
                           "  boxes:\n"
                           "    - {min: [-9, -1, -9], max: [9, 0, 9]}\n"
                           "    - {min: [-9, 3, -9], max: [9, 4, 9]}\n"
                           "    - {min: [-9, 0, -1], max: [9, 3, -0.3]}\n"
                           "drones: [{type: anti_tank, team: blue, at: [0, 2, 0]}]");
    assert_string_equal(end.outcome, "crash");
}

TEST(one_with_nothing_to_hunt_expires)
{
    ending end =
        first_end(FIELD "drones: [{type: anti_tank, team: blue, at: [0, 0], lifetime: 3}]");
    assert_string_equal(end.outcome, "expired");
    assert_int_equal(end.target, SK_NONE);
}

TEST(two_orders_are_refused)
{
    scenario plan;
    sk_error error;
    assert_int_not_equal(scenario_open_text(FIELD TANK
                                            "drones: [{type: anti_tank, team: blue, at: [0, 0],\n"
                                            "          attack: T, hunt_at: [5, 5]}]",
                                            "test.yaml", &plan, &error),
                         SK_OK);
    assert_contains(error.message, "either `hunt_at` or `attack`");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strike_goes_by_the_armour_of_the_face),
        cmocka_unit_test(a_burst_kills_the_unit_that_it_was_sent_at),
        cmocka_unit_test(a_bot_hears_a_slow_drone_behind_it_and_shoots_it_down),
        cmocka_unit_test(one_that_is_shut_in_crashes),
        cmocka_unit_test(one_with_nothing_to_hunt_expires),
        cmocka_unit_test(two_orders_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
