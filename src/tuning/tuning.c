/* Making a tuning, and setting and reading it by key. */
#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"
#include "tuning/keys.h"
#include "tuning/storage.h"
#include "tuning/value_text.h"

#include <string.h>

size_t ski_tunable_offset(const ski_tunable *row, uint32_t level)
{
    size_t start = row->per_level ? offsetof(sk_tuning, levels) + level * sizeof(ski_skill)
                                  : offsetof(sk_tuning, settings);
    return start + row->offset;
}

static size_t stored_bytes(const ski_tunable *row)
{
    return row->type == SK_TUNABLE_RANGE ? sizeof(sk_range) : sizeof(float);
}

void ski_tunable_store(sk_tuning *tuning, const ski_tunable *row, uint32_t level, sk_range value)
{
    memcpy((char *)tuning + ski_tunable_offset(row, level), &value, stored_bytes(row));
}

sk_range ski_tunable_read(const sk_tuning *tuning, const ski_tunable *row, uint32_t level)
{
    sk_range value = {0};
    memcpy(&value, (const char *)tuning + ski_tunable_offset(row, level), stored_bytes(row));
    if (row->type != SK_TUNABLE_RANGE) {
        value.high = value.low;
    }
    return value;
}

bool ski_tunable_is_level_count(const ski_tunable *row)
{
    return !row->per_level && row->offset == offsetof(ski_settings, level_count);
}

void ski_tuning_set_defaults(sk_tuning *tuning)
{
    for (uint32_t i = 0; i < ski_tunable_count; i++) {
        const ski_tunable *row = &ski_tunables[i];
        for (uint32_t level = 0; level < (row->per_level ? SKI_DEFAULT_LEVELS : 1); level++) {
            ski_tunable_store(tuning, row, level, row->defaults[level]);
        }
    }
}

sk_status sk_tuning_create(const sk_allocator *allocator, sk_tuning **out)
{
    sk_allocator chosen;
    if (out == NULL || !ski_allocator_choose(allocator, &chosen)) {
        return SK_BAD_ARGUMENT;
    }

    *out = ski_allocate(&chosen, 1, sizeof **out);
    if (*out == NULL) {
        return SK_OUT_OF_MEMORY;
    }
    (*out)->allocator = chosen;
    ski_tuning_set_defaults(*out);
    return SK_OK;
}

void sk_tuning_destroy(sk_tuning *tuning)
{
    if (tuning != NULL) {
        sk_allocator allocator = tuning->allocator;
        ski_release(&allocator, tuning);
    }
}

uint32_t sk_tuning_level_count(const sk_tuning *tuning)
{
    return tuning != NULL ? (uint32_t)tuning->settings.level_count : 0;
}

sk_status sk_tuning_copy(sk_tuning *to, const sk_tuning *from)
{
    if (to == NULL || from == NULL) {
        return SK_BAD_ARGUMENT;
    }
    to->settings = from->settings;
    memmove(to->levels, from->levels, sk_tuning_level_count(from) * sizeof(ski_skill));
    return SK_OK;
}

static void resize_levels(sk_tuning *tuning, uint32_t count)
{
    for (uint32_t level = sk_tuning_level_count(tuning); level < count; level++) {
        tuning->levels[level] = tuning->levels[level - 1];
    }
    tuning->settings.level_count = (float)count;
}

sk_status sk_tuning_set_range(sk_tuning *tuning, const char *key, float low, float high,
                              sk_error *error)
{
    if (tuning == NULL) {
        return ski_fail(error, SK_BAD_ARGUMENT, "the tuning is NULL");
    }

    ski_key found;
    sk_range value = {low, high};
    sk_status status = ski_key_parse(key, &found, error);
    if (status == SK_OK) {
        status = ski_value_check(found.row, key, value, error);
    }
    if (status != SK_OK) {
        return status;
    }

    uint32_t level_count = sk_tuning_level_count(tuning);
    if (found.level > level_count) {
        return ski_fail(error, SK_BAD_ARGUMENT, "%s skips a level: there are %u so far", key,
                        (unsigned)level_count);
    }

    if (found.level == level_count) {
        resize_levels(tuning, level_count + 1);
    } else if (ski_tunable_is_level_count(found.row)) {
        resize_levels(tuning, (uint32_t)low);
    }
    ski_tunable_store(tuning, found.row, found.level, value);
    return SK_OK;
}

sk_status sk_tuning_set(sk_tuning *tuning, const char *key, float value, sk_error *error)
{
    return sk_tuning_set_range(tuning, key, value, value, error);
}

sk_status sk_tuning_get(const sk_tuning *tuning, const char *key, sk_range *out)
{
    if (tuning == NULL || out == NULL) {
        return SK_BAD_ARGUMENT;
    }

    ski_key found;
    sk_status status = ski_key_parse(key, &found, NULL);
    if (status != SK_OK) {
        return status;
    }
    if (found.level >= sk_tuning_level_count(tuning)) {
        return SK_NOT_FOUND;
    }
    *out = ski_tunable_read(tuning, found.row, found.level);
    return SK_OK;
}

static sk_status describe(const ski_tunable *row, sk_tunable *out)
{
    sk_tunable tunable = {
        .type = row->type,
        .per_level = row->per_level,
        .allowed = row->allowed,
        .key = row->key,
        .unit = row->unit,
        .help = row->help,
    };
    return SKI_WRITE(out, tunable);
}

sk_status sk_tunable_get(uint32_t index, sk_tunable *out)
{
    return index < ski_tunable_count ? describe(&ski_tunables[index], out) : SK_NOT_FOUND;
}

sk_status sk_tunable_find(const char *key, sk_tunable *out, sk_error *error)
{
    ski_key found;
    sk_status status = ski_key_parse(key, &found, error);
    return status == SK_OK ? describe(found.row, out) : status;
}
