/* A tuning: every number that a designer may want to change, by key.
 *
 * Keys look like "senses.sight_range", or "levels.3.reaction_time" for skill level 3. Letter case
 * is ignored, and '-', '_' and '.' are the same. */
#ifndef SKIRMISH_TUNING_H
#define SKIRMISH_TUNING_H

#include <skirmish/base.h>

#define SK_MAX_SKILL_LEVELS 255

typedef struct sk_tuning sk_tuning;

/* A single number has low == high. */
typedef struct sk_range {
    float low, high;
} sk_range;

enum {
    SK_TUNABLE_NUMBER = 0,
    SK_TUNABLE_WHOLE = 1,
    SK_TUNABLE_SWITCH = 2, /* 0 or 1 */
    SK_TUNABLE_CHANCE = 3, /* 0 to 1 */
    SK_TUNABLE_RANGE = 4   /* drawn from afresh for each act or decision */
};

/* One row of the table of tunables. The texts are static. */
typedef struct sk_tunable {
    uint32_t size;
    uint32_t type;      /* SK_TUNABLE_* */
    uint32_t per_level; /* 1 when the whole key is "levels.N." and then `key` */
    uint32_t unused;
    sk_range allowed;
    const char *key;
    const char *unit;
    const char *help;
} sk_tunable;

/* A tuning with the defaults, which have four skill levels. */
SK_API sk_status sk_tuning_create(const sk_allocator *allocator, sk_tuning **out);
SK_API void sk_tuning_destroy(sk_tuning *tuning);
SK_API sk_status sk_tuning_copy(sk_tuning *to, const sk_tuning *from);

/* Setting a key of the level after the last adds that level, as a copy of the last. The key
 * "level_count" adds levels in the same way, or drops the top ones. An unknown key gives
 * SK_NOT_FOUND, and a value that is not allowed SK_BAD_ARGUMENT. */
SK_API sk_status sk_tuning_set(sk_tuning *tuning, const char *key, float value, sk_error *error);
SK_API sk_status sk_tuning_set_range(sk_tuning *tuning, const char *key, float low, float high,
                                     sk_error *error);
SK_API sk_status sk_tuning_get(const sk_tuning *tuning, const char *key, sk_range *out);
SK_API uint32_t sk_tuning_level_count(const sk_tuning *tuning);

/* Sets `count` keys from text, as a remote-config service delivers them: "0.25", "true", and a
 * range as "0.2..0.3" or "[0.2, 0.3]", perhaps in quotes. Decimals have a point in every locale.
 *
 * Their order does not matter, and none may be given twice. A new level takes what is not given
 * from the one below. If an item is refused nothing changes: the message reads "item 2 of 5: " and
 * the cause, and `refused`, which may be NULL, has its index from 0; otherwise it has SK_NONE. */
SK_API sk_status sk_tuning_change(sk_tuning *tuning, const char *const *keys,
                                  const char *const *values, uint32_t count, uint32_t *refused,
                                  sk_error *error);

/* The rows in order, with SK_NOT_FOUND past the end; and the row of a whole key. */
SK_API sk_status sk_tunable_get(uint32_t index, sk_tunable *out);
SK_API sk_status sk_tunable_find(const char *key, sk_tunable *out, sk_error *error);

/* A tuning as bytes, so that a shipped game needs no YAML. Saving works as sk_level_save does.
 * A load that fails changes nothing. */
SK_API sk_status sk_tuning_save(const sk_tuning *tuning, void *bytes, size_t capacity,
                                size_t *size);
SK_API sk_status sk_tuning_load(sk_tuning *tuning, const void *bytes, size_t size, sk_error *error);

#endif
