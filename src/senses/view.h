/* A player's screen: what lies within a mind's field of view. */
#ifndef SKIRMISH_SENSES_VIEW_H
#define SKIRMISH_SENSES_VIEW_H

#include "base/angles.h"
#include "mind/mind.h"
#include "scene/grid.h"

#define SKI_SCREEN_ASPECT (16.0f / 9.0f)

typedef struct ski_view {
    sk_vec3 eye;
    sk_vec3 forward;
    sk_vec3 right;
    sk_vec3 up;
    float half_sine; /* of half the field of view */
    float half_cosine;
} ski_view;

static inline ski_view ski_view_of(const sk_mind *mind)
{
    ski_rotation half = ski_rotation_by(ski_skill_of(mind)->field_of_view_deg * 0.5f * SK_DEGREE);
    ski_rotation yaw = ski_rotation_by(mind->self.yaw);
    ski_rotation pitch = ski_rotation_by(mind->self.pitch);

    sk_vec3 forward = sk_v3(-yaw.sine * pitch.cosine, pitch.sine, -yaw.cosine * pitch.cosine);
    sk_vec3 right = sk_v3(yaw.cosine, 0.0f, -yaw.sine);
    return (ski_view){
        ski_eye(mind), forward, right, sk_cross(right, forward), half.sine, half.cosine,
    };
}

static inline bool ski_in_view(const ski_view *screen, sk_vec3 point)
{
    sk_vec3 offset = sk_sub(point, screen->eye);
    float ahead = sk_dot(offset, screen->forward);

    /* No flat screen shows 180 degrees, so a wider view is a cone. */
    if (screen->half_cosine <= 0.0f) {
        return ahead >= screen->half_cosine * sk_length(offset);
    }

    float aside = fabsf(sk_dot(offset, screen->right));
    float above = fabsf(sk_dot(offset, screen->up)) * SKI_SCREEN_ASPECT;
    return sk_max(aside, above) * screen->half_cosine <= ahead * screen->half_sine;
}

/* Fills in a wedge that holds the foot of anything in the view that is up to `height` tall, and
 * returns it; NULL when the view is too wide for one. `centre` is right under the eye. */
const ski_wedge *ski_wedge_of(const ski_view *screen, sk_vec3 centre, float height,
                              ski_wedge *wedge);

#endif
