/* Walk links mend passages that the body fits through but that are too narrow for the mesh. */
#include "bake/links.h"

/* In body radii. */
#define LONGEST_WALK 8.0f
#define OVERRUN 4.0f /* in which a running body stops or turns */

/* A share of running speed, where the floor has a hole or ends soon after the walk. */
#define CAREFUL_PACE 0.5f

#define SAVING_S 0.8f

/* How squarely each edge must face the other, as a cosine. */
#define MIN_FACING 0.3f

enum {
    LENGTH_CLASSES = 4, /* short walks are tried first, and make most long ones needless */
    ROOM_PROBES = 8
};

static bool face_each_other(const sk_body *body, const skk_edge *from, const skk_edge *to)
{
    sk_vec3 offset = sk_sub(to->place.position, from->place.position);
    float length = sk_length(sk_flat(offset));

    return fabsf(offset.y) < body->step_height + length &&
           sk_dot(offset, from->outward) > MIN_FACING * length &&
           sk_dot(offset, to->outward) < -MIN_FACING * length;
}

static bool has_floor(const skk_course *course, sk_vec3 feet)
{
    float height = course->body.height;
    sk_vec3 floor;

    return skk_course_floor_below(course, sk_raised(feet, 0.5f * height), height, &floor);
}

static skk_link walk_between(const skk_course *course, sk_place from, sk_place to)
{
    const sk_body *body = &course->body;
    skk_link walk = skk_link_between(SK_LINK_WALK, from, to);
    walk.link.cost += body->radius;

    sk_vec3 ahead = sk_normalized(sk_flat(sk_sub(to.position, from.position)));
    float overrun = OVERRUN * body->radius;
    overrun =
        skk_course_clearance(course, sk_raised(to.position, 0.5f * body->height), ahead, overrun) -
        0.1f * body->radius;

    if (!has_floor(course, sk_lerp(from.position, to.position, 0.5f)) ||
        !has_floor(course, sk_add_scaled(to.position, ahead, overrun))) {
        walk.link.speed = CAREFUL_PACE * body->run_speed;
        walk.link.cost /= CAREFUL_PACE;
    }
    return walk;
}

/* The least room on one side of a line, at the height of the waist. */
static float room_beside(const skk_course *course, sk_vec3 from, sk_vec3 to, sk_vec3 side)
{
    float room = 3.0f * course->body.radius;

    for (int i = 1; i < ROOM_PROBES; i++) {
        sk_vec3 feet = sk_lerp(from, to, (float)i / ROOM_PROBES);
        room =
            skk_course_clearance(course, sk_raised(feet, 0.5f * course->body.height), side, room);
    }
    return room;
}

/* The place at or behind an edge that is nearest to `point`. */
static bool place_by_edge(const skk_draft *draft, const skk_edge *edge, sk_vec3 point,
                          sk_place *out)
{
    point.y = edge->place.position.y;
    return sk_level_locate(draft->mesh, point, draft->course->body.radius, SK_NONE, out);
}

/* Samples of edges seldom lie on the middle line of a tight doorway, so this goes straight out
 * from the first, shifted to have as much room on the left as on the right. */
static void offer_centred(skk_draft *draft, const skk_edge *from, const skk_edge *to)
{
    const skk_course *course = draft->course;
    sk_vec3 start = from->place.position;
    sk_vec3 offset = sk_sub(to->place.position, start);
    sk_vec3 ahead = sk_normalized(sk_sub(from->outward, to->outward));
    sk_vec3 left = sk_v3(ahead.z, 0.0f, -ahead.x);
    sk_vec3 end = sk_raised(sk_add_scaled(start, ahead, sk_dot(offset, ahead)), offset.y);
    float shift = 0.5f * (room_beside(course, start, end, left) -
                          room_beside(course, start, end, sk_scale(left, -1.0f)));
    sk_place first;
    sk_place last;

    if (place_by_edge(draft, from, sk_add_scaled(start, left, shift), &first) &&
        place_by_edge(draft, to, sk_add_scaled(end, left, shift), &last) &&
        skk_draft_is_reached(draft, first.polygon)) {
        skk_link walk = walk_between(course, first, last);
        skk_offer_link(draft, &walk, SAVING_S);
    }
}

static void walk_from(skk_draft *draft, const skk_edge *from, float shortest, float longest)
{
    const sk_body *body = &draft->course->body;
    sk_vec3 start = from->place.position;

    for (size_t i = skk_draft_edge_from(draft, start.x - longest);
         i < draft->edges.count && draft->edges.items[i].place.position.x < start.x + longest;
         i++) {
        const skk_edge *to = &draft->edges.items[i];
        float length = sk_flat_distance(start, to->place.position);
        if (length < shortest || length >= longest || !face_each_other(body, from, to) ||
            sk_level_blocked(draft->course->level, sk_raised(start, 0.5f * body->height),
                             sk_raised(to->place.position, 0.5f * body->height), SK_MASK_MOVE,
                             NULL)) {
            continue;
        }

        skk_link walk = walk_between(draft->course, from->place, to->place);
        if (skk_link_saves(draft, &walk, SAVING_S) && !skk_offer_link(draft, &walk, SAVING_S)) {
            offer_centred(draft, from, to);
        }
    }
}

void skk_find_walks(skk_draft *draft)
{
    float class_length = LONGEST_WALK * draft->course->body.radius / LENGTH_CLASSES;

    for (int pass = 0; pass < LENGTH_CLASSES; pass++) {
        float shortest = (float)pass * class_length;

        for (size_t i = 0; i < draft->edges.count; i++) {
            if (skk_draft_is_current(draft, &draft->edges.items[i])) {
                walk_from(draft, &draft->edges.items[i], shortest, shortest + class_length);
            }
        }
    }
}
