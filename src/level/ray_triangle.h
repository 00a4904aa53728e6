/* Whether a ray meets a triangle that it is in line with. The answer depends on those two alone,
 * and not on the tree that brought them together. */
#ifndef SKIRMISH_LEVEL_RAY_TRIANGLE_H
#define SKIRMISH_LEVEL_RAY_TRIANGLE_H

#include "level/bvh_walk.h"

typedef struct ski_ray_crossing {
    double fraction;
    ski_dvec3 normal; /* of any length */
} ski_ray_crossing;

/* A point on a triangle counts as in front of it. So feet on a floor can be seen from above, and
 * a shot that is traced piece by piece cannot slip through between two pieces. */
SKI_ALWAYS_INLINE bool ski_crosses_plane(ski_dvec3 from, ski_dvec3 motion,
                                         const sk_vec3 triangle[3], ski_ray_crossing *out)
{
    const ski_dvec3 corners[3] = {ski_dsub(ski_widen(triangle[0]), from),
                                  ski_dsub(ski_widen(triangle[1]), from),
                                  ski_dsub(ski_widen(triangle[2]), from)};
    ski_dvec3 normal = ski_face_normal(corners);

    double start_height = -ski_ddot(normal, corners[0]);
    double end_height = start_height + ski_ddot(normal, motion);
    if ((start_height < 0.0) == (end_height < 0.0)) {
        return false;
    }

    out->fraction = fabs(start_height / (start_height - end_height));
    out->normal = start_height < 0.0 ? ski_dscale(normal, -1.0) : normal;
    return true;
}

/* Seen edge on, a triangle can seem in line with a ray that passes far from it. This is the walk's
 * own arithmetic on the triangle's box, so a ray that passes here enters every box around it.
 * `rates` are those of ski_walk_rate. */
SKI_ALWAYS_INLINE bool ski_enters_box_of(ski_float4 from, ski_float4 rates,
                                         const sk_vec3 triangle[3])
{
    ski_float4 a = ski_f4_of(triangle[0]);
    ski_float4 b = ski_f4_of(triangle[1]);
    ski_float4 c = ski_f4_of(triangle[2]);
    ski_float4 low = ski_f4_sub(ski_bvh_pad_low(ski_f4_min(ski_f4_min(a, b), c)), from);
    ski_float4 high = ski_f4_sub(ski_bvh_pad_high(ski_f4_max(ski_f4_max(a, b), c)), from);

    ski_float4 late = ski_f4_mul(rates, ski_f4_all(SKI_LATE_EXIT));
    float entries[SKI_LANES];
    float exits[SKI_LANES];
    ski_f4_store(entries, ski_f4_min(ski_f4_mul(low, rates), ski_f4_mul(high, rates)));
    ski_f4_store(exits, ski_f4_max(ski_f4_mul(low, late), ski_f4_mul(high, late)));

    return sk_max(sk_max(entries[0], entries[1]), sk_max(entries[2], 0.0f)) <=
           sk_min(sk_min(exits[0], exits[1]), sk_min(exits[2], SKI_LATE_EXIT));
}

#endif
