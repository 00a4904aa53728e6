/* The part of float4.h for x86. */
#ifndef SKIRMISH_LEVEL_FLOAT4_SSE2_H
#define SKIRMISH_LEVEL_FLOAT4_SSE2_H

#include <emmintrin.h>

typedef __m128 ski_float4;

static inline ski_float4 ski_f4_all(float value)
{
    return _mm_set1_ps(value);
}

static inline ski_float4 ski_f4_of(sk_vec3 v)
{
    return _mm_set_ps(0.0f, v.z, v.y, v.x);
}

static inline ski_float4 ski_f4_load(const float *values)
{
    return _mm_loadu_ps(values);
}

static inline void ski_f4_store(float *values, ski_float4 a)
{
    _mm_storeu_ps(values, a);
}

static inline ski_float4 ski_f4_add(ski_float4 a, ski_float4 b)
{
    return _mm_add_ps(a, b);
}

static inline ski_float4 ski_f4_sub(ski_float4 a, ski_float4 b)
{
    return _mm_sub_ps(a, b);
}

static inline ski_float4 ski_f4_mul(ski_float4 a, ski_float4 b)
{
    return _mm_mul_ps(a, b);
}

static inline ski_float4 ski_f4_min(ski_float4 a, ski_float4 b)
{
    return _mm_min_ps(a, b);
}

static inline ski_float4 ski_f4_max(ski_float4 a, ski_float4 b)
{
    return _mm_max_ps(a, b);
}

static inline uint32_t ski_f4_at_most(ski_float4 a, ski_float4 b)
{
    return (uint32_t)_mm_movemask_ps(_mm_cmple_ps(a, b));
}

static inline uint32_t ski_lanes_sharing_bits(const uint32_t *masks, uint32_t mask)
{
    __m128i shared =
        _mm_and_si128(_mm_loadu_si128((const __m128i *)masks), _mm_set1_epi32((int)mask));
    __m128i none = _mm_cmpeq_epi32(shared, _mm_setzero_si128());
    return (uint32_t)_mm_movemask_ps(_mm_castsi128_ps(none)) ^ SKI_ALL_LANES;
}

#endif
