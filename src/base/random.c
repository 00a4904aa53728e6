/* Random streams and hashing. Both rest on the SplitMix64 mixing function. */
#include "base/random.h"

void sk_random_seed(sk_random *random, uint64_t seed, uint64_t stream)
{
    if (random != NULL) {
        random->state = ski_mix(ski_mix(seed + SKI_GOLDEN_STEP) + stream);
    }
}

uint32_t sk_random_bits(sk_random *random)
{
    return random != NULL ? (uint32_t)(ski_random_next(random) >> 32) : 0;
}

uint32_t sk_random_below(sk_random *random, uint32_t limit)
{
    return (uint32_t)(((uint64_t)sk_random_bits(random) * limit) >> 32);
}

float sk_random_between(sk_random *random, float low, float high)
{
    return random != NULL ? low + (high - low) * ski_random_share(random) : low;
}

float sk_random_normal(sk_random *random)
{
    if (random == NULL) {
        return 0.0f;
    }

    /* The sum of four even draws is close to a bell, and has no far tail. */
    uint64_t bits = ski_random_next(random);
    uint32_t sum = 0;
    for (int shift = 0; shift < 64; shift += 16) {
        sum += (uint32_t)(bits >> shift) & 0xFFFFU;
    }
    return ((float)sum / 65535.0f - 2.0f) * 1.7320508f;
}

bool sk_random_chance(sk_random *random, float chance)
{
    return random != NULL && ski_random_share(random) < chance;
}

uint64_t sk_hash(uint64_t hash, const void *bytes, size_t count)
{
    const uint8_t *source = bytes;
    hash = ski_mix(hash + SKI_GOLDEN_STEP + count);

    while (source != NULL && count > 0) {
        size_t taken = count < 8 ? count : 8;
        uint64_t word = 0;
        for (size_t i = 0; i < taken; i++) {
            word |= (uint64_t)source[i] << (8 * i);
        }
        hash = ski_mix((hash + SKI_GOLDEN_STEP) ^ word);
        source += taken;
        count -= taken;
    }
    return hash;
}
