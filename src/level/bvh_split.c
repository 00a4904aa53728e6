/* Splits by the surface area heuristic, over a few bins. */
#include "level/bvh_split.h"

#include <float.h>

#define MAX_BINS 16U

/* From here down, groups are simply halved. That ends within 13 levels for the most triangles
 * allowed, which keeps to SKI_BVH_MAX_DEPTH. */
#define EVEN_DEPTH 26U

/* Centres that lie closer together than this are not told apart. */
#define MIN_SPREAD_M 1e-6f

typedef struct bin {
    ski_bvh_box bounds;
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

static const ski_bvh_box empty_box = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};

static void enclose(ski_bvh_box *bounds, const ski_bvh_box *other)
{
    ski_f4_store(bounds->low, ski_f4_min(ski_f4_load(bounds->low), ski_f4_load(other->low)));
    ski_f4_store(bounds->high, ski_f4_max(ski_f4_load(bounds->high), ski_f4_load(other->high)));
}

static float half_area(const ski_bvh_box *bounds)
{
    float width = bounds->high[0] - bounds->low[0];
    float height = bounds->high[1] - bounds->low[1];
    float depth = bounds->high[2] - bounds->low[2];
    return width * height + height * depth + depth * width;
}

static float centre_of(const ski_bvh_item *entry, uint32_t axis)
{
    return 0.5f * (entry->bounds.low[axis] + entry->bounds.high[axis]);
}

ski_bvh_group ski_bvh_group_of(const ski_bvh_item *items, uint32_t first, uint32_t count)
{
    ski_bvh_group result = {empty_box, first, count, 0};
    for (uint32_t i = first; i < first + count; i++) {
        enclose(&result.bounds, &items[i].bounds);
        result.mask |= items[i].mask;
    }
    return result;
}

static uint32_t bin_of(const slicing *slices, const ski_bvh_item *entry)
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
static float cost_of(const bin *side, const ski_bvh_kind *kind)
{
    uint32_t leaf_count = (side->count + kind->leaf_size - 1) / kind->leaf_size;
    float weight = kind->costs_grow_slowly ? sqrtf((float)leaf_count) : (float)leaf_count;
    return half_area(&side->bounds) * weight;
}

/* The first and the last bin are never empty, so each cut has items on both sides. */
static void try_cuts(const ski_bvh_item *items, uint32_t count, const ski_bvh_kind *kind,
                     const slicing *slices, cut *best)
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
        far_costs[i] = cost_of(&far_side, kind);
    }

    bin near_side = {empty_box, 0};
    for (uint32_t i = 1; i < slices->bin_count; i++) {
        merge_bin(&near_side, &bins[i - 1]);
        float cost = cost_of(&near_side, kind) + far_costs[i];
        if (cost < best->cost) {
            *best = (cut){*slices, i, cost};
        }
    }
}

/* False when the items' centres all but coincide. */
static bool find_cut(const ski_bvh_item *items, uint32_t count, const ski_bvh_kind *kind, cut *best)
{
    ski_bvh_box centres = empty_box;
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
            try_cuts(items, count, kind, &slices, best);
        }
    }
    return best->cost < FLT_MAX;
}

/* Moves the items of the near side to the front, and returns how many they are. */
static uint32_t partition(ski_bvh_item *items, uint32_t count, const cut *chosen)
{
    uint32_t near_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (bin_of(&chosen->slices, &items[i]) < chosen->first_far_bin) {
            ski_bvh_item moved = items[i];
            items[i] = items[near_count];
            items[near_count++] = moved;
        }
    }
    return near_count;
}

static void split(ski_bvh_item *items, const ski_bvh_kind *kind, bool evenly, ski_bvh_group *whole,
                  ski_bvh_group *split_off)
{
    uint32_t near_count = whole->count / 2;
    cut best;
    if (!evenly && find_cut(items + whole->first, whole->count, kind, &best)) {
        near_count = partition(items + whole->first, whole->count, &best);
    }

    *split_off = ski_bvh_group_of(items, whole->first + near_count, whole->count - near_count);
    *whole = ski_bvh_group_of(items, whole->first, near_count);
}

/* The largest group that does not fit a leaf, or NULL. */
static ski_bvh_group *next_to_split(ski_bvh_group *groups, uint32_t count, const ski_bvh_kind *kind,
                                    bool evenly)
{
    ski_bvh_group *largest = NULL;
    float largest_size = -1.0f;
    for (uint32_t i = 0; i < count; i++) {
        float size = evenly ? (float)groups[i].count : half_area(&groups[i].bounds);
        if (groups[i].count > kind->leaf_size && size > largest_size) {
            largest = &groups[i];
            largest_size = size;
        }
    }
    return largest;
}

ski_bvh_item ski_bvh_item_of(const ski_triangle *triangles, uint32_t index)
{
    const sk_vec3 *corners = triangles[index].corners;
    sk_vec3 low = sk_lowest(sk_lowest(corners[0], corners[1]), corners[2]);
    sk_vec3 high = sk_highest(sk_highest(corners[0], corners[1]), corners[2]);
    return (ski_bvh_item){
        {{low.x, low.y, low.z}, {high.x, high.y, high.z}}, index, triangles[index].mask};
}

uint32_t ski_bvh_divide(ski_bvh_item *items, const ski_bvh_group *members, uint32_t depth,
                        const ski_bvh_kind *kind, ski_bvh_group *children)
{
    bool evenly = depth >= EVEN_DEPTH;
    children[0] = *members;

    uint32_t count = members->count > 0 ? 1 : 0;
    while (count < kind->node_size) {
        ski_bvh_group *largest = next_to_split(children, count, kind, evenly);
        if (largest == NULL) {
            break;
        }
        split(items, kind, evenly, largest, &children[count++]);
    }
    return count;
}
