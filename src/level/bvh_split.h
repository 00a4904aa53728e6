/* Sorts triangles into groups that lie together, for trees of any width. */
#ifndef SKIRMISH_LEVEL_BVH_SPLIT_H
#define SKIRMISH_LEVEL_BVH_SPLIT_H

#include "level/bvh.h"

typedef struct ski_bvh_item {
    ski_bvh_box bounds;
    uint32_t triangle;
    uint32_t mask;
} ski_bvh_item;

/* A run of items. */
typedef struct ski_bvh_group {
    ski_bvh_box bounds;
    uint32_t first;
    uint32_t count;
    uint32_t mask; /* every bit of the items */
} ski_bvh_group;

typedef struct ski_bvh_kind {
    uint32_t node_size;
    uint32_t leaf_size;
    bool costs_grow_slowly; /* a group costs the root of its number of leaves, not the number */
} ski_bvh_kind;

ski_bvh_item ski_bvh_item_of(const ski_triangle *triangles, uint32_t index);
ski_bvh_group ski_bvh_group_of(const ski_bvh_item *items, uint32_t first, uint32_t count);

/* Splits the members of a node at `depth` into as many children as it holds, or fewer that each fit
 * a leaf. Returns how many they are. */
uint32_t ski_bvh_divide(ski_bvh_item *items, const ski_bvh_group *members, uint32_t depth,
                        const ski_bvh_kind *kind, ski_bvh_group *children);

#endif
