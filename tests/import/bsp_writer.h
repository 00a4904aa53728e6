/* Writes small Quake 3 maps, in that game's units and axes: 32 to the metre, Z up. */
#ifndef SKIRMISH_TESTS_BSP_WRITER_H
#define SKIRMISH_TESTS_BSP_WRITER_H

#include <skirmish/base.h>

enum {
    CONTENTS_SOLID = 0x1,
    CONTENTS_LAVA = 0x8,
    CONTENTS_WATER = 0x20,
    CONTENTS_PLAYER_CLIP = 0x10000,
    CONTENTS_TRIGGER = 0x40000000,
    SURFACE_LADDER = 0x8,
    LUMP_COUNT = 17,
    MAX_LUMP_BYTES = 4096
};

/* All zero is a map with no model. What is added goes to the latest model. */
typedef struct bsp_writer {
    uint8_t lumps[LUMP_COUNT][MAX_LUMP_BYTES];
    uint32_t sizes[LUMP_COUNT];
    uint8_t file[LUMP_COUNT * MAX_LUMP_BYTES];
} bsp_writer;

/* The first model is the world. Each starts with one box, which gives its bounds. */
void write_model(bsp_writer *writer, sk_vec3 min, sk_vec3 max, uint32_t contents);
void write_box(bsp_writer *writer, sk_vec3 min, sk_vec3 max, uint32_t contents, uint32_t surface);

/* Adds a side to the latest box. */
void write_cut(bsp_writer *writer, sk_vec3 normal, float distance);

/* An arch over a box's base, along X, whose middle control points are at the box's top. */
void write_arch(bsp_writer *writer, sk_vec3 min, sk_vec3 max, uint32_t contents);

/* A tree of one node. What is below `height` is sealed, and filled by the first box. */
void write_tree(bsp_writer *writer, float height);

/* Fills `file` and returns its size. In `entities`, ' stands for ". */
size_t write_file(bsp_writer *writer, const char *entities);

#endif
