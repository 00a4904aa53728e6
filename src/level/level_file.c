/* The level file. It holds a level's parts, and loading hands them to a builder, so a file is
 * checked by the same rules as a game's own input. docs/reference/levels.md gives the layout. */
#include "base/bytes.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/builder.h"
#include "level/level.h"
#include "level/placed.h"

#include <skirmish/maths.h>

static const ski_file_format level_format = {.magic = "SKLV", .name = "level", .version = 1};

static void write_body(ski_writer *writer, const ski_level_parts *parts)
{
    const sk_body *body = &parts->body;
    ski_write_float(writer, body->radius);
    ski_write_float(writer, body->height);
    ski_write_float(writer, body->eye_height);
    ski_write_float(writer, body->step_height);
    ski_write_float(writer, body->max_slope);
    ski_write_float(writer, body->run_speed);
    ski_write_float(writer, body->jump_speed);
    ski_write_float(writer, body->gravity);
    ski_write_float(writer, body->air_acceleration);
    ski_write_float(writer, body->max_drop);
}

static void read_body(ski_reader *reader, sk_level_builder *builder)
{
    sk_body *body = &builder->parts.body;
    body->radius = ski_read_float(reader);
    body->height = ski_read_float(reader);
    body->eye_height = ski_read_float(reader);
    body->step_height = ski_read_float(reader);
    body->max_slope = ski_read_float(reader);
    body->run_speed = ski_read_float(reader);
    body->jump_speed = ski_read_float(reader);
    body->gravity = ski_read_float(reader);
    body->air_acceleration = ski_read_float(reader);
    body->max_drop = ski_read_float(reader);

    const char *fault = ski_body_fault(body);
    if (fault != NULL) {
        builder->status = ski_fail(&builder->error, SK_BAD_DATA, "body: %s", fault);
    }
}

static void write_corners(ski_writer *writer, const sk_vec3 *corners, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        ski_write_vec3(writer, corners[i]);
    }
}

static void read_corners(ski_reader *reader, sk_vec3 *corners, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = ski_read_vec3(reader);
    }
}

static void write_triangles(ski_writer *writer, const ski_level_parts *parts)
{
    for (uint32_t i = 0; i < parts->triangles.count; i++) {
        const ski_triangle *triangle = &parts->triangles.items[i];
        write_corners(writer, triangle->corners, 3);
        ski_write_u32(writer, triangle->mask);
        ski_write_u32(writer, triangle->mover);
    }
}

static void read_triangle(ski_reader *reader, sk_level_builder *builder)
{
    sk_vec3 corners[3];
    read_corners(reader, corners, 3);
    uint32_t mask = ski_read_u32(reader);
    uint32_t mover = ski_read_u32(reader);
    sk_level_add_triangles(builder, corners, 3, NULL, 1, mask, mover);
}

static void write_polygons(ski_writer *writer, const ski_level_parts *parts)
{
    for (uint32_t i = 0; i < parts->outlines.count; i++) {
        const ski_outline *outline = &parts->outlines.items[i];
        ski_write_u32(writer, outline->area);
        ski_write_u32(writer, outline->corner_count);
        write_corners(writer, &parts->corners.items[outline->first_corner], outline->corner_count);
    }
}

static void read_polygon(ski_reader *reader, sk_level_builder *builder)
{
    uint32_t area = ski_read_u32(reader);
    uint32_t count = ski_read_u32(reader);

    /* The builder refuses too many corners before it looks at them. */
    sk_vec3 corners[SKI_MAX_OUTLINE_CORNERS];
    read_corners(reader, corners, count <= SKI_MAX_OUTLINE_CORNERS ? count : 0);
    sk_level_add_polygon(builder, corners, count, area);
}

static void write_links(ski_writer *writer, const ski_level_parts *parts)
{
    for (uint32_t i = 0; i < parts->links.count; i++) {
        const sk_link *link = &parts->links.items[i];
        ski_write_u32(writer, link->kind);
        ski_write_vec3(writer, link->start);
        ski_write_vec3(writer, link->end);
        ski_write_vec3(writer, link->via);
        ski_write_float(writer, link->speed);
        ski_write_float(writer, link->coast_s);
        ski_write_float(writer, link->cost);
        ski_write_u32(writer, link->mover);
    }
}

static void read_link(ski_reader *reader, sk_level_builder *builder)
{
    sk_link link;
    sk_link_init(&link, sizeof link);
    link.kind = ski_read_u32(reader);
    link.start = ski_read_vec3(reader);
    link.end = ski_read_vec3(reader);
    link.via = ski_read_vec3(reader);
    link.speed = ski_read_float(reader);
    link.coast_s = ski_read_float(reader);
    link.cost = ski_read_float(reader);
    link.mover = ski_read_u32(reader);
    sk_level_add_link(builder, &link);
}

