/* The objectives of a match, and the one that a mind serves. */
#ifndef SKIRMISH_MIND_DUTY_H
#define SKIRMISH_MIND_DUTY_H

#include <skirmish/minds.h>

typedef struct ski_objectives {
    uint32_t count;
} ski_objectives;

typedef struct ski_duty {
    uint32_t objective;
} ski_duty;

/* How many times more the mind's duty makes it want to fight an enemy. */
static inline float ski_duty_grudge(const sk_mind *mind, sk_unit_id enemy)
{
    (void)mind;
    (void)enemy;
    return 1.0f;
}

#endif
