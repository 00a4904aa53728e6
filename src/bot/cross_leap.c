/* Links that are run, jumped or flown: walks, drops, jumps, pads and teleporters. */
#include "bot/cross_kinds.h"
#include "bot/crossing.h"
#include "bot/legs.h"
#include "bot/navigation.h"

#include <skirmish/level_queries.h>

#define LEAD_M 0.5f
#define LEAD_GROWTH 1.5f /* metres a second */

#define RUN_UP_M 1.6f
#define RUN_UP_REACH_M 0.3f
#define MAX_RUN_UPS 3

/* A take-off may be this far before or after the start. */
#define EARLY_M 0.2f
#define LATE_M 0.45f

/* Shares of running speed. */
#define ASKEW_SHARE 0.25f
#define SIDESTEP_PACE 0.5f
#define STALLED_SHARE 0.1f
#define SPEED_SLACK_SHARE 0.15f

#define SLOWING_S 0.1f
#define HELD_S 0.15f
#define SIDESTEP_S 0.2f
#define STALL_LIMIT_S 0.6f
#define ON_FOOT_LIMIT_S 2.5f
#define FLIGHT_LIMIT_S 12.0f
#define LANDING_LIMIT_S 0.6f

static bool uses_trigger(const sk_link *link)
{
    return link->kind == SK_LINK_PAD || link->kind == SK_LINK_TELEPORT;
}

/* What the bot makes for when it leaves the start. */
static sk_vec3 first_goal(const sk_link *link)
{
    return uses_trigger(link) ? link->via : link->end;
}

static bool needs_a_jump(const sk_mind *mind, const sk_link *link)
{
    return link->kind == SK_LINK_JUMP ||
           (uses_trigger(link) && link->via.y - link->start.y > mind->commons->body.step_height);
}

static sk_vec3 direction_of(const sk_link *link)
{
    return sk_normalized(sk_flat(sk_sub(first_goal(link), link->start)));
}

static float pace_of(const sk_mind *mind, const sk_link *link)
{
    return link->speed > 0.0f ? sk_min(link->speed / mind->commons->body.run_speed, 1.0f) : 1.0f;
}

static void go_back_for_a_run_up(sk_mind *mind)
{
    ski_crossing *crossing = &mind->crossing;
    const sk_link *link = &crossing->link;

    sk_place start;
    sk_place back = {link->start, SK_NONE};
    if (sk_level_locate(mind->commons->level, link->start, SKI_SAME_FLOOR_M, SK_NONE, &start)) {
        sk_vec3 wanted = sk_add_scaled(link->start, direction_of(link), -RUN_UP_M);
        sk_level_walk(mind->commons->level, &start, wanted, &back);
    }

    crossing->run_up = back.position;
    crossing->run_ups++;
    ski_crossing_enter(mind, SKI_CROSSING_RUN_UP);
}

/* Too fast, or from the side, a body overshoots a drop or swings off a beam. */
static bool must_slow_down(const sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    if (uses_trigger(link) && link->speed <= 0.0f) {
        return false;
    }

    float run_speed = mind->commons->body.run_speed;
    sk_vec3 velocity = sk_flat(mind->self.velocity);
    float onward = sk_dot(velocity, direction_of(link));
    float askew = sk_length(sk_add_scaled(velocity, direction_of(link), -onward));
    float excess =
        sk_max(onward - pace_of(mind, link) * run_speed, askew - ASKEW_SHARE * run_speed);

    float room =
        sk_flat_distance(mind->self.position, link->start) - SKI_START_REACH_M - ski_stride(mind);
    return excess > SPEED_SLACK_SHARE * run_speed && excess * SLOWING_S > room;
}

