/* Series are summed in doubles with the four basic operations alone, which IEEE 754 rounds the
 * same way everywhere. Angles are unpredictable, so their ranges are folded without branches. */
#include "base/angles.h"
#include "base/lanes.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <float.h>
#include <string.h>

#if defined(FLT_EVAL_METHOD) && (FLT_EVAL_METHOD < 0 || FLT_EVAL_METHOD == 2)
#error "Skirmish cannot use x87 arithmetic: compile it with -msse2 -mfpmath=sse"
#endif

#define PI 3.14159265358979323846
#define LN_2 0.69314718055994530942
#define MAX_ANGLE 1e6f

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double nearest_whole(double value)
{
    return (double)(int32_t)(value + copysign(0.5, value));
}

static inline double wrapped(float angle)
{
    if (fabsf(angle) < SK_PI) {
        return angle;
    }
    if (!(fabsf(angle) <= MAX_ANGLE)) {
        return 0.0;
    }
    return angle - 2.0 * PI * nearest_whole(angle * (0.5 / PI));
}

/* For -pi to 3 pi / 2. The terms are paired so that the pairs can be worked out at once. */
static inline double sine(double x)
{
    x = greater(lesser(x, PI - x), -PI - x);

    double square = x * x;
    double fourth = square * square;
    double first = square * (1.0 / 120.0) - 1.0 / 6.0;
    double second = square * (1.0 / 362880.0) - 1.0 / 5040.0;
    double sum = first + fourth * (second - fourth * (1.0 / 39916800.0));
    return x + x * square * sum;
}

/* Of `rise` over `run`, which is from 0 to 1. */
static inline double arctangent(double rise, double run)
{
    /* The series converges quickly only below tan(pi / 8), so a steeper line is turned back. */
    double turned = 0.5 + copysign(0.5, rise - 0.41421356 * run);
    double x = (rise - turned * run) / (run + turned * rise);

    double square = x * x;
    double fourth = square * square;
    double first = square * (1.0 / 5.0) - 1.0 / 3.0;
    double second = square * (1.0 / 9.0) - 1.0 / 7.0;
    double third = square * (1.0 / 13.0) - 1.0 / 11.0;
    double sum = first + fourth * (second + fourth * third);
    return turned * (PI / 4.0) + x + x * square * sum;
}

/* The angle itself when `side` is positive, and else its reflection about `middle`. */
static inline double mirrored(double angle, double middle, double side)
{
    double sign = copysign(1.0, side);
    return (middle - middle * sign) + angle * sign;
}

/* Any value when it has no direction. */
static inline double angle_of(double y, double x)
{
    double across = fabs(x);
    double up = fabs(y);

    /* Adding zero turns a negative zero into a positive one. */
    double angle = arctangent(lesser(up, across), greater(up, across));
    angle = mirrored(angle, PI / 4.0, across - up);
    angle = mirrored(angle, PI / 2.0, x + 0.0);
    return copysign(angle, y + 0.0);
}

static inline bool has_direction(double y, double x)
{
    double size = fabs(x) + fabs(y);
    return size > 0.0 && size < INFINITY;
}

float sk_sin(float angle)
{
    return (float)sine(wrapped(angle));
}

float sk_cos(float angle)
{
    return (float)sine(wrapped(angle) + PI / 2.0);
}

ski_rotation ski_rotation_by(float angle)
{
    double within = wrapped(angle);
    double pair[2] = {within, within + PI / 2.0};
    SKI_SIDE_BY_SIDE
    for (int i = 0; i < 2; i++) {
        pair[i] = sine(pair[i]);
    }
    return (ski_rotation){(float)pair[0], (float)pair[1]};
}

float sk_atan2(float y, float x)
{
    return has_direction(y, x) ? (float)angle_of(y, x) : 0.0f;
}

ski_angles ski_angles_of(sk_vec3 direction)
{
    double y[2] = {-direction.x, direction.y};
    double x[2] = {-direction.z, sk_length(sk_flat(direction))};
    double pair[2];
    SKI_SIDE_BY_SIDE
    for (int i = 0; i < 2; i++) {
        pair[i] = angle_of(y[i], x[i]);
    }
    return (ski_angles){has_direction(y[0], x[0]) ? (float)pair[0] : 0.0f,
                        has_direction(y[1], x[1]) ? (float)pair[1] : 0.0f};
}

float sk_wrap_angle(float angle)
{
    return fabsf(angle) <= SK_PI ? angle : (float)wrapped(angle);
}

float sk_exp(float x)
{
    double power = sk_clamp(x, -87.0f, 87.0f);
    double doublings = nearest_whole(power * (1.0 / LN_2));
    double rest = power - doublings * LN_2;

    double square = rest * rest;
    double first = rest * (1.0 / 6.0) + 1.0 / 2.0;
    double second = rest * (1.0 / 120.0) + 1.0 / 24.0;
    double sum = 1.0 + rest + square * (first + square * (second + square * (1.0 / 720.0)));

    uint64_t exponent_bits = (uint64_t)((int32_t)doublings + 1023) << 52;
    double scale;
    memcpy(&scale, &exponent_bits, sizeof scale);
    return (float)(sum * scale);
}

sk_vec3 sk_direction(float yaw, float pitch)
{
    ski_rotation round = ski_rotation_by(yaw);
    ski_rotation up = ski_rotation_by(pitch);
    return sk_v3(-round.sine * up.cosine, up.sine, -round.cosine * up.cosine);
}

float sk_yaw_of(sk_vec3 direction)
{
    return sk_atan2(-direction.x, -direction.z);
}

float sk_pitch_of(sk_vec3 direction)
{
    return sk_atan2(direction.y, sk_length(sk_flat(direction)));
}
