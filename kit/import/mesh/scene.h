/* What we need of a mesh file, in the file's own units and axes. */
#ifndef SKIRMISH_KIT_MESH_SCENE_H
#define SKIRMISH_KIT_MESH_SCENE_H

#include "common/array.h"
#include "import/box.h"
#include "import/mesh/notes.h"

#include <skirmish/level.h>

/* A node whose name makes it a spawn, a pickup or a flag. */
typedef struct mesh_marker {
    sk_point point; /* but for its position and yaw */
    skk_box bounds; /* of its meshes, or else only its origin */
    sk_vec3 y_axis;
    sk_vec3 z_axis;
} mesh_marker;

typedef struct mesh_scene {
    float scale; /* what the file says of itself, or else 1 and Y */
    uint32_t up;
    SKK_ARRAY(sk_vec3) corners; /* three a triangle */
    SKK_ARRAY(mesh_marker) markers;
    skk_file_ids sources;
} mesh_scene;

/* Reads a file with Assimp. `bytes` are the file's. Messages do not name it. Whatever this
 * returns, free the scene's arrays. */
sk_status skk_scene_read(const char *path, const char *bytes, size_t size, mesh_scene *scene,
                         sk_error *error);

/* The same in a child process, because Assimp can crash or hang on a damaged file. */
sk_status skk_scene_read_apart(const char *path, const char *bytes, size_t size, mesh_scene *scene,
                               sk_error *error);

/* Assimp's reading of a file and of those that it names, which are added to `sources`. */
const struct aiScene *skk_load_with_sources(const char *path, unsigned steps,
                                            skk_file_ids *sources);

/* False if memory runs out. */
bool skk_note_source(skk_file_ids *sources, const char *path);

/* The scene's own, unless its shape suggests another. It must have triangles. */
uint32_t skk_guess_up(const mesh_scene *scene);
float skk_guess_scale(const mesh_scene *scene, uint32_t up);

/* Whether a node's name is a marker's, and if so for what. */
bool skk_marker_from_name(const char *name, sk_point *point);

/* Makes an OBJ file's text plain enough for Assimp, in place, and refuses what it would misread. */
sk_status skk_obj_tidy(char *text, size_t *size, sk_error *error);

#endif
