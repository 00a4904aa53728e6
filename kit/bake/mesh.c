#include "bake/mesh.h"

#include "bake/open_ground.h"
#include "bake/places.h"
#include "bake/recast.h"
#include "common/array.h"
#include "common/fail.h"

enum {
    TILE_HEIGHT_CELLS = 8000, /* Recast has 13 bits for heights */
    MAX_COARSENING = 4,       /* of the cell height, in a tile that is taller than that */
    MAX_SIDE_CELLS = 32768,
    MAX_FLOOR_CELLS = 32000000,
    MAX_RADIUS_CELLS = 32,
    MAX_HEIGHT_CELLS = 250
};

#define CELLS_IN_RADIUS 1.88f
#define CELLS_IN_HEIGHT 28.0f

/* In body radii: how much further than touching the mesh stays from hazards and triggers. */
#define DANGER_MARGIN 0.7f

/* In body radii. */
#define WATER_SQUARE 2.0f
#define FOOTHOLD_WIDTH 0.8f

#define MOST_WATER_SQUARES 256.0f /* along one side of a volume */

#define SMALLEST_POLYGON_CELLS 0.01f

#define SCALE_HINT                                                                                \
    "check the map's scale (Skirmish works in metres; centimetres are 0.01) and its up axis (Y, " \
    "unless set to Z)"

typedef struct mesher {
    const skk_course *course;
    sk_level_builder *builder;
    float cell_size;
    float cell_height;
    SKK_ARRAY(skk_face) faces;
    sk_vec3 floor_min;
    sk_vec3 floor_max;
    float floor_area;
    skk_survey survey;
    SKK_ARRAY(const skk_face *) row; /* the faces in the current row of tiles */
    SKK_ARRAY(sk_vec3) vertices;     /* of the current tile */
    uint32_t polygon_count;
} mesher;

float skk_polygon_area(const sk_vec3 *corners, uint32_t corner_count)
{
    float doubled = 0.0f;

    for (uint32_t i = 2; i < corner_count; i++) {
        doubled += sk_cross(sk_sub(corners[i - 1], corners[0]), sk_sub(corners[i], corners[0])).y;
    }
    return 0.5f * fabsf(doubled);
}

sk_vec3 skk_polygon_centre(const sk_polygon *polygon)
{
    sk_vec3 centre = polygon->corners[0];

    for (uint32_t i = 1; i < polygon->corner_count; i++) {
        centre = sk_lerp(centre, polygon->corners[i], 1.0f / (float)(i + 1));
    }
    return centre;
}

static skk_face face_of(const skk_course *course, const sk_vec3 *corners)
{
    sk_vec3 normal = sk_cross(sk_sub(corners[1], corners[0]), sk_sub(corners[2], corners[0]));

    return (skk_face){.corners = {corners[0], corners[1], corners[2]},
                      .min = sk_lowest(corners[0], sk_lowest(corners[1], corners[2])),
                      .max = sk_highest(corners[0], sk_highest(corners[1], corners[2])),
                      .is_floor = sk_normalized(normal).y >= course->min_floor_normal};
}

static bool add_face(mesher *work, const sk_vec3 *corners)
{
    skk_face next = face_of(work->course, corners);

    if (next.is_floor) {
        work->floor_min = sk_lowest(work->floor_min, next.min);
        work->floor_max = sk_highest(work->floor_max, next.max);
        work->floor_area += skk_polygon_area(next.corners, 3);
    }
    return SKK_PUSH(work->faces, next);
}

/* Counter-clockwise from above. */
static void flat_rectangle(sk_vec3 centre, sk_vec3 size, sk_vec3 corners[4])
{
    corners[0] = sk_add(centre, sk_v3(-0.5f * size.x, 0.0f, -0.5f * size.z));
    corners[1] = sk_add(corners[0], sk_v3(0.0f, 0.0f, size.z));
    corners[2] = sk_add(corners[1], sk_v3(size.x, 0.0f, 0.0f));
    corners[3] = sk_add(corners[0], sk_v3(size.x, 0.0f, 0.0f));
}

static bool can_float_at(const skk_course *course, sk_vec3 feet)
{
    float height = course->body.height;

    return skk_course_is_wet(course, feet) &&
           !skk_course_is_wet(course, sk_raised(feet, 0.7f * height)) &&
           skk_course_clearance(course, feet, sk_v3(0.0f, 1.0f, 0.0f), height) >= height;
}

