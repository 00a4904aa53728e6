/* Sounds and hits, which tell a mind roughly where an enemy is. */
#include "senses/senses.h"

/* An enemy seen this recently is placed better by memory than by ear. */
#define SIGHT_HOLDS_S 0.5f

/* Hits this close together are one attack, which is reacted to once. */
#define ONE_ATTACK_S 1.0f

static sk_vec3 blur(sk_mind *mind, sk_vec3 position)
{
    float error =
        sk_distance(position, mind->self.position) * ski_settings_of(mind)->senses.hearing_blur;
    position.x += ski_between(mind, -error, error);
    position.z += ski_between(mind, -error, error);
    return position;
}

static bool adds_nothing(const sk_mind *mind, const ski_contact *contact, uint8_t source)
{
    if (contact == NULL) {
        return false;
    }
    if (contact->news_due != SKI_NEVER) {
        return contact->news.source >= source;
    }
    return ski_in_sight(contact) || (contact->belief.source == SK_CONTACT_SEEN &&
                                     ski_since(mind, contact->belief.at) < SIGHT_HOLDS_S);
}

static ski_contact *place_roughly(const ski_scene *scene, sk_mind *mind, const ski_unit *enemy,
                                  ski_fix fix)
{
    sk_unit_id id = ski_scene_id(scene, enemy);
    ski_contact *contact = ski_memory_find(mind, id);
    if (adds_nothing(mind, contact, fix.source)) {
        return contact;
    }

    fix.position = blur(mind, fix.position);
    contact = ski_memory_perceive(mind, id, &fix);
    if (contact != NULL) {
        ski_sense_kind(contact, enemy);
    }
    return contact;
}

static ski_fix stimulus(uint8_t source, sk_vec3 position, ski_time at)
{
    return (ski_fix){.at = at, .position = position, .source = source};
}

static bool can_notice(const ski_scene *scene, const ski_unit *listener, const ski_unit *source)
{
    return ski_thinks_here(scene, listener) && listener->mind->alive && ski_can_act(listener) &&
           ski_is_target_of(source, listener);
}

void ski_sense_sounds(const ski_scene *scene, uint32_t *nearby)
{
    for (uint32_t i = 0; i < scene->sound_count; i++) {
        const ski_sound *sound = &scene->sounds[i];
        const ski_unit *source = ski_scene_unit(scene, sound->source);
        if (source == NULL || !ski_in_play(source)) {
            continue;
        }

        uint32_t count = ski_grid_query(&scene->grid, sound->position, sound->range, nearby);
        for (uint32_t j = 0; j < count; j++) {
            const ski_unit *listener = &scene->units[nearby[j]];
            if (can_notice(scene, listener, source) && !ski_is_asleep(listener->mind)) {
                place_roughly(scene, listener->mind, source,
                              stimulus(SK_CONTACT_HEARD, sound->position, ski_now(listener->mind)));
            }
        }
    }
}

void ski_sense_relayed_sound(const ski_scene *scene, const ski_unit *listener,
                             const ski_unit *source, sk_vec3 position)
{
    if (can_notice(scene, listener, source) && !ski_is_asleep(listener->mind)) {
        sk_mind *mind = listener->mind;
        place_roughly(scene, mind, source,
                      stimulus(SK_CONTACT_HEARD, position, ski_now(mind) + mind->commons->step));
    }
}

void ski_sense_hit(const ski_scene *scene, const ski_unit *victim, const ski_unit *attacker,
                   float damage)
{
    if (attacker->mind != NULL) {
        ski_contact *struck = ski_memory_find(attacker->mind, ski_scene_id(scene, victim));
        if (struck != NULL) {
            struck->wounds += damage;
        }
    }
    if (!can_notice(scene, victim, attacker)) {
        return;
    }

    /* A hit is felt in the next step, like everything else that was reported. */
    sk_mind *mind = victim->mind;
    ski_time felt_at = ski_now(mind) + mind->commons->step;

    ski_contact *contact = place_roughly(
        scene, mind, attacker, stimulus(SK_CONTACT_FELT, attacker->state.position, felt_at));
    if (contact != NULL && ski_since(mind, contact->attacked_at) > ONE_ATTACK_S) {
        contact->attacked_at = felt_at + ski_reaction_time(mind);
    }
}
