/* The one reader of YAML and JSON. Link skirmish::kit_private for it.
 *
 * A file remembers its first fault, and every function takes a NULL node, which stands for "not
 * given". So reading is a plain list of fields with one check at the end:
 *
 *     skk_yaml *root;
 *     if (skk_yaml_open(path, &root, error) != SK_OK) { ... }
 *     at = skk_yaml_vec3(skk_yaml_need(root, "at"), origin);
 *     speed = skk_yaml_float(skk_yaml_get(root, "speed"), 0.0f, 100.0f, speed);
 *     status = skk_yaml_finish(root, error);
 *     skk_yaml_close(root);
 *
 * A key that nobody asked for is a fault, so ask for every key that is allowed; only keys that
 * start with "x-", which are there to hold anchors, and "$schema" pass unasked. Keys and choices
 * match in any letter case, with - for _. Messages read "file:line:column: cause". */
#ifndef SKIRMISH_KIT_YAML_H
#define SKIRMISH_KIT_YAML_H

#include "common/fail.h"

#define SKK_YAML_MAX_BYTES ((size_t)4 << 20)
#define SKK_YAML_MAX_DEPTH 32U
#define SKK_YAML_MAX_KEYS 1024U     /* in one mapping */
#define SKK_YAML_MAX_VALUES 500000U /* counting what aliases repeat */

/* A node. It and its texts live until the file is closed. */
typedef struct skk_yaml skk_yaml;

typedef enum skk_yaml_kind {
    SKK_YAML_NOTHING, /* not given, or given with no value: an empty list or mapping */
    SKK_YAML_SCALAR,
    SKK_YAML_LIST,
    SKK_YAML_MAPPING
} skk_yaml_kind;

/* Both take UTF-8, UTF-16 and UTF-32. After a failure there is nothing to close. */
sk_status skk_yaml_open(const char *path, skk_yaml **root, sk_error *error);
sk_status skk_yaml_open_text(const char *text, size_t size, const char *name, skk_yaml **root,
                             sk_error *error);

/* Reports the first fault, or else a key that nobody asked for in a mapping that was read. */
sk_status skk_yaml_finish(skk_yaml *root, sk_error *error);
void skk_yaml_close(skk_yaml *root);

/* Records a fault of the caller's own finding at a node, unless the file has one already. */
void skk_yaml_fail(skk_yaml *node, const char *format, ...) SKK_FORMAT(2);

/* Whether the node's file has a fault so far. */
bool skk_yaml_failed(const skk_yaml *node);

skk_yaml_kind skk_yaml_kind_of(const skk_yaml *node);
const char *skk_yaml_file_name(const skk_yaml *node);
uint32_t skk_yaml_line(const skk_yaml *node); /* from 1 */

/* A mapping's value, or NULL. For `need` that is a fault. `key` is borrowed until the finish. */
skk_yaml *skk_yaml_get(skk_yaml *mapping, const char *key);
skk_yaml *skk_yaml_need(skk_yaml *mapping, const char *key);

/* A list's items. */
size_t skk_yaml_count(skk_yaml *list);
skk_yaml *skk_yaml_item(skk_yaml *list, size_t index);

/* A mapping whose keys are the writer's own. Taking a value counts as asking for its key. */
size_t skk_yaml_pair_count(skk_yaml *mapping);
skk_yaml *skk_yaml_pair_key(skk_yaml *mapping, size_t index);
skk_yaml *skk_yaml_pair_value(skk_yaml *mapping, size_t index);

/* Whether a key is one of those that pass unasked. */
bool skk_yaml_is_free_key(const char *key);

/* Values. Each gives `fallback` for NULL and after a fault of its own. Ranges include both ends. */
double skk_yaml_number(skk_yaml *node, double low, double high, double fallback);
float skk_yaml_float(skk_yaml *node, float low, float high, float fallback);
uint64_t skk_yaml_whole(skk_yaml *node, uint64_t low, uint64_t high, uint64_t fallback);
bool skk_yaml_bool(skk_yaml *node, bool fallback); /* true, yes, on; false, no, off */
const char *skk_yaml_text(skk_yaml *node, const char *fallback);

/* Written in degrees; the result and the fallback are radians. */
float skk_yaml_angle(skk_yaml *node, float low_degrees, float high_degrees, float fallback);

/* [x, y, z], each within SK_MAX_COORDINATE. */
sk_vec3 skk_yaml_vec3(skk_yaml *node, sk_vec3 fallback);

/* [low, high] or one number for both. Leaves `range` alone for NULL and after a fault. */
void skk_yaml_range(skk_yaml *node, float low, float high, float range[2]);

/* The index of the value in `names`, which ends with NULL. */
uint32_t skk_yaml_choice(skk_yaml *node, const char *const *names, uint32_t fallback);

#endif
