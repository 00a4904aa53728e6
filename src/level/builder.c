#include "level/builder.h"

#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"
#include "level/level.h"
#include "level/placed.h"

/* Corners closer than this, seen from above, are one corner. */
#define SAME_CORNER_M 0.001f
#define MIN_SURFACE_M2 1e-5f

/* A normal this near to unit length is left alone, so that loading a level changes no bits. */
#define UNIT_TOLERANCE 1e-5f

#define ALL_PARTS \
    (SK_PART_GEOMETRY | SK_PART_POLYGONS | SK_PART_LINKS | SK_PART_POINTS | SK_PART_WAYPOINTS)

#define APPEND(builder, array, item) \
    (SKI_PUSH(&(builder)->allocator, (builder)->parts.array, item) ? SK_OK : run_out(builder))

/* The part that is being added, for messages. */
typedef struct subject {
    const char *noun;
    uint32_t index;
    uint32_t limit;
} subject;

static sk_status status_of(const sk_level_builder *builder)
{
    return builder != NULL ? builder->status : SK_BAD_ARGUMENT;
}

static sk_status run_out(sk_level_builder *builder)
{
    builder->status = ski_fail(&builder->error, SK_OUT_OF_MEMORY, "out of memory");
    return builder->status;
}

static sk_status refuse(sk_level_builder *builder, sk_status status, subject part,
                        const char *fault)
{
    builder->status = ski_fail(&builder->error, status, "%s %u: %s", part.noun, part.index, fault);
    return status;
}

static bool has_room(sk_level_builder *builder, subject part, uint32_t extra)
{
    if (extra > part.limit - part.index) {
        builder->status = ski_fail(&builder->error, SK_FULL, "a level holds at most %u %ss",
                                   part.limit, part.noun);
    }
    return builder->status == SK_OK;
}

/* Whether one more part may be added, given how reading it went and what is wrong with it. */
static bool admit(sk_level_builder *builder, subject part, sk_status read, const char *fault)
{
    if (read == SK_NEEDS_NEWER_LIBRARY) {
        refuse(builder, read, part, "it sets a field that this version of the library lacks");
    } else if (read != SK_OK) {
        refuse(builder, read, part, "it is NULL, or was not filled by its _init function");
    } else if (fault != NULL) {
        refuse(builder, SK_BAD_ARGUMENT, part, fault);
    }
    return builder->status == SK_OK && has_room(builder, part, 1);
}

sk_status sk_level_builder_create(const sk_body *body, const sk_allocator *allocator,
                                  sk_level_builder **out)
{
    if (out == NULL) {
        return SK_BAD_ARGUMENT;
    }
    *out = NULL;

    sk_body ours;
    sk_body_init(&ours, sizeof ours);
    sk_status status = body != NULL ? SKI_READ(ours, max_drop, body) : SK_OK;
    if (status != SK_OK) {
        return status;
    }

    sk_allocator chosen;
    if (!ski_allocator_choose(allocator, &chosen) || ski_body_fault(&ours) != NULL) {
        return SK_BAD_ARGUMENT;
    }

    *out = ski_allocate(&chosen, 1, sizeof **out);
    if (*out == NULL) {
        return SK_OUT_OF_MEMORY;
    }
    (*out)->allocator = chosen;
    (*out)->parts.body = ours;
    return SK_OK;
}

void sk_level_builder_destroy(sk_level_builder *builder)
{
    if (builder != NULL) {
        sk_allocator allocator = builder->allocator;
        ski_parts_free(&builder->parts, &allocator);
        ski_release(&allocator, builder);
    }
}

static subject next_triangle(const sk_level_builder *builder)
{
    return (subject){"triangle", builder->parts.triangles.count, SKI_MAX_TRIANGLES};
}

#define MISSING_VERTEX "it uses a vertex that was not given"

static bool gather_corners(const sk_vec3 *vertices, uint32_t vertex_count, const uint32_t *indices,
                           uint32_t triangle, sk_vec3 corners[3])
{
    for (uint32_t corner = 0; corner < 3; corner++) {
        uint32_t vertex = indices != NULL ? indices[3 * triangle + corner] : 3 * triangle + corner;
        if (vertices == NULL || vertex >= vertex_count) {
            return false;
        }
        corners[corner] = vertices[vertex];
    }
    return true;
}

