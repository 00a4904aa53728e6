#include "level/polygon.h"

/* A triangle smaller than this has no slope worth trusting. */
#define MIN_DOUBLE_SURFACE_M2 1e-6f

sk_vec3 ski_centre_of(const sk_vec3 *corners, uint32_t count)
{
    sk_vec3 sum = {0};
    for (uint32_t i = 1; i < count; i++) {
        sum = sk_add(sum, sk_sub(corners[i], corners[0]));
    }
    return sk_add_scaled(corners[0], sum, 1.0f / (float)count);
}

float ski_surface_of(const sk_vec3 *corners, uint32_t count)
{
    float doubled = 0.0f;
    for (uint32_t i = 2; i < count; i++) {
        doubled += ski_turn(sk_sub(corners[i - 1], corners[0]), sk_sub(corners[i], corners[0]));
    }
    return doubled / 2.0f;
}

static bool is_clearly_left(sk_vec3 start, sk_vec3 end, sk_vec3 point)
{
    return ski_turn(sk_sub(end, start), sk_sub(point, start)) >
           SKI_FLAT_TOLERANCE_M * sk_flat_distance(start, end);
}

bool ski_is_convex(const sk_vec3 *corners, uint32_t count)
{
    sk_vec3 centre = ski_centre_of(corners, count);
    uint32_t laps = 0;

    for (uint32_t i = 0; i < count; i++) {
        sk_vec3 before = corners[i];
        sk_vec3 corner = corners[(i + 1) % count];
        sk_vec3 after = corners[(i + 2) % count];
        if (is_clearly_left(before, after, corner) || is_clearly_left(corner, before, centre)) {
            return false;
        }
        laps += before.z <= centre.z && corner.z > centre.z;
    }

    /* A star also turns the same way at every corner, but goes round more than once. */
    return laps <= 1;
}

sk_vec3 ski_nearest_on_segment(sk_vec3 start, sk_vec3 end, sk_vec3 point)
{
    sk_vec3 along = sk_sub(end, start);
    float progress = ski_flat_dot(sk_sub(point, start), along);
    float whole = ski_flat_dot(along, along);

    if (progress <= 0.0f) {
        return start;
    }
    return progress >= whole ? end : sk_add_scaled(start, along, progress / whole);
}

void ski_polygon_finish(ski_polygon *polygon)
{
    for (uint32_t i = 0; i <= SK_MAX_POLYGON_CORNERS; i++) {
        polygon->footprint.x[i] = polygon->corners[i % polygon->corner_count].x;
        polygon->footprint.z[i] = polygon->corners[i % polygon->corner_count].z;
    }

    polygon->shared_edges = 0;
    polygon->is_level = true;
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        polygon->shared_edges |= (uint8_t)((polygon->neighbours[i] != SK_NONE) << i);
        polygon->is_level &= polygon->corners[i].y == polygon->corners[0].y;
    }
}

float ski_polygon_rise(const ski_polygon *polygon, sk_vec3 point)
{
    sk_vec3 origin = polygon->corners[0];
    sk_vec3 offset = sk_sub(point, origin);
    float rise = 0.0f;

    /* A polygon need not be level or even plane, so look for the right triangle of a fan. */
    for (uint32_t i = 2; i < polygon->corner_count; i++) {
        sk_vec3 right = sk_sub(polygon->corners[i - 1], origin);
        sk_vec3 left = sk_sub(polygon->corners[i], origin);
        float whole = ski_turn(right, left);
        if (whole < MIN_DOUBLE_SURFACE_M2) {
            continue;
        }

        float right_share = ski_turn(offset, left) / whole;
        float left_share = ski_turn(right, offset) / whole;
        rise =
            right.y * sk_clamp(right_share, 0.0f, 1.0f) + left.y * sk_clamp(left_share, 0.0f, 1.0f);
        if (right_share >= 0.0f) {
            break;
        }
    }
    return rise;
}

sk_vec3 ski_polygon_nearest(const ski_polygon *polygon, sk_vec3 point)
{
    if (ski_polygon_covers(polygon, point)) {
        return ski_polygon_project(polygon, point);
    }

    sk_vec3 start = polygon->corners[polygon->corner_count - 1];
    sk_vec3 nearest = start;
    float nearest_squared = INFINITY;

    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        sk_vec3 candidate = ski_nearest_on_segment(start, polygon->corners[i], point);
        sk_vec3 gap = sk_sub(candidate, point);
        if (ski_flat_dot(gap, gap) < nearest_squared) {
            nearest_squared = ski_flat_dot(gap, gap);
            nearest = candidate;
        }
        start = polygon->corners[i];
    }
    return nearest;
}
