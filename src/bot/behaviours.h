/* The built-in actions, one a file, and their order. */
#ifndef SKIRMISH_BOT_BEHAVIOURS_H
#define SKIRMISH_BOT_BEHAVIOURS_H

#include "mind/mind.h"

/* They are public in docs/reference/built-in-actions.md, and far apart so that a game can put its
 * own between. */
#define SKI_PRIORITY_CHOOSE_TARGET 1200.0f
#define SKI_PRIORITY_CHOOSE_TACTIC 1150.0f
#define SKI_PRIORITY_CHOOSE_PICKUP 1100.0f
#define SKI_PRIORITY_CHOOSE_WEAPON 1000.0f
#define SKI_PRIORITY_CROSS_LINK 900.0f
#define SKI_PRIORITY_UNSTICK 800.0f
#define SKI_PRIORITY_EVADE 780.0f
#define SKI_PRIORITY_USE_GADGET 720.0f
#define SKI_PRIORITY_SHOOT 700.0f
#define SKI_PRIORITY_FLEE 620.0f
#define SKI_PRIORITY_FIGHT 600.0f
#define SKI_PRIORITY_SEARCH 500.0f
#define SKI_PRIORITY_FETCH 400.0f
#define SKI_PRIORITY_SERVE 350.0f
#define SKI_PRIORITY_WATCH 300.0f
#define SKI_PRIORITY_WALK_ROUTE 250.0f
#define SKI_PRIORITY_ROAM 200.0f
#define SKI_PRIORITY_WEAVE 150.0f
#define SKI_PRIORITY_LOOK_AROUND 100.0f

extern const sk_action_type ski_choose_target;
extern const sk_action_type ski_choose_tactic;
extern const sk_action_type ski_choose_pickup;
extern const sk_action_type ski_choose_weapon;
extern const sk_action_type ski_cross_link;
extern const sk_action_type ski_unstick;
extern const sk_action_type ski_evade;
extern const sk_action_type ski_use_gadget;
extern const sk_action_type ski_shoot;
extern const sk_action_type ski_flee;
extern const sk_action_type ski_fight;
extern const sk_action_type ski_search;
extern const sk_action_type ski_fetch;
extern const sk_action_type ski_serve;
extern const sk_action_type ski_watch;
extern const sk_action_type ski_walk_route;
extern const sk_action_type ski_roam;
extern const sk_action_type ski_weave;
extern const sk_action_type ski_look_around;

/* Ends an update, and says why. */
static inline sk_action_result ski_done(const sk_action_context *context, const char *why)
{
    sk_action_explain(context, why);
    return SK_ACTION_DONE;
}

/* Fails a condition, and says why. */
static inline bool ski_no_longer(const sk_action_context *context, const char *why)
{
    sk_action_explain(context, why);
    return false;
}

#endif
