/* The parts of a world's drawing. */
#ifndef SKIRMISH_DRAW_LAYERS_H
#define SKIRMISH_DRAW_LAYERS_H

#include "draw/pen.h"
#include "world/world.h"

/* Each unit is in play. */
void ski_draw_bot(ski_pen *pen, const sk_world *world, const ski_unit *unit);
void ski_draw_drone(ski_pen *pen, const sk_world *world, const ski_unit *unit);

void ski_draw_squad(ski_pen *pen, const sk_world *world, const ski_squad *squad);

/* Where text about a unit goes. */
static inline sk_vec3 ski_overhead(const ski_unit *unit)
{
    return sk_raised(unit->state.position, ski_height_of(unit) + 1.0f);
}

#endif
