#include "senses/view.h"

/* So that rounding never leaves out of the wedge what ski_in_view takes in. */
#define SLACK_M 0.05f

/* How far a cone of length 1 reaches along an axis, given the cosine between the two. */
static float cone_extent(float along, float cosine, float sine)
{
    float across = sqrtf(sk_max(1.0f - along * along, 0.0f));
    return along >= cosine ? 1.0f : sk_max(along * cosine + across * sine, 0.0f);
}

/* The box is that of the cone through the screen's corners, a little widened since a point on a
 * body may be farther from the eye than the feet are from the feet. */
static void fit_box(const ski_view *screen, ski_wedge *wedge)
{
    const float diagonal = 1.15f; /* of the screen, in widths */
    const float widening = 1.1f;

    float opposite = screen->half_sine * diagonal;
    float scale = 1.0f / sqrtf(opposite * opposite + screen->half_cosine * screen->half_cosine);
    float cosine = screen->half_cosine * scale;
    float sine = opposite * scale;

    sk_vec3 forward = screen->forward;
    wedge->low.x = -widening * cone_extent(-forward.x, cosine, sine);
    wedge->low.z = -widening * cone_extent(-forward.z, cosine, sine);
    wedge->high.x = widening * cone_extent(forward.x, cosine, sine);
    wedge->high.z = widening * cone_extent(forward.z, cosine, sine);
}

const ski_wedge *ski_wedge_of(const ski_view *screen, sk_vec3 centre, float height,
                              ski_wedge *wedge)
{
    if (screen->half_cosine <= 0.0f) {
        return NULL;
    }

    sk_vec3 back = sk_scale(screen->forward, -screen->half_sine);
    float wide = screen->half_cosine;
    float high = screen->half_cosine * SKI_SCREEN_ASPECT;
    *wedge = (ski_wedge){.normals = {
                             sk_add_scaled(back, screen->right, wide),
                             sk_add_scaled(back, screen->right, -wide),
                             sk_add_scaled(back, screen->up, high),
                             sk_add_scaled(back, screen->up, -high),
                         }};

    float eye_height = screen->eye.y - centre.y;
    for (uint32_t i = 0; i < 4; i++) {
        float upward = wedge->normals[i].y;
        wedge->limits[i] = upward * eye_height + sk_max(-upward * height, 0.0f) + SLACK_M;
    }
    fit_box(screen, wedge);
    return wedge;
}
