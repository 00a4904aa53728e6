/* What a mind remembers of its enemies, and the reaction time that stands before it. */
#ifndef SKIRMISH_MIND_MEMORY_H
#define SKIRMISH_MIND_MEMORY_H

#include "base/clock.h"

#include <skirmish/minds.h>

#define SKI_MAX_CONTACTS 8

/* So many enemies, seen at about the same time, can be one stimulus. */
#define SKI_SEEN_AS_ONE 3U

/* Where an enemy was, or seemed to be. */
typedef struct ski_fix {
    ski_stamp at;
    uint8_t source; /* SK_CONTACT_* */
    bool airborne;
    sk_vec3 position;
    sk_vec3 velocity;
} ski_fix;

typedef struct ski_contact {
    sk_unit_id unit; /* nobody in a free slot */
    ski_fix belief;  /* what actions go by, once `known` */
    ski_fix news;    /* what has reached the senses; it becomes the belief at `news_due` */
    ski_time news_due;

    /* Its velocity over the ground, with the dodging averaged out. */
    float drift_x;
    float drift_z;

    float wounds; /* the damage that the bot has dealt it, as hit markers tell */
    float radius;
    float height;
    ski_stamp attacked_at;       /* when the bot notices, or noticed, the last hit from it */
    ski_stamp passed_over_until; /* the bot chose not to fight it */
    ski_stamp unchased_until;    /* or not to go after it */
    bool known;
    bool human;
    bool vehicle;
    bool armoured;    /* so that a soldier's weapons do nothing to it */
    bool moves_later; /* in the game's frame, so it has not yet moved when the bot's shot is traced
                       */

    /* The senses' own notes. */
    bool seen_by_chest;
    bool left_view;
} ski_contact;

typedef struct ski_memory {
    ski_contact contacts[SKI_MAX_CONTACTS];
} ski_memory;

static inline bool ski_is_somebody(sk_unit_id unit)
{
    return !sk_unit_is_nobody(unit);
}

static inline sk_vec3 ski_drift_of(const ski_contact *contact)
{
    return (sk_vec3){contact->drift_x, 0.0f, contact->drift_z};
}

static inline void ski_set_drift(ski_contact *contact, sk_vec3 drift)
{
    contact->drift_x = drift.x;
    contact->drift_z = drift.z;
}

static inline bool ski_in_sight(const ski_contact *contact)
{
    return contact->known && contact->belief.source == SK_CONTACT_IN_SIGHT;
}

/* Whether the eyes are on it, even if the mind has yet to react. */
static inline bool ski_eyes_on(const ski_contact *contact)
{
    return ski_in_sight(contact) ||
           (contact->news_due != SKI_NEVER && contact->news.source == SK_CONTACT_IN_SIGHT);
}

/* The newest that has reached the senses. */
static inline const ski_fix *ski_latest_fix(const ski_contact *contact)
{
    return contact->news_due != SKI_NEVER ? &contact->news : &contact->belief;
}

/* NULL when the unit is not remembered. */
ski_contact *ski_memory_find(sk_mind *mind, sk_unit_id unit);

/* Takes in a stimulus. Returns NULL when memory is full of more pressing enemies. */
ski_contact *ski_memory_perceive(sk_mind *mind, sk_unit_id unit, const ski_fix *fix);

/* How near a stranger must be, if perceived now from `source`, to be sure of a place in memory. */
float ski_memory_reach(const sk_mind *mind, uint8_t source);

/* If several enemies have just been seen, the reaction to the first serves for all that the eyes
 * are on. */
void ski_memory_react_as_one(sk_mind *mind);

void ski_memory_lose_sight(ski_contact *contact);
void ski_memory_forget(ski_contact *contact);

/* Reacts to what is due, and forgets what has faded. */
void ski_memory_update(sk_mind *mind);

/* From 1 down to 0. */
float ski_confidence(const sk_mind *mind, const ski_contact *contact);

/* Where it should be by now, if it was seen a moment ago; else where it last was. */
sk_vec3 ski_expected_position(const sk_mind *mind, const ski_contact *contact);

#endif
