/* Aiming jump pads. */
#ifndef SKIRMISH_KIT_FLIGHT_H
#define SKIRMISH_KIT_FLIGHT_H

#include <skirmish/vec3.h>

/* The velocity that takes a body from `start` up to the height `top` and down to `end`. `top` must
 * be above the start and not below the end. */
static inline sk_vec3 skk_launch_velocity(sk_vec3 start, sk_vec3 end, float top, float gravity)
{
    float rise_s = sqrtf(2.0f * (top - start.y) / gravity);
    float fall_s = sqrtf(2.0f * (top - end.y) / gravity);
    sk_vec3 flat = sk_scale(sk_flat(sk_sub(end, start)), 1.0f / (rise_s + fall_s));
    return sk_raised(flat, gravity * rise_s);
}

#endif
