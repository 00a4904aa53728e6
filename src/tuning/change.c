/* Setting a list of keys from text, all or nothing. The list is read twice, to check it and then to
 * store it, so that no draft has to be allocated. */
#include "base/text.h"
#include "tuning/keys.h"
#include "tuning/storage.h"
#include "tuning/value_text.h"

typedef struct change {
    const char *const *keys;
    const char *const *values;
    uint32_t count;

    uint8_t given[sizeof(sk_tuning) / sizeof(float) / 8 + 1]; /* a bit for each value */
    bool names_level[SK_MAX_SKILL_LEVELS];
    uint32_t stated_level_count; /* or 0 */
    uint32_t level_count;        /* afterwards */
} change;

typedef struct item {
    ski_key key;
    sk_range value;
} item;

static size_t bit_of(ski_key key)
{
    return ski_tunable_offset(key.row, key.level) / sizeof(float);
}

static bool is_given(const change *list, ski_key key)
{
    return (list->given[bit_of(key) / 8] >> bit_of(key) % 8 & 1) != 0;
}

static sk_status read_item(const change *list, uint32_t index, item *out, sk_error *error)
{
    const char *key = list->keys[index];
    sk_status status = ski_key_parse(key, &out->key, error);
    if (status != SK_OK) {
        return status;
    }
    return ski_value_parse(out->key.row, key, list->values[index], &out->value, error);
}

static sk_status note_item(change *list, uint32_t index, sk_error *error)
{
    item entry;
    sk_status status = read_item(list, index, &entry, error);
    if (status != SK_OK) {
        return status;
    }

    /* Were the last to win, the order would matter. */
    if (is_given(list, entry.key)) {
        return ski_fail(error, SK_BAD_ARGUMENT, "%s is given twice", list->keys[index]);
    }

    list->given[bit_of(entry.key) / 8] |= (uint8_t)(1U << bit_of(entry.key) % 8);
    list->names_level[entry.key.level] |= entry.key.row->per_level;
    if (ski_tunable_is_level_count(entry.key.row)) {
        list->stated_level_count = (uint32_t)entry.value.low;
    }
    return SK_OK;
}

static uint32_t count_levels(const change *list, uint32_t so_far)
{
    if (list->stated_level_count > 0) {
        return list->stated_level_count;
    }
    while (so_far < SK_MAX_SKILL_LEVELS && list->names_level[so_far]) {
        so_far++;
    }
    return so_far;
}

static sk_status check_level(const change *list, uint32_t index, sk_error *error)
{
    ski_key key = {0};
    ski_key_parse(list->keys[index], &key, NULL);
    if (key.level < list->level_count) {
        return SK_OK;
    }

    const char *cause = list->stated_level_count > 0 ? "is above the top: level_count is"
                                                     : "skips a level: the top so far is";
    return ski_fail(error, SK_BAD_ARGUMENT, "%s %s %u", list->keys[index], cause,
                    (unsigned)list->level_count);
}

static sk_status check_all(change *list, uint32_t old_level_count, uint32_t *index, sk_error *error)
{
    for (*index = 0; *index < list->count; (*index)++) {
        sk_status status = note_item(list, *index, error);
        if (status != SK_OK) {
            return status;
        }
    }

    list->level_count = count_levels(list, old_level_count);
    for (*index = 0; *index < list->count; (*index)++) {
        sk_status status = check_level(list, *index, error);
        if (status != SK_OK) {
            return status;
        }
    }
    return SK_OK;
}

static void fill_from_level_below(sk_tuning *tuning, const change *list, uint32_t level)
{
    for (uint32_t i = 0; i < ski_tunable_count; i++) {
        const ski_tunable *row = &ski_tunables[i];
        if (row->per_level && !is_given(list, (ski_key){row, level})) {
            ski_tunable_store(tuning, row, level, ski_tunable_read(tuning, row, level - 1));
        }
    }
}

static void store_all(sk_tuning *tuning, const change *list)
{
    uint32_t old_level_count = sk_tuning_level_count(tuning);
    for (uint32_t index = 0; index < list->count; index++) {
        item entry;
        if (read_item(list, index, &entry, NULL) == SK_OK) {
            ski_tunable_store(tuning, entry.key.row, entry.key.level, entry.value);
        }
    }

    for (uint32_t level = old_level_count; level < list->level_count; level++) {
        fill_from_level_below(tuning, list, level);
    }
    tuning->settings.level_count = (float)list->level_count;
}

sk_status sk_tuning_change(sk_tuning *tuning, const char *const *keys, const char *const *values,
                           uint32_t count, uint32_t *refused, sk_error *error)
{
    if (refused != NULL) {
        *refused = SK_NONE;
    }
    if (tuning == NULL || (count > 0 && (keys == NULL || values == NULL))) {
        return ski_fail(error, SK_BAD_ARGUMENT, "the tuning, the keys or the values are NULL");
    }

    change list = {.keys = keys, .values = values, .count = count};
    uint32_t index;
    sk_error cause;
    sk_status status = check_all(&list, sk_tuning_level_count(tuning), &index, &cause);
    if (status == SK_OK) {
        store_all(tuning, &list);
        return SK_OK;
    }

    if (refused != NULL) {
        *refused = index;
    }
    return ski_fail(error, status, "item %u of %u: %s", (unsigned)index + 1, (unsigned)count,
                    cause.message);
}