sk_status sk_level_add_triangles(sk_level_builder *builder, const sk_vec3 *vertices,
                                 uint32_t vertex_count, const uint32_t *indices,
                                 uint32_t triangle_count, uint32_t mask, uint32_t mover)
{
    if (status_of(builder) != SK_OK || !has_room(builder, next_triangle(builder), triangle_count)) {
        return status_of(builder);
    }

    for (uint32_t i = 0; i < triangle_count && builder->status == SK_OK; i++) {
        ski_triangle triangle = {.mask = mask, .mover = mover};
        if (!gather_corners(vertices, vertex_count, indices, i, triangle.corners)) {
            return refuse(builder, SK_BAD_ARGUMENT, next_triangle(builder), MISSING_VERTEX);
        }

        if (admit(builder, next_triangle(builder), SK_OK, ski_triangle_fault(&triangle))) {
            builder->status = APPEND(builder, triangles, triangle);
        }
    }
    return builder->status;
}

sk_status sk_level_add_box(sk_level_builder *builder, sk_vec3 min, sk_vec3 max, uint32_t mask,
                           uint32_t mover)
{
    /* Bits 0, 1 and 2 of a vertex's number say whether its x, y and z are the high ones. */
    static const uint32_t indices[] = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                       2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};

    if (status_of(builder) != SK_OK) {
        return status_of(builder);
    }
    if (min.x > max.x || min.y > max.y || min.z > max.z) {
        return refuse(builder, SK_BAD_ARGUMENT, next_triangle(builder),
                      "the min of its box must not exceed the max");
    }

    sk_vec3 vertices[8];
    for (uint32_t i = 0; i < 8; i++) {
        vertices[i] = sk_v3(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z);
    }
    return sk_level_add_triangles(builder, vertices, 8, indices, 12, mask, mover);
}

static const char *polygon_fault(const sk_vec3 *corners, uint32_t count, uint32_t area)
{
    if (corners == NULL || count < 3 || count > SKI_MAX_OUTLINE_CORNERS) {
        return "it must have from 3 to 256 corners";
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!sk_in_bounds(corners[i])) {
            return "its corners must be finite and within 32768 m of the origin";
        }
    }
    return area < SK_AREA_SLOTS ? NULL : "its area must be from 0 to 15";
}

/* Copies corners counter-clockwise and without repeats, and returns how many that leaves. */
static uint32_t tidy_corners(sk_vec3 *tidy, const sk_vec3 *corners, uint32_t count)
{
    bool is_clockwise = ski_surface_of(corners, count) < 0.0f;
    uint32_t kept = 1;
    tidy[0] = corners[0];

    for (uint32_t i = 1; i < count; i++) {
        sk_vec3 corner = corners[is_clockwise ? count - i : i];
        if (sk_flat_distance(corner, tidy[kept - 1]) > SAME_CORNER_M) {
            tidy[kept++] = corner;
        }
    }
    while (kept > 1 && sk_flat_distance(tidy[kept - 1], tidy[0]) <= SAME_CORNER_M) {
        kept--;
    }
    return kept;
}

static bool lies_in_a_line(const sk_vec3 *corners, uint32_t count)
{
    for (uint32_t i = 2; i < count; i++) {
        sk_vec3 triangle[] = {corners[0], corners[i - 1], corners[i]};
        if (fabsf(ski_surface_of(triangle, 3)) >= MIN_SURFACE_M2) {
            return false;
        }
    }
    return true;
}

static subject next_polygon(const sk_level_builder *builder)
{
    return (subject){"polygon", builder->parts.outlines.count, SKI_MAX_OUTLINES};
}

sk_status sk_level_add_polygon(sk_level_builder *builder, const sk_vec3 *corners,
                               uint32_t corner_count, uint32_t area)
{
    if (status_of(builder) != SK_OK) {
        return status_of(builder);
    }

    subject part = next_polygon(builder);
    const char *fault = polygon_fault(corners, corner_count, area);
    if (fault != NULL) {
        return refuse(builder, SK_BAD_ARGUMENT, part, fault);
    }

    /* Mesh generators leave such slivers. The polygons on either side join without them. */
    sk_vec3 tidy[SKI_MAX_OUTLINE_CORNERS];
    uint32_t count = tidy_corners(tidy, corners, corner_count);
    if (lies_in_a_line(tidy, count)) {
        return SK_OK;
    }

    subject first = {"polygon corner", builder->parts.corners.count, SKI_MAX_MESH_CORNERS};
    fault = ski_is_convex(tidy, count) ? NULL : "it is not convex, seen from above";
    if (!admit(builder, part, SK_OK, fault) || !has_room(builder, first, count)) {
        return builder->status;
    }

    for (uint32_t i = 0; i < count; i++) {
        if (APPEND(builder, corners, tidy[i]) != SK_OK) {
            return builder->status;
        }
    }
    ski_outline outline = {first.index, count, area};
    return APPEND(builder, outlines, outline);
}

