/* Finds the leaves that a moving point or box may touch. Inline, since rays spend their time here.
 */
#ifndef SKIRMISH_LEVEL_BVH_WALK_H
#define SKIRMISH_LEVEL_BVH_WALK_H

#include "level/bvh.h"

#include <float.h>

#if defined(__GNUC__)
#define SKI_ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define SKI_ALWAYS_INLINE static inline
#endif

/* Stands in for no motion along an axis, which keeps infinities and NaN away. */
#define SKI_LEAST_MOTION_M 1e-20f

/* Boxes are left a little late, to make up for rounding along a long ray. */
#define SKI_LATE_EXIT (1.0f + 4.0f * FLT_EPSILON)

typedef struct ski_walk_axis {
    ski_float4 front; /* where the leading side of the box starts */
    ski_float4 back;
    ski_float4 entry_rate; /* shares of the motion a metre */
    ski_float4 exit_rate;
    size_t entry_row; /* of a node's bounds */
    size_t exit_row;
} ski_walk_axis;

typedef struct ski_walk {
    ski_walk_axis axes[3];
    const ski_bvh *tree;
    uint32_t mask;
    size_t waiting_count;
    uint32_t waiting[(SKI_LANES - 1) * SKI_BVH_MAX_DEPTH + 1];
} ski_walk;

SKI_ALWAYS_INLINE float ski_walk_rate(float motion)
{
    return 1.0f / (fabsf(motion) > SKI_LEAST_MOTION_M ? motion : SKI_LEAST_MOTION_M);
}

SKI_ALWAYS_INLINE ski_walk_axis ski_walk_along(size_t axis, float centre, float reach, float motion)
{
    float rate = ski_walk_rate(motion);
    size_t backwards = rate < 0.0f;
    float lead = copysignf(reach, rate);

    return (ski_walk_axis){
        .front = ski_f4_all(centre + lead),
        .back = ski_f4_all(centre - lead),
        .entry_rate = ski_f4_all(rate),
        .exit_rate = ski_f4_all(rate * SKI_LATE_EXIT),
        .entry_row = axis + 3 * backwards,
        .exit_row = axis + 3 - 3 * backwards,
    };
}

/* The box extends by `reach` to each side of `centre`. */
SKI_ALWAYS_INLINE void ski_walk_begin(ski_walk *walk, const ski_bvh *tree, sk_vec3 centre,
                                      sk_vec3 reach, sk_vec3 motion, uint32_t mask)
{
    walk->axes[0] = ski_walk_along(0, centre.x, reach.x, motion.x);
    walk->axes[1] = ski_walk_along(1, centre.y, reach.y, motion.y);
    walk->axes[2] = ski_walk_along(2, centre.z, reach.z, motion.z);
    walk->tree = tree;
    walk->mask = mask;
    walk->waiting[0] = 0;
    walk->waiting_count = 1;
}

SKI_ALWAYS_INLINE ski_float4 ski_walk_entries(const ski_walk_axis *axis, const ski_bvh_node *node)
{
    ski_float4 sides = ski_f4_load(node->bounds[axis->entry_row]);
    return ski_f4_mul(ski_f4_sub(sides, axis->front), axis->entry_rate);
}

SKI_ALWAYS_INLINE ski_float4 ski_walk_exits(const ski_walk_axis *axis, const ski_bvh_node *node)
{
    ski_float4 sides = ski_f4_load(node->bounds[axis->exit_row]);
    return ski_f4_mul(ski_f4_sub(sides, axis->back), axis->exit_rate);
}

/* The children that are touched within `limit` of the motion, and when each is entered. */
SKI_ALWAYS_INLINE uint32_t ski_walk_touched(const ski_walk *walk, const ski_bvh_node *node,
                                            float limit, float entries[SKI_LANES])
{
    const ski_walk_axis *axes = walk->axes;
    ski_float4 enter =
        ski_f4_max(ski_f4_max(ski_walk_entries(&axes[0], node), ski_walk_entries(&axes[1], node)),
                   ski_f4_max(ski_walk_entries(&axes[2], node), ski_f4_all(0.0f)));
    ski_float4 leave =
        ski_f4_min(ski_f4_min(ski_walk_exits(&axes[0], node), ski_walk_exits(&axes[1], node)),
                   ski_f4_min(ski_walk_exits(&axes[2], node), ski_f4_all(limit * SKI_LATE_EXIT)));

    ski_f4_store(entries, enter);
    return ski_f4_at_most(enter, leave) & ski_lanes_sharing_bits(node->masks, walk->mask);
}

/* Returns one of the children in `lanes`, and leaves the others for later. */
SKI_ALWAYS_INLINE uint32_t ski_walk_choose(ski_walk *walk, const ski_bvh_node *node, uint32_t lanes,
                                           const float entries[SKI_LANES], bool nearest_first)
{
    uint32_t chosen = ski_first_lane(lanes);
    for (lanes &= lanes - 1; lanes != 0; lanes &= lanes - 1) {
        uint32_t other = ski_first_lane(lanes);
        bool is_better = nearest_first && entries[other] < entries[chosen];
        walk->waiting[walk->waiting_count++] = node->children[is_better ? chosen : other];
        chosen = is_better ? other : chosen;
    }
    return node->children[chosen];
}

/* The next leaf that may be touched within `limit` of the motion, or NULL at the end. */
SKI_ALWAYS_INLINE const ski_bvh_leaf *ski_walk_next(ski_walk *walk, float limit, bool nearest_first)
{
    while (walk->waiting_count > 0) {
        uint32_t next = walk->waiting[--walk->waiting_count];
        while (!(next & SKI_BVH_LEAF)) {
            const ski_bvh_node *node = &walk->tree->nodes[next];
            float entries[SKI_LANES];
            uint32_t lanes = ski_walk_touched(walk, node, limit, entries);
            if (lanes == 0) {
                break;
            }
            next = ski_walk_choose(walk, node, lanes, entries, nearest_first);
        }

        if (next & SKI_BVH_LEAF) {
            return &walk->tree->leaves[next & ~SKI_BVH_LEAF];
        }
    }
    return NULL;
}

#endif
