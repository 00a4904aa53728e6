/* Simulated players: bots that stand in for people, at skills between and below the levels. */
#ifndef APP_SIMULATED_H
#define APP_SIMULATED_H

#include <skirmish/tuning.h>

/* Appends a level that plays at `skill`, on the scale of the tuning's first `level_count` levels,
 * of which there are at least two. A skill below 1 is a whole number, and repeats the step from
 * level 2 down to level 1. */
sk_status simulated_add_level(sk_tuning *tuning, uint32_t level_count, float skill,
                              sk_error *error);

#endif