/* Swimmers find their way over a false floor at the depth where their feet float. It is laid in
 * squares, because a volume need not fill its box, nor have air above all of it. */
static bool add_water_surface(mesher *work, const sk_volume *water)
{
    const sk_body *body = &work->course->body;
    sk_vec3 size = sk_sub(water->max, water->min);
    int columns =
        (int)sk_clamp(ceilf(size.x / (WATER_SQUARE * body->radius)), 1.0f, MOST_WATER_SQUARES);
    int rows =
        (int)sk_clamp(ceilf(size.z / (WATER_SQUARE * body->radius)), 1.0f, MOST_WATER_SQUARES);
    sk_vec3 square = sk_v3(size.x / (float)columns, 0.0f, size.z / (float)rows);

    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        sk_vec3 feet = sk_v3(water->min.x + ((float)(i % columns) + 0.5f) * square.x,
                             water->max.y - SKK_FLOATING_DEPTH * body->height,
                             water->min.z + ((float)row + 0.5f) * square.z);
        sk_vec3 corners[5];
        flat_rectangle(feet, square, corners);
        corners[4] = corners[0];

        if (can_float_at(work->course, feet) &&
            !(add_face(work, corners) && add_face(work, corners + 2))) {
            return false;
        }
    }
    return true;
}

static sk_status gather_faces(mesher *work)
{
    work->floor_min = sk_v3(INFINITY, INFINITY, INFINITY);
    work->floor_max = sk_v3(-INFINITY, -INFINITY, -INFINITY);

    for (uint32_t i = 0; i < work->course->info.triangle_count; i++) {
        sk_triangle triangle = {.size = sizeof triangle};
        sk_level_get_triangle(work->course->level, i, &triangle);
        if (!(triangle.mask & SK_MASK_MOVE) || triangle.mover != SK_NONE) {
            continue;
        }

        if (!add_face(work, triangle.corners)) {
            return SK_OUT_OF_MEMORY;
        }
    }

    sk_volume volume = {.size = sizeof volume};
    for (uint32_t i = 0; sk_level_get_volume(work->course->level, i, &volume) == SK_OK; i++) {
        if (volume.kind == SK_VOLUME_WATER && !add_water_surface(work, &volume)) {
            return SK_OUT_OF_MEMORY;
        }
    }
    return SK_OK;
}

static sk_status nothing_walkable(const skk_course *course, sk_error *error)
{
    sk_vec3 extent = sk_sub(course->info.max, course->info.min);

    return skk_fail(error, SK_BAD_DATA,
                    "no floor to walk on for a body %.2f m wide and %.2f m tall in a map that is "
                    "%.4g by %.4g m and %.4g m high; " SCALE_HINT ", and that floors face up",
                    2.0 * course->body.radius, course->body.height, extent.x, extent.z, extent.y);
}

/* In square metres, besides open ground. */
static float most_floor(const mesher *work)
{
    return MAX_FLOOR_CELLS * work->cell_size * work->cell_size;
}

static sk_status check_sizes(const mesher *work, sk_error *error)
{
    const sk_body *body = &work->course->body;
    sk_vec3 extent = sk_sub(work->floor_max, work->floor_min);
    float longest_side = MAX_SIDE_CELLS * work->cell_size;
    float tallest = TILE_HEIGHT_CELLS * MAX_COARSENING * work->cell_height;

    if (work->cell_size * MAX_RADIUS_CELLS < body->radius ||
        work->cell_height * MAX_HEIGHT_CELLS < body->height ||
        work->cell_height * 3.0f > body->height) {
        return skk_fail(error, SK_BAD_ARGUMENT,
                        "for this body, cell_size must be at least %.3g m, and cell_height from "
                        "%.3g to %.3g m",
                        body->radius / MAX_RADIUS_CELLS, body->height / MAX_HEIGHT_CELLS,
                        body->height / 3.0f);
    }
    if (work->floor_area <= 0.0f) {
        return nothing_walkable(work->course, error);
    }
    if (sk_max(extent.x, extent.z) > longest_side || extent.y > tallest) {
        return skk_fail(error, SK_FULL,
                        "too large to bake: its floors reach from [%.0f, %.0f, %.0f] to [%.0f, "
                        "%.0f, %.0f], over the limit of %.0f m a side or %.0f m of height; look "
                        "for a stray vertex, and " SCALE_HINT,
                        work->floor_min.x, work->floor_min.y, work->floor_min.z, work->floor_max.x,
                        work->floor_max.y, work->floor_max.z, longest_side, tallest);
    }
    if (work->floor_area - work->survey.open_area > most_floor(work)) {
        return skk_fail(error, SK_FULL,
                        "too large to bake: in %.0f by %.0f m it has %.0f square metres of floor "
                        "besides open ground, over the limit of %.0f; " SCALE_HINT,
                        extent.x, extent.z, work->floor_area - work->survey.open_area,
                        most_floor(work));
    }
    return SK_OK;
}