static void approach(sk_mind *mind)
{
    const float askew_cosine = 0.75f;

    ski_crossing *crossing = &mind->crossing;
    bool jump = needs_a_jump(mind, &crossing->link);
    if (!jump && must_slow_down(mind)) {
        ski_crossing_wait(mind, ON_FOOT_LIMIT_S);
        return;
    }
    if (!jump && !ski_crossing_is_at_start(mind)) {
        return;
    }

    crossing->run_ups = 0;
    crossing->sidesteps = 0;
    crossing->last_position = mind->self.position;
    crossing->last_velocity = mind->self.velocity;
    ski_crossing_enter(mind, SKI_CROSSING_ENTER);

    sk_vec3 coming = sk_normalized(sk_flat(sk_sub(crossing->link.start, mind->self.position)));
    if (jump && sk_dot(coming, direction_of(&crossing->link)) < askew_cosine) {
        go_back_for_a_run_up(mind);
    }
}

static bool is_launched(const sk_mind *mind)
{
    const sk_body *body = &mind->commons->body;
    return ski_airborne(mind) && (mind->self.velocity.y > body->jump_speed * 1.1f ||
                                  sk_length(sk_flat(mind->self.velocity)) > body->run_speed * 1.3f);
}

void ski_crossing_notice_launch(sk_mind *mind)
{
    const float pad_reach_m = 3.0f;

    if (!is_launched(mind) || mind->footing.polygon == SK_NONE ||
        sk_distance(mind->self.position, mind->footing.position) > 2.0f * pad_reach_m) {
        return;
    }

    const ski_commons *commons = mind->commons;
    sk_link link = {.size = sizeof link};
    for (uint32_t i = 0; ski_changes_get_link(&commons->changes, commons->level, i, &link) == SK_OK;
         i++) {
        if (link.kind == SK_LINK_PAD && sk_distance(link.via, mind->self.position) < pad_reach_m) {
            mind->crossing.index = i;
            mind->crossing.link = link;
            ski_crossing_enter(mind, SKI_CROSSING_FLIGHT);
            return;
        }
    }
}

/* Whether a jump from here, at this velocity, is one that the link allows for. */
static bool can_make_the_jump(const sk_mind *mind)
{
    const sk_body *body = &mind->commons->body;
    const sk_link *link = &mind->crossing.link;
    const sk_unit_state *self = &mind->self;

    sk_vec3 direction = sk_normalized(sk_flat(sk_sub(first_goal(link), self->position)));
    sk_vec3 wanted = sk_scale(direction, pace_of(mind, link) * body->run_speed);
    sk_vec3 lacking = sk_sub(wanted, sk_flat(self->velocity));

    float too_slow = sk_dot(lacking, direction);
    float askew = sk_length(sk_add_scaled(lacking, direction, -too_slow));
    return too_slow < sk_length(wanted) * 0.12f + 0.2f && askew < body->run_speed * 0.2f;
}

/* With no room to gain speed, a jump up is made from a stand. */
static bool is_against_the_ledge(const sk_mind *mind)
{
    const float speeding_up_s = 0.15f;

    const sk_link *link = &mind->crossing.link;
    const sk_body *body = &mind->commons->body;
    return first_goal(link).y - link->start.y > body->step_height &&
           ski_since(mind, mind->crossing.phase_began) > speeding_up_s &&
           sk_dot(mind->self.velocity, direction_of(link)) < 0.1f * body->run_speed;
}

static float metres_along(const sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    return sk_dot(sk_sub(mind->self.position, link->start), direction_of(link));
}

/* Aiming at a point that runs ahead along the link's line brings the body onto it. The point draws
 * away in time, so that a body that the line takes into a door post slides round it. */
static void run_the_line(sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    float lead =
        LEAD_M + ski_stride(mind) + LEAD_GROWTH * ski_since(mind, mind->crossing.phase_began);
    float ahead = sk_max(metres_along(mind) + lead, 0.0f);

    mind->heading = ski_run_towards(mind, sk_add_scaled(link->start, direction_of(link), ahead),
                                    pace_of(mind, link));
}

