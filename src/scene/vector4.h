/* Four vectors at once. */
#ifndef SKIRMISH_SCENE_VECTOR4_H
#define SKIRMISH_SCENE_VECTOR4_H

#include "level/float4.h"

typedef struct ski_vector4 {
    ski_float4 x;
    ski_float4 y;
    ski_float4 z;
} ski_vector4;

static inline ski_float4 ski_f4_set(float a, float b, float c, float d)
{
    return ski_f4_load((const float[]){a, b, c, d});
}

static inline ski_vector4 ski_v4_all(sk_vec3 vector)
{
    return (ski_vector4){ski_f4_all(vector.x), ski_f4_all(vector.y), ski_f4_all(vector.z)};
}

static inline ski_vector4 ski_v4_load(const float *x, const float *y, const float *z)
{
    return (ski_vector4){ski_f4_load(x), ski_f4_load(y), ski_f4_load(z)};
}

static inline ski_vector4 ski_v4_sub(ski_vector4 a, ski_vector4 b)
{
    return (ski_vector4){ski_f4_sub(a.x, b.x), ski_f4_sub(a.y, b.y), ski_f4_sub(a.z, b.z)};
}

static inline ski_vector4 ski_v4_scale(ski_vector4 a, ski_float4 by)
{
    return (ski_vector4){ski_f4_mul(a.x, by), ski_f4_mul(a.y, by), ski_f4_mul(a.z, by)};
}

static inline ski_float4 ski_v4_dot(ski_vector4 a, ski_vector4 b)
{
    return ski_f4_add(ski_f4_add(ski_f4_mul(a.x, b.x), ski_f4_mul(a.y, b.y)), ski_f4_mul(a.z, b.z));
}

static inline ski_float4 ski_v4_flat_dot(ski_vector4 a, ski_vector4 b)
{
    return ski_f4_add(ski_f4_mul(a.x, b.x), ski_f4_mul(a.z, b.z));
}

/* Rounds four places down to the cells that they lie in. It takes no branch, as sk_clamp may. */
static inline void ski_cells_at(ski_float4 places, ski_float4 last_cells, int32_t *cells)
{
    float inside[SKI_LANES];
    ski_f4_store(inside, ski_f4_min(ski_f4_max(places, ski_f4_all(0.0f)), last_cells));
    for (size_t lane = 0; lane < SKI_LANES; lane++) {
        cells[lane] = (int32_t)inside[lane];
    }
}

#endif
