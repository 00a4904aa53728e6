/* Builds a tree from the top down, splitting by the surface area heuristic over a few bins. */
#include "level/bvh.h"

#include "base/memory.h"

#include <float.h>

#define MAX_BINS 16U

/* From here down, groups are simply quartered. That ends within 13 levels for the most triangles
 * allowed, which keeps to SKI_BVH_MAX_DEPTH. */
#define QUARTERING_DEPTH 26U

/* Boxes are a little too large, so that rounding never lets a ray pass between two of them. */
#define PADDING_M 0.0005f
#define PADDING_SHARE (2.0f * FLT_EPSILON)

/* Centres that lie closer together than this are not told apart. */
#define MIN_SPREAD_M 1e-6f

/* The fourth lane is spare. */
typedef struct box {
    float low[SKI_LANES];
    float high[SKI_LANES];
} box;

typedef struct item {
    box bounds;
    uint32_t triangle;
    uint32_t mask;
} item;

/* A run of items. */
typedef struct group {
    box bounds;
    uint32_t first;
    uint32_t count;
} group;

typedef struct bin {
    box bounds;
    uint32_t count;
} bin;

/* Even slices of a group along one axis. */
typedef struct slicing {
    uint32_t axis;
    uint32_t bin_count;
    float start;
    float bins_per_metre;
} slicing;

typedef struct cut {
    slicing slices;
    uint32_t first_far_bin;
    float cost;
} cut;

/* Until the leaves are packed, a leaf child holds its first item and its size. */
typedef struct draft {
    item *items;
    ski_bvh_node *nodes;
    uint32_t node_count;
    uint32_t leaf_count;
} draft;

static const box empty_box = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};

static void enclose(box *bounds, const box *other)
{
    ski_f4_store(bounds->low, ski_f4_min(ski_f4_load(bounds->low), ski_f4_load(other->low)));
    ski_f4_store(bounds->high, ski_f4_max(ski_f4_load(bounds->high), ski_f4_load(other->high)));
}

static float half_area(const box *bounds)
{
    float width = bounds->high[0] - bounds->low[0];
    float height = bounds->high[1] - bounds->low[1];
    float depth = bounds->high[2] - bounds->low[2];
    return width * height + height * depth + depth * width;
}

static float centre_of(const item *entry, uint32_t axis)
{
    return 0.5f * (entry->bounds.low[axis] + entry->bounds.high[axis]);
}

static group group_of(const item *items, uint32_t first, uint32_t count)
{
    group result = {empty_box, first, count};
    for (uint32_t i = first; i < first + count; i++) {
        enclose(&result.bounds, &items[i].bounds);
    }
    return result;
}

static uint32_t bin_of(const slicing *slices, const item *entry)
{
    float place = (centre_of(entry, slices->axis) - slices->start) * slices->bins_per_metre;
    return (uint32_t)sk_min(place, (float)(slices->bin_count - 1));
}

static void merge_bin(bin *total, const bin *part)
{
    enclose(&total->bounds, &part->bounds);
    total->count += part->count;
}

/* A leaf costs the same however full it is. */
static float cost_of(const bin *side)
{
    uint32_t leaf_count = (side->count + SKI_LANES - 1) / SKI_LANES;
    return half_area(&side->bounds) * (float)leaf_count;
}

/* The first and the last bin are never empty, so each cut has items on both sides. */
static void try_cuts(const item *items, uint32_t count, const slicing *slices, cut *best)
{
    bin bins[MAX_BINS];
    for (uint32_t i = 0; i < MAX_BINS; i++) {
        bins[i] = (bin){empty_box, 0};
    }
    for (uint32_t i = 0; i < count; i++) {
        bin *home = &bins[bin_of(slices, &items[i])];
        enclose(&home->bounds, &items[i].bounds);
        home->count++;
    }

    float far_costs[MAX_BINS] = {0};
    bin far_side = {empty_box, 0};
    for (uint32_t i = slices->bin_count - 1; i > 0; i--) {
        merge_bin(&far_side, &bins[i]);
        far_costs[i] = cost_of(&far_side);
    }

    bin near_side = {empty_box, 0};
    for (uint32_t i = 1; i < slices->bin_count; i++) {
        merge_bin(&near_side, &bins[i - 1]);
        float cost = cost_of(&near_side) + far_costs[i];
        if (cost < best->cost) {
            *best = (cut){*slices, i, cost};
        }
    }
}

