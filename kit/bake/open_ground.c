#include "bake/open_ground.h"

#include "bake/mesh.h"
#include "bake/piece.h"

enum {
    BLOCK_CELLS = 32,
    PATCH_BLOCKS = SKK_TILE_CELLS / BLOCK_CELLS
};

/* In square cells. Recast makes fewer polygons of a floor with smaller triangles than this. */
#define SMALLEST_OPEN_FACE 128.0f
#define SMALLEST_PIECE 0.01f

/* By this share a block's floor may differ from the block in area, through rounding. */
#define COVER_TOLERANCE 0.001f

/* In steps: how far from flat two triangles may be and still make one polygon. */
#define FOLD_TOLERANCE 0.3f

/* In cells: a piece that reaches less far into a block than this only touches it. */
#define TOUCH 0.05f

typedef struct skk_block {
    float cover;    /* layers of floor, on average; INFINITY if anything else is there */
    uint32_t patch; /* counted from 1; 0 is none */
} block;

/* Blocks, without the ends. */
typedef struct block_range {
    int32_t first_column;
    int32_t end_column;
    int32_t first_row;
    int32_t end_row;
} block_range;

static float block_size(const skk_survey *survey)
{
    return BLOCK_CELLS * survey->cell_size;
}

static block *block_at(const skk_survey *survey, int32_t column, int32_t row)
{
    return &survey->blocks[row * survey->columns + column];
}

static sk_vec3 block_corner(const skk_survey *survey, int32_t column, int32_t row)
{
    return sk_add_scaled(survey->corner, sk_v3((float)column, 0.0f, (float)row),
                         block_size(survey));
}

static skk_box widened(skk_box box, float margin)
{
    return skk_box_grown(box, sk_v3(margin, 0.0f, margin));
}

static skk_box block_box(const skk_survey *survey, int32_t column, int32_t row)
{
    return (skk_box){block_corner(survey, column, row), block_corner(survey, column + 1, row + 1)};
}

static block_range blocks_under(const skk_survey *survey, skk_box box)
{
    sk_vec3 first = sk_scale(sk_sub(box.min, survey->corner), 1.0f / block_size(survey));
    sk_vec3 last = sk_scale(sk_sub(box.max, survey->corner), 1.0f / block_size(survey));

    return (block_range){(int32_t)sk_clamp(first.x, 0.0f, (float)survey->columns),
                         (int32_t)sk_clamp(last.x + 1.0f, 0.0f, (float)survey->columns),
                         (int32_t)sk_clamp(first.z, 0.0f, (float)survey->rows),
                         (int32_t)sk_clamp(last.z + 1.0f, 0.0f, (float)survey->rows)};
}

/* How far from a block a thing can be and still shape the mesh in it. */
static float influence(const skk_survey *survey)
{
    return 2.0f * (survey->course->body.radius + survey->cell_size);
}

static skk_piece piece_of(const skk_face *face)
{
    return (skk_piece){{face->corners[0], face->corners[1], face->corners[2]}, 3};
}

static float cells_in(const skk_survey *survey, const skk_piece *piece)
{
    return skk_polygon_area(piece->corners, piece->count) / (survey->cell_size * survey->cell_size);
}

static bool may_be_open(const skk_survey *survey, const skk_face *face)
{
    skk_piece whole = piece_of(face);
    return face->is_floor && cells_in(survey, &whole) >= SMALLEST_OPEN_FACE;
}

static void note_face(skk_survey *survey, const skk_face *face)
{
    float margin = influence(survey);
    float side = block_size(survey) + 2.0f * margin;
    bool is_ground = may_be_open(survey, face);
    block_range range = blocks_under(survey, widened((skk_box){face->min, face->max}, margin));

    for (int32_t row = range.first_row; row < range.end_row; row++) {
        for (int32_t column = range.first_column; column < range.end_column; column++) {
            float *cover = &block_at(survey, column, row)->cover;
            if (isinf(*cover)) {
                continue;
            }

            skk_piece part =
                skk_piece_within(piece_of(face), widened(block_box(survey, column, row), margin));
            if (part.count > 0) {
                *cover += is_ground ? skk_polygon_area(part.corners, part.count) / (side * side)
                                    : INFINITY;
            }
        }
    }
}

