/* Navigation polygons, and the geometry of one of them seen from above. */
#ifndef SKIRMISH_LEVEL_POLYGON_H
#define SKIRMISH_LEVEL_POLYGON_H

#include "level/float4.h"

#include <skirmish/level.h>
#include <skirmish/vec3.h>

/* Edges that lie this close, seen from above, meet. */
#define SKI_FLAT_TOLERANCE_M 0.02f

/* A polygon's corners from above, laid out to be taken four at a time. They go round again to fill
 * the arrays, so that edge i always runs from corner i to corner i + 1. */
typedef struct ski_footprint {
    float x[SK_MAX_POLYGON_CORNERS + 1];
    float z[SK_MAX_POLYGON_CORNERS + 1];
} ski_footprint;

/* Edges are taken in two fours that overlap. This is where the second begins. */
#define SKI_LAST_FOUR (SK_MAX_POLYGON_CORNERS - SKI_LANES)

/* Each edge has one neighbour along its whole length, or none. Corners may lie in a line. */
typedef struct ski_polygon {
    ski_footprint footprint;
    uint8_t shared_edges; /* a bit for each edge that has a neighbour */
    bool is_level;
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

/* Works out the rest of a polygon from its corners and neighbours. */
void ski_polygon_finish(ski_polygon *polygon);

/* Which of four edges have a point on their inner side, or on their line. */
static inline uint32_t ski_edges_holding(const ski_footprint *print, uint32_t first, sk_vec3 point)
{
    ski_float4 x = ski_f4_load(print->x + first);
    ski_float4 z = ski_f4_load(print->z + first);
    ski_float4 along_x = ski_f4_sub(ski_f4_load(print->x + first + 1), x);
    ski_float4 along_z = ski_f4_sub(ski_f4_load(print->z + first + 1), z);

    return ski_f4_at_most(ski_f4_mul(along_x, ski_f4_sub(ski_f4_all(point.z), z)),
                          ski_f4_mul(along_z, ski_f4_sub(ski_f4_all(point.x), x)));
}

static inline bool ski_polygon_covers(const ski_polygon *polygon, sk_vec3 point)
{
    return (ski_edges_holding(&polygon->footprint, 0, point) &
            ski_edges_holding(&polygon->footprint, SKI_LAST_FOUR, point)) == SKI_ALL_LANES;
}

/* How far a polygon lies above its first corner, at a point that it covers or nearly does. */
float ski_polygon_rise(const ski_polygon *polygon, sk_vec3 point);

/* Such a point, moved up or down onto the polygon. */
static inline sk_vec3 ski_polygon_project(const ski_polygon *polygon, sk_vec3 point)
{
    float rise = polygon->is_level ? 0.0f : ski_polygon_rise(polygon, point);
    return sk_v3(point.x, polygon->corners[0].y + rise, point.z);
}

/* The point of the polygon that is nearest from above. */
sk_vec3 ski_polygon_nearest(const ski_polygon *polygon, sk_vec3 point);

#endif
