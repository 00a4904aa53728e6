/* Hands shapes to the game's drawer, as lines where it has no callback for them. */
#ifndef SKIRMISH_DRAW_PEN_H
#define SKIRMISH_DRAW_PEN_H

#include <skirmish/draw.h>

enum {
    SKI_WHITE = 0xF2F2F2,
    SKI_GREY = 0x8C96A0,
    SKI_RED = 0xFF4D4D,
    SKI_ORANGE = 0xFF9933,
    SKI_YELLOW = 0xFFE14D,
    SKI_GREEN = 0x5CDB6E,
    SKI_TEAL = 0x33C4B3,
    SKI_BLUE = 0x4D9FFF,
    SKI_VIOLET = 0xB980FF,
    SKI_PINK = 0xFF7AC8
};

typedef struct ski_pen {
    sk_drawer drawer;
    sk_ink ink;
} ski_pen;

sk_status ski_pen_init(ski_pen *pen, const sk_drawer *drawer);

/* Sets what the next shapes are about. False if the drawer does not want them. */
bool ski_pen_begin(ski_pen *pen, uint32_t layer, sk_unit_id unit);

/* Sets their colour and SK_INK_* flags. */
void ski_pen_dip(ski_pen *pen, uint32_t colour, uint32_t flags);

void ski_pen_line(const ski_pen *pen, const sk_vec3 *points, uint32_t count);
void ski_pen_segment(const ski_pen *pen, sk_vec3 from, sk_vec3 to);
void ski_pen_polygon(const ski_pen *pen, const sk_vec3 *corners, uint32_t count);
void ski_pen_circle(const ski_pen *pen, sk_vec3 centre, float radius);
void ski_pen_cone(const ski_pen *pen, const sk_cone *cone);
void ski_pen_arc(const ski_pen *pen, sk_vec3 from, sk_vec3 to, float rise);
void ski_pen_point(const ski_pen *pen, sk_vec3 position);
void ski_pen_text(const ski_pen *pen, sk_vec3 position, const char *text);

#endif
