/* Triangles from patches: grids of quadratic Bezier pieces, each with 3 by 3 control points. */
#include "import/quake/map.h"

/* How far the triangles may lie from the curve. */
#define TOLERANCE (4.0f * BSP_UNIT)

enum {
    MAX_SEGMENTS = 16,
    STEPS_A_CELL = 16
};

typedef struct patch_piece {
    bsp_vertex controls[3][3];
    uint32_t columns; /* of cells */
    uint32_t rows;
} patch_piece;

/* The segments that the most bent of several curves needs. All pieces in one column or row of a
 * patch get the same number, so no cracks open between them. */
static uint32_t segments_for(const bsp_file *file, uint32_t first, uint32_t point_stride,
                             uint32_t curve_stride, uint32_t curve_count)
{
    float bulge = 0.0f;
    for (uint32_t i = 0; i < curve_count; i++) {
        uint32_t at = first + i * curve_stride;
        sk_vec3 start = skk_bsp_vertex(file, at).position;
        sk_vec3 control = skk_bsp_vertex(file, at + point_stride).position;
        sk_vec3 end = skk_bsp_vertex(file, at + 2 * point_stride).position;
        bulge = sk_max(bulge, 0.5f * sk_distance(control, sk_lerp(start, end, 0.5f)));
    }

    uint32_t segments = 1;
    while (segments < MAX_SEGMENTS && bulge > TOLERANCE * (float)(segments * segments)) {
        segments++;
    }
    return segments;
}

static patch_piece piece_at(const bsp_file *file, bsp_patch patch, uint32_t column, uint32_t row)
{
    uint32_t row_start = patch.first_vertex + row * patch.width;
    patch_piece piece = {
        .columns = segments_for(file, patch.first_vertex + column, 1, patch.width, patch.height),
        .rows = segments_for(file, row_start, patch.width, 1, patch.width),
    };

    for (uint32_t i = 0; i < 3; i++) {
        for (uint32_t j = 0; j < 3; j++) {
            piece.controls[i][j] = skk_bsp_vertex(file, row_start + i * patch.width + column + j);
        }
    }
    return piece;
}

static bsp_vertex on_curve(const bsp_vertex controls[3], float share)
{
    float rest = 1.0f - share;
    float weights[] = {rest * rest, 2.0f * rest * share, share * share};

    bsp_vertex blend = {0};
    for (uint32_t i = 0; i < 3; i++) {
        blend.position = sk_add_scaled(blend.position, controls[i].position, weights[i]);
        blend.normal = sk_add_scaled(blend.normal, controls[i].normal, weights[i]);
    }
    return blend;
}

static bsp_vertex on_piece(const patch_piece *piece, uint32_t column, uint32_t row)
{
    bsp_vertex across[3];
    for (uint32_t i = 0; i < 3; i++) {
        across[i] = on_curve(piece->controls[i], (float)column / (float)piece->columns);
    }
    return on_curve(across, (float)row / (float)piece->rows);
}

static void add_cell(bsp_map *map, const patch_piece *piece, uint32_t column, uint32_t row,
                     uint32_t mask, bsp_placement placement)
{
    bsp_vertex start = on_piece(piece, column, row);
    bsp_vertex end = on_piece(piece, column + 1, row + 1);
    sk_vec3 right = on_piece(piece, column + 1, row).position;
    sk_vec3 left = on_piece(piece, column, row + 1).position;

    sk_vec3 facing = sk_cross(sk_sub(end.position, start.position), sk_sub(left, right));
    bool flipped = sk_dot(facing, sk_add(start.normal, end.normal)) < 0.0f;
    skk_bsp_add_triangle(map, start.position, flipped ? left : right, end.position, mask,
                         placement);
    skk_bsp_add_triangle(map, start.position, end.position, flipped ? right : left, mask,
                         placement);
}

void skk_bsp_add_patch(bsp_map *map, bsp_patch patch, uint32_t mask, bsp_placement placement)
{
    for (uint32_t row = 0; row + 2 < patch.height; row += 2) {
        for (uint32_t column = 0; column + 2 < patch.width; column += 2) {
            patch_piece piece = piece_at(&map->file, patch, column, row);
            uint32_t cells = piece.columns * piece.rows;
            if (!skk_bsp_spend(map, cells * STEPS_A_CELL + patch.width + patch.height)) {
                return;
            }

            for (uint32_t i = 0; i < cells; i++) {
                add_cell(map, &piece, i % piece.columns, i / piece.columns, mask, placement);
            }
        }
    }
}
