/* Series are summed in doubles with the four basic operations alone, which IEEE 754 rounds the
 * same way everywhere. */
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <string.h>

#define PI 3.14159265358979323846
#define LN_2 0.69314718055994530942
#define MAX_ANGLE 1e6f

static double nearest_whole(double value)
{
    return (double)(int32_t)(value + (value < 0.0 ? -0.5 : 0.5));
}

static double wrapped(float angle)
{
    if (!(fabsf(angle) <= MAX_ANGLE)) {
        return 0.0;
    }
    return angle - 2.0 * PI * nearest_whole(angle * (0.5 / PI));
}

/* For -pi to 3 pi / 2. */
static float sine(double x)
{
    if (x > PI / 2.0) {
        x = PI - x;
    } else if (x < -PI / 2.0) {
        x = -PI - x;
    }

    double square = x * x;
    double sum = -1.0 / 39916800.0;
    sum = sum * square + 1.0 / 362880.0;
    sum = sum * square - 1.0 / 5040.0;
    sum = sum * square + 1.0 / 120.0;
    sum = sum * square - 1.0 / 6.0;
    return (float)(x + x * square * sum);
}

/* For 0 to 1. */
static double arctangent(double x)
{
    /* The series converges quickly only below tan(pi / 8). */
    double base = 0.0;
    if (x > 0.41421356) {
        base = PI / 4.0;
        x = (x - 1.0) / (x + 1.0);
    }

    double square = x * x;
    double sum = 1.0 / 13.0;
    sum = sum * square - 1.0 / 11.0;
    sum = sum * square + 1.0 / 9.0;
    sum = sum * square - 1.0 / 7.0;
    sum = sum * square + 1.0 / 5.0;
    sum = sum * square - 1.0 / 3.0;
    return base + x + x * square * sum;
}

float sk_sin(float angle)
{
    return sine(wrapped(angle));
}

float sk_cos(float angle)
{
    return sine(wrapped(angle) + PI / 2.0);
}

float sk_atan2(float y, float x)
{
    if (!isfinite(x) || !isfinite(y) || (x == 0.0f && y == 0.0f)) {
        return 0.0f;
    }

    double across = fabsf(x);
    double up = fabsf(y);
    double angle = up <= across ? arctangent(up / across) : PI / 2.0 - arctangent(across / up);
    if (x < 0.0f) {
        angle = PI - angle;
    }
    return (float)(y < 0.0f ? -angle : angle);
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

    double sum = 1.0 / 720.0;
    sum = sum * rest + 1.0 / 120.0;
    sum = sum * rest + 1.0 / 24.0;
    sum = sum * rest + 1.0 / 6.0;
    sum = sum * rest + 1.0 / 2.0;
    sum = sum * rest + 1.0;
    sum = sum * rest + 1.0;

    uint64_t exponent_bits = (uint64_t)((int32_t)doublings + 1023) << 52;
    double scale;
    memcpy(&scale, &exponent_bits, sizeof scale);
    return (float)(sum * scale);
}

sk_vec3 sk_direction(float yaw, float pitch)
{
    float level = sk_cos(pitch);
    return sk_v3(-sk_sin(yaw) * level, sk_sin(pitch), -sk_cos(yaw) * level);
}

float sk_yaw_of(sk_vec3 direction)
{
    return sk_atan2(-direction.x, -direction.z);
}

float sk_pitch_of(sk_vec3 direction)
{
    return sk_atan2(direction.y, sk_length(sk_flat(direction)));
}
