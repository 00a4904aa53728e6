#include "import/terrain.h"

#include "common/array.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define DEFAULT_CELL_M 25.0f
#define DEFAULT_WAVELENGTH_M 150.0f
#define DEFAULT_ROAD_WIDTH_M 8.0f
#define DEFAULT_BLEND_M 60.0f
#define FENCE_HEIGHT_M 20.0f

#define MAX_HEIGHT_M 2000.0f
#define MAX_SIDE_CELLS 512.0f
#define MAX_FEATURES 256U /* in one list */

static const uint32_t QUAD[] = {0, 1, 2, 0, 2, 3};

void skk_check_added(skk_yaml *shape, sk_status status)
{
    if (status != SK_OK) {
        skk_yaml_fail(shape, "the level cannot take this: %s", sk_status_text(status));
    }
}

bool skk_is_on_ground(skk_yaml *position)
{
    return skk_yaml_kind_of(position) == SKK_YAML_LIST && skk_yaml_count(position) == 2;
}

sk_vec3 skk_read_flat(skk_yaml *node)
{
    sk_vec3 flat = {0};

    if (skk_is_on_ground(node)) {
        flat.x = skk_yaml_float(skk_yaml_item(node, 0), -SK_MAX_COORDINATE, SK_MAX_COORDINATE, 0);
        flat.z = skk_yaml_float(skk_yaml_item(node, 1), -SK_MAX_COORDINATE, SK_MAX_COORDINATE, 0);
    } else if (node != NULL) {
        skk_yaml_fail(node, "expected two numbers, [x, z]");
    }
    return flat;
}

sk_vec3 skk_read_position(skk_yaml *node, const skk_terrain *terrain)
{
    return terrain->heights != NULL && skk_is_on_ground(node)
               ? skk_terrain_ground(terrain, skk_read_flat(node))
               : skk_yaml_vec3(node, sk_v3(0.0f, 0.0f, 0.0f));
}

static uint32_t vertex_count(const skk_terrain *terrain)
{
    return (terrain->columns + 1) * (terrain->rows + 1);
}

static sk_vec3 vertex_at(const skk_terrain *terrain, uint32_t column, uint32_t row)
{
    return sk_v3(terrain->corner.x + (float)column * terrain->cell.x,
                 terrain->heights[row * (terrain->columns + 1) + column],
                 terrain->corner.z + (float)row * terrain->cell.z);
}

static sk_vec3 vertex_of(const skk_terrain *terrain, uint32_t index)
{
    return vertex_at(terrain, index % (terrain->columns + 1), index / (terrain->columns + 1));
}

sk_vec3 skk_terrain_ground(const skk_terrain *terrain, sk_vec3 position)
{
    if (terrain->heights == NULL) {
        return sk_flat(position);
    }

    sk_vec3 offset = sk_sub(position, terrain->corner);
    float x = sk_clamp(offset.x / terrain->cell.x, 0.0f, (float)terrain->columns);
    float z = sk_clamp(offset.z / terrain->cell.z, 0.0f, (float)terrain->rows);
    uint32_t column = (uint32_t)sk_min(x, (float)(terrain->columns - 1));
    uint32_t row = (uint32_t)sk_min(z, (float)(terrain->rows - 1));
    x -= (float)column;
    z -= (float)row;

    /* A cell is two triangles, on either side of the line from `first` to `last`. */
    float first = vertex_at(terrain, column, row).y;
    float last = vertex_at(terrain, column + 1, row + 1).y;
    float side =
        (x > z ? vertex_at(terrain, column + 1, row) : vertex_at(terrain, column, row + 1)).y;
    position.y = first + (side - first) * sk_max(x, z) + (last - side) * sk_min(x, z);
    return position;
}

/* From 0 to 1 as `share` is, with no slope at either end. */
static float eased(float share)
{
    share = sk_clamp(share, 0.0f, 1.0f);
    return share * share * (3.0f - 2.0f * share);
}

static float blend(float from, float to, float share)
{
    return from * (1.0f - share) + to * share;
}

static float read_length(skk_yaml *node, float fallback)
{
    return skk_yaml_float(node, 1.0f, SK_MAX_COORDINATE, fallback);
}

