/* A tree of bounding boxes over triangles, with four children a node and four triangles a leaf. */
#ifndef SKIRMISH_LEVEL_BVH_H
#define SKIRMISH_LEVEL_BVH_H

#include "level/collision.h"
#include "level/dvec3.h"
#include "level/float4.h"

/* Levels of nodes, whatever the triangles. */
#define SKI_BVH_MAX_DEPTH 40U

/* Marks a child as the index of a leaf, not of a node. */
#define SKI_BVH_LEAF 0x80000000U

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
} ski_bvh;

/* Builds over the `count` triangles that `chosen` indexes. Free the tree even after a failure. */
sk_status ski_bvh_build(ski_bvh *tree, const ski_triangle *triangles, const uint32_t *chosen,
                        uint32_t count, const sk_allocator *allocator);

void ski_bvh_free(ski_bvh *tree, const sk_allocator *allocator);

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
