/* Changing the tuning during a match. */
#include "base/text.h"
#include "world/world.h"

static void cap_levels(sk_world *world)
{
    const ski_scene *scene = &world->scene;
    uint32_t top = sk_tuning_level_count(&world->commons.tuning);

    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        sk_mind *mind = scene->units[scene->by_key[rank]].mind;
        if (mind != NULL && mind->level > top) {
            mind->level = top;
        }
    }
}

/* Everything else reads the tuning each time that it needs it. */
static void follow_change(sk_world *world, const ski_settings *before)
{
    const ski_settings *now = &world->commons.tuning.settings;
    cap_levels(world);

    if (now->pickups.close_enough != before->pickups.close_enough ||
        now->paths.water_cost != before->paths.water_cost) {
        ski_world_survey_pickups(world);
    }
}

sk_status sk_world_set_tuning(sk_world *world, const sk_tuning *tuning)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (tuning == NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the tuning is NULL");
    }

    ski_settings before = world->commons.tuning.settings;
    sk_tuning_copy(&world->commons.tuning, tuning);
    follow_change(world, &before);
    return SK_OK;
}

sk_status sk_world_change_tuning(sk_world *world, const char *const *keys,
                                 const char *const *values, uint32_t count, uint32_t *refused,
                                 sk_error *error)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        if (refused != NULL) {
            *refused = SK_NONE;
        }
        return ski_fail(error, status, "the world is NULL, or in its step");
    }

    ski_settings before = world->commons.tuning.settings;
    status = sk_tuning_change(&world->commons.tuning, keys, values, count, refused, error);
    if (status == SK_OK) {
        follow_change(world, &before);
    }
    return status;
}

const sk_tuning *sk_world_tuning(const sk_world *world)
{
    return world != NULL ? &world->commons.tuning : NULL;
}
