/* A level's layers: the navigation mesh and its links. */
#include "draw/pen.h"

#include <skirmish/vec3.h>

/* Of a leap's length. It shows the link's kind, and is not the true flight. */
#define LEAP_RISE_SHARE 0.25f

static uint32_t colour_of_polygon(const sk_polygon *polygon, uint32_t main_region)
{
    if (polygon->region != main_region) {
        return SKI_GREY;
    }

    switch (polygon->area) {
    case SK_AREA_GROUND:
        return SKI_TEAL;
    case SK_AREA_WATER:
        return SKI_BLUE;
    case SK_AREA_DOOR:
        return SKI_YELLOW;
    case SK_AREA_LEDGE:
        return SKI_ORANGE;
    default:
        return SKI_VIOLET;
    }
}

static void draw_link(ski_pen *pen, const sk_link *link)
{
    static const uint32_t colours[] = {
        [SK_LINK_WALK] = SKI_WHITE, [SK_LINK_DROP] = SKI_ORANGE,     [SK_LINK_JUMP] = SKI_YELLOW,
        [SK_LINK_PAD] = SKI_PINK,   [SK_LINK_TELEPORT] = SKI_VIOLET, [SK_LINK_LADDER] = SKI_GREEN,
        [SK_LINK_LIFT] = SKI_TEAL,  [SK_LINK_SWIM] = SKI_BLUE,
    };
    ski_pen_dip(pen, link->kind <= SK_LINK_SWIM ? colours[link->kind] : SKI_GREY, 0);

    if (link->kind == SK_LINK_DROP || link->kind == SK_LINK_JUMP || link->kind == SK_LINK_PAD) {
        ski_pen_arc(pen, link->start, link->end,
                    LEAP_RISE_SHARE * sk_distance(link->start, link->end));
    } else {
        ski_pen_segment(pen, link->start, link->end);
    }
    ski_pen_point(pen, link->end);
}

sk_status sk_level_draw(const sk_level *level, const sk_drawer *drawer)
{
    const sk_unit_id nobody = {0};
    sk_level_info info = {.size = sizeof info};
    ski_pen pen;

    sk_status status = sk_level_get_info(level, &info);
    if (status == SK_OK) {
        status = ski_pen_init(&pen, drawer);
    }
    if (status != SK_OK) {
        return status;
    }

    if (ski_pen_begin(&pen, SK_LAYER_MESH, nobody)) {
        sk_polygon polygon = {.size = sizeof polygon};
        for (uint32_t i = 0; sk_level_get_polygon(level, i, &polygon) == SK_OK; i++) {
            ski_pen_dip(&pen, colour_of_polygon(&polygon, info.main_region), 0);
            ski_pen_polygon(&pen, polygon.corners, polygon.corner_count);
        }
    }

    if (ski_pen_begin(&pen, SK_LAYER_LINKS, nobody)) {
        sk_link link = {.size = sizeof link};
        for (uint32_t i = 0; sk_level_get_link(level, i, &link) == SK_OK; i++) {
            draw_link(&pen, &link);
        }
    }
    return SK_OK;
}
