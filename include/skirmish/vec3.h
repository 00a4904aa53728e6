/* Plain arithmetic on vectors. It is compiled into the caller, so it is no part of the ABI.
 * "Flat" means seen from above: heights are ignored. */
#ifndef SKIRMISH_VEC3_H
#define SKIRMISH_VEC3_H

#include <skirmish/base.h>

#include <math.h>

static inline float sk_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float sk_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float sk_clamp(float value, float low, float high)
{
    return sk_min(sk_max(value, low), high);
}

static inline sk_vec3 sk_v3(float x, float y, float z)
{
    sk_vec3 v = {x, y, z};
    return v;
}

static inline sk_vec3 sk_add(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline sk_vec3 sk_sub(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline sk_vec3 sk_scale(sk_vec3 v, float factor)
{
    return sk_v3(v.x * factor, v.y * factor, v.z * factor);
}

static inline sk_vec3 sk_add_scaled(sk_vec3 a, sk_vec3 b, float factor)
{
    return sk_add(a, sk_scale(b, factor));
}

static inline sk_vec3 sk_lerp(sk_vec3 a, sk_vec3 b, float share)
{
    return sk_add_scaled(a, sk_sub(b, a), share);
}

static inline sk_vec3 sk_raised(sk_vec3 v, float height)
{
    return sk_v3(v.x, v.y + height, v.z);
}

static inline sk_vec3 sk_flat(sk_vec3 v)
{
    return sk_v3(v.x, 0.0f, v.z);
}

static inline sk_vec3 sk_lowest(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(sk_min(a.x, b.x), sk_min(a.y, b.y), sk_min(a.z, b.z));
}

static inline sk_vec3 sk_highest(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(sk_max(a.x, b.x), sk_max(a.y, b.y), sk_max(a.z, b.z));
}

static inline float sk_dot(sk_vec3 a, sk_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline sk_vec3 sk_cross(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float sk_length(sk_vec3 v)
{
    return sqrtf(sk_dot(v, v));
}

static inline float sk_distance(sk_vec3 a, sk_vec3 b)
{
    return sk_length(sk_sub(a, b));
}

static inline float sk_flat_distance(sk_vec3 a, sk_vec3 b)
{
    return sk_length(sk_flat(sk_sub(a, b)));
}

/* Zero for a vector too short to have a direction. */
static inline sk_vec3 sk_normalized(sk_vec3 v)
{
    float length = sk_length(v);
    return length > 1e-6f ? sk_scale(v, 1.0f / length) : sk_v3(0.0f, 0.0f, 0.0f);
}

/* False for NaN too. */
static inline bool sk_in_bounds(sk_vec3 v)
{
    return fabsf(v.x) <= SK_MAX_COORDINATE && fabsf(v.y) <= SK_MAX_COORDINATE &&
           fabsf(v.z) <= SK_MAX_COORDINATE;
}

#endif
