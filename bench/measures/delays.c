/* The delays to a sighting and to a path, which would grow if bots were starved to save time. */
#include "game/onlooker.h"
#include "measures/measures.h"

#include <stdio.h>

#define PERCENTILE 0.99
#define STEP_MS (1000.0 / STEPS_A_SECOND)

/* In steps. */
typedef struct delays {
    uint32_t sight;
    uint32_t path;
} delays;

/* Where 8 bots do not wait at all, each step of waiting counts as much again. */
static double ratio_of(uint32_t steps, uint32_t among_few)
{
    return among_few > 0 ? (double)steps / among_few : 1.0 + steps;
}

/* `among_few` is NULL for the match that the others are compared with. */
static delays measure_in(bench_run *run, const char *place, game_def def, const delays *among_few)
{
    const bench_effort *effort = run->effort;
    char name[256];
    snprintf(name, sizeof name, "%s, %u bots", place, def.bots);
    json_t *row = report_row(&run->report, "delays", name);

    bench_game *game = game_create(&def);
    game_warm_up(game, effort->warm_up_steps / 2);
    uint32_t steps = among_few == NULL ? effort->small_steps : effort->rounds * effort->steps;
    bot_waits waits = watch_game(game, steps);
    game_destroy(game);

    delays found = {steps_to_answer(&waits.sight, PERCENTILE),
                    steps_to_answer(&waits.path, PERCENTILE)};
    put(row, "sight_median_ms", steps_to_answer(&waits.sight, 0.5) * STEP_MS);
    put(row, "sight_p99_ms", found.sight * STEP_MS);
    put(row, "sight_longest_ms", longest_wait(&waits.sight) * STEP_MS);
    put(row, "sightings", count_answers(&waits.sight));
    put(row, "path_p99_ms", found.path * STEP_MS);
    put(row, "path_longest_ms", longest_wait(&waits.path) * STEP_MS);
    put(row, "paths", count_answers(&waits.path));
    if (among_few != NULL) {
        put(row, "sight_ratio", ratio_of(found.sight, among_few->sight));
        put(row, "path_ratio", ratio_of(found.path, among_few->path));
    }
    return found;
}

/* The keys are the worst of all the matches so far. */
static void set_keys(bench_run *run)
{
    report_most(&run->report, "sight_delay_ratio", "delays", "sight_ratio");
    report_most(&run->report, "path_delay_ratio", "delays", "path_ratio");
}

void measure_crowd_delays(bench_run *run)
{
    for (uint32_t i = 0; i < run->map_count; i++) {
        const bench_map *map = run->maps[i];
        delays among_few = measure_in(run, map->name, small_match(map), NULL);
        measure_in(run, map->name, (game_def){.map = map, .bots = run->effort->crowd}, &among_few);
    }
    set_keys(run);
}

void measure_scale_delays(bench_run *run)
{
    uint32_t crowd = run->effort->crowd;

    delays among_few = measure_in(run, "outdoors", outdoor_match(run, FEW_BOTS), NULL);
    measure_in(run, "outdoors", outdoor_match(run, crowd), &among_few);
    measure_in(run, "outdoors", outdoor_match(run, SCALE_FACTOR * crowd), &among_few);
    set_keys(run);
}
