#include "yaml/tuning.h"

#include "common/array.h"
#include "common/text.h"

#include <skirmish/tuning_file.h>

#include <float.h>
#include <stdio.h>
#include <string.h>

typedef struct dotted_key {
    char text[128];
    uint32_t line;
} dotted_key;

typedef struct tuning_reader {
    sk_tuning *tuning;
    SKK_ARRAY(dotted_key) seen;
} tuning_reader;

static void read_entry(tuning_reader *reader, const char *key, skk_yaml *name, skk_yaml *value);

/* The YAML reader cannot tell that "a.b: 1" and "a: {b: 2}" are one key. */
static void refuse_repeat(tuning_reader *reader, const char *key, skk_yaml *name)
{
    for (size_t i = 0; i < reader->seen.count; i++) {
        if (skk_same_name(reader->seen.items[i].text, key)) {
            skk_yaml_fail(name, "\"%s\" is given twice; the first is on line %u", key,
                          reader->seen.items[i].line);
        }
    }

    dotted_key seen = {.line = skk_yaml_line(name)};
    skk_copy_printable(seen.text, sizeof seen.text, key);
    if (!SKK_PUSH(reader->seen, seen)) {
        skk_yaml_fail(name, "out of memory");
    }
}

/* The core knows which values are allowed, and says why one is not. */
static void set_value(sk_tuning *tuning, const char *key, uint32_t type, skk_yaml *value)
{
    float range[2] = {0.0f, 0.0f};
    if (type == SK_TUNABLE_RANGE) {
        skk_yaml_range(value, -FLT_MAX, FLT_MAX, range);
    } else if (type == SK_TUNABLE_SWITCH) {
        range[0] = skk_yaml_bool(value, false) ? 1.0f : 0.0f;
    } else {
        range[0] = skk_yaml_float(value, -FLT_MAX, FLT_MAX, 0.0f);
    }
    if (skk_yaml_failed(value)) {
        return;
    }

    sk_error error;
    sk_status status = type == SK_TUNABLE_RANGE
                           ? sk_tuning_set_range(tuning, key, range[0], range[1], &error)
                           : sk_tuning_set(tuning, key, range[0], &error);
    if (status != SK_OK) {
        skk_yaml_fail(value, "%s", error.message);
    }
}

static void read_mapping(tuning_reader *reader, const char *prefix, skk_yaml *mapping)
{
    for (size_t i = 0; i < skk_yaml_pair_count(mapping) && !skk_yaml_failed(mapping); i++) {
        skk_yaml *name = skk_yaml_pair_key(mapping, i);
        const char *text = skk_yaml_text(name, "");
        if (skk_yaml_is_free_key(text)) {
            continue;
        }

        dotted_key key;
        (void)snprintf(key.text, sizeof key.text, "%s%s%s", prefix, prefix[0] != '\0' ? "." : "",
                       text);
        read_entry(reader, key.text, name, skk_yaml_pair_value(mapping, i));
    }
}

static void read_list(tuning_reader *reader, const char *prefix, skk_yaml *list)
{
    for (size_t i = 0; i < skk_yaml_count(list) && !skk_yaml_failed(list); i++) {
        dotted_key key;
        (void)snprintf(key.text, sizeof key.text, "%.100s.%zu", prefix, i + 1);
        read_entry(reader, key.text, skk_yaml_item(list, i), skk_yaml_item(list, i));
    }
}

static bool holds_keys(skk_yaml *value)
{
    if (skk_yaml_kind_of(value) == SKK_YAML_LIST) {
        return skk_yaml_kind_of(skk_yaml_item(value, 0)) != SKK_YAML_SCALAR;
    }
    return skk_yaml_kind_of(value) != SKK_YAML_SCALAR;
}

/* `name` is where the key is written. */
static void read_entry(tuning_reader *reader, const char *key, skk_yaml *name, skk_yaml *value)
{
    sk_tunable row = {.size = sizeof row};
    sk_error error;

    if (sk_tunable_find(key, &row, &error) == SK_OK) {
        refuse_repeat(reader, key, name);
        set_value(reader->tuning, key, row.type, value);
    } else if (!holds_keys(value)) {
        skk_yaml_fail(name, "%s", error.message);
    } else if (skk_yaml_kind_of(value) == SKK_YAML_LIST) {
        read_list(reader, key, value);
    } else {
        read_mapping(reader, key, value);
    }
}

void skk_yaml_tuning(skk_yaml *mapping, sk_tuning *tuning)
{
    tuning_reader reader = {.tuning = tuning};
    read_mapping(&reader, "", mapping);
    free(reader.seen.items);
}

/* Closes the file. */
static sk_status apply_all_or_nothing(sk_tuning *tuning, skk_yaml *root, sk_error *error)
{
    sk_tuning *draft = NULL;
    sk_status status = sk_tuning_create(NULL, &draft);
    if (status == SK_OK) {
        status = sk_tuning_copy(draft, tuning);
    }

    if (status == SK_OK) {
        skk_yaml_tuning(root, draft);
        status = skk_yaml_finish(root, error);
    } else {
        skk_describe(error, "cannot copy the tuning: %s", sk_status_text(status));
    }
    if (status == SK_OK) {
        status = sk_tuning_copy(tuning, draft);
    }

    sk_tuning_destroy(draft);
    skk_yaml_close(root);
    return status;
}

sk_status sk_tuning_read_file(sk_tuning *tuning, const char *path, sk_error *error)
{
    skk_yaml *root;
    sk_status status = skk_yaml_open(path, &root, error);
    return status == SK_OK ? apply_all_or_nothing(tuning, root, error) : status;
}

sk_status sk_tuning_read_text(sk_tuning *tuning, const char *text, size_t size, const char *name,
                              sk_error *error)
{
    skk_yaml *root;
    sk_status status = skk_yaml_open_text(text, size, name, &root, error);
    return status == SK_OK ? apply_all_or_nothing(tuning, root, error) : status;
}
