/* Walk links through doors that are opened from elsewhere, or from one side only. Such a door cuts
 * the mesh. It gets a link if a body can go to its trigger and be back before it shuts. */
#include "bake/links.h"

/* In body radii. */
#define DOORSTEP 3.0f  /* from the face of the door */
#define LAST_PUSH 1.0f /* from the mesh to the trigger */

#define LONGEST_ERRAND_S 15.0f

/* The share of the time that the door is open in which the way back must be made. */
#define HURRY_SHARE 0.7f

/* How much longer a way is than the straight line, as a guess. */
#define WINDING 1.3f

#define SAVING_S 1.0f

static sk_vec3 nearest_in_trigger(const sk_mover *door, sk_vec3 point)
{
    return sk_highest(door->trigger_min, sk_lowest(point, door->trigger_max));
}

static bool can_touch_from(const skk_course *course, const sk_mover *door, sk_vec3 feet)
{
    const sk_body *body = &course->body;
    sk_vec3 waist = sk_raised(feet, 0.5f * body->height);
    sk_vec3 touch = nearest_in_trigger(door, waist);

    return sk_flat_distance(waist, touch) < (1.0f + LAST_PUSH) * body->radius &&
           fabsf(touch.y - waist.y) < 0.55f * body->height &&
           !sk_level_blocked(course->level, waist, sk_v3(touch.x, waist.y, touch.z), SK_MASK_MOVE,
                             NULL);
}

static bool has_way(skk_draft *draft, sk_place from, sk_place to, float seconds)
{
    /* As a teleport, the search does not suppose that every way costs at least its distance. */
    skk_link way = skk_link_between(SK_LINK_TELEPORT, from, to);

    return skk_draft_has_way(draft, &way, seconds * draft->course->body.run_speed);
}

/* A place in or beside the trigger, in reach of a doorstep. */
static bool find_switch(skk_draft *draft, const sk_mover *door, sk_place doorstep, sk_place *out)
{
    const sk_body *body = &draft->course->body;
    float open_s = sk_length(door->travel) / door->speed + door->wait_s;
    sk_vec3 middle = sk_lerp(door->trigger_min, door->trigger_max, 0.5f);
    const sk_vec3 spots[] = {
        nearest_in_trigger(door, doorstep.position),
        {middle.x, door->trigger_max.y, middle.z},
        {middle.x, door->trigger_min.y, middle.z},
        {middle.x, door->trigger_min.y - 0.5f * body->height, middle.z},
    };

    for (size_t i = 0; i < SKK_COUNT_OF(spots); i++) {
        if (sk_level_locate(draft->mesh, spots[i], 1.5f * body->height, SK_NONE, out) &&
            can_touch_from(draft->course, door, out->position) &&
            has_way(draft, doorstep, *out, LONGEST_ERRAND_S) &&
            has_way(draft, *out, doorstep, sk_min(HURRY_SHARE * open_s, LONGEST_ERRAND_S))) {
            return true;
        }
    }
    return false;
}

static bool find_doorstep(const skk_draft *draft, const sk_mover *door, sk_vec3 side, sk_place *out)
{
    const skk_course *course = draft->course;
    sk_vec3 size = sk_sub(door->max, door->min);
    float distance = 0.5f * fabsf(sk_dot(size, side)) + DOORSTEP * course->body.radius;
    sk_vec3 above = sk_add_scaled(sk_lerp(door->min, door->max, 0.5f), side, distance);
    sk_vec3 floor;

    return skk_course_floor_below(course, above, 0.5f * size.y + course->body.height, &floor) &&
           skk_place_under(course, draft->mesh, floor, out);
}

static void offer_passage(skk_draft *draft, uint32_t index, const sk_mover *door, sk_vec3 ahead)
{
    sk_place from;
    sk_place to;
    sk_place trigger;
    if (!find_doorstep(draft, door, sk_scale(ahead, -1.0f), &from) ||
        !skk_draft_is_reached(draft, from.polygon) || !find_doorstep(draft, door, ahead, &to) ||
        !find_switch(draft, door, from, &trigger)) {
        return;
    }

    skk_link walk = skk_link_between(SK_LINK_WALK, from, to);
    walk.link.mover = index;
    walk.link.via = trigger.position;
    walk.link.cost += 2.0f * WINDING * sk_distance(from.position, trigger.position) +
                      sk_length(door->travel) / door->speed * draft->course->body.run_speed;

    skk_course open = skk_course_parked(draft->course, index, 1.0f, draft->mover_offsets);
    if (skk_link_saves(draft, &walk, SAVING_S) && skk_can_walk(&open, from.position, to.position)) {
        skk_draft_add_link(draft, &walk);
    }
}

void skk_find_doors(skk_draft *draft)
{
    static const sk_vec3 ways[] = {
        {1.0f, 0.0f, 0.0f}, {-1.0f, 0.0f, 0.0f}, {0.0f, 0.0f, 1.0f}, {0.0f, 0.0f, -1.0f}};
    const skk_course *course = draft->course;
    sk_mover door = {.size = sizeof door};

    for (uint32_t i = 0; sk_level_get_mover(course->level, i, &door) == SK_OK; i++) {
        if (door.kind != SK_MOVER_DOOR || course->sweeps[i].is_door) {
            continue;
        }
        for (size_t way = 0; way < SKK_COUNT_OF(ways); way++) {
            offer_passage(draft, i, &door, ways[way]);
        }
    }
}
