/* A second tree over the fixed triangles, for processors with AVX2: sixteen children a node and
 * eight triangles a leaf. A ray mostly waits for one node after another, so it gains by having
 * fewer. The tree only tells whether a ray is blocked, and its answers are those of the first. */
#ifndef SKIRMISH_LEVEL_WIDE_BVH_H
#define SKIRMISH_LEVEL_WIDE_BVH_H

#include "level/cast.h"

#define SKI_WIDE_LANES 8U
#define SKI_WIDE_CHILDREN 16U

/* The first two nodes are roots, so that sight never visits what it passes through. */
enum {
    SKI_WIDE_OPAQUE_ROOT = 1,
    SKI_WIDE_BOTH_ROOTS = 3
};

/* For each mask of a ray, the set of lanes that can stop it. */
typedef uint16_t ski_lanes_by_mask[SK_MASK_SOLID + 1];

/* Nodes come before leaves, and among each the likelier to stop a ray come first. A child's index
 * is its lane plus the base of its kind. */
typedef struct ski_wide_node {
    float bounds[2][3][SKI_WIDE_CHILDREN]; /* lowest x, y and z, then highest */
    uint32_t node_base;
    uint32_t leaf_base;
    ski_lanes_by_mask node_lanes;
    ski_lanes_by_mask leaf_lanes;
    uint8_t spare[24]; /* fills the cache line */
} ski_wide_node;

typedef struct ski_wide_leaf {
    float corners[3][3][SKI_WIDE_LANES]; /* by corner, axis and triangle */
    ski_lanes_by_mask lanes;
    uint8_t spare[16];
} ski_wide_leaf;

typedef struct ski_wide_bvh {
    ski_wide_node *nodes;
    ski_wide_leaf *leaves;
} ski_wide_bvh;

/* Whether this build and this processor can walk such a tree. */
bool ski_wide_bvh_is_usable(void);

/* Builds over the `count` triangles that `chosen` indexes. The tree is one allocation, and NULL
 * when memory runs out. */
ski_wide_bvh *ski_wide_bvh_build(const ski_triangle *triangles, const uint32_t *chosen,
                                 uint32_t count, const sk_allocator *allocator);

bool ski_wide_bvh_blocks(const ski_wide_bvh *tree, const ski_cast *cast);

#endif