static void write_points(ski_writer *writer, const ski_level_parts *parts)
{
    for (uint32_t i = 0; i < parts->points.count; i++) {
        const sk_point *point = &parts->points.items[i];
        ski_write_u32(writer, point->kind);
        ski_write_vec3(writer, point->position);
        ski_write_float(writer, point->yaw);
        ski_write_u32(writer, point->team);
        ski_write_float(writer, point->weight);
        ski_write_float(writer, point->amount);
        ski_write_bytes(writer, point->label, sizeof point->label);
    }
}

static void read_point(ski_reader *reader, sk_level_builder *builder)
{
    sk_point point;
    sk_point_init(&point, sizeof point);
    point.kind = ski_read_u32(reader);
    point.position = ski_read_vec3(reader);
    point.yaw = ski_read_float(reader);
    point.team = ski_read_u32(reader);
    point.weight = ski_read_float(reader);
    point.amount = ski_read_float(reader);
    ski_read_bytes(reader, point.label, sizeof point.label);
    sk_level_add_point(builder, &point);
}

static void write_waypoints(ski_writer *writer, const ski_level_parts *parts)
{
    for (uint32_t i = 0; i < parts->waypoints.count; i++) {
        ski_write_waypoint(writer, &parts->waypoints.items[i]);
    }
}

static void read_waypoint(ski_reader *reader, sk_level_builder *builder)
{
    sk_waypoint waypoint = ski_read_waypoint(reader);
    sk_level_add_waypoint(builder, &waypoint, NULL);
}

static void write_volumes(ski_writer *writer, const ski_level_parts *parts)
{
    for (uint32_t i = 0; i < parts->volumes.count; i++) {
        const ski_volume *volume = &parts->volumes.items[i];
        ski_write_u32(writer, volume->shape.kind);
        ski_write_vec3(writer, volume->shape.min);
        ski_write_vec3(writer, volume->shape.max);
        ski_write_vec3(writer, volume->shape.vector);
        ski_write_float(writer, volume->shape.yaw);
        ski_write_float(writer, volume->shape.damage);

        ski_write_u32(writer, volume->plane_count);
        for (uint32_t side = 0; side < volume->plane_count; side++) {
            const sk_plane *plane = &parts->planes.items[volume->first_plane + side];
            ski_write_vec3(writer, plane->normal);
            ski_write_float(writer, plane->offset);
        }
    }
}

static void read_volume(ski_reader *reader, sk_level_builder *builder)
{
    sk_volume volume;
    sk_volume_init(&volume, sizeof volume);
    volume.kind = ski_read_u32(reader);
    volume.min = ski_read_vec3(reader);
    volume.max = ski_read_vec3(reader);
    volume.vector = ski_read_vec3(reader);
    volume.yaw = ski_read_float(reader);
    volume.damage = ski_read_float(reader);

    sk_plane planes[SKI_MAX_VOLUME_PLANES];
    uint32_t count = ski_read_u32(reader);
    for (uint32_t i = 0; i < count && i < SKI_MAX_VOLUME_PLANES; i++) {
        planes[i].normal = ski_read_vec3(reader);
        planes[i].offset = ski_read_float(reader);
    }
    sk_level_add_volume(builder, &volume, count > 0 ? planes : NULL, count);
}

static void write_movers(ski_writer *writer, const ski_level_parts *parts)
{
    for (uint32_t i = 0; i < parts->movers.count; i++) {
        const sk_mover *mover = &parts->movers.items[i];
        ski_write_u32(writer, mover->kind);
        ski_write_vec3(writer, mover->travel);
        ski_write_float(writer, mover->speed);
        ski_write_float(writer, mover->wait_s);
        ski_write_vec3(writer, mover->trigger_min);
        ski_write_vec3(writer, mover->trigger_max);
    }
}

static void read_mover(ski_reader *reader, sk_level_builder *builder)
{
    sk_mover mover;
    sk_mover_init(&mover, sizeof mover);
    mover.kind = ski_read_u32(reader);
    mover.travel = ski_read_vec3(reader);
    mover.speed = ski_read_float(reader);
    mover.wait_s = ski_read_float(reader);
    mover.trigger_min = ski_read_vec3(reader);
    mover.trigger_max = ski_read_vec3(reader);
    sk_level_add_mover(builder, &mover);
}

typedef struct section_kind {
    const char *tag;
    void (*write_all)(ski_writer *writer, const ski_level_parts *parts);
    void (*read_one)(ski_reader *reader, sk_level_builder *builder);
} section_kind;

