#include "import/quake/lumps.h"

#include "common/fail.h"

#include <string.h>

enum {
    VERSION = 46,
    HEADER_BYTES = 8 + 8 * BSP_LUMP_COUNT,
    SURFACE_IS_PATCH = 2,
    SURFACE_FLAG_LADDER = 0x8
};

/* Every field is four bytes. These count fields from the start of a record. */
enum {
    SHADER_FLAGS = 16,
    SHADER_CONTENTS = 17
};
enum {
    PLANE_NORMAL = 0,
    PLANE_OFFSET = 3
};
enum {
    NODE_PLANE = 0,
    NODE_FRONT = 1,
    NODE_BACK = 2
};
enum {
    LEAF_CLUSTER = 0,
    LEAF_BRUSHES = 10
};
enum {
    MODEL_MIN = 0,
    MODEL_MAX = 3,
    MODEL_SURFACES = 6,
    MODEL_BRUSHES = 8
};
enum {
    BRUSH_SIDES = 0,
    BRUSH_SHADER = 2
};
enum {
    SIDE_PLANE = 0,
    SIDE_SHADER = 1
};
enum {
    VERTEX_POSITION = 0,
    VERTEX_NORMAL = 7
};
enum {
    SURFACE_SHADER = 0,
    SURFACE_TYPE = 2,
    SURFACE_VERTICES = 3,
    SURFACE_WIDTH = 24,
    SURFACE_HEIGHT = 25
};

typedef bool record_check(const bsp_file *file, const uint8_t *record);

static record_check plane_is_sound, node_is_sound, leaf_is_sound, leaf_brush_is_sound,
    model_is_sound, brush_is_sound, side_is_sound, surface_is_sound;

/* Lumps that are not listed are not read. */
static const struct {
    const char *name;
    uint32_t record_bytes;
    record_check *is_sound;
} layouts[BSP_LUMP_COUNT] = {
    [BSP_ENTITIES] = {"entity", 1, NULL},
    [BSP_SHADERS] = {"shader", 72, NULL},
    [BSP_PLANES] = {"plane", 16, plane_is_sound},
    [BSP_NODES] = {"node", 36, node_is_sound},
    [BSP_LEAVES] = {"leaf", 48, leaf_is_sound},
    [BSP_LEAF_BRUSHES] = {"leaf brush", 4, leaf_brush_is_sound},
    [BSP_MODELS] = {"model", 40, model_is_sound},
    [BSP_BRUSHES] = {"brush", 12, brush_is_sound},
    [BSP_SIDES] = {"brush side", 8, side_is_sound},
    [BSP_VERTICES] = {"vertex", 44, NULL},
    [BSP_SURFACES] = {"surface", 104, surface_is_sound},
};

static const uint8_t *record_at(const bsp_file *file, bsp_lump lump, uint32_t index)
{
    return file->records[lump] + (size_t)index * layouts[lump].record_bytes;
}

