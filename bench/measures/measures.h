/* The measures. docs/performance.md gives the method of each. */
#ifndef SKIRMISH_BENCH_MEASURES_H
#define SKIRMISH_BENCH_MEASURES_H

#include "game/game.h"
#include "report.h"

#define MAX_MAPS 64

/* How much work a run does. */
typedef struct bench_effort {
    const char *name;
    uint32_t rounds;
    uint32_t paths; /* a round; likewise the next two */
    uint32_t rays;
    uint32_t steps;
    uint32_t warm_up_steps;
    uint32_t crowd;       /* bots; the largest match has ten times as many */
    uint32_t waves;       /* of spawns */
    uint32_t small_steps; /* of a match of 8 bots */
} bench_effort;

typedef struct bench_run {
    const bench_effort *effort;
    bench_map *maps[MAX_MAPS];
    uint32_t map_count;
    bench_map *outdoors;
    bench_report report;
} bench_run;

#define FEW_BOTS 8
#define SCALE_FACTOR 10

/* A few bots, which start at the map's spawn points. */
game_def small_match(const bench_map *map);

/* A match on the outdoor map, at the density at which the largest one fills it. */
game_def outdoor_match(const bench_run *run, uint32_t bots);

/* Adds to a row the share of bots that are alive, and what one does in a second of its life. */
void put_life(json_t *row, game_tally tally);

void measure_paths(bench_run *run);
void measure_rays(bench_run *run);
void measure_crowds(bench_run *run);
void measure_scale(bench_run *run);
void measure_threads(bench_run *run);
void measure_sleep(bench_run *run);
void measure_spike(bench_run *run);
void measure_memory(bench_run *run);
void measure_crowd_delays(bench_run *run);
void measure_scale_delays(bench_run *run);
void measure_likeness(bench_run *run);
void measure_aim(bench_run *run);
void measure_actions(bench_run *run);
void measure_drones(bench_run *run);

#endif
