/* Swim links: into water and out of it, between its surface and its bed, and round what is sunk in
 * it. */
#include "bake/links.h"
#include "bake/mesh.h"

/* In body radii. */
#define LONGEST_SWIM 14.0f /* seen from above */

/* What a metre of swimming costs, as bots reckon it by default. */
#define METRE_COST 3.0f
#define SAVING_S 1.0f

enum {
    LENGTH_CLASSES = 3 /* short swims are tried first, and make most long ones needless */
};

static bool sees(const skk_course *course, sk_vec3 from, sk_vec3 to)
{
    float head = 0.9f * course->body.height;

    return !sk_level_blocked(course->level, sk_raised(from, head), sk_raised(to, head),
                             SK_MASK_MOVE, NULL);
}

/* Straight, or up or down first, or across first. */
static void offer_swim(skk_draft *draft, sk_place from, sk_place to)
{
    const skk_course *course = draft->course;
    sk_vec3 start = from.position;
    sk_vec3 end = to.position;
    const sk_vec3 turns[] = {end, {start.x, end.y, start.z}, {end.x, start.y, end.z}};

    for (size_t i = 0; i < SKK_COUNT_OF(turns); i++) {
        if ((i > 0 && !skk_course_swims(course, turns[i])) || !sees(course, start, turns[i]) ||
            !sees(course, turns[i], end)) {
            continue;
        }

        skk_link swim = skk_link_between(SK_LINK_SWIM, from, to);
        swim.link.via = turns[i];
        swim.link.cost = METRE_COST * (sk_distance(start, turns[i]) + sk_distance(turns[i], end));
        if (!skk_link_saves(draft, &swim, SAVING_S) || skk_offer_link(draft, &swim, SAVING_S)) {
            return;
        }
    }
}

/* Between a place on the bed and the surface above it. */
static void offer_dives(skk_draft *draft, sk_place bed)
{
    const skk_course *course = draft->course;
    sk_vec3 afloat;
    sk_place surface;

    if (!skk_course_afloat(course, sk_raised(bed.position, course->body.height), &afloat) ||
        !skk_place_under(course, draft->mesh, afloat, &surface) || surface.polygon == bed.polygon) {
        return;
    }
    if (skk_draft_is_current_floor(draft, bed.polygon)) {
        offer_swim(draft, bed, surface);
    }
    if (skk_draft_is_current_floor(draft, surface.polygon)) {
        offer_swim(draft, surface, bed);
    }
}

static bool is_wet(const skk_draft *draft, const skk_edge *edge)
{
    return draft->floors[edge->place.polygon].polygon.area == SK_AREA_WATER &&
           skk_course_swims(draft->course, edge->place.position);
}

/* Drops serve for higher banks on the way in, and nothing does on the way out. */
static bool is_bank_of(const sk_body *body, const skk_edge *dry, const skk_edge *wet)
{
    sk_vec3 offset = sk_sub(dry->place.position, wet->place.position);

    return fabsf(offset.y) < 1.5f * body->height && sk_dot(offset, dry->outward) < 0.0f;
}

static void swim_around(skk_draft *draft, const skk_edge *wet, float shortest, float longest)
{
    sk_vec3 centre = wet->place.position;

    for (size_t i = skk_draft_edge_from(draft, centre.x - longest);
         i < draft->edges.count && draft->edges.items[i].place.position.x < centre.x + longest;
         i++) {
        const skk_edge *other = &draft->edges.items[i];
        float length = sk_flat_distance(centre, other->place.position);
        if (length < shortest || length >= longest || other->place.polygon == wet->place.polygon) {
            continue;
        }

        bool is_dry = !is_wet(draft, other);
        if (is_dry && !is_bank_of(&draft->course->body, other, wet)) {
            continue;
        }
        if (skk_draft_is_current(draft, wet)) {
            offer_swim(draft, wet->place,
                       is_dry ? skk_draft_inside(draft, other->place) : other->place);
        }
        if (is_dry && skk_draft_is_current(draft, other)) {
            offer_swim(draft, other->place, skk_draft_inside(draft, wet->place));
        }
    }
}

void skk_find_swims(skk_draft *draft)
{
    float class_length = LONGEST_SWIM * draft->course->body.radius / LENGTH_CLASSES;

    for (uint32_t i = 0; i < draft->floor_count; i++) {
        const sk_polygon *polygon = &draft->floors[i].polygon;
        if (polygon->area == SK_AREA_WATER) {
            offer_dives(draft, (sk_place){skk_polygon_centre(polygon), i});
        }
    }

    for (int pass = 0; pass < LENGTH_CLASSES; pass++) {
        float shortest = (float)pass * class_length;

        for (size_t i = 0; i < draft->edges.count; i++) {
            if (is_wet(draft, &draft->edges.items[i])) {
                swim_around(draft, &draft->edges.items[i], shortest, shortest + class_length);
            }
        }
    }
}
