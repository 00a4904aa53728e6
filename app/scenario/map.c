#include "scenario/map.h"

#include "common/text.h"
#include "content/content.h"
#include "import/shapes.h"
#include "scenario/read.h"

#include <skirmish/bake.h>
#include <skirmish/files.h>
#include <skirmish/import.h>

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

map_options map_options_default(void)
{
    return (map_options){.up = SK_UP_AUTO, .body = {NAN, NAN, NAN, NAN, NAN}};
}

target_kind target_kind_of(const char *target)
{
    if (content_find(target) != NULL) {
        return TARGET_BUILT_IN;
    }

    switch (sk_import_format(target)) {
    case SK_FORMAT_SHAPES:
        return TARGET_YAML;
    case SK_FORMAT_UNKNOWN:
        return TARGET_OTHER;
    default:
        return TARGET_IMPORTED;
    }
}

sk_status target_open_yaml(const char *target, skk_yaml **root, sk_error *error)
{
    const content_file *file = content_find(target);
    return file != NULL ? skk_yaml_open_text(file->text, file->size, file->name, root, error)
                        : skk_yaml_open(target, root, error);
}

sk_status target_check_exists(const char *target, sk_error *error)
{
    if (content_find(target) != NULL || access(target, F_OK) == 0 || errno != ENOENT) {
        return SK_OK;
    }

    char names[sizeof error->message];
    content_list_names(names, sizeof names);
    return skk_fail(error, SK_NOT_FOUND, "%s: no such file, and not a built-in name (%s)",
                    skk_short_path(target), names);
}

bool map_is_described_by(skk_yaml *root)
{
    static const char *const keys[] = {"boxes", "ramps", "terrain", NULL};
    return has_any_key(root, keys);
}

static bool changes_body(const body_changes *changes)
{
    return !isnan(changes->radius) || !isnan(changes->height) || !isnan(changes->step_height) ||
           !isnan(changes->max_slope) || !isnan(changes->jump_height);
}

static void change_body(sk_body *body, const body_changes *changes)
{
    if (!isnan(changes->radius)) {
        body->radius = changes->radius;
    }
    if (!isnan(changes->height)) {
        body->eye_height *= changes->height / body->height;
        body->height = changes->height;
    }
    if (!isnan(changes->step_height)) {
        body->step_height = changes->step_height;
    }
    if (!isnan(changes->max_slope)) {
        body->max_slope = changes->max_slope;
    }
    if (!isnan(changes->jump_height)) {
        body->jump_speed = sqrtf(2.0f * body->gravity * changes->jump_height);
    }
}

/* A map may have a body of its own, so the changes are made to what the import gave. */
static sk_status refit_body(scenario_map *map, const body_changes *changes, sk_error *error)
{
    if (!changes_body(changes)) {
        return SK_OK;
    }

    sk_body body = {.size = sizeof body};
    sk_level_get_body(map->level, &body);
    change_body(&body, changes);

    sk_level_builder *builder;
    sk_status status = sk_level_builder_create(&body, NULL, &builder);
    if (status != SK_OK) {
        return skk_fail(error, status, "no body can have radius %g, height %g and step %g",
                        body.radius, body.height, body.step_height);
    }

    sk_level *refitted;
    sk_level_add_level(builder, map->level, SK_PART_GEOMETRY | SK_PART_POINTS | SK_PART_WAYPOINTS);
    status = sk_level_build(builder, &refitted, error);
    sk_level_builder_destroy(builder);

    if (status == SK_OK) {
        sk_level_destroy(map->level);
        map->level = refitted;
    }
    return status;
}

static void name_map(scenario_map *map, const char *source, const char *pack_map)
{
    const char *slash = strrchr(source, '/');
    const char *file_name = slash != NULL ? slash + 1 : source;
    skk_copy_printable(map->source, sizeof map->source, skk_short_path(source));
    skk_copy_printable(map->name, sizeof map->name, pack_map != NULL ? pack_map : file_name);

    char *dot = strrchr(map->name, '.');
    if (pack_map == NULL && dot != NULL && dot != map->name) {
        *dot = '\0';
    }
}

/* The cause, if an option was given that only a mesh or a pack can use. */
static const char *misplaced_option(const map_options *options)
{
    if (options->pack_map != NULL) {
        return "the name of a map (--map) is only for a .pk3";
    }
    if (options->scale != 0.0f || options->up != SK_UP_AUTO) {
        return "a scale (--scale) and an up axis (--up) are only for a mesh";
    }
    return NULL;
}

static sk_status load_imported(scenario_map *map, const char *path, const map_options *options,
                               sk_error *error)
{
    sk_import_options import;
    sk_import_options_init(&import, sizeof import);
    import.map = options->pack_map;
    import.scale = options->scale;
    import.up = options->up;

    sk_status status =
        skk_import_file_with_notes(path, &import, &map->level, &map->mesh_notes, error);
    if (status != SK_OK) {
        return status;
    }
    return skk_blame(error, refit_body(map, &options->body, error), path);
}

static sk_status load_baked(scenario_map *map, const char *path, const map_options *options,
                            sk_error *error)
{
    sk_status status = sk_level_read_file(path, &map->level, error);
    if (status == SK_BAD_DATA) {
        return skk_fail(error, status,
                        "%s (other maps and scenarios end in .yaml, .json, .obj, .gltf, .glb, "
                        ".fbx, .bsp or .pk3)",
                        error->message);
    }
    if (status != SK_OK) {
        return status;
    }

    map->is_baked = true;
    const char *cause = changes_body(&options->body) ? "a level that is baked keeps its body"
                                                     : misplaced_option(options);
    return cause == NULL ? SK_OK : skk_fail(error, SK_BAD_ARGUMENT, "%s: %s", map->source, cause);
}

