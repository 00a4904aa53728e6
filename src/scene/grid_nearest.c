/* Finds the few entries of a grid that are nearest to a point. */
#include "base/processor.h"
#include "scene/grid_cells.h"

#define FOURS_A_WORD 8U

/* A radius within which there should be more than `count` entries, going by the nearest cells. */
static inline float radius_for(const ski_grid *grid, uint32_t index, sk_vec3 centre, float reach,
                               uint32_t count)
{
    const ski_grid_layer *layer = &grid->layers[index];
    if (layer->cells_a_metre == 0.0f) {
        return reach;
    }

    float cell_m = 1.0f / layer->cells_a_metre;
    uint32_t near =
        ski_entries_in(ski_block_around(grid, index, &(ski_region){centre, 0.5f * cell_m, NULL}));
    return sk_min(1.5f * cell_m * sqrtf((float)(count + 1) / (float)(near + 1)), reach);
}

void ski_grid_nearest_wanted(const ski_grid *grid, uint32_t layer, ski_region region,
                             ski_grid_filter *is_wanted, const void *context, ski_find *nearest,
                             uint32_t count)
{
    float reach = region.radius;
    region.radius = radius_for(grid, layer, region.centre, reach, count);

    ski_find finds[SKI_GRID_ROOM];
    for (ski_find searched = 0;;) {
        uint32_t found = ski_grid_search(grid, layer, &region, 0, finds);
        for (uint32_t i = 0; i < found; i++) {
            if (finds[i] >= searched && finds[i] < nearest[count - 1] &&
                is_wanted(context, ski_found_item(finds[i]))) {
                ski_keep_nearest(nearest, count, finds[i]);
            }
        }

        searched = ski_find_of(UINT32_MAX, region.radius * region.radius);
        if (nearest[count - 1] < searched || region.radius >= reach ||
            found > SKI_GRID_MOST_TESTED / 4) {
            return;
        }
        region.radius = sk_min(2.0f * region.radius, reach);
    }
}

/* The entries around a point. */
typedef struct survey {
    ski_fours fours;
    float squared[SKI_GRID_ROOM + FOURS_A_WORD][SKI_LANES]; /* their distances */
} survey;

/* Returns a squared distance that the eight nearest do not exceed: each lane has two within it. */
static float measure(const ski_grid *grid, sk_vec3 centre, survey *around)
{
    /* Read from the right place, this puts the lanes that do not count out of reach. */
    static const float padding[] = {0.0f, 0.0f, 0.0f, 0.0f, INFINITY, INFINITY, INFINITY};

    const ski_fours *fours = &around->fours;
    size_t count = fours->count;
    ski_float4 least = ski_f4_all(INFINITY);
    ski_float4 second_least = least;

    for (size_t i = 0; i < count; i++) {
        ski_vector4 apart = ski_entries_from(grid, fours->firsts[i], ski_v4_all(centre));
        ski_float4 squared = ski_f4_add(ski_v4_dot(apart, apart),
                                        ski_f4_load(&padding[SKI_LANES - ski_lanes_in(fours, i)]));
        second_least = ski_f4_min(second_least, ski_f4_max(least, squared));
        least = ski_f4_min(least, squared);
        ski_f4_store(around->squared[i], squared);
    }
    for (size_t i = 0; i < FOURS_A_WORD; i++) {
        ski_f4_store(around->squared[count + i], ski_f4_all(INFINITY));
    }

    float bounds[SKI_LANES];
    ski_f4_store(bounds, second_least);
    return sk_max(sk_max(bounds[0], bounds[1]), sk_max(bounds[2], bounds[3]));
}

/* Adds to `nearest` the entries whose squared distance is at most `limit`. */
static void keep_within(const ski_grid *grid, const survey *around, float limit,
                        ski_find *restrict nearest)
{
    for (size_t first = 0; first < around->fours.count; first += FOURS_A_WORD) {
        uint32_t within = 0;
        for (size_t i = 0; i < FOURS_A_WORD; i++) {
            ski_float4 squared = ski_f4_load(around->squared[first + i]);
            within |= ski_f4_at_most(squared, ski_f4_all(limit)) << i * SKI_LANES;
        }

        for (; within != 0; within &= within - 1) {
            size_t four = first + ski_first_bit(within) / SKI_LANES;
            size_t lane = ski_first_bit(within) % SKI_LANES;
            uint32_t item = grid->items[around->fours.firsts[four] + lane];
            ski_keep_nearest(nearest, SKI_GRID_NEAREST,
                             ski_find_of(item, around->squared[four][lane]));
        }
    }
}

void ski_grid_nearest(const ski_grid *grid, uint32_t layer, ski_region region, ski_find *nearest)
{
    float reach = region.radius;
    region.radius = radius_for(grid, layer, region.centre, reach, SKI_GRID_NEAREST);

    for (;;) {
        survey around;
        bool cut_short = ski_list_fours(ski_block_around(grid, layer, &region), 0, &around.fours);
        float bound = measure(grid, region.centre, &around);

        ski_find kept[SKI_GRID_NEAREST];
        memcpy(kept, nearest, sizeof kept);
        keep_within(grid, &around, sk_min(bound, reach * reach), kept);

        ski_find last = kept[SKI_GRID_NEAREST - 1];
        if (last < ski_find_of(UINT32_MAX, region.radius * region.radius) ||
            region.radius >= reach || cut_short) {
            memcpy(nearest, kept, sizeof kept);
            return;
        }

        /* Any that are nearer than the last lie within its distance. */
        float farther = last != SKI_NO_FIND ? 1.001f * ski_found_distance(last) : INFINITY;
        region.radius = sk_min(sk_min(farther, 3.0f * region.radius), reach);
    }
}
