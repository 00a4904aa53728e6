/* Rays. Triangles are sheared so that the ray runs along an axis, as in Woop, Benthin and Wald's
 * watertight test: two triangles then work out the same number for the edge that they share, and
 * no ray passes between them. */
#include "level/cast.h"
#include "level/ray_triangle.h"
#include "level/wide_bvh.h"

/* A ray, as one tree sees it. */
typedef struct ray {
    ski_dvec3 from;
    ski_dvec3 motion;
    ski_float4 start; /* x, y and z */
    ski_float4 rates;
    ski_float4 origin[3];
    ski_float4 slope[2]; /* of the first two axes against the third */
    size_t axes[3];      /* the ray goes furthest along the last */
    uint32_t mask;
} ray;

/* One corner of four triangles, seen along the ray. */
typedef struct projection {
    ski_float4 across;
    ski_float4 up;
} projection;

SKI_ALWAYS_INLINE void begin_ray(const ski_cast *cast, uint32_t tree, ray *line, ski_walk *walk)
{
    line->from = ski_cast_point_in_tree(cast, tree, cast->from);
    line->motion = ski_dsub(ski_widen(cast->to), ski_widen(cast->from));
    line->mask = cast->mask;

    sk_vec3 from = ski_narrow(line->from);
    sk_vec3 motion = sk_sub(cast->to, cast->from);
    ski_walk_begin(walk, &cast->collision->trees[tree], from, sk_v3(0, 0, 0), motion, cast->mask);
    line->start = ski_f4_of(from);
    line->rates =
        ski_f4_of(sk_v3(ski_walk_rate(motion.x), ski_walk_rate(motion.y), ski_walk_rate(motion.z)));

    const float origin[3] = {from.x, from.y, from.z};
    const float along[3] = {motion.x, motion.y, motion.z};
    size_t longest = fabsf(along[1]) > fabsf(along[0]);
    longest = fabsf(along[2]) > fabsf(along[longest]) ? 2 : longest;

    static const uint8_t axis_after[] = {1, 2, 0, 1, 2};
    for (size_t i = 0; i < 3; i++) {
        line->axes[i] = axis_after[longest + i];
        line->origin[i] = ski_f4_all(origin[line->axes[i]]);
    }

    float run = along[longest] != 0.0f ? along[longest] : 1.0f;
    line->slope[0] = ski_f4_all(along[line->axes[0]] / run);
    line->slope[1] = ski_f4_all(along[line->axes[1]] / run);
}

SKI_ALWAYS_INLINE projection project(const ray *line, const float corner[3][SKI_LANES])
{
    ski_float4 across = ski_f4_sub(ski_f4_load(corner[line->axes[0]]), line->origin[0]);
    ski_float4 up = ski_f4_sub(ski_f4_load(corner[line->axes[1]]), line->origin[1]);
    ski_float4 ahead = ski_f4_sub(ski_f4_load(corner[line->axes[2]]), line->origin[2]);

    return (projection){ski_f4_sub(across, ski_f4_mul(ahead, line->slope[0])),
                        ski_f4_sub(up, ski_f4_mul(ahead, line->slope[1]))};
}

/* The sign tells on which side of an edge the ray passes. */
SKI_ALWAYS_INLINE ski_float4 side_of_edge(projection start, projection end)
{
    return ski_f4_sub(ski_f4_mul(start.across, end.up), ski_f4_mul(start.up, end.across));
}

/* The triangles that the ray would pass through if it had no ends. */
SKI_ALWAYS_INLINE uint32_t lanes_in_line(const ray *line, const ski_bvh_leaf *leaf)
{
    projection a = project(line, leaf->corners[0]);
    projection b = project(line, leaf->corners[1]);
    projection c = project(line, leaf->corners[2]);

    ski_float4 side_ab = side_of_edge(a, b);
    ski_float4 side_bc = side_of_edge(b, c);
    ski_float4 side_ca = side_of_edge(c, a);
    ski_float4 least = ski_f4_min(ski_f4_min(side_ab, side_bc), side_ca);
    ski_float4 most = ski_f4_max(ski_f4_max(side_ab, side_bc), side_ca);

    ski_float4 zero = ski_f4_all(0.0f);
    uint32_t inside = ski_f4_at_most(zero, least) | ski_f4_at_most(most, zero);
    return inside & ski_lanes_sharing_bits(leaf->masks, line->mask);
}

