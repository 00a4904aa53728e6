/* Convex pieces of surface, and cutting them along x and z. */
#ifndef SKIRMISH_BAKE_PIECE_H
#define SKIRMISH_BAKE_PIECE_H

#include "import/box.h"

/* A quadrilateral that is cut on four sides has eight; the rest is for rounding. */
#define SKK_MAX_PIECE_CORNERS 16

typedef struct skk_piece {
    sk_vec3 corners[SKK_MAX_PIECE_CORNERS];
    uint32_t count; /* 0 when nothing is left */
} skk_piece;

#define SKK_BOX_SIDES 4

skk_box skk_piece_bounds(const skk_piece *piece);

/* Keeps what is on the inner side of one of a box's upright sides, and returns the rest. */
skk_piece skk_piece_cut(skk_piece *piece, skk_box box, uint32_t side);

/* What lies within a box, seen from above. */
skk_piece skk_piece_within(skk_piece piece, skk_box box);

#endif
