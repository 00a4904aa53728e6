/* Riding a lift or a shuttle: wait clear of it, step on, stand, step off. */
#include "bot/cross_kinds.h"
#include "bot/legs.h"
#include "bot/navigation.h"

#define BOARDING_LIMIT_S 3.0f

/* Added to the time that the lift should need. */
#define PATIENCE_S 2.0f

/* A deck this near to the end of its travel is there. */
#define STOPPED_M 0.25f

typedef struct lift {
    sk_mover mover;
    sk_vec3 deck; /* where a rider stands now */
    float gone_m; /* from the end where the link boards it */
    float left_m;
} lift;

/* False for a link that names no mover of the level. */
static bool look_at_lift(const sk_mind *mind, lift *ride)
{
    const sk_link *link = &mind->crossing.link;
    ride->mover.size = sizeof ride->mover;
    if (sk_level_get_mover(mind->commons->level, link->mover, &ride->mover) != SK_OK) {
        return false;
    }

    sk_vec3 far_deck = sk_add(link->via, ride->mover.travel);
    bool outward = sk_dot(sk_sub(link->end, link->start), ride->mover.travel) >= 0.0f;

    ride->deck = sk_add(link->via, mind->commons->mover_offsets[link->mover]);
    ride->gone_m = sk_distance(ride->deck, outward ? link->via : far_deck);
    ride->left_m = sk_distance(ride->deck, outward ? far_deck : link->via);
    return true;
}

static float one_way_s(const lift *ride)
{
    return sk_length(ride->mover.travel) / ride->mover.speed + ride->mover.wait_s;
}

static bool is_aboard(const sk_mind *mind, const lift *ride)
{
    sk_vec3 at_rest =
        sk_sub(mind->self.position, mind->commons->mover_offsets[mind->crossing.link.mover]);
    sk_vec3 nearest = sk_highest(ride->mover.min, sk_lowest(at_rest, ride->mover.max));

    return sk_flat_distance(nearest, at_rest) < mind->build->radius &&
           fabsf(mind->self.position.y - ride->deck.y) < mind->commons->body.step_height;
}

static void approach(sk_mind *mind)
{
    lift ride;
    if (!look_at_lift(mind, &ride)) {
        ski_crossing_finish(mind, false);
    } else if (ride.gone_m > STOPPED_M) {
        ski_crossing_wait(mind, 2.0f * one_way_s(&ride) + PATIENCE_S);
    } else if (ski_crossing_is_at_start(mind)) {
        ski_crossing_enter(mind, SKI_CROSSING_ENTER);
    }
}

static bool board(sk_mind *mind, const lift *ride)
{
    ski_crossing *crossing = &mind->crossing;
    mind->heading = ski_stop_at(mind, ride->deck);

    if (ride->gone_m > STOPPED_M && is_aboard(mind, ride)) {
        ski_crossing_enter(mind, SKI_CROSSING_RIDE);
    } else if (ride->gone_m > mind->commons->body.step_height && !ski_airborne(mind)) {
        /* It has left with someone else, which is no fault of the link's. */
        crossing->phase = SKI_CROSSING_NONE;
        return false;
    }
    return ski_since(mind, crossing->phase_began) < BOARDING_LIMIT_S + ride->mover.wait_s ||
           ski_crossing_finish(mind, false);
}

static bool stand(sk_mind *mind, const lift *ride)
{
    mind->heading = ski_stop_at(mind, ride->deck);
    if (ride->left_m <= STOPPED_M) {
        ski_crossing_enter(mind, SKI_CROSSING_LANDING);
    }

    bool fell_off = !ski_airborne(mind) && !is_aboard(mind, ride);
    bool too_long = ski_since(mind, mind->crossing.phase_began) > one_way_s(ride) + PATIENCE_S;
    return !(fell_off || too_long) || ski_crossing_finish(mind, false);
}

static bool step_off(sk_mind *mind, const lift *ride)
{
    if (is_aboard(mind, ride) && ski_since(mind, mind->crossing.phase_began) < PATIENCE_S) {
        ski_head_for(mind, mind->crossing.link.end, 1.0f);
        return true;
    }
    return ski_crossing_land(mind, PATIENCE_S);
}

static bool step(sk_mind *mind)
{
    lift ride;
    look_at_lift(mind, &ride);

    switch (mind->crossing.phase) {
    case SKI_CROSSING_ENTER:
        return board(mind, &ride);
    case SKI_CROSSING_RIDE:
        return stand(mind, &ride);
    default:
        return step_off(mind, &ride);
    }
}

const ski_way_across ski_ride = {.approach = approach, .step = step};
