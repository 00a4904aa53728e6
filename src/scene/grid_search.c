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

/* A region, with each number in every lane. */
typedef struct sieve {
    ski_vector4 centre;
    ski_float4 radius_squared;
    ski_vector4 back;
    ski_vector4 right;
    ski_vector4 up;
    ski_float4 side_limit;
    ski_float4 top_limit;
    ski_float4 bottom_limit;
} sieve;

static inline sieve sieve_of(const ski_region *region)
{
    static const ski_wedge whole_ball = {0};

    const ski_wedge *wedge = region->wedge != NULL ? region->wedge : &whole_ball;
    return (sieve){
        .centre = ski_v4_all(region->centre),
        .radius_squared = ski_f4_all(region->radius * region->radius),
        .back = ski_v4_all(wedge->back),
        .right = ski_v4_all(wedge->right),
        .up = ski_v4_all(wedge->up),
        .side_limit = ski_f4_all(wedge->side_limit),
        .top_limit = ski_f4_all(wedge->top_limit),
        .bottom_limit = ski_f4_all(wedge->bottom_limit),
    };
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

static inline uint32_t lanes_inside(const sieve *region, ski_vector4 apart)
{
    ski_float4 back = ski_v4_dot(apart, region->back);
    ski_float4 right = ski_v4_flat_dot(apart, region->right);
    ski_float4 up = ski_v4_dot(apart, region->up);

    ski_float4 aside = ski_f4_max(ski_f4_add(back, right), ski_f4_sub(back, right));
    return ski_f4_at_most(aside, region->side_limit) &
           ski_f4_at_most(ski_f4_add(back, up), region->top_limit) &
           ski_f4_at_most(ski_f4_sub(back, up), region->bottom_limit) &
           ski_f4_at_most(ski_v4_dot(apart, apart), region->radius_squared);
}

uint32_t ski_grid_search(const ski_grid *grid, uint32_t layer, const ski_region *region,
                         uint32_t skipped, ski_find *finds)
{
    ski_fours fours;
    ski_list_fours(ski_block_around(grid, layer, region), skipped, &fours);

    /* Every four is written, and only those with a lane inside are counted. */
    sieve shape = sieve_of(region);
    uint32_t firsts[SKI_GRID_ROOM];
    uint8_t inside[SKI_GRID_ROOM];
    size_t kept = 0;
    for (size_t i = 0; i < fours.count; i++) {
        uint32_t first = fours.firsts[i];
        uint32_t lanes = lanes_inside(&shape, ski_entries_from(grid, first, shape.centre)) &
                         ((1U << ski_lanes_in(&fours, i)) - 1U);
        firsts[kept] = first;
        inside[kept] = (uint8_t)lanes;
        kept += lanes != 0;
    }

    ski_find *next = finds;
    for (size_t i = 0; i < kept; i++) {
        ski_vector4 apart = ski_entries_from(grid, firsts[i], shape.centre);
        next = write_finds(&grid->items[firsts[i]], ski_v4_dot(apart, apart), inside[i], next);
    }
    return (uint32_t)(next - finds);
}
