#include "scene/grid.h"

#include "base/memory.h"
#include "scene/vector4.h"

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

static uint32_t column_at(const ski_grid_layer *layer, float x)
{
    float column = (x - layer->origin_x) * layer->cells_a_metre;
    return (uint32_t)(int32_t)sk_clamp(column, 0.0f, (float)(layer->columns - 1));
}

static uint32_t row_at(const ski_grid_layer *layer, float z)
{
    float row = (z - layer->origin_z) * layer->cells_a_metre;
    return (uint32_t)(int32_t)sk_clamp(row, 0.0f, (float)(layer->rows - 1));
}

static uint32_t cell_at(const ski_grid_layer *layer, sk_vec3 position)
{
    return layer->first_cell + row_at(layer, position.z) * layer->columns +
           column_at(layer, position.x);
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
    layer->origin_x = middle_x - 0.5f * (float)layer->columns / layer->cells_a_metre;
    layer->origin_z = middle_z - 0.5f * (float)layer->rows / layer->cells_a_metre;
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

/* The cells around a region. Those of one row hold one run of entries. */
typedef struct block {
    const uint32_t *starts; /* from its first cell on */
    uint32_t columns;
    uint32_t rows;
    uint32_t stride;
} block;

static inline block block_around(const ski_grid *grid, uint32_t index, const ski_region *region)
{
    const ski_grid_layer *layer = &grid->layers[index];
    if (layer->cells_a_metre == 0.0f) {
        return (block){&grid->cell_starts[layer->first_cell], 1, 1, 1};
    }

    const ski_wedge *wedge = region->wedge;
    sk_vec3 low = wedge != NULL ? wedge->low : sk_v3(-1.0f, -1.0f, -1.0f);
    sk_vec3 high = wedge != NULL ? wedge->high : sk_v3(1.0f, 1.0f, 1.0f);
    low = sk_add_scaled(region->centre, low, region->radius);
    high = sk_add_scaled(region->centre, high, region->radius);

    return (block){
        .starts = &grid->cell_starts[cell_at(layer, low)],
        .columns = column_at(layer, high.x) - column_at(layer, low.x) + 1,
        .rows = row_at(layer, high.z) - row_at(layer, low.z) + 1,
        .stride = layer->columns,
    };
}

uint32_t ski_grid_query(const ski_grid *grid, sk_vec3 centre, float radius, uint32_t *items)
{
    uint32_t found = 0;
    for (uint32_t layer = 0; layer < grid->layer_count; layer++) {
        block cells = block_around(grid, layer, &(ski_region){centre, radius, NULL});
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
        block cells = block_around(grid, layer, &(ski_region){centre, radius, NULL});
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
    block cells = block_around(grid, layer, region);
    uint32_t cost = 0;
    for (size_t row = 0; row < cells.rows; row++) {
        const uint32_t *starts = &cells.starts[row * cells.stride];
        cost += starts[cells.columns] - starts[0];
    }
    return cost;
}

static inline uint32_t lanes_behind(const ski_wedge *wedge, uint32_t plane, ski_vector4 apart)
{
    return ski_f4_at_most(ski_v4_dot(apart, ski_v4_all(wedge->normals[plane])),
                          ski_f4_all(wedge->limits[plane]));
}

/* Every entry is written and only those inside are counted, since a branch would be a guess. */
static inline ski_find *search_run(const ski_grid *grid, const ski_region *region, uint32_t first,
                                   uint32_t end, ski_find *restrict next)
{
    ski_vector4 centre = ski_v4_all(region->centre);
    ski_float4 limit = ski_f4_all(region->radius * region->radius);
    const ski_wedge *wedge = region->wedge;

    for (uint32_t i = first; i < end; i += SKI_LANES) {
        ski_vector4 apart = ski_v4_sub(ski_v4_load(&grid->x[i], &grid->y[i], &grid->z[i]), centre);
        ski_float4 squared = ski_v4_dot(apart, apart);

        uint32_t left = end - i < SKI_LANES ? end - i : SKI_LANES;
        uint32_t inside = ski_f4_at_most(squared, limit) & ((1U << left) - 1U);
        if (wedge != NULL) {
            inside &= lanes_behind(wedge, 0, apart) & lanes_behind(wedge, 1, apart) &
                      lanes_behind(wedge, 2, apart) & lanes_behind(wedge, 3, apart);
        }

        if (wedge != NULL && inside == 0) {
            continue;
        }

        float distances[SKI_LANES];
        ski_f4_store(distances, squared);
        for (uint32_t lane = 0; lane < SKI_LANES; lane++) {
            *next = ski_find_of(grid->items[i + lane], distances[lane]);
            next += inside >> lane & 1U;
        }
    }
    return next;
}

uint32_t ski_grid_search(const ski_grid *grid, uint32_t layer, const ski_region *region,
                         uint32_t skipped, ski_find *finds)
{
    block cells = block_around(grid, layer, region);
    ski_find *next = finds;
    uint32_t allowed = SKI_GRID_MOST_TESTED;

    for (size_t row = 0; row < cells.rows && allowed > 0; row++) {
        const uint32_t *starts = &cells.starts[row * cells.stride];
        uint32_t length = starts[cells.columns] - starts[0];
        uint32_t passed = skipped < length ? skipped : length;
        uint32_t tested = length - passed < allowed ? length - passed : allowed;

        next = search_run(grid, region, starts[0] + passed, starts[0] + passed + tested, next);
        skipped -= passed;
        allowed -= tested;
    }
    return (uint32_t)(next - finds);
}

/* A radius within which there should be more than `count` entries, going by the nearest cells. */
static float radius_for(const ski_grid *grid, uint32_t index, sk_vec3 centre, uint32_t count)
{
    const ski_grid_layer *layer = &grid->layers[index];
    if (layer->cells_a_metre == 0.0f) {
        return INFINITY;
    }

    float cell_m = 1.0f / layer->cells_a_metre;
    uint32_t near = ski_grid_cost(grid, index, &(ski_region){centre, 0.5f * cell_m, NULL});
    return 1.5f * cell_m * sqrtf((float)(count + 1) / (float)(near + 1));
}

void ski_grid_nearest(const ski_grid *grid, uint32_t layer, ski_region region,
                      ski_grid_filter *is_wanted, const void *context, ski_find *nearest,
                      uint32_t count)
{
    float reach = region.radius;
    region.radius = sk_min(radius_for(grid, layer, region.centre, count), reach);

    ski_find finds[SKI_GRID_ROOM];
    for (ski_find searched = 0;;) {
        uint32_t found = ski_grid_search(grid, layer, &region, 0, finds);
        for (uint32_t i = 0; i < found; i++) {
            if (finds[i] >= searched &&
                (is_wanted == NULL ||
                 (finds[i] < nearest[count - 1] && is_wanted(context, ski_found_item(finds[i]))))) {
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
