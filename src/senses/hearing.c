/* Sounds and hits, which tell a mind roughly where an enemy is. */
#include "senses/senses.h"

/* An enemy seen this recently is placed better by memory than by ear. */
#define SIGHT_HOLDS_S 0.5f

/* Hits this close together are one attack, which is reacted to once. */
#define ONE_ATTACK_S 1.0f

/* Of its thoughts. */
#define SWAMPED_LISTENS_ONE_IN 4U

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
                                     ski_age_of(mind, &contact->belief) < SIGHT_HOLDS_S);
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
        /* Between steps, the roll may not have been called since the enemy came. */
        ski_sense_kind(contact, enemy,
                       scene->roster_changed ? ski_is_human(enemy) : enemy->looks_human);
    }
    return contact;
}

static ski_fix stimulus(uint8_t source, sk_vec3 position, ski_time at)
{
    return (ski_fix){.at = ski_stamp_of(at), .position = position, .source = source};
}

static bool can_notice(const ski_scene *scene, const ski_unit *listener, const ski_unit *source)
{
    return ski_thinks_here(scene, listener) && listener->mind->alive && ski_can_act(listener) &&
           ski_is_target_of(source, listener);
}

/* The enemy who made a sound, if it carries to the listener; else NULL. */
static const ski_unit *heard_in(const ski_scene *scene, const ski_unit *listener,
                                const ski_sound *sound)
{
    sk_vec3 apart = sk_sub(listener->state.position, sound->position);
    if (sk_dot(apart, apart) > sound->range * sound->range) {
        return NULL;
    }

    const ski_unit *source = ski_scene_unit(scene, sound->source);
    return source != NULL && ski_is_target_of(source, listener) ? source : NULL;
}

static void hear(const ski_scene *scene, const ski_unit *listener, const ski_sound *sound)
{
    const ski_unit *source = heard_in(scene, listener, sound);
    if (source != NULL) {
        place_roughly(scene, listener->mind, source,
                      stimulus(SK_CONTACT_HEARD, sound->position, ski_now(listener->mind)));
    }
}

typedef struct ears {
    const ski_scene *scene;
    const ski_unit *listener;
} ears;

static bool is_news(const void *context, uint32_t index)
{
    const ears *of = context;
    const ski_sound *sound = &of->scene->sounds[index];
    sk_mind *mind = of->listener->mind;
    return heard_in(of->scene, of->listener, sound) != NULL &&
           !adds_nothing(mind, ski_memory_find(mind, sound->source), SK_CONTACT_HEARD);
}

/* It makes out one sound in a step: the nearest that is news. */
static void hear_in_a_crowd(const ski_scene *scene, const ski_unit *listener)
{
    if (ski_beat_of(listener) % SWAMPED_LISTENS_ONE_IN != 0 &&
        ski_is_swamped(scene, listener->mind)) {
        return;
    }

    float reach = sk_min(ski_memory_reach(listener->mind, SK_CONTACT_HEARD), scene->loudest);
    if (reach < 0.0f) {
        return;
    }

    ski_find nearest = SKI_NO_FIND;
    for (uint32_t side = 0; side < scene->sound_grid.layer_count; side++) {
        if (ski_side_may_be_hostile(scene, side, listener)) {
            ski_grid_nearest_wanted(&scene->sound_grid, side,
                                    (ski_region){listener->state.position, reach, NULL}, is_news,
                                    &(ears){scene, listener}, &nearest, 1);
        }
    }
    if (nearest != SKI_NO_FIND) {
        hear(scene, listener, &scene->sounds[ski_found_item(nearest)]);
    }
}

void ski_sense_sounds(const ski_scene *scene, const ski_unit *listener)
{
    if (scene->sound_count == 0 || !listener->mind->alive || !ski_can_act(listener) ||
        ski_is_asleep(listener->mind)) {
        return;
    }
    if (scene->crowded) {
        hear_in_a_crowd(scene, listener);
        return;
    }

    for (uint32_t i = 0; i < scene->sound_count; i++) {
        hear(scene, listener, &scene->sounds[i]);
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
    if (contact != NULL && ski_since(mind, ski_time_of(contact->attacked_at)) > ONE_ATTACK_S) {
        contact->attacked_at = ski_stamp_of(felt_at + ski_reaction_time(mind));
    }
}
