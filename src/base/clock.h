/* Game time. It is counted in whole microseconds, so it never drifts. */
#ifndef SKIRMISH_BASE_CLOCK_H
#define SKIRMISH_BASE_CLOCK_H

#include <stdint.h>

typedef int64_t ski_time;

#define SKI_SECOND 1000000

/* Far enough from the limits that adding to or subtracting from them cannot overflow. */
#define SKI_LONG_AGO (INT64_MIN / 4)
#define SKI_NEVER (INT64_MAX / 4)

static inline ski_time ski_duration(float seconds)
{
    return (ski_time)((double)seconds * SKI_SECOND + 0.5);
}

static inline float ski_seconds(ski_time duration)
{
    return (float)((double)duration * (1.0 / SKI_SECOND));
}

#endif
