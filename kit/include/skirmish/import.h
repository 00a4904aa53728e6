/* Reading maps. Part of the kit; docs/reference/map-files.md has the formats, and docs/limits.md
 * the limits.
 *
 * An import gives geometry: a level with triangles, volumes, movers and points, but no navigation
 * mesh. `bake.h` adds the rest. Destroy it with sk_level_destroy. Every message names the file. */
#ifndef SKIRMISH_IMPORT_H
#define SKIRMISH_IMPORT_H

#include <skirmish/level.h>

enum {
    SK_FORMAT_UNKNOWN = 0,
    SK_FORMAT_BSP = 1,   /* .bsp: Quake 3 */
    SK_FORMAT_PACK = 2,  /* .pk3, .zip: a pack of those */
    SK_FORMAT_MESH = 3,  /* .obj, .gltf, .glb, .fbx */
    SK_FORMAT_SHAPES = 4 /* .yaml, .yml, .json: boxes, ramps and so on */
};

enum {
    SK_UP_AUTO = 0, /* what the YAML file beside the mesh says, else the mesh itself, else Y */
    SK_UP_Y = 1,
    SK_UP_Z = 2
};

typedef struct sk_import_options {
    uint32_t size;
    float scale; /* metres to a mesh's unit; 0, the default, is found as SK_UP_AUTO is, else 1 */
    uint32_t up; /* a mesh's up axis, SK_UP_*; default auto */
    uint32_t unused;
    const sk_body *body; /* NULL, the default, is the default body; a map may change parts of it */
    const char *map;     /* which map of a pack; NULL, the default, is its only one */
} sk_import_options;

SK_API void sk_import_options_init(sk_import_options *options, uint32_t size);

/* The SK_FORMAT_* of a path, by its extension in any letter case. */
SK_API uint32_t sk_import_format(const char *path);

/* A map of any format. NULL options are the defaults; one that the format cannot use is refused.
 *
 * For a mesh this calls fork(): Assimp reads it in a child process, so that a damaged file cannot
 * crash or hang the caller. The call waits for that child alone, and the program gets a SIGCHLD.
 * Where a program must not fork, bake beforehand with `skirmish bake`, or hand the triangles to an
 * sk_level_builder. No other format starts a process. */
SK_API sk_status sk_import_file(const char *path, const sk_import_options *options, sk_level **out,
                                sk_error *error);

/* A Quake 3 map, or shapes as YAML or JSON, from memory. `name` is for messages. */
SK_API sk_status sk_import_bsp(const void *bytes, size_t size, const char *name,
                               const sk_import_options *options, sk_level **out, sk_error *error);
SK_API sk_status sk_import_shapes(const char *text, size_t size, const char *name,
                                  const sk_import_options *options, sk_level **out,
                                  sk_error *error);

/* Calls `visit` with the name of each map in a pack, in alphabetical order. */
SK_API sk_status sk_import_list_maps(const char *path, void (*visit)(const char *map, void *user),
                                     void *user, sk_error *error);

#endif
