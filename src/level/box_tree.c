#include "level/box_tree.h"

#include "base/memory.h"

/* Below this depth items are halved by count, which bounds the recursion. */
#define MAX_SPATIAL_DEPTH 40

static sk_vec3 middle_of(ski_extent extent)
{
    return sk_lerp(extent.min, extent.max, 0.5f);
}

static sk_vec3 longest_axis(ski_extent extent)
{
    sk_vec3 size = sk_sub(extent.max, extent.min);
    if (size.x >= size.y && size.x >= size.z) {
        return sk_v3(1.0f, 0.0f, 0.0f);
    }
    return size.z >= size.y ? sk_v3(0.0f, 0.0f, 1.0f) : sk_v3(0.0f, 1.0f, 0.0f);
}

/* Moves the leaves on one side of the middle to the front, and returns how many they are. */
static uint32_t partition(ski_box_node *leaves, uint32_t count)
{
    ski_extent middles = SKI_NO_EXTENT;
    for (uint32_t i = 0; i < count; i++) {
        sk_vec3 middle = middle_of(leaves[i].extent);
        middles = ski_extent_with(middles, &middle, 1);
    }

    sk_vec3 axis = longest_axis(middles);
    float divide = sk_dot(middle_of(middles), axis);
    uint32_t front = 0;

    for (uint32_t i = 0; i < count; i++) {
        ski_box_node leaf = leaves[i];
        if (sk_dot(middle_of(leaf.extent), axis) < divide) {
            leaves[i] = leaves[front];
            leaves[front++] = leaf;
        }
    }
    return front > 0 && front < count ? front : count / 2;
}

static ski_extent add_subtree(ski_box_tree *tree, ski_box_node *leaves, uint32_t count,
                              uint32_t depth)
{
    ski_box_node *node = &tree->nodes[tree->node_count++];
    *node = leaves[0];

    if (count > 1) {
        uint32_t front = depth < MAX_SPATIAL_DEPTH ? partition(leaves, count) : count / 2;
        ski_extent first = add_subtree(tree, leaves, front, depth + 1);
        ski_extent second = add_subtree(tree, leaves + front, count - front, depth + 1);

        node->item = SK_NONE;
        node->extent.min = sk_lowest(first.min, second.min);
        node->extent.max = sk_highest(first.max, second.max);
    }
    node->after = tree->node_count;
    return node->extent;
}

bool ski_box_tree_build(ski_box_tree *tree, uint32_t count,
                        ski_extent (*extent_of)(const void *items, uint32_t index),
                        const void *items, const sk_allocator *allocator)
{
    *tree = (ski_box_tree){.nodes = ski_allocate(allocator, count, 2 * sizeof *tree->nodes)};
    ski_box_node *leaves = ski_allocate(allocator, count, sizeof *leaves);
    bool has_memory = tree->nodes != NULL && leaves != NULL;

    if (has_memory && count > 0) {
        for (uint32_t i = 0; i < count; i++) {
            leaves[i] = (ski_box_node){.extent = extent_of(items, i), .item = i};
        }
        add_subtree(tree, leaves, count, 0);
    }
    ski_release(allocator, leaves);
    return has_memory;
}
