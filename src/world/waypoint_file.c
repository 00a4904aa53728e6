/* A world's waypoints as bytes. docs/reference/waypoints.md gives the layout. */
#include "base/memory.h"
#include "base/text.h"
#include "level/parts.h"
#include "level/placed.h"
#include "world/level_knowledge.h"
#include "world/world.h"

#define SECTION_TAG "WAYP"
#define MAX_RECORDS (SK_MAX_WAYPOINTS + SKI_MAX_POINTS)
#define DAMAGED "the waypoint file is damaged: "

enum {
    RECORD_FREE,
    RECORD_PLACED,
    RECORD_GENERATED
};

static const ski_file_format format = {.magic = "SKWP", .name = "waypoint", .version = 1};

static size_t write_file(const ski_waypoints *waypoints, void *bytes, size_t capacity)
{
    ski_writer writer = {.bytes = bytes, .capacity = capacity};
    ski_begin_file(&writer, &format);
    size_t start = ski_begin_section(&writer, SECTION_TAG);

    for (uint32_t i = 0; i < waypoints->count; i++) {
        const ski_waypoint *waypoint = &waypoints->items[i];
        if (waypoint->exists) {
            ski_write_u32(&writer, waypoint->generated ? RECORD_GENERATED : RECORD_PLACED);
            ski_write_waypoint(&writer, &waypoint->def);
        } else {
            ski_write_u32(&writer, RECORD_FREE);
        }
    }

    ski_end_section(&writer, start);
    ski_end_file(&writer);
    return writer.size;
}

sk_status sk_world_save_waypoints(const sk_world *world, void *bytes, size_t capacity, size_t *size)
{
    if (ski_check_world(world) != SK_OK || size == NULL) {
        return SK_BAD_ARGUMENT;
    }

    const ski_waypoints *waypoints = &world->commons.patrols.waypoints;
    *size = write_file(waypoints, NULL, 0);
    if (bytes == NULL || capacity < *size) {
        return SK_FULL;
    }
    write_file(waypoints, bytes, capacity);
    return SK_OK;
}

static const char *read_record(ski_reader *reader, ski_waypoint *waypoint)
{
    uint32_t kind = ski_read_u32(reader);
    *waypoint =
        (ski_waypoint){.exists = kind != RECORD_FREE, .generated = kind == RECORD_GENERATED};
    if (waypoint->exists) {
        waypoint->def = ski_read_waypoint(reader);
    }

    if (reader->overrun || kind > RECORD_GENERATED) {
        return "it is cut short, or of no known kind";
    }
    return ski_waypoint_fault(&waypoint->def);
}

static sk_status read_records(sk_world *world, ski_reader *reader, ski_waypoints *read,
                              sk_error *error)
{
    while (reader->left > 0) {
        ski_waypoint waypoint;
        const char *fault =
            read->count < MAX_RECORDS ? read_record(reader, &waypoint) : "there are too many";
        if (fault != NULL) {
            return ski_fail(error, SK_BAD_DATA, DAMAGED "waypoint %u: %s", read->count, fault);
        }

        ski_world_settle_waypoint(world, &waypoint);
        if (!SKI_PUSH(&world->allocator, *read, waypoint)) {
            return ski_fail(error, SK_OUT_OF_MEMORY, "out of memory");
        }
    }
    return SK_OK;
}

static sk_status check_links(const ski_waypoints *read, sk_error *error)
{
    for (uint32_t i = 0; i < read->count; i++) {
        const sk_waypoint *def = &read->items[i].def;
        for (uint32_t link = 0; link < def->link_count; link++) {
            uint32_t other = def->links[link];
            if (other == i || other >= read->count || !read->items[other].exists) {
                return ski_fail(error, SK_BAD_DATA,
                                DAMAGED "waypoint %u: there is no other waypoint %u to link to", i,
                                other);
            }
        }
    }
    return SK_OK;
}

static sk_status check_fit(const ski_waypoints *read, sk_error *error)
{
    uint32_t count = 0;
    uint32_t off_mesh = 0;
    for (uint32_t i = 0; i < read->count; i++) {
        count += read->items[i].exists;
        off_mesh += read->items[i].exists && read->items[i].place.polygon == SK_NONE;
    }

    if (off_mesh == 0) {
        return SK_OK;
    }
    bool is_most = off_mesh * 2 > count;
    return ski_fail(error, is_most ? SK_BAD_DATA : SK_PARTIAL,
                    "%u of %u waypoints are off this level's mesh%s", off_mesh, count,
                    is_most ? ": they are for another map" : "");
}

sk_status sk_world_load_waypoints(sk_world *world, const void *bytes, size_t size, sk_error *error)
{
    if (ski_check_world(world) != SK_OK || (bytes == NULL && size > 0)) {
        return ski_fail(error, SK_BAD_ARGUMENT,
                        "the world is NULL or in its step, or the bytes are NULL");
    }

    ski_file file;
    sk_status status = ski_open_file(&file, &format, bytes, size, error);
    if (status != SK_OK) {
        return status;
    }
    ski_reader reader;
    if (!ski_find_section(&file, SECTION_TAG, &reader)) {
        return ski_fail(error, SK_BAD_DATA, DAMAGED "section " SECTION_TAG " is missing");
    }

    ski_waypoints read = {0};
    status = read_records(world, &reader, &read, error);
    if (status == SK_OK) {
        status = check_links(&read, error);
    }
    if (status == SK_OK) {
        status = check_fit(&read, error);
    }
    if (status < SK_OK) {
        ski_release(&world->allocator, read.items);
        return status;
    }

    ski_release(&world->allocator, world->commons.patrols.waypoints.items);
    world->commons.patrols.waypoints = read;
    ski_world_ways_changed(world);
    return status;
}
