#include "draw/pen.h"

#include "base/sized.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <string.h>

#define CURVE_STEPS (SK_MAX_DRAWN_POINTS - 1)
#define POINT_ARM_M 0.3f

static const sk_drawer DEFAULT_DRAWER = {.size = sizeof(sk_drawer), .layers = SK_LAYER_ALL};

void sk_drawer_init(sk_drawer *drawer, uint32_t size)
{
    ski_sized_init(drawer, size, &DEFAULT_DRAWER, sizeof DEFAULT_DRAWER);
}

sk_status ski_pen_init(ski_pen *pen, const sk_drawer *drawer)
{
    *pen = (ski_pen){.drawer = DEFAULT_DRAWER, .ink.size = sizeof pen->ink};
    return SKI_READ(pen->drawer, user, drawer);
}

bool ski_pen_begin(ski_pen *pen, uint32_t layer, sk_unit_id unit)
{
    sk_unit_id only = pen->drawer.unit;
    bool is_another =
        !sk_unit_is_nobody(only) && !sk_unit_is_nobody(unit) && !sk_unit_equal(only, unit);

    pen->ink.layer = layer;
    pen->ink.unit = unit;
    return (pen->drawer.layers & layer) != 0 && !is_another;
}

void ski_pen_dip(ski_pen *pen, uint32_t colour, uint32_t flags)
{
    pen->ink.colour = colour;
    pen->ink.flags = flags;
}

void ski_pen_line(const ski_pen *pen, const sk_vec3 *points, uint32_t count)
{
    if (pen->drawer.line != NULL && count >= 2) {
        pen->drawer.line(&pen->ink, points, count, pen->drawer.user);
    }
}

void ski_pen_segment(const ski_pen *pen, sk_vec3 from, sk_vec3 to)
{
    ski_pen_line(pen, (const sk_vec3[]){from, to}, 2);
}

/* The first point of a line that stands in for a shape need not be the shape's own. */
static void outline(const ski_pen *pen, const sk_vec3 *points, uint32_t count)
{
    sk_ink ink = pen->ink;
    ink.flags &= ~(uint32_t)SK_INK_ATTACHED;
    if (pen->drawer.line != NULL) {
        pen->drawer.line(&ink, points, count, pen->drawer.user);
    }
}

void ski_pen_polygon(const ski_pen *pen, const sk_vec3 *corners, uint32_t count)
{
    if (pen->drawer.polygon != NULL) {
        pen->drawer.polygon(&pen->ink, corners, count, pen->drawer.user);
        return;
    }

    sk_vec3 points[SK_MAX_DRAWN_POINTS];
    memcpy(points, corners, count * sizeof *corners);
    points[count] = corners[0];
    outline(pen, points, count + 1);
}

void ski_pen_circle(const ski_pen *pen, sk_vec3 centre, float radius)
{
    if (pen->drawer.circle != NULL) {
        pen->drawer.circle(&pen->ink, centre, radius, pen->drawer.user);
        return;
    }

    sk_vec3 points[CURVE_STEPS + 1];
    for (uint32_t i = 0; i <= CURVE_STEPS; i++) {
        float yaw = 2.0f * SK_PI * (float)(i % CURVE_STEPS) / CURVE_STEPS;
        points[i] = sk_add_scaled(centre, sk_direction(yaw, 0.0f), radius);
    }
    outline(pen, points, CURVE_STEPS + 1);
}

void ski_pen_cone(const ski_pen *pen, const sk_cone *cone)
{
    if (pen->drawer.cone != NULL) {
        pen->drawer.cone(&pen->ink, cone, pen->drawer.user);
        return;
    }

    /* A fan: out from the apex, along the rim, and back. */
    const uint32_t rim_steps = CURVE_STEPS - 2;
    sk_vec3 points[CURVE_STEPS + 1];
    points[0] = cone->apex;
    points[CURVE_STEPS] = cone->apex;
    for (uint32_t i = 0; i <= rim_steps; i++) {
        float yaw = cone->yaw + cone->angle * ((float)i / (float)rim_steps - 0.5f);
        points[i + 1] = sk_add_scaled(cone->apex, sk_direction(yaw, cone->pitch), cone->range);
    }
    outline(pen, points, CURVE_STEPS + 1);
}

void ski_pen_arc(const ski_pen *pen, sk_vec3 from, sk_vec3 to, float rise)
{
    if (pen->drawer.arc != NULL) {
        pen->drawer.arc(&pen->ink, from, to, rise, pen->drawer.user);
        return;
    }

    sk_vec3 points[CURVE_STEPS + 1];
    for (uint32_t i = 0; i <= CURVE_STEPS; i++) {
        float share = (float)i / CURVE_STEPS;
        sk_vec3 below = sk_add_scaled(from, sk_sub(to, from), share);
        points[i] = sk_raised(below, 4.0f * rise * share * (1.0f - share));
    }
    outline(pen, points, CURVE_STEPS + 1);
}

void ski_pen_point(const ski_pen *pen, sk_vec3 position)
{
    if (pen->drawer.point != NULL) {
        pen->drawer.point(&pen->ink, position, pen->drawer.user);
        return;
    }

    const sk_vec3 arms[] = {{POINT_ARM_M, 0, 0}, {0, POINT_ARM_M, 0}, {0, 0, POINT_ARM_M}};
    for (size_t i = 0; i < sizeof arms / sizeof arms[0]; i++) {
        outline(pen, (const sk_vec3[]){sk_sub(position, arms[i]), sk_add(position, arms[i])}, 2);
    }
}

void ski_pen_text(const ski_pen *pen, sk_vec3 position, const char *text)
{
    if (pen->drawer.text != NULL) {
        pen->drawer.text(&pen->ink, position, text, pen->drawer.user);
    }
}