/* Of a scenario, only the map is wanted. */
static sk_status load_yaml(scenario_map *map, const char *target, const map_options *options,
                           sk_error *error)
{
    skk_yaml *root;
    sk_status status = target_open_yaml(target, &root, error);
    if (status != SK_OK) {
        return status;
    }

    map_read(map, root, options);
    if (!map_is_described_by(root)) {
        skk_yaml_need(root, "map");
        for (size_t pair = 0; pair < skk_yaml_pair_count(root); pair++) {
            skk_yaml_pair_value(root, pair);
        }
    }

    status = skk_yaml_finish(root, error);
    skk_yaml_close(root);
    return status;
}

static sk_status note_file(scenario_map *map, const char *path, sk_error *error)
{
    if (map->file_count == MAP_MAX_FILES) {
        return skk_fail(error, SK_FULL, "these maps lead in a circle, or through over %d files",
                        MAP_MAX_FILES);
    }

    char *copy = strdup(path);
    if (copy == NULL) {
        return skk_out_of_memory(error);
    }
    map->files[map->file_count++] = copy;
    return SK_OK;
}

sk_status map_load(scenario_map *map, const char *target, const map_options *options,
                   sk_error *error)
{
    target_kind kind = target_kind_of(target);
    sk_status status = target_check_exists(target, error);
    if (status == SK_OK && kind != TARGET_BUILT_IN) {
        status = note_file(map, target, error);
    }
    if (status != SK_OK) {
        return status;
    }

    name_map(map, target, options->pack_map);
    switch (kind) {
    case TARGET_IMPORTED:
        return load_imported(map, target, options, error);
    case TARGET_OTHER:
        return load_baked(map, target, options, error);
    default:
        return load_yaml(map, target, options, error);
    }
}

static void read_shapes(scenario_map *map, skk_yaml *shapes, const map_options *options)
{
    const char *cause = misplaced_option(options);
    if (cause != NULL) {
        skk_yaml_fail(shapes, "this map is made of shapes; %s", cause);
        return;
    }

    sk_error error;
    name_map(map, skk_yaml_file_name(shapes), NULL);
    map->level = skk_shapes_import(shapes, NULL);
    if (map->level != NULL && refit_body(map, &options->body, &error) != SK_OK) {
        skk_yaml_fail(shapes, "%s", error.message);
    }
}

static void read_named(scenario_map *map, skk_yaml *name, const map_options *options)
{
    const char *written = skk_yaml_text(name, "");
    char path[PATH_MAX];
    sk_error error;

    if (written[0] == '\0' || !resolve_path(skk_yaml_file_name(name), written, path)) {
        skk_yaml_fail(name, "expected a built-in map, a file or shapes");
    } else if (map_load(map, content_find(written) != NULL ? written : path, options, &error) !=
               SK_OK) {
        skk_yaml_fail(name, "%s", error.message);
    }
}

static void read_file_with_options(scenario_map *map, skk_yaml *mapping, map_options options)
{
    static const char *const axes[] = {"auto", "y", "z", NULL};
    const char *pack_map = skk_yaml_text(skk_yaml_get(mapping, "name"), NULL);
    double scale = skk_yaml_number(skk_yaml_get(mapping, "scale"), MAP_MIN_SCALE, MAP_MAX_SCALE, 0);
    uint32_t up = skk_yaml_choice(skk_yaml_get(mapping, "up"), axes, SK_UP_AUTO);

    options.pack_map = options.pack_map != NULL ? options.pack_map : pack_map;
    options.scale = options.scale != 0.0f ? options.scale : (float)scale;
    options.up = options.up != SK_UP_AUTO ? options.up : up;
    read_named(map, skk_yaml_get(mapping, "file"), &options);
}

void map_read(scenario_map *map, skk_yaml *root, const map_options *options)
{
    if (map_is_described_by(root)) {
        read_shapes(map, root, options);
        return;
    }

    skk_yaml *node = skk_yaml_get(root, "map");
    if (node == NULL || skk_yaml_failed(root)) {
        return;
    }

    if (skk_yaml_kind_of(node) != SKK_YAML_MAPPING) {
        read_named(map, node, options);
    } else if (skk_yaml_get(node, "file") != NULL) {
        read_file_with_options(map, node, *options);
    } else {
        read_shapes(map, node, options);
    }
}

sk_status map_bake(scenario_map *map, bool use_cache, sk_error *error)
{
    if (map->is_baked) {
        return SK_OK;
    }

    sk_level *baked;
    sk_status status = use_cache ? sk_bake_cached(map->level, NULL, &baked, NULL, error)
                                 : sk_bake(map->level, NULL, &baked, error);
    if (status != SK_OK) {
        return skk_blame(error, status, map->source);
    }

    sk_level_destroy(map->level);
    map->level = baked;
    map->is_baked = true;
    return SK_OK;
}

void map_close(scenario_map *map)
{
    for (uint32_t file = 0; file < map->file_count; file++) {
        free(map->files[file]);
    }
    free(map->mesh_notes.sources.items);
    sk_level_destroy(map->level);
    *map = (scenario_map){0};
}
