/* How a body swims in a trial: a little worse than in most games. */
#ifndef SKIRMISH_BAKE_STROKES_H
#define SKIRMISH_BAKE_STROKES_H

#include "bake/course.h"

/* Changes the velocity as a bot would: up or down at once, and out of the water at a bank. */
void skk_swim_towards(const skk_course *course, skk_motion *motion, sk_vec3 goal, float seconds);

/* Whether the water holds the body, which it does not while that hops out. */
bool skk_stays_afloat(const skk_course *course, const skk_motion *motion);

/* The time allowed for swimming a link by way of a point. */
float skk_swimming_time(const sk_body *body, const sk_link *link, sk_vec3 by);

#endif
