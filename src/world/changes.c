/* Opening, closing and adding links and zones in play. */
#include "base/sized.h"
#include "level/overlay.h"
#include "level/parts.h"
#include "world/level_knowledge.h"
#include "world/world.h"

#include <string.h>

#define MAX_ZONE_COST 1000.0f

/* For a metre in a closed zone, so that whoever is caught in one takes the shortest way out. */
#define ESCAPE_COST 50.0f

static void set_bit(uint8_t *bits, uint32_t index, bool value)
{
    uint32_t bit = 1U << (index % 8);
    bits[index / 8] = (uint8_t)(value ? bits[index / 8] | bit : bits[index / 8] & ~bit);
}

static sk_status announce(sk_world *world)
{
    world->commons.changes.revision++;
    ski_world_ways_changed(world);
    return SK_OK;
}

static bool is_slot_in_use(const ski_changes *changes, uint32_t slot)
{
    return slot < changes->added_count && changes->added[slot].start.polygon != SK_NONE;
}

static sk_status check_link(const sk_world *world, uint32_t link)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    const ski_changes *changes = &world->commons.changes;
    bool exists = link < changes->level_link_count ||
                  is_slot_in_use(changes, link - changes->level_link_count);
    return exists ? SK_OK : ski_refuse(world, SK_NOT_FOUND, "there is no link with that number");
}

sk_status sk_world_set_link_open(sk_world *world, uint32_t link, bool open)
{
    sk_status status = check_link(world, link);
    if (status != SK_OK || ski_has_bit(world->commons.changes.closed_links, link) != open) {
        return status;
    }

    set_bit(world->commons.changes.closed_links, link, !open);
    return announce(world);
}

sk_status sk_world_get_link(const sk_world *world, uint32_t link, sk_link *out, bool *open)
{
    sk_status status = check_link(world, link);
    if (status != SK_OK) {
        return status;
    }

    const ski_commons *commons = &world->commons;
    if (open != NULL) {
        *open = !ski_has_bit(commons->changes.closed_links, link);
    }
    return out != NULL ? ski_changes_get_link(&commons->changes, commons->level, link, out) : SK_OK;
}

/* Checks a link, and moves its ends onto the mesh. */
static sk_status place_link(const sk_world *world, sk_link *link, sk_added_link *placed)
{
    const ski_commons *commons = &world->commons;
    const char *fault = ski_link_fault(link);
    if (fault == NULL && link->mover != SK_NONE && link->mover >= commons->mover_count) {
        fault = "the link's mover does not exist";
    }
    if (fault != NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, fault);
    }

    if (!sk_level_locate(commons->level, link->start, SKI_LINK_REACH_M, SK_NONE, &placed->start) ||
        !sk_level_locate(commons->level, link->end, SKI_LINK_REACH_M, SK_NONE, &placed->end)) {
        return ski_refuse(world, SK_NOT_FOUND, "an end of the link is over 2 m from the mesh");
    }

    link->start = placed->start.position;
    link->end = placed->end.position;
    link->cost = link->cost > 0.0f ? link->cost : sk_distance(link->start, link->end);
    placed->kind = link->kind;
    placed->cost = link->cost;
    return SK_OK;
}

sk_status sk_world_add_link(sk_world *world, const sk_link *link, uint32_t *index)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_link ours;
    sk_link_init(&ours, sizeof ours);
    status = SKI_READ(ours, mover, link);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the link is NULL or has a wrong size");
    }

    sk_added_link placed = {0};
    status = place_link(world, &ours, &placed);
    if (status != SK_OK) {
        return status;
    }

    ski_changes *changes = &world->commons.changes;
    uint32_t slot = 0;
    while (is_slot_in_use(changes, slot)) {
        slot++;
    }
    if (slot == SK_MAX_ADDED_LINKS) {
        return ski_refuse(world, SK_FULL, "the world has SK_MAX_ADDED_LINKS added links");
    }

    ours.size = sizeof ours;
    changes->added[slot] = placed;
    changes->added_links[slot] = ours;
    changes->added_count += slot == changes->added_count;
    if (index != NULL) {
        *index = changes->level_link_count + slot;
    }
    return announce(world);
}

sk_status sk_world_add_walkway(sk_world *world, sk_vec3 one_end, sk_vec3 other_end,
                               uint32_t links[2])
{
    sk_link link;
    sk_link_init(&link, sizeof link);
    link.start = one_end;
    link.end = other_end;

    uint32_t there = SK_NONE;
    sk_status status = sk_world_add_link(world, &link, &there);
    if (status != SK_OK) {
        return status;
    }

    uint32_t back = SK_NONE;
    link.start = other_end;
    link.end = one_end;
    status = sk_world_add_link(world, &link, &back);
    if (status != SK_OK) {
        sk_world_remove_link(world, there);
    } else if (links != NULL) {
        links[0] = there;
        links[1] = back;
    }
    return status;
}

