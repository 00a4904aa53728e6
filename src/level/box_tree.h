/* Finds the polygons near a place. Unlike a grid, a tree of boxes does not mind many floors, a
 * dense town in empty country, or polygons of very different sizes. */
#ifndef SKIRMISH_LEVEL_BOX_TREE_H
#define SKIRMISH_LEVEL_BOX_TREE_H

#include <skirmish/vec3.h>

typedef struct ski_extent {
    sk_vec3 min;
    sk_vec3 max;
} ski_extent;

typedef struct ski_box_node {
    ski_extent extent;
    uint32_t item;  /* SK_NONE for a branch, whose children follow it */
    uint32_t after; /* the first node that is not below this one */
} ski_box_node;

/* All zero is empty. Free `nodes` with ski_release. */
typedef struct ski_box_tree {
    ski_box_node *nodes;
    uint32_t node_count;
} ski_box_tree;

/* Holds nothing, and becomes whatever is added to it. */
#define SKI_NO_EXTENT \
    ((ski_extent){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline ski_extent ski_extent_with(ski_extent extent, const sk_vec3 *points, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        extent.min = sk_lowest(extent.min, points[i]);
        extent.max = sk_highest(extent.max, points[i]);
    }
    return extent;
}

/* `extent_of` gives the box of each item, from 0 to `count`. False when memory runs out. */
bool ski_box_tree_build(ski_box_tree *tree, uint32_t count,
                        ski_extent (*extent_of)(const void *items, uint32_t index),
                        const void *items, const sk_allocator *allocator);

/* The next item whose box touches `extent`, or SK_NONE. `cursor` starts at 0. The extent may shrink
 * between calls. */
static inline uint32_t ski_box_tree_next(const ski_box_tree *tree, const ski_extent *extent,
                                         uint32_t *cursor)
{
    uint32_t at = *cursor;
    while (at < tree->node_count) {
        const ski_box_node *node = &tree->nodes[at];
        const ski_extent *box = &node->extent;
        bool apart = (box->min.x > extent->max.x) | (box->max.x < extent->min.x) |
                     (box->min.z > extent->max.z) | (box->max.z < extent->min.z) |
                     (box->min.y > extent->max.y) | (box->max.y < extent->min.y);

        at = apart ? node->after : at + 1;
        if (!apart && node->item != SK_NONE) {
            *cursor = at;
            return node->item;
        }
    }
    return SK_NONE;
}

/* The same for boxes within `reach` of a point. The reach may shrink between calls. */
static inline uint32_t ski_box_tree_next_within(const ski_box_tree *tree, sk_vec3 point,
                                                float reach, uint32_t *cursor)
{
    uint32_t at = *cursor;
    while (at < tree->node_count) {
        const ski_box_node *node = &tree->nodes[at];
        sk_vec3 gap =
            sk_sub(sk_highest(node->extent.min, sk_lowest(node->extent.max, point)), point);
        bool apart = sk_dot(gap, gap) > reach * reach;

        at = apart ? node->after : at + 1;
        if (!apart && node->item != SK_NONE) {
            *cursor = at;
            return node->item;
        }
    }
    return SK_NONE;
}

#endif
