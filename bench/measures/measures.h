/* The measures. docs/performance.md gives the method of each. */
#ifndef SKIRMISH_BENCH_MEASURES_H
#define SKIRMISH_BENCH_MEASURES_H

#include "ground.h"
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

void measure_paths(bench_run *run);
void measure_rays(bench_run *run);
void measure_crowds(bench_run *run);

#endif
