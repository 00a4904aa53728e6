/* What a world works out from its level once, for all of its minds. */
#include "base/memory.h"
#include "world/world.h"

#define WAYPOINT_REACH_M 3.0f

static void gather_waypoints(ski_commons *commons)
{
    sk_point point = {.size = sizeof point};
    for (uint32_t i = 0; sk_level_get_point(commons->level, i, &point) == SK_OK; i++) {
        sk_place place;
        if (point.kind != SK_POINT_WAYPOINT ||
            !sk_level_locate(commons->level, point.position, WAYPOINT_REACH_M, SK_NONE, &place)) {
            continue;
        }

        sk_polygon polygon = {.size = sizeof polygon};
        sk_level_get_polygon(commons->level, place.polygon, &polygon);
        commons->patrols.waypoints[commons->patrols.waypoint_count++] =
            (ski_waypoint){place.position, point.weight, polygon.island};
    }
}

/* One search from each group of waypoints that no earlier search reached. */
static bool find_ways_home(sk_world *world)
{
    ski_commons *commons = &world->commons;
    float *costs = ski_allocate(&world->allocator, world->polygon_count, sizeof *costs);
    if (costs == NULL) {
        return false;
    }

    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    for (uint32_t i = 0; i < commons->patrols.waypoint_count; i++) {
        sk_place place;
        query.to = commons->patrols.waypoints[i].position;
        if (!sk_level_locate(commons->level, query.to, query.reach, SK_NONE, &place) ||
            commons->leads_home[place.polygon]) {
            continue;
        }

        sk_path_costs_to(ski_world_finder(world), &query, costs, world->polygon_count);
        for (uint32_t polygon = 0; polygon < world->polygon_count; polygon++) {
            commons->leads_home[polygon] |= isfinite(costs[polygon]) != 0;
        }
    }

    ski_release(&world->allocator, costs);
    return true;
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
    commons->mover_offsets = ski_allocate(&world->allocator, info.mover_count, sizeof(sk_vec3));
    commons->patrols.waypoints =
        ski_allocate(&world->allocator, info.point_count, sizeof(ski_waypoint));
    commons->leads_home = ski_allocate(&world->allocator, info.polygon_count, sizeof(bool));
    if (commons->mover_offsets == NULL || commons->patrols.waypoints == NULL ||
        commons->leads_home == NULL) {
        return false;
    }

    gather_waypoints(commons);
    return find_ways_home(world);
}

void ski_world_forget_level(sk_world *world)
{
    ski_release(&world->allocator, world->commons.patrols.waypoints);
    ski_release(&world->allocator, world->commons.leads_home);
    ski_release(&world->allocator, world->commons.mover_offsets);
}
