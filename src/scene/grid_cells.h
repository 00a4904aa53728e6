/* The cells of a grid, for the code that fills and searches it. */
#ifndef SKIRMISH_SCENE_GRID_CELLS_H
#define SKIRMISH_SCENE_GRID_CELLS_H

#include "scene/grid.h"
#include "scene/vector4.h"

/* Turns the x and z of two points into the column and row of each. */
static inline void ski_columns_and_rows_at(const ski_grid_layer *layer, ski_float4 points,
                                           int32_t *out)
{
    ski_float4 places = ski_f4_sub(points, ski_f4_load(layer->origin));
    ski_cells_at(ski_f4_mul(places, ski_f4_all(layer->cells_a_metre)), ski_f4_load(layer->last),
                 out);
}

static inline uint32_t ski_cell_in(const ski_grid_layer *layer, const int32_t *column_and_row)
{
    return layer->first_cell + (uint32_t)column_and_row[1] * layer->columns +
           (uint32_t)column_and_row[0];
}

/* The cells around a region. Those of one row hold one run of entries. */
typedef struct ski_block {
    const uint32_t *starts; /* from its first cell on */
    uint32_t columns;
    uint32_t rows;
    uint32_t stride;
} ski_block;

static inline ski_block ski_block_around(const ski_grid *grid, uint32_t index,
                                         const ski_region *region)
{
    const ski_grid_layer *layer = &grid->layers[index];
    if (layer->cells_a_metre == 0.0f) {
        return (ski_block){&grid->cell_starts[layer->first_cell], 1, 1, 1};
    }

    /* The lanes are the low x and z, and then the high x and z. */
    const ski_wedge *wedge = region->wedge;
    ski_float4 box = wedge != NULL ? ski_f4_load(wedge->box) : ski_f4_set(-1.0f, -1.0f, 1.0f, 1.0f);
    sk_vec3 centre = region->centre;
    box = ski_f4_add(ski_f4_set(centre.x, centre.z, centre.x, centre.z),
                     ski_f4_mul(box, ski_f4_all(region->radius)));

    int32_t edges[SKI_LANES];
    ski_columns_and_rows_at(layer, box, edges);
    return (ski_block){
        .starts = &grid->cell_starts[ski_cell_in(layer, edges)],
        .columns = (uint32_t)(edges[2] - edges[0] + 1),
        .rows = (uint32_t)(edges[3] - edges[1] + 1),
        .stride = layer->columns,
    };
}

static inline uint32_t ski_entries_in(ski_block cells)
{
    uint32_t count = 0;
    for (size_t row = 0; row < cells.rows; row++) {
        const uint32_t *starts = &cells.starts[row * cells.stride];
        count += starts[cells.columns] - starts[0];
    }
    return count;
}

/* The entries that a search tests, in fours. Rows are short and no two are alike, so a processor
 * guesses far better where one loop over this list ends than where each row does. */
typedef struct ski_fours {
    uint32_t firsts[SKI_GRID_ROOM];
    uint32_t ends[SKI_GRID_ROOM]; /* of the run that each is from. The lanes past it do not count */
    size_t count;
} ski_fours;

/* It passes over the first `skipped` entries, and stops after SKI_GRID_MOST_TESTED more. Returns
 * whether it went so far. */
static inline bool ski_list_fours(ski_block cells, uint32_t skipped, ski_fours *restrict out)
{
    const uint32_t at_once = 4;

    uint32_t allowed = SKI_GRID_MOST_TESTED;
    size_t count = 0;
    for (size_t row = 0; row < cells.rows; row++) {
        const uint32_t *starts = &cells.starts[row * cells.stride];
        uint32_t length = starts[cells.columns] - starts[0];
        uint32_t passed = skipped < length ? skipped : length;
        uint32_t tested = length - passed < allowed ? length - passed : allowed;
        skipped -= passed;
        allowed -= tested;

        /* What is written past the end of a run gives way to the next. */
        uint32_t first = starts[0] + passed;
        uint32_t end = first + tested;
        size_t next = count;
        do {
            for (uint32_t i = 0; i < at_once; i++, next++, first += SKI_LANES) {
                out->firsts[next] = first;
                out->ends[next] = end;
            }
        } while (first < end);
        count += (tested + SKI_LANES - 1) / SKI_LANES;
    }
    out->count = count;
    return allowed == 0;
}

/* How many lanes of a four count. */
static inline uint32_t ski_lanes_in(const ski_fours *fours, size_t index)
{
    uint32_t left = fours->ends[index] - fours->firsts[index];
    return left < SKI_LANES ? left : SKI_LANES;
}

/* From a point to four entries. The arrays are padded, so that this may read past the last. */
static inline ski_vector4 ski_entries_from(const ski_grid *grid, size_t first, ski_vector4 point)
{
    return ski_v4_sub(ski_v4_load(&grid->x[first], &grid->y[first], &grid->z[first]), point);
}

#endif
