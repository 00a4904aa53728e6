/* Random streams and hashing. Both rest on the SplitMix64 mixing function. */
#include <skirmish/maths.h>

#define GOLDEN_STEP 0x9E3779B97F4A7C15U

static uint64_t mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

static uint64_t next(sk_random *random)
{
    random->state += GOLDEN_STEP;
    return mix(random->state);
}

/* From 0 up to, but not including, 1. */
static float next_share(sk_random *random)
{
    return (float)(uint32_t)(next(random) >> 40) * (1.0f / 16777216.0f);
}

void sk_random_seed(sk_random *random, uint64_t seed, uint64_t stream)
{
    random->state = mix(mix(seed + GOLDEN_STEP) + stream);
}

uint32_t sk_random_bits(sk_random *random)
{
    return (uint32_t)(next(random) >> 32);
}

uint32_t sk_random_below(sk_random *random, uint32_t limit)
{
    return (uint32_t)(((uint64_t)sk_random_bits(random) * limit) >> 32);
}

float sk_random_between(sk_random *random, float low, float high)
{
    return low + (high - low) * next_share(random);
}

float sk_random_normal(sk_random *random)
{
    /* The sum of four even draws is close to a bell, and has no far tail. */
    uint64_t bits = next(random);
    uint32_t sum = 0;
    for (int shift = 0; shift < 64; shift += 16) {
        sum += (uint32_t)(bits >> shift) & 0xFFFFU;
    }
    return ((float)sum / 65535.0f - 2.0f) * 1.7320508f;
}

bool sk_random_chance(sk_random *random, float chance)
{
    return next_share(random) < chance;
}

uint64_t sk_hash(uint64_t hash, const void *bytes, size_t count)
{
    const uint8_t *source = bytes;
    hash = mix(hash + GOLDEN_STEP + count);

    while (count > 0) {
        size_t taken = count < 8 ? count : 8;
        uint64_t word = 0;
        for (size_t i = 0; i < taken; i++) {
            word |= (uint64_t)source[i] << (8 * i);
        }
        hash = mix((hash + GOLDEN_STEP) ^ word);
        source += taken;
        count -= taken;
    }
    return hash;
}
