/* Capture the flag in the arena, on real maps. */
#include "maps/maps.h"
#include "support/testing.h"

#include <arena/arena.h>

#define PLAYERS 8
#define LIMIT_S (30 * 60)

static bool both_have_scored(const arena_match *match)
{
    return arena_team_score(match, 1) > 0 && arena_team_score(match, 2) > 0;
}

static void expect_captures_by_both(const char *map, uint64_t seeds)
{
    sk_level *level = test_map_baked(map);
    arena_def def = arena_def_default();
    def.level = level;
    def.mode = ARENA_CAPTURE_THE_FLAG;

    for (def.seed = 1; def.seed <= seeds; def.seed++) {
        arena_match *match;
        assert_ok(arena_create(&def, &match, NULL));
        arena_player_def bot = arena_player_def_default();
        for (int i = 0; i < PLAYERS; i++) {
            assert_ok(arena_add_player(match, &bot, NULL, NULL));
        }

        while (!both_have_scored(match) && arena_get_info(match).seconds < LIMIT_S) {
            assert_ok(arena_step(match, 0.05f));
        }
        assert_true(both_have_scored(match));
        arena_destroy(match);
    }
    sk_level_destroy(level);
}

TEST(four_against_four_on_oa_spirit3_both_capture_within_30_minutes)
{
    expect_captures_by_both("oa_spirit3", 5);
}

TEST(and_on_other_maps)
{
    expect_captures_by_both("oa_ctf2", 2);
    expect_captures_by_both("ps37ctf", 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_against_four_on_oa_spirit3_both_capture_within_30_minutes),
        cmocka_unit_test(and_on_other_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