static float read_height(skk_yaml *node, float fallback)
{
    return skk_yaml_float(node, -MAX_HEIGHT_M, MAX_HEIGHT_M, fallback);
}

static float lattice_value(uint64_t seed, uint32_t column, uint32_t row)
{
    sk_random random;
    sk_random_seed(&random, seed, (uint64_t)row << 32 | column);
    return sk_random_between(&random, -1.0f, 1.0f);
}

/* Smooth, and between -1 and 1. Neither coordinate is negative. */
static float noise_at(uint64_t seed, sk_vec3 position)
{
    uint32_t column = (uint32_t)position.x;
    uint32_t row = (uint32_t)position.z;
    float along[2];

    for (uint32_t i = 0; i < 2; i++) {
        along[i] =
            blend(lattice_value(seed, column, row + i), lattice_value(seed, column + 1, row + i),
                  eased(position.x - (float)column));
    }
    return blend(along[0], along[1], eased(position.z - (float)row));
}

static void roughen(skk_terrain *terrain, skk_yaml *roughness)
{
    float height = read_height(skk_yaml_need(roughness, "height"), 0.0f);
    float wavelength = read_length(skk_yaml_get(roughness, "wavelength"), DEFAULT_WAVELENGTH_M);
    uint64_t seed = skk_yaml_whole(skk_yaml_get(roughness, "seed"), 0, UINT32_MAX, 1);

    for (uint32_t i = 0; i < vertex_count(terrain); i++) {
        sk_vec3 offset = sk_sub(vertex_of(terrain, i), terrain->corner);
        terrain->heights[i] += height * noise_at(seed, sk_scale(offset, 2.0f / wavelength));
    }
}

static void raise_hill(skk_terrain *terrain, skk_yaml *hill)
{
    sk_vec3 centre = skk_read_flat(skk_yaml_need(hill, "at"));
    float radius = read_length(skk_yaml_need(hill, "radius"), 1.0f);
    float height = read_height(skk_yaml_need(hill, "height"), 0.0f);

    for (uint32_t i = 0; i < vertex_count(terrain); i++) {
        float distance = sk_flat_distance(vertex_of(terrain, i), centre);
        terrain->heights[i] += height * eased(1.0f - distance / radius);
    }
}

/* Levels the ground within `reach` of a line. */
static void level_along(skk_terrain *terrain, skk_yaml *shape, sk_vec3 from, sk_vec3 to,
                        float reach)
{
    sk_vec3 middle = skk_terrain_ground(terrain, sk_lerp(from, to, 0.5f));
    float height = read_height(skk_yaml_get(shape, "height"), middle.y);
    float blend_m = read_length(skk_yaml_get(shape, "blend"), DEFAULT_BLEND_M);
    sk_vec3 line = sk_sub(to, from);

    /* A cell is level only if all its corners are. */
    reach += sk_length(terrain->cell);

    for (uint32_t i = 0; i < vertex_count(terrain); i++) {
        sk_vec3 vertex = vertex_of(terrain, i);
        float share = sk_dot(sk_sub(vertex, from), line) / sk_max(sk_dot(line, line), 1e-6f);
        float distance = sk_flat_distance(vertex, sk_lerp(from, to, sk_clamp(share, 0.0f, 1.0f)));
        terrain->heights[i] = blend(height, vertex.y, eased((distance - reach) / blend_m));
    }
}

static void level_flat(skk_terrain *terrain, skk_yaml *flat)
{
    sk_vec3 centre = skk_read_flat(skk_yaml_need(flat, "at"));
    level_along(terrain, flat, centre, centre, read_length(skk_yaml_need(flat, "radius"), 1.0f));
}

static void level_road(skk_terrain *terrain, skk_yaml *road)
{
    sk_vec3 from = skk_read_flat(skk_yaml_need(road, "from"));
    sk_vec3 to = skk_read_flat(skk_yaml_need(road, "to"));
    float width = read_length(skk_yaml_get(road, "width"), DEFAULT_ROAD_WIDTH_M);
    level_along(terrain, road, from, to, 0.5f * width);
}