static uint32_t area_at(void *user, sk_vec3 feet)
{
    const skk_course *course = ((const mesher *)user)->course;
    skk_contact near = skk_course_contact(course, feet, DANGER_MARGIN * course->body.radius);

    if (near.hazard || near.machine || near.trigger != SK_NONE) {
        return SK_NONE;
    }
    if (near.door) {
        return SK_AREA_DOOR;
    }

    sk_vec3 knees = sk_raised(feet, 0.25f * course->body.height);
    return near.water && skk_course_is_wet(course, knees) ? SK_AREA_WATER : SK_AREA_GROUND;
}

static void add_polygon(void *user, const sk_vec3 *corners, uint32_t corner_count, uint32_t area)
{
    mesher *work = user;
    float smallest = SMALLEST_POLYGON_CELLS * work->cell_size * work->cell_size;

    if (skk_polygon_area(corners, corner_count) > smallest) {
        sk_level_add_polygon(work->builder, corners, corner_count, area);
        work->polygon_count++;
    }
}

/* A rounding error must not cost a whole cell. */
static int32_t cells_at_least(float length, float cell)
{
    return (int32_t)ceilf(length / cell - 0.01f);
}

/* Gives the tile the triangles that touch it, and the heights of the floors among them. */
static sk_status fill_tile(mesher *work, skk_tile *tile)
{
    work->vertices.count = 0;
    tile->min.y = INFINITY;
    tile->max.y = -INFINITY;

    for (size_t i = 0; i < work->row.count; i++) {
        const skk_face *next = work->row.items[i];
        if (next->max.x < tile->min.x || next->min.x > tile->max.x || next->min.z > tile->max.z) {
            continue;
        }

        for (size_t corner = 0; corner < 3; corner++) {
            if (!SKK_PUSH(work->vertices, next->corners[corner])) {
                return SK_OUT_OF_MEMORY;
            }
        }
        if (next->is_floor) {
            tile->min.y = sk_min(tile->min.y, next->min.y);
            tile->max.y = sk_max(tile->max.y, next->max.y);
        }
    }

    tile->vertices = work->vertices.items;
    tile->triangle_count = (uint32_t)(work->vertices.count / 3);
    return SK_OK;
}

static void choose_heights(const mesher *work, skk_tile *tile)
{
    const sk_body *body = &work->course->body;

    /* Floors at round heights then lie in the middle of a cell, where rounding cannot move them. */
    tile->min.y = (floorf(tile->min.y / work->cell_height) - 1.5f) * work->cell_height;
    tile->max.y += 2.0f * body->height;

    tile->cell_height = sk_max(work->cell_height, (tile->max.y - tile->min.y) / TILE_HEIGHT_CELLS);
    tile->height_cells = cells_at_least(body->height, tile->cell_height);
    tile->step_cells = (int32_t)(body->step_height / tile->cell_height + 0.01f);

    /* Recast sees a slope as stairs, which a body that cannot step must climb all the same. */
    float steepness = sk_sin(body->max_slope) / sk_max(sk_cos(body->max_slope), 0.4f);
    int32_t slope_cells = cells_at_least(steepness * tile->cell_size, tile->cell_height);
    tile->step_cells = tile->step_cells > slope_cells ? tile->step_cells : slope_cells;
}

/* A floor is counter-clockwise from above, so it misses what is wholly to the right of an edge. */
static bool floor_misses_tile(const skk_face *floor, const skk_tile *tile)
{
    for (size_t i = 0; i < 3; i++) {
        sk_vec3 from = floor->corners[i];
        sk_vec3 edge = sk_sub(floor->corners[(i + 1) % 3], from);
        sk_vec3 inmost = sk_v3(edge.z > 0.0f ? tile->max.x : tile->min.x, from.y,
                               edge.x < 0.0f ? tile->max.z : tile->min.z);

        if (sk_cross(edge, sk_sub(inmost, from)).y < 0.0f) {
            return true;
        }
    }
    return floor->max.x < tile->min.x || floor->min.x > tile->max.x || floor->min.z > tile->max.z;
}