/* Whether the ray meets the triangle sooner than `limit`. */
SKI_ALWAYS_INLINE bool meets_triangle(const ray *line, const ski_bvh_leaf *leaf, uint32_t lane,
                                      double limit, ski_ray_crossing *out)
{
    sk_vec3 triangle[3];
    for (uint32_t i = 0; i < 3; i++) {
        const float(*corner)[SKI_LANES] = leaf->corners[i];
        triangle[i] = sk_v3(corner[0][lane], corner[1][lane], corner[2][lane]);
    }
    return ski_crosses_plane(line->from, line->motion, triangle, out) && out->fraction < limit &&
           ski_enters_box_of(line->start, line->rates, triangle);
}

/* Most rays are nowhere near most movers, and this costs far less than to begin a walk. */
SKI_ALWAYS_INLINE bool comes_near_mover(const ski_cast *cast, uint32_t tree)
{
    ski_float4 offset = ski_f4_of(cast->mover_offsets[ski_mover_of_tree(tree)]);
    ski_float4 from = ski_f4_sub(ski_f4_of(cast->from), offset);
    ski_float4 to = ski_f4_sub(ski_f4_of(cast->to), offset);

    const ski_bvh_box *bounds = &cast->collision->trees[tree].bounds;
    ski_float4 low = ski_f4_max(ski_f4_min(from, to), ski_f4_load(bounds->low));
    ski_float4 high = ski_f4_min(ski_f4_max(from, to), ski_f4_load(bounds->high));
    return ski_f4_at_most(low, high) == SKI_ALL_LANES;
}

static bool is_blocked_by_tree(const ski_cast *cast, uint32_t tree)
{
    ray line;
    ski_walk walk;
    begin_ray(cast, tree, &line, &walk);

    for (const ski_bvh_leaf *leaf; (leaf = ski_walk_next(&walk, 1.0f, false)) != NULL;) {
        for (uint32_t lanes = lanes_in_line(&line, leaf); lanes != 0; lanes &= lanes - 1) {
            ski_ray_crossing unused;
            if (meets_triangle(&line, leaf, ski_first_lane(lanes), FLT_MAX, &unused)) {
                return true;
            }
        }
    }
    return false;
}

bool ski_ray_is_blocked(const ski_cast *cast)
{
    const ski_wide_bvh *wide = cast->collision->wide_tree;
    if (wide != NULL ? ski_wide_bvh_blocks(wide, cast) : is_blocked_by_tree(cast, 0)) {
        return true;
    }

    for (uint32_t tree = 1; tree < ski_cast_tree_count(cast); tree++) {
        if (!sk_in_bounds(cast->mover_offsets[ski_mover_of_tree(tree)]) ||
            (comes_near_mover(cast, tree) && is_blocked_by_tree(cast, tree))) {
            return true;
        }
    }
    return false;
}

/* Whether the tree has a crossing before `nearest`, which it then replaces. */
static bool find_nearer_crossing(const ski_cast *cast, uint32_t tree, ski_ray_crossing *nearest)
{
    ray line;
    ski_walk walk;
    begin_ray(cast, tree, &line, &walk);

    bool found = false;
    float limit = sk_min((float)nearest->fraction, 1.0f);
    for (const ski_bvh_leaf *leaf; (leaf = ski_walk_next(&walk, limit, true)) != NULL;) {
        for (uint32_t lanes = lanes_in_line(&line, leaf); lanes != 0; lanes &= lanes - 1) {
            ski_ray_crossing candidate;
            if (meets_triangle(&line, leaf, ski_first_lane(lanes), nearest->fraction, &candidate)) {
                *nearest = candidate;
                limit = (float)candidate.fraction;
                found = true;
            }
        }
    }
    return found;
}

bool ski_cast_ray(const ski_cast *cast, sk_hit *hit)
{
    ski_ray_crossing nearest = {.fraction = FLT_MAX};
    for (uint32_t tree = 0; tree < ski_cast_tree_count(cast); tree++) {
        if ((tree == 0 || comes_near_mover(cast, tree)) &&
            find_nearer_crossing(cast, tree, &nearest)) {
            hit->fraction = (float)nearest.fraction;
            hit->normal = ski_direction_of(nearest.normal);
            hit->mover = ski_mover_of_tree(tree);
        }
    }
    return nearest.fraction <= 1.0;
}
