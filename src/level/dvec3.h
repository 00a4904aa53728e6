/* Vectors of doubles, in which the difference of two positions loses nothing that matters. */
#ifndef SKIRMISH_LEVEL_DVEC3_H
#define SKIRMISH_LEVEL_DVEC3_H

#include <skirmish/vec3.h>

typedef struct ski_dvec3 {
    double x, y, z;
} ski_dvec3;

static inline ski_dvec3 ski_widen(sk_vec3 v)
{
    return (ski_dvec3){v.x, v.y, v.z};
}

static inline sk_vec3 ski_narrow(ski_dvec3 v)
{
    return sk_v3((float)v.x, (float)v.y, (float)v.z);
}

static inline ski_dvec3 ski_dadd(ski_dvec3 a, ski_dvec3 b)
{
    return (ski_dvec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline ski_dvec3 ski_dsub(ski_dvec3 a, ski_dvec3 b)
{
    return (ski_dvec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline ski_dvec3 ski_dscale(ski_dvec3 v, double factor)
{
    return (ski_dvec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline double ski_ddot(ski_dvec3 a, ski_dvec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline ski_dvec3 ski_dcross(ski_dvec3 a, ski_dvec3 b)
{
    return (ski_dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline ski_dvec3 ski_dabs(ski_dvec3 v)
{
    return (ski_dvec3){fabs(v.x), fabs(v.y), fabs(v.z)};
}

static inline double ski_dlength(ski_dvec3 v)
{
    return sqrt(ski_ddot(v, v));
}

static inline double ski_dmin(double a, double b)
{
    return a < b ? a : b;
}

static inline double ski_dmax(double a, double b)
{
    return a > b ? a : b;
}

/* The unit vector along one that is not zero. */
static inline sk_vec3 ski_direction_of(ski_dvec3 v)
{
    double length = ski_dlength(v);
    return sk_v3((float)(v.x / length), (float)(v.y / length), (float)(v.z / length));
}

/* Points out of a triangle's front, and is twice as long as its area. */
static inline ski_dvec3 ski_face_normal(const ski_dvec3 corners[3])
{
    return ski_dcross(ski_dsub(corners[1], corners[0]), ski_dsub(corners[2], corners[0]));
}

#endif
