/* A shooting range for aim assist: a camera at the origin that looks along -Z, and figures. */
#ifndef SKIRMISH_TESTS_AIM_RANGE_H
#define SKIRMISH_TESTS_AIM_RANGE_H

#include "support/testing.h"

#include <skirmish/aim.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define RANGE_MAX_FIGURES 64

/* The touch preset's rates, a second. */
#define RISE 4.0f
#define DECAY 0.8f
#define GROWTH 3.0f

typedef struct range {
    sk_aim *aim;
    sk_tuning *tuning;
    sk_aim_frame frame;
    sk_aim_result result;
    sk_aim_candidate figures[RANGE_MAX_FIGURES];
    sk_hitbox boxes[RANGE_MAX_FIGURES];
    sk_vec3 velocities[RANGE_MAX_FIGURES];
    sk_vec3 own_velocity;
    float corrected; /* the sum of the corrections to yaw */
} range;

/* With the touch preset at full strength. */
void range_open(range *place, float frames_a_second);
void range_close(range *place);
void range_tune(range *place, const char *key, float value);

/* A visible enemy, 0.6 m by 1.8 m, with its middle at eye height. Returns its index, and its key
 * is that plus 1. */
uint32_t range_add(range *place, float x, float distance);

/* One frame, with the hand turning left at so many degrees a second. */
void range_frame(range *place, float hand_deg);
void range_run(range *place, float hand_deg, float seconds);

/* Brings the hold to 1 with the crosshair on the first figure, which must stand dead ahead, and
 * lets the hand come to rest. */
void range_take_hold(range *place);

/* Degrees by which a figure's middle is left of the crosshair. */
float range_offset(const range *place, uint32_t figure);

#endif
