/* Lift links: walking onto a lift or a shuttle at one end of its travel, and off at the other. */
#include "bake/links.h"

/* In body radii. */
#define LANDING_RANGE 5.0f /* from the rim of the deck */
#define LANDING_SPACING 4.0f

#define SAVING_S 0.5f

/* How long a shuttle must stand for a body to get on or off. */
#define SHORTEST_STOP_S 0.5f

/* Someone else may have just taken a lift. This share of its round trip is counted as waiting. */
#define LIFT_WAIT_SHARE 0.2f
#define SHUTTLE_WAIT_SHARE 0.5f

enum {
    MAX_LANDINGS = 8
};

typedef struct lift {
    uint32_t index;
    sk_mover mover;
    sk_vec3 deck;     /* where a rider stands while it is at rest */
    sk_vec3 *offsets; /* room for parking every mover */
} lift;

/* Places on the mesh from which the deck is boarded, or to which it is left. */
typedef struct landings {
    sk_place places[MAX_LANDINGS];
    uint32_t count;
} landings;

/* False if a rider has no room, or would not set it off. */
static bool find_deck(const skk_course *course, lift *ride)
{
    const sk_mover *mover = &ride->mover;
    const sk_body *body = &course->body;
    skk_course parked = skk_course_parked(course, ride->index, 0.0f, ride->offsets);

    sk_vec3 low = mover->min;
    sk_vec3 high = sk_raised(mover->max, body->height);
    if (mover->kind == SK_MOVER_LIFT) {
        low = sk_highest(low, mover->trigger_min);
        high = sk_lowest(high, mover->trigger_max);
    }
    if (low.x > high.x || low.y > high.y || low.z > high.z) {
        return false;
    }

    sk_vec3 above = sk_lerp(low, high, 0.5f);
    above.y = sk_min(high.y, mover->max.y) + body->step_height;
    return skk_course_floor_below(&parked, above, above.y - mover->min.y, &ride->deck) &&
           skk_course_stand(&parked, &ride->deck);
}

static bool is_beside_deck(const sk_body *body, const lift *ride, sk_vec3 offset, sk_vec3 point)
{
    sk_vec3 at_rest = sk_sub(point, offset);
    sk_vec3 rim = sk_highest(ride->mover.min, sk_lowest(at_rest, ride->mover.max));

    return sk_flat_distance(rim, at_rest) < LANDING_RANGE * body->radius &&
           fabsf(at_rest.y - ride->deck.y) < body->height;
}

static bool is_new_landing(const skk_draft *draft, const landings *found, const skk_edge *edge)
{
    for (uint32_t i = 0; i < found->count; i++) {
        const sk_place *other = &found->places[i];
        if (draft->floors[other->polygon].polygon.island == edge->island &&
            sk_distance(other->position, edge->place.position) <
                LANDING_SPACING * draft->course->body.radius) {
            return false;
        }
    }
    return true;
}

static landings find_landings(const skk_draft *draft, const lift *ride, float share, bool boarding)
{
    skk_course parked = skk_course_parked(draft->course, ride->index, share, ride->offsets);
    sk_vec3 offset = ride->offsets[ride->index];
    sk_vec3 deck = sk_add(ride->deck, offset);
    landings found = {.count = 0};

    for (size_t i = 0; i < draft->edges.count && found.count < MAX_LANDINGS; i++) {
        const skk_edge *edge = &draft->edges.items[i];
        if ((boarding && !skk_draft_is_current(draft, edge)) ||
            !is_beside_deck(&parked.body, ride, offset, edge->place.position) ||
            !is_new_landing(draft, &found, edge)) {
            continue;
        }

        sk_place place = skk_draft_inside(draft, edge->place);
        if (boarding ? skk_can_walk(&parked, place.position, deck)
                     : skk_can_walk(&parked, deck, place.position)) {
            found.places[found.count++] = place;
        }
    }
    return found;
}

static bool has_headroom(const skk_course *course, const lift *ride)
{
    return !sk_level_cast_box(course->level, ride->deck, sk_add(ride->deck, ride->mover.travel),
                              course->body.radius, course->body.height, SK_MASK_MOVE, NULL, NULL);
}

static void offer_rides(skk_draft *draft, const lift *ride, float from_share)
{
    const sk_mover *mover = &ride->mover;
    float ride_s = sk_length(mover->travel) / mover->speed;
    float wait_share = mover->kind == SK_MOVER_LIFT ? LIFT_WAIT_SHARE : SHUTTLE_WAIT_SHARE;
    float seconds = ride_s + wait_share * 2.0f * (ride_s + mover->wait_s);

    landings starts = find_landings(draft, ride, from_share, true);
    if (starts.count == 0) {
        return;
    }
    landings ends = find_landings(draft, ride, 1.0f - from_share, false);

    for (uint32_t i = 0; i < starts.count * ends.count; i++) {
        skk_link made = skk_link_between(SK_LINK_LIFT, starts.places[i / ends.count],
                                         ends.places[i % ends.count]);
        made.link.via = ride->deck;
        made.link.mover = ride->index;
        made.link.cost += seconds * draft->course->body.run_speed;

        made.collects = skk_collect_at(draft, ride->deck);
        if (made.collects || skk_link_saves(draft, &made, SAVING_S)) {
            skk_draft_add_link(draft, &made);
        }
    }
}

void skk_find_lifts(skk_draft *draft)
{
    const skk_course *course = draft->course;
    lift ride = {.mover.size = sizeof ride.mover, .offsets = draft->mover_offsets};

    for (; sk_level_get_mover(course->level, ride.index, &ride.mover) == SK_OK; ride.index++) {
        bool shuttles = ride.mover.kind == SK_MOVER_SHUTTLE && ride.mover.wait_s >= SHORTEST_STOP_S;
        if (!(shuttles || ride.mover.kind == SK_MOVER_LIFT) || !find_deck(course, &ride) ||
            !has_headroom(course, &ride)) {
            continue;
        }

        offer_rides(draft, &ride, 0.0f);
        if (shuttles) {
            offer_rides(draft, &ride, 1.0f);
        }
    }
}