static void note_obstacle(skk_survey *survey, sk_vec3 min, sk_vec3 max)
{
    block_range range = blocks_under(survey, widened((skk_box){min, max}, influence(survey)));

    for (int32_t row = range.first_row; row < range.end_row; row++) {
        for (int32_t column = range.first_column; column < range.end_column; column++) {
            block_at(survey, column, row)->cover = INFINITY;
        }
    }
}

static void note_everything(skk_survey *survey)
{
    const skk_course *course = survey->course;
    sk_volume volume = {.size = sizeof volume};

    for (uint32_t i = 0; sk_level_get_volume(course->level, i, &volume) == SK_OK; i++) {
        note_obstacle(survey, volume.min, volume.max);
    }
    for (uint32_t i = 0; i < course->info.mover_count; i++) {
        note_obstacle(survey, course->sweeps[i].min, course->sweeps[i].max);
    }
    for (size_t i = 0; i < survey->face_count; i++) {
        note_face(survey, &survey->faces[i]);
    }
}

static bool is_open(const block *square)
{
    return fabsf(square->cover - 1.0f) < COVER_TOLERANCE;
}

static bool needs_patch(const skk_survey *survey, int32_t column, int32_t row)
{
    if (column >= survey->columns || row >= survey->rows) {
        return false;
    }

    const block *square = block_at(survey, column, row);
    return square->patch == 0 && !is_open(square);
}

/* How many blocks in a row need a patch, up to `limit`. */
static int32_t run_from(const skk_survey *survey, int32_t column, int32_t row, int32_t limit)
{
    int32_t length = 0;

    while (length < limit && needs_patch(survey, column + length, row)) {
        length++;
    }
    return length;
}

static bool add_patch_from(skk_survey *survey, int32_t column, int32_t first_row)
{
    int32_t width = run_from(survey, column, first_row, PATCH_BLOCKS);
    int32_t row = first_row;

    for (; row < first_row + PATCH_BLOCKS && run_from(survey, column, row, width) == width; row++) {
        for (int32_t i = 0; i < width; i++) {
            block_at(survey, column + i, row)->patch = (uint32_t)survey->patches.count + 1;
        }
    }

    skk_box patch = {block_corner(survey, column, first_row),
                     block_corner(survey, column + width, row)};
    return SKK_PUSH(survey->patches, patch);
}

sk_status skk_survey_take(skk_survey *survey, skk_box floors)
{
    /* Cells are centred on round coordinates, as in a map without open ground. */
    float cell = survey->cell_size;
    survey->corner = sk_v3((floorf(floors.min.x / cell) - 0.5f) * cell, 0.0f,
                           (floorf(floors.min.z / cell) - 0.5f) * cell);
    survey->columns = 1 + (int32_t)((floors.max.x - survey->corner.x) / block_size(survey));
    survey->rows = 1 + (int32_t)((floors.max.z - survey->corner.z) / block_size(survey));
    survey->blocks = calloc((size_t)survey->columns * (size_t)survey->rows, sizeof(block));
    if (survey->blocks == NULL) {
        return SK_OUT_OF_MEMORY;
    }
    note_everything(survey);

    int32_t open_count = 0;
    for (int32_t row = 0; row < survey->rows; row++) {
        for (int32_t column = 0; column < survey->columns; column++) {
            open_count += is_open(block_at(survey, column, row));
            if (needs_patch(survey, column, row) && !add_patch_from(survey, column, row)) {
                return SK_OUT_OF_MEMORY;
            }
        }
    }

    if (open_count >= PATCH_BLOCKS * PATCH_BLOCKS) {
        survey->open_area = (float)open_count * block_size(survey) * block_size(survey);
    }
    return SK_OK;
}

void skk_survey_close(skk_survey *survey)
{
    free(survey->blocks);
    free(survey->patches.items);
}

