/* The built-in scenarios with drones, over many seeds. */
#include "support/testing.h"

#include "match/match.h"

#include <skirmish/vec3.h>

#include <stdio.h>

#define MOST_CAST 64
#define DRONES 8

typedef struct outcomes {
    uint32_t hits;
    uint32_t front_hits;
    uint32_t vehicles_hit;
    uint32_t crashes;
    uint32_t shot_down;
    double longest_stay_s; /* within 2 m of one spot */
} outcomes;

typedef struct watch {
    bool was_hit;
    sk_vec3 spot;
    double since_s;
} watch;

static void count_end(const arena_event *end, watch *cast, outcomes *sum)
{
    sum->hits += strcmp(end->cause, "hit") == 0;
    sum->crashes += strcmp(end->cause, "crash") == 0;
    sum->shot_down += strcmp(end->cause, "shot_down") == 0;

    if (end->face != NULL) {
        sum->front_hits += strcmp(end->face, "front") == 0;
        sum->vehicles_hit += !cast[end->other].was_hit;
        cast[end->other].was_hit = true;
    }
}

/* Returns how many are still flying. */
static uint32_t watch_drones(const match *game, watch *cast, outcomes *sum)
{
    uint32_t flying = 0;
    for (uint32_t id = 0; id < game->cast_size; id++) {
        const arena_player *state = &game->cast[id].state;
        if (state->drone == ARENA_NO_DRONE || !state->alive) {
            continue;
        }

        /* Whatever stays within 2 m of a spot stays within 4 m of where it was. */
        if (sk_distance(state->position, cast[id].spot) > 4.0f) {
            cast[id].spot = state->position;
            cast[id].since_s = game->time_s;
        }
        sum->longest_stay_s = fmax(sum->longest_stay_s, game->time_s - cast[id].since_s);
        flying++;
    }
    return flying;
}

static void play(scenario *plan, outcomes *sum)
{
    match *game;
    sk_error error;
    watch cast[MOST_CAST] = {0};
    assert_ok(match_create(plan, 1, &game, &error));
    require(game->cast_size <= MOST_CAST);

    while (!match_is_over(game) && watch_drones(game, cast, sum) > 0) {
        assert_ok(match_step(game, &error));
        for (size_t i = 0; i < game->events.count; i++) {
            if (game->events.items[i].kind == ARENA_EVENT_DRONE_END) {
                count_end(&game->events.items[i], cast, sum);
            }
        }
    }
    match_destroy(game);
}

static outcomes play_seeds(const char *name, uint32_t seeds)
{
    scenario plan;
    sk_error error;
    outcomes sum = {0};
    assert_ok(scenario_open(name, NULL, &plan, &error));
    for (plan.seed = 1; plan.seed <= seeds; plan.seed++) {
        play(&plan, &sum);
    }
    scenario_close(&plan);

    printf("%s: of %u drones %u hit (%u on the front), %u crashed and %u were shot down; "
           "%.2f vehicles hit a run; longest stay %.2f s\n",
           name, seeds * DRONES, sum.hits, sum.front_hits, sum.crashes, sum.shot_down,
           (double)sum.vehicles_hit / seeds, sum.longest_stay_s);
    return sum;
}

TEST(drones_spread_over_a_convoy_and_keep_off_its_fronts)
{
    const uint32_t seeds = 100;
    outcomes sum = play_seeds("convoy", seeds);
    assert_between((double)sum.hits / (seeds * DRONES - sum.shot_down), 0.9, 1.0);
    assert_between((double)sum.vehicles_hit / seeds, 4.0, 6.0);
    assert_between((double)sum.front_hits / sum.hits, 0.0, 0.1);
}

TEST(drones_among_houses_neither_crash_nor_hang)
{
    const uint32_t seeds = 100;
    outcomes sum = play_seeds("village", seeds);
    assert_between((double)sum.crashes / (seeds * DRONES), 0.0, 0.05);
    assert_between(sum.longest_stay_s, 0.0, 1.5);
    assert_true(sum.hits > seeds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drones_spread_over_a_convoy_and_keep_off_its_fronts),
        cmocka_unit_test(drones_among_houses_neither_crash_nor_hang),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
