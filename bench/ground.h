/* A baked map, and random places on it. */
#ifndef SKIRMISH_BENCH_GROUND_H
#define SKIRMISH_BENCH_GROUND_H

#include "basics.h"

#include <skirmish/paths.h>
#include <skirmish/pickups.h>

typedef struct bench_map {
    const char *name; /* borrowed */
    sk_level *level;
    sk_level_info info;
    sk_body body;
    struct floor_piece *floor; /* the main region, as triangles */
    uint32_t floor_count;
    sk_pickup_def pickups[SK_MAX_PICKUPS]; /* as the arena reads the map's labels */
    uint32_t pickup_count;
} bench_map;

/* `name` is one of the project's maps, one of OpenArena's, a map or level file, or PACK:MAP. */
bench_map *open_map(const char *name);
void close_map(bench_map *map);

/* Anywhere in the main region, each square metre as likely as any other. */
sk_place random_place(const bench_map *map, sk_random *random);

#endif
