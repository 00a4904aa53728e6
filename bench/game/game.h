/* A stand-in game, cheap enough for 10,000 bots. Two teams fight with the arena's weapons and
 * pickups. Bodies move on the mesh by their input, and are carried over links.
 *
 * All of a step's calls on the library are made together, between two readings of the clock. */
#ifndef SKIRMISH_BENCH_GAME_H
#define SKIRMISH_BENCH_GAME_H

#include "ground.h"

#include <skirmish/world.h>

typedef struct bench_game bench_game;

typedef struct game_def {
    const bench_map *map;
    uint32_t bots;
    uint32_t spare_places; /* for bots that join later */

    /* Bots spawn anywhere on the map, unless one of these is set. */
    bool uses_spawn_points;
    float field_share; /* of the map's area: a rectangle in its middle, with waypoints all over */

    uint32_t squad_size;   /* 0 for no squads */
    bool reports_sleepers; /* goes on setting their states and reading their inputs */

    uint32_t threads; /* above 0, steps are timed by the wall */
    const sk_allocator *allocator;
} game_def;

/* Totals since the warm-up. */
typedef struct game_tally {
    double present_s; /* summed over the bots */
    double living_s;
    double asleep_s;
    double kills;
    double shots;
    double metres;
    double thoughts;
    double rays;
    double searches;
} game_tally;

bench_game *game_create(const game_def *def);
void game_destroy(bench_game *game);

/* A step is these two in turn. The first returns the seconds spent in the library. */
double game_think(bench_game *game);
void game_act(bench_game *game);

/* Plays steps, and returns the mean of the seconds that each spent in the library. */
double game_play(bench_game *game, uint32_t steps);

/* Plays steps, and starts the tally afresh. */
void game_warm_up(bench_game *game, uint32_t steps);

/* Bots join or leave in the next step, as part of its time. */
void game_set_bot_count(bench_game *game, uint32_t count);

/* Lets them do so now instead. */
void game_enrol(bench_game *game);

sk_world *game_world(const bench_game *game);
game_tally game_get_tally(const bench_game *game);

#endif
