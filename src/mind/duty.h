/* The objectives of a match, and the one that a mind serves. */
#ifndef SKIRMISH_MIND_DUTY_H
#define SKIRMISH_MIND_DUTY_H

#include "base/clock.h"

#include <skirmish/minds.h>
#include <skirmish/objectives.h>

/* Each flag has this many objectives, in the slots after the game's own. */
#define SKI_ROLES_A_FLAG 5U
#define SKI_OBJECTIVE_SLOTS (SK_MAX_OBJECTIVES + SK_MAX_FLAGS * SKI_ROLES_A_FLAG)

typedef struct ski_objective {
    sk_objective_def def;
    uint32_t generation;   /* odd while the slot is in use */
    ski_time manned_since; /* by a human, without a break */
    ski_time manned_at;
} ski_objective;

enum {
    SKI_FLAG_HOME,
    SKI_FLAG_CARRIED,
    SKI_FLAG_DROPPED
};

typedef struct ski_flag {
    sk_flag_def def;
    uint32_t generation; /* odd while the slot is in use */
    uint32_t state;
    sk_unit_id carrier;
    sk_vec3 position; /* where it lies; its home while it is carried */
} ski_flag;

/* The world's bookkeeping. A mind reads only its own duty. */
typedef struct ski_objectives {
    ski_objective slots[SKI_OBJECTIVE_SLOTS];
    ski_flag flags[SK_MAX_FLAGS];
    uint32_t count;
    bool changed; /* since duties were last handed out */
    ski_time next_handout;
} ski_objectives;

/* How a bot stands to the area of its duty. */
enum {
    SKI_DUTY_EN_ROUTE,
    SKI_DUTY_ON_POST,
    SKI_DUTY_STRAYED /* it was on its post, and was drawn off it */
};

typedef struct ski_duty {
    sk_objective_id objective; /* all zero for none */
    uint8_t task;
    uint8_t pressing;
    uint8_t standing;
    bool is_assignee;
    sk_vec3 place;    /* the objective's, or that of the ally to escort */
    sk_vec3 velocity; /* of that ally */
    float radius;
    sk_unit_id quarry;

    /* The world's own notes. */
    sk_objective_id next_objective;
    float cost;
    ski_time alive_at;
} ski_duty;

static inline bool ski_same_objective(sk_objective_id a, sk_objective_id b)
{
    return a.slot == b.slot && a.generation == b.generation;
}

static inline bool ski_has_duty(const ski_duty *duty)
{
    return duty->objective.generation != 0;
}

/* How far from its place a bot may be drawn before it turns back. */
float ski_duty_leash(const ski_duty *duty);

void ski_duty_update_standing(ski_duty *duty, sk_vec3 feet);

#endif
