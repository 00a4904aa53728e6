/* Maths that gives the same bits on every platform, which the C library's sinf and its kin do
 * not. Games need none of it, but one that wants repeatable matches can share it; compile such a
 * game with -ffp-contract=off. */
#ifndef SKIRMISH_MATHS_H
#define SKIRMISH_MATHS_H

#include <skirmish/base.h>

#define SK_PI 3.14159265358979f
#define SK_DEGREE (SK_PI / 180.0f)

/* Within 0.0001 degrees for angles up to a million radians. Other input gives the result for 0. */
SK_API float sk_sin(float angle);
SK_API float sk_cos(float angle);
SK_API float sk_atan2(float y, float x);

/* The same angle, between -pi and pi. */
SK_API float sk_wrap_angle(float angle);

/* e to the power x. Saturates beyond -87 and 87. */
SK_API float sk_exp(float x);

/* The unit vector that a view looks along, and back. */
SK_API sk_vec3 sk_direction(float yaw, float pitch);
SK_API float sk_yaw_of(sk_vec3 direction);
SK_API float sk_pitch_of(sk_vec3 direction);

/* A stream of random numbers. Streams of one seed and different names are independent. NULL
 * draws nothing, and gives 0, `low` or false. */
typedef struct sk_random {
    uint64_t state;
} sk_random;

SK_API void sk_random_seed(sk_random *random, uint64_t seed, uint64_t stream);
SK_API uint32_t sk_random_bits(sk_random *random);
SK_API uint32_t sk_random_below(sk_random *random, uint32_t limit);       /* 0 when limit is 0 */
SK_API float sk_random_between(sk_random *random, float low, float high); /* even */
SK_API float sk_random_normal(sk_random *random); /* mean 0, deviation 1, within 3.5 of 0 */
SK_API bool sk_random_chance(sk_random *random, float chance);

/* Folds bytes into a running hash, which starts from 0. Not for secrets. */
SK_API uint64_t sk_hash(uint64_t hash, const void *bytes, size_t count);

#endif