/* One long thin triangle, as a stray vertex makes, has thousands of empty tiles in its bounds. */
static bool has_floor(const mesher *work, const skk_tile *tile)
{
    for (size_t i = 0; i < work->row.count; i++) {
        if (work->row.items[i]->is_floor && !floor_misses_tile(work->row.items[i], tile)) {
            return true;
        }
    }
    return false;
}

static sk_status bake_tile(mesher *work, skk_tile *tile, sk_error *error)
{
    if (!has_floor(work, tile)) {
        return SK_OK;
    }
    if (fill_tile(work, tile) != SK_OK) {
        return skk_out_of_memory(error);
    }

    choose_heights(work, tile);
    if (!skk_recast_tile(tile)) {
        return skk_fail(error, SK_FULL,
                        "the floors from x %.0f, z %.0f to x %.0f, z %.0f are too intricate to "
                        "bake, or memory ran out",
                        tile->min.x, tile->min.z, tile->max.x, tile->max.z);
    }
    return SK_OK;
}

static sk_status gather_row(mesher *work, float min_z, float max_z)
{
    work->row.count = 0;

    for (size_t i = 0; i < work->faces.count; i++) {
        const skk_face *next = &work->faces.items[i];
        if (next->max.z >= min_z && next->min.z <= max_z && !SKK_PUSH(work->row, next)) {
            return SK_OUT_OF_MEMORY;
        }
    }
    return SK_OK;
}

/* Tiles along one axis, in cells from the origin. */
typedef struct tiling {
    int32_t first;
    int32_t width;
    int32_t count;
} tiling;

static tiling tile_axis(float min, float max, float cell_size)
{
    int32_t first = (int32_t)floorf(min / cell_size);
    int32_t cells = (int32_t)ceilf(max / cell_size) + 1 - first;
    int32_t count = (cells + SKK_TILE_CELLS - 1) / SKK_TILE_CELLS;

    return (tiling){first, (cells + count - 1) / count, count};
}

/* Cells are centred on round coordinates, so a wall built there takes one cell and not two. */
static void tile_span(const skk_tile *tile, tiling axis, int32_t index, float *min, float *max)
{
    int32_t first = axis.first + index * axis.width;

    *min = ((float)(first - tile->border_cells) - 0.5f) * tile->cell_size;
    *max = ((float)(first + axis.width + tile->border_cells) - 0.5f) * tile->cell_size;
}

/* A tile that lacks its place and its triangles. */
static skk_tile blank_tile(mesher *work)
{
    const sk_body *body = &work->course->body;
    int32_t radius_cells = cells_at_least(body->radius, work->cell_size);

    return (skk_tile){.cell_size = work->cell_size,
                      .radius_cells = radius_cells,
                      .border_cells = radius_cells + 3,
                      .max_slope = body->max_slope + SKK_SLOPE_TOLERANCE,
                      .area_at = area_at,
                      .add_polygon = add_polygon,
                      .user = work};
}

static sk_status bake_tiles(mesher *work, sk_error *error)
{
    skk_tile tile = blank_tile(work);
    tiling columns = tile_axis(work->floor_min.x, work->floor_max.x, work->cell_size);
    tiling rows = tile_axis(work->floor_min.z, work->floor_max.z, work->cell_size);
    sk_status status = SK_OK;

    for (int32_t row = 0; row < rows.count && status == SK_OK; row++) {
        tile_span(&tile, rows, row, &tile.min.z, &tile.max.z);
        if (gather_row(work, tile.min.z, tile.max.z) != SK_OK) {
            return skk_out_of_memory(error);
        }

        for (int32_t column = 0; column < columns.count && status == SK_OK; column++) {
            tile_span(&tile, columns, column, &tile.min.x, &tile.max.x);
            status = bake_tile(work, &tile, error);
        }
    }
    return status;
}

