/* What a level is given. A builder collects it and a file stores it; everything else in a level is
 * worked out from it, the same way after building and after loading. */
#ifndef SKIRMISH_LEVEL_PARTS_H
#define SKIRMISH_LEVEL_PARTS_H

#include "base/array.h"
#include "level/collision.h"

#include <skirmish/waypoints.h>

#define SKI_MAX_TRIANGLES 16777216U
#define SKI_MAX_OUTLINES 2097152U
#define SKI_MAX_OUTLINE_CORNERS 256U
#define SKI_MAX_MESH_CORNERS 16777216U
#define SKI_MAX_LINKS 1048576U
#define SKI_MAX_POINTS 65536U
#define SKI_MAX_VOLUMES 65536U
#define SKI_MAX_VOLUME_PLANES 256U
#define SKI_MAX_MOVERS 4096U

typedef struct ski_volume {
    sk_volume shape;
    uint32_t first_plane; /* in the level's planes */
    uint32_t plane_count;
} ski_volume;

/* A navigation polygon before it is joined to others: convex, and counter-clockwise from above. */
typedef struct ski_outline {
    uint32_t first_corner; /* in the level's corners */
    uint32_t corner_count;
    uint32_t area;
} ski_outline;

typedef struct ski_level_parts {
    sk_body body;
    SKI_ARRAY(ski_triangle) triangles;
    SKI_ARRAY(ski_outline) outlines;
    SKI_ARRAY(sk_vec3) corners;
    SKI_ARRAY(sk_link) links;
    SKI_ARRAY(sk_point) points;
    SKI_ARRAY(sk_waypoint) waypoints; /* the placed ones; generated ones are points */
    SKI_ARRAY(ski_volume) volumes;
    SKI_ARRAY(sk_plane) planes; /* normals have unit length */
    SKI_ARRAY(sk_mover) movers;
} ski_level_parts;

/* From 0 to a million. */
bool ski_is_quantity(float value);

/* In bounds, and not inside out. */
bool ski_is_box(sk_vec3 min, sk_vec3 max);

/* Each of these says what is wrong with a part, or returns NULL. */
const char *ski_body_fault(const sk_body *body);
const char *ski_triangle_fault(const ski_triangle *triangle);
const char *ski_link_fault(const sk_link *link);
const char *ski_point_fault(const sk_point *point);
const char *ski_volume_fault(const sk_volume *volume);
const char *ski_plane_fault(const sk_plane *plane);
const char *ski_mover_fault(const sk_mover *mover);

/* After a failure, `to` still has to be freed. */
bool ski_parts_copy(ski_level_parts *to, const ski_level_parts *from,
                    const sk_allocator *allocator);
void ski_parts_free(ski_level_parts *parts, const sk_allocator *allocator);

#endif
