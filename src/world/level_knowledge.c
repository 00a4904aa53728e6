#include "world/level_knowledge.h"

#include "base/memory.h"
#include "level/overlay.h"
#include "world/world.h"

#include <string.h>

/* Costing a pickup searches the whole mesh, so that work is spread over steps. */
#define PICKUPS_COSTED_A_STEP 2U

/* One search from each group of waypoints that no earlier search reached. */
static void find_ways_home(sk_world *world, sk_path_query *query)
{
    ski_commons *commons = &world->commons;
    float *costs = commons->changes.upkeep.costs;
    memset(commons->leads_home, 0, world->polygon_count * sizeof *commons->leads_home);

    for (uint32_t i = 0; i < commons->patrols.waypoints.count; i++) {
        const ski_waypoint *waypoint = &commons->patrols.waypoints.items[i];
        uint32_t home = waypoint->place.polygon;
        if (!waypoint->selected || commons->leads_home[home] ||
            commons->changes.islands[home] == SK_NONE) {
            continue;
        }

        query->to = waypoint->place.position;
        sk_path_costs_to(ski_world_finder(world), query, costs, world->polygon_count);
        for (uint32_t polygon = 0; polygon < world->polygon_count; polygon++) {
            commons->leads_home[polygon] |= isfinite(costs[polygon]) != 0;
        }
    }
}

static void survey_ways(sk_world *world)
{
    ski_commons *commons = &world->commons;
    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    ski_changes_apply(&commons->changes, &query);

    ski_find_islands(commons->level, &query, commons->changes.islands);
    find_ways_home(world, &query);
    ski_waypoints_add_up(&commons->patrols.waypoints);
}

void ski_world_ways_changed(sk_world *world)
{
    world->commons.changes.upkeep.is_stale = world->polygon_count > 0;
}

void ski_world_catch_up(sk_world *world)
{
    ski_upkeep *upkeep = &world->commons.changes.upkeep;
    ski_commons *commons = &world->commons;
    if (upkeep->is_stale) {
        survey_ways(world);
        upkeep->is_stale = false;
        upkeep->stale_pickups = commons->pickup_count;
    }

    for (uint32_t i = 0; i < PICKUPS_COSTED_A_STEP && upkeep->stale_pickups > 0; i++) {
        upkeep->stale_pickups--;
        upkeep->last_pickup = (upkeep->last_pickup + 1) % commons->pickup_count;
        ski_world_cost_pickup(world, upkeep->last_pickup);
    }
}

static bool make_room(sk_world *world, const sk_level_info *info)
{
    const sk_allocator *allocator = &world->allocator;
    ski_commons *commons = &world->commons;
    ski_changes *changes = &commons->changes;
    uint32_t polygons = info->polygon_count;

    commons->mover_offsets = ski_allocate(allocator, info->mover_count, sizeof(sk_vec3));
    commons->leads_home = ski_allocate(allocator, polygons, sizeof(bool));
    changes->closed_links =
        ski_allocate(allocator, (info->link_count + SK_MAX_ADDED_LINKS) / 8 + 1, 1);
    changes->closed_polygons = ski_allocate(allocator, polygons / 8 + 1, 1);
    changes->polygon_costs = ski_allocate(allocator, polygons, sizeof(float));
    changes->islands = ski_allocate(allocator, polygons, sizeof(uint32_t));
    changes->upkeep.costs = ski_allocate(allocator, polygons, sizeof(float));

    return commons->mover_offsets != NULL && commons->leads_home != NULL &&
           changes->closed_links != NULL && changes->closed_polygons != NULL &&
           changes->polygon_costs != NULL && changes->islands != NULL &&
           changes->upkeep.costs != NULL;
}

bool ski_world_learn_level(sk_world *world)
{
    ski_commons *commons = &world->commons;
    if (commons->level == NULL) {
        return true;
    }

    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(commons->level, &info);
    commons->mover_count = info.mover_count;
    commons->changes.level_link_count = info.link_count;
    if (!make_room(world, &info) || !ski_world_gather_waypoints(world)) {
        return false;
    }

    survey_ways(world);
    return true;
}

void ski_world_forget_level(sk_world *world)
{
    ski_commons *commons = &world->commons;
    for (uint32_t i = 0; i < commons->patrols.trails.count; i++) {
        ski_release(&world->allocator, commons->patrols.trails.items[i].samples);
    }

    void *const blocks[] = {
        commons->patrols.trails.items,
        commons->patrols.waypoints.items,
        commons->changes.closed_links,
        commons->changes.closed_polygons,
        commons->changes.polygon_costs,
        commons->changes.islands,
        commons->leads_home,
        commons->mover_offsets,
        commons->changes.upkeep.costs,
    };
    for (size_t i = 0; i < sizeof blocks / sizeof blocks[0]; i++) {
        ski_release(&world->allocator, blocks[i]);
    }
}
