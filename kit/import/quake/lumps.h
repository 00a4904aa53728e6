/* The records of a Quake 3 map file (IBSP 46), read in place. Lengths come out in metres, Y up. */
#ifndef SKIRMISH_KIT_QUAKE_LUMPS_H
#define SKIRMISH_KIT_QUAKE_LUMPS_H

#include "import/box.h"

#include <skirmish/level.h>

/* Metres to one of the game's units. */
#define BSP_UNIT (1.0f / 32.0f)

#define BSP_MAX_BRUSH_SIDES 1024U
#define BSP_MAX_PATCH_SIDE 129U

typedef enum bsp_lump {
    BSP_ENTITIES = 0,
    BSP_SHADERS = 1,
    BSP_PLANES = 2,
    BSP_NODES = 3,
    BSP_LEAVES = 4,
    BSP_LEAF_BRUSHES = 6,
    BSP_MODELS = 7,
    BSP_BRUSHES = 8,
    BSP_SIDES = 9,
    BSP_VERTICES = 10,
    BSP_SURFACES = 13,
    BSP_LUMP_COUNT = 17
} bsp_lump;

enum {
    BSP_CONTENTS_SOLID = 0x1,
    BSP_CONTENTS_LAVA = 0x8,
    BSP_CONTENTS_SLIME = 0x10,
    BSP_CONTENTS_WATER = 0x20,
    BSP_CONTENTS_PLAYER_CLIP = 0x10000
};

typedef struct bsp_file {
    const uint8_t *records[BSP_LUMP_COUNT];
    uint32_t counts[BSP_LUMP_COUNT];
} bsp_file;

/* A run of records in another lump. */
typedef struct bsp_run {
    uint32_t first;
    uint32_t count;
} bsp_run;

typedef struct bsp_model {
    skk_box bounds;
    bsp_run surfaces;
    bsp_run brushes;
} bsp_model;

typedef struct bsp_brush {
    bsp_run sides;
    uint32_t contents;
} bsp_brush;

typedef struct bsp_side {
    sk_plane plane;
    bool is_ladder;
} bsp_side;

/* A curved surface: a grid of control points, row by row. Other surfaces have no contents. */
typedef struct bsp_patch {
    uint32_t contents;
    uint32_t first_vertex;
    uint32_t width;
    uint32_t height;
} bsp_patch;

typedef struct bsp_vertex {
    sk_vec3 position;
    sk_vec3 normal;
} bsp_vertex;

typedef struct bsp_node {
    sk_plane plane;
    int32_t children[2]; /* in front and behind: a node, or -1 - leaf */
} bsp_node;

typedef struct bsp_leaf {
    bool is_sealed; /* inside a wall, or outside the map */
    bsp_run leaf_brushes;
} bsp_leaf;

/* Borrows the bytes and checks every index in them, so the readers below can trust what one
 * record says of another. */
sk_status skk_bsp_open(bsp_file *file, const void *bytes, size_t size, sk_error *error);

bsp_model skk_bsp_model(const bsp_file *file, uint32_t index);
bsp_brush skk_bsp_brush(const bsp_file *file, uint32_t index);
bsp_side skk_bsp_side(const bsp_file *file, uint32_t index);
bsp_patch skk_bsp_patch(const bsp_file *file, uint32_t surface);
bsp_vertex skk_bsp_vertex(const bsp_file *file, uint32_t index);
bsp_node skk_bsp_node(const bsp_file *file, uint32_t index);
bsp_leaf skk_bsp_leaf(const bsp_file *file, uint32_t index);
bsp_brush skk_bsp_leaf_brush(const bsp_file *file, uint32_t index);

/* From the game's axes, where Z is up, to ours. */
static inline sk_vec3 skk_bsp_turned(sk_vec3 v)
{
    return sk_v3(v.x, v.z, -v.y);
}

#endif
