/* Scenarios as a C test uses them: written in place, and played through the library. */
#include "support/testing.h"

#include "content/content.h"
#include "match/match.h"
#include "match/verdict.h"

#define FLOOR "map: {boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}], spawns: [[0, 0, 0]]}\n"

static match *play(const char *text, scenario *plan)
{
    match *game;
    sk_error error;
    if (scenario_open_text(text, "test.yaml", plan, &error) != SK_OK ||
        match_create(plan, 1, &game, &error) != SK_OK || match_play(game, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    return game;
}

static void finish(match *game, scenario *plan)
{
    match_destroy(game);
    scenario_close(plan);
}

TEST(a_unit_starts_as_it_is_written)
{
    scenario plan;
    match *game = play(FLOOR "seconds: 0.1\n"
                             "units:\n"
                             "  - {control: dummy, team: blue, at: [3, 0, 4], facing: [9, 0, 4],\n"
                             "     weapons: [rail], health: 40, armour: 15}\n",
                       &plan);

    assert_int_equal(game->cast_size, 1);
    const arena_player *unit = &game->cast[0].state;
    assert_int_equal(unit->team, 2);
    assert_near(unit->position.x, 3.0, 0.01);
    assert_near(unit->yaw, -M_PI / 2.0, 0.001);
    assert_int_equal(unit->weapons, 1U << ARENA_RAIL);
    assert_near(unit->health, 40.0, 0.01);
    assert_near(unit->armour, 15.0, 0.01);
    finish(game, &plan);
}

TEST(a_walker_stops_at_the_end_unless_it_loops)
{
    scenario plan;
    match *game = play(FLOOR "seconds: 8\n"
                             "units:\n"
                             "  - {route: [[-5, 0, 5], [5, 0, 5]], pace: 0.5}\n"
                             "  - {route: [[-5, 0, -5], [5, 0, -5]], loop: true}\n",
                       &plan);

    assert_near(game->cast[0].state.position.x, 5.0, 1.0);
    assert_near(game->cast[0].state.velocity.x, 0.0, 0.01);
    assert_between(fabsf(game->cast[1].state.velocity.x), 0.01, 11.0);
    finish(game, &plan);
}

TEST(a_late_arrival_does_not_count)
{
    scenario plan;
    match *game = play(FLOOR "seconds: 5\n"
                             "units: [{name: Walker, route: [[-15, 0, 0], [15, 0, 0]]}]\n"
                             "expect:\n"
                             "  - {unit: Walker, reaches: {at: [15, 0, 0], by: 1}}\n"
                             "  - {unit: Walker, reaches: {at: [15, 0, 0], by: 4}}\n",
                       &plan);

    assert_false(match_judge(game, 0).is_met);
    assert_true(match_judge(game, 1).is_met);
    finish(game, &plan);
}

TEST(events_happen_by_time_and_then_as_written)
{
    scenario plan;
    match *game = play(FLOOR "seconds: 3\n"
                             "units: [{name: Post, control: dummy}]\n"
                             "events:\n"
                             "  - {time: 2, teleport: Post, to: [2, 0, 0]}\n"
                             "  - {time: 2, teleport: Post, to: [3, 0, 0]}\n"
                             "  - {time: 1, teleport: Post, to: [1, 0, 0]}\n",
                       &plan);

    assert_near(game->cast[0].state.position.x, 3.0, 0.01);
    finish(game, &plan);
}

TEST(every_built_in_opens)
{
    for (const content_file *file = content_files; file->name != NULL; file++) {
        scenario plan;
        require(scenario_open(file->name, NULL, &plan, &(sk_error){{0}}) == SK_OK);
        assert_ptr_equal(content_find(file->name), file);
        scenario_close(&plan);
    }
}

TEST(faults_name_their_line_and_cause)
{
    static const char *const cases[][2] = {
        {"secnds: 5", "did you mean"},
        {"seconds: -1", "seconds"},
        {"mode: koth", "expected dm, tdm or ctf"},
        {"map: nowhere", "not a built-in name"},
        {"map:", "map"},
        {"tuning: {senses: {sight: 1}}", "sight"},
        {"units: [{name: B}, {name: b}]", "named \"B\" too"},
        {"units: [{weapons: [sword]}]", "sword"},
        {"units: [{team: green}]", "green"},
        {"units: [{control: dummy, level: 2}]", "only for a bot"},
        {"units: [{control: bot, route: [[0, 0, 0]]}]", "only for a walker"},
        {"units: [{control: walker}]", "\"route\" is missing"},
        {"units: [{yaw: 90}]", "needs `at`"},
        {"events: [{time: 1, kill: Nobody}]", "\"Nobody\""},
        {"events: [{time: 1}]", "an event names a unit"},
        {"events: [{time: 1, leave: A}, {time: 2, kill: A}]\nunits: [{name: A}]", "A is not in"},
        {"events: [{time: 1, join: A}, {time: 2, join: A}]\nunits: [{name: A}]", "A is already in"},
        {"expect: {kils: 3}", "kills"},
        {"expect: {kills: [5, 2]}", "above"},
        {"expect: {kills: }", "expected a number"},
        {"expect: {reaches: [0, 0, 0]}", "needs a `unit`"},
        {"expect: {team: red}", "nothing is expected"},
    };

    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        scenario plan;
        sk_error error;
        require(scenario_open_text(cases[index][0], "bad.yaml", &plan, &error) < 0);
        assert_contains(error.message, "bad.yaml:1:");
        assert_contains(error.message, cases[index][1]);
    }
}

TEST(nothing_can_be_expected_of_an_empty_team)
{
    scenario plan;
    match *game;
    sk_error error;
    assert_ok(scenario_open_text(FLOOR "expect: {team: red, deaths: 0}", "a.yaml", &plan, &error));

    assert_status(match_create(&plan, 1, &game, &error), SK_BAD_ARGUMENT);
    assert_contains(error.message, "a.yaml:2: something is expected of red");
    scenario_close(&plan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_starts_as_it_is_written),
        cmocka_unit_test(a_walker_stops_at_the_end_unless_it_loops),
        cmocka_unit_test(a_late_arrival_does_not_count),
        cmocka_unit_test(events_happen_by_time_and_then_as_written),
        cmocka_unit_test(every_built_in_opens),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(nothing_can_be_expected_of_an_empty_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
