/* The order of a bake: the mesh, then links outward from the spawns, then the missing points. */
#include "bake/links.h"
#include "bake/mesh.h"
#include "bake/options.h"
#include "bake/points.h"
#include "bake/prune.h"
#include "bake/rooms.h"
#include "common/fail.h"

#include <skirmish/waypoints.h>

typedef struct baker {
    sk_bake_options options;
    skk_course course;
    sk_level *mesh;
    skk_draft draft;
    sk_level_builder *builder;
} baker;

static bool has_point(const skk_course *course, uint32_t kind)
{
    sk_point point = {.size = sizeof point};

    for (uint32_t i = 0; sk_level_get_point(course->level, i, &point) == SK_OK; i++) {
        if (point.kind == kind) {
            return true;
        }
    }
    return false;
}

/* A placed waypoint keeps a floor that only a link added in play will lead to. */
static void reach_waypoints(skk_draft *draft)
{
    sk_waypoint waypoint = {.size = sizeof waypoint};

    for (uint32_t i = 0; sk_level_get_waypoint(draft->course->level, i, &waypoint) == SK_OK; i++) {
        sk_point point = {.kind = SK_POINT_WAYPOINT, .position = waypoint.position};
        sk_place place;
        if (skk_place_of_point(draft->course, draft->mesh, &point, &place)) {
            skk_draft_reach(draft, place.polygon);
        }
    }
}

/* Returns whether any spawn is on the mesh. */
static bool reach_spawns(skk_draft *draft)
{
    sk_point point = {.size = sizeof point};
    bool found = false;

    for (uint32_t i = 0; sk_level_get_point(draft->course->level, i, &point) == SK_OK; i++) {
        sk_place place;
        if (point.kind == SK_POINT_SPAWN &&
            skk_place_of_point(draft->course, draft->mesh, &point, &place)) {
            skk_draft_reach(draft, place.polygon);
            found = true;
        }
    }
    return found;
}

/* Adds the islands that something leads to, and their links. */
static void add_reached(const skk_draft *draft, sk_level_builder *builder)
{
    for (uint32_t i = 0; i < draft->floor_count; i++) {
        const sk_polygon *polygon = &draft->floors[i].polygon;
        if (skk_draft_is_reached(draft, i)) {
            sk_level_add_polygon(builder, polygon->corners, polygon->corner_count, polygon->area);
        }
    }

    for (size_t i = 0; i < draft->links.count; i++) {
        const skk_link *link = &draft->links.items[i];
        if (skk_draft_is_reached(draft, link->from_polygon) &&
            skk_draft_is_reached(draft, link->to_polygon)) {
            sk_level_add_link(builder, &link->link);
        }
    }
}

/* A level without triangles, from which to learn the regions. */
static sk_status build_outline(const skk_draft *draft, sk_level **out, sk_error *error)
{
    sk_level_builder *builder = NULL;
    if (sk_level_builder_create(&draft->course->body, NULL, &builder) != SK_OK) {
        return skk_out_of_memory(error);
    }

    add_reached(draft, builder);
    sk_level_add_level(builder, draft->course->level, SK_PART_POINTS);
    sk_status status = sk_level_build(builder, out, error);
    sk_level_builder_destroy(builder);
    return status;
}

static uint32_t region_at(const sk_level *level, const sk_polygon *floor)
{
    sk_polygon polygon = {.size = sizeof polygon};
    sk_place place;

    return sk_level_locate(level, skk_polygon_centre(floor), 0.5f, SK_NONE, &place) &&
                   sk_level_get_polygon(level, place.polygon, &polygon) == SK_OK
               ? polygon.region
               : SK_NONE;
}

