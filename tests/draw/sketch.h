/* A drawer that keeps what it is given. */
#ifndef SKIRMISH_TESTS_DRAW_SKETCH_H
#define SKIRMISH_TESTS_DRAW_SKETCH_H

#include "support/testing.h"

#include <skirmish/records.h>
#include <skirmish/skirmish.h>

#define SKETCH_MAX_STROKES 4096

typedef struct stroke {
    uint32_t kind; /* SK_SHAPE_* */
    sk_ink ink;
    sk_vec3 points[SK_MAX_DRAWN_POINTS];
    uint32_t count;
    float extent;
    sk_cone cone;
    char text[48];
} stroke;

/* With every callback. It starts a new sketch. */
sk_drawer sketch_begin(uint32_t layers);

/* Starts a new sketch of a world. */
void sketch_world(const sk_world *world, uint32_t layers);

uint32_t sketch_count(uint32_t kind);

/* The stroke numbered `index` among those of its kind. It must be there. */
const stroke *sketch_get(uint32_t kind, uint32_t index);

#define assert_at(point, expected) assert_between(sk_distance(point, expected), 0, 0.01)

#endif
