#include "level/level.h"

#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"

#include <string.h>

static sk_status check_movers_exist(const ski_level_parts *parts, sk_error *error)
{
    for (uint32_t i = 0; i < parts->triangles.count; i++) {
        uint32_t mover = parts->triangles.items[i].mover;
        if (mover != SK_NONE && mover >= parts->movers.count) {
            return ski_fail(error, SK_BAD_ARGUMENT, "triangle %u: there is no mover %u", i, mover);
        }
    }
    for (uint32_t i = 0; i < parts->links.count; i++) {
        uint32_t mover = parts->links.items[i].mover;
        if (mover != SK_NONE && mover >= parts->movers.count) {
            return ski_fail(error, SK_BAD_ARGUMENT, "link %u: there is no mover %u", i, mover);
        }
    }
    return SK_OK;
}

static sk_status check_waypoint_links(const ski_level_parts *parts, sk_error *error)
{
    for (uint32_t i = 0; i < parts->waypoints.count; i++) {
        const sk_waypoint *waypoint = &parts->waypoints.items[i];
        for (uint32_t link = 0; link < waypoint->link_count; link++) {
            uint32_t other = waypoint->links[link];
            if (other >= parts->waypoints.count || other == i) {
                return ski_fail(error, SK_BAD_ARGUMENT,
                                "waypoint %u: there is no other waypoint %u to link to", i, other);
            }
        }
    }
    return SK_OK;
}

static ski_extent zero_if_empty(ski_extent extent)
{
    return extent.min.x <= extent.max.x ? extent : (ski_extent){0};
}

static void set_bounds(sk_mover *mover, ski_extent extent)
{
    mover->min = extent.min;
    mover->max = extent.max;
}

static ski_extent bounds_of(const sk_mover *mover)
{
    return (ski_extent){mover->min, mover->max};
}

static void measure_movers(ski_level_parts *parts)
{
    sk_mover *movers = parts->movers.items;
    for (uint32_t i = 0; i < parts->movers.count; i++) {
        set_bounds(&movers[i], SKI_NO_EXTENT);
    }
    for (uint32_t i = 0; i < parts->triangles.count; i++) {
        const ski_triangle *triangle = &parts->triangles.items[i];
        if (triangle->mover != SK_NONE) {
            sk_mover *mover = &movers[triangle->mover];
            set_bounds(mover, ski_extent_with(bounds_of(mover), triangle->corners, 3));
        }
    }
    for (uint32_t i = 0; i < parts->movers.count; i++) {
        set_bounds(&movers[i], zero_if_empty(bounds_of(&movers[i])));
    }
}

static ski_extent extent_of(const ski_level_parts *parts)
{
    ski_extent extent = ski_extent_with(SKI_NO_EXTENT, parts->corners.items, parts->corners.count);
    for (uint32_t i = 0; i < parts->triangles.count; i++) {
        extent = ski_extent_with(extent, parts->triangles.items[i].corners, 3);
    }
    return zero_if_empty(extent);
}

static sk_status work_out(sk_level *level, sk_error *error)
{
    ski_level_parts *parts = &level->parts;
    sk_status status = check_movers_exist(parts, error);
    if (status == SK_OK) {
        status = check_waypoint_links(parts, error);
    }
    if (status == SK_OK) {
        status = ski_make_mesh(level, error);
    }
    if (status == SK_OK) {
        status = ski_make_graph(level, error);
    }
    if (status != SK_OK) {
        return status;
    }

    measure_movers(parts);
    level->extent = extent_of(parts);

    if (!ski_find_regions(level) || !ski_measure_landmarks(level) || !ski_put_up_signposts(level) ||
        !ski_add_waypoints(level) || !ski_hash_level(level)) {
        return SK_OUT_OF_MEMORY;
    }
    return ski_collision_build(&level->collision, parts->triangles.items, parts->triangles.count,
                               parts->movers.count, &level->allocator);
}

sk_status ski_level_create(ski_level_parts *parts, const sk_allocator *allocator, sk_level **out,
                           sk_error *error)
{
    sk_status status = SK_OUT_OF_MEMORY;
    sk_level *level = ski_allocate(allocator, 1, sizeof *level);
    if (level == NULL) {
        ski_parts_free(parts, allocator);
    } else {
        level->allocator = *allocator;
        level->parts = *parts;
        status = work_out(level, error);
    }
    *parts = (ski_level_parts){0};

    if (status == SK_OK) {
        *out = level;
        return SK_OK;
    }
    sk_level_destroy(level);
    return status == SK_OUT_OF_MEMORY ? ski_fail(error, status, "out of memory") : status;
}

