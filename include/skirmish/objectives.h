/* Objectives: what a game mode asks of its bots. The game says what is to be done and by how many,
 * and the world chooses who does it. Flags, at the end, make the objectives of capture the flag.
 *
 * Every bot that may serve an objective knows its place. None learns from it where an enemy is. */
#ifndef SKIRMISH_OBJECTIVES_H
#define SKIRMISH_OBJECTIVES_H

#include <skirmish/units.h>

#define SK_MAX_OBJECTIVES 256 /* of the game's own, in a world */
#define SK_MAX_FLAGS 8
#define SK_ROLE_BYTES 32

/* All zero is none. */
typedef struct sk_objective_id {
    uint32_t slot, generation;
} sk_objective_id;

enum {
    SK_TASK_TOUCH = 0,  /* go to `position` and stand on it */
    SK_TASK_GUARD = 1,  /* watch `position` from spots within `radius` of it */
    SK_TASK_HOLD = 2,   /* stay within `radius` of `position`, even in a fight */
    SK_TASK_ESCORT = 3, /* keep within `radius` of `unit`, an ally, while it is in play */
    SK_TASK_HUNT = 4    /* comb `radius` around `position`; go after `unit` once it is perceived */
};

/* What a bot gives up for its objective. Each includes those before it. */
enum {
    SK_PRESSING_NOT = 0,          /* only roaming */
    SK_PRESSING_OVER_PICKUPS = 1, /* pickups that are out of its way */
    SK_PRESSING_OVER_SEARCH = 2,  /* following an enemy that it has lost or only heard */
    SK_PRESSING_OVER_FIGHT = 3    /* stopping to fight: it shoots on the move */
};

typedef struct sk_objective_def {
    uint32_t size;
    uint32_t team;     /* whose bots serve it; SK_NO_TEAM, the default, is everyone's */
    uint32_t task;     /* SK_TASK_*; default touch */
    uint32_t pressing; /* SK_PRESSING_*; default over pickups */
    sk_vec3 position;  /* where feet would stand */
    float radius;      /* above 0; default 8 */
    sk_unit_id unit;   /* to escort or to hunt; default nobody */
    /* The one unit that must do it, whatever its team. Default nobody, which leaves it to the
     * world. */
    sk_unit_id assignee;
    float priority; /* the highest gets its bots first; default 0 */
    /* It wants this share of each team that may serve it, to the nearest unit, but from `least` to
     * `most`. The defaults are 1, 0 and SK_NONE: everyone. */
    float share;
    uint32_t least;
    uint32_t most;
    char role[SK_ROLE_BYTES]; /* the game's name for those who serve it; terminated; default "" */
} sk_objective_def;

SK_API void sk_objective_def_init(sk_objective_def *def, uint32_t size);

/* Bots take up changes in the next step. An objective lasts until it is destroyed. */
SK_API sk_status sk_objective_create(sk_world *world, const sk_objective_def *def,
                                     sk_objective_id *out);
SK_API sk_status sk_objective_set(sk_world *world, sk_objective_id objective,
                                  const sk_objective_def *def);
SK_API sk_status sk_objective_get(const sk_world *world, sk_objective_id objective,
                                  sk_objective_def *out);
SK_API sk_status sk_objective_destroy(sk_world *world, sk_objective_id objective);

/* As of the last step: none and "" for no bot, or for a bot with no objective. The text is the
 * world's, and lasts until the objective changes. */
SK_API sk_objective_id sk_bot_objective(const sk_world *world, sk_unit_id unit);
SK_API const char *sk_bot_role(const sk_world *world, sk_unit_id unit);

/* All zero is none. */
typedef struct sk_flag_id {
    uint32_t slot, generation;
} sk_flag_id;

typedef struct sk_flag_def {
    uint32_t size;
    uint32_t team; /* that defends it; required, and one flag a team */
    sk_vec3 home;  /* where feet would stand */
} sk_flag_def;

SK_API void sk_flag_def_init(sk_flag_def *def, uint32_t size);

/* The team's bots take the roles "attack", "defend", "escort", "recover" and "carry". The
 * objectives behind them can be read, but not changed or destroyed. A new flag is at home. */
SK_API sk_status sk_flag_create(sk_world *world, const sk_flag_def *def, sk_flag_id *out);
SK_API sk_status sk_flag_destroy(sk_world *world, sk_flag_id flag);

/* The game decides who takes, drops, returns and captures, and reports it here. A report holds
 * until the next. Everyone learns who carries a flag and where a dropped one lies, as from a
 * player's display; only allies learn where a carrier is. */
SK_API sk_status sk_flag_set_home(sk_world *world, sk_flag_id flag);
SK_API sk_status sk_flag_set_carried(sk_world *world, sk_flag_id flag, sk_unit_id carrier);
SK_API sk_status sk_flag_set_dropped(sk_world *world, sk_flag_id flag, sk_vec3 position);

#endif
