/* Geometry from a mesh and the YAML file beside it. */
#include "common/text.h"
#include "import/formats.h"
#include "import/mesh/scene.h"
#include "import/shapes.h"

#include <skirmish/files.h>
#include <skirmish/maths.h>

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define MIN_SCALE 1e-6f
#define MAX_SCALE 1e6f

typedef struct mesh_import {
    const char *path;
    skk_yaml *side_file; /* or NULL */
    mesh_scene scene;
    skk_mesh_notes *notes;
    sk_body body;
    sk_level_builder *builder;
} mesh_import;

/* A scenario is often named after its map, and is known by its "map" key. */
static sk_status open_unless_scenario(const char *path, skk_yaml **side_file, sk_error *error)
{
    sk_status status = skk_yaml_open(path, side_file, error);
    for (size_t i = 0; i < skk_yaml_pair_count(*side_file); i++) {
        if (skk_same_name(skk_yaml_text(skk_yaml_pair_key(*side_file, i), ""), "map")) {
            skk_yaml_close(*side_file);
            *side_file = NULL;
        }
    }
    return status;
}

/* For "yard.obj" it is "yard.obj.yaml", or else "yard.yaml". */
static sk_status open_side_file(mesh_import *import, sk_error *error)
{
    static const char *const endings[] = {"yaml", "yml", "YAML", "YML"};
    size_t whole = strlen(import->path);
    size_t stems[] = {whole, whole - strlen(skk_extension(import->path)) - 1};

    for (size_t i = 0; i < SKK_COUNT_OF(stems); i++) {
        for (size_t j = 0; j < SKK_COUNT_OF(endings); j++) {
            char path[PATH_MAX];
            int length =
                snprintf(path, sizeof path, "%.*s.%s", (int)stems[i], import->path, endings[j]);
            if (length < PATH_MAX && access(path, F_OK) == 0) {
                return skk_note_source(&import->scene.sources, path)
                           ? open_unless_scenario(path, &import->side_file, error)
                           : skk_out_of_memory(error);
            }
        }
    }
    return SK_OK;
}

static sk_status read_scene(mesh_import *import, sk_error *error)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(import->path, SKK_MAX_MAP_BYTES, &bytes, &size, error);
    if (status != SK_OK) {
        return status;
    }

    status = size > 0 ? skk_scene_read_apart(import->path, bytes, size, &import->scene, error)
                      : skk_fail(error, SK_BAD_DATA, "the file is empty");
    sk_file_free(bytes);
    return skk_blame(error, status, import->path);
}

/* The caller's options come before the side file, and that before the mesh's own word. */
static void settle_frame(mesh_import *import, const sk_import_options *options)
{
    static const char *const axes[] = {"y", "z", NULL};
    mesh_scene *scene = &import->scene;

    skk_yaml *scale = skk_yaml_get(import->side_file, "scale");
    skk_yaml *up = skk_yaml_get(import->side_file, "up");
    scene->scale = skk_yaml_float(scale, MIN_SCALE, MAX_SCALE, scene->scale);
    scene->up = SK_UP_Y + skk_yaml_choice(up, axes, scene->up - SK_UP_Y);

    if (options->scale != 0.0f) {
        scene->scale = options->scale;
    }
    if (options->up != SK_UP_AUTO) {
        scene->up = options->up;
    }
}

static void note_doubts(const mesh_import *import, const sk_import_options *options)
{
    const mesh_scene *scene = &import->scene;
    if (scene->corners.count == 0) {
        return;
    }

    bool has_up = options->up != SK_UP_AUTO || skk_yaml_get(import->side_file, "up") != NULL;
    bool has_scale = options->scale != 0.0f || skk_yaml_get(import->side_file, "scale") != NULL;
    uint32_t up = has_up ? scene->up : skk_guess_up(scene);
    float scale = has_scale ? scene->scale : skk_guess_scale(scene, up);

    import->notes->likely_up = up != scene->up ? up : SK_UP_AUTO;
    import->notes->likely_scale = scale != scene->scale ? scale : 0.0f;
}

static sk_vec3 in_level(const mesh_scene *scene, sk_vec3 v)
{
    return sk_scale(scene->up == SK_UP_Z ? sk_v3(v.x, v.z, -v.y) : v, scene->scale);
}

