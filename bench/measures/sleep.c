/* sleep_share: squads far from every observer, against the same squads awake. */
#include "measures/measures.h"

#include <skirmish/squads.h>

#define SQUAD_SIZE 8
#define LONGEST_WAIT_S 30

/* Sleepers look about them once in this long. */
#define WAKE_CHECK_S 10

static bench_game *squads(const bench_run *run, bool reports_sleepers)
{
    game_def def = outdoor_match(run, run->effort->crowd);
    def.squad_size = SQUAD_SIZE;
    def.reports_sleepers = reports_sleepers;
    return game_create(&def);
}

static double asleep_share(const bench_game *game)
{
    game_tally tally = game_get_tally(game);
    return tally.asleep_s / tally.present_s;
}

static bench_game *sleeping_squads(bench_run *run, bool reports_sleepers)
{
    const float far_m = 5000.0f;

    bench_game *game = squads(run, reports_sleepers);
    sk_vec3 observer = sk_add(run->outdoors->info.max, sk_v3(far_m, 0.0f, 0.0f));
    assert_ok(sk_world_set_observers(game_world(game), &observer, 1));

    /* A squad that is hit stays awake, so there is a truce until all have dropped off. */
    assert_ok(sk_world_set_hostile(game_world(game), 1, 2, false));
    for (uint32_t second = 0; second < LONGEST_WAIT_S; second++) {
        game_warm_up(game, STEPS_A_SECOND);
        game_play(game, 1);
        if (asleep_share(game) == 1.0) {
            assert_ok(sk_world_set_hostile(game_world(game), 1, 2, true));
            return game;
        }
    }
    give_up("squads are still awake %d s after the last observer left", LONGEST_WAIT_S);
}

static json_t *describe(bench_run *run, const char *name, const bench_game *game, double step_s)
{
    json_t *row = report_row(&run->report, "sleep", name);
    put(row, "squad_step_us", step_s * 1e6 * SQUAD_SIZE / run->effort->crowd);
    put(row, "asleep", asleep_share(game));
    put_life(row, game_get_tally(game));
    return row;
}

void measure_sleep(bench_run *run)
{
    const bench_effort *effort = run->effort;
    bench_game *awake = squads(run, false);
    bench_game *left_alone = sleeping_squads(run, false);
    bench_game *reported = sleeping_squads(run, true);
    game_warm_up(awake, effort->warm_up_steps);

    timings alone_times = {0};
    timings reported_times = {0};
    while (alone_times.count < effort->rounds) {
        double awake_s = game_play(awake, effort->steps);
        add_round(&alone_times, awake_s, game_play(left_alone, WAKE_CHECK_S * STEPS_A_SECOND));
        add_round(&reported_times, awake_s, game_play(reported, WAKE_CHECK_S * STEPS_A_SECOND));
    }

    outcome alone = outcome_of(alone_times);
    outcome told = outcome_of(reported_times);
    put(run->report.keys, "sleep_share", alone.ratio);
    put(describe(run, "awake", awake, alone.first), "share", 1.0);
    put(describe(run, "asleep", left_alone, alone.second), "share", alone.ratio);
    put(describe(run, "asleep, still reported", reported, told.second), "share", told.ratio);

    if (asleep_share(left_alone) < 1.0 || asleep_share(awake) > 0.0) {
        report_failure(&run->report, "squads sleep and wake where they should not");
    }
    game_destroy(awake);
    game_destroy(left_alone);
    game_destroy(reported);
}
