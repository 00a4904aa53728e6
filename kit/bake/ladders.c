/* Ladder links: from the floor at the foot of a ladder to the floor behind its top, and back. */
#include "bake/links.h"

/* In body radii, from where a climber hangs. */
#define FOOT_DISTANCE 2.0f
#define TOP_DISTANCE 3.0f

#define METRE_COST 2.0f
#define TURNING_ROUND_S 1.0f /* for the way down */
#define SAVING_S 0.5f

typedef struct ladder {
    sk_vec3 facing;
    sk_vec3 foot; /* where a climber stands, against the rungs */
    sk_place bottom;
    sk_place top;
} ladder;

/* Moves the body's box as far as it goes, and returns whether that was all the way. */
static bool push(const skk_course *course, sk_vec3 *feet, sk_vec3 by)
{
    sk_hit hit = {.size = sizeof hit};
    bool blocked = sk_level_cast_box(course->level, *feet, sk_add(*feet, by), course->body.radius,
                                     course->body.height, SK_MASK_MOVE, NULL, &hit);

    *feet = sk_add_scaled(*feet, by, hit.fraction);
    return !blocked;
}

static bool find_bottom(const skk_draft *draft, const sk_volume *volume, ladder *way)
{
    const skk_course *course = draft->course;
    const sk_body *body = &course->body;
    sk_vec3 size = sk_sub(volume->max, volume->min);
    float depth = fabsf(way->facing.x) * size.x + fabsf(way->facing.z) * size.z;

    sk_vec3 middle = sk_raised(sk_lerp(volume->min, volume->max, 0.5f), -0.25f * body->height);
    way->foot = sk_add_scaled(middle, way->facing, -0.5f * depth - body->radius);
    push(course, &way->foot, sk_scale(way->facing, depth + body->radius));

    /* The lowest rung may be as high as a body can reach. */
    float lowest = volume->min.y - 0.9f * body->height;
    if (push(course, &way->foot, sk_v3(0.0f, lowest - way->foot.y, 0.0f)) &&
        !skk_course_afloat(course, sk_raised(way->foot, body->height), &way->foot)) {
        return false;
    }

    sk_vec3 before = sk_add_scaled(way->foot, way->facing, -FOOT_DISTANCE * body->radius);
    return skk_place_under(course, draft->mesh, before, &way->bottom);
}

static bool find_top(const skk_draft *draft, const sk_volume *volume, ladder *way)
{
    const skk_course *course = draft->course;
    const sk_body *body = &course->body;
    sk_vec3 inwards = sk_scale(way->facing, TOP_DISTANCE * body->radius);

    sk_vec3 above = sk_add(way->foot, inwards);
    above.y = volume->max.y + body->step_height;

    sk_vec3 floor;
    if (!skk_course_floor_below(course, above, above.y - way->foot.y - body->step_height, &floor)) {
        return false;
    }

    sk_vec3 feet = way->foot;
    return push(course, &feet, sk_v3(0.0f, floor.y + 0.1f * body->height - feet.y, 0.0f)) &&
           push(course, &feet, inwards) && skk_place_under(course, draft->mesh, floor, &way->top);
}

static void offer_climb(skk_draft *draft, const ladder *way, sk_place from, sk_place to,
                        float extra_s)
{
    const sk_body *body = &draft->course->body;
    skk_link climb = skk_link_between(SK_LINK_LADDER, from, to);

    climb.link.via = sk_add_scaled(way->foot, way->facing, body->radius);
    climb.link.cost = METRE_COST * climb.link.cost + extra_s * body->run_speed;
    if (skk_draft_is_current_floor(draft, from.polygon) &&
        skk_link_saves(draft, &climb, SAVING_S)) {
        skk_draft_add_link(draft, &climb);
    }
}

void skk_find_ladders(skk_draft *draft)
{
    sk_volume volume = {.size = sizeof volume};

    for (uint32_t i = 0; sk_level_get_volume(draft->course->level, i, &volume) == SK_OK; i++) {
        ladder way = {.facing = sk_normalized(sk_flat(volume.vector))};

        if (volume.kind == SK_VOLUME_LADDER && find_bottom(draft, &volume, &way) &&
            find_top(draft, &volume, &way)) {
            offer_climb(draft, &way, way.bottom, way.top, 0.0f);
            offer_climb(draft, &way, way.top, way.bottom, TURNING_ROUND_S);
        }
    }
}
