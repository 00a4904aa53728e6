/* Looks out from the edges of the mesh for floors that a drop or a jump might reach. */
#include "bake/links.h"

/* In body radii. */
#define STRIDE 1.0f
#define ON_MESH_DISTANCE 0.5f

#define DEEPEST_WATER_M 50.0f
#define FAN_ANGLE (35.0f * SK_DEGREE)

/* A floor is offered where it begins and again this many strides in, for bodies that cannot come
 * down so steeply. */
enum {
    SECOND_OFFER_STRIDES = 4
};

typedef SKK_ARRAY(skk_gap) gap_list;

static bool floor_place(const skk_draft *draft, sk_vec3 above, float depth, sk_place *out)
{
    const sk_body *body = &draft->course->body;
    sk_vec3 floor;

    if (!skk_course_floor_below(draft->course, above, depth + DEEPEST_WATER_M, &floor)) {
        return false;
    }

    sk_vec3 afloat;
    if (skk_course_afloat(draft->course, sk_raised(floor, 0.1f * body->height), &afloat)) {
        floor.y = sk_max(floor.y, afloat.y);
    }
    return above.y - floor.y < depth &&
           sk_level_locate(draft->mesh, floor, 0.4f * body->height, SK_NONE, out) &&
           sk_flat_distance(floor, out->position) < ON_MESH_DISTANCE * body->radius;
}

static bool can_walk(const skk_draft *draft, const sk_place *from, const sk_place *to)
{
    sk_place reached;

    return sk_level_walk(draft->mesh, from, to->position, &reached) &&
           fabsf(reached.position.y - to->position.y) < 0.5f * draft->course->body.height;
}

static float longest_flight(const sk_body *body, float rise)
{
    return body->run_speed * skk_flight_time(body, body->jump_speed, rise - body->step_height) +
           2.0f * body->radius;
}

static void note_gap(skk_draft *draft, const skk_edge *edge, sk_place landing, gap_list *gaps)
{
    sk_vec3 offset = sk_sub(landing.position, edge->place.position);
    if (sk_length(sk_flat(offset)) > longest_flight(&draft->course->body, offset.y)) {
        return;
    }

    skk_gap gap = {edge->place, skk_draft_inside(draft, landing), 0.0f};
    sk_vec3 across = sk_flat(sk_sub(gap.to.position, gap.from.position));

    /* Going straight out from an edge is the surest. */
    gap.effort = 3.0f * sk_length(across) - 2.0f * sk_dot(across, edge->outward) + fabsf(offset.y);
    SKK_DRAFT_PUSH(draft, *gaps, gap);
}

/* Strides out from `eye`, above an edge, and looks down. */
static void look_out(skk_draft *draft, const skk_edge *edge, sk_vec3 eye, sk_vec3 direction,
                     gap_list *gaps)
{
    const sk_body *body = &draft->course->body;
    float stride = STRIDE * body->radius;
    float depth = eye.y - edge->place.position.y + body->max_drop;
    float range =
        skk_course_clearance(draft->course, eye, direction,
                             sk_min(longest_flight(body, -body->max_drop), 64.0f * stride));
    sk_place last = edge->place;
    int strides_on_floor = SECOND_OFFER_STRIDES;

    for (int i = 2; (float)(i + 1) * stride < range; i++) {
        sk_place place;
        if (!floor_place(draft, sk_add_scaled(eye, direction, (float)i * stride), depth, &place)) {
            continue;
        }

        strides_on_floor = can_walk(draft, &last, &place) ? strides_on_floor + 1 : 0;
        if (strides_on_floor == 0 || strides_on_floor == SECOND_OFFER_STRIDES) {
            note_gap(draft, edge, place, gaps);
        }
        last = place;
    }
}

static void look_around(skk_draft *draft, const skk_edge *edge, gap_list *gaps)
{
    const sk_body *body = &draft->course->body;
    sk_vec3 waist = sk_raised(edge->place.position, 0.5f * body->height);
    float headroom = skk_course_clearance(draft->course, waist, sk_v3(0.0f, 1.0f, 0.0f),
                                          skk_jump_reach(body) + 0.5f * body->height);
    sk_vec3 high = sk_raised(waist, sk_max(headroom - 0.9f * body->height, 0.0f));

    for (int side = -1; side <= 1; side++) {
        sk_vec3 direction = sk_direction(sk_yaw_of(edge->outward) + (float)side * FAN_ANGLE, 0.0f);
        look_out(draft, edge, high, direction, gaps);
    }

    /* From on high, a lintel or a shelf can hide what lies beneath it. */
    if (high.y > waist.y) {
        look_out(draft, edge, waist, edge->outward, gaps);
    }
}

/* Strides would mostly miss a floor as small as a foothold. */
static void look_at_footholds(skk_draft *draft, const skk_edge *edge, gap_list *gaps)
{
    for (size_t i = 0; i < draft->footholds.count; i++) {
        sk_place foothold = draft->footholds.items[i];
        sk_vec3 offset = sk_sub(foothold.position, edge->place.position);

        if (sk_dot(offset, edge->outward) > 0.0f &&
            offset.y < skk_jump_reach(&draft->course->body) &&
            foothold.polygon != edge->place.polygon) {
            note_gap(draft, edge, foothold, gaps);
        }
    }
}

static int compare_gaps(const void *left, const void *right)
{
    const skk_gap *a = left;
    const skk_gap *b = right;

    if (a->effort != b->effort) {
        return a->effort < b->effort ? -1 : 1;
    }
    return (a->from.polygon > b->from.polygon) - (a->from.polygon < b->from.polygon);
}

void skk_cross_gaps(skk_draft *draft, uint32_t kinds)
{
    bool drops = kinds & (1U << SK_LINK_DROP);
    bool jumps = kinds & (1U << SK_LINK_JUMP);
    gap_list gaps = {0};

    for (size_t i = 0; (drops || jumps) && i < draft->edges.count; i++) {
        if (skk_draft_is_current(draft, &draft->edges.items[i])) {
            look_around(draft, &draft->edges.items[i], &gaps);
            look_at_footholds(draft, &draft->edges.items[i], &gaps);
        }
    }
    if (gaps.count > 0) {
        qsort(gaps.items, gaps.count, sizeof *gaps.items, compare_gaps);
    }

    for (size_t i = 0; drops && i < gaps.count; i++) {
        skk_offer_drop(draft, &gaps.items[i]);
    }
    for (size_t i = 0; jumps && i < gaps.count; i++) {
        skk_offer_jump(draft, &gaps.items[i]);
    }
    free(gaps.items);
}
