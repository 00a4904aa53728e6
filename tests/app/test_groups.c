/* Groups and vehicles in scenarios. */
#include "support/testing.h"

#include "match/match.h"

#include <string.h>

#define FIELD                                                  \
    "map: {boxes: [{min: [-90, 1, -90], max: [90, 2, 90]}]}\n" \
    "tick_rate: 20\n"

static match *start(const char *text, scenario *plan)
{
    match *game;
    sk_error error;
    if (scenario_open_text(text, "test.yaml", plan, &error) != SK_OK ||
        match_create(plan, 1, &game, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    return game;
}

static void run_for(match *game, double seconds)
{
    for (double end_s = game->time_s + seconds; game->time_s < end_s;) {
        assert_ok(match_step(game, &(sk_error){{0}}));
    }
}

TEST(members_start_in_formation_on_the_ground_with_their_own_loadouts)
{
    scenario plan;
    match *game =
        start(FIELD "groups:\n"
                    "  - {team: blue, at: [10, 0], size: 3, formation: line, spacing: 4,\n"
                    "     level: 2, without: lobs, members: [{weapons: under_barrel,\n"
                    "     rounds: {thermobaric_grenade: 5}}]}\n",
              &plan);

    assert_int_equal(plan.groups.items[0].squad.abilities, SK_SQUAD_EVERYTHING - SK_SQUAD_LOBS);
    assert_int_equal(game->cast[0].state.rounds[ARENA_THERMOBARIC_GRENADE], 5);
    assert_int_equal(game->cast[0].state.rounds[ARENA_FRAGMENTATION_GRENADE], 0);

    const match_member *last = &game->cast[2];
    assert_string_equal(last->unit.name, "Group 1 3");
    assert_int_equal(last->state.weapons, 1U << ARENA_RIFLE);
    assert_int_equal(last->unit.player.bot_level, 2);
    assert_near(last->state.position.x, 14, 0.01);
    assert_near(last->state.position.y, 2, 0.2);
    match_destroy(game);
    scenario_close(&plan);
}

TEST(anti_tank_rounds_are_withheld_until_a_vehicle_is_known)
{
    scenario plan;
    match *game =
        start(FIELD "units: [{control: dummy, team: red, at: [0, -10], invulnerable: true}]\n"
                    "groups: [{team: blue, at: [0, 30], size: 1, invulnerable: true,\n"
                    "          weapons: [rifle, shoulder_launcher]}]\n"
                    "vehicles: [{name: T, type: tank, team: red, at: [85, -85], crew: 0}]\n"
                    "events: [{time: 8, teleport: T, to: [6, -15]}]\n",
              &plan);
    const arena_player *gunner = &game->cast[1].state;

    run_for(game, 7);
    assert_int_equal(gunner->withheld[ARENA_ANTI_TANK_ROCKET], 2);
    assert_int_equal(gunner->withheld[ARENA_FRAGMENTATION_ROCKET], 0);

    run_for(game, 8);
    assert_int_equal(gunner->withheld[ARENA_ANTI_TANK_ROCKET], 0);
    match_destroy(game);
    scenario_close(&plan);
}

TEST(a_scripted_player_is_an_observer_unless_it_is_an_extra)
{
    scenario plan;
    match *game = start(FIELD "tuning: {squad: {reduce_distance: 50, dead_band: 10}}\n"
                              "units:\n"
                              "  - {control: dummy, team: red, at: [80, 0], stance: crouch}\n"
                              "  - {control: dummy, team: red, at: [0, 5], extra: true}\n"
                              "groups: [{team: red, at: [0, 0], size: 1}]\n",
                        &plan);

    run_for(game, 3);
    assert_int_equal(game->tiers[0], SK_DETAIL_REDUCED);
    assert_int_equal(game->cast[0].state.stance, SK_STANCE_CROUCH);
    match_destroy(game);
    scenario_close(&plan);
}

TEST(faults_of_groups_and_vehicles_name_their_cause)
{
    static const char *const cases[][2] = {
        {"groups: [{size: 2}]", "\"team\" is missing"},
        {"groups: [{team: red}]", "needs a `size`"},
        {"groups: [{team: red, size: 17}]", "16"},
        {"groups: [{team: red, size: 1, at: [0, 0]}]", "needs a `map`"},
        {FIELD "groups: [{team: red, size: 1, at: [500, 0]}]", "no ground at [500, 0]"},
        {"groups: [{team: red, size: 1, move: []}]", "a list of 1 to 8"},
        {"groups: [{team: red, size: 1, hold: [], move: [0, 0, 0]}]", "only one of"},
        {"groups: [{team: red, size: 1, without: flying}]", "flying"},
        {"units: [{group: Lost}]", "\"Lost\""},
        {"vehicles: [{type: tank, team: red}]", "needs `at`"},
        {"vehicles: [{type: boat, team: red, at: [0, 0, 0]}]", "boat"},
        {"{units: [{name: B}], events: [{time: 1, pose: B, stance: prone}]}", "only for a dummy"},
        {"expect: {shelled: true}", "needs a `unit`"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scenario plan;
        sk_error error = {{0}};
        if (scenario_open_text(cases[i][0], "test.yaml", &plan, &error) == SK_OK ||
            strstr(error.message, cases[i][1]) == NULL) {
            fail_at(__FILE__, __LINE__, "%s gave: %s", cases[i][0], error.message);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_start_in_formation_on_the_ground_with_their_own_loadouts),
        cmocka_unit_test(anti_tank_rounds_are_withheld_until_a_vehicle_is_known),
        cmocka_unit_test(a_scripted_player_is_an_observer_unless_it_is_an_extra),
        cmocka_unit_test(faults_of_groups_and_vehicles_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
