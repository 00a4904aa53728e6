/* Builds the wide tree level by level, so that the children of a node lie side by side. */
#include "level/wide_bvh.h"

#include "base/array.h"
#include "base/memory.h"
#include "base/processor.h"
#include "level/bvh_split.h"

/* Sight is mostly level, so a floor stops less of it than a wall of its size. */
#define FLOOR_WEIGHT 0.3f

/* One node more covers sixteen times the leaves. */
static const ski_bvh_kind wide = {
    .node_size = SKI_WIDE_CHILDREN, .leaf_size = SKI_WIDE_LANES, .costs_grow_slowly = true};

typedef struct drafted_node {
    ski_bvh_group members;
    uint32_t depth;
    ski_wide_node node;
} drafted_node;

typedef struct draft {
    const sk_allocator *allocator;
    const ski_triangle *triangles;
    ski_bvh_item *items;
    SKI_ARRAY(drafted_node) nodes;
    SKI_ARRAY(ski_bvh_group) leaves;
} draft;

static void add_lane(ski_lanes_by_mask lanes, uint32_t lane, uint32_t stopped)
{
    for (uint32_t mask = 0; mask <= SK_MASK_SOLID; mask++) {
        if (mask & stopped) {
            lanes[mask] |= (uint16_t)(1U << lane);
        }
    }
}

static void describe_child(ski_wide_node *node, uint32_t lane, const ski_bvh_group *child)
{
    ski_bvh_box bounds = ski_bvh_padded(&child->bounds);
    for (uint32_t axis = 0; axis < 3; axis++) {
        node->bounds[0][axis][lane] = bounds.low[axis];
        node->bounds[1][axis][lane] = bounds.high[axis];
    }
}

/* How likely a level ray through the group's box is to meet a triangle, for what the search costs.
 * Only the order of these figures matters. */
static float density_of(const draft *tree, const ski_bvh_group *group)
{
    float walls = 0.0f;
    for (uint32_t i = group->first; i < group->first + group->count; i++) {
        const sk_vec3 *corners = tree->triangles[tree->items[i].triangle].corners;
        sk_vec3 area = sk_cross(sk_sub(corners[1], corners[0]), sk_sub(corners[2], corners[0]));
        walls += fabsf(area.x) + fabsf(area.z) + FLOOR_WEIGHT * fabsf(area.y);
    }

    ski_bvh_box box = ski_bvh_padded(&group->bounds);
    float width = box.high[0] - box.low[0];
    float height = box.high[1] - box.low[1];
    float depth = box.high[2] - box.low[2];
    float sides = (width + depth) * height + FLOOR_WEIGHT * width * depth;
    return walls / (sides * sqrtf(sqrtf((float)group->count)));
}

static void put_densest_first(const draft *tree, ski_bvh_group *groups, uint32_t count)
{
    float densities[SKI_WIDE_CHILDREN];
    for (uint32_t i = 0; i < count; i++) {
        ski_bvh_group group = groups[i];
        float density = density_of(tree, &group);

        uint32_t place = i;
        for (; place > 0 && densities[place - 1] < density; place--) {
            groups[place] = groups[place - 1];
            densities[place] = densities[place - 1];
        }
        groups[place] = group;
        densities[place] = density;
    }
}

/* False when memory runs out. */
static bool add_children(draft *tree, uint32_t index)
{
    if (!SKI_RESERVE(tree->allocator, tree->nodes, SKI_WIDE_CHILDREN) ||
        !SKI_RESERVE(tree->allocator, tree->leaves, SKI_WIDE_CHILDREN)) {
        return false;
    }

    drafted_node *parent = &tree->nodes.items[index];
    ski_bvh_group children[SKI_WIDE_CHILDREN];
    uint32_t count = ski_bvh_divide(tree->items, &parent->members, parent->depth, &wide, children);
    put_densest_first(tree, children, count);

    ski_wide_node *node = &parent->node;
    uint32_t lane = 0;
    node->node_base = tree->nodes.count;
    for (uint32_t i = 0; i < count; i++) {
        if (children[i].count > SKI_WIDE_LANES) {
            describe_child(node, lane, &children[i]);
            add_lane(node->node_lanes, lane++, children[i].mask);
            tree->nodes.items[tree->nodes.count++] =
                (drafted_node){.members = children[i], .depth = parent->depth + 1};
        }
    }

    node->leaf_base = tree->leaves.count - lane;
    for (uint32_t i = 0; i < count; i++) {
        if (children[i].count <= SKI_WIDE_LANES) {
            describe_child(node, lane, &children[i]);
            add_lane(node->leaf_lanes, lane++, children[i].mask);
            tree->leaves.items[tree->leaves.count++] = children[i];
        }
    }
    return true;
}

