#include "base/sized.h"
#include "level/cast.h"
#include "level/level.h"

static const sk_hit nothing_hit = {.size = sizeof(sk_hit), .fraction = 1.0f, .mover = SK_NONE};

static const sk_hit blocked_at_start = {
    .size = sizeof(sk_hit), .normal = {0.0f, 1.0f, 0.0f}, .mover = SK_NONE};

/* False when the input makes no sense. */
static inline bool prepare_cast(const sk_level *level, sk_vec3 from, sk_vec3 to, uint32_t mask,
                                const sk_vec3 *mover_offsets, ski_cast *cast)
{
    if (level == NULL || !sk_in_bounds(from) || !sk_in_bounds(to)) {
        return false;
    }

    *cast = (ski_cast){&level->collision, mover_offsets, from, to, mask};
    for (uint32_t tree = 1; tree < ski_cast_tree_count(cast); tree++) {
        if (!sk_in_bounds(mover_offsets[ski_mover_of_tree(tree)])) {
            return false;
        }
    }
    return true;
}

static bool answer(bool is_hit, sk_hit found, sk_hit *hit)
{
    if (hit != NULL) {
        (void)SKI_WRITE(hit, found);
    }
    return is_hit;
}

bool sk_level_blocked(const sk_level *level, sk_vec3 from, sk_vec3 to, uint32_t mask,
                      const sk_vec3 *mover_offsets)
{
    return level == NULL || !sk_in_bounds(from) || !sk_in_bounds(to) ||
           ski_ray_is_blocked(&(ski_cast){&level->collision, mover_offsets, from, to, mask});
}

bool sk_level_cast_ray(const sk_level *level, sk_vec3 from, sk_vec3 to, uint32_t mask,
                       const sk_vec3 *mover_offsets, sk_hit *hit)
{
    ski_cast cast;
    if (!prepare_cast(level, from, to, mask, mover_offsets, &cast)) {
        return answer(true, blocked_at_start, hit);
    }

    sk_hit found = nothing_hit;
    bool is_hit = ski_cast_ray(&cast, &found);
    return answer(is_hit, found, hit);
}

static bool is_size(float metres)
{
    return metres >= 0.0f && metres <= SK_MAX_COORDINATE;
}

static bool cast_shape(const ski_cast *cast, ski_shape_kind kind, float radius, float height,
                       sk_hit *hit)
{
    if (!is_size(radius) || !is_size(height)) {
        return answer(true, blocked_at_start, hit);
    }

    ski_shape shape = ski_shape_make(kind, radius, height);
    sk_hit found = nothing_hit;
    bool is_hit = ski_cast_shape(cast, &shape, &found);
    return answer(is_hit, found, hit);
}

bool sk_level_ground_at(const sk_level *level, float x, float z, sk_vec3 *ground)
{
    if (level == NULL || ground == NULL || !sk_in_bounds(sk_v3(x, 0.0f, z))) {
        return false;
    }

    /* A ray does not hit what it starts or ends on. */
    sk_vec3 above = sk_v3(x, sk_min(level->extent.max.y + 1.0f, SK_MAX_COORDINATE), z);
    sk_vec3 below = sk_v3(x, sk_max(level->extent.min.y - 1.0f, -SK_MAX_COORDINATE), z);
    sk_hit hit = {.size = sizeof hit};
    if (!sk_level_cast_ray(level, above, below, SK_MASK_MOVE, NULL, &hit)) {
        return false;
    }

    *ground = sk_lerp(above, below, hit.fraction);
    return true;
}

bool sk_level_cast_capsule(const sk_level *level, sk_vec3 from, sk_vec3 to, float radius,
                           float height, uint32_t mask, const sk_vec3 *mover_offsets, sk_hit *hit)
{
    ski_cast cast;
    if (!prepare_cast(level, from, to, mask, mover_offsets, &cast)) {
        return answer(true, blocked_at_start, hit);
    }
    return cast_shape(&cast, SKI_SHAPE_CAPSULE, radius, height, hit);
}

bool sk_level_cast_box(const sk_level *level, sk_vec3 from, sk_vec3 to, float radius, float height,
                       uint32_t mask, const sk_vec3 *mover_offsets, sk_hit *hit)
{
    ski_cast cast;
    if (!prepare_cast(level, from, to, mask, mover_offsets, &cast)) {
        return answer(true, blocked_at_start, hit);
    }
    return cast_shape(&cast, SKI_SHAPE_BOX, radius, height, hit);
}

static bool reaches_inside(const sk_plane *plane, sk_vec3 min, sk_vec3 max)
{
    sk_vec3 normal = plane->normal;
    sk_vec3 deepest_corner = sk_v3(normal.x > 0.0f ? min.x : max.x, normal.y > 0.0f ? min.y : max.y,
                                   normal.z > 0.0f ? min.z : max.z);
    return ski_ddot(ski_widen(normal), ski_widen(deepest_corner)) <= plane->offset;
}

static bool touches_volume(const sk_level *level, const ski_volume *volume, sk_vec3 min,
                           sk_vec3 max)
{
    sk_vec3 shared_min = sk_highest(min, volume->shape.min);
    sk_vec3 shared_max = sk_lowest(max, volume->shape.max);
    if (shared_min.x > shared_max.x || shared_min.y > shared_max.y || shared_min.z > shared_max.z) {
        return false;
    }

    for (uint32_t i = 0; i < volume->plane_count; i++) {
        const sk_plane *plane = &level->parts.planes.items[volume->first_plane + i];
        if (!reaches_inside(plane, shared_min, shared_max)) {
            return false;
        }
    }
    return true;
}

bool sk_level_touches(const sk_level *level, sk_vec3 min, sk_vec3 max, uint32_t kind)
{
    if (level == NULL || !sk_in_bounds(min) || !sk_in_bounds(max)) {
        return false;
    }

    for (uint32_t i = 0; i < level->parts.volumes.count; i++) {
        const ski_volume *volume = &level->parts.volumes.items[i];
        if (volume->shape.kind == kind && touches_volume(level, volume, min, max)) {
            return true;
        }
    }
    return false;
}

uint32_t sk_level_touched_volumes(const sk_level *level, sk_vec3 min, sk_vec3 max,
                                  uint32_t *indices, uint32_t capacity)
{
    if (level == NULL || indices == NULL || !sk_in_bounds(min) || !sk_in_bounds(max)) {
        return 0;
    }

    uint32_t written = 0;
    for (uint32_t i = 0; i < level->parts.volumes.count && written < capacity; i++) {
        if (touches_volume(level, &level->parts.volumes.items[i], min, max)) {
            indices[written++] = i;
        }
    }
    return written;
}
