/* What a unit carries, and what a mind makes of it. */
#ifndef SKIRMISH_MIND_GEAR_H
#define SKIRMISH_MIND_GEAR_H

#include <skirmish/minds.h>
#include <skirmish/weapons.h>

#define SKI_MELEE_RANGE_M 3.0f

typedef struct ski_carried {
    uint16_t weapon;
    uint16_t loaded;
    uint16_t reserve;
} ski_carried;

typedef struct ski_gear {
    ski_carried items[SK_MAX_CARRIED];
    uint16_t count;
} ski_gear;

/* NULL when it is not carried. */
const ski_carried *ski_gear_find(const ski_gear *gear, uint32_t weapon);

/* NULL for SK_NONE. */
const sk_weapon_def *ski_weapon_of(const sk_mind *mind, uint32_t weapon);

/* Shots that it can fire before it must reload, and in all. Endless ammunition counts as many. */
uint32_t ski_rounds_ready(const sk_weapon_def *weapon, const ski_carried *carried);
uint32_t ski_rounds_left(const sk_weapon_def *weapon, const ski_carried *carried);

static inline bool ski_is_gadget(const sk_weapon_def *weapon)
{
    return weapon->occasions != 0;
}

static inline bool ski_is_melee(const sk_weapon_def *weapon)
{
    return weapon->range < SKI_MELEE_RANGE_M && !ski_is_gadget(weapon);
}

/* Whether the mind's skill level lets it use the weapon. */
bool ski_weapon_allowed(const sk_mind *mind, const sk_weapon_def *weapon);

/* The weapon of something carried, if it is allowed and has rounds left; else NULL. */
const sk_weapon_def *ski_usable(const sk_mind *mind, const ski_carried *carried);

/* The damage a second that this mind expects to deal to a dodging enemy at a distance. */
float ski_weapon_worth(const sk_mind *mind, const sk_weapon_def *weapon, float distance);

/* The highest such worth among the weapons that it can fire. */
float ski_firepower(const sk_mind *mind, float distance);

#endif
