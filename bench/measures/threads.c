/* thread_speedup: the largest match on two threads, and the same match on any number. */
#include "measures/measures.h"

#include <inttypes.h>
#include <stdio.h>

static bench_game *warmed_up(const bench_run *run, uint32_t threads)
{
    game_def def = outdoor_match(run, SCALE_FACTOR * run->effort->crowd);
    def.threads = threads;

    bench_game *game = game_create(&def);
    game_warm_up(game, run->effort->warm_up_steps / 2);
    return game;
}

static json_t *row_for(bench_run *run, uint32_t threads)
{
    char name[16];
    snprintf(name, sizeof name, "%u", threads);
    return report_row(&run->report, "threads", name);
}

static void check_hash(bench_run *run, const bench_game *game, const bench_game *alone,
                       uint32_t threads)
{
    uint64_t hash = sk_world_hash(game_world(game));
    json_object_set_new(row_for(run, threads), "state_hash", json_sprintf("%016" PRIx64, hash));

    if (hash != sk_world_hash(game_world(alone))) {
        report_failure(&run->report, "the match on %u threads is not the match on one", threads);
    }
}

void measure_threads(bench_run *run)
{
    static const uint32_t other_counts[] = {3, 8};

    bench_game *alone = warmed_up(run, 1);
    bench_game *paired = warmed_up(run, 2);
    check_hash(run, alone, alone, 1);
    check_hash(run, paired, alone, 2);

    for (size_t i = 0; i < COUNT_OF(other_counts); i++) {
        bench_game *game = warmed_up(run, other_counts[i]);
        check_hash(run, game, alone, other_counts[i]);
        game_destroy(game);
    }

    timings times = {0};
    while (times.count < run->effort->rounds) {
        double paired_s = game_play(paired, run->effort->steps / 2);
        add_round(&times, paired_s, game_play(alone, run->effort->steps / 2));
    }
    if (sk_world_hash(game_world(paired)) != sk_world_hash(game_world(alone))) {
        report_failure(&run->report, "the matches on 1 and 2 threads drifted apart");
    }

    outcome result = outcome_of(times);
    put(run->report.keys, "thread_speedup", result.ratio);
    put(row_for(run, 1), "wall_step_ms", result.second * 1e3);
    put(row_for(run, 2), "wall_step_ms", result.first * 1e3);

    game_destroy(alone);
    game_destroy(paired);
}
