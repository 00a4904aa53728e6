#include "bake/piece.h"

skk_box skk_piece_bounds(const skk_piece *piece)
{
    skk_box bounds = {piece->corners[0], piece->corners[0]};

    for (uint32_t i = 1; i < piece->count; i++) {
        bounds = skk_box_joined(bounds, (skk_box){piece->corners[i], piece->corners[i]});
    }
    return bounds;
}

static float depth_inside(sk_vec3 point, skk_box box, uint32_t side)
{
    const float depths[SKK_BOX_SIDES] = {point.x - box.min.x, box.max.x - point.x,
                                         point.z - box.min.z, box.max.z - point.z};
    return depths[side];
}

static void append(skk_piece *piece, sk_vec3 corner)
{
    if (piece->count < SKK_MAX_PIECE_CORNERS) {
        piece->corners[piece->count++] = corner;
    }
}

skk_piece skk_piece_cut(skk_piece *piece, skk_box box, uint32_t side)
{
    skk_piece inner = {0};
    skk_piece outer = {0};

    for (uint32_t i = 0; i < piece->count; i++) {
        sk_vec3 from = piece->corners[i];
        sk_vec3 to = piece->corners[i + 1 < piece->count ? i + 1 : 0];
        float from_depth = depth_inside(from, box, side);
        float to_depth = depth_inside(to, box, side);

        if (from_depth >= 0.0f) {
            append(&inner, from);
        }
        if (from_depth <= 0.0f) {
            append(&outer, from);
        }
        if (from_depth * to_depth < 0.0f) {
            sk_vec3 crossing = sk_lerp(from, to, from_depth / (from_depth - to_depth));
            append(&inner, crossing);
            append(&outer, crossing);
        }
    }

    *piece = inner;
    return outer;
}

skk_piece skk_piece_within(skk_piece piece, skk_box box)
{
    for (uint32_t side = 0; side < SKK_BOX_SIDES && piece.count > 0; side++) {
        skk_piece_cut(&piece, box, side);
    }
    return piece;
}
