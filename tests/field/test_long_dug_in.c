/* The built-in dug-in, over many seeds. */
#include "support/testing.h"

#include "match/match.h"
#include "match/verdict.h"

#include <skirmish/level_queries.h>
#include <skirmish/vec3.h>

enum {
    SEEDS = 100,
    PLAYER = 0,
    SHELLED = 0 /* the scenario's first expectation */
};

static const float HEAD_M = 1.7f;

static bool is_hidden(const match *game)
{
    sk_vec3 head = sk_raised(game->cast[PLAYER].state.position, HEAD_M);

    for (uint32_t id = PLAYER + 1; id < game->cast_size; id++) {
        sk_vec3 eye = sk_raised(game->cast[id].state.position, HEAD_M);
        if (!sk_level_blocked(game->plan->map.level, eye, head, SK_MASK_SIGHT, NULL)) {
            return false;
        }
    }
    return true;
}

/* Plays until a round bursts within its blast radius of the player, who must then be hidden. */
static bool is_shelled(scenario *plan)
{
    match *game;
    sk_error error;
    require(match_create(plan, 1, &game, &error) == SK_OK);

    while (!match_is_over(game) && !(game->nearest_m[SHELLED] <= 0.0f)) {
        assert_ok(match_step(game, &error));
    }

    bool shelled = match_judge(game, SHELLED).is_met;
    assert_true(is_hidden(game));
    match_destroy(game);
    return shelled;
}

static uint32_t count_shelled(scenario *plan)
{
    uint32_t count = 0;
    for (plan->seed = 1; plan->seed <= SEEDS; plan->seed++) {
        count += is_shelled(plan);
    }
    return count;
}

TEST(lobbed_fire_and_nothing_else_reaches_the_hidden_player)
{
    scenario plan;
    require(scenario_open("dug-in", NULL, &plan, &(sk_error){{0}}) == SK_OK);
    assert_int_equal(plan.expectations.items[SHELLED].kind, EXPECT_SHELLING);
    assert_near(plan.seconds, 120, 0);

    uint32_t with_lobs = count_shelled(&plan);
    plan.groups.items[0].squad.abilities &= ~(uint32_t)SK_SQUAD_LOBS;
    uint32_t without = count_shelled(&plan);
    scenario_close(&plan);

    print_message("shelled in %u of %d seeds, and with lobs off in %u\n", with_lobs, SEEDS,
                  without);
    assert_between(with_lobs, 90, SEEDS);
    assert_int_equal(without, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lobbed_fire_and_nothing_else_reaches_the_hidden_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
