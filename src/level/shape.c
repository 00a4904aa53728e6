#include "level/shape.h"

#include <float.h>

/* An axis or an edge with less length, or squared length, than this has no direction. */
#define NO_LENGTH 1e-18

/* Thinner shapes could pass through a triangle without ever being embedded in it. */
#define MIN_HALF_SIZE_M 0.0125

ski_shape ski_shape_make(ski_shape_kind kind, float radius, float height)
{
    ski_shape shape = {.kind = kind, .radius = ski_dmax(radius, MIN_HALF_SIZE_M)};
    double least_half_height = kind == SKI_SHAPE_CAPSULE ? shape.radius : MIN_HALF_SIZE_M;
    shape.half_height = ski_dmax(0.5 * height, least_half_height);
    return shape;
}

/* Keeps the gap between the shadows of a box and a triangle on one axis, if it is the widest. */
static inline void try_axis(const ski_shape *box, const ski_dvec3 corners[3], ski_dvec3 axis,
                            ski_gap *widest)
{
    ski_dvec3 size = ski_dabs(axis);
    double growth = size.x + size.y + size.z; /* of the box's shadow, for a metre of its own */
    if (growth < NO_LENGTH) {
        return;
    }

    double first = ski_ddot(axis, corners[0]);
    double second = ski_ddot(axis, corners[1]);
    double third = ski_ddot(axis, corners[2]);
    double ahead = ski_dmin(ski_dmin(first, second), third);
    double behind = -ski_dmax(ski_dmax(first, second), third);

    double reach = (size.x + size.z) * box->radius + size.y * box->half_height;
    double width = (ski_dmax(ahead, behind) - reach) / growth;
    if (width > widest->width) {
        *widest = (ski_gap){width, ski_dscale(axis, (ahead > behind ? -1.0 : 1.0) / growth)};
    }
}

/* By separating axes. Of equal gaps the first wins, so faces come before edges. */
static ski_gap box_gap(const ski_shape *box, const ski_dvec3 corners[3])
{
    ski_gap widest = {.width = -DBL_MAX};
    try_axis(box, corners, (ski_dvec3){0, 1, 0}, &widest);
    try_axis(box, corners, ski_face_normal(corners), &widest);
    try_axis(box, corners, (ski_dvec3){1, 0, 0}, &widest);
    try_axis(box, corners, (ski_dvec3){0, 0, 1}, &widest);

    for (uint32_t i = 0; i < 3; i++) {
        ski_dvec3 edge = ski_dsub(corners[(i + 1) % 3], corners[i]);
        try_axis(box, corners, (ski_dvec3){0, -edge.z, edge.y}, &widest);
        try_axis(box, corners, (ski_dvec3){edge.z, 0, -edge.x}, &widest);
        try_axis(box, corners, (ski_dvec3){-edge.y, edge.x, 0}, &widest);
    }
    return widest;
}

static double clamped(double value, double low, double high)
{
    return ski_dmin(ski_dmax(value, low), high);
}

static ski_dvec3 shorter(ski_dvec3 a, ski_dvec3 b)
{
    return ski_ddot(b, b) < ski_ddot(a, a) ? b : a;
}

/* The shortest way from an edge to a capsule's spine, which runs `spine` up and down from 0. */
static ski_dvec3 edge_to_spine(ski_dvec3 start, ski_dvec3 end, double spine)
{
    ski_dvec3 edge = ski_dsub(end, start);
    double flat_square = edge.x * edge.x + edge.z * edge.z;
    double square = flat_square + edge.y * edge.y;

    double share = 0.0;
    if (flat_square > NO_LENGTH) {
        share = clamped(-(start.x * edge.x + start.z * edge.z) / flat_square, 0.0, 1.0);
    }
    ski_dvec3 on_spine = {0, clamped(start.y + edge.y * share, -spine, spine), 0};

    if (square > NO_LENGTH) {
        share = clamped(ski_ddot(ski_dsub(on_spine, start), edge) / square, 0.0, 1.0);
    }
    ski_dvec3 on_edge = ski_dadd(start, ski_dscale(edge, share));

    on_spine.y = clamped(on_edge.y, -spine, spine);
    return ski_dsub(on_spine, on_edge);
}

static bool is_over_face(const ski_dvec3 corners[3], ski_dvec3 normal, ski_dvec3 point)
{
    for (uint32_t i = 0; i < 3; i++) {
        ski_dvec3 edge = ski_dsub(corners[(i + 1) % 3], corners[i]);
        if (ski_ddot(ski_dcross(edge, ski_dsub(point, corners[i])), normal) < 0.0) {
            return false;
        }
    }
    return true;
}

static ski_dvec3 triangle_to_spine(const ski_dvec3 corners[3], double spine)
{
    ski_dvec3 normal = ski_face_normal(corners);
    double square = ski_ddot(normal, normal);
    double plane_offset = ski_ddot(normal, corners[0]);

    ski_dvec3 nearest_to_plane = {0, 0, 0};
    if (normal.y != 0.0) {
        nearest_to_plane.y = clamped(plane_offset / normal.y, -spine, spine);
    }
    if (square > NO_LENGTH && is_over_face(corners, normal, nearest_to_plane)) {
        return ski_dscale(normal, (normal.y * nearest_to_plane.y - plane_offset) / square);
    }

    ski_dvec3 way = edge_to_spine(corners[0], corners[1], spine);
    way = shorter(way, edge_to_spine(corners[1], corners[2], spine));
    return shorter(way, edge_to_spine(corners[2], corners[0], spine));
}

static ski_gap capsule_gap(const ski_shape *capsule, const ski_dvec3 corners[3])
{
    ski_dvec3 way = triangle_to_spine(corners, capsule->half_height - capsule->radius);
    double distance = ski_dlength(way);
    return (ski_gap){distance - capsule->radius,
                     ski_dscale(way, 1.0 / ski_dmax(distance, NO_LENGTH))};
}

ski_gap ski_shape_gap(const ski_shape *shape, const ski_dvec3 corners[3])
{
    return shape->kind == SKI_SHAPE_BOX ? box_gap(shape, corners) : capsule_gap(shape, corners);
}
