#include "bake/triggers.h"

/* In body radii. */
#define ENTRY_RANGE 12.0f
#define ENTRY_SPACING 2.5f
#define RUN_UP 6.0f
#define DEPTH_INTO_TRIGGER 3.0f

#define SAVING_S 0.25f

/* A throw that rises less than this share of what it should has met a ceiling. */
#define STUNTED_SHARE 0.7f

enum {
    MAX_ATTEMPTS = 128,
    MAX_ENTRIES = 8
};

typedef struct approach {
    sk_place start;
    sk_vec3 via;
    sk_vec3 middle; /* of the trigger */
    float effort;
} approach;

typedef SKK_ARRAY(approach) approach_list;

/* The middle of a small trigger, and a spot well into a large one. */
static float into_span(float from, float min, float max, float depth)
{
    float inset = sk_min(depth, 0.5f * (max - min));

    return sk_clamp(from, min + inset, max - inset);
}

static void note_approach(skk_draft *draft, const sk_volume *volume, const skk_edge *edge,
                          approach_list *approaches)
{
    const sk_body *body = &draft->course->body;
    float depth = DEPTH_INTO_TRIGGER * body->radius;
    sk_vec3 start = edge->place.position;
    sk_vec3 via = sk_v3(into_span(start.x, volume->min.x, volume->max.x, depth),
                        into_span(start.y, volume->min.y, volume->max.y, 0.05f),
                        into_span(start.z, volume->min.z, volume->max.z, depth));
    sk_vec3 offset = sk_sub(via, start);
    float distance = sk_length(sk_flat(offset));

    if (skk_draft_is_current(draft, edge) && distance < ENTRY_RANGE * body->radius + depth &&
        sk_dot(offset, edge->outward) > 0.0f && offset.y < skk_jump_reach(body) + body->height &&
        offset.y > -2.0f * body->max_drop) {
        SKK_DRAFT_PUSH(draft, *approaches,
                       (approach){edge->place, via, sk_lerp(volume->min, volume->max, 0.5f),
                                  distance + fabsf(offset.y)});
    }
}

/* A trigger that hangs over the floor cuts no hole in the mesh, so no edge faces it. */
static void note_approaches_from_below(skk_draft *draft, const sk_volume *volume,
                                       approach_list *approaches)
{
    const skk_course *course = draft->course;
    sk_vec3 bottom = sk_lerp(volume->min, volume->max, 0.5f);
    bottom.y = volume->min.y;

    for (int side = 0; side < 4; side++) {
        skk_edge edge = {.outward = sk_direction((float)side * 0.5f * SK_PI, 0.0f)};
        sk_vec3 above = sk_add_scaled(bottom, edge.outward, -RUN_UP * course->body.radius);
        sk_vec3 floor;

        if (skk_course_floor_below(course, above,
                                   skk_jump_reach(&course->body) + course->body.height, &floor) &&
            bottom.y - floor.y > course->body.height &&
            skk_place_under(course, draft->mesh, floor, &edge.place)) {
            edge.island = draft->floors[edge.place.polygon].polygon.island;
            note_approach(draft, volume, &edge, approaches);
        }
    }
}

static int compare_approaches(const void *left, const void *right)
{
    const approach *a = left;
    const approach *b = right;

    if (a->effort != b->effort) {
        return a->effort < b->effort ? -1 : 1;
    }
    return (a->start.polygon > b->start.polygon) - (a->start.polygon < b->start.polygon);
}

static void find_approaches(skk_draft *draft, const sk_volume *volume, approach_list *approaches)
{
    float range = ENTRY_RANGE * draft->course->body.radius;

    approaches->count = 0;
    for (size_t i = skk_draft_edge_from(draft, volume->min.x - range);
         i < draft->edges.count && draft->edges.items[i].place.position.x < volume->max.x + range;
         i++) {
        note_approach(draft, volume, &draft->edges.items[i], approaches);
    }
    note_approaches_from_below(draft, volume, approaches);

    if (approaches->count > 0) {
        qsort(approaches->items, approaches->count, sizeof *approaches->items, compare_approaches);
    }
}

static bool enters(const skk_course *course, uint32_t volume, skk_entry *entry)
{
    entry->lands = skk_try_coasting(course, &entry->link.link, &entry->trial);
    return entry->trial.throw_count > 0 && entry->trial.throws[0].volume == volume;
}

static bool hits_its_head(const skk_course *course, const skk_trial *trial)
{
    const skk_motion *launch = &trial->throws[0].motion;
    float free_rise = launch->velocity.y * launch->velocity.y / (2.0f * course->body.gravity);
    float top = launch->position.y;

    for (uint32_t i = 0; i < trial->step_count; i++) {
        top = sk_max(top, trial->track[i].y);
    }
    return trial->throw_count == 1 && top - launch->position.y < STUNTED_SHARE * free_rise;
}

