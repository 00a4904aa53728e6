/* scale_cost: ten times the bots, on ten times the ground. */
#include "measures/measures.h"

#include <stdio.h>

static void describe(bench_run *run, const bench_game *game, uint32_t bots, double step_s)
{
    char name[32];
    snprintf(name, sizeof name, "%u bots", bots);

    json_t *row = report_row(&run->report, "scale", name);
    put(row, "step_ms", step_s * 1e3);
    put(row, "bot_step_us", step_s * 1e6 / bots);
    put_life(row, game_get_tally(game));
}

void measure_scale(bench_run *run)
{
    const bench_effort *effort = run->effort;
    game_def small_def = outdoor_match(run, effort->crowd);
    game_def large_def = outdoor_match(run, SCALE_FACTOR * effort->crowd);

    bench_game *small = game_create(&small_def);
    bench_game *large = game_create(&large_def);
    game_warm_up(small, effort->warm_up_steps);
    game_warm_up(large, effort->warm_up_steps);

    timings times = {0};
    while (times.count < effort->rounds) {
        double small_s = game_play(small, effort->steps);
        add_round(&times, small_s, game_play(large, effort->steps));
    }

    outcome result = outcome_of(times);
    put(run->report.keys, "scale_cost", result.ratio);
    describe(run, small, small_def.bots, result.first);
    describe(run, large, large_def.bots, result.second);

    game_destroy(small);
    game_destroy(large);
}
