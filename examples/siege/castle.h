/* A castle on a grid of one-metre cells, and the quickest way from each cell to the gold.
 * A cell's centre is at x = its column and z = its row, counted from 0 at the top left. */
#ifndef SIEGE_CASTLE_H
#define SIEGE_CASTLE_H

#include <skirmish/base.h>

#define CASTLE_MAX_SIDE 128
#define CASTLE_MAX_CELLS (CASTLE_MAX_SIDE * CASTLE_MAX_SIDE)

/* Each is the character that draws it. */
enum {
    TILE_GROUND = '.',
    TILE_WALL = '#',
    TILE_DOOR = 'D',
    TILE_MOAT = '~',
    TILE_GOLD = '$',
    TILE_LADDER = 'H',
    TILE_BROKEN_DOOR = '/'
};

/* A cell is numbered row * CASTLE_MAX_SIDE + column. */
typedef struct castle {
    uint32_t columns;
    uint32_t rows;
    char tiles[CASTLE_MAX_CELLS];
} castle;

/* Seconds that it takes to cross a cell, and to open the way through one. */
typedef struct castle_costs {
    float step_s;
    float door_s;
    float ladder_s;
} castle_costs;

/* From lines of tiles. Spaces, and what a short line leaves out, are ground. */
sk_status castle_read(castle *fort, const char *drawing, sk_error *error);

/* SK_NONE outside the castle's grid. */
uint32_t castle_cell_at(const castle *fort, sk_vec3 position);
sk_vec3 castle_centre_of(uint32_t cell);

/* Whether it can be walked on as it is. */
bool castle_is_open(const castle *fort, uint32_t cell);

/* Walls and doors hide what is behind them, but not someone who stands on them. */
bool castle_is_in_view(const castle *fort, sk_vec3 from, sk_vec3 to);

/* Gives each cell the next on its way to the gold: SK_NONE on the gold, and where there is none. */
void castle_find_ways(const castle *fort, castle_costs costs, uint32_t next[CASTLE_MAX_CELLS]);

#endif
