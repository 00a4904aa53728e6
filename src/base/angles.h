/* What the core needs of angles beyond <skirmish/maths.h>. */
#ifndef SKIRMISH_BASE_ANGLES_H
#define SKIRMISH_BASE_ANGLES_H

#include <skirmish/base.h>

typedef struct ski_rotation {
    float sine;
    float cosine;
} ski_rotation;

/* The same bits as sk_sin and sk_cos, for little more than the price of one. */
ski_rotation ski_rotation_by(float angle);

typedef struct ski_angles {
    float yaw;
    float pitch;
} ski_angles;

/* Likewise for sk_yaw_of and sk_pitch_of. */
ski_angles ski_angles_of(sk_vec3 direction);

#endif