void sk_level_destroy(sk_level *level)
{
    if (level == NULL) {
        return;
    }

    sk_allocator allocator = level->allocator;
    ski_parts_free(&level->parts, &allocator);
    ski_collision_free(&level->collision, &allocator);
    ski_graph_free(&level->graph, &allocator);
    ski_release(&allocator, level->polygons.items);
    ski_release(&allocator, level->polygon_tree.nodes);
    ski_release(&allocator, level->polygon_shortcuts.cells);
    ski_release(&allocator, level->best_regions);
    ski_release(&allocator, level->upstream);
    ski_release(&allocator, level);
}

/* Why a part cannot be read back. */
static sk_status missing(const sk_level *level)
{
    return level == NULL ? SK_BAD_ARGUMENT : SK_NOT_FOUND;
}

sk_status sk_level_get_info(const sk_level *level, sk_level_info *out)
{
    if (level == NULL) {
        return SK_BAD_ARGUMENT;
    }

    sk_level_info info = {
        .triangle_count = level->parts.triangles.count,
        .polygon_count = level->polygons.count,
        .link_count = level->parts.links.count,
        .point_count = level->parts.points.count,
        .volume_count = level->parts.volumes.count,
        .mover_count = level->parts.movers.count,
        .min = level->extent.min,
        .max = level->extent.max,
        .main_region = level->main_region,
        .hash = level->hash,
    };
    return SKI_WRITE(out, info);
}

sk_status sk_level_get_body(const sk_level *level, sk_body *out)
{
    return level != NULL ? SKI_WRITE(out, level->parts.body) : SK_BAD_ARGUMENT;
}

sk_status sk_level_get_triangle(const sk_level *level, uint32_t index, sk_triangle *out)
{
    if (level == NULL || index >= level->parts.triangles.count) {
        return missing(level);
    }

    const ski_triangle *ours = &level->parts.triangles.items[index];
    sk_triangle triangle = {.mask = ours->mask, .mover = ours->mover};
    memcpy(triangle.corners, ours->corners, sizeof triangle.corners);
    return SKI_WRITE(out, triangle);
}

sk_status sk_level_get_polygon(const sk_level *level, uint32_t index, sk_polygon *out)
{
    if (level == NULL || index >= level->polygons.count) {
        return missing(level);
    }

    const ski_polygon *ours = &level->polygons.items[index];
    sk_polygon polygon = {
        .corner_count = ours->corner_count,
        .area = ours->area,
        .island = ours->island,
        .region = ours->region,
    };
    memcpy(polygon.corners, ours->corners, sizeof polygon.corners);
    memcpy(polygon.neighbours, ours->neighbours, sizeof polygon.neighbours);
    return SKI_WRITE(out, polygon);
}

sk_status sk_level_get_link(const sk_level *level, uint32_t index, sk_link *out)
{
    if (level == NULL || index >= level->parts.links.count) {
        return missing(level);
    }

    const ski_crossing *crossing = &level->graph.crossings[level->graph.link_crossings[index]];
    sk_link link = level->parts.links.items[index];
    link.start = crossing->start;
    link.end = crossing->end;
    link.cost = crossing->cost;
    return SKI_WRITE(out, link);
}

sk_status sk_level_get_point(const sk_level *level, uint32_t index, sk_point *out)
{
    if (level == NULL || index >= level->parts.points.count) {
        return missing(level);
    }
    return SKI_WRITE(out, level->parts.points.items[index]);
}

sk_status sk_level_get_waypoint(const sk_level *level, uint32_t index, sk_waypoint *out)
{
    if (level == NULL || index >= level->parts.waypoints.count) {
        return missing(level);
    }
    return SKI_WRITE(out, level->parts.waypoints.items[index]);
}

sk_status sk_level_get_volume(const sk_level *level, uint32_t index, sk_volume *out)
{
    if (level == NULL || index >= level->parts.volumes.count) {
        return missing(level);
    }
    return SKI_WRITE(out, level->parts.volumes.items[index].shape);
}

sk_status sk_level_get_mover(const sk_level *level, uint32_t index, sk_mover *out)
{
    if (level == NULL || index >= level->parts.movers.count) {
        return missing(level);
    }
    return SKI_WRITE(out, level->parts.movers.items[index]);
}
