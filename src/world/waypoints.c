/* A world's waypoints, and the choice of a set. */
#include "base/sized.h"
#include "base/text.h"
#include "level/placed.h"
#include "world/level_knowledge.h"
#include "world/world.h"

#include <string.h>

#define WAYPOINT_REACH_M 3.0f

void ski_world_settle_waypoint(const sk_world *world, ski_waypoint *waypoint)
{
    const ski_commons *commons = &world->commons;
    if (!sk_level_locate(commons->level, waypoint->def.position, WAYPOINT_REACH_M, SK_NONE,
                         &waypoint->place)) {
        waypoint->place.polygon = SK_NONE;
    }
    waypoint->selected = waypoint->exists && waypoint->place.polygon != SK_NONE &&
                         ski_patrols_select(&commons->patrols, waypoint->def.sets);
}

static bool append(sk_world *world, const sk_waypoint *def, bool generated)
{
    ski_waypoint waypoint = {.def = *def, .exists = true, .generated = generated};
    ski_world_settle_waypoint(world, &waypoint);
    return SKI_PUSH(&world->allocator, world->commons.patrols.waypoints, waypoint);
}

bool ski_world_gather_waypoints(sk_world *world)
{
    const sk_level *level = world->commons.level;
    bool has_memory = true;

    sk_waypoint def = {.size = sizeof def};
    for (uint32_t i = 0; has_memory && sk_level_get_waypoint(level, i, &def) == SK_OK; i++) {
        has_memory = append(world, &def, false);
    }

    sk_waypoint_init(&def, sizeof def);
    sk_point point = {.size = sizeof point};
    for (uint32_t i = 0; has_memory && sk_level_get_point(level, i, &point) == SK_OK; i++) {
        def.position = point.position;
        def.weight = point.weight;
        has_memory = point.kind != SK_POINT_WAYPOINT || append(world, &def, true);
    }
    return has_memory;
}

static bool exists(const sk_world *world, uint32_t index)
{
    const ski_waypoints *waypoints = &world->commons.patrols.waypoints;
    return index < waypoints->count && waypoints->items[index].exists;
}

static sk_status check_index(const sk_world *world, uint32_t index)
{
    sk_status status = ski_check_world(world);
    if (status == SK_OK && !exists(world, index)) {
        return ski_refuse(world, SK_NOT_FOUND, "there is no waypoint with that number");
    }
    return status;
}

/* Checks what the game gave for the waypoint with a number, and lays it over `waypoint`. */
static sk_status read_waypoint(const sk_world *world, uint32_t index, const sk_waypoint *given,
                               ski_waypoint *waypoint)
{
    sk_status status = ski_waypoint_take(&waypoint->def, given);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the waypoint is NULL or has a wrong size");
    }

    const char *fault = ski_waypoint_fault(&waypoint->def);
    for (uint32_t i = 0; fault == NULL && i < waypoint->def.link_count; i++) {
        if (waypoint->def.links[i] == index || !exists(world, waypoint->def.links[i])) {
            fault = "a waypoint's links must lead to other waypoints that exist";
        }
    }
    if (fault != NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, fault);
    }

    ski_world_settle_waypoint(world, waypoint);
    if (waypoint->place.polygon == SK_NONE) {
        return ski_refuse(world, SK_NOT_FOUND, "the waypoint is over 3 m from the mesh");
    }
    return SK_OK;
}

static uint32_t count_placed(const ski_waypoints *waypoints)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < waypoints->count; i++) {
        count += waypoints->items[i].exists && !waypoints->items[i].generated;
    }
    return count;
}

sk_status sk_waypoint_create(sk_world *world, const sk_waypoint *waypoint, uint32_t *index)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    ski_waypoints *waypoints = &world->commons.patrols.waypoints;
    if (count_placed(waypoints) >= SK_MAX_WAYPOINTS) {
        return ski_refuse(world, SK_FULL, "the world has SK_MAX_WAYPOINTS placed waypoints");
    }

    uint32_t slot = 0;
    while (exists(world, slot)) {
        slot++;
    }

    ski_waypoint ours = {.exists = true};
    status = read_waypoint(world, slot, waypoint, &ours);
    if (status != SK_OK) {
        return status;
    }

    if (slot < waypoints->count) {
        waypoints->items[slot] = ours;
    } else if (!SKI_PUSH(&world->allocator, *waypoints, ours)) {
        return ski_refuse(world, SK_OUT_OF_MEMORY, "there is not enough memory for the waypoint");
    }
    if (index != NULL) {
        *index = slot;
    }
    ski_world_ways_changed(world);
    return SK_OK;
}

