/* The director and backfill in the arena, through scenarios. */
#include "match/match.h"
#include "support/testing.h"

#define YARD                                                                    \
    "map: {boxes: [{min: [-15, -1, -15], max: [15, 0, 15]}], spawns: [[-9, 0, " \
    "-9], [9, 0, 9], [-9, 0, 9], [9, 0, -9], [0, 0, 0]]}\n"                     \
    "mode: tdm\ntick_rate: 20\n"

static scenario plan;
static match *game;

static void start(const char *text)
{
    sk_error error = {0};
    if (scenario_open_text(text, "test", &plan, &error) != SK_OK ||
        match_create(&plan, 1, &game, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
}

static void play_until(double time_s)
{
    while (game->time_s < time_s) {
        assert_ok(match_step(game, NULL));
    }
}

static void finish(void)
{
    match_destroy(game);
    scenario_close(&plan);
}

static void assert_teams(uint32_t red, uint32_t blue)
{
    uint32_t sizes[ARENA_MAX_TEAMS + 1] = {0};
    for (uint32_t id = 0; id < game->cast_size; id++) {
        sizes[game->cast[id].state.team] += game->cast[id].player != SK_NONE;
    }

    assert_int_equal(sizes[1], red);
    assert_int_equal(sizes[2], blue);
    assert_int_equal(arena_get_info(game->arena).player_count, red + blue);
}

static uint32_t level_of(uint32_t id)
{
    return sk_bot_level(arena_world(game->arena), game->cast[id].state.unit);
}

TEST(a_human_displaces_a_bot_at_once_and_is_replaced_later)
{
    start(YARD "room_size: 4\nlevel: 2\n"
               "units: [{name: Anvil, simulated: true}, {name: Late, simulated: true}]\n"
               "events: [{time: 20, join: Late}, {time: 25, leave: Late}]");
    assert_teams(2, 2);
    assert_int_equal(level_of(2), 2);

    play_until(20.0);
    assert_teams(2, 2);
    assert_int_equal(game->cast[1].state.team, 2);
    assert_int_equal(game->cast[2].displaced + game->cast[3].displaced + game->cast[4].displaced,
                     1);

    play_until(26.0);
    assert_teams(2, 1);
    play_until(40.0);
    assert_teams(2, 2);

    assert_int_equal(game->cast_size, 6);
    for (uint32_t id = 2; id < game->cast_size; id++) {
        assert_true(game->cast[id].unit.name[0] != '\0');
        assert_string_not_equal(game->cast[id].unit.name, "Anvil");
    }
    for (uint32_t team = 1; team <= 2; team++) {
        assert_int_equal(match_tally_team(game, team).all.score,
                         arena_team_score(game->arena, team));
    }
    finish();
}

TEST(events_about_a_displaced_bot_are_skipped)
{
    start(YARD "room_size: 1\n"
               "units: [{name: Bot}, {name: Human, control: dummy}]\n"
               "events: [{time: 1, join: Human}, {time: 2, kill: Bot}, {time: 3, leave: Bot}]");
    play_until(4.0);

    assert_true(game->cast[0].displaced);
    assert_int_equal(arena_get_info(game->arena).player_count, 1);
    finish();
}

#define LOPSIDED                                      \
    YARD "units:\n"                                   \
         "- {team: red, simulated: true, level: 1}\n" \
         "- {team: red, level: 1}\n"                  \
         "- {team: blue, level: 4}\n"                 \
         "- {team: blue, level: 4, pinned: true}\n"

TEST(the_director_is_off_unless_switched_on)
{
    start(LOPSIDED);
    play_until(60.0);

    assert_int_equal(level_of(1), 1);
    assert_int_equal(level_of(2), 4);
    finish();
}

TEST(it_helps_a_simulated_player_who_is_losing)
{
    start(LOPSIDED "director: true");
    play_until(60.0);

    assert_int_equal(level_of(0), 1);
    assert_in_range(level_of(1), 2, 4);
    assert_in_range(level_of(2), 1, 3);
    assert_int_equal(level_of(3), 4);
    assert_int_equal(game->cast[2].unit.player.bot_level, level_of(2));
    finish();
}

TEST(a_scenario_restores_an_estimate_and_pins_a_team)
{
    start(YARD "director: true\nroom_size: 4\nlevel: 4\npinned_teams: [red]\n"
               "units: [{team: red, simulated: true, estimate: {skill: 0, matches: 9}}]");
    assert_ok(match_step(game, NULL));

    assert_int_equal(game->level_changes.count, 2);
    for (uint32_t id = 1; id < game->cast_size; id++) {
        assert_int_equal(level_of(id) == 4, game->cast[id].state.team == 1);
    }
    finish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_human_displaces_a_bot_at_once_and_is_replaced_later),
        cmocka_unit_test(events_about_a_displaced_bot_are_skipped),
        cmocka_unit_test(the_director_is_off_unless_switched_on),
        cmocka_unit_test(it_helps_a_simulated_player_who_is_losing),
        cmocka_unit_test(a_scenario_restores_an_estimate_and_pins_a_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
