/* The part of float4.h for ARM64. Its own min and max treat NaN and -0 differently, so they are not
 * used. */
#ifndef SKIRMISH_LEVEL_FLOAT4_NEON_H
#define SKIRMISH_LEVEL_FLOAT4_NEON_H

#include <arm_neon.h>

typedef float32x4_t ski_float4;

static inline uint32_t ski_true_lanes(uint32x4_t truths)
{
    static const uint32_t bits[SKI_LANES] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(truths, vld1q_u32(bits)));
}

static inline ski_float4 ski_f4_all(float value)
{
    return vdupq_n_f32(value);
}

static inline ski_float4 ski_f4_of(sk_vec3 v)
{
    const float values[SKI_LANES] = {v.x, v.y, v.z, 0.0f};
    return vld1q_f32(values);
}

static inline ski_float4 ski_f4_load(const float *values)
{
    return vld1q_f32(values);
}

static inline void ski_f4_store(float *values, ski_float4 a)
{
    vst1q_f32(values, a);
}

static inline ski_float4 ski_f4_add(ski_float4 a, ski_float4 b)
{
    return vaddq_f32(a, b);
}

static inline ski_float4 ski_f4_sub(ski_float4 a, ski_float4 b)
{
    return vsubq_f32(a, b);
}

static inline ski_float4 ski_f4_mul(ski_float4 a, ski_float4 b)
{
    return vmulq_f32(a, b);
}

static inline ski_float4 ski_f4_min(ski_float4 a, ski_float4 b)
{
    return vbslq_f32(vcltq_f32(a, b), a, b);
}

static inline ski_float4 ski_f4_max(ski_float4 a, ski_float4 b)
{
    return vbslq_f32(vcgtq_f32(a, b), a, b);
}

static inline uint32_t ski_f4_at_most(ski_float4 a, ski_float4 b)
{
    return ski_true_lanes(vcleq_f32(a, b));
}

static inline uint32_t ski_lanes_sharing_bits(const uint32_t *masks, uint32_t mask)
{
    return ski_true_lanes(vtstq_u32(vld1q_u32(masks), vdupq_n_u32(mask)));
}

#endif