static sk_status bake_patches(mesher *work, sk_error *error)
{
    skk_tile tile = blank_tile(work);
    float border = (float)tile.border_cells * work->cell_size;
    float deepest = SKK_TILE_CELLS * work->cell_size + 2.0f * border;
    sk_status status = SK_OK;

    for (size_t i = 0; i < work->survey.patches.count && status == SK_OK; i++) {
        skk_box bounds = skk_box_grown(work->survey.patches.items[i], sk_v3(border, 0.0f, border));
        bool starts_row = i == 0 || bounds.min.z > tile.min.z;
        if (starts_row && gather_row(work, bounds.min.z, bounds.min.z + deepest) != SK_OK) {
            return skk_out_of_memory(error);
        }

        tile.min = bounds.min;
        tile.max = bounds.max;
        status = bake_tile(work, &tile, error);
    }
    return status;
}

/* A map that check_sizes would refuse even if it were open all over is not worth the time. */
static sk_status find_open_ground(mesher *work)
{
    skk_box floors = {work->floor_min, work->floor_max};
    sk_vec3 extent = skk_box_size(floors);

    if (work->floor_area <= 0.0f || sk_max(extent.x, extent.z) > MAX_SIDE_CELLS * work->cell_size ||
        work->floor_area - extent.x * extent.z > most_floor(work)) {
        return SK_OK;
    }

    work->survey = (skk_survey){.course = work->course,
                                .faces = work->faces.items,
                                .face_count = work->faces.count,
                                .cell_size = work->cell_size};
    return skk_survey_take(&work->survey, floors);
}

static sk_status add_polygons(mesher *work, sk_error *error)
{
    if (work->survey.open_area > 0.0f) {
        return skk_survey_lay_open_ground(&work->survey, work->builder) == SK_OK
                   ? bake_patches(work, error)
                   : skk_out_of_memory(error);
    }

    sk_status status = bake_tiles(work, error);
    return status == SK_OK && work->polygon_count == 0 ? nothing_walkable(work->course, error)
                                                       : status;
}

/* Gives a scrap of mesh to a point where a body can stand or swim but Recast finds no floor: on a
 * beam, in a niche or in open water. Returns whether it did. */
static bool add_foothold(mesher *work, const sk_level *mesh, const sk_point *point)
{
    const skk_course *course = work->course;
    sk_vec3 feet = point->position;
    sk_place place;

    if ((point->kind != SK_POINT_PICKUP && point->kind != SK_POINT_FLAG) ||
        skk_place_of_point(course, mesh, point, &place) ||
        !(skk_course_stand(course, &feet) || skk_course_swims(course, feet))) {
        return false;
    }

    uint32_t area = area_at(work, feet);
    float width = FOOTHOLD_WIDTH * course->body.radius;
    sk_vec3 corners[4];
    flat_rectangle(feet, sk_v3(width, 0.0f, width), corners);
    return area != SK_NONE && sk_level_add_polygon(work->builder, corners, 4, area) == SK_OK;
}

static sk_status build_with_footholds(mesher *work, sk_level **out, sk_error *error)
{
    sk_status status = sk_level_build(work->builder, out, error);
    sk_point point = {.size = sizeof point};
    bool added = false;

    for (uint32_t i = 0;
         status == SK_OK && sk_level_get_point(work->course->level, i, &point) == SK_OK; i++) {
        added |= add_foothold(work, *out, &point);
    }
    if (!added) {
        return status;
    }

    sk_level_destroy(*out);
    *out = NULL;
    return sk_level_build(work->builder, out, error);
}

static sk_status make_mesh(mesher *work, sk_level **out, sk_error *error)
{
    if (gather_faces(work) != SK_OK || find_open_ground(work) != SK_OK ||
        sk_level_builder_create(&work->course->body, NULL, &work->builder) != SK_OK) {
        return skk_out_of_memory(error);
    }

    sk_status status = check_sizes(work, error);
    if (status == SK_OK) {
        status = add_polygons(work, error);
    }
    return status == SK_OK ? build_with_footholds(work, out, error) : status;
}

sk_status skk_bake_mesh(const skk_course *course, const sk_bake_options *options, sk_level **out,
                        sk_error *error)
{
    mesher work = {
        .course = course, .cell_size = options->cell_size, .cell_height = options->cell_height};

    if (work.cell_size == 0.0f) {
        work.cell_size = course->body.radius / CELLS_IN_RADIUS;
    }
    if (work.cell_height == 0.0f) {
        work.cell_height = course->body.height / CELLS_IN_HEIGHT;
    }

    sk_status status = make_mesh(&work, out, error);
    sk_level_builder_destroy(work.builder);
    skk_survey_close(&work.survey);
    free(work.faces.items);
    free((void *)work.row.items);
    free(work.vertices.items);
    return status;
}