static bool add_nodes(draft *tree, const uint32_t *chosen, uint32_t count)
{
    uint32_t opaque_count = 0;
    uint32_t see_through_start = count;
    for (uint32_t i = 0; i < count; i++) {
        ski_bvh_item item = ski_bvh_item_of(tree->triangles, chosen[i]);
        tree->items[item.mask & SK_MASK_SIGHT ? opaque_count++ : --see_through_start] = item;
    }

    drafted_node opaque = {.members = ski_bvh_group_of(tree->items, 0, opaque_count)};
    drafted_node see_through = {
        .members = ski_bvh_group_of(tree->items, opaque_count, count - opaque_count)};
    bool ok = SKI_PUSH(tree->allocator, tree->nodes, opaque) &&
              SKI_PUSH(tree->allocator, tree->nodes, see_through);

    for (uint32_t i = 0; ok && i < tree->nodes.count; i++) {
        ok = add_children(tree, i);
    }
    return ok;
}

static void pack_leaf(ski_wide_leaf *leaf, const ski_bvh_item *items, uint32_t count,
                      const ski_triangle *triangles)
{
    for (uint32_t lane = 0; lane < count; lane++) {
        const ski_triangle *triangle = &triangles[items[lane].triangle];
        add_lane(leaf->lanes, lane, triangle->mask);
        for (uint32_t corner = 0; corner < 3; corner++) {
            leaf->corners[corner][0][lane] = triangle->corners[corner].x;
            leaf->corners[corner][1][lane] = triangle->corners[corner].y;
            leaf->corners[corner][2][lane] = triangle->corners[corner].z;
        }
    }
}

static ski_wide_bvh *finish(const draft *drafted)
{
    uint64_t size = sizeof(ski_wide_bvh) + SKI_CACHE_LINE +
                    (uint64_t)drafted->nodes.count * sizeof(ski_wide_node) +
                    (uint64_t)drafted->leaves.count * sizeof(ski_wide_leaf);
    ski_wide_bvh *tree =
        size == (size_t)size ? ski_allocate(drafted->allocator, 1, (size_t)size) : NULL;
    if (tree == NULL) {
        return NULL;
    }

    uint8_t *after = (uint8_t *)(tree + 1);
    tree->leaves = (void *)(after + SKI_CACHE_LINE - (uintptr_t)after % SKI_CACHE_LINE);
    tree->nodes = (void *)(tree->leaves + drafted->leaves.count);

    for (uint32_t i = 0; i < drafted->nodes.count; i++) {
        tree->nodes[i] = drafted->nodes.items[i].node;
    }
    for (uint32_t i = 0; i < drafted->leaves.count; i++) {
        const ski_bvh_group *members = &drafted->leaves.items[i];
        pack_leaf(&tree->leaves[i], drafted->items + members->first, members->count,
                  drafted->triangles);
    }
    return tree;
}

ski_wide_bvh *ski_wide_bvh_build(const ski_triangle *triangles, const uint32_t *chosen,
                                 uint32_t count, const sk_allocator *allocator)
{
    draft drafted = {.allocator = allocator, .triangles = triangles};
    drafted.items = ski_allocate(allocator, count, sizeof *drafted.items);

    ski_wide_bvh *tree = NULL;
    if (drafted.items != NULL && add_nodes(&drafted, chosen, count)) {
        tree = finish(&drafted);
    }

    ski_release(allocator, drafted.items);
    ski_release(allocator, drafted.nodes.items);
    ski_release(allocator, drafted.leaves.items);
    return tree;
}
