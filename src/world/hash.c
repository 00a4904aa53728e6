/* The world's hash. It covers fields, never padding or addresses. */
#include "world/world.h"

#include <string.h>

static uint64_t fold(uint64_t hash, uint64_t value)
{
    uint8_t bytes[sizeof value];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
    return sk_hash(hash, bytes, sizeof bytes);
}

static uint64_t fold_number(uint64_t hash, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return fold(hash, bits);
}

static uint64_t fold_vector(uint64_t hash, sk_vec3 vector)
{
    return fold_number(fold_number(fold_number(hash, vector.x), vector.y), vector.z);
}

static uint64_t fold_mind(uint64_t hash, const sk_world *world, const sk_mind *mind)
{
    hash = fold(hash, mind->random.state);
    hash = fold(hash, mind->level);
    hash = fold(hash, sk_unit_key(world, mind->target));
    hash = fold_vector(hash, mind->route.goal);
    hash = fold_vector(hash, mind->heading);
    hash = fold_number(hash, mind->input.yaw);
    hash = fold_number(hash, mind->input.pitch);
    hash = fold(hash, mind->input.buttons);
    hash = fold(hash, mind->input.weapon);

    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        if (contact->known) {
            hash = fold(hash, sk_unit_key(world, contact->unit));
            hash = fold(hash, (uint64_t)contact->belief.at);
            hash = fold_vector(hash, contact->belief.position);
        }
    }
    return hash;
}

uint64_t sk_world_hash(const sk_world *world)
{
    if (ski_check_world(world) != SK_OK) {
        return 0;
    }

    uint64_t hash = fold(0, (uint64_t)world->commons.now);
    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        const ski_unit *unit = &world->scene.units[world->scene.by_key[rank]];
        hash = fold_vector(fold(hash, unit->key), unit->state.position);
        if (unit->mind != NULL) {
            hash = fold_mind(hash, world, unit->mind);
        }
    }
    return hash;
}
