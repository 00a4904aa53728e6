/* The heart of a random stream, for the draws that are too many to be calls. */
#ifndef SKIRMISH_BASE_RANDOM_H
#define SKIRMISH_BASE_RANDOM_H

#include <skirmish/maths.h>

#define SKI_GOLDEN_STEP 0x9E3779B97F4A7C15U

/* The mixing function of SplitMix64. */
static inline uint64_t ski_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

static inline uint64_t ski_random_next(sk_random *random)
{
    random->state += SKI_GOLDEN_STEP;
    return ski_mix(random->state);
}

/* From 0 up to, but not including, 1. */
static inline float ski_random_share(sk_random *random)
{
    return (float)(uint32_t)(ski_random_next(random) >> 40) * (1.0f / 16777216.0f);
}

#endif
