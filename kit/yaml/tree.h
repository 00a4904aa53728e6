/* The inside of a YAML file. We build our own tree from libfyaml's events, so as to stop at a
 * limit as soon as it is passed, and to note which keys were asked for. */
#ifndef SKIRMISH_KIT_YAML_TREE_H
#define SKIRMISH_KIT_YAML_TREE_H

#include "common/array.h"
#include "yaml/yaml.h"

typedef struct yaml_place {
    uint32_t line; /* both from 1 */
    uint32_t column;
} yaml_place;

typedef struct yaml_file {
    char *name;
    skk_yaml *newest; /* every node is on a chain from here */
    sk_status status;
    sk_error fault;
} yaml_file;

typedef struct yaml_child {
    skk_yaml *key; /* NULL in a list */
    skk_yaml *value;
    bool was_asked_for;
} yaml_child;

/* An alias is the very node that it names, so a node may have several parents. */
struct skk_yaml {
    yaml_file *file;
    skk_yaml *older;
    skk_yaml_kind kind;
    yaml_place place;
    char *text;        /* a scalar's */
    const char *label; /* the key that it stands under, for messages; or NULL */
    size_t weight;     /* the values in it, with aliases written out */
    uint32_t height;   /* the levels in it, likewise */
    bool was_read;
    SKK_ARRAY(yaml_child) children;
    SKK_ARRAY(const char *) known_keys;
};

/* The root of UTF-8 text, or NULL after a fault. */
skk_yaml *skk_yaml_parse(yaml_file *file, const char *text, size_t size);

void skk_yaml_fail_at(yaml_file *file, yaml_place place, sk_status status, const char *format, ...)
    SKK_FORMAT(4);

yaml_child *skk_yaml_find(const skk_yaml *mapping, const char *key);

/* Records "expected ..., but found ..." at a node. */
void skk_yaml_fail_expecting(skk_yaml *node, const char *expected);

#endif
