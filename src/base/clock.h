/* Game time. It is counted in whole microseconds, so it never drifts. */
#ifndef SKIRMISH_BASE_CLOCK_H
#define SKIRMISH_BASE_CLOCK_H

#include <stdint.h>

typedef int64_t ski_time;

#define SKI_SECOND 1000000

/* Far enough from the limits that adding to or subtracting from them cannot overflow. */
#define SKI_LONG_AGO (INT64_MIN / 4)
#define SKI_NEVER (INT64_MAX / 4)

/* It stops at 30 years, since platforms differ in what they make of a cast that does not fit. */
static inline ski_time ski_duration(float seconds)
{
    const float most_s = 1e9f;
    seconds = seconds < most_s ? seconds : most_s;
    seconds = seconds > -most_s ? seconds : -most_s;
    return (ski_time)((double)seconds * SKI_SECOND + 0.5);
}

static inline float ski_seconds(ski_time duration)
{
    return (float)((double)duration * (1.0 / SKI_SECOND));
}

/* A time in six bytes, for what a mind holds many of. It is exact for four years either side of the
 * world's beginning, and any time beyond is kept as the nearest that fits. */
typedef struct ski_stamp {
    uint16_t low;
    uint16_t middle;
    int16_t high;
} ski_stamp;

static inline ski_stamp ski_stamp_of(ski_time time)
{
    const ski_time most = (INT64_C(1) << 47) - 1;
    time = time > most ? most : time;
    time = time < -most ? -most : time;

    uint64_t bits = (uint64_t)time;
    return (ski_stamp){(uint16_t)bits, (uint16_t)(bits >> 16), (int16_t)(uint16_t)(bits >> 32)};
}

static inline ski_time ski_time_of(ski_stamp stamp)
{
    return stamp.high * (INT64_C(1) << 32) + ((uint32_t)stamp.middle << 16 | stamp.low);
}

#endif