/* A patch that a piece reaches into, or NULL. */
static const skk_box *patch_in(const skk_survey *survey, const skk_piece *piece)
{
    block_range range = blocks_under(survey, skk_piece_bounds(piece));

    for (int32_t row = range.first_row; row < range.end_row; row++) {
        for (int32_t column = range.first_column; column < range.end_column; column++) {
            uint32_t patch = block_at(survey, column, row)->patch;
            skk_box inside = widened(block_box(survey, column, row), -TOUCH * survey->cell_size);
            if (patch != 0 && skk_piece_within(*piece, inside).count > 0) {
                return &survey->patches.items[patch - 1];
            }
        }
    }
    return NULL;
}

/* Two triangles as one piece, if they share a side and are convex and nearly flat together. */
static bool pair_up(const skk_survey *survey, const skk_face *one, const skk_face *other,
                    skk_piece *pair)
{
    for (uint32_t i = 0; i < 3 * 3; i++) {
        sk_vec3 first = one->corners[i / 3];
        sk_vec3 tip = one->corners[(i / 3 + 1) % 3];
        sk_vec3 last = one->corners[(i / 3 + 2) % 3];
        if (sk_distance(first, other->corners[i % 3]) > 0.0f ||
            sk_distance(last, other->corners[(i + 1) % 3]) > 0.0f) {
            continue;
        }

        /* Seen from above, the diagonals cross at these shares of their lengths. */
        sk_vec3 other_tip = other->corners[(i + 2) % 3];
        sk_vec3 shared = sk_sub(last, first);
        sk_vec3 across = sk_sub(other_tip, tip);
        float on_shared = sk_cross(sk_sub(tip, first), across).y / sk_cross(shared, across).y;
        float on_across = sk_cross(sk_sub(tip, first), shared).y / sk_cross(shared, across).y;
        float fold = first.y + on_shared * shared.y - (tip.y + on_across * across.y);

        if (on_shared > 0.0f && on_shared < 1.0f &&
            fabsf(fold) <= FOLD_TOLERANCE * survey->course->body.step_height) {
            *pair = (skk_piece){{first, tip, last, other_tip}, 4};
            return true;
        }
    }
    return false;
}

typedef SKK_ARRAY(skk_piece) piece_stack;

/* Cuts the patches out of a piece, and adds what is left. False if memory runs out. */
static bool lay_piece(const skk_survey *survey, skk_piece whole, piece_stack *waiting,
                      sk_level_builder *builder)
{
    bool has_memory = SKK_PUSH(*waiting, whole);

    while (has_memory && waiting->count > 0) {
        skk_piece piece = waiting->items[--waiting->count];
        if (cells_in(survey, &piece) < SMALLEST_PIECE) {
            continue;
        }

        const skk_box *patch = patch_in(survey, &piece);
        if (patch == NULL) {
            sk_level_add_polygon(builder, piece.corners, piece.count, SK_AREA_GROUND);
        }
        for (uint32_t side = 0; patch != NULL && side < SKK_BOX_SIDES && has_memory; side++) {
            has_memory = SKK_PUSH(*waiting, skk_piece_cut(&piece, *patch, side));
        }
    }
    return has_memory;
}

sk_status skk_survey_lay_open_ground(const skk_survey *survey, sk_level_builder *builder)
{
    piece_stack waiting = {0};
    bool has_memory = true;

    for (size_t i = 0; i < survey->face_count && has_memory; i++) {
        const skk_face *face = &survey->faces[i];
        if (!may_be_open(survey, face)) {
            continue;
        }

        /* Grids list the two halves of a square one after the other. */
        skk_piece piece = piece_of(face);
        if (i + 1 < survey->face_count && may_be_open(survey, face + 1) &&
            pair_up(survey, face, face + 1, &piece)) {
            i++;
        }
        has_memory = lay_piece(survey, piece, &waiting, builder);
    }

    free(waiting.items);
    return has_memory ? SK_OK : SK_OUT_OF_MEMORY;
}
