/* The game's calls about owners, and about who hears what. */
#include "base/sized.h"
#include "senses/senses.h"
#include "world/checks.h"
#include "world/world.h"

#include <string.h>

sk_status sk_world_set_owner(sk_world *world, uint64_t self, uint64_t server)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    ski_scene *scene = &world->scene;
    scene->self = self;
    scene->server = server;
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        ski_unit *unit = ski_scene_ranked(scene, rank);
        unit->claim.owner = unit->claim.epoch == SKI_FIRST_EPOCH ? server : unit->claim.owner;
        ski_scene_stir(scene, unit);
    }
    return SK_OK;
}

sk_status sk_unit_get_claim(const sk_world *world, sk_unit_id unit, sk_claim *out)
{
    ski_unit *found;
    sk_status status = out != NULL ? ski_find_unit(world, unit, &found) : SK_BAD_ARGUMENT;
    if (status == SK_OK) {
        *out = found->claim;
    }
    return status;
}

sk_status sk_unit_set_claim(sk_world *world, sk_unit_id unit, const sk_claim *claim)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status != SK_OK) {
        return status;
    }
    if (claim == NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the claim is NULL");
    }
    if (ski_claim_loses(*claim, found->claim)) {
        return ski_refuse(world, SK_OUTDATED, "the claim is from an earlier owner");
    }

    ski_set_claim(&world->scene, found, *claim);
    return SK_OK;
}

static sk_status hand_over_marked(sk_world *world, uint64_t owner)
{
    if (!ski_handovers_reserve(&world->handovers, &world->allocator)) {
        memset(world->handovers.moving, 0, world->scene.max_units * sizeof(bool));
        return ski_refuse(world, SK_OUT_OF_MEMORY, "there is not enough memory for handovers");
    }
    if (!ski_hand_over_marked(&world->handovers, &world->scene, owner)) {
        return ski_refuse(world, SK_FULL, "too many handovers are unread, or no epoch is left");
    }
    return SK_OK;
}

sk_status sk_unit_hand_over(sk_world *world, sk_unit_id unit, uint64_t owner)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status != SK_OK) {
        return status;
    }

    world->handovers.moving[unit.slot] = true;
    return hand_over_marked(world, owner);
}

sk_status sk_group_hand_over(sk_world *world, uint64_t group, uint64_t owner)
{
    ski_unit *member;
    sk_status status = ski_find_group(world, group, &member);
    return status == SK_OK ? sk_unit_hand_over(world, ski_scene_id(&world->scene, member), owner)
                           : status;
}

sk_status sk_unit_hand_to_server(sk_world *world, sk_unit_id unit)
{
    return world != NULL ? sk_unit_hand_over(world, unit, world->scene.server) : SK_BAD_ARGUMENT;
}

sk_status sk_world_take_over(sk_world *world, uint64_t vanished)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    const ski_scene *scene = &world->scene;
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        world->handovers.moving[scene->by_key[rank]] =
            ski_scene_ranked(scene, rank)->claim.owner == vanished;
    }
    return hand_over_marked(world, scene->self);
}

bool sk_world_next_handover(sk_world *world, sk_handover *out)
{
    if (ski_check_world(world) != SK_OK) {
        return false;
    }

    ski_handovers *handovers = &world->handovers;
    if (handovers->read == handovers->count ||
        !ski_was_told(world, SKI_WRITE(out, handovers->items[handovers->read]))) {
        return false;
    }
    handovers->read++;
    return true;
}

/* They come in the order of their keys, so going behind the same owner's keeps that order. */
static void insert_by_owner(sk_hearer *hearers, uint32_t count, const ski_unit *listener)
{
    uint32_t place = count;
    while (place > 0 && hearers[place - 1].owner > listener->claim.owner) {
        hearers[place] = hearers[place - 1];
        place--;
    }
    hearers[place] = (sk_hearer){listener->claim.owner, listener->key};
}

sk_status sk_world_list_hearers(const sk_world *world, sk_unit_id source, sk_vec3 position,
                                float range, sk_hearer *out, uint32_t capacity, uint32_t *count)
{
    ski_unit *maker;
    sk_status status = ski_find_unit(world, source, &maker);
    if (status != SK_OK) {
        return status;
    }
    if (count == NULL || (out == NULL && capacity > 0) || !sk_in_bounds(position) ||
        !ski_is_amount(range)) {
        return ski_refuse(world, SK_BAD_ARGUMENT,
                          "the sound is out of range, or an output is NULL");
    }

    *count = 0;
    for (uint32_t rank = 0; ski_in_play(maker) && rank < world->scene.unit_count; rank++) {
        const ski_unit *listener = ski_scene_ranked(&world->scene, rank);
        if (!ski_has_bot(listener) || !ski_in_play(listener) || !ski_hostile(listener, maker) ||
            sk_distance(listener->state.position, position) > range) {
            continue;
        }

        if (*count == capacity) {
            return SK_PARTIAL;
        }
        insert_by_owner(out, (*count)++, listener);
    }
    return SK_OK;
}

sk_status sk_report_heard(sk_world *world, sk_unit_id listener, sk_unit_id source, sk_vec3 position)
{
    ski_unit *hearer;
    ski_unit *maker;
    sk_status status = ski_find_unit(world, listener, &hearer);
    if (status == SK_OK) {
        status = ski_find_unit(world, source, &maker);
    }
    if (status != SK_OK) {
        return status;
    }
    if (!sk_in_bounds(position)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the sound's position is out of range");
    }
    if (!ski_thinks_here(&world->scene, hearer)) {
        return ski_refuse(world, SK_NOT_FOUND, "that unit has no bot that this world owns");
    }

    ski_sense_relayed_sound(&world->scene, hearer, maker, position);
    return SK_OK;
}
