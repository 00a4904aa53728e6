/* How far an upright box or capsule is from a triangle. */
#ifndef SKIRMISH_LEVEL_SHAPE_H
#define SKIRMISH_LEVEL_SHAPE_H

#include "level/dvec3.h"

typedef enum ski_shape_kind {
    SKI_SHAPE_BOX,
    SKI_SHAPE_CAPSULE
} ski_shape_kind;

typedef struct ski_shape {
    ski_shape_kind kind;
    double radius;
    double half_height; /* for a capsule, no less than the radius */
} ski_shape;

typedef struct ski_gap {
    double width; /* by how much the shape could grow before it touched; negative in overlap */
    ski_dvec3
        gradient; /* how the width changes as the shape moves; points away from the triangle */
} ski_gap;

/* Sizes that are too small for the kind are raised. */
ski_shape ski_shape_make(ski_shape_kind kind, float radius, float height);

/* The corners are seen from the shape's centre. */
ski_gap ski_shape_gap(const ski_shape *shape, const ski_dvec3 corners[3]);

#endif
