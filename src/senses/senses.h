/* The senses: the only way from the scene into a mind. */
#ifndef SKIRMISH_SENSES_SENSES_H
#define SKIRMISH_SENSES_SENSES_H

#include "scene/scene.h"

/* Every step: its own body, and whether its target has fallen. */
void ski_sense_self(const ski_scene *scene, const ski_unit *unit);

/* What is plain from the look or the sound of a unit. */
static inline void ski_sense_kind(ski_contact *contact, const ski_unit *unit, bool human)
{
    contact->human = human;
    contact->vehicle = unit->build.kind == SK_KIND_VEHICLE;
    contact->armoured = unit->build.plating > 0.0f;
}

/* In a crowd, a bot that faces its target with its memory full has little attention to spare. */
static inline bool ski_is_swamped(const ski_scene *scene, sk_mind *mind)
{
    bool full = scene->crowded;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        full &= ski_is_somebody(mind->memory.contacts[i].unit);
    }

    const ski_contact *target = full ? ski_target(mind) : NULL;
    return target != NULL && ski_in_sight(target);
}

/* Counts a bot's thoughts, out of step with other bots. */
static inline uint32_t ski_beat_of(const ski_unit *unit)
{
    return unit->mind->thought_count + (uint32_t)unit->key;
}

/* Every thought: where it stands, its allies and what it sees. */
void ski_sense_surroundings(const ski_scene *scene, const ski_unit *unit);

/* Asks for the memory that the mind's next thought will sense. It changes no result. */
void ski_fetch_acquaintances(const ski_scene *scene, const sk_mind *mind);

/* The part of a thought that is left on the desk: where its nearest allies are. In a crowd, the
 * second asks only now and then who those are. */
void ski_sense_allies(const ski_scene *scene, const ski_unit *unit);
void ski_follow_allies(const ski_scene *scene, const ski_unit *unit);

/* The part that needs rays: enemies, shells and grenades. */
void ski_sense_sight(const ski_scene *scene, const ski_unit *unit);

/* Every step, before anything else: the step's sounds that a bot is in earshot of. */
void ski_sense_sounds(const ski_scene *scene, const ski_unit *listener);

/* A sound that another machine has found this bot to be in earshot of. */
void ski_sense_relayed_sound(const ski_scene *scene, const ski_unit *listener,
                             const ski_unit *source, sk_vec3 position);

/* The victim feels it, and the attacker gets a hit marker. */
void ski_sense_hit(const ski_scene *scene, const ski_unit *victim, const ski_unit *attacker,
                   float damage);

#endif