sk_status sk_waypoint_set(sk_world *world, uint32_t index, const sk_waypoint *waypoint)
{
    sk_status status = check_index(world, index);
    if (status != SK_OK) {
        return status;
    }

    ski_waypoint *stored = &world->commons.patrols.waypoints.items[index];
    ski_waypoint changed = *stored;
    status = read_waypoint(world, index, waypoint, &changed);
    if (status == SK_OK) {
        *stored = changed;
        ski_world_ways_changed(world);
    }
    return status;
}

sk_status sk_waypoint_link(sk_world *world, uint32_t from, uint32_t to, bool both_ways)
{
    sk_status status = check_index(world, from);
    if (status == SK_OK) {
        status = check_index(world, to);
    }
    if (status != SK_OK) {
        return status;
    }

    ski_waypoint *items = world->commons.patrols.waypoints.items;
    const char *fault = ski_waypoint_join(&items[from].def, from, &items[to].def, to, both_ways);
    return fault != NULL ? ski_refuse(world, SK_BAD_ARGUMENT, fault) : SK_OK;
}

static void drop_links_to(sk_waypoint *waypoint, uint32_t other)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < waypoint->link_count; i++) {
        if (waypoint->links[i] != other) {
            waypoint->links[kept++] = waypoint->links[i];
        }
    }
    waypoint->link_count = kept;
}

sk_status sk_waypoint_destroy(sk_world *world, uint32_t index)
{
    sk_status status = check_index(world, index);
    if (status != SK_OK) {
        return status;
    }

    ski_waypoints *waypoints = &world->commons.patrols.waypoints;
    waypoints->items[index] = (ski_waypoint){.place.polygon = SK_NONE};
    for (uint32_t i = 0; i < waypoints->count; i++) {
        drop_links_to(&waypoints->items[i].def, index);
    }
    ski_world_ways_changed(world);
    return SK_OK;
}

uint32_t sk_world_waypoint_count(const sk_world *world)
{
    return ski_check_world(world) == SK_OK ? world->commons.patrols.waypoints.count : 0;
}

sk_status sk_waypoint_get(const sk_world *world, uint32_t index, sk_waypoint *out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK || !exists(world, index)) {
        return status != SK_OK ? status : SK_NOT_FOUND;
    }

    const ski_waypoint *waypoint = &world->commons.patrols.waypoints.items[index];
    sk_waypoint def = waypoint->def;
    def.flags |= waypoint->generated ? SK_WAYPOINT_GENERATED : 0;
    def.flags |= waypoint->place.polygon == SK_NONE ? SK_WAYPOINT_OFF_MESH : 0;
    def.flags |= waypoint->selected ? SK_WAYPOINT_SELECTED : 0;
    return SKI_WRITE(out, def);
}

uint32_t sk_waypoint_find(const sk_world *world, const char *name)
{
    uint32_t count = name != NULL && name[0] != '\0' ? sk_world_waypoint_count(world) : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(world->commons.patrols.waypoints.items[i].def.name, name) == 0) {
            return i;
        }
    }
    return SK_NONE;
}

sk_status sk_world_select_set(sk_world *world, const char *name)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    ski_patrols *patrols = &world->commons.patrols;
    size_t length = name != NULL ? strlen(name) : 0;
    if (length >= sizeof patrols->set || (length > 0 && memchr(name, ' ', length) != NULL)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "a set's name is one word of up to 63 bytes");
    }

    ski_copy_text(patrols->set, sizeof patrols->set, name);
    for (uint32_t i = 0; i < patrols->waypoints.count; i++) {
        ski_world_settle_waypoint(world, &patrols->waypoints.items[i]);
    }
    for (uint32_t i = 0; i < patrols->trails.count; i++) {
        ski_trail *trail = &patrols->trails.items[i];
        trail->selected = trail->samples != NULL && ski_patrols_select(patrols, trail->sets);
    }
    ski_world_ways_changed(world);
    return SK_OK;
}
