#include "scene/grid.h"

#include "base/memory.h"

#include <skirmish/vec3.h>

#include <string.h>

#define UNITS_A_CELL 4.0f

static uint32_t side_for(uint32_t count)
{
    return 1 + (uint32_t)sqrtf((float)count / UNITS_A_CELL);
}

bool ski_grid_create(ski_grid *grid, uint32_t capacity, const sk_allocator *allocator)
{
    uint32_t side = side_for(capacity);
    grid->added = ski_allocate(allocator, capacity, sizeof *grid->added);
    grid->entries = ski_allocate(allocator, capacity, sizeof *grid->entries);
    grid->cell_starts = ski_allocate(allocator, side * side + 1, sizeof *grid->cell_starts);
    return grid->added != NULL && grid->entries != NULL && grid->cell_starts != NULL;
}

void ski_grid_destroy(ski_grid *grid, const sk_allocator *allocator)
{
    ski_release(allocator, grid->added);
    ski_release(allocator, grid->entries);
    ski_release(allocator, grid->cell_starts);
}

void ski_grid_clear(ski_grid *grid)
{
    grid->count = 0;
}

void ski_grid_add(ski_grid *grid, uint32_t slot, sk_vec3 position)
{
    grid->added[grid->count++] = (ski_grid_entry){position, slot};
}

static uint32_t index_along(const ski_grid *grid, float metres)
{
    return (uint32_t)sk_clamp(metres * grid->cells_a_metre, 0.0f, (float)(grid->side - 1));
}

static uint32_t cell_of(const ski_grid *grid, sk_vec3 position)
{
    sk_vec3 offset = sk_sub(position, grid->origin);
    return index_along(grid, offset.z) * grid->side + index_along(grid, offset.x);
}

static void fit_bounds(ski_grid *grid)
{
    sk_vec3 low = grid->added[0].position;
    sk_vec3 high = low;
    for (uint32_t i = 1; i < grid->count; i++) {
        low = sk_lowest(low, grid->added[i].position);
        high = sk_highest(high, grid->added[i].position);
    }

    grid->origin = low;
    grid->side = side_for(grid->count);
    grid->cells_a_metre = (float)grid->side / (sk_max(high.x - low.x, high.z - low.z) + 1.0f);
}

void ski_grid_finish(ski_grid *grid)
{
    fit_bounds(grid);

    /* A counting sort: each cell's end is found first, and moves down to its start. */
    uint32_t cell_count = grid->side * grid->side;
    memset(grid->cell_starts, 0, (cell_count + 1) * sizeof *grid->cell_starts);
    for (uint32_t i = 0; i < grid->count; i++) {
        grid->cell_starts[cell_of(grid, grid->added[i].position)]++;
    }
    for (uint32_t cell = 1; cell <= cell_count; cell++) {
        grid->cell_starts[cell] += grid->cell_starts[cell - 1];
    }
    for (uint32_t i = 0; i < grid->count; i++) {
        uint32_t cell = cell_of(grid, grid->added[i].position);
        grid->entries[--grid->cell_starts[cell]] = grid->added[i];
    }
}

uint32_t ski_grid_query(const ski_grid *grid, sk_vec3 centre, float radius, uint32_t *slots)
{
    sk_vec3 offset = sk_sub(centre, grid->origin);
    uint32_t first_column = index_along(grid, offset.x - radius);
    uint32_t last_column = index_along(grid, offset.x + radius);
    uint32_t last_row = index_along(grid, offset.z + radius);

    uint32_t found = 0;
    for (uint32_t row = index_along(grid, offset.z - radius); row <= last_row; row++) {
        const uint32_t *starts = &grid->cell_starts[row * grid->side];
        for (uint32_t i = starts[first_column]; i < starts[last_column + 1]; i++) {
            sk_vec3 apart = sk_sub(grid->entries[i].position, centre);
            if (sk_dot(apart, apart) <= radius * radius) {
                slots[found++] = grid->entries[i].slot;
            }
        }
    }
    return found;
}