/* A floor of the region that looks most like the place to play. */
static sk_status find_best_floor(const skk_draft *draft, const sk_level *outline, uint32_t *best)
{
    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(outline, &info);

    float *weights = calloc((size_t)draft->floor_count + info.polygon_count, sizeof *weights);
    sk_status status = weights ? skk_weigh_floors(draft, weights) : SK_OUT_OF_MEMORY;
    if (status != SK_OK) {
        free(weights);
        return status;
    }

    float *totals = weights + draft->floor_count;
    for (uint32_t i = 0; i < draft->floor_count; i++) {
        uint32_t region = region_at(outline, &draft->floors[i].polygon);
        if (region != SK_NONE) {
            totals[region] += weights[i];
        }
    }

    float best_total = -INFINITY;
    for (uint32_t i = 0; i < draft->floor_count; i++) {
        uint32_t region = region_at(outline, &draft->floors[i].polygon);
        if (region != SK_NONE && totals[region] > best_total) {
            best_total = totals[region];
            *best = i;
        }
    }
    free(weights);
    return SK_OK;
}

static sk_status place_points(baker *work, bool spawns, bool pickups, bool choose_region,
                              sk_error *error)
{
    sk_level *outline = NULL;
    sk_status status = build_outline(&work->draft, &outline, error);
    if (status != SK_OK) {
        return status;
    }

    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(outline, &info);
    uint32_t region = info.main_region;

    if (choose_region) {
        uint32_t floor = 0;
        status = find_best_floor(&work->draft, outline, &floor);
        region = region_at(outline, &work->draft.floors[floor].polygon);
        if (spawns) {
            skk_prune_beyond(&work->draft, floor);
        }
    }
    if (status == SK_OK) {
        status = skk_place_points(&work->course, outline, region, spawns, pickups, work->builder);
    }

    sk_level_destroy(outline);
    return status == SK_OK ? SK_OK : skk_out_of_memory(error);
}

static sk_status link_and_furnish(baker *work, sk_error *error)
{
    skk_draft *draft = &work->draft;
    bool has_spawn_on_mesh = reach_spawns(draft);
    reach_waypoints(draft);

    for (uint32_t i = 0; !has_spawn_on_mesh && i < draft->floor_count; i++) {
        skk_draft_reach(draft, i);
    }
    if (skk_find_links(draft, work->options.link_kinds) != SK_OK ||
        skk_prune_perches(draft) != SK_OK) {
        return skk_out_of_memory(error);
    }

    bool spawns = work->options.place_spawns && !has_point(&work->course, SK_POINT_SPAWN);
    bool pickups = work->options.place_pickups && !has_point(&work->course, SK_POINT_PICKUP);
    return spawns || pickups ? place_points(work, spawns, pickups, !has_spawn_on_mesh, error)
                             : SK_OK;
}

static sk_status bake(baker *work, const sk_level *geometry, sk_level **out, sk_error *error)
{
    if (skk_course_open(&work->course, geometry) != SK_OK ||
        sk_level_builder_create(&work->course.body, NULL, &work->builder) != SK_OK) {
        return skk_out_of_memory(error);
    }

    sk_status status = skk_bake_mesh(&work->course, &work->options, &work->mesh, error);
    if (status != SK_OK) {
        return status;
    }
    if (skk_draft_open(&work->draft, &work->course, work->mesh) != SK_OK) {
        return skk_out_of_memory(error);
    }

    /* Waypoints in a level with a mesh were most likely generated for that mesh. */
    uint32_t waypoints = work->course.info.polygon_count == 0 ? SK_PART_WAYPOINTS : 0;
    sk_level_add_level(work->builder, geometry, SK_PART_GEOMETRY | SK_PART_POINTS | waypoints);

    status = link_and_furnish(work, error);
    if (status != SK_OK) {
        return status;
    }

    add_reached(&work->draft, work->builder);
    return sk_level_build(work->builder, out, error);
}

sk_status sk_bake(const sk_level *geometry, const sk_bake_options *options, sk_level **out,
                  sk_error *error)
{
    baker work = {0};
    sk_status status = skk_read_bake_options(geometry, options, out, &work.options, error);

    if (status == SK_OK) {
        status = bake(&work, geometry, out, error);
    }

    sk_level_builder_destroy(work.builder);
    skk_draft_close(&work.draft);
    sk_level_destroy(work.mesh);
    skk_course_close(&work.course);
    return status;
}