static void apply_each(skk_terrain *terrain, skk_yaml *list,
                       void (*apply)(skk_terrain *terrain, skk_yaml *feature))
{
    if (skk_yaml_count(list) > MAX_FEATURES) {
        skk_yaml_fail(list, "this list may have at most %u items", MAX_FEATURES);
    }
    for (size_t i = 0; i < skk_yaml_count(list) && !skk_yaml_failed(list); i++) {
        apply(terrain, skk_yaml_item(list, i));
    }
}

/* Without heights after a fault. */
static skk_terrain read_grid(skk_yaml *mapping)
{
    sk_vec3 size = skk_read_flat(skk_yaml_need(mapping, "size"));
    float cell = read_length(skk_yaml_get(mapping, "cell"), DEFAULT_CELL_M);
    float columns = ceilf(size.x / cell);
    float rows = ceilf(size.z / cell);

    if (sk_min(size.x, size.z) < 1.0f || sk_max(columns, rows) > MAX_SIDE_CELLS) {
        skk_yaml_fail(mapping, "each side of the terrain must be from 1 m to %g cells of %g m",
                      (double)MAX_SIDE_CELLS, (double)cell);
        return (skk_terrain){0};
    }

    skk_terrain terrain = {.corner = sk_scale(size, -0.5f),
                           .cell = sk_v3(size.x / columns, 0.0f, size.z / rows),
                           .columns = (uint32_t)columns,
                           .rows = (uint32_t)rows};
    terrain.heights = calloc(vertex_count(&terrain), sizeof *terrain.heights);
    skk_check_added(mapping, terrain.heights != NULL ? SK_OK : SK_OUT_OF_MEMORY);
    return terrain;
}

static sk_status add_quad(sk_level_builder *builder, const sk_vec3 corners[4], uint32_t mask)
{
    return sk_level_add_triangles(builder, corners, 4, QUAD, 2, mask, SK_NONE);
}

/* The cell, and along the edge of the terrain an unseen fence, so that nobody falls off. */
static sk_status add_cell(const skk_terrain *terrain, uint32_t column, uint32_t row,
                          sk_level_builder *builder)
{
    sk_vec3 corners[] = {vertex_at(terrain, column, row), vertex_at(terrain, column, row + 1),
                         vertex_at(terrain, column + 1, row + 1),
                         vertex_at(terrain, column + 1, row)};
    bool is_edge[] = {column == 0, row + 1 == terrain->rows, column + 1 == terrain->columns,
                      row == 0};
    sk_status status = add_quad(builder, corners, SK_MASK_SOLID);

    for (size_t side = 0; side < SKK_COUNT_OF(corners) && status == SK_OK; side++) {
        sk_vec3 from = corners[side];
        sk_vec3 to = corners[(side + 1) % SKK_COUNT_OF(corners)];
        sk_vec3 fence[] = {to, from, sk_raised(from, FENCE_HEIGHT_M),
                           sk_raised(to, FENCE_HEIGHT_M)};
        if (is_edge[side]) {
            status = add_quad(builder, fence, SK_MASK_MOVE);
        }
    }
    return status;
}

skk_terrain skk_terrain_add(skk_yaml *mapping, sk_level_builder *builder)
{
    skk_terrain terrain = mapping != NULL ? read_grid(mapping) : (skk_terrain){0};
    if (terrain.heights == NULL) {
        return terrain;
    }

    if (skk_yaml_get(mapping, "roughness") != NULL) {
        roughen(&terrain, skk_yaml_get(mapping, "roughness"));
    }
    apply_each(&terrain, skk_yaml_get(mapping, "hills"), raise_hill);
    apply_each(&terrain, skk_yaml_get(mapping, "flats"), level_flat);
    apply_each(&terrain, skk_yaml_get(mapping, "roads"), level_road);

    for (uint32_t i = 0; i < terrain.columns * terrain.rows && !skk_yaml_failed(mapping); i++) {
        skk_check_added(mapping,
                        add_cell(&terrain, i % terrain.columns, i / terrain.columns, builder));
    }
    return terrain;
}

void skk_terrain_free(skk_terrain *terrain)
{
    free(terrain->heights);
    *terrain = (skk_terrain){0};
}
