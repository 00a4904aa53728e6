/* What a player knows without looking: their own state, their team, and who has been killed. */
#include "base/processor.h"
#include "level/walk.h"
#include "senses/senses.h"

/* Feet farther than this from the mesh are off it. */
#define MESH_REACH_M 2.5f

/* A pickup this near is plainly there or not. */
#define PICKUP_NOTICE_M 3.0f
#define UNKNOWN_RESPAWN_S 20.0f

void ski_sense_self(const ski_scene *scene, const ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    mind->self = unit->state;

    /* A burst ends at once, and not with the next thought. */
    if (mind->wants.trigger != 0 && ski_is_somebody(mind->target)) {
        const ski_unit *target = ski_scene_unit(scene, mind->target);
        if (target == NULL || !ski_is_target_of(target, unit)) {
            mind->wants.trigger = 0;
        }
    }
}

static void sense_ground(sk_mind *mind)
{
    const sk_level *level = mind->commons->level;
    if (level == NULL || !sk_level_locate(level, mind->self.position, MESH_REACH_M,
                                          mind->place.polygon, &mind->place)) {
        mind->place = (sk_place){mind->self.position, SK_NONE};
    } else if (!ski_airborne(mind)) {
        mind->footing = mind->place;
    }
}

static void forget_the_gone(const ski_scene *scene, const ski_unit *unit)
{
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        ski_contact *contact = &unit->mind->memory.contacts[i];
        if (!ski_is_somebody(contact->unit)) {
            continue;
        }

        const ski_unit *other = ski_scene_unit(scene, contact->unit);
        if (other == NULL || !ski_is_target_of(other, unit)) {
            ski_memory_forget(contact);
        }
    }
}

static void notice_missing_pickups(sk_mind *mind)
{
    const ski_commons *commons = mind->commons;
    for (uint32_t slot = 0; slot < commons->pickup_count; slot++) {
        const ski_pickup *pickup = &commons->pickups[slot];
        if (ski_pickup_exists(pickup) && pickup->returns_at != 0 &&
            sk_distance(pickup->def.position, mind->self.position) < PICKUP_NOTICE_M) {
            float respawn_s = pickup->def.respawn_s;
            ski_pickup_give_up(mind, slot, respawn_s > 0.0f ? respawn_s : UNKNOWN_RESPAWN_S);
        }
    }
}

static void fetch_unit(const ski_scene *scene, uint32_t slot, size_t bytes)
{
    ski_prefetch(&scene->units[slot < scene->max_units ? slot : 0], bytes);
}

void ski_fetch_acquaintances(const ski_scene *scene, const sk_mind *mind)
{
    for (uint32_t i = 0; i < SKI_MAX_ALLIES; i++) {
        fetch_unit(scene, mind->company.slots[i], offsetof(ski_unit, build));
    }
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        fetch_unit(scene, mind->memory.contacts[i].unit.slot, offsetof(ski_unit, gear));
    }
    for (uint32_t i = 0; i < mind->sight.glimpse_count; i++) {
        fetch_unit(scene, mind->sight.glimpses[i].unit.slot, offsetof(ski_unit, gear));
    }
    ski_fetch_polygon(mind->commons->level, mind->place.polygon);
}

void ski_sense_surroundings(const ski_scene *scene, const ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    const ski_settings *settings = ski_settings_of(mind);

    if (settings->pickups.know_state == 0.0f) {
        notice_missing_pickups(mind);
    }

    ski_follow_allies(scene, unit);
    sense_ground(mind);
    ski_sense_sight(scene, unit);

    forget_the_gone(scene, unit);
    ski_memory_update(mind);
}
