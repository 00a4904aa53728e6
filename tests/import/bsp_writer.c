#include "import/bsp_writer.h"

#include "support/testing.h"

#include <skirmish/vec3.h>

enum {
    ENTITIES = 0,
    SHADERS = 1,
    PLANES = 2,
    NODES = 3,
    LEAVES = 4,
    LEAF_BRUSHES = 6,
    MODELS = 7,
    BRUSHES = 8,
    SIDES = 9,
    VERTICES = 10,
    SURFACES = 13
};

/* The records as the file has them, on a little-endian machine. */
typedef struct shader {
    char name[64];
    uint32_t surface, contents;
} shader;

typedef struct plane {
    sk_vec3 normal;
    float distance;
} plane;

typedef struct node {
    uint32_t plane;
    int32_t front, back; /* a leaf is the complement of its index */
    int32_t bounds[6];
} node;

typedef struct leaf {
    int32_t cluster, area, bounds[6];
    uint32_t first_surface, surface_count, first_brush, brush_count;
} leaf;

typedef struct model {
    sk_vec3 min, max;
    uint32_t first_surface, surface_count, first_brush, brush_count;
} model;

typedef struct brush {
    uint32_t first_side, side_count, shader;
} brush;

typedef struct side {
    uint32_t plane, shader;
} side;

typedef struct vertex {
    sk_vec3 position;
    float textures[4];
    sk_vec3 normal;
    uint32_t colour;
} vertex;

typedef struct patch {
    uint32_t shader, fog, type, first_vertex, vertex_count, drawing[19], width, height;
} patch;

#define COUNT(writer, lump, type) ((writer)->sizes[lump] / (uint32_t)sizeof(type))
#define LATEST(writer, lump, type) \
    ((type *)(void *)((writer)->lumps[lump] + (writer)->sizes[lump]) - 1)
#define APPEND(writer, lump, type, ...) append(writer, lump, &(type){__VA_ARGS__}, sizeof(type))

/* Returns the record's index. */
static uint32_t append(bsp_writer *writer, uint32_t lump, const void *record, uint32_t size)
{
    require(writer->sizes[lump] + size <= MAX_LUMP_BYTES);
    memcpy(writer->lumps[lump] + writer->sizes[lump], record, size);
    writer->sizes[lump] += size;
    return writer->sizes[lump] / size - 1;
}

void write_cut(bsp_writer *writer, sk_vec3 normal, float distance)
{
    brush *latest = LATEST(writer, BRUSHES, brush);
    uint32_t index = APPEND(writer, PLANES, plane, normal, distance);
    APPEND(writer, SIDES, side, index, latest->shader);
    latest->side_count++;
}

void write_box(bsp_writer *writer, sk_vec3 min, sk_vec3 max, uint32_t contents, uint32_t surface)
{
    static const sk_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

    uint32_t index = APPEND(writer, SHADERS, shader, "", surface, contents);
    APPEND(writer, BRUSHES, brush, COUNT(writer, SIDES, side), 0, index);
    LATEST(writer, MODELS, model)->brush_count++;

    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        write_cut(writer, sk_scale(axes[i], -1.0f), -sk_dot(axes[i], min));
        write_cut(writer, axes[i], sk_dot(axes[i], max));
    }
}

void write_model(bsp_writer *writer, sk_vec3 min, sk_vec3 max, uint32_t contents)
{
    APPEND(writer, MODELS, model, min, max, COUNT(writer, SURFACES, patch), 0,
           COUNT(writer, BRUSHES, brush), 0);
    write_box(writer, min, max, contents, 0);
}

void write_arch(bsp_writer *writer, sk_vec3 min, sk_vec3 max, uint32_t contents)
{
    uint32_t index = APPEND(writer, SHADERS, shader, "", 0, contents);
    APPEND(writer, SURFACES, patch, index, 0, 2, COUNT(writer, VERTICES, vertex), 9, {0}, 3, 3);
    LATEST(writer, MODELS, model)->surface_count++;

    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            sk_vec3 position =
                sk_v3(sk_lerp(min, max, (float)column / 2.0f).x,
                      sk_lerp(min, max, (float)row / 2.0f).y, column == 1 ? max.z : min.z);
            APPEND(writer, VERTICES, vertex, .position = position, .normal = {0, 0, 1});
        }
    }
}

void write_tree(bsp_writer *writer, float height)
{
    uint32_t split = APPEND(writer, PLANES, plane, {0, 0, 1}, height);
    APPEND(writer, LEAF_BRUSHES, uint32_t, 0);
    APPEND(writer, LEAVES, leaf, .cluster = 0);
    APPEND(writer, LEAVES, leaf, .cluster = -1, .brush_count = 1);
    APPEND(writer, NODES, node, .plane = split, .front = ~0, .back = ~1);
}

size_t write_file(bsp_writer *writer, const char *entities)
{
    writer->sizes[ENTITIES] = 0;
    for (const char *at = entities; *at != '\0'; at++) {
        append(writer, ENTITIES, *at == '\'' ? "\"" : at, 1);
    }

    struct {
        char magic[4];
        uint32_t version;
        uint32_t extents[LUMP_COUNT][2];
    } header = {.magic = {'I', 'B', 'S', 'P'}, .version = 46};

    uint32_t size = sizeof header;
    for (uint32_t lump = 0; lump < LUMP_COUNT; lump++) {
        header.extents[lump][0] = size;
        header.extents[lump][1] = writer->sizes[lump];
        memcpy(writer->file + size, writer->lumps[lump], writer->sizes[lump]);
        size += writer->sizes[lump];
    }
    memcpy(writer->file, &header, sizeof header);
    return size;
}
