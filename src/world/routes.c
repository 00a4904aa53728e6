/* The recorded routes that a world's bots may walk. */
#include "base/memory.h"
#include "base/text.h"
#include "world/checks.h"
#include "world/recorded_route.h"
#include "world/world.h"

#include <string.h>

#define LEAST_LENGTH_M 5.0f

/* Players also stand on ledges and movers that the mesh leaves out. */
#define MESH_REACH_M 1.0f
#define LEAST_SHARE_ON_MESH 0.75f

static float length_of(const sk_route *route)
{
    float length = 0.0f;
    for (uint32_t i = 1; i < route->count; i++) {
        const sk_route_sample *sample = &route->samples[i];
        if ((sample->flags & SK_SAMPLE_BREAK) == 0) {
            length += sk_distance(sample[-1].position, sample->position);
        }
    }
    return length;
}

static bool is_on_mesh(const sk_level *level, const sk_route_sample *sample)
{
    sk_place place;
    return sk_level_locate(level, sample->position, MESH_REACH_M, SK_NONE, &place);
}

/* A bot cannot make for a footing that the mesh lacks, so it counts as part of a flight. */
static void copy_samples(const sk_level *level, const sk_route *route, sk_route_sample *copies)
{
    for (uint32_t i = 0; i < route->count; i++) {
        copies[i] = route->samples[i];
        copies[i].flags |= is_on_mesh(level, &copies[i]) ? 0 : SK_SAMPLE_AIRBORNE;
    }
}

static sk_status check_fit(const sk_level *level, const sk_route *route, sk_error *error)
{
    if (length_of(route) < LEAST_LENGTH_M) {
        return ski_fail(error, SK_BAD_DATA, "the route is under %g m long", (double)LEAST_LENGTH_M);
    }

    uint32_t on_ground = 0;
    uint32_t on_mesh = 0;
    for (uint32_t i = 0; i < route->count; i++) {
        const sk_route_sample *sample = &route->samples[i];
        if ((sample->flags & SK_SAMPLE_AIRBORNE) == 0) {
            on_ground++;
            on_mesh += is_on_mesh(level, sample);
        }
    }

    if (on_mesh == 0 || (float)on_mesh < (float)on_ground * LEAST_SHARE_ON_MESH) {
        return ski_fail(error, SK_BAD_DATA,
                        "only %u of the route's %u samples on the ground are on this level's mesh: "
                        "it is for another map",
                        on_mesh, on_ground);
    }
    return SK_OK;
}

static sk_status store(sk_world *world, ski_trail trail, uint32_t *index, sk_error *error)
{
    ski_patrols *patrols = &world->commons.patrols;
    uint32_t slot = 0;
    while (slot < patrols->trails.count && patrols->trails.items[slot].samples != NULL) {
        slot++;
    }
    if (slot == SK_MAX_ROUTES) {
        return ski_fail(error, SK_FULL, "a world holds at most %u routes", slot);
    }

    trail.serial = patrols->last_serial + 1;
    trail.selected = ski_patrols_select(patrols, trail.sets);
    if (slot < patrols->trails.count) {
        patrols->trails.items[slot] = trail;
    } else if (!SKI_PUSH(&world->allocator, patrols->trails, trail)) {
        return ski_fail(error, SK_OUT_OF_MEMORY, "out of memory");
    }

    patrols->last_serial = trail.serial;
    if (index != NULL) {
        *index = slot;
    }
    return SK_OK;
}

sk_status sk_world_add_route(sk_world *world, const sk_route *route, const char *sets, float weight,
                             uint32_t *index, sk_error *error)
{
    if (ski_check_world(world) != SK_OK || route == NULL) {
        return ski_fail(error, SK_BAD_ARGUMENT,
                        "the world is NULL or in its step, or the route is NULL");
    }

    ski_trail trail = {.sample_count = route->count, .weight = weight};
    if (!ski_is_amount(weight) || (sets != NULL && strlen(sets) >= sizeof trail.sets)) {
        return ski_fail(error, SK_BAD_ARGUMENT,
                        "a route's weight must be from 0 to a million, and its sets fit 63 bytes");
    }
    sk_status status = check_fit(world->commons.level, route, error);
    if (status != SK_OK) {
        return status;
    }

    ski_copy_text(trail.sets, sizeof trail.sets, sets);
    trail.samples = ski_allocate(&world->allocator, route->count, sizeof *trail.samples);
    if (trail.samples == NULL) {
        return ski_fail(error, SK_OUT_OF_MEMORY, "out of memory");
    }
    copy_samples(world->commons.level, route, trail.samples);

    status = store(world, trail, index, error);
    if (status != SK_OK) {
        ski_release(&world->allocator, trail.samples);
    }
    return status;
}

sk_status sk_world_remove_route(sk_world *world, uint32_t index)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    ski_patrols *patrols = &world->commons.patrols;
    if (index >= patrols->trails.count || patrols->trails.items[index].samples == NULL) {
        return ski_refuse(world, SK_NOT_FOUND, "there is no route with that number");
    }

    ski_release(&world->allocator, patrols->trails.items[index].samples);
    patrols->trails.items[index] = (ski_trail){0};
    return SK_OK;
}
