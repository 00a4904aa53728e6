/* The world's hash. It covers fields, never padding or addresses, and names units by their keys. */
#include "world/snapshot.h"

uint64_t sk_world_hash(const sk_world *world)
{
    if (ski_check_world(world) != SK_OK) {
        return 0;
    }

    /* Hashing changes nothing. */
    sk_world *hashed = (sk_world *)world;
    ski_codec codec = {SKI_HASHING, world, .by_key = true};

    ski_code_items(&codec, &ski_world_layout, hashed, 1);
    ski_code_items(&codec, &ski_pickup_layout, world->commons.pickups, world->commons.pickup_count);
    ski_code_items(&codec, &ski_smoke_layout, world->scene.smokes, world->scene.smoke_count);

    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        ski_unit *unit = ski_scene_ranked(&world->scene, rank);
        ski_code_items(&codec, &ski_unit_layout, unit, 1);
        if (unit->mind != NULL) {
            ski_code_mind(&codec, unit->mind);
        }
    }
    return codec.hash;
}
