#include "bot/crossing.h"

#include "bot/legs.h"
#include "bot/navigation.h"

#include <skirmish/level_queries.h>

/* A jump is lined up from this far; other links begin at their start. */
#define JUMP_APPROACH_M 2.5f
#define START_REACH_M 0.6f

#define RUN_UP_M 1.6f
#define MAX_RUN_UPS 3

/* A take-off may be this far before or after the start. */
#define EARLY_M 0.2f
#define LATE_M 0.45f

#define ON_FOOT_LIMIT_S 2.5f
#define FLIGHT_LIMIT_S 12.0f
#define LANDING_LIMIT_S 0.6f

static void enter_phase(sk_mind *mind, uint32_t phase)
{
    mind->crossing.phase = phase;
    mind->crossing.phase_began = ski_now(mind);
}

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

static bool finish(sk_mind *mind, bool crossed)
{
    ski_crossing *crossing = &mind->crossing;
    ski_mind_emit(mind, crossed ? SK_EVENT_LINK_CROSSED : SK_EVENT_LINK_FAILED, (sk_unit_id){0},
                  mind->self.position, crossing->index);
    if (!crossed) {
        ski_shun_link(mind, crossing->index);
    }
    crossing->phase = SKI_CROSSING_NONE;

    /* Nobody lands just where they meant to, so the rest of the way is found afresh, at once. */
    mind->route.state = SKI_ROUTE_NONE;
    mind->route.anchor = mind->self.position;
    mind->route.anchored_at = ski_now(mind);
    mind->next_thought = ski_now(mind);
    return false;
}

static bool at_the_end(sk_mind *mind)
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
    enter_phase(mind, SKI_CROSSING_RUN_UP);
}

