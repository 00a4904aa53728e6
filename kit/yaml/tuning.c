#include "yaml/tuning.h"

#include "common/array.h"
#include "common/text.h"

#include <skirmish/tuning_file.h>

#include <stdio.h>
#include <string.h>

typedef struct dotted_key {
    char text[128];
} dotted_key;

typedef struct entry {
    dotted_key key;
    skk_yaml *name; /* where the key is written */
    skk_yaml *value;
    char joined[128]; /* a list's items, as one text */
} entry;

typedef struct tuning_reader {
    SKK_ARRAY(entry) entries;
} tuning_reader;

static void read_entry(tuning_reader *reader, const char *key, skk_yaml *name, skk_yaml *value);

/* The YAML reader cannot tell that "a.b: 1" and "a: {b: 2}" are one key. */
static void refuse_repeat(const tuning_reader *reader, const char *key, skk_yaml *name)
{
    for (size_t i = 0; i < reader->entries.count; i++) {
        const entry *earlier = &reader->entries.items[i];
        if (skk_same_name(earlier->key.text, key)) {
            skk_yaml_fail(name, "\"%s\" is given twice; the first is on line %u", key,
                          skk_yaml_line(earlier->name));
        }
    }
}

/* More than two are packed tight, so that the core sees the decimal commas of [0,2, 0,3]. What
 * does not fit loses its closing bracket, and is refused. */
static void join_items(entry *found)
{
    size_t count = skk_yaml_count(found->value);
    const char *comma = count > 2 ? "," : ", ";
    size_t used = 1;
    found->joined[0] = '[';

    for (size_t i = 0; i < count && used < sizeof found->joined; i++) {
        const char *item = skk_yaml_text(skk_yaml_item(found->value, i), "");
        used += (size_t)snprintf(found->joined + used, sizeof found->joined - used, "%s%s", item,
                                 i + 1 < count ? comma : "]");
    }
}

static void keep_entry(tuning_reader *reader, const char *key, skk_yaml *name, skk_yaml *value)
{
    entry found = {.name = name, .value = value};
    skk_copy_printable(found.key.text, sizeof found.key.text, key);
    refuse_repeat(reader, key, name);

    if (skk_yaml_kind_of(value) == SKK_YAML_LIST) {
        join_items(&found);
    } else if (skk_yaml_kind_of(value) == SKK_YAML_MAPPING) {
        skk_copy_printable(found.joined, sizeof found.joined, "{...}");
    }

    if (!SKK_PUSH(reader->entries, found)) {
        skk_yaml_fail(name, "out of memory");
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

/* Without a space, "key:value" is one text, which YAML takes for the value of the key above. */
static void refuse_unknown(skk_yaml *name, skk_yaml *value, const sk_error *cause)
{
    bool is_scalar = skk_yaml_kind_of(value) == SKK_YAML_SCALAR;
    if (is_scalar && strchr(skk_yaml_text(value, ""), ':') != NULL) {
        skk_yaml_fail(value, "put an ordinary space after the colon");
    } else {
        skk_yaml_fail(name, "%s", cause->message);
    }
}

/* `name` is where the key is written. */
static void read_entry(tuning_reader *reader, const char *key, skk_yaml *name, skk_yaml *value)
{
    sk_tunable row = {.size = sizeof row};
    sk_error error;

    if (sk_tunable_find(key, &row, &error) == SK_OK) {
        keep_entry(reader, key, name, value);
    } else if (!holds_keys(value)) {
        refuse_unknown(name, value, &error);
    } else if (skk_yaml_kind_of(value) == SKK_YAML_LIST) {
        read_list(reader, key, value);
    } else {
        read_mapping(reader, key, value);
    }
}

/* The core reads the values, knows which are allowed, and says why one is not. */
static void apply_entries(const tuning_reader *reader, skk_yaml *mapping, sk_tuning *tuning)
{
    size_t count = reader->entries.count;
    const char **keys = calloc(2 * count, sizeof(const char *));
    if (keys == NULL) {
        skk_yaml_fail(mapping, "out of memory");
        return;
    }

    const char **values = keys + count;
    for (size_t i = 0; i < count; i++) {
        const entry *found = &reader->entries.items[i];
        bool is_scalar = skk_yaml_kind_of(found->value) == SKK_YAML_SCALAR;
        keys[i] = found->key.text;
        values[i] = is_scalar ? skk_yaml_text(found->value, "") : found->joined;
    }

    uint32_t refused;
    sk_error error;
    if (sk_tuning_change(tuning, keys, values, (uint32_t)count, &refused, &error) != SK_OK) {
        /* A line and a column take the place of the item's number. */
        const char *cause = strchr(error.message, ':') + 2;
        skk_yaml_fail(reader->entries.items[refused].value, "%s", cause);
    }
    free((void *)keys);
}

void skk_yaml_tuning(skk_yaml *mapping, sk_tuning *tuning)
{
    tuning_reader reader = {0};
    read_mapping(&reader, "", mapping);
    if (reader.entries.count > 0 && !skk_yaml_failed(mapping)) {
        apply_entries(&reader, mapping, tuning);
    }
    free(reader.entries.items);
}

/* Closes the file. */
static sk_status apply_to_tuning(sk_tuning *tuning, skk_yaml *root, sk_error *error)
{
    sk_status status = SK_BAD_ARGUMENT;
    if (tuning == NULL) {
        skk_describe(error, "the tuning is NULL");
    } else {
        skk_yaml_tuning(root, tuning);
        status = skk_yaml_finish(root, error);
    }
    skk_yaml_close(root);
    return status;
}

/* Closes the file. */
static sk_status apply_to_world(sk_world *world, skk_yaml *root, sk_error *error)
{
    sk_tuning *draft;
    if (sk_tuning_create(NULL, &draft) != SK_OK) {
        skk_yaml_close(root);
        return skk_out_of_memory(error);
    }

    sk_tuning_copy(draft, sk_world_tuning(world));
    sk_status status = apply_to_tuning(draft, root, error);
    if (status == SK_OK && sk_world_set_tuning(world, draft) != SK_OK) {
        status = skk_fail(error, SK_BAD_ARGUMENT, "the world is NULL, or in its step");
    }
    sk_tuning_destroy(draft);
    return status;
}

sk_status sk_tuning_read_file(sk_tuning *tuning, const char *path, sk_error *error)
{
    skk_yaml *root;
    sk_status status = skk_yaml_open(path, &root, error);
    return status == SK_OK ? apply_to_tuning(tuning, root, error) : status;
}

sk_status sk_tuning_read_text(sk_tuning *tuning, const char *text, size_t size, const char *name,
                              sk_error *error)
{
    skk_yaml *root;
    sk_status status = skk_yaml_open_text(text, size, name, &root, error);
    return status == SK_OK ? apply_to_tuning(tuning, root, error) : status;
}

sk_status sk_world_read_tuning_file(sk_world *world, const char *path, sk_error *error)
{
    skk_yaml *root;
    sk_status status = skk_yaml_open(path, &root, error);
    return status == SK_OK ? apply_to_world(world, root, error) : status;
}

sk_status sk_world_read_tuning_text(sk_world *world, const char *text, size_t size,
                                    const char *name, sk_error *error)
{
    skk_yaml *root;
    sk_status status = skk_yaml_open_text(text, size, name, &root, error);
    return status == SK_OK ? apply_to_world(world, root, error) : status;
}
