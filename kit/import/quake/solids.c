/* Triangles from brushes, which are convex solids given by their planes. */
#include "import/quake/map.h"

#define MIN_TRIANGLE_AREA 1e-6f

/* How far in front of a face there must be open space for the face to matter. */
#define CLEARANCE (0.25f * BSP_UNIT)

enum {
    MAX_TREE_DEPTH = 128,
    STEPS_A_NODE = 4
};

static uint32_t mask_of(uint32_t contents)
{
    if (contents & BSP_CONTENTS_SOLID) {
        return SK_MASK_SOLID;
    }
    return contents & BSP_CONTENTS_PLAYER_CLIP ? SK_MASK_MOVE : 0;
}

void skk_bsp_add_triangle(bsp_map *map, sk_vec3 a, sk_vec3 b, sk_vec3 c, uint32_t mask,
                          bsp_placement placement)
{
    if (0.5f * sk_length(sk_cross(sk_sub(b, a), sk_sub(c, a))) < MIN_TRIANGLE_AREA) {
        return;
    }

    sk_vec3 corners[] = {sk_add(a, placement.offset), sk_add(b, placement.offset),
                         sk_add(c, placement.offset)};
    sk_level_add_triangles(map->builder, corners, 3, NULL, 1, mask, placement.mover);
    map->triangle_count++;
}

bool skk_bsp_brush_face(bsp_map *map, bsp_brush brush, uint32_t side, bsp_face *face)
{
    skk_face_from_plane(face, skk_bsp_side(&map->file, brush.sides.first + side).plane);

    for (uint32_t other = 0; other < brush.sides.count && face->count > 0; other++) {
        if (!skk_bsp_spend(map, face->count)) {
            return false;
        }
        if (other != side) {
            skk_face_cut(face, skk_bsp_side(&map->file, brush.sides.first + other).plane);
        }
    }
    return !skk_face_is_sliver(face);
}

static bool leaf_is_open(bsp_map *map, uint32_t index)
{
    bsp_leaf leaf = skk_bsp_leaf(&map->file, index);
    if (!leaf.is_sealed) {
        return true;
    }

    /* What cannot be seen through is sealed too, even if it can be entered: murky slime, say. */
    bool has_passable = false;
    for (uint32_t i = 0; i < leaf.leaf_brushes.count && skk_bsp_spend(map, 1); i++) {
        bsp_brush brush = skk_bsp_leaf_brush(&map->file, leaf.leaf_brushes.first + i);
        has_passable |= (brush.contents & BSP_CONTENTS_SOLID) == 0;
    }
    return has_passable;
}

static bool reaches_open_space(bsp_map *map, const bsp_face *face, int32_t child, uint32_t depth)
{
    if (child < 0) {
        return leaf_is_open(map, ~(uint32_t)child);
    }
    if (depth == MAX_TREE_DEPTH || !skk_bsp_spend(map, STEPS_A_NODE)) {
        return true;
    }

    bsp_node node = skk_bsp_node(&map->file, (uint32_t)child);
    sk_plane halves[] = {{sk_scale(node.plane.normal, -1.0f), -node.plane.offset}, node.plane};
    for (size_t i = 0; i < SKK_COUNT_OF(halves); i++) {
        bsp_face part = *face;
        skk_face_cut(&part, halves[i]);
        if (part.count > 0 && reaches_open_space(map, &part, node.children[i], depth + 1)) {
            return true;
        }
    }
    return false;
}

bool skk_bsp_is_buried(bsp_map *map, const bsp_face *face, sk_vec3 normal)
{
    bsp_face in_front = *face;
    for (uint32_t i = 0; i < in_front.count; i++) {
        in_front.corners[i][0] += normal.x * CLEARANCE;
        in_front.corners[i][1] += normal.y * CLEARANCE;
        in_front.corners[i][2] += normal.z * CLEARANCE;
    }
    return map->file.counts[BSP_NODES] > 0 && !reaches_open_space(map, &in_front, 0, 0);
}

static void add_brush(bsp_map *map, bsp_brush brush, uint32_t mask, bsp_placement placement)
{
    for (uint32_t side = 0; side < brush.sides.count; side++) {
        bsp_face face;
        sk_vec3 normal = skk_bsp_side(&map->file, brush.sides.first + side).plane.normal;
        if (!skk_bsp_brush_face(map, brush, side, &face) ||
            (placement.is_world && skk_bsp_is_buried(map, &face, normal))) {
            continue;
        }

        for (uint32_t i = 2; i < face.count; i++) {
            skk_bsp_add_triangle(map, skk_face_corner(&face, 0), skk_face_corner(&face, i - 1),
                                 skk_face_corner(&face, i), mask, placement);
        }
    }
}

void skk_bsp_add_model(bsp_map *map, const bsp_model *model, bsp_placement placement)
{
    for (uint32_t i = 0; i < model->brushes.count && skk_bsp_spend(map, 1); i++) {
        bsp_brush brush = skk_bsp_brush(&map->file, model->brushes.first + i);
        if (mask_of(brush.contents) != 0) {
            add_brush(map, brush, mask_of(brush.contents), placement);
        }
    }

    for (uint32_t i = 0; i < model->surfaces.count && skk_bsp_spend(map, 1); i++) {
        bsp_patch patch = skk_bsp_patch(&map->file, model->surfaces.first + i);
        if (mask_of(patch.contents) != 0) {
            skk_bsp_add_patch(map, patch, mask_of(patch.contents), placement);
        }
    }
}