void ski_crossing_approach(sk_mind *mind, uint32_t link)
{
    ski_crossing *crossing = &mind->crossing;
    sk_vec3 start = mind->route.corners[mind->route.next].position;
    sk_vec3 offset = sk_sub(start, mind->self.position);
    float distance = sk_length(sk_flat(offset));
    if (distance > JUMP_APPROACH_M || fabsf(offset.y) > mind->build.height || ski_airborne(mind)) {
        return;
    }

    crossing->link.size = sizeof crossing->link;
    sk_level_get_link(mind->commons->level, link, &crossing->link);
    bool jump = needs_a_jump(mind, &crossing->link);
    if (!jump && distance > START_REACH_M + ski_stride(mind) * 0.5f) {
        return;
    }

    crossing->index = link;
    crossing->run_ups = 0;
    crossing->last_position = mind->self.position;
    crossing->last_velocity = mind->self.velocity;
    enter_phase(mind, SKI_CROSSING_ENTER);

    const float askew_cosine = 0.75f;
    if (jump &&
        sk_dot(sk_normalized(sk_flat(offset)), direction_of(&crossing->link)) < askew_cosine) {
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

    sk_link link = {.size = sizeof link};
    for (uint32_t i = 0; sk_level_get_link(mind->commons->level, i, &link) == SK_OK; i++) {
        if (link.kind == SK_LINK_PAD && sk_distance(link.via, mind->self.position) < pad_reach_m) {
            mind->crossing.index = i;
            mind->crossing.link = link;
            enter_phase(mind, SKI_CROSSING_FLIGHT);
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

static bool take_off(sk_mind *mind)
{
    ski_crossing *crossing = &mind->crossing;
    const sk_link *link = &crossing->link;
    sk_vec3 direction = direction_of(link);

    sk_vec3 offset = sk_flat(sk_sub(mind->self.position, link->start));
    float along = sk_dot(offset, direction);
    float aside = sk_length(sk_add_scaled(offset, direction, -along));

    bool at_start = along >= -sk_max(EARLY_M, ski_stride(mind) * 0.5f) && aside < START_REACH_M;
    if (at_start && can_make_the_jump(mind)) {
        mind->input.buttons |= SK_BUTTON_JUMP;
    } else if (along + ski_stride(mind) * 0.5f > LATE_M) {
        if (crossing->run_ups >= MAX_RUN_UPS) {
            return finish(mind, false);
        }
        go_back_for_a_run_up(mind);
        mind->heading = sk_scale(direction, -1.0f);
        return true;
    }

    /* Aiming at a point that runs ahead along the line brings the body onto it. */
    sk_vec3 lead = sk_add_scaled(link->start, direction, sk_max(along + 1.0f, 0.0f));
    mind->heading = ski_run_towards(mind, lead, pace_of(mind, link));
    return true;
}

static void head_for(sk_mind *mind, sk_vec3 point, float pace)
{
    const sk_unit_state *self = &mind->self;
    mind->heading = ski_airborne(mind) ? sk_body_steer_in_air(&mind->commons->body, self->position,
                                                              self->velocity, point)
                                       : ski_run_towards(mind, point, pace);
}

static bool enter(sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    if (needs_a_jump(mind, link) && !ski_airborne(mind)) {
        return take_off(mind);
    }
    if (!uses_trigger(link) && sk_flat_distance(mind->self.position, link->end) < START_REACH_M &&
        !ski_airborne(mind) && at_the_end(mind)) {
        return finish(mind, true);
    }

    head_for(mind, first_goal(link), pace_of(mind, link));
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
                  sk_flat_distance(self->position, crossing->link.start) < START_REACH_M * 3.0f;
    bool kicked_up = self->velocity.y > sk_max(crossing->last_velocity.y, 0.0f) + kick;
    return crossing->link.kind == SK_LINK_PAD &&
           (is_launched(mind) || (ski_airborne(mind) && kicked_up && !jumped));
}

static bool flight_has_begun(const sk_mind *mind)
{
    uint32_t kind = mind->crossing.link.kind;
    if (uses_trigger(&mind->crossing.link)) {
        return was_thrown(mind);
    }
    return ski_airborne(mind) &&
           (kind == SK_LINK_DROP || (kind == SK_LINK_JUMP && mind->self.velocity.y > 1.0f));
}

/* A landing may be on a lip beside the mesh, or on a slope on the way down. */
static bool land(sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    if (ski_airborne(mind)) {
        head_for(mind, link->end, 1.0f);
        return true;
    }
    if (at_the_end(mind)) {
        return finish(mind, true);
    }
    if (mind->self.position.y < link->end.y - SKI_SAME_FLOOR_M ||
        ski_since(mind, mind->crossing.phase_began) > LANDING_LIMIT_S) {
        return finish(mind, false);
    }

    head_for(mind, link->end, 1.0f);
    return true;
}

static bool fly(sk_mind *mind)
{
    const ski_crossing *crossing = &mind->crossing;
    if (!ski_airborne(mind)) {
        enter_phase(mind, SKI_CROSSING_LANDING);
        return land(mind);
    }

    mind->heading = sk_v3(0.0f, 0.0f, 0.0f);
    if (ski_since(mind, crossing->phase_began) >= crossing->link.coast_s) {
        head_for(mind, crossing->link.end, 1.0f);
    }
    return true;
}

bool ski_crossing_step(sk_mind *mind)
{
    ski_crossing *crossing = &mind->crossing;
    float limit_s = ski_airborne(mind) ? FLIGHT_LIMIT_S : ON_FOOT_LIMIT_S;
    if (crossing->phase != SKI_CROSSING_FLIGHT || ski_airborne(mind)) {
        if (ski_since(mind, crossing->phase_began) > limit_s) {
            return finish(mind, false);
        }
    }

    if (crossing->phase == SKI_CROSSING_RUN_UP &&
        sk_flat_distance(mind->self.position, crossing->run_up) <= START_REACH_M) {
        enter_phase(mind, SKI_CROSSING_ENTER);
    }
    if (crossing->phase == SKI_CROSSING_ENTER && flight_has_begun(mind)) {
        enter_phase(mind, SKI_CROSSING_FLIGHT);
    }
    crossing->last_position = mind->self.position;
    crossing->last_velocity = mind->self.velocity;

    switch (crossing->phase) {
    case SKI_CROSSING_RUN_UP:
        head_for(mind, crossing->run_up, 1.0f);
        return true;
    case SKI_CROSSING_ENTER:
        return enter(mind);
    case SKI_CROSSING_FLIGHT:
        return fly(mind);
    default:
        return land(mind);
    }
}
