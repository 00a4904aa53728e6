/* Four floats at once. The SSE2, NEON and plain versions give the same bits: every operation is
 * exactly rounded, and min and max return their second argument on a tie or a NaN.
 *
 * Comparisons return a set of lanes, with bit 0 for the first. */
#ifndef SKIRMISH_LEVEL_FLOAT4_H
#define SKIRMISH_LEVEL_FLOAT4_H

#include <skirmish/vec3.h>

#include <string.h>

#define SKI_LANES 4U
#define SKI_ALL_LANES 15U

/* The first of a set of lanes that is not empty. */
static inline uint32_t ski_first_lane(uint32_t lanes)
{
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctz(lanes);
#else
    static const uint8_t first[] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    return first[lanes];
#endif
}

#if !defined(SK_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#include "level/float4_sse2.h"
#elif !defined(SK_NO_SIMD) && (defined(__aarch64__) || defined(_M_ARM64))
#include "level/float4_neon.h"
#else
#include "level/float4_plain.h"
#endif

#endif