sk_status sk_world_remove_link(sk_world *world, uint32_t link)
{
    sk_status status = check_link(world, link);
    if (status != SK_OK) {
        return status;
    }

    ski_changes *changes = &world->commons.changes;
    if (link < changes->level_link_count) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "a level's link can be closed, but not removed");
    }

    set_bit(changes->closed_links, link, false);
    changes->added[link - changes->level_link_count].start.polygon = SK_NONE;
    while (changes->added_count > 0 && !is_slot_in_use(changes, changes->added_count - 1)) {
        changes->added_count--;
    }
    return announce(world);
}

static void paint_zone(ski_changes *changes, const sk_level *level, const ski_zone *zone)
{
    bool is_closed = zone->cost == 0.0f;
    uint32_t cursor = 0;
    uint32_t polygon;

    while ((polygon = ski_next_polygon_in_box(level, zone->min, zone->max, &cursor)) != SK_NONE) {
        float *cost = &changes->polygon_costs[polygon];
        *cost = sk_max(*cost, is_closed ? ESCAPE_COST : zone->cost);
        if (is_closed) {
            set_bit(changes->closed_polygons, polygon, true);
        }
    }
}

static sk_status paint_zones(sk_world *world)
{
    ski_changes *changes = &world->commons.changes;
    memset(changes->closed_polygons, 0, world->polygon_count / 8 + 1);
    for (uint32_t i = 0; i < world->polygon_count; i++) {
        changes->polygon_costs[i] = 1.0f;
    }

    changes->has_zones = false;
    for (uint32_t i = 0; i < SK_MAX_ZONES; i++) {
        const ski_zone *zone = &changes->zones[i];
        if (zone->exists && zone->cost != 1.0f) {
            changes->has_zones = true;
            paint_zone(changes, world->commons.level, zone);
        }
    }
    return announce(world);
}

static sk_status check_cost(const sk_world *world, float cost)
{
    sk_status status = ski_check_world(world);
    if (status == SK_OK && cost != 0.0f && !(cost >= 1.0f && cost <= MAX_ZONE_COST)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "a zone's cost must be 0, or from 1 to 1000");
    }
    return status;
}

sk_status sk_world_add_zone(sk_world *world, sk_vec3 min, sk_vec3 max, float cost, uint32_t *index)
{
    sk_status status = check_cost(world, cost);
    if (status != SK_OK) {
        return status;
    }
    if (!ski_is_box(min, max)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the zone's box is inside out or out of range");
    }

    uint32_t cursor = 0;
    if (world->polygon_count == 0 ||
        ski_next_polygon_in_box(world->commons.level, min, max, &cursor) == SK_NONE) {
        return ski_refuse(world, SK_NOT_FOUND, "there is no mesh in the zone's box");
    }

    ski_zone *zones = world->commons.changes.zones;
    uint32_t slot = 0;
    while (slot < SK_MAX_ZONES && zones[slot].exists) {
        slot++;
    }
    if (slot == SK_MAX_ZONES) {
        return ski_refuse(world, SK_FULL, "the world has SK_MAX_ZONES zones");
    }

    zones[slot] = (ski_zone){true, min, max, cost};
    if (index != NULL) {
        *index = slot;
    }
    return paint_zones(world);
}

sk_status sk_world_set_zone_cost(sk_world *world, uint32_t zone, float cost)
{
    sk_status status = check_cost(world, cost);
    if (status != SK_OK) {
        return status;
    }

    ski_zone *zones = world->commons.changes.zones;
    if (zone >= SK_MAX_ZONES || !zones[zone].exists) {
        return ski_refuse(world, SK_NOT_FOUND, "there is no zone with that number");
    }
    if (zones[zone].cost == cost) {
        return SK_OK;
    }

    zones[zone].cost = cost;
    return paint_zones(world);
}

sk_status sk_world_remove_zone(sk_world *world, uint32_t zone)
{
    sk_status status = sk_world_set_zone_cost(world, zone, 1.0f);
    if (status == SK_OK) {
        world->commons.changes.zones[zone].exists = false;
    }
    return status;
}

sk_status sk_world_prepare_query(const sk_world *world, sk_path_query *query)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_path_query ours;
    sk_path_query_init(&ours, sizeof ours);
    status = SKI_READ(ours, unused, query);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the query is NULL or has a wrong size");
    }

    ski_changes_apply(&world->commons.changes, &ours);
    return SKI_WRITE(query, ours);
}
