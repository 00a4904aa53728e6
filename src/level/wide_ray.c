/* Rays through the wide tree. Only the functions marked AVX2 use its instructions, so the library
 * still runs on any x86-64. The test of triangles is that of ray.c, to the bit. */
#include "level/wide_bvh.h"

#if !defined(SK_NO_SIMD) && defined(__GNUC__) && defined(__x86_64__)

#include "level/ray_triangle.h"

#include <cpuid.h>
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,fma,bmi")))

/* Boxes are tested with fused arithmetic, which rounds otherwise than the walk's. They are grown by
 * this share of the coordinates, so that none is missed which the walk would enter. */
#define SLACK (8.0f * FLT_EPSILON)

/* The bits by which the system says that it saves the SSE and AVX registers. */
#define SAVED_REGISTERS 6U

typedef struct slab {
    __m256 rate;        /* shares of the motion a metre */
    __m256 entry_start; /* the ray's start, as a share */
    __m256 exit_start;
    size_t entry_side; /* of a node's bounds */
} slab;

typedef struct wide_ray {
    slab slabs[3];
    __m256 origin[3];
    __m256 slope[2];      /* of the first two axes against the third */
    const uint32_t *axes; /* the ray goes furthest along the last */
    __m128 start;
    __m128 rates;
} wide_ray;

typedef struct projection {
    __m256 across;
    __m256 up;
} projection;

/* Nodes that are still to be visited. */
typedef struct siblings {
    const ski_wide_node *base;
    uint32_t lanes;
} siblings;

__attribute__((target("xsave"))) bool ski_wide_bvh_is_usable(void)
{
    const uint32_t basics = bit_OSXSAVE | bit_AVX | bit_FMA;
    const uint32_t extensions = bit_AVX2 | bit_BMI;
    uint32_t eax = 0;
    uint32_t ebx = 0;
    uint32_t ecx = 0;
    uint32_t edx = 0;

    return __get_cpuid(1, &eax, &ebx, &ecx, &edx) && (ecx & basics) == basics &&
           ((uint32_t)_xgetbv(0) & SAVED_REGISTERS) == SAVED_REGISTERS &&
           __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && (ebx & extensions) == extensions;
}

AVX2 SKI_ALWAYS_INLINE __m128 sizes_of(__m128 values)
{
    return _mm_andnot_ps(_mm_set1_ps(-0.0f), values);
}

AVX2 SKI_ALWAYS_INLINE void begin_slabs(wide_ray *ray, __m128 motion)
{
    __m128 least = _mm_set1_ps(SKI_LEAST_MOTION_M);
    motion = _mm_blendv_ps(least, motion, _mm_cmpgt_ps(sizes_of(motion), least));
    ray->rates = 1.0f / motion;

    __m128 slack = (sizes_of(ray->start) + sizes_of(motion) + 1.0f) * SLACK;
    slack = _mm_or_ps(slack, _mm_and_ps(_mm_set1_ps(-0.0f), motion));
    __m128 entry_starts = (ray->start + slack) * ray->rates;
    __m128 exit_starts = (ray->start - slack) * ray->rates;

    uint32_t backwards = (uint32_t)_mm_movemask_ps(motion);
    for (uint32_t i = 0; i < 3; i++) {
        ray->slabs[i] = (slab){_mm256_set1_ps(ray->rates[i]), _mm256_set1_ps(entry_starts[i]),
                               _mm256_set1_ps(exit_starts[i]), backwards >> i & 1U};
    }
}

AVX2 SKI_ALWAYS_INLINE void begin_projection(wide_ray *ray, __m128 motion)
{
    /* By whether y is longer than x, z than x, and z than y. */
    static const uint32_t axes_by_order[8][4] = {{1, 2, 0}, {2, 0, 1}, {0, 1, 2}, {2, 0, 1},
                                                 {1, 2, 0}, {0, 1, 2}, {0, 1, 2}, {0, 1, 2}};
    __m128 sizes = sizes_of(motion);
    __m128 is_longer = _mm_cmpgt_ps(_mm_permute_ps(sizes, _MM_SHUFFLE(0, 2, 2, 1)),
                                    _mm_permute_ps(sizes, _MM_SHUFFLE(0, 1, 0, 0)));
    ray->axes = axes_by_order[_mm_movemask_ps(is_longer)];

    __m128i axes = _mm_loadu_si128((const __m128i *)ray->axes);
    __m128 origin = _mm_permutevar_ps(ray->start, axes);
    __m128 along = _mm_permutevar_ps(motion, axes);
    __m128 slopes = along / (along[2] != 0.0f ? along[2] : 1.0f);

    for (uint32_t i = 0; i < 3; i++) {
        ray->origin[i] = _mm256_set1_ps(origin[i]);
    }
    ray->slope[0] = _mm256_set1_ps(slopes[0]);
    ray->slope[1] = _mm256_set1_ps(slopes[1]);
}

