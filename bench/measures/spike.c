/* spike_ratio: what a wave of new bots does to the steps that follow. */
#include "measures/measures.h"

#define WAVE_SIZE 64

/* Of the calm before a wave, and of the wave. */
#define STEPS STEPS_A_SECOND

static double worst_step(bench_game *game)
{
    double worst = 0.0;
    for (uint32_t i = 0; i < STEPS; i++) {
        worst = fmax(worst, game_play(game, 1));
    }
    return worst;
}

static double median_step(bench_game *game)
{
    double steps[STEPS];
    for (uint32_t i = 0; i < STEPS; i++) {
        steps[i] = game_play(game, 1);
    }
    return median(steps, STEPS);
}

void measure_spike(bench_run *run)
{
    json_t *row = report_row(&run->report, "spike", run->outdoors->name);
    game_def def = outdoor_match(run, run->effort->crowd);
    def.spare_places = WAVE_SIZE;

    bench_game *game = game_create(&def);
    game_warm_up(game, run->effort->warm_up_steps);

    timings times = {0};
    while (times.count < run->effort->waves) {
        double usual = median_step(game);
        game_set_bot_count(game, def.bots + WAVE_SIZE);
        add_round(&times, usual, worst_step(game));
        game_set_bot_count(game, def.bots);
    }

    outcome result = outcome_of(times);
    put(run->report.keys, "spike_ratio", result.ratio);
    put(row, "median_ms", result.first * 1e3);
    put(row, "worst_ms", result.second * 1e3);
    put(row, "waves", times.count);
    put_life(row, game_get_tally(game));
    game_destroy(game);
}
