#include "arguments.h"

#include <skirmish/vec3.h>

#include <float.h>

/* The library takes a larger size for one that was never set, and touches nothing behind it. */
#define MOST_STRUCT_BYTES 4096U

static const float odd_numbers[] = {
    NAN,    INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e30f,    -1e30f,    1e19f,    4.3e9f,
    3e9f,   1e6f,     -1e6f,     1e6f,    999999.f, 32768.0f, -32768.0f, 32769.0f, 65536.0f,
    1e3f,   200.0f,   10.0f,     1.0f,    -1.0f,    0.0f,     -0.0f,     0.0f,     1e-4f,
    1e-10f, 1e-20f,   FLT_MIN,   1e-45f,  -1e-45f,  SK_PI,    SK_PI / 2,
};

static const uint32_t odd_wholes[] = {
    0,    1,     2,     3,     7,          8,          15,         16,         17,         31,
    32,   33,    63,    64,    65,         255,        256,        257,        1024,       4096,
    4097, 65535, 65536, 65537, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFE, UINT32_MAX, UINT32_MAX,
};

typedef union block {
    union block *next;
    max_align_t alignment;
} block;

static struct {
    sk_random random;
    float spoiled_share;
    float reach; /* of good spots */
    int carefulness;
    block *blocks;
} draws;

void seed_arguments(uint32_t seed)
{
    static const float shares[] = {0.03f, 0.08f, 0.15f, 0.3f};
    sk_random_seed(&draws.random, seed, 0);
    draws.spoiled_share = shares[seed % COUNT_OF(shares)];
    draws.reach = between(15.0f, 90.0f);
    draws.carefulness = 0;
}

void release_arguments(void)
{
    while (draws.blocks != NULL) {
        block *first = draws.blocks;
        draws.blocks = first->next;
        free(first);
    }
}

void be_careful(bool careful)
{
    draws.carefulness += careful ? 1 : -1;
}

bool is_careful(void)
{
    return draws.carefulness > 0;
}

bool spoils(void)
{
    return !is_careful() && chance(draws.spoiled_share);
}

uint32_t below(uint32_t limit)
{
    return sk_random_below(&draws.random, limit);
}

float between(float low, float high)
{
    return sk_random_between(&draws.random, low, high);
}

bool chance(float share)
{
    return sk_random_chance(&draws.random, share);
}

static float an_odd_number(void)
{
    return odd_numbers[below(COUNT_OF(odd_numbers))];
}

static uint32_t an_odd_whole(void)
{
    return chance(0.1f) ? below(UINT32_MAX) : odd_wholes[below(COUNT_OF(odd_wholes))];
}

float a_number(float low, float high)
{
    return spoils() ? an_odd_number() : between(low, high);
}

uint32_t a_whole(uint32_t limit)
{
    return spoils() ? an_odd_whole() : below(limit);
}

uint64_t a_key(uint32_t limit)
{
    if (!spoils()) {
        return 1 + below(limit);
    }
    uint64_t low = an_odd_whole();
    return chance(0.5f) ? low : low << 32 | low;
}

bool a_flag(void)
{
    return chance(0.5f);
}

static sk_vec3 spoiled_vector(sk_vec3 good)
{
    if (!spoils()) {
        return good;
    }

    float odd = an_odd_number();
    uint32_t axes = 1 + below(7);
    return sk_v3(axes & 1 ? odd : good.x, axes & 2 ? odd : good.y, axes & 4 ? odd : good.z);
}

sk_vec3 a_vector(float reach)
{
    return spoiled_vector(
        sk_v3(between(-reach, reach), between(-reach, reach), between(-reach, reach)));
}

sk_vec3 a_spot(void)
{
    /* Some fall on each other, and on the edges and corners of polygons. */
    if (chance(0.1f)) {
        return sk_v3(15.0f * (float)below(3) - 30.0f, 0.0f, 15.0f * (float)below(3) - 30.0f);
    }
    float reach = draws.reach;
    return spoiled_vector(sk_v3(between(-reach, reach), 0.0f, between(-reach, reach)));
}

