#include "sketch.h"

#include <stdio.h>

static stroke strokes[SKETCH_MAX_STROKES];
static uint32_t stroke_count;

static stroke *add(uint32_t kind, const sk_ink *ink, const sk_vec3 *points, uint32_t count)
{
    require(stroke_count < SKETCH_MAX_STROKES && count <= SK_MAX_DRAWN_POINTS);
    stroke *added = &strokes[stroke_count++];
    *added = (stroke){.kind = kind, .ink = *ink, .count = count};
    memcpy(added->points, points, count * sizeof *points);
    return added;
}

static void line(const sk_ink *ink, const sk_vec3 *points, uint32_t count, void *user)
{
    (void)user;
    require(count >= 2);
    add(SK_SHAPE_LINE, ink, points, count);
}

static void polygon(const sk_ink *ink, const sk_vec3 *corners, uint32_t count, void *user)
{
    (void)user;
    add(SK_SHAPE_POLYGON, ink, corners, count);
}

static void circle(const sk_ink *ink, sk_vec3 centre, float radius, void *user)
{
    (void)user;
    add(SK_SHAPE_CIRCLE, ink, &centre, 1)->extent = radius;
}

static void cone(const sk_ink *ink, const sk_cone *view, void *user)
{
    (void)user;
    add(SK_SHAPE_CONE, ink, &view->apex, 1)->cone = *view;
}

static void arc(const sk_ink *ink, sk_vec3 from, sk_vec3 to, float rise, void *user)
{
    (void)user;
    add(SK_SHAPE_ARC, ink, (const sk_vec3[]){from, to}, 2)->extent = rise;
}

static void point(const sk_ink *ink, sk_vec3 position, void *user)
{
    (void)user;
    add(SK_SHAPE_POINT, ink, &position, 1);
}

static void text(const sk_ink *ink, sk_vec3 position, const char *words, void *user)
{
    (void)user;
    stroke *added = add(SK_SHAPE_TEXT, ink, &position, 1);
    require(snprintf(added->text, sizeof added->text, "%s", words) < (int)sizeof added->text);
}

sk_drawer sketch_begin(uint32_t layers)
{
    stroke_count = 0;
    return (sk_drawer){
        sizeof(sk_drawer), layers, {0}, line, polygon, circle, cone, arc, point, text, NULL};
}

void sketch_world(const sk_world *world, uint32_t layers)
{
    sk_drawer drawer = sketch_begin(layers);
    assert_ok(sk_world_draw(world, &drawer));
    for (uint32_t i = 0; i < stroke_count; i++) {
        require((strokes[i].ink.layer & layers) != 0);
    }
}

uint32_t sketch_count(uint32_t kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < stroke_count; i++) {
        count += strokes[i].kind == kind;
    }
    return count;
}

const stroke *sketch_get(uint32_t kind, uint32_t index)
{
    for (uint32_t i = 0; i < stroke_count; i++) {
        if (strokes[i].kind == kind && index-- == 0) {
            return &strokes[i];
        }
    }
    fail_at(__FILE__, __LINE__, "too few shapes of kind %u were drawn", kind);
}
