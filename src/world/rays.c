/* The three ways in which rays get their answers. */
#include "world/world.h"

#include <skirmish/level_queries.h>

#include <string.h>

void ski_world_answer_from_level(sk_mind *mind, const ski_ray_batch *batch)
{
    const ski_commons *commons = mind->commons;
    const sk_vec3 *offsets = commons->mover_count > 0 ? commons->mover_offsets : NULL;

    for (uint32_t i = 0; i < batch->count; i++) {
        const sk_ray *ray = &batch->rays[i];
        bool blocked = commons->level != NULL &&
                       sk_level_blocked(commons->level, ray->from, ray->to, ray->mask, offsets);
        ski_ray_answer(mind, ray->ticket, blocked);
    }
}

static bool deliver(sk_world *world, uint64_t ticket, bool blocked)
{
    uint32_t slot = ski_ticket_asker(ticket);
    sk_mind *mind = slot < world->scene.max_units ? world->scene.units[slot].mind : NULL;
    return mind != NULL && ski_ray_answer(mind, ticket, blocked);
}

static bool deliver_all(sk_world *world, const sk_ray *rays, uint32_t count, const uint8_t *blocked)
{
    bool all_in_time = true;
    for (uint32_t i = 0; i < count; i++) {
        all_in_time &= deliver(world, rays[i].ticket, blocked[i] != 0);
    }
    return all_in_time;
}

void ski_world_hand_over_rays(sk_world *world)
{
    if (world->def.ray_source != SK_RAYS_BY_CALLBACK || world->ray_count == 0) {
        return;
    }

    /* A ray that the callback leaves unanswered must not show anything. */
    memset(world->ray_answers, 1, world->ray_count);
    world->def.cast_rays(world->rays, world->ray_count, world->ray_answers, world->def.user);

    deliver_all(world, world->rays, world->ray_count, world->ray_answers);
    world->ray_count = 0;
}

uint32_t sk_world_rays(const sk_world *world, const sk_ray **rays)
{
    if (rays == NULL || ski_check_world(world) != SK_OK) {
        return 0;
    }
    *rays = world->rays;
    return world->ray_count;
}

sk_status sk_world_answer_ray(sk_world *world, uint64_t ticket, bool blocked)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    return deliver(world, ticket, blocked) ? SK_OK : SK_OUTDATED;
}

sk_status sk_world_answer_rays(sk_world *world, const sk_ray *rays, uint32_t count,
                               const uint8_t *blocked)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (count > 0 && (rays == NULL || blocked == NULL)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the rays or their answers are NULL");
    }
    return deliver_all(world, rays, count, blocked) ? SK_OK : SK_PARTIAL;
}