const char *a_text(const char *good)
{
    static const char *const odd_texts[] = {
        NULL, "", " ", "%s%n", "\xff\xc0", "nan", "1e999", "[", "..", "levels.4294967296.x", "-0"};
    if (!spoils()) {
        return good;
    }
    if (chance(0.2f)) {
        size_t length = below(2000);
        return memset(scratch(length + 1), a_flag() ? '9' : 0xD0, length);
    }
    return odd_texts[below(COUNT_OF(odd_texts))];
}

void *scratch(size_t size)
{
    block *added = calloc(1, sizeof *added + size);
    require(added != NULL);
    added->next = draws.blocks;
    draws.blocks = added;
    return added + 1;
}

void *room(size_t size)
{
    return OR_NULL(scratch(size));
}

static void spoil_words(uint8_t *words, size_t size)
{
    /* A struct has many fields, so it gets two chances. */
    bool is_spoiled = spoils();
    is_spoiled |= spoils();

    for (bool more = size > 0 && is_spoiled; more; more = chance(0.4f)) {
        float number = an_odd_number();
        uint32_t whole = an_odd_whole();
        size_t at = below((uint32_t)(size / sizeof whole)) * sizeof whole;
        memcpy(words + at, chance(0.6f) ? (void *)&number : (void *)&whole, sizeof whole);
    }
}

void *spoiled_copy(const void *words, size_t size)
{
    uint8_t *copy = memcpy(scratch(size), words, size);
    spoil_words(copy, size);
    return copy;
}

uint32_t a_size(size_t good)
{
    if (!spoils() || chance(0.5f)) {
        return (uint32_t)good;
    }
    return chance(0.6f) ? below((uint32_t)good + 16) : an_odd_whole();
}

static size_t bytes_behind(uint32_t size)
{
    return size < sizeof size || size > MOST_STRUCT_BYTES ? sizeof size : size;
}

void *room_for_size(uint32_t size)
{
    return memcpy(scratch(bytes_behind(size)), &size, sizeof size);
}

const void *sized_input(const void *good, size_t size, size_t spoilable)
{
    if (chance(0.3f) && spoils()) {
        return NULL;
    }

    uint8_t *whole = memcpy(scratch(size), good, size);
    spoil_words(whole + sizeof(uint32_t), spoilable - sizeof(uint32_t));

    uint32_t claimed = a_size(size);
    size_t held = bytes_behind(claimed);
    uint8_t *copy = room_for_size(claimed);
    memcpy(copy + sizeof claimed, whole + sizeof claimed,
           (held < size ? held : size) - sizeof claimed);
    if (held > size && a_flag()) {
        copy[held - 1] = 1; /* a field of a later release */
    }
    return copy;
}

void *sized_output(void *good, size_t size)
{
    uint32_t claimed = a_size(size);
    memset(good, 0, size);
    memcpy(good, &claimed, sizeof claimed);
    return OR_NULL(claimed == size ? good : room_for_size(claimed));
}

parcel an_empty_parcel(void)
{
    static uint8_t plenty[4 << 20];
    if (!spoils()) {
        return (parcel){plenty, sizeof plenty, 0};
    }
    size_t capacity = below(600);
    return (parcel){a_flag() ? NULL : scratch(capacity), capacity, 0};
}

parcel delivered(parcel sent)
{
    size_t size = sent.bytes != NULL && sent.size <= sent.capacity ? sent.size : 0;
    size = spoils() ? below((uint32_t)size) : size;

    uint8_t *copy = scratch(size);
    if (sent.bytes != NULL && size > 0) {
        memcpy(copy, sent.bytes, size);
        copy[below((uint32_t)size)] ^= spoils() ? 0x10 : 0;
    }
    return (parcel){OR_NULL(copy), size, size};
}