/* Where the near side of a pad lies under a ceiling, a body has to jump onto the far side. */
static void jump_in_if_better(const skk_course *course, uint32_t volume, const approach *way,
                              skk_entry *entry)
{
    const sk_body *body = &course->body;
    if (!hits_its_head(course, &entry->trial)) {
        return;
    }

    skk_entry jump = *entry;
    sk_link *link = &jump.link.link;
    link->via = sk_lerp(way->via, way->middle, 2.5f);
    link->via.y = link->start.y + body->step_height + 0.1f;
    link->speed = sk_min(sk_flat_distance(link->start, link->via) /
                             skk_flight_time(body, body->jump_speed, 0.0f),
                         body->run_speed);

    if (enters(course, volume, &jump) && !hits_its_head(course, &jump.trial)) {
        *entry = jump;
    }
}

/* Running in is tried first. A `via` more than a step above the start tells a bot to jump. */
static bool try_approach(const skk_course *course, uint32_t volume, const approach *way,
                         skk_entry *entry)
{
    sk_link *link = &entry->link.link;
    float step = course->body.step_height;

    link->via = way->via;
    if (skk_course_swims(course, link->start)) {
        /* A swimmer has no floor to keep it level, so it makes for the middle. */
        link->via.y = way->middle.y - 0.5f * course->body.height;
        return enters(course, volume, entry);
    }

    /* From a start that lies in a door post, a body may go either side of it. */
    sk_vec3 feet = link->start;
    if (skk_course_stand(course, &feet) && sk_flat_distance(feet, link->start) > 0.0f) {
        return false;
    }

    link->via.y = sk_min(way->via.y, link->start.y + 0.9f * step);
    if (way->via.y < link->start.y - course->body.height) {
        link->speed =
            sk_min(skk_drop_speed(&course->body, link->start, link->via), course->body.run_speed);
        return enters(course, volume, entry);
    }
    if (enters(course, volume, entry)) {
        jump_in_if_better(course, volume, way, entry);
        return true;
    }

    link->via.y = sk_max(way->via.y, link->start.y + step + 0.1f);
    return enters(course, volume, entry);
}

static bool is_near_any(const sk_vec3 *points, uint32_t count, sk_vec3 point, float distance)
{
    for (uint32_t i = 0; i < count; i++) {
        if (sk_distance(points[i], point) < distance) {
            return true;
        }
    }
    return false;
}

void skk_visit_entries(skk_draft *draft, uint32_t volume_kind, uint32_t link_kind,
                       void (*visit)(skk_draft *draft, const skk_entry *entry))
{
    const skk_course *course = draft->course;
    float spacing = ENTRY_SPACING * course->body.radius;
    approach_list approaches = {0};

    for (uint32_t index = 0; index < course->info.volume_count; index++) {
        sk_volume volume = {.size = sizeof volume};
        sk_level_get_volume(course->level, index, &volume);
        if (volume.kind != volume_kind) {
            continue;
        }

        sk_vec3 starts[MAX_ENTRIES];
        skk_entry entry = {.number = 0};
        find_approaches(draft, &volume, &approaches);

        for (size_t i = 0; i < approaches.count && i < MAX_ATTEMPTS && entry.number < MAX_ENTRIES;
             i++) {
            sk_place start = approaches.items[i].start;
            entry.link = skk_link_between(link_kind, start, start);

            if (!is_near_any(starts, entry.number, start.position, spacing) &&
                try_approach(course, index, &approaches.items[i], &entry)) {
                visit(draft, &entry);
                starts[entry.number++] = start.position;
            }
        }
    }
    free(approaches.items);
}

skk_link skk_entry_link(const skk_draft *draft, const skk_entry *entry, sk_place end,
                        float flight_s)
{
    skk_link made = entry->link;

    made.link.end = end.position;
    made.to_polygon = end.polygon;
    made.link.cost =
        sk_distance(made.link.start, made.link.via) + flight_s * draft->course->body.run_speed;
    return made;
}

void skk_offer_natural_landing(skk_draft *draft, const skk_entry *entry)
{
    const skk_trial *trial = &entry->trial;
    sk_place landing;
    if (!entry->lands ||
        !skk_place_under(draft->course, draft->mesh, trial->last.position, &landing)) {
        return;
    }

    float last_throw_s = trial->throws[trial->throw_count - 1].after_s;
    skk_link link = skk_entry_link(draft, entry, skk_draft_inside(draft, landing), trial->thrown_s);
    if (skk_hanging_pickup_on(draft, trial) == draft->hanging.count &&
        !skk_link_saves(draft, &link, SAVING_S)) {
        return;
    }

    /* Steering early corrects most, but can catch the lip of the ledge that the body is bound for.
     */
    static const float coast_shares[] = {0.0f, 0.5f, 0.8f};
    for (size_t i = 0; i < SKK_COUNT_OF(coast_shares); i++) {
        link.link.coast_s = last_throw_s + coast_shares[i] * (trial->thrown_s - last_throw_s);
        link.link.coast_s += trial->throw_count > 1 ? 2.0f * SKK_TRIAL_STEP_S : 0.0f;
        if (skk_offer_link(draft, &link, SAVING_S)) {
            return;
        }
    }
}
