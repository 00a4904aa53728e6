#include "level/placed.h"

#include "base/sized.h"
#include "level/parts.h"

#include <skirmish/vec3.h>

#include <string.h>

static const sk_waypoint defaults = {.size = sizeof defaults, .weight = 1.0f, .learned = 1.0f};

void sk_waypoint_init(sk_waypoint *waypoint, uint32_t size)
{
    ski_sized_init(waypoint, size, &defaults, sizeof defaults);
}

static void clear_after_end(char *text, size_t capacity)
{
    char *end = memchr(text, '\0', capacity);
    if (end != NULL) {
        memset(end, 0, capacity - (size_t)(end - text));
    }
}

sk_status ski_waypoint_take(sk_waypoint *ours, const sk_waypoint *theirs)
{
    *ours = defaults;
    sk_status status = SKI_READ(*ours, links, theirs);

    ours->flags = 0;
    clear_after_end(ours->name, sizeof ours->name);
    clear_after_end(ours->sets, sizeof ours->sets);
    for (uint32_t i = ours->link_count; i < SK_MAX_WAYPOINT_LINKS; i++) {
        ours->links[i] = 0;
    }
    return status;
}

const char *ski_waypoint_fault(const sk_waypoint *waypoint)
{
    if (!sk_in_bounds(waypoint->position)) {
        return "its position must be finite and within 32768 m of the origin";
    }
    if (!ski_is_quantity(waypoint->weight) || !ski_is_quantity(waypoint->learned) ||
        !ski_is_quantity(waypoint->fights)) {
        return "weight, learned and fights must be from 0 to a million";
    }
    if (memchr(waypoint->name, '\0', sizeof waypoint->name) == NULL ||
        memchr(waypoint->sets, '\0', sizeof waypoint->sets) == NULL) {
        return "its name must be at most 31 bytes and its sets 63, both terminated";
    }
    return waypoint->link_count <= SK_MAX_WAYPOINT_LINKS ? NULL : "it may have at most 16 links";
}

static bool leads_to(const sk_waypoint *waypoint, uint32_t other)
{
    for (uint32_t i = 0; i < waypoint->link_count; i++) {
        if (waypoint->links[i] == other) {
            return true;
        }
    }
    return false;
}

const char *ski_waypoint_join(sk_waypoint *from, uint32_t from_index, sk_waypoint *to,
                              uint32_t to_index, bool both_ways)
{
    if (from_index == to_index) {
        return "a waypoint cannot be linked to itself";
    }

    bool adds_there = !leads_to(from, to_index);
    bool adds_back = both_ways && !leads_to(to, from_index);
    if ((adds_there && from->link_count == SK_MAX_WAYPOINT_LINKS) ||
        (adds_back && to->link_count == SK_MAX_WAYPOINT_LINKS)) {
        return "a waypoint may have at most 16 links";
    }

    if (adds_there) {
        from->links[from->link_count++] = to_index;
    }
    if (adds_back) {
        to->links[to->link_count++] = from_index;
    }
    return NULL;
}

void ski_write_waypoint(ski_writer *writer, const sk_waypoint *waypoint)
{
    ski_write_vec3(writer, waypoint->position);
    ski_write_float(writer, waypoint->weight);
    ski_write_float(writer, waypoint->learned);
    ski_write_float(writer, waypoint->fights);
    ski_write_bytes(writer, waypoint->name, sizeof waypoint->name);
    ski_write_bytes(writer, waypoint->sets, sizeof waypoint->sets);

    ski_write_u32(writer, waypoint->link_count);
    for (uint32_t i = 0; i < waypoint->link_count; i++) {
        ski_write_u32(writer, waypoint->links[i]);
    }
}

sk_waypoint ski_read_waypoint(ski_reader *reader)
{
    sk_waypoint waypoint = defaults;
    waypoint.position = ski_read_vec3(reader);
    waypoint.weight = ski_read_float(reader);
    waypoint.learned = ski_read_float(reader);
    waypoint.fights = ski_read_float(reader);
    ski_read_bytes(reader, waypoint.name, sizeof waypoint.name);
    ski_read_bytes(reader, waypoint.sets, sizeof waypoint.sets);

    waypoint.link_count = ski_read_u32(reader);
    for (uint32_t i = 0; i < waypoint.link_count && i < SK_MAX_WAYPOINT_LINKS; i++) {
        waypoint.links[i] = ski_read_u32(reader);
    }
    return waypoint;
}