sk_status sk_level_add_nav_triangles(sk_level_builder *builder, const sk_vec3 *vertices,
                                     uint32_t vertex_count, const uint32_t *indices,
                                     uint32_t triangle_count, const uint32_t *areas)
{
    if (status_of(builder) != SK_OK || !has_room(builder, next_polygon(builder), triangle_count)) {
        return status_of(builder);
    }

    for (uint32_t i = 0; i < triangle_count && builder->status == SK_OK; i++) {
        sk_vec3 corners[3];
        if (!gather_corners(vertices, vertex_count, indices, i, corners)) {
            return refuse(builder, SK_BAD_ARGUMENT, next_polygon(builder), MISSING_VERTEX);
        }
        sk_level_add_polygon(builder, corners, 3, areas != NULL ? areas[i] : SK_AREA_GROUND);
    }
    return builder->status;
}

sk_status sk_level_add_link(sk_level_builder *builder, const sk_link *link)
{
    if (status_of(builder) != SK_OK) {
        return status_of(builder);
    }

    sk_link ours;
    sk_link_init(&ours, sizeof ours);
    sk_status read = SKI_READ(ours, mover, link);

    subject part = {"link", builder->parts.links.count, SKI_MAX_LINKS};
    return admit(builder, part, read, ski_link_fault(&ours)) ? APPEND(builder, links, ours)
                                                             : builder->status;
}

sk_status sk_level_add_point(sk_level_builder *builder, const sk_point *point)
{
    if (status_of(builder) != SK_OK) {
        return status_of(builder);
    }

    sk_point given;
    sk_point_init(&given, sizeof given);
    sk_status read = SKI_READ(given, label, point);

    subject part = {"point", builder->parts.points.count, SKI_MAX_POINTS};
    if (!admit(builder, part, read, ski_point_fault(&given))) {
        return builder->status;
    }

    /* Whatever lies after the label's end must not reach the file or the hash. */
    sk_point ours = given;
    ski_copy_text(ours.label, sizeof ours.label, given.label);
    return APPEND(builder, points, ours);
}

sk_status sk_level_add_waypoint(sk_level_builder *builder, const sk_waypoint *waypoint,
                                uint32_t *index)
{
    if (status_of(builder) != SK_OK) {
        return status_of(builder);
    }

    sk_waypoint ours;
    sk_status read = ski_waypoint_take(&ours, waypoint);

    subject part = {"waypoint", builder->parts.waypoints.count, SK_MAX_WAYPOINTS};
    if (!admit(builder, part, read, ski_waypoint_fault(&ours))) {
        return builder->status;
    }
    if (index != NULL) {
        *index = part.index;
    }
    return APPEND(builder, waypoints, ours);
}

sk_status sk_level_link_waypoints(sk_level_builder *builder, uint32_t from, uint32_t to,
                                  bool both_ways)
{
    if (status_of(builder) != SK_OK) {
        return status_of(builder);
    }

    sk_waypoint *waypoints = builder->parts.waypoints.items;
    uint32_t count = builder->parts.waypoints.count;
    const char *fault = "both waypoints must be added before they are linked";
    if (from < count && to < count) {
        fault = ski_waypoint_join(&waypoints[from], from, &waypoints[to], to, both_ways);
    }

    subject part = {"waypoint", from, SK_MAX_WAYPOINTS};
    return fault != NULL ? refuse(builder, SK_BAD_ARGUMENT, part, fault) : SK_OK;
}

static sk_plane with_unit_normal(sk_plane plane)
{
    float length = sk_length(plane.normal);
    if (fabsf(length - 1.0f) <= UNIT_TOLERANCE) {
        return plane;
    }
    return (sk_plane){sk_scale(plane.normal, 1.0f / length), plane.offset / length};
}

sk_status sk_level_add_volume(sk_level_builder *builder, const sk_volume *volume,
                              const sk_plane *planes, uint32_t plane_count)
{
    if (status_of(builder) != SK_OK) {
        return status_of(builder);
    }

    sk_volume shape;
    sk_volume_init(&shape, sizeof shape);
    sk_status read = SKI_READ(shape, damage, volume);

    subject part = {"volume", builder->parts.volumes.count, SKI_MAX_VOLUMES};
    if (!admit(builder, part, read, ski_volume_fault(&shape))) {
        return builder->status;
    }
    if (plane_count > SKI_MAX_VOLUME_PLANES || (planes == NULL && plane_count > 0)) {
        return refuse(builder, SK_BAD_ARGUMENT, part, "its planes are NULL, or more than 256");
    }

    ski_volume ours = {shape, builder->parts.planes.count, plane_count};
    for (uint32_t i = 0; i < plane_count; i++) {
        if (!admit(builder, part, SK_OK, ski_plane_fault(&planes[i])) ||
            APPEND(builder, planes, with_unit_normal(planes[i])) != SK_OK) {
            return builder->status;
        }
    }
    return APPEND(builder, volumes, ours);
}