static bool take_off(sk_mind *mind)
{
    ski_crossing *crossing = &mind->crossing;
    const sk_link *link = &crossing->link;
    sk_vec3 direction = direction_of(link);

    sk_vec3 offset = sk_flat(sk_sub(mind->self.position, link->start));
    float along = metres_along(mind);
    float aside = sk_length(sk_add_scaled(offset, direction, -along));

    bool at_start = along >= -sk_max(EARLY_M, ski_stride(mind) * 0.5f) && aside < SKI_START_REACH_M;
    if (at_start && (can_make_the_jump(mind) || is_against_the_ledge(mind))) {
        mind->input.buttons |= SK_BUTTON_JUMP;
    } else if (along + ski_stride(mind) * 0.5f > LATE_M) {
        if (crossing->run_ups >= MAX_RUN_UPS) {
            return ski_crossing_finish(mind, false);
        }
        go_back_for_a_run_up(mind);
        mind->heading = sk_scale(direction, -1.0f);
        return true;
    }

    run_the_line(mind);
    return true;
}

/* Near the end of a short link, the nearest mesh may still be that of its start. */
static bool has_walked_it(sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    float length = sk_flat_distance(link->start, link->end);

    return !uses_trigger(link) && !ski_airborne(mind) &&
           sk_flat_distance(mind->self.position, link->end) < SKI_START_REACH_M &&
           metres_along(mind) > length - sk_min(SKI_START_REACH_M, 0.2f * length) &&
           ski_crossing_is_at_end(mind);
}

/* Square against a door post, a body does not slide off it. It tries one side, then the other. */
static bool steps_aside(sk_mind *mind)
{
    ski_crossing *crossing = &mind->crossing;
    bool is_held = sk_min(ski_since(mind, crossing->moved_at),
                          ski_since(mind, crossing->phase_began)) > HELD_S;
    if (is_held && crossing->sidesteps < 2 && ski_due(mind, crossing->aside_until)) {
        crossing->held_at = crossing->sidesteps == 0 ? mind->self.position : crossing->held_at;
        crossing->sidesteps++;
        crossing->aside_until = ski_after(mind, SIDESTEP_S * (float)crossing->sidesteps);
    }
    if (ski_due(mind, crossing->aside_until)) {
        return false;
    }

    sk_vec3 ahead = direction_of(&crossing->link);
    sk_vec3 side = sk_v3(-ahead.z, 0.0f, ahead.x);
    bool is_right_of_line = sk_dot(sk_sub(crossing->held_at, crossing->link.start), side) > 0.0f;
    float way = is_right_of_line == (crossing->sidesteps == 1) ? -1.0f : 1.0f;
    mind->heading = sk_scale(sk_normalized(sk_add_scaled(ahead, side, way)), SIDESTEP_PACE);
    return true;
}

static bool enter(sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    bool has_fallen =
        mind->self.position.y < sk_min(link->start.y, first_goal(link).y) - mind->build->height;
    if (has_fallen && !ski_airborne(mind) && !ski_swims(mind)) {
        return ski_crossing_finish(mind, false);
    }

    bool is_up = mind->self.position.y > link->start.y + mind->commons->body.step_height &&
                 uses_trigger(link);
    if (needs_a_jump(mind, link) && !is_up && !ski_airborne(mind) && !ski_swims(mind)) {
        return take_off(mind);
    }
    if (has_walked_it(mind)) {
        return ski_crossing_finish(mind, true);
    }

    if (steps_aside(mind)) {
        return true;
    }

    /* A drop's end may be nearer than the edge that the body has to clear. */
    float left = sk_flat_distance(link->start, link->end) - metres_along(mind);
    bool goes_on = link->kind == SK_LINK_DROP || (link->kind == SK_LINK_WALK && left > LEAD_M);
    if (goes_on && !ski_airborne(mind) && !ski_swims(mind)) {
        run_the_line(mind);
    } else {
        ski_head_for(mind, first_goal(link), pace_of(mind, link));
    }
    return true;
}

