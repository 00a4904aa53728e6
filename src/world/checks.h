/* Checks on the numbers that a game hands in. All are false for NaN. */
#ifndef SKIRMISH_WORLD_CHECKS_H
#define SKIRMISH_WORLD_CHECKS_H

#include <stdbool.h>

/* No size, time or amount in a game comes near this, and sums of such numbers stay finite. */
#define SKI_HUGE 1e6f

static inline bool ski_is_amount(float value)
{
    return value >= 0.0f && value <= SKI_HUGE;
}

static inline bool ski_is_positive(float value)
{
    return value >= 1e-4f && value <= SKI_HUGE;
}

static inline bool ski_is_number(float value)
{
    return value >= -SKI_HUGE && value <= SKI_HUGE;
}

#endif
