/* A level, for the stage to draw.
 *
 * A function with an `out` lists things as floats, and returns how many floats there are. With a
 * NULL `out` it only counts them. */
#include "glue.h"

#include <skirmish/draw.h>
#include <skirmish/level_queries.h>
#include <skirmish/vec3.h>

WEB_EXPORT sk_level *web_level_load(const void *bytes, size_t size);
WEB_EXPORT const char *web_level_failure(void);
WEB_EXPORT void web_level_destroy(sk_level *level);
WEB_EXPORT uint32_t web_level_summary(const sk_level *level, float *out);
WEB_EXPORT uint32_t web_level_triangles(const sk_level *level, float *out);
WEB_EXPORT uint32_t web_level_volumes(const sk_level *level, float *out);
WEB_EXPORT uint32_t web_level_points(const sk_level *level, float *out);
WEB_EXPORT uint32_t web_level_footing(const sk_level *level, float *out);
WEB_EXPORT uint32_t web_level_shapes(const sk_level *level, float *out, uint32_t layers);
WEB_EXPORT float web_level_cast(const sk_level *level, float x, float y, float z, float to_x,
                                float to_y, float to_z);

typedef struct listing {
    float *out;
    uint32_t count;
} listing;

static sk_error failure;

static listing listing_into(float *out)
{
    return (listing){.out = out};
}

static void put(listing *list, float value)
{
    if (list->out != NULL) {
        list->out[list->count] = value;
    }
    list->count++;
}

static void put_point(listing *list, sk_vec3 point)
{
    put(list, point.x);
    put(list, point.y);
    put(list, point.z);
}

sk_level *web_level_load(const void *bytes, size_t size)
{
    sk_level *level = NULL;
    sk_level_load(bytes, size, NULL, &level, &failure);
    return level;
}

/* Why the last load gave NULL. */
const char *web_level_failure(void)
{
    return failure.message;
}

void web_level_destroy(sk_level *level)
{
    sk_level_destroy(level);
}

uint32_t web_level_summary(const sk_level *level, float *out)
{
    sk_level_info info = {.size = sizeof info};
    sk_body body = {.size = sizeof body};
    sk_level_get_info(level, &info);
    sk_level_get_body(level, &body);

    listing list = listing_into(out);
    put_point(&list, info.min);
    put_point(&list, info.max);
    put(&list, body.radius);
    put(&list, body.height);
    put(&list, body.eye_height);
    put(&list, body.run_speed);
    return list.count;
}

uint32_t web_level_triangles(const sk_level *level, float *out)
{
    listing list = listing_into(out);
    sk_triangle triangle = {.size = sizeof triangle};

    for (uint32_t i = 0; sk_level_get_triangle(level, i, &triangle) == SK_OK; i++) {
        for (uint32_t corner = 0; corner < 3; corner++) {
            put_point(&list, triangle.corners[corner]);
        }
        put(&list, (float)triangle.mask);
        put(&list, triangle.mover == SK_NONE ? -1.0f : (float)triangle.mover);
    }
    return list.count;
}

uint32_t web_level_volumes(const sk_level *level, float *out)
{
    listing list = listing_into(out);
    sk_volume volume = {.size = sizeof volume};

    for (uint32_t i = 0; sk_level_get_volume(level, i, &volume) == SK_OK; i++) {
        put(&list, (float)volume.kind);
        put_point(&list, volume.min);
        put_point(&list, volume.max);
        put(&list, volume.damage);
    }
    return list.count;
}

uint32_t web_level_points(const sk_level *level, float *out)
{
    listing list = listing_into(out);
    sk_point point = {.size = sizeof point};

    for (uint32_t i = 0; sk_level_get_point(level, i, &point) == SK_OK; i++) {
        if (point.kind != SK_POINT_WAYPOINT) {
            put_point(&list, point.position);
        }
    }
    return list.count;
}

/* The corners of the polygons of the main region. */
uint32_t web_level_footing(const sk_level *level, float *out)
{
    listing list = listing_into(out);
    sk_level_info info = {.size = sizeof info};
    sk_polygon polygon = {.size = sizeof polygon};
    sk_level_get_info(level, &info);

    for (uint32_t i = 0; sk_level_get_polygon(level, i, &polygon) == SK_OK; i++) {
        uint32_t count = polygon.region == info.main_region ? polygon.corner_count : 0;
        for (uint32_t corner = 0; corner < count; corner++) {
            put_point(&list, polygon.corners[corner]);
        }
    }
    return list.count;
}

static void put_shape(listing *list, bool is_polygon, const sk_ink *ink, const sk_vec3 *points,
                      uint32_t count)
{
    put(list, is_polygon ? 1.0f : 0.0f);
    put(list, (float)ink->colour); /* 24 bits fit exactly */
    put(list, (float)count);
    for (uint32_t i = 0; i < count; i++) {
        put_point(list, points[i]);
    }
}

static void put_line(const sk_ink *ink, const sk_vec3 *points, uint32_t count, void *user)
{
    put_shape(user, false, ink, points, count);
}

static void put_polygon(const sk_ink *ink, const sk_vec3 *corners, uint32_t count, void *user)
{
    put_shape(user, true, ink, corners, count);
}

uint32_t web_level_shapes(const sk_level *level, float *out, uint32_t layers)
{
    listing list = listing_into(out);
    sk_drawer drawer;
    sk_drawer_init(&drawer, sizeof drawer);
    drawer.layers = layers;
    drawer.line = put_line;
    drawer.polygon = put_polygon;
    drawer.user = &list;

    sk_level_draw(level, &drawer);
    return list.count;
}

/* The share of the way at which something solid is met, or 1. Movers are left out. */
float web_level_cast(const sk_level *level, float x, float y, float z, float to_x, float to_y,
                     float to_z)
{
    sk_hit hit = {.size = sizeof hit};
    sk_level_cast_ray(level, sk_v3(x, y, z), sk_v3(to_x, to_y, to_z), SK_MASK_SHOT, NULL, &hit);
    return hit.fraction;
}
