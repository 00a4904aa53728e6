/* What the game reports between steps. */
#include "senses/senses.h"
#include "world/checks.h"
#include "world/level_knowledge.h"
#include "world/squads.h"
#include "world/world.h"

#include <skirmish/reports.h>

static sk_status overflow(sk_world *world, const char *why)
{
    world->overflows++;
    return ski_refuse(world, SK_FULL, why);
}

sk_status sk_report_sound(sk_world *world, sk_unit_id source, sk_vec3 position, float range)
{
    ski_unit *unit;
    sk_status status = ski_find_unit(world, source, &unit);
    if (status != SK_OK) {
        return status;
    }
    if (!sk_in_bounds(position) || !ski_is_amount(range)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the sound's position or range is out of range");
    }

    ski_scene *scene = &world->scene;
    if (scene->sound_count == scene->max_sounds) {
        return overflow(world, "max_sounds sounds were reported since the last step");
    }
    scene->sounds[scene->sound_count++] = (ski_sound){source, position, range};
    return SK_OK;
}

sk_status sk_report_shot(sk_world *world, sk_unit_id shooter, uint32_t weapon, bool suppressed)
{
    ski_unit *unit;
    sk_status status = ski_find_unit(world, shooter, &unit);
    if (status != SK_OK) {
        return status;
    }

    const ski_commons *commons = &world->commons;
    if (weapon >= commons->weapon_count) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the shot's weapon does not exist");
    }

    float share = suppressed ? commons->tuning.settings.senses.suppressed_share : 1.0f;
    return sk_report_sound(world, shooter, unit->state.position,
                           commons->weapons[weapon].loudness * share);
}

sk_status sk_report_hit(sk_world *world, sk_unit_id victim, sk_unit_id attacker, float damage)
{
    ski_unit *hit;
    sk_status status = ski_find_unit(world, victim, &hit);
    if (status != SK_OK) {
        return status;
    }
    if (!ski_is_amount(damage)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the damage is out of range");
    }

    ski_squads_note_hit(world, hit);

    /* A shell may land after the one who fired it has left. */
    const ski_unit *source = ski_scene_unit(&world->scene, attacker);
    if (source != NULL) {
        ski_sense_hit(&world->scene, hit, source, damage);
    }
    if (source != NULL && source != hit) {
        ski_world_note_hit(world, hit->state.position, damage);
    }
    return SK_OK;
}

sk_status sk_report_respawn(sk_world *world, sk_unit_id unit)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status == SK_OK && found->mind != NULL) {
        ski_scene_stir(&world->scene, found);
        found->mind->died = true;
    }
    return status;
}

sk_status sk_report_projectile(sk_world *world, sk_unit_id owner, uint32_t weapon, sk_vec3 position,
                               sk_vec3 velocity)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (weapon >= world->commons.weapon_count || !sk_in_bounds(position) ||
        !sk_in_bounds(velocity)) {
        return ski_refuse(world, SK_BAD_ARGUMENT,
                          "the projectile's weapon, position or velocity is out of range");
    }

    ski_scene *scene = &world->scene;
    if (scene->projectile_count == scene->max_projectiles) {
        return overflow(world, "max_projectiles projectiles were reported since the last step");
    }
    scene->projectiles[scene->projectile_count++] =
        (ski_projectile){owner, weapon, position, velocity};
    return SK_OK;
}

sk_status sk_report_smoke(sk_world *world, sk_vec3 centre, float radius, float duration_s)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (!sk_in_bounds(centre) || !ski_is_amount(radius) || !ski_is_amount(duration_s)) {
        return ski_refuse(world, SK_BAD_ARGUMENT,
                          "the smoke's place, size or time is out of range");
    }

    ski_scene *scene = &world->scene;
    if (scene->smoke_count == scene->max_smokes) {
        return overflow(world, "the world has max_smokes balls of smoke");
    }
    scene->smokes[scene->smoke_count++] =
        (ski_smoke){centre, radius, world->commons.now + ski_duration(duration_s)};
    return SK_OK;
}

sk_status sk_report_mover(sk_world *world, uint32_t mover, sk_vec3 offset)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (mover >= world->commons.mover_count || !sk_in_bounds(offset)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the mover or its offset is out of range");
    }
    world->commons.mover_offsets[mover] = offset;
    return SK_OK;
}