/* Whether a pad or a teleporter has moved the body in a way that its legs could not. */
static bool was_thrown(const sk_mind *mind)
{
    const float teleport_m = 1.5f;
    const float kick = 2.0f;

    const ski_crossing *crossing = &mind->crossing;
    const sk_unit_state *self = &mind->self;
    float step_s = ski_seconds(mind->commons->step);

    float fastest = sk_max(sk_length(crossing->last_velocity), sk_length(self->velocity));
    if (sk_distance(self->position, crossing->last_position) > fastest * step_s + teleport_m) {
        return true;
    }

    bool jumped = needs_a_jump(mind, &crossing->link) && !is_launched(mind) &&
                  sk_flat_distance(self->position, crossing->link.start) < SKI_START_REACH_M * 3.0f;
    bool kicked_up = self->velocity.y > sk_max(crossing->last_velocity.y, 0.0f) + kick;
    return crossing->link.kind == SK_LINK_PAD &&
           (is_launched(mind) || (ski_airborne(mind) && kicked_up && !jumped));
}

static bool flight_has_begun(const sk_mind *mind)
{
    uint32_t kind = mind->crossing.link.kind;
    uint32_t phase = mind->crossing.phase;
    if (uses_trigger(&mind->crossing.link)) {
        return phase < SKI_CROSSING_FLIGHT && was_thrown(mind);
    }
    return phase == SKI_CROSSING_ENTER && ski_airborne(mind) &&
           (kind == SK_LINK_DROP || (kind == SK_LINK_JUMP && mind->self.velocity.y > 1.0f));
}

static bool fly(sk_mind *mind)
{
    const ski_crossing *crossing = &mind->crossing;
    if (!ski_airborne(mind)) {
        ski_crossing_enter(mind, SKI_CROSSING_LANDING);
        return ski_crossing_land(mind, LANDING_LIMIT_S);
    }

    mind->heading = sk_v3(0.0f, 0.0f, 0.0f);
    if (ski_since(mind, crossing->phase_began) >= crossing->link.coast_s) {
        ski_head_for(mind, crossing->link.end, 1.0f);
    }
    return true;
}

static float time_limit_s(const sk_mind *mind)
{
    if (ski_airborne(mind) || mind->crossing.phase == SKI_CROSSING_FLIGHT) {
        return FLIGHT_LIMIT_S;
    }
    return ski_swims(mind) ? 2.0f * ON_FOOT_LIMIT_S : ON_FOOT_LIMIT_S;
}

static bool has_stalled(sk_mind *mind)
{
    ski_crossing *crossing = &mind->crossing;
    if (ski_airborne(mind) ||
        sk_length(mind->self.velocity) > STALLED_SHARE * mind->commons->body.run_speed) {
        crossing->moved_at = ski_now(mind);
    }
    return sk_min(ski_since(mind, crossing->moved_at), ski_since(mind, crossing->phase_began)) >
           STALL_LIMIT_S;
}

static bool step(sk_mind *mind)
{
    ski_crossing *crossing = &mind->crossing;
    if (crossing->phase == SKI_CROSSING_RUN_UP &&
        sk_flat_distance(mind->self.position, crossing->run_up) <=
            RUN_UP_REACH_M + 0.5f * ski_stride(mind)) {
        ski_crossing_enter(mind, SKI_CROSSING_ENTER);
    }
    if (flight_has_begun(mind)) {
        ski_crossing_enter(mind, SKI_CROSSING_FLIGHT);
    }
    crossing->last_position = mind->self.position;
    crossing->last_velocity = mind->self.velocity;

    if (ski_since(mind, crossing->phase_began) > time_limit_s(mind) || has_stalled(mind)) {
        return ski_crossing_finish(mind, false);
    }

    switch (crossing->phase) {
    case SKI_CROSSING_RUN_UP:
        ski_head_for(mind, crossing->run_up, 1.0f);
        return true;
    case SKI_CROSSING_ENTER:
        return enter(mind);
    case SKI_CROSSING_FLIGHT:
        return fly(mind);
    default:
        return ski_crossing_land(mind, LANDING_LIMIT_S);
    }
}

const ski_way_across ski_leap = {.approach = approach, .step = step};
