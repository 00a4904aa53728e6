/* Rays and sweeps through a level's triangles. Their input has been checked. */
#ifndef SKIRMISH_LEVEL_CAST_H
#define SKIRMISH_LEVEL_CAST_H

#include "level/collision.h"
#include "level/shape.h"

#include <skirmish/level_queries.h>

typedef struct ski_cast {
    const ski_collision *collision;
    const sk_vec3 *mover_offsets; /* NULL leaves the movers out */
    sk_vec3 from;
    sk_vec3 to;
    uint32_t mask;
} ski_cast;

/* This checks the offsets itself, if it gets to the movers. A bad one blocks the ray. */
bool ski_ray_is_blocked(const ski_cast *cast);

/* These take a `hit` that describes a miss, and change what they find to be otherwise. */
bool ski_cast_ray(const ski_cast *cast, sk_hit *hit);
bool ski_cast_shape(const ski_cast *cast, const ski_shape *shape, sk_hit *hit);

static inline uint32_t ski_cast_tree_count(const ski_cast *cast)
{
    return cast->mover_offsets != NULL ? cast->collision->tree_count : 1;
}

static inline uint32_t ski_mover_of_tree(uint32_t tree)
{
    return tree == 0 ? SK_NONE : tree - 1;
}

/* A tree stays where it was built, so the cast is shifted the other way. */
static inline ski_dvec3 ski_cast_point_in_tree(const ski_cast *cast, uint32_t tree, sk_vec3 point)
{
    if (tree == 0) {
        return ski_widen(point);
    }
    return ski_dsub(ski_widen(point), ski_widen(cast->mover_offsets[ski_mover_of_tree(tree)]));
}

#endif