/* It is named as the file has it, so that it can be found in an editor. */
static sk_status refuse_vertex(const mesh_scene *scene, sk_vec3 vertex, sk_error *error)
{
    if (!isfinite(vertex.x) || !isfinite(vertex.y) || !isfinite(vertex.z)) {
        return skk_fail(error, SK_BAD_DATA, "a vertex is infinite or not a number");
    }
    return skk_fail(error, SK_BAD_DATA,
                    "a vertex at [%g, %g, %g] is beyond the limit of %g m from the origin; remove "
                    "it if it is a stray, move the mesh, or set its scale (now %g; centimetres "
                    "are 0.01)",
                    (double)vertex.x, (double)vertex.y, (double)vertex.z, (double)SK_MAX_COORDINATE,
                    (double)scene->scale);
}

static sk_status add_triangles(mesh_import *import, sk_error *error)
{
    mesh_scene *scene = &import->scene;
    if (scene->corners.count == 0) {
        return skk_fail(error, SK_BAD_DATA, "it holds no solid triangles");
    }

    for (size_t i = 0; i < scene->corners.count; i++) {
        sk_vec3 corner = in_level(scene, scene->corners.items[i]);
        if (!sk_in_bounds(corner)) {
            return refuse_vertex(scene, scene->corners.items[i], error);
        }
        scene->corners.items[i] = corner;
    }

    uint32_t count = (uint32_t)scene->corners.count;
    sk_level_add_triangles(import->builder, scene->corners.items, count, NULL, count / 3,
                           SK_MASK_SOLID, SK_NONE);
    return SK_OK;
}

/* A node looks along its -Z, or along its Y if it was made in an editor where Z is up. */
static float yaw_of(const mesh_scene *scene, const mesh_marker *marker)
{
    sk_vec3 y_axis = sk_normalized(in_level(scene, marker->y_axis));
    sk_vec3 z_axis = sk_normalized(in_level(scene, marker->z_axis));
    return sk_yaw_of(fabsf(z_axis.y) > fabsf(y_axis.y) ? y_axis : sk_scale(z_axis, -1.0f));
}

static void add_markers(mesh_import *import)
{
    const mesh_scene *scene = &import->scene;

    for (size_t i = 0; i < scene->markers.count; i++) {
        const mesh_marker *marker = &scene->markers.items[i];
        sk_point point = marker->point;
        point.position = skk_box_foot(skk_box_between(in_level(scene, marker->bounds.min),
                                                      in_level(scene, marker->bounds.max)));
        point.yaw = yaw_of(scene, marker);
        sk_level_add_point(import->builder, &point);
    }
}

static sk_status build(mesh_import *import, sk_level **out, sk_error *error)
{
    skk_shapes_read_body(skk_yaml_get(import->side_file, "body"), &import->body);
    sk_status status = sk_level_builder_create(&import->body, NULL, &import->builder);
    if (status != SK_OK) {
        return skk_fail(error, status, "%s: cannot use the body: %s", skk_short_path(import->path),
                        sk_status_text(status));
    }

    skk_shapes_add(import->side_file, &import->body, import->builder);
    status = skk_yaml_finish(import->side_file, error);
    if (status != SK_OK) {
        return status;
    }

    status = add_triangles(import, error);
    if (status == SK_OK) {
        add_markers(import);
        status = sk_level_build(import->builder, out, error);
    }
    return skk_blame(error, status, import->path);
}

sk_status skk_import_mesh(const char *path, const sk_import_options *options, sk_level **out,
                          skk_mesh_notes *notes, sk_error *error)
{
    mesh_import import = {.path = path, .notes = notes, .body = *options->body};

    sk_status status = read_scene(&import, error);
    if (status == SK_OK) {
        status = open_side_file(&import, error);
    }
    if (status == SK_OK) {
        settle_frame(&import, options);
        note_doubts(&import, options);
        status = build(&import, out, error);
    }

    sk_level_builder_destroy(import.builder);
    skk_yaml_close(import.side_file);
    free(import.scene.corners.items);
    free(import.scene.markers.items);
    notes->sources = import.scene.sources;
    return status;
}