/* Of the eight children from `first` on. */
AVX2 SKI_ALWAYS_INLINE uint32_t touched_children(const wide_ray *ray, const ski_wide_node *node,
                                                 uint32_t first)
{
    __m256 enter = _mm256_setzero_ps();
    __m256 leave = _mm256_set1_ps(1.0f);
    for (uint32_t i = 0; i < 3; i++) {
        const slab *axis = &ray->slabs[i];
        __m256 entries = _mm256_loadu_ps(&node->bounds[axis->entry_side][i][first]);
        __m256 exits = _mm256_loadu_ps(&node->bounds[axis->entry_side ^ 1U][i][first]);
        enter = _mm256_max_ps(enter, _mm256_fmsub_ps(entries, axis->rate, axis->entry_start));
        leave = _mm256_min_ps(leave, _mm256_fmsub_ps(exits, axis->rate, axis->exit_start));
    }
    return (uint32_t)_mm256_movemask_ps(_mm256_cmp_ps(enter, leave, _CMP_LE_OQ)) << first;
}

AVX2 SKI_ALWAYS_INLINE projection project(const wide_ray *ray,
                                          const float corner[3][SKI_WIDE_LANES])
{
    __m256 across = _mm256_loadu_ps(corner[ray->axes[0]]) - ray->origin[0];
    __m256 up = _mm256_loadu_ps(corner[ray->axes[1]]) - ray->origin[1];
    __m256 ahead = _mm256_loadu_ps(corner[ray->axes[2]]) - ray->origin[2];
    return (projection){across - ahead * ray->slope[0], up - ahead * ray->slope[1]};
}

AVX2 SKI_ALWAYS_INLINE uint32_t lanes_in_line(const wide_ray *ray, const ski_wide_leaf *leaf)
{
    projection a = project(ray, leaf->corners[0]);
    projection b = project(ray, leaf->corners[1]);
    projection c = project(ray, leaf->corners[2]);

    __m256 side_ab = a.across * b.up - a.up * b.across;
    __m256 side_bc = b.across * c.up - b.up * c.across;
    __m256 side_ca = c.across * a.up - c.up * a.across;
    __m256 least = _mm256_min_ps(_mm256_min_ps(side_ab, side_bc), side_ca);
    __m256 most = _mm256_max_ps(_mm256_max_ps(side_ab, side_bc), side_ca);

    __m256 zero = _mm256_setzero_ps();
    return (uint32_t)_mm256_movemask_ps(_mm256_or_ps(_mm256_cmp_ps(zero, least, _CMP_LE_OQ),
                                                     _mm256_cmp_ps(most, zero, _CMP_LE_OQ)));
}

AVX2 SKI_ALWAYS_INLINE bool leaf_blocks(const wide_ray *ray, const ski_cast *cast,
                                        const ski_wide_leaf *leaf)
{
    uint32_t lanes = lanes_in_line(ray, leaf) & leaf->lanes[cast->mask & SK_MASK_SOLID];
    for (; lanes != 0; lanes &= lanes - 1) {
        uint32_t lane = ski_first_lane(lanes);
        sk_vec3 triangle[3];
        for (uint32_t i = 0; i < 3; i++) {
            const float(*corner)[SKI_WIDE_LANES] = leaf->corners[i];
            triangle[i] = sk_v3(corner[0][lane], corner[1][lane], corner[2][lane]);
        }

        ski_dvec3 from = ski_widen(cast->from);
        ski_ray_crossing unused;
        if (ski_crosses_plane(from, ski_dsub(ski_widen(cast->to), from), triangle, &unused) &&
            ski_enters_box_of(ray->start, ray->rates, triangle)) {
            return true;
        }
    }
    return false;
}

AVX2 bool ski_wide_bvh_blocks(const ski_wide_bvh *tree, const ski_cast *cast)
{
    wide_ray ray;
    ray.start = ski_f4_of(cast->from);
    __m128 motion = ski_f4_of(cast->to) - ray.start;
    begin_slabs(&ray, motion);
    begin_projection(&ray, motion);

    uint32_t mask = cast->mask & SK_MASK_SOLID;
    siblings next = {tree->nodes,
                     mask == SK_MASK_SIGHT ? SKI_WIDE_OPAQUE_ROOT : SKI_WIDE_BOTH_ROOTS};
    siblings waiting[SKI_BVH_MAX_DEPTH + 1];
    size_t waiting_count = 0;

    for (;;) {
        const ski_wide_node *node = next.base + ski_first_lane(next.lanes);
        next.lanes &= next.lanes - 1;
        waiting[waiting_count] = next;
        waiting_count += next.lanes != 0;

        uint32_t touched =
            touched_children(&ray, node, 0) | touched_children(&ray, node, SKI_WIDE_LANES);
        for (uint32_t lanes = touched & node->leaf_lanes[mask]; lanes != 0; lanes &= lanes - 1) {
            if (leaf_blocks(&ray, cast, &tree->leaves[node->leaf_base + ski_first_lane(lanes)])) {
                return true;
            }
        }

        next = (siblings){tree->nodes + node->node_base, touched & node->node_lanes[mask]};
        if (next.lanes == 0) {
            if (waiting_count == 0) {
                return false;
            }
            next = waiting[--waiting_count];
        }
    }
}

#else

bool ski_wide_bvh_is_usable(void)
{
    return false;
}

bool ski_wide_bvh_blocks(const ski_wide_bvh *tree, const ski_cast *cast)
{
    (void)tree;
    (void)cast;
    return false;
}

#endif
