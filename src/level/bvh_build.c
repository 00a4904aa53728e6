/* Builds a tree from the top down. */
#include "base/memory.h"
#include "level/bvh_split.h"

static const ski_bvh_kind narrow = {.node_size = SKI_LANES, .leaf_size = SKI_LANES};

/* Until the leaves are packed, a leaf child holds its first item and its size. */
typedef struct draft {
    ski_bvh_item *items;
    ski_bvh_node *nodes;
    uint32_t node_count;
    uint32_t leaf_count;
} draft;

static void describe_child(ski_bvh_node *node, uint32_t lane, const ski_bvh_group *child)
{
    ski_bvh_box bounds = ski_bvh_padded(&child->bounds);
    for (uint32_t axis = 0; axis < 3; axis++) {
        node->bounds[axis][lane] = bounds.low[axis];
        node->bounds[axis + 3][lane] = bounds.high[axis];
    }
    node->masks[lane] = child->mask;
}

static uint32_t add_leaf(draft *tree, const ski_bvh_group *members)
{
    tree->leaf_count++;
    return SKI_BVH_LEAF | (members->first * SKI_LANES + members->count - 1);
}

static uint32_t add_node(draft *tree, const ski_bvh_group *members, uint32_t depth)
{
    ski_bvh_group children[SKI_LANES];
    uint32_t child_count = ski_bvh_divide(tree->items, members, depth, &narrow, children);

    uint32_t index = tree->node_count++;
    ski_bvh_node *node = &tree->nodes[index];
    for (uint32_t lane = 0; lane < child_count; lane++) {
        const ski_bvh_group *child = &children[lane];
        describe_child(node, lane, child);
        node->children[lane] =
            child->count > SKI_LANES ? add_node(tree, child, depth + 1) : add_leaf(tree, child);
    }
    return index;
}

static void pack_leaf(ski_bvh_leaf *leaf, uint32_t drafted, const ski_bvh_item *items,
                      const ski_triangle *triangles)
{
    uint32_t first = (drafted & ~SKI_BVH_LEAF) / SKI_LANES;
    uint32_t count = drafted % SKI_LANES + 1;

    for (uint32_t lane = 0; lane < count; lane++) {
        const ski_triangle *triangle = &triangles[items[first + lane].triangle];
        leaf->masks[lane] = triangle->mask;
        for (uint32_t corner = 0; corner < 3; corner++) {
            leaf->corners[corner][0][lane] = triangle->corners[corner].x;
            leaf->corners[corner][1][lane] = triangle->corners[corner].y;
            leaf->corners[corner][2][lane] = triangle->corners[corner].z;
        }
    }
}

static sk_status finish(ski_bvh *tree, const draft *drafted, const ski_triangle *triangles,
                        const sk_allocator *allocator)
{
    tree->nodes = ski_allocate(allocator, drafted->node_count, sizeof *tree->nodes);
    tree->leaves = ski_allocate(allocator, drafted->leaf_count, sizeof *tree->leaves);
    if (tree->nodes == NULL || tree->leaves == NULL) {
        return SK_OUT_OF_MEMORY;
    }

    uint32_t leaf_count = 0;
    for (uint32_t i = 0; i < drafted->node_count; i++) {
        tree->nodes[i] = drafted->nodes[i];
        for (uint32_t lane = 0; lane < SKI_LANES; lane++) {
            uint32_t *child = &tree->nodes[i].children[lane];
            if (*child & SKI_BVH_LEAF) {
                pack_leaf(&tree->leaves[leaf_count], *child, drafted->items, triangles);
                *child = SKI_BVH_LEAF | leaf_count++;
            }
        }
    }
    return SK_OK;
}

sk_status ski_bvh_build(ski_bvh *tree, const ski_triangle *triangles, const uint32_t *chosen,
                        uint32_t count, const sk_allocator *allocator)
{
    /* A node has four children, or else five triangles or more in its own leaves. */
    uint32_t most_nodes = count / 3 + 1;
    draft drafted = {0};
    drafted.items = ski_allocate(allocator, count, sizeof *drafted.items);
    drafted.nodes = ski_allocate(allocator, most_nodes, sizeof *drafted.nodes);

    sk_status status = SK_OUT_OF_MEMORY;
    if (drafted.items != NULL && drafted.nodes != NULL) {
        for (uint32_t i = 0; i < count; i++) {
            drafted.items[i] = ski_bvh_item_of(triangles, chosen[i]);
        }
        ski_bvh_group everything = ski_bvh_group_of(drafted.items, 0, count);
        tree->bounds = ski_bvh_padded(&everything.bounds);
        add_node(&drafted, &everything, 0);
        status = finish(tree, &drafted, triangles, allocator);
    }

    ski_release(allocator, drafted.items);
    ski_release(allocator, drafted.nodes);
    return status;
}

void ski_bvh_free(ski_bvh *tree, const sk_allocator *allocator)
{
    ski_release(allocator, tree->nodes);
    ski_release(allocator, tree->leaves);
    *tree = (ski_bvh){0};
}
