#include "bot/crossing.h"

#include "bot/cross_kinds.h"
#include "bot/doors.h"
#include "bot/legs.h"
#include "bot/navigation.h"

/* From this far a jump is lined up, and a bot slows down for a lift that is away. */
#define APPROACH_M 2.5f

/* A flight may touch the ground for this long on its way to another pad. */
#define TOUCH_S 0.12f

/* For coming up again after a plunge. */
#define SWIM_LIMIT_S 4.0f

static const ski_way_across *way_across(const sk_link *link)
{
    switch (link->kind) {
    case SK_LINK_LIFT:
        return &ski_ride;
    case SK_LINK_LADDER:
        return &ski_climb;
    case SK_LINK_SWIM:
        return &ski_swim;
    default:
        return &ski_leap;
    }
}

void ski_crossing_enter(sk_mind *mind, uint32_t phase)
{
    mind->crossing.phase = (uint8_t)phase;
    mind->crossing.phase_began = ski_now(mind);
}

bool ski_crossing_finish(sk_mind *mind, bool crossed)
{
    ski_crossing *crossing = &mind->crossing;
    ski_mind_emit(mind, crossed ? SK_EVENT_LINK_CROSSED : SK_EVENT_LINK_FAILED, (sk_unit_id){0},
                  mind->self.position, crossing->index);
    if (!crossed) {
        ski_shun_link(mind, crossing->index);
    }
    ski_crossing_enter(mind, SKI_CROSSING_NONE);

    /* Nobody lands just where they meant to, so the rest of the way is found afresh, at once. */
    mind->route.state = SKI_ROUTE_NONE;
    mind->route.anchor = mind->self.position;
    mind->route.anchored_at = ski_now(mind);
    mind->route.waiting_since = ski_now(mind);
    mind->next_thought = ski_now(mind);
    return false;
}

bool ski_crossing_is_at_end(sk_mind *mind)
{
    const float slack_m = 1.0f;

    sk_vec3 end = mind->crossing.link.end;
    if (sk_distance(mind->self.position, end) < 2.0f * slack_m) {
        return fabsf(mind->self.position.y - end.y) < SKI_SAME_FLOOR_M * 0.6f;
    }
    return sk_level_locate(mind->commons->level, mind->self.position, SKI_SAME_FLOOR_M, SK_NONE,
                           &mind->place) &&
           ski_can_walk_to(mind, end, slack_m);
}

/* A landing may be on a lip beside the mesh, or on a slope on the way down. */
bool ski_crossing_land(sk_mind *mind, float limit_s)
{
    const sk_link *link = &mind->crossing.link;
    if (ski_airborne(mind)) {
        ski_head_for(mind, link->end, 1.0f);
        return true;
    }
    if (ski_crossing_is_at_end(mind)) {
        return ski_crossing_finish(mind, true);
    }

    float spent_s = ski_since(mind, mind->crossing.phase_began);
    bool too_low = mind->self.position.y < link->end.y - SKI_SAME_FLOOR_M && spent_s > TOUCH_S;
    if (ski_swims(mind) ? spent_s > SWIM_LIMIT_S : too_low || spent_s > limit_s) {
        return ski_crossing_finish(mind, false);
    }

    ski_head_for(mind, link->end, 1.0f);
    return true;
}

bool ski_crossing_is_at_start(const sk_mind *mind)
{
    return sk_flat_distance(mind->self.position, mind->crossing.link.start) <=
           SKI_START_REACH_M + ski_stride(mind) * 0.5f;
}

void ski_crossing_wait(sk_mind *mind, float limit_s)
{
    const float pause_s = 1.0f;

    ski_route *route = &mind->route;
    if (ski_since(mind, route->waited_at) > pause_s) {
        route->waiting_since = ski_now(mind);
    }
    route->waited_at = ski_now(mind);
    route->anchored_at = ski_now(mind);

    if (ski_since(mind, route->waiting_since) > limit_s) {
        ski_crossing_finish(mind, false);
    }
}

static void wait_at_door(sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    if (ski_door_is_shut(mind, link->mover)) {
        /* A new plan leads to its trigger. */
        mind->route.state = SKI_ROUTE_NONE;
    } else {
        ski_crossing_wait(mind, ski_door_patience_s(mind, link->mover));
    }
}

void ski_crossing_approach(sk_mind *mind, uint32_t link)
{
    ski_crossing *crossing = &mind->crossing;
    sk_vec3 offset = sk_sub(mind->route.corners[mind->route.next].position, mind->self.position);
    if (sk_length(sk_flat(offset)) > APPROACH_M || fabsf(offset.y) > mind->build->height ||
        ski_airborne(mind)) {
        return;
    }

    crossing->index = link;
    crossing->link = ski_link_of(mind, link);
    if (ski_is_doorway(&crossing->link) && !ski_door_lets_through(mind, &crossing->link)) {
        wait_at_door(mind);
        return;
    }
    way_across(&crossing->link)->approach(mind);
}

bool ski_crossing_step(sk_mind *mind)
{
    mind->route.anchored_at = ski_now(mind);
    return way_across(&mind->crossing.link)->step(mind);
}

void ski_crossing_look(sk_mind *mind)
{
    const ski_way_across *way = way_across(&mind->crossing.link);
    if (way->look != NULL) {
        way->look(mind);
    }
}
