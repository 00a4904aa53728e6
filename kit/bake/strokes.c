#include "bake/strokes.h"

#define SPEED_SHARE 0.45f /* of running speed */
#define RESPONSE 4.0f     /* shares of the missing velocity a second */
#define LEVEL_M 0.15f     /* this near to the height of the goal, it swims level */
#define HIGHEST_BANK_M 0.9f
#define SPARE_S 1.5f

static bool is_blocked(const skk_course *course, sk_vec3 feet, sk_vec3 by)
{
    return sk_level_cast_box(course->level, feet, sk_add(feet, by), course->body.radius,
                             course->body.height, SK_MASK_MOVE, course->offsets, NULL);
}

static bool hop_out(const skk_course *course, skk_motion *motion, sk_vec3 forward)
{
    const sk_body *body = &course->body;
    sk_vec3 feet = motion->position;
    float rise = 0.5f * body->height + HIGHEST_BANK_M;

    if (skk_course_is_wet(course, sk_raised(feet, 0.65f * body->height)) ||
        !is_blocked(course, feet, sk_scale(forward, 0.1f * body->radius)) ||
        is_blocked(course, sk_raised(feet, rise), sk_scale(forward, body->radius))) {
        return false;
    }

    motion->velocity.y = sqrtf(2.0f * body->gravity * rise);
    motion->floats = false;
    return true;
}

void skk_swim_towards(const skk_course *course, skk_motion *motion, sk_vec3 goal, float seconds)
{
    sk_vec3 offset = sk_sub(goal, motion->position);
    sk_vec3 forward = sk_normalized(sk_flat(offset));
    if (offset.y > course->body.step_height && hop_out(course, motion, forward)) {
        return;
    }

    float pace = sk_min(sk_length(sk_flat(offset)) / sk_max(fabsf(offset.y), LEVEL_M), 1.0f);
    sk_vec3 wish = sk_scale(forward, pace);
    wish.y = sk_clamp(offset.y / (2.0f * LEVEL_M), -1.0f, 1.0f);

    sk_vec3 wanted = sk_scale(sk_normalized(wish), SPEED_SHARE * course->body.run_speed);
    motion->velocity = sk_lerp(motion->velocity, wanted, RESPONSE * seconds);
}

bool skk_stays_afloat(const skk_course *course, const skk_motion *motion)
{
    bool hops = !motion->floats && motion->velocity.y > SPEED_SHARE * course->body.run_speed;

    return !hops && skk_course_swims(course, motion->position);
}

float skk_swimming_time(const sk_body *body, const sk_link *link, sk_vec3 by)
{
    float length = sk_distance(link->start, by);
    if (link->kind == SK_LINK_SWIM) {
        length += sk_distance(by, link->end);
    }
    return length / (SPEED_SHARE * body->run_speed) + SPARE_S;
}