static uint32_t whole_at(const uint8_t *record, uint32_t field)
{
    const uint8_t *bytes = record + 4 * field;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static float float_at(const uint8_t *record, uint32_t field)
{
    uint32_t bits = whole_at(record, field);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static sk_vec3 direction_at(const uint8_t *record, uint32_t field)
{
    return skk_bsp_turned(
        sk_v3(float_at(record, field), float_at(record, field + 1), float_at(record, field + 2)));
}

static sk_vec3 position_at(const uint8_t *record, uint32_t field)
{
    return sk_scale(direction_at(record, field), BSP_UNIT);
}

static bsp_run run_at(const uint8_t *record, uint32_t field)
{
    return (bsp_run){whole_at(record, field), whole_at(record, field + 1)};
}

static bool holds_index(const bsp_file *file, bsp_lump lump, const uint8_t *record, uint32_t field)
{
    return whole_at(record, field) < file->counts[lump];
}

static bool holds_run(const bsp_file *file, bsp_lump lump, const uint8_t *record, uint32_t field)
{
    bsp_run run = run_at(record, field);
    return run.count == 0 || (uint64_t)run.first + run.count <= file->counts[lump];
}

static bool holds_child(const bsp_file *file, const uint8_t *node, uint32_t field)
{
    uint32_t child = whole_at(node, field);
    return child < file->counts[BSP_NODES] || ~child < file->counts[BSP_LEAVES];
}

static bool plane_is_sound(const bsp_file *file, const uint8_t *record)
{
    (void)file;
    return fabsf(sk_length(direction_at(record, PLANE_NORMAL)) - 1.0f) < 0.01f &&
           isfinite(float_at(record, PLANE_OFFSET));
}

static bool node_is_sound(const bsp_file *file, const uint8_t *record)
{
    return holds_index(file, BSP_PLANES, record, NODE_PLANE) &&
           holds_child(file, record, NODE_FRONT) && holds_child(file, record, NODE_BACK);
}

static bool leaf_is_sound(const bsp_file *file, const uint8_t *record)
{
    return holds_run(file, BSP_LEAF_BRUSHES, record, LEAF_BRUSHES);
}

static bool leaf_brush_is_sound(const bsp_file *file, const uint8_t *record)
{
    return holds_index(file, BSP_BRUSHES, record, 0);
}

static bool model_is_sound(const bsp_file *file, const uint8_t *record)
{
    return holds_run(file, BSP_SURFACES, record, MODEL_SURFACES) &&
           holds_run(file, BSP_BRUSHES, record, MODEL_BRUSHES) &&
           isfinite(sk_distance(position_at(record, MODEL_MIN), position_at(record, MODEL_MAX)));
}

static bool brush_is_sound(const bsp_file *file, const uint8_t *record)
{
    return holds_run(file, BSP_SIDES, record, BRUSH_SIDES) &&
           run_at(record, BRUSH_SIDES).count <= BSP_MAX_BRUSH_SIDES &&
           holds_index(file, BSP_SHADERS, record, BRUSH_SHADER);
}

static bool side_is_sound(const bsp_file *file, const uint8_t *record)
{
    return holds_index(file, BSP_PLANES, record, SIDE_PLANE) &&
           holds_index(file, BSP_SHADERS, record, SIDE_SHADER);
}

static bool is_patch_side(uint32_t points)
{
    return points >= 3 && points <= BSP_MAX_PATCH_SIDE && points % 2 == 1;
}

static bool surface_is_sound(const bsp_file *file, const uint8_t *record)
{
    if (whole_at(record, SURFACE_TYPE) != SURFACE_IS_PATCH) {
        return true;
    }

    uint32_t width = whole_at(record, SURFACE_WIDTH);
    uint32_t height = whole_at(record, SURFACE_HEIGHT);
    return is_patch_side(width) && is_patch_side(height) &&
           width * height <= run_at(record, SURFACE_VERTICES).count &&
           holds_run(file, BSP_VERTICES, record, SURFACE_VERTICES) &&
           holds_index(file, BSP_SHADERS, record, SURFACE_SHADER);
}

static sk_status find_lumps(bsp_file *file, const uint8_t *bytes, size_t size, sk_error *error)
{
    for (uint32_t lump = 0; lump < BSP_LUMP_COUNT; lump++) {
        if (layouts[lump].name == NULL) {
            continue;
        }

        bsp_run extent = run_at(bytes, 2 + 2 * lump);
        if ((uint64_t)extent.first + extent.count > size) {
            return skk_fail(error, SK_BAD_DATA,
                            "cut short or damaged: the %s lump runs past the end, at byte %zu",
                            layouts[lump].name, size);
        }
        if (extent.count % layouts[lump].record_bytes != 0) {
            return skk_fail(error, SK_BAD_DATA, "damaged: the %s lump ends within a record",
                            layouts[lump].name);
        }
        file->records[lump] = bytes + extent.first;
        file->counts[lump] = extent.count / layouts[lump].record_bytes;
    }
    return SK_OK;
}

static sk_status check_records(const bsp_file *file, const uint8_t *bytes, sk_error *error)
{
    for (bsp_lump lump = 0; lump < BSP_LUMP_COUNT; lump++) {
        for (uint32_t i = 0; layouts[lump].is_sound != NULL && i < file->counts[lump]; i++) {
            const uint8_t *record = record_at(file, lump, i);
            if (!layouts[lump].is_sound(file, record)) {
                return skk_fail(error, SK_BAD_DATA,
                                "damaged: %s %u, at byte %td, holds a value that is out of range",
                                layouts[lump].name, i, record - bytes);
            }
        }
    }

    if (file->counts[BSP_MODELS] == 0) {
        return skk_fail(error, SK_BAD_DATA, "damaged: it has no world model");
    }
    return SK_OK;
}

sk_status skk_bsp_open(bsp_file *file, const void *bytes, size_t size, sk_error *error)
{
    if (size < 4 || memcmp(bytes, "IBSP", 4) != 0) {
        return skk_fail(error, SK_BAD_DATA, "not a Quake 3 map: it does not start with IBSP");
    }
    if (size < HEADER_BYTES) {
        return skk_fail(error, SK_BAD_DATA, "cut short within the header, at byte %zu", size);
    }
    if (whole_at(bytes, 1) != VERSION) {
        return skk_fail(error, SK_BAD_DATA, "IBSP version %u; only Quake 3's, %d, can be read",
                        whole_at(bytes, 1), VERSION);
    }

    *file = (bsp_file){0};
    sk_status status = find_lumps(file, bytes, size, error);
    return status == SK_OK ? check_records(file, bytes, error) : status;
}

static sk_plane plane_of(const bsp_file *file, const uint8_t *record, uint32_t field)
{
    const uint8_t *plane = record_at(file, BSP_PLANES, whole_at(record, field));
    return (sk_plane){direction_at(plane, PLANE_NORMAL), float_at(plane, PLANE_OFFSET) * BSP_UNIT};
}

static const uint8_t *shader_of(const bsp_file *file, const uint8_t *record, uint32_t field)
{
    return record_at(file, BSP_SHADERS, whole_at(record, field));
}

bsp_model skk_bsp_model(const bsp_file *file, uint32_t index)
{
    const uint8_t *model = record_at(file, BSP_MODELS, index);
    return (bsp_model){
        .bounds = skk_box_between(position_at(model, MODEL_MIN), position_at(model, MODEL_MAX)),
        .surfaces = run_at(model, MODEL_SURFACES),
        .brushes = run_at(model, MODEL_BRUSHES),
    };
}

bsp_brush skk_bsp_brush(const bsp_file *file, uint32_t index)
{
    const uint8_t *brush = record_at(file, BSP_BRUSHES, index);
    return (bsp_brush){
        .sides = run_at(brush, BRUSH_SIDES),
        .contents = whole_at(shader_of(file, brush, BRUSH_SHADER), SHADER_CONTENTS),
    };
}

bsp_side skk_bsp_side(const bsp_file *file, uint32_t index)
{
    const uint8_t *side = record_at(file, BSP_SIDES, index);
    uint32_t flags = whole_at(shader_of(file, side, SIDE_SHADER), SHADER_FLAGS);
    return (bsp_side){plane_of(file, side, SIDE_PLANE), (flags & SURFACE_FLAG_LADDER) != 0};
}

bsp_patch skk_bsp_patch(const bsp_file *file, uint32_t surface)
{
    const uint8_t *patch = record_at(file, BSP_SURFACES, surface);
    if (whole_at(patch, SURFACE_TYPE) != SURFACE_IS_PATCH) {
        return (bsp_patch){0};
    }
    return (bsp_patch){
        .contents = whole_at(shader_of(file, patch, SURFACE_SHADER), SHADER_CONTENTS),
        .first_vertex = whole_at(patch, SURFACE_VERTICES),
        .width = whole_at(patch, SURFACE_WIDTH),
        .height = whole_at(patch, SURFACE_HEIGHT),
    };
}

bsp_vertex skk_bsp_vertex(const bsp_file *file, uint32_t index)
{
    const uint8_t *vertex = record_at(file, BSP_VERTICES, index);
    return (bsp_vertex){position_at(vertex, VERTEX_POSITION), direction_at(vertex, VERTEX_NORMAL)};
}

bsp_node skk_bsp_node(const bsp_file *file, uint32_t index)
{
    const uint8_t *node = record_at(file, BSP_NODES, index);
    return (bsp_node){
        .plane = plane_of(file, node, NODE_PLANE),
        .children = {(int32_t)whole_at(node, NODE_FRONT), (int32_t)whole_at(node, NODE_BACK)},
    };
}

bsp_leaf skk_bsp_leaf(const bsp_file *file, uint32_t index)
{
    const uint8_t *leaf = record_at(file, BSP_LEAVES, index);
    return (bsp_leaf){(int32_t)whole_at(leaf, LEAF_CLUSTER) < 0, run_at(leaf, LEAF_BRUSHES)};
}

bsp_brush skk_bsp_leaf_brush(const bsp_file *file, uint32_t index)
{
    return skk_bsp_brush(file, whole_at(record_at(file, BSP_LEAF_BRUSHES, index), 0));
}
