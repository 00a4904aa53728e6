/* Game time in whole steps, for matches and sieges. */
#ifndef APP_CLOCK_H
#define APP_CLOCK_H

#include "scenario/scenario.h"

/* The scenario's seconds, rounded up. */
uint64_t clock_count_steps(const scenario *plan);

/* Allows for rounding. */
bool clock_has_reached(double now_s, double time_s);

/* Whether a sample is due at `next_s`, which starts at 0 and is moved on. Samples keep to the
 * multiples of the interval, even where steps do not. */
bool clock_take_sample(const scenario *plan, double now_s, double interval_s, double *next_s);

#endif
