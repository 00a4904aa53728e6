/* The part of float4.h for any processor. */
#ifndef SKIRMISH_LEVEL_FLOAT4_PLAIN_H
#define SKIRMISH_LEVEL_FLOAT4_PLAIN_H

typedef struct ski_float4 {
    float lane[SKI_LANES];
} ski_float4;

static inline ski_float4 ski_f4_all(float value)
{
    return (ski_float4){{value, value, value, value}};
}

static inline ski_float4 ski_f4_of(sk_vec3 v)
{
    return (ski_float4){{v.x, v.y, v.z, 0.0f}};
}

static inline ski_float4 ski_f4_load(const float *values)
{
    return (ski_float4){{values[0], values[1], values[2], values[3]}};
}

static inline void ski_f4_store(float *values, ski_float4 a)
{
    memcpy(values, a.lane, sizeof a.lane);
}

static inline ski_float4 ski_f4_add(ski_float4 a, ski_float4 b)
{
    for (uint32_t i = 0; i < SKI_LANES; i++) {
        a.lane[i] = a.lane[i] + b.lane[i];
    }
    return a;
}

static inline ski_float4 ski_f4_sub(ski_float4 a, ski_float4 b)
{
    for (uint32_t i = 0; i < SKI_LANES; i++) {
        a.lane[i] = a.lane[i] - b.lane[i];
    }
    return a;
}

static inline ski_float4 ski_f4_mul(ski_float4 a, ski_float4 b)
{
    for (uint32_t i = 0; i < SKI_LANES; i++) {
        a.lane[i] = a.lane[i] * b.lane[i];
    }
    return a;
}

static inline ski_float4 ski_f4_min(ski_float4 a, ski_float4 b)
{
    for (uint32_t i = 0; i < SKI_LANES; i++) {
        a.lane[i] = sk_min(a.lane[i], b.lane[i]);
    }
    return a;
}

static inline ski_float4 ski_f4_max(ski_float4 a, ski_float4 b)
{
    for (uint32_t i = 0; i < SKI_LANES; i++) {
        a.lane[i] = sk_max(a.lane[i], b.lane[i]);
    }
    return a;
}

static inline uint32_t ski_f4_at_most(ski_float4 a, ski_float4 b)
{
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < SKI_LANES; i++) {
        lanes |= (uint32_t)(a.lane[i] <= b.lane[i]) << i;
    }
    return lanes;
}

static inline uint32_t ski_lanes_sharing_bits(const uint32_t *masks, uint32_t mask)
{
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < SKI_LANES; i++) {
        lanes |= (uint32_t)((masks[i] & mask) != 0) << i;
    }
    return lanes;
}

#endif