/* False when the items' centres all but coincide. */
static bool find_cut(const item *items, uint32_t count, cut *best)
{
    box centres = empty_box;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t axis = 0; axis < 3; axis++) {
            float centre = centre_of(&items[i], axis);
            centres.low[axis] = sk_min(centres.low[axis], centre);
            centres.high[axis] = sk_max(centres.high[axis], centre);
        }
    }

    *best = (cut){.cost = FLT_MAX};
    uint32_t bin_count = count < MAX_BINS ? count : MAX_BINS;
    for (uint32_t axis = 0; axis < 3; axis++) {
        float spread = centres.high[axis] - centres.low[axis];
        if (spread > MIN_SPREAD_M) {
            slicing slices = {axis, bin_count, centres.low[axis], (float)bin_count / spread};
            try_cuts(items, count, &slices, best);
        }
    }
    return best->cost < FLT_MAX;
}

/* Moves the items of the near side to the front, and returns how many they are. */
static uint32_t partition(item *items, uint32_t count, const cut *chosen)
{
    uint32_t near_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (bin_of(&chosen->slices, &items[i]) < chosen->first_far_bin) {
            item moved = items[i];
            items[i] = items[near_count];
            items[near_count++] = moved;
        }
    }
    return near_count;
}

static void split(item *items, bool evenly, group *whole, group *split_off)
{
    uint32_t near_count = whole->count / 2;
    cut best;
    if (!evenly && find_cut(items + whole->first, whole->count, &best)) {
        near_count = partition(items + whole->first, whole->count, &best);
    }

    *split_off = group_of(items, whole->first + near_count, whole->count - near_count);
    *whole = group_of(items, whole->first, near_count);
}

/* The largest group that does not fit a leaf, or NULL. */
static group *next_to_split(group *groups, uint32_t count, bool evenly)
{
    group *largest = NULL;
    float largest_size = -1.0f;
    for (uint32_t i = 0; i < count; i++) {
        float size = evenly ? (float)groups[i].count : half_area(&groups[i].bounds);
        if (groups[i].count > SKI_LANES && size > largest_size) {
            largest = &groups[i];
            largest_size = size;
        }
    }
    return largest;
}

static float padding_at(float coordinate)
{
    return PADDING_M + fabsf(coordinate) * PADDING_SHARE;
}

static void describe_child(ski_bvh_node *node, uint32_t lane, const item *items, const group *child)
{
    for (uint32_t axis = 0; axis < 3; axis++) {
        float low = child->bounds.low[axis];
        float high = child->bounds.high[axis];
        node->bounds[axis][lane] = low - padding_at(low);
        node->bounds[axis + 3][lane] = high + padding_at(high);
    }
    for (uint32_t i = 0; i < child->count; i++) {
        node->masks[lane] |= items[child->first + i].mask;
    }
}

static uint32_t add_leaf(draft *tree, const group *members)
{
    tree->leaf_count++;
    return SKI_BVH_LEAF | (members->first * SKI_LANES + members->count - 1);
}

static uint32_t add_node(draft *tree, const group *members, uint32_t depth)
{
    bool evenly = depth >= QUARTERING_DEPTH;
    group children[SKI_LANES] = {*members};
    uint32_t child_count = members->count > 0 ? 1 : 0;
    while (child_count < SKI_LANES) {
        group *largest = next_to_split(children, child_count, evenly);
        if (largest == NULL) {
            break;
        }
        split(tree->items, evenly, largest, &children[child_count++]);
    }

    uint32_t index = tree->node_count++;
    ski_bvh_node *node = &tree->nodes[index];
    for (uint32_t lane = 0; lane < child_count; lane++) {
        const group *child = &children[lane];
        describe_child(node, lane, tree->items, child);
        node->children[lane] =
            child->count > SKI_LANES ? add_node(tree, child, depth + 1) : add_leaf(tree, child);
    }
    return index;
}

static void pack_leaf(ski_bvh_leaf *leaf, uint32_t drafted, const item *items,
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

static item item_of(const ski_triangle *triangles, uint32_t index)
{
    const sk_vec3 *corners = triangles[index].corners;
    sk_vec3 low = sk_lowest(sk_lowest(corners[0], corners[1]), corners[2]);
    sk_vec3 high = sk_highest(sk_highest(corners[0], corners[1]), corners[2]);
    return (item){{{low.x, low.y, low.z}, {high.x, high.y, high.z}}, index, triangles[index].mask};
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
            drafted.items[i] = item_of(triangles, chosen[i]);
        }
        group everything = group_of(drafted.items, 0, count);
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
