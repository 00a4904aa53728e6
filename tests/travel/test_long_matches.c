/* Eight bots of the top level play ten minutes on each reference map. */
#include "maps/maps.h"
#include "trip.h"

#define BOTS 8
#define MINUTES 10
#define HZ 60

typedef struct outcome {
    double kills_a_bot_minute;
    double stuck_share;
    double map_death_share;
} outcome;

static outcome sum_up(const arena_match *match)
{
    arena_figures all = {0};
    arena_player player;

    for (uint32_t i = 0; arena_get_player(match, i, &player); i++) {
        all.kills += player.figures.kills;
        all.deaths += player.figures.deaths;
        all.map_deaths += player.figures.map_deaths;
        all.living_s += player.figures.living_s;
        all.stuck_s += player.figures.stuck_s;
    }
    return (outcome){(double)all.kills / (BOTS * MINUTES), all.stuck_s / all.living_s,
                     (double)all.map_deaths / all.deaths};
}

static outcome play(const char *map)
{
    sk_level *level = test_map_baked(map);
    arena_def def = arena_def_default();
    def.level = level;

    arena_match *match = NULL;
    assert_ok(arena_create(&def, &match, NULL));

    arena_player_def bot = arena_player_def_default();
    for (uint32_t i = 0, number = 0; i < BOTS; i++) {
        assert_ok(arena_add_player(match, &bot, &number, NULL));
    }
    for (int step = 0; step < MINUTES * 60 * HZ; step++) {
        assert_ok(arena_step(match, 1.0f / HZ));
    }

    outcome result = sum_up(match);
    arena_destroy(match);
    sk_level_destroy(level);
    return result;
}

TEST(bots_fight_are_seldom_stuck_and_seldom_die_by_the_map)
{
    static const struct {
        const char *map;
        double fewest_kills;
        double most_map_deaths;
    } bounds[REFERENCE_MAP_COUNT] = {
        {"oa_dm1", 2, 0.02}, {"q3dm6ish", 2, 0.13},  {"oa_shine", 2, 0.13},
        {"kaos2", 2, 0.13},  {"wrackdm17", 2, 0.13}, {"oa_spirit3", 1, 0.13},
    };

    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        outcome result = play(bounds[i].map);
        print_message("%s: %.1f kills a bot-minute, %.2f%% stuck, %.1f%% of deaths by the map\n",
                      bounds[i].map, result.kills_a_bot_minute, 100 * result.stuck_share,
                      100 * result.map_death_share);

        assert_between(result.kills_a_bot_minute, bounds[i].fewest_kills, INFINITY);
        assert_between(result.stuck_share, 0, 0.01);
        assert_between(result.map_death_share, 0, bounds[i].most_map_deaths);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_fight_are_seldom_stuck_and_seldom_die_by_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
