/* Squad tactics. The squad gives each member a part and a place, and actions carry those out. */
#ifndef SKIRMISH_SQUAD_TACTICS_H
#define SKIRMISH_SQUAD_TACTICS_H

#include "squad/squad.h"

/* Among the actions that the squad action holds. */
#define SKI_PRIORITY_DUCK 770.0f
#define SKI_PRIORITY_SCREEN 760.0f
#define SKI_PRIORITY_TAKE_COVER 750.0f
#define SKI_PRIORITY_KEEP_PLACE 740.0f
#define SKI_PRIORITY_KEEP_LOW 730.0f
#define SKI_PRIORITY_SUPPRESS 720.0f
#define SKI_PRIORITY_COVER_ARC 710.0f

/* Two members keep at least this far apart in a fight. */
#define SKI_ELBOW_ROOM_M 2.0f

/* Shelter this near is worth running for, even after a hit. */
#define SKI_LAST_DASH_M 6.0f

extern const sk_action_type ski_duck;
extern const sk_action_type ski_screen;
extern const sk_action_type ski_take_cover;
extern const sk_action_type ski_keep_place;
extern const sk_action_type ski_keep_low;
extern const sk_action_type ski_suppress;
extern const sk_action_type ski_cover_arc;

/* Ends with NULL. */
extern const sk_action_type *const ski_tactics_actions[];

static inline const ski_tactics_settings *ski_tactics_of(const ski_commons *commons)
{
    return &commons->tuning.settings.tactics;
}

static inline bool ski_member_may(const sk_mind *mind, uint32_t ability)
{
    return ski_squad_may(ski_squad_of(mind), ability);
}

/* Flat, and of length 1. */
static inline sk_vec3 ski_bearing(sk_vec3 from, sk_vec3 to)
{
    return sk_normalized(sk_flat(sk_sub(to, from)));
}

static inline sk_vec3 ski_right_of(sk_vec3 forward)
{
    return sk_v3(-forward.z, 0.0f, forward.x);
}

void ski_tactics_plan(const ski_muster *muster);

/* Fills in `helping` and `activity`. */
void ski_tactics_describe(const ski_squad *squad, sk_squad_info *info);

/* The smoke that a member can throw, or NULL. */
const ski_carried *ski_smoke_of(const sk_mind *mind);

#endif
