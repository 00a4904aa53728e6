/* Finding the way through lists and mappings. */
#include "common/text.h"
#include "yaml/tree.h"

#include <string.h>

skk_yaml_kind skk_yaml_kind_of(const skk_yaml *node)
{
    return node != NULL ? node->kind : SKK_YAML_NOTHING;
}

const char *skk_yaml_file_name(const skk_yaml *node)
{
    return node != NULL ? node->file->name : "";
}

uint32_t skk_yaml_line(const skk_yaml *node)
{
    return node != NULL ? node->place.line : 0;
}

void skk_yaml_fail_expecting(skk_yaml *node, const char *expected)
{
    static const char *const kinds[] = {
        [SKK_YAML_NOTHING] = "nothing",
        [SKK_YAML_LIST] = "a list",
        [SKK_YAML_MAPPING] = "a mapping",
    };
    const char *label = node->label != NULL ? node->label : "";
    const char *colon = node->label != NULL ? ": " : "";

    if (node->kind == SKK_YAML_SCALAR) {
        skk_yaml_fail(node, "%.60s%sfound \"%.60s\", but expected %s", label, colon, node->text,
                      expected);
    } else {
        skk_yaml_fail(node, "%.60s%sfound %s, but expected %s", label, colon, kinds[node->kind],
                      expected);
    }
}

static size_t count_children(skk_yaml *node, skk_yaml_kind kind)
{
    if (node == NULL || node->kind == SKK_YAML_NOTHING) {
        return 0;
    }
    if (node->kind != kind) {
        skk_yaml_fail_expecting(node, kind == SKK_YAML_LIST ? "a list, with - before each item"
                                                            : "a mapping, as in \"key: value\"");
        return 0;
    }

    node->was_read = true;
    return node->children.count;
}

size_t skk_yaml_count(skk_yaml *list)
{
    return count_children(list, SKK_YAML_LIST);
}

skk_yaml *skk_yaml_item(skk_yaml *list, size_t index)
{
    return index < skk_yaml_count(list) ? list->children.items[index].value : NULL;
}

size_t skk_yaml_pair_count(skk_yaml *mapping)
{
    return count_children(mapping, SKK_YAML_MAPPING);
}

skk_yaml *skk_yaml_pair_key(skk_yaml *mapping, size_t index)
{
    return index < skk_yaml_pair_count(mapping) ? mapping->children.items[index].key : NULL;
}

skk_yaml *skk_yaml_pair_value(skk_yaml *mapping, size_t index)
{
    if (index >= skk_yaml_pair_count(mapping)) {
        return NULL;
    }
    mapping->children.items[index].was_asked_for = true;
    return mapping->children.items[index].value;
}

yaml_child *skk_yaml_find(const skk_yaml *mapping, const char *key)
{
    for (size_t i = 0; i < mapping->children.count; i++) {
        if (skk_same_name(mapping->children.items[i].key->text, key)) {
            return &mapping->children.items[i];
        }
    }
    return NULL;
}

static void note_known_key(skk_yaml *mapping, const char *key)
{
    for (size_t i = 0; i < mapping->known_keys.count; i++) {
        if (strcmp(mapping->known_keys.items[i], key) == 0) {
            return;
        }
    }

    /* Without the memory, only the advice in a message is poorer. */
    (void)SKK_PUSH(mapping->known_keys, key);
}

skk_yaml *skk_yaml_get(skk_yaml *mapping, const char *key)
{
    if (skk_yaml_pair_count(mapping) == 0) {
        return NULL;
    }
    note_known_key(mapping, key);

    yaml_child *pair = skk_yaml_find(mapping, key);
    if (pair == NULL) {
        return NULL;
    }
    pair->was_asked_for = true;
    return pair->value;
}

static void fail_for_missing_key(skk_yaml *mapping, const char *key)
{
    for (size_t i = 0; i < skk_yaml_pair_count(mapping); i++) {
        const yaml_child *pair = &mapping->children.items[i];
        if (!pair->was_asked_for && skk_nearest_name(pair->key->text, &key, 1) != NULL) {
            skk_yaml_fail(pair->key, "unknown key \"%.60s\"; did you mean \"%s\"?", pair->key->text,
                          key);
        }
    }
    skk_yaml_fail(mapping, "the key \"%s\" is missing", key);
}

skk_yaml *skk_yaml_need(skk_yaml *mapping, const char *key)
{
    skk_yaml *value = skk_yaml_get(mapping, key);
    if (value == NULL) {
        fail_for_missing_key(mapping, key);
    }
    return value;
}
