#include "bake/places.h"

#include "bake/trial.h"

/* In body radii. */
#define PLACE_DISTANCE 3.0f
#define WALK_DISTANCE 6.3f

static bool place_near(const skk_course *course, const sk_level *mesh, sk_vec3 feet, float height,
                       sk_place *out)
{
    const sk_body *body = &course->body;
    float distance = PLACE_DISTANCE * body->radius;

    return sk_level_locate(mesh, feet, sk_max(distance, height), SK_NONE, out) &&
           sk_flat_distance(feet, out->position) <= distance &&
           fabsf(feet.y - out->position.y) <= height &&
           !sk_level_blocked(course->level, sk_raised(feet, 0.5f * body->height),
                             sk_raised(out->position, 0.5f * body->height), SK_MASK_MOVE, NULL);
}

bool skk_place_under(const skk_course *course, const sk_level *mesh, sk_vec3 feet, sk_place *out)
{
    return place_near(course, mesh, feet, 0.6f * course->body.height, out);
}

/* A body on a grating or a beam has no mesh under it, and makes straight for the nearest. */
static bool walks_onto_mesh(const skk_course *course, const sk_level *mesh, sk_vec3 feet,
                            sk_place *out)
{
    if (!sk_level_locate(mesh, feet, WALK_DISTANCE * course->body.radius, SK_NONE, out)) {
        return false;
    }

    sk_link walk = {.kind = SK_LINK_WALK, .start = feet, .end = out->position};
    skk_trial trial;
    return skk_try_link(course, &walk, &trial);
}

/* Right under something that a jumping body touches with its head. */
static bool place_to_jump_from(const skk_course *course, const sk_level *mesh, sk_vec3 pickup,
                               sk_place *out)
{
    const sk_body *body = &course->body;
    float highest = 0.9f * (skk_jump_reach(body) - body->step_height + body->height);
    sk_vec3 floor;

    return skk_course_floor_below(course, pickup, highest, &floor) &&
           skk_place_under(course, mesh, floor, out) &&
           sk_flat_distance(floor, out->position) < body->radius;
}

bool skk_place_of_point(const skk_course *course, const sk_level *mesh, const sk_point *point,
                        sk_place *out)
{
    if (point->kind != SK_POINT_SPAWN) {
        return place_near(course, mesh, point->position, course->body.height, out) ||
               place_to_jump_from(course, mesh, point->position, out);
    }

    skk_trial trial;
    sk_vec3 feet =
        skk_try_falling(course, point->position, &trial) ? trial.last.position : point->position;
    return skk_place_under(course, mesh, feet, out) || walks_onto_mesh(course, mesh, feet, out);
}