sk_status sk_level_add_mover(sk_level_builder *builder, const sk_mover *mover)
{
    if (status_of(builder) != SK_OK) {
        return status_of(builder);
    }

    sk_mover ours;
    sk_mover_init(&ours, sizeof ours);
    sk_status read = SKI_READ(ours, max, mover);

    subject part = {"mover", builder->parts.movers.count, SKI_MAX_MOVERS};
    return admit(builder, part, read, ski_mover_fault(&ours)) ? APPEND(builder, movers, ours)
                                                              : builder->status;
}

static uint32_t renumbered(uint32_t mover, uint32_t first_mover)
{
    return mover == SK_NONE ? SK_NONE : first_mover + mover;
}

static void add_geometry(sk_level_builder *builder, const ski_level_parts *from,
                         uint32_t first_mover)
{
    for (uint32_t i = 0; i < from->movers.count; i++) {
        sk_level_add_mover(builder, &from->movers.items[i]);
    }
    for (uint32_t i = 0; i < from->triangles.count; i++) {
        const ski_triangle *triangle = &from->triangles.items[i];
        sk_level_add_triangles(builder, triangle->corners, 3, NULL, 1, triangle->mask,
                               renumbered(triangle->mover, first_mover));
    }
    for (uint32_t i = 0; i < from->volumes.count; i++) {
        const ski_volume *volume = &from->volumes.items[i];
        const sk_plane *planes =
            volume->plane_count > 0 ? &from->planes.items[volume->first_plane] : NULL;
        sk_level_add_volume(builder, &volume->shape, planes, volume->plane_count);
    }
}

static void add_placed_waypoints(sk_level_builder *builder, const ski_level_parts *from)
{
    uint32_t first = builder->parts.waypoints.count;
    for (uint32_t i = 0; i < from->waypoints.count; i++) {
        sk_waypoint waypoint = from->waypoints.items[i];
        for (uint32_t link = 0; link < waypoint.link_count; link++) {
            waypoint.links[link] += first;
        }
        sk_level_add_waypoint(builder, &waypoint, NULL);
    }
}

sk_status sk_level_add_level(sk_level_builder *builder, const sk_level *level, uint32_t parts)
{
    if (status_of(builder) != SK_OK) {
        return status_of(builder);
    }
    if (level == NULL || (parts & ~(uint32_t)ALL_PARTS) != 0) {
        builder->status = ski_fail(&builder->error, SK_BAD_ARGUMENT,
                                   "a level to add is NULL, or its parts are not SK_PART_*");
        return builder->status;
    }

    /* Links that come without their geometry name movers that the builder gets some other way. */
    const ski_level_parts *from = &level->parts;
    uint32_t first_mover = 0;
    if (parts & SK_PART_GEOMETRY) {
        first_mover = builder->parts.movers.count;
        add_geometry(builder, from, first_mover);
    }

    for (uint32_t i = 0; (parts & SK_PART_POLYGONS) && i < from->outlines.count; i++) {
        const ski_outline *outline = &from->outlines.items[i];
        sk_level_add_polygon(builder, &from->corners.items[outline->first_corner],
                             outline->corner_count, outline->area);
    }
    for (uint32_t i = 0; (parts & SK_PART_LINKS) && i < from->links.count; i++) {
        sk_link link = from->links.items[i];
        link.mover = renumbered(link.mover, first_mover);
        sk_level_add_link(builder, &link);
    }
    for (uint32_t i = 0; i < from->points.count; i++) {
        const sk_point *point = &from->points.items[i];
        if (parts & (point->kind == SK_POINT_WAYPOINT ? SK_PART_WAYPOINTS : SK_PART_POINTS)) {
            sk_level_add_point(builder, point);
        }
    }
    if (parts & SK_PART_POINTS) {
        add_placed_waypoints(builder, from);
    }
    return builder->status;
}

sk_status sk_level_build(const sk_level_builder *builder, sk_level **out, sk_error *error)
{
    if (out != NULL) {
        *out = NULL;
    }
    if (builder == NULL || out == NULL) {
        return ski_fail(error, SK_BAD_ARGUMENT, "the builder or the place for the level is NULL");
    }
    if (builder->status != SK_OK) {
        return ski_fail(error, builder->status, "%s", builder->error.message);
    }

    ski_level_parts parts;
    if (!ski_parts_copy(&parts, &builder->parts, &builder->allocator)) {
        ski_parts_free(&parts, &builder->allocator);
        return ski_fail(error, SK_OUT_OF_MEMORY, "out of memory");
    }
    return ski_level_create(&parts, &builder->allocator, out, error);
}
