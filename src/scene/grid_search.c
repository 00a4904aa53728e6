/* Finds all that lies in a region of a grid. */
#include "scene/grid_cells.h"

uint32_t ski_grid_query(const ski_grid *grid, sk_vec3 centre, float radius, uint32_t *items)
{
    uint32_t found = 0;
    for (uint32_t layer = 0; layer < grid->layer_count; layer++) {
        ski_block cells = ski_block_around(grid, layer, &(ski_region){centre, radius, NULL});
        for (size_t row = 0; row < cells.rows; row++) {
            const uint32_t *starts = &cells.starts[row * cells.stride];
            for (uint32_t i = starts[0]; i < starts[cells.columns]; i++) {
                sk_vec3 apart = sk_sub(sk_v3(grid->x[i], grid->y[i], grid->z[i]), centre);
                if (sk_dot(apart, apart) <= radius * radius) {
                    items[found++] = grid->items[i];
                }
            }
        }
    }
    return found;
}

void ski_grid_visit(const ski_grid *grid, sk_vec3 centre, float radius, ski_grid_visitor *visit,
                    void *context)
{
    for (uint32_t layer = 0; layer < grid->layer_count; layer++) {
        ski_block cells = ski_block_around(grid, layer, &(ski_region){centre, radius, NULL});
        for (size_t row = 0; row < cells.rows; row++) {
            const uint32_t *starts = &cells.starts[row * cells.stride];
            for (uint32_t i = starts[0]; i < starts[cells.columns]; i++) {
                float east = grid->x[i] - centre.x;
                float south = grid->z[i] - centre.z;
                if (east * east + south * south <= radius * radius &&
                    !visit(context, grid->items[i])) {
                    return;
                }
            }
        }
    }
}

uint32_t ski_grid_cost(const ski_grid *grid, uint32_t layer, const ski_region *region)
{
    return ski_entries_in(ski_block_around(grid, layer, region));
}

/* A wedge, with each number in every lane. */
typedef struct planes {
    ski_vector4 back;
    ski_vector4 right;
    ski_vector4 up;
    ski_float4 side_limit;
    ski_float4 top_limit;
    ski_float4 bottom_limit;
} planes;

static inline planes planes_of(const ski_wedge *wedge)
{
    return (planes){
        .back = ski_v4_all(wedge->back),
        .right = ski_v4_all(wedge->right),
        .up = ski_v4_all(wedge->up),
        .side_limit = ski_f4_all(wedge->side_limit),
        .top_limit = ski_f4_all(wedge->top_limit),
        .bottom_limit = ski_f4_all(wedge->bottom_limit),
    };
}

static inline uint32_t lanes_behind(const planes *wedge, ski_vector4 apart)
{
    ski_float4 back = ski_v4_dot(apart, wedge->back);
    ski_float4 right = ski_v4_flat_dot(apart, wedge->right);
    ski_float4 up = ski_v4_dot(apart, wedge->up);

    ski_float4 aside = ski_f4_max(ski_f4_add(back, right), ski_f4_sub(back, right));
    return ski_f4_at_most(aside, wedge->side_limit) &
           ski_f4_at_most(ski_f4_add(back, up), wedge->top_limit) &
           ski_f4_at_most(ski_f4_sub(back, up), wedge->bottom_limit);
}

/* The fours that have a lane inside a region. */
typedef struct hits {
    uint32_t firsts[SKI_GRID_ROOM];
    uint8_t lanes[SKI_GRID_ROOM];
} hits;

/* Returns how many. Every four is written, and only those are counted. `wedge` may be NULL. */
static inline size_t sieve(const ski_grid *grid, const ski_fours *fours, const ski_region *ball,
                           const planes *wedge, hits *restrict out)
{
    ski_vector4 centre = ski_v4_all(ball->centre);
    ski_float4 limit = ski_f4_all(ball->radius * ball->radius);

    size_t count = 0;
    for (size_t i = 0; i < fours->count; i++) {
        ski_vector4 apart = ski_entries_from(grid, fours->firsts[i], centre);
        uint32_t lanes =
            ski_f4_at_most(ski_v4_dot(apart, apart), limit) & ((1U << ski_lanes_in(fours, i)) - 1U);
        lanes &= wedge != NULL ? lanes_behind(wedge, apart) : SKI_ALL_LANES;

        out->firsts[count] = fours->firsts[i];
        out->lanes[count] = (uint8_t)lanes;
        count += lanes != 0;
    }
    return count;
}

/* Every lane is written and only those inside are counted, since a branch would be a guess. */
static inline ski_find *write_finds(const uint32_t *items, ski_float4 squared, uint32_t inside,
                                    ski_find *restrict next)
{
    float distances[SKI_LANES];
    ski_f4_store(distances, squared);
    for (uint32_t lane = 0; lane < SKI_LANES; lane++) {
        *next = ski_find_of(items[lane], distances[lane]);
        next += inside >> lane & 1U;
    }
    return next;
}

uint32_t ski_grid_search(const ski_grid *grid, uint32_t layer, const ski_region *region,
                         uint32_t skipped, ski_find *finds)
{
    ski_fours fours;
    ski_list_fours(ski_block_around(grid, layer, region), skipped, &fours);

    hits inside;
    size_t count;
    if (region->wedge != NULL && fours.count > 0) {
        planes wedge = planes_of(region->wedge);
        count = sieve(grid, &fours, region, &wedge, &inside);
    } else {
        count = sieve(grid, &fours, region, NULL, &inside);
    }

    ski_vector4 centre = ski_v4_all(region->centre);
    ski_find *next = finds;
    for (size_t i = 0; i < count; i++) {
        uint32_t first = inside.firsts[i];
        ski_vector4 apart = ski_entries_from(grid, first, centre);
        next = write_finds(&grid->items[first], ski_v4_dot(apart, apart), inside.lanes[i], next);
    }
    return (uint32_t)(next - finds);
}
