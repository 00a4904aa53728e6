/* Changing the tuning during a match. */
#include "world/world.h"

sk_status sk_world_set_tuning(sk_world *world, const sk_tuning *tuning)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (tuning == NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the tuning is NULL");
    }
    sk_tuning_copy(&world->commons.tuning, tuning);

    const ski_scene *scene = &world->scene;
    uint32_t top = sk_tuning_level_count(tuning);
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        sk_mind *mind = scene->units[scene->by_key[rank]].mind;
        if (mind != NULL && mind->level > top) {
            mind->level = top;
        }
    }
    return SK_OK;
}

sk_status sk_world_get_tuning(const sk_world *world, sk_tuning *out)
{
    return world != NULL ? sk_tuning_copy(out, &world->commons.tuning) : SK_BAD_ARGUMENT;
}
