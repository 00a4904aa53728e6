/* The world's drawing, as records. */
#include "report/feed_parts.h"

#include "common/text.h"

static const float COARSE_STEP_RAD = 1.0f / 256.0f;

typedef struct canvas {
    match_feed *feed;
    const match *game;
} canvas;

/* `shape` has its kind, and whatever is special to that. */
static void add(const canvas *onto, const sk_ink *ink, sk_recorded_shape *shape,
                const sk_vec3 *points, uint32_t count)
{
    shape->size = sizeof *shape;
    shape->layer = ink->layer;
    shape->colour = ink->colour;
    shape->flags = ink->flags;
    shape->id = feed_id_of_unit(onto->feed, onto->game, ink->unit);
    shape->extent = rounded(shape->extent, COARSE_STEP);

    shape->point_count = count;
    for (uint32_t index = 0; index < count; index++) {
        shape->points[index] = rounded_point(points[index], COARSE_STEP);
    }
    sk_encoder_add(onto->feed->frame, SK_TAG_SHAPE, shape);
}

static void add_line(const sk_ink *ink, const sk_vec3 *points, uint32_t count, void *user)
{
    add(user, ink, &(sk_recorded_shape){.kind = SK_SHAPE_LINE}, points, count);
}

static void add_polygon(const sk_ink *ink, const sk_vec3 *corners, uint32_t count, void *user)
{
    add(user, ink, &(sk_recorded_shape){.kind = SK_SHAPE_POLYGON}, corners, count);
}

static void add_circle(const sk_ink *ink, sk_vec3 centre, float radius, void *user)
{
    add(user, ink, &(sk_recorded_shape){.kind = SK_SHAPE_CIRCLE, .extent = radius}, &centre, 1);
}

static void add_cone(const sk_ink *ink, const sk_cone *cone, void *user)
{
    sk_recorded_shape shape = {
        .kind = SK_SHAPE_CONE,
        .extent = cone->range,
        .yaw = rounded(cone->yaw, COARSE_STEP_RAD),
        .pitch = rounded(cone->pitch, COARSE_STEP_RAD),
        .angle = cone->angle,
    };
    add(user, ink, &shape, &cone->apex, 1);
}

static void add_arc(const sk_ink *ink, sk_vec3 from, sk_vec3 to, float rise, void *user)
{
    const sk_vec3 ends[] = {from, to};
    add(user, ink, &(sk_recorded_shape){.kind = SK_SHAPE_ARC, .extent = rise}, ends, 2);
}

static void add_point(const sk_ink *ink, sk_vec3 position, void *user)
{
    add(user, ink, &(sk_recorded_shape){.kind = SK_SHAPE_POINT}, &position, 1);
}

static void add_text(const sk_ink *ink, sk_vec3 position, const char *text, void *user)
{
    sk_recorded_shape shape = {.kind = SK_SHAPE_TEXT};
    skk_copy_printable(shape.text, sizeof shape.text, text);
    add(user, ink, &shape, &position, 1);
}

void feed_write_shapes(match_feed *feed, const match *game)
{
    canvas onto = {feed, game};
    sk_drawer drawer = {
        .size = sizeof drawer,
        .layers = feed->layers,
        .line = add_line,
        .polygon = add_polygon,
        .circle = add_circle,
        .cone = add_cone,
        .arc = add_arc,
        .point = add_point,
        .text = add_text,
        .user = &onto,
    };
    sk_world_draw(arena_world(game->arena), &drawer);
}
