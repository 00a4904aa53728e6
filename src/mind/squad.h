/* What a squad knows and intends. It is written before the minds think, and its members read it. */
#ifndef SKIRMISH_MIND_SQUAD_H
#define SKIRMISH_MIND_SQUAD_H

#include "mind/lobbing.h"
#include "mind/memory.h"
#include "mind/squad_tactics.h"

#include <skirmish/squads.h>

/* An enemy, as the squad has been told of it. */
typedef struct ski_squad_contact {
    sk_unit_id unit; /* nobody in a free slot */
    ski_fix belief;  /* what the squad goes by, once `known` */
    ski_fix news;    /* a member's word, which reaches the others at `news_due` */
    ski_time news_due;
    ski_time seen_at;  /* when any member last had it in sight; or first knew of it */
    ski_time heard_at; /* the last word of it that told nothing new */
    bool known;
    bool vehicle;
} ski_squad_contact;

typedef struct ski_squad {
    sk_squad_def def;
    sk_order order;
    uint32_t order_point;
    uint32_t order_serial; /* grows with each order */
    sk_random random;
    ski_time next_thought;
    ski_time thought_at;

    uint32_t team;
    uint32_t members[SK_MAX_SQUAD_SIZE]; /* the slots of its bots, in the order of their keys */
    uint32_t member_count;
    sk_unit_id leader;
    sk_vec3 position; /* the leader's */

    ski_squad_contact contacts[SKI_MAX_SQUAD_CONTACTS];

    uint32_t detail;
    ski_time fell_asleep_at;
    ski_time wakeful_until; /* it was hit, and keeps full detail */

    ski_squad_tactics tactics;
    ski_squad_lobbing lobbing;

    /* Within a step. */
    uint32_t helper_count;
    bool calls;
} ski_squad;

typedef struct ski_squads {
    ski_squad *items; /* in the order of their groups' keys */
    uint32_t count;
    uint32_t capacity;
} ski_squads;

static inline bool ski_squad_may(const ski_squad *squad, uint32_t ability)
{
    return (squad->def.abilities & ability) != 0;
}

/* Whether some member has it in sight, as far as the squad has heard. */
static inline bool ski_squad_sees(const ski_squad_contact *contact)
{
    return contact->known && contact->belief.source == SK_CONTACT_IN_SIGHT;
}

#endif
