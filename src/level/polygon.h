/* Navigation polygons, and the geometry of one of them seen from above. */
#ifndef SKIRMISH_LEVEL_POLYGON_H
#define SKIRMISH_LEVEL_POLYGON_H

#include <skirmish/level.h>
#include <skirmish/vec3.h>

/* Edges that lie this close, seen from above, meet. */
#define SKI_FLAT_TOLERANCE_M 0.02f

/* Each edge has one neighbour along its whole length, or none. Corners may lie in a line. */
typedef struct ski_polygon {
    uint32_t corner_count;
    uint32_t area;
    sk_vec3 corners[SK_MAX_POLYGON_CORNERS];
    uint32_t neighbours[SK_MAX_POLYGON_CORNERS];
    uint32_t island;
    uint32_t region;
} ski_polygon;

/* Positive when `b` points to the left of `a`, seen from above. */
static inline float ski_turn(sk_vec3 a, sk_vec3 b)
{
    return a.z * b.x - a.x * b.z;
}

static inline float ski_flat_dot(sk_vec3 a, sk_vec3 b)
{
    return a.x * b.x + a.z * b.z;
}

static inline uint32_t ski_next_corner(uint32_t corner, uint32_t corner_count)
{
    return corner + 1 < corner_count ? corner + 1 : 0;
}

sk_vec3 ski_centre_of(const sk_vec3 *corners, uint32_t count);

/* Square metres, seen from above; negative when the corners run clockwise. */
float ski_surface_of(const sk_vec3 *corners, uint32_t count);

/* For corners that run counter-clockwise. Dents within the flat tolerance are allowed. */
bool ski_is_convex(const sk_vec3 *corners, uint32_t count);

/* The point of a segment that is nearest from above. */
sk_vec3 ski_nearest_on_segment(sk_vec3 start, sk_vec3 end, sk_vec3 point);

bool ski_polygon_covers(const ski_polygon *polygon, sk_vec3 point);

/* The point, moved up or down onto a polygon that covers it or nearly does. */
sk_vec3 ski_polygon_project(const ski_polygon *polygon, sk_vec3 point);

/* The point of the polygon that is nearest from above. */
sk_vec3 ski_polygon_nearest(const ski_polygon *polygon, sk_vec3 point);

#endif
