/* What a unit carries, and what a mind makes of it. */
#ifndef SKIRMISH_MIND_GEAR_H
#define SKIRMISH_MIND_GEAR_H

#include <skirmish/launchers.h>
#include <skirmish/minds.h>

#define SKI_MELEE_RANGE_M 3.0f
#define SKI_ENDLESS_ROUNDS 1000U

typedef struct ski_carried {
    uint16_t weapon;
    uint16_t loaded;
    uint16_t reserve;
} ski_carried;

/* Rounds for launchers, by kind. A kind that has run out has no place in it. */
typedef struct ski_pouch {
    uint16_t counts[SK_MAX_CARRIED_ROUNDS];
    uint8_t kinds[SK_MAX_CARRIED_ROUNDS];
    uint16_t count;
} ski_pouch;

typedef struct ski_gear {
    ski_carried items[SK_MAX_CARRIED];
    uint16_t count;
    ski_pouch rounds;
    ski_pouch withheld; /* what this world has told the game to put aside, and owes back */
} ski_gear;

uint32_t ski_pouch_count(const ski_pouch *pouch, uint32_t round);

/* False when there is no room for another kind. */
bool ski_pouch_set(ski_pouch *pouch, uint32_t round, uint32_t count);

/* NULL when it is not carried. */
static inline const ski_carried *ski_gear_find(const ski_gear *gear, uint32_t weapon)
{
    for (uint32_t i = 0; i < gear->count; i++) {
        if (gear->items[i].weapon == weapon) {
            return &gear->items[i];
        }
    }
    return NULL;
}

/* Endless ammunition counts as many. */
static inline uint32_t ski_rounds_left(const sk_weapon_def *weapon, const ski_carried *carried)
{
    return weapon->max_ammo == 0 ? SKI_ENDLESS_ROUNDS
                                 : (uint32_t)carried->loaded + carried->reserve;
}

/* Shots that it can fire before it must reload. */
static inline uint32_t ski_rounds_ready(const sk_weapon_def *weapon, const ski_carried *carried)
{
    return weapon->magazine > 0 ? carried->loaded : ski_rounds_left(weapon, carried);
}

static inline bool ski_is_gadget(const sk_weapon_def *weapon)
{
    return weapon->occasions != 0;
}

static inline bool ski_is_melee(const sk_weapon_def *weapon)
{
    return weapon->range < SKI_MELEE_RANGE_M && !ski_is_gadget(weapon);
}

/* The damage a second that this mind expects to deal to a dodging enemy at a distance. */
float ski_weapon_worth(const sk_mind *mind, const sk_weapon_def *weapon, float distance);

#define SKI_RANGES 4

typedef struct ski_by_range {
    float at[SKI_RANGES];
} ski_by_range;

/* The same at a few distances, for the price of one. */
ski_by_range ski_weapon_worths(const sk_mind *mind, const sk_weapon_def *weapon,
                               ski_by_range distances);

/* A weapon's worths at the usual ranges of a fight. They are the same for all the minds of a level
 * throughout a step, so a desk keeps them. */
typedef struct ski_appraisal {
    ski_by_range worths;
    uint32_t step;
    uint32_t level; /* 0 until it is made */
} ski_appraisal;

#define SKI_USUAL_RANGES 3

const ski_by_range *ski_usual_worths(const sk_mind *mind, uint32_t weapon);

/* The highest of those among the weapons that it can fire. */
ski_by_range ski_firepower(const sk_mind *mind);

#endif
