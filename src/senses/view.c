#include "senses/view.h"

/* So that rounding never leaves out of the wedge what ski_in_view takes in. */
#define SLACK_M 0.05f

/* Without a branch, which a compiler makes of sk_max with 0. */
static float positive_part(float value)
{
    return 0.5f * (value + fabsf(value));
}

/* How far a cone of length 1 reaches along an axis, given the cosine between the two. An axis
 * inside the cone counts as one on its rim. */
static float cone_extent(float along, float cosine, float sine)
{
    along = sk_min(along, cosine);
    return positive_part(along * cosine + sqrtf(fabsf(1.0f - along * along)) * sine);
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
    float along[] = {-forward.x, -forward.z, forward.x, forward.z};
    float scales[] = {-widening, -widening, widening, widening};
    for (size_t i = 0; i < 4; i++) {
        wedge->box[i] = scales[i] * cone_extent(along[i], cosine, sine);
    }
}

/* Of a plane through the eye, whose normal rises by `upward`, moved out to the feet of all whose
 * heads are behind it. */
static float limit_of(float upward, float eye_height, float height)
{
    return upward * eye_height + positive_part(-upward) * height + SLACK_M;
}

const ski_wedge *ski_wedge_of(const ski_view *screen, sk_vec3 centre, float height,
                              ski_wedge *wedge)
{
    if (screen->half_cosine <= 0.0f) {
        return NULL;
    }

    wedge->back = sk_scale(screen->forward, -screen->half_sine);
    wedge->right = sk_scale(screen->right, screen->half_cosine);
    wedge->up = sk_scale(screen->up, screen->half_cosine * SKI_SCREEN_ASPECT);

    float eye_height = screen->eye.y - centre.y;
    wedge->side_limit = limit_of(wedge->back.y, eye_height, height);
    wedge->top_limit = limit_of(wedge->back.y + wedge->up.y, eye_height, height);
    wedge->bottom_limit = limit_of(wedge->back.y - wedge->up.y, eye_height, height);
    fit_box(screen, wedge);
    return wedge;
}
