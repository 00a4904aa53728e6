#include "scene/grid.h"

#include "base/memory.h"
#include "scene/grid_cells.h"

#define ENTRIES_A_CELL 2U

/* So few are tested faster than their cells are found. */
#define ONE_CELL_HOLDS 24U

/* Half a layer's width, in mean deviations from its middle; an even spread takes 2. The cells at
 * its edge hold what lies beyond, so a straggler far away does not make all the cells large. */
#define DEVIATIONS 2.2f

bool ski_grid_create(ski_grid *grid, uint32_t capacity, const sk_allocator *allocator)
{
    size_t padded = (size_t)capacity + SKI_LANES;
    grid->x = ski_allocate(allocator, padded, 3 * sizeof *grid->x);
    grid->items = ski_allocate(allocator, padded, sizeof *grid->items);
    grid->cell_starts = ski_allocate(allocator, capacity / ENTRIES_A_CELL + SKI_GRID_LAYERS + 1,
                                     sizeof *grid->cell_starts);
    if (grid->x == NULL || grid->items == NULL || grid->cell_starts == NULL) {
        return false;
    }

    grid->y = grid->x + padded;
    grid->z = grid->y + padded;
    return true;
}

void ski_grid_destroy(ski_grid *grid, const sk_allocator *allocator)
{
    ski_release(allocator, grid->x);
    ski_release(allocator, grid->items);
    ski_release(allocator, grid->cell_starts);
}

static uint32_t cell_at(const ski_grid_layer *layer, sk_vec3 position)
{
    int32_t column_and_row[SKI_LANES];
    ski_columns_and_rows_at(layer, ski_f4_set(position.x, position.z, 0.0f, 0.0f), column_and_row);
    return ski_cell_in(layer, column_and_row);
}

/* Where the entries of a layer lie, going by a sample of them. */
#define SAMPLES 64U

typedef struct sample {
    float x[SAMPLES];
    float z[SAMPLES];
    uint32_t count;
} sample;

static float width_of(const float *values, uint32_t count, float *middle)
{
    float sum = 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        sum += values[i];
    }
    *middle = sum / (float)count;

    float deviation = 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        deviation += fabsf(values[i] - *middle);
    }
    return 2.0f * DEVIATIONS * deviation / (float)count + 1.0f;
}

static void fit_layer(ski_grid_layer *layer, const sample *some)
{
    float middle_x;
    float middle_z;
    float width = width_of(some->x, some->count, &middle_x);
    float depth = width_of(some->z, some->count, &middle_z);

    uint32_t cells = layer->count / ENTRIES_A_CELL;
    layer->columns = (uint32_t)sk_clamp(sqrtf((float)cells * width / depth), 1.0f, (float)cells);
    layer->rows = cells / layer->columns;
    layer->cells_a_metre = sk_min((float)layer->columns / width, (float)layer->rows / depth);

    for (size_t lane = 0; lane < SKI_LANES; lane += 2) {
        layer->origin[lane] = middle_x - 0.5f * (float)layer->columns / layer->cells_a_metre;
        layer->origin[lane + 1] = middle_z - 0.5f * (float)layer->rows / layer->cells_a_metre;
        layer->last[lane] = (float)(layer->columns - 1);
        layer->last[lane + 1] = (float)(layer->rows - 1);
    }
}

static void fit_layers(ski_grid *grid, const ski_grid_entry *entries, uint32_t count)
{
    /* Steps of the golden ratio fall evenly over the entries, whatever pattern the sides make. */
    const uint32_t golden = 2654435769U;

    sample samples[SKI_GRID_LAYERS];
    for (uint32_t i = 0; i < grid->layer_count; i++) {
        samples[i].count = 0;
    }
    for (uint32_t i = 0; i < SAMPLES * grid->layer_count; i++) {
        uint32_t share = i * golden;
        const ski_grid_entry *entry = &entries[(uint64_t)share * count >> 32];
        sample *some = &samples[entry->layer];
        if (some->count < SAMPLES) {
            some->x[some->count] = entry->position.x;
            some->z[some->count++] = entry->position.z;
        }
    }

    for (uint32_t i = 0; i < grid->layer_count; i++) {
        if (grid->layers[i].count > ONE_CELL_HOLDS && samples[i].count > 0) {
            fit_layer(&grid->layers[i], &samples[i]);
        }
    }
}

/* Returns the number of cells. */
static uint32_t lay_out(ski_grid *grid, uint32_t kept, const ski_grid_entry *entries,
                        uint32_t count)
{
    uint32_t counts[SKI_GRID_LAYERS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        counts[entries[i].layer]++;
    }

    bool needs_cells = false;
    for (uint32_t i = kept; i < SKI_GRID_LAYERS; i++) {
        grid->layers[i] = (ski_grid_layer){.count = counts[i], .columns = 1, .rows = 1};
        grid->layer_count = counts[i] > 0 ? i + 1 : grid->layer_count;
        needs_cells |= counts[i] > ONE_CELL_HOLDS;
    }
    if (needs_cells) {
        fit_layers(grid, entries, count);
    }

    uint32_t cell_count = 0;
    for (uint32_t i = 0; i < grid->layer_count; i++) {
        grid->layers[i].first_cell = cell_count;
        cell_count += grid->layers[i].columns * grid->layers[i].rows;
    }
    return cell_count;
}

void ski_grid_fill(ski_grid *grid, ski_grid_entry *entries, uint32_t count)
{
    ski_grid_refill(grid, 0, entries, count);
}

void ski_grid_refill(ski_grid *grid, uint32_t kept, ski_grid_entry *entries, uint32_t count)
{
    uint32_t kept_entries = 0;
    for (uint32_t i = 0; i < kept; i++) {
        kept_entries += grid->layers[i].count;
    }

    grid->count = kept_entries + count;
    grid->layer_count = kept;
    if (count == 0) {
        return;
    }
    uint32_t cell_count = lay_out(grid, kept, entries, count);
    uint32_t first_cell = grid->layers[kept].first_cell;

    /* A counting sort: each cell's end is found first, and moves down to its start. */
    uint32_t *starts = grid->cell_starts;
    memset(&starts[first_cell], 0, (cell_count - first_cell + 1) * sizeof *starts);
    starts[first_cell] = kept_entries;
    for (uint32_t i = 0; i < count; i++) {
        entries[i].cell = cell_at(&grid->layers[entries[i].layer], entries[i].position);
        starts[entries[i].cell]++;
    }
    for (uint32_t cell = first_cell + 1; cell <= cell_count; cell++) {
        starts[cell] += starts[cell - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t at = --starts[entries[i].cell];
        grid->x[at] = entries[i].position.x;
        grid->y[at] = entries[i].position.y;
        grid->z[at] = entries[i].position.z;
        grid->items[at] = entries[i].item;
    }
}