static const section_kind sections[] = {
    {"BODY", write_body, read_body},        {"TRIS", write_triangles, read_triangle},
    {"POLY", write_polygons, read_polygon}, {"LINK", write_links, read_link},
    {"PNTS", write_points, read_point},     {"VOLS", write_volumes, read_volume},
    {"MOVE", write_movers, read_mover},
};

/* Only a level with placed waypoints has this one. */
static const section_kind waypoint_section = {"WAYP", write_waypoints, read_waypoint};

#define SECTION_COUNT (sizeof sections / sizeof sections[0])

static void write_section(ski_writer *writer, const section_kind *kind, const sk_level *level)
{
    size_t start = ski_begin_section(writer, kind->tag);
    kind->write_all(writer, &level->parts);
    ski_end_section(writer, start);
}

/* Returns the size of the file, whether or not it fitted. */
static size_t write_level(const sk_level *level, void *bytes, size_t capacity)
{
    ski_writer writer = {.bytes = bytes, .capacity = capacity};
    ski_begin_file(&writer, &level_format);

    for (size_t i = 0; i < SECTION_COUNT; i++) {
        write_section(&writer, &sections[i], level);
    }
    if (level->parts.waypoints.count > 0) {
        write_section(&writer, &waypoint_section, level);
    }
    ski_end_file(&writer);
    return writer.size;
}

sk_status sk_level_save(const sk_level *level, void *bytes, size_t capacity, size_t *size)
{
    if (level == NULL || size == NULL) {
        return SK_BAD_ARGUMENT;
    }

    *size = write_level(level, NULL, 0);
    if (bytes == NULL || capacity < *size) {
        return SK_FULL;
    }
    write_level(level, bytes, capacity);
    return SK_OK;
}

bool ski_hash_level(sk_level *level)
{
    size_t size = write_level(level, NULL, 0);
    void *bytes = ski_allocate(&level->allocator, size, 1);
    if (bytes == NULL) {
        return false;
    }

    write_level(level, bytes, size);
    level->hash = sk_hash(0, bytes, size);
    ski_release(&level->allocator, bytes);
    return true;
}

static void read_section(const ski_file *file, const section_kind *kind, sk_level_builder *builder)
{
    ski_reader reader;
    if (!ski_find_section(file, kind->tag, &reader)) {
        builder->status =
            ski_fail(&builder->error, SK_BAD_DATA, "section %s is missing", kind->tag);
        return;
    }

    while (reader.left > 0 && builder->status == SK_OK) {
        kind->read_one(&reader, builder);
    }
    if (reader.overrun) {
        builder->status = ski_fail(&builder->error, SK_BAD_DATA,
                                   "section %s ends in the middle of a record", kind->tag);
    }
}

static sk_status read_level(const ski_file *file, sk_level_builder *builder, sk_level **out,
                            sk_error *error)
{
    for (size_t i = 0; i < SECTION_COUNT && builder->status == SK_OK; i++) {
        read_section(file, &sections[i], builder);
    }

    ski_reader unread;
    if (builder->status == SK_OK && ski_find_section(file, waypoint_section.tag, &unread)) {
        read_section(file, &waypoint_section, builder);
    }

    sk_status status = builder->status;
    if (status == SK_OK) {
        status = ski_level_create(&builder->parts, &builder->allocator, out, &builder->error);
    }
    if (status == SK_OUT_OF_MEMORY) {
        return ski_fail(error, status, "out of memory");
    }
    if (status != SK_OK) {
        return ski_fail(error, SK_BAD_DATA, "the level file is damaged: %s",
                        builder->error.message);
    }
    return SK_OK;
}

sk_status sk_level_load(const void *bytes, size_t size, const sk_allocator *allocator,
                        sk_level **out, sk_error *error)
{
    if (out != NULL) {
        *out = NULL;
    }
    if (out == NULL || (bytes == NULL && size > 0)) {
        return ski_fail(error, SK_BAD_ARGUMENT, "the bytes or the place for the level are NULL");
    }

    ski_file file;
    sk_status status = ski_open_file(&file, &level_format, bytes, size, error);
    if (status != SK_OK) {
        return status;
    }

    sk_level_builder *builder;
    status = sk_level_builder_create(NULL, allocator, &builder);
    if (status != SK_OK) {
        return ski_fail(error, status, "%s",
                        status == SK_OUT_OF_MEMORY ? "out of memory"
                                                   : "the allocator lacks a hook");
    }

    status = read_level(&file, builder, out, error);
    sk_level_builder_destroy(builder);
    return status;
}
