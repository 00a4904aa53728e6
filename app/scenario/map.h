/* Finding, importing and baking the map of a scenario. */
#ifndef APP_MAP_H
#define APP_MAP_H

#include "import/mesh/notes.h"
#include "yaml/yaml.h"

#include <skirmish/level.h>

#define MAP_MAX_FILES 8 /* scenarios that borrow each other's map, and the map itself */
#define MAP_MIN_SCALE 1e-6
#define MAP_MAX_SCALE 1e6

/* Changes to the body that a map is baked for. NAN leaves a field as the map has it. */
typedef struct body_changes {
    float radius;
    float height;
    float step_height;
    float max_slope; /* radians */
    float jump_height;
} body_changes;

/* These win over what a file says. */
typedef struct map_options {
    const char *pack_map; /* or NULL */
    float scale;          /* or 0 */
    uint32_t up;          /* SK_UP_* */
    body_changes body;
} map_options;

map_options map_options_default(void);

typedef struct scenario_map {
    sk_level *level; /* geometry alone, until it is baked */
    bool is_baked;
    char name[128];
    char source[256];           /* its file or built-in name, for messages */
    char *files[MAP_MAX_FILES]; /* that were read for it */
    uint32_t file_count;
    skk_mesh_notes mesh_notes;
} scenario_map;

/* What a word on the command line or a scenario's `map` stands for. */
typedef enum target_kind {
    TARGET_BUILT_IN,
    TARGET_YAML,
    TARGET_IMPORTED, /* a mesh, a Quake 3 map or a pack */
    TARGET_OTHER     /* a baked level, if anything */
} target_kind;

target_kind target_kind_of(const char *target);

/* Opens a TARGET_BUILT_IN or TARGET_YAML. */
sk_status target_open_yaml(const char *target, skk_yaml **root, sk_error *error);

/* Says why a target that is neither built in nor a file is no good, and what is built in. */
sk_status target_check_exists(const char *target, sk_error *error);

/* Whether a file's keys are those of a map of shapes. */
bool map_is_described_by(skk_yaml *root);

/* Loading starts from a map that is all zero. Close it after a failure too. */
sk_status map_load(scenario_map *map, const char *target, const map_options *options,
                   sk_error *error);

/* From a file of shapes, or from a scenario's `map`. A fault is left in the file. */
void map_read(scenario_map *map, skk_yaml *root, const map_options *options);

/* Does nothing to a map that is baked already. */
sk_status map_bake(scenario_map *map, bool use_cache, sk_error *error);

void map_close(scenario_map *map);

#endif
