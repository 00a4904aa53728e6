/* Tunings. The worlds and the aim assist take up what comes of these calls. */
#include "caller.h"

#include <stdio.h>

#define TEXT_BYTES 96

static uint32_t tunable_count(void)
{
    static uint32_t count;
    for (sk_tunable row = {.size = sizeof row}; sk_tunable_get(count, &row) == SK_OK;) {
        count++;
    }
    return count;
}

setting a_setting(void)
{
    sk_tunable row = {.size = sizeof row};
    assert_ok(sk_tunable_get(below(tunable_count()), &row));

    float value = a_flag() ? row.allowed.low : row.allowed.high;
    value = chance(0.3f) || spoils() ? a_number(row.allowed.low, row.allowed.high) : value;

    char *key = scratch(TEXT_BYTES);
    char *text = scratch(TEXT_BYTES);
    if (row.per_level) {
        snprintf(key, TEXT_BYTES, "levels.%u.%s", 1 + a_whole(5), row.key);
    } else {
        snprintf(key, TEXT_BYTES, "%s", row.key);
    }
    snprintf(text, TEXT_BYTES, "%.9g", (double)value);
    return (setting){a_text(key), a_text(text), value};
}

static sk_tuning *a_tuning(void)
{
    return OR_NULL(game.tuning);
}

static void set(void)
{
    setting one = a_setting();
    CALL(sk_tuning_set, a_tuning(), one.key, one.value, ROOM(sk_error, 1));
    CALL(sk_tuning_set_range, a_tuning(), one.key, a_flag() ? one.value : a_number(0.0f, 1.0f),
         one.value, ROOM(sk_error, 1));
}

static void change(void)
{
    setting one = a_setting();
    setting other = a_setting();
    const char *keys[] = {one.key, other.key};
    const char *values[] = {one.text, other.text};
    CALL(sk_tuning_change, a_tuning(), OR_NULL(keys), OR_NULL(values), below(3), ROOM(uint32_t, 1),
         ROOM(sk_error, 1));
}

static void start_afresh(void)
{
    sk_tuning *plain = NULL;
    CALL(sk_tuning_create, game_allocator(), OR_NULL(&plain));
    CALL(sk_tuning_copy, a_tuning(), chance(0.3f) ? plain : a_tuning());
    USE(sk_tuning_destroy, plain);
}

static void save_and_load(void)
{
    parcel saved = an_empty_parcel();
    CALL(sk_tuning_save, a_flag() ? a_tuning() : USE(sk_world_tuning, a_world()), saved.bytes,
         saved.capacity, OR_NULL(&saved.size));

    parcel come = delivered(saved);
    CALL(sk_tuning_load, a_tuning(), come.bytes, come.size, ROOM(sk_error, 1));
}

void tuning_rows(turn *now)
{
    RUN(8, set);
    RUN(4, change);
    RUN(1, start_afresh);
    RUN(2, save_and_load);
    TRY(1, sk_tuning_set, a_tuning(), "level_count", spoils() ? 255.0f : (float)below(7), NULL);
    TRY(1, sk_tuning_get, a_tuning(), a_setting().key, ROOM(sk_range, 1));
    ASK(1, sk_tuning_level_count, a_tuning());
    TRY(1, sk_tunable_get, a_whole(400), RESULT(sk_tunable));
    TRY(1, sk_tunable_find, a_setting().key, RESULT(sk_tunable), ROOM(sk_error, 1));
}
