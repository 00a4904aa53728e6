/* A mode that neither the library nor the arena knows, made from the public API alone: a team
 * scores while it is alone on the hill, and the hill moves. */
#include "maps/maps.h"
#include "support/testing.h"

#include <arena/arena.h>
#include <skirmish/skirmish.h>

#define PLAYERS 6
#define STEP_S 0.05f
#define ROUNDS 4
#define ROUND_STEPS 900
#define HILL_RADIUS_M 6.0f

/* Bit 1 << team for each team that stands on the hill. */
static uint32_t teams_on(const arena_match *match, sk_vec3 hill)
{
    uint32_t teams = 0;
    arena_player player;
    for (uint32_t i = 0; arena_get_player(match, i, &player); i++) {
        if (player.alive && sk_distance(player.position, hill) < HILL_RADIUS_M) {
            teams |= 1U << player.team;
        }
    }
    return teams;
}

/* Fills in the seconds for which each set of teams stood on the hill. */
static void play_hill(const sk_level *level, uint32_t most_bots, float seconds[8])
{
    arena_def def = arena_def_default();
    def.level = level;
    def.mode = ARENA_TEAM_DEATHMATCH;
    arena_match *match;
    assert_ok(arena_create(&def, &match, NULL));

    arena_player_def bot = arena_player_def_default();
    for (int i = 0; i < PLAYERS; i++) {
        assert_ok(arena_add_player(match, &bot, NULL, NULL));
    }

    sk_objective_def hill;
    sk_objective_def_init(&hill, sizeof hill);
    hill.task = SK_TASK_HOLD;
    hill.pressing = SK_PRESSING_OVER_FIGHT;
    hill.radius = HILL_RADIUS_M;
    hill.most = most_bots;
    sk_objective_id id;
    assert_ok(sk_objective_create(arena_world(match), &hill, &id));

    /* The hills are where the first players began. */
    arena_player starts[ROUNDS];
    for (uint32_t round = 0; round < ROUNDS; round++) {
        require(arena_get_player(match, round, &starts[round]));
    }

    for (uint32_t round = 0; round < ROUNDS; round++) {
        hill.position = starts[round].position;
        assert_ok(sk_objective_set(arena_world(match), id, &hill));

        for (int step = 0; step < ROUND_STEPS; step++) {
            assert_ok(arena_step(match, STEP_S));
            seconds[teams_on(match, hill.position)] += STEP_S;
        }
    }
    arena_destroy(match);
}

TEST(both_teams_fight_for_a_hill_that_they_would_otherwise_pass_by)
{
    const float match_s = ROUNDS * ROUND_STEPS * STEP_S;
    sk_level *level = test_map_baked("q3dm6ish");
    float served[8] = {0};
    float ignored[8] = {0};
    play_hill(level, SK_NONE, served);
    play_hill(level, 0, ignored);

    assert_between(1 - served[0] / match_s, 0.7, 1);
    assert_between(1 - ignored[0] / match_s, 0, 0.4);
    assert_true(served[1U << 1] > 10 && served[1U << 2] > 10);
    sk_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_teams_fight_for_a_hill_that_they_would_otherwise_pass_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
