/* A tree of bounding boxes over triangles, with four children a node and four triangles a leaf. */
#ifndef SKIRMISH_LEVEL_BVH_H
#define SKIRMISH_LEVEL_BVH_H

#include "level/collision.h"
#include "level/dvec3.h"
#include "level/float4.h"

#include <float.h>

/* Levels of nodes, whatever the triangles. */
#define SKI_BVH_MAX_DEPTH 40U

/* Marks a child as the index of a leaf, not of a node. */
#define SKI_BVH_LEAF 0x80000000U

/* Boxes are a little too large, so that rounding never lets a ray pass between two of them. */
#define SKI_BVH_PADDING_M 0.0005f
#define SKI_BVH_PADDING_SHARE (2.0f * FLT_EPSILON)

/* The fourth lane is spare. */
typedef struct ski_bvh_box {
    float low[SKI_LANES];
    float high[SKI_LANES];
} ski_bvh_box;

/* In nodes and leaves alike, a lane that is not in use has no bit in its mask. */
typedef struct ski_bvh_node {
    float bounds[6][SKI_LANES]; /* lowest x, y and z, then highest */
    uint32_t masks[SKI_LANES];  /* every bit of the triangles below */
    uint32_t children[SKI_LANES];
} ski_bvh_node;

typedef struct ski_bvh_leaf {
    float corners[3][3][SKI_LANES]; /* by corner, axis and triangle */
    uint32_t masks[SKI_LANES];
} ski_bvh_leaf;

typedef struct ski_bvh {
    ski_bvh_node *nodes; /* the root is first, and is there even with no triangles */
    ski_bvh_leaf *leaves;
    ski_bvh_box bounds; /* padded */
} ski_bvh;

/* Builds over the `count` triangles that `chosen` indexes. Free the tree even after a failure. */
sk_status ski_bvh_build(ski_bvh *tree, const ski_triangle *triangles, const uint32_t *chosen,
                        uint32_t count, const sk_allocator *allocator);

void ski_bvh_free(ski_bvh *tree, const sk_allocator *allocator);

static inline ski_float4 ski_bvh_padding_at(ski_float4 coordinates)
{
    ski_float4 sizes = ski_f4_max(coordinates, ski_f4_sub(ski_f4_all(0.0f), coordinates));
    return ski_f4_add(ski_f4_all(SKI_BVH_PADDING_M),
                      ski_f4_mul(sizes, ski_f4_all(SKI_BVH_PADDING_SHARE)));
}

static inline ski_float4 ski_bvh_pad_low(ski_float4 low)
{
    return ski_f4_sub(low, ski_bvh_padding_at(low));
}

static inline ski_float4 ski_bvh_pad_high(ski_float4 high)
{
    return ski_f4_add(high, ski_bvh_padding_at(high));
}

static inline ski_bvh_box ski_bvh_padded(const ski_bvh_box *box)
{
    ski_bvh_box padded;
    ski_f4_store(padded.low, ski_bvh_pad_low(ski_f4_load(box->low)));
    ski_f4_store(padded.high, ski_bvh_pad_high(ski_f4_load(box->high)));
    return padded;
}

/* The corners of one of a leaf's triangles, as seen from `origin`. */
static inline void ski_bvh_read_triangle(const ski_bvh_leaf *leaf, uint32_t lane, ski_dvec3 origin,
                                         ski_dvec3 corners[3])
{
    for (uint32_t i = 0; i < 3; i++) {
        const float(*corner)[SKI_LANES] = leaf->corners[i];
        corners[i] =
            ski_dsub((ski_dvec3){corner[0][lane], corner[1][lane], corner[2][lane]}, origin);
    }
}

#endif
