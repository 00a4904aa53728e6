/* Ladders. As in most shooters, pushing at the rungs climbs up, or down while the view is steeply
 * down. */
#include "bot/cross_kinds.h"
#include "bot/legs.h"

#define DESCENT_PITCH (-55.0f * SK_DEGREE)
#define LOWEST_CLIMBING_PITCH (-35.0f * SK_DEGREE)

/* Shares of running speed. */
#define BACKING_PACE 0.2f
#define SLOWEST_CLIMB 0.15f

/* Below the top by this much, a push at the rungs no longer steps back onto it. */
#define HANGING_M 0.65f

#define PATIENCE_S 3.0f
#define LANDING_LIMIT_S 1.5f

static bool leads_up(const sk_link *link)
{
    return link->end.y > link->start.y;
}

static sk_vec3 towards_rungs(const sk_link *link)
{
    return sk_normalized(sk_flat(sk_sub(link->via, leads_up(link) ? link->start : link->end)));
}

/* Along the line through the rungs, and back onto it. A negative pace is away from them. */
static sk_vec3 along_line(const sk_mind *mind, float pace)
{
    const sk_link *link = &mind->crossing.link;
    sk_vec3 facing = towards_rungs(link);
    sk_vec3 offset = sk_flat(sk_sub(link->via, mind->self.position));
    sk_vec3 aside = sk_add_scaled(offset, facing, -sk_dot(offset, facing));

    return sk_scale(sk_normalized(sk_add_scaled(aside, facing, pace > 0.0f ? 1.0f : -1.0f)),
                    fabsf(pace));
}

static void approach(sk_mind *mind)
{
    if (ski_crossing_is_at_start(mind)) {
        ski_crossing_enter(mind, SKI_CROSSING_ENTER);
    }
}

static void go_up(sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    mind->heading = along_line(mind, 1.0f);

    bool past_rungs = sk_dot(sk_sub(mind->self.position, link->via), towards_rungs(link)) > 0.0f;
    if (past_rungs && mind->self.position.y > link->end.y - mind->commons->body.step_height) {
        ski_crossing_enter(mind, SKI_CROSSING_LANDING);
    }
}

static void back_over_the_edge(sk_mind *mind)
{
    const sk_link *link = &mind->crossing.link;
    if (mind->self.position.y < link->start.y - HANGING_M) {
        ski_crossing_enter(mind, SKI_CROSSING_RIDE);
    }

    if (ski_airborne(mind)) {
        mind->heading = sk_v3(0.0f, 0.0f, 0.0f);
    } else if (mind->self.pitch > DESCENT_PITCH) {
        mind->heading = ski_stop_at(mind, link->start);
    } else {
        mind->heading = along_line(mind, -BACKING_PACE);
    }
}

static void go_down(sk_mind *mind)
{
    mind->heading = along_line(mind, 1.0f);
    if (mind->self.position.y < mind->crossing.link.end.y + mind->commons->body.step_height) {
        ski_crossing_enter(mind, SKI_CROSSING_LANDING);
    }
}

static bool step(sk_mind *mind)
{
    const ski_crossing *crossing = &mind->crossing;
    const sk_link *link = &crossing->link;
    if (crossing->phase == SKI_CROSSING_LANDING) {
        return ski_crossing_land(mind, LANDING_LIMIT_S);
    }

    float climb_s =
        fabsf(link->end.y - link->start.y) / (SLOWEST_CLIMB * mind->commons->body.run_speed);
    if (ski_since(mind, crossing->phase_began) > climb_s + PATIENCE_S) {
        return ski_crossing_finish(mind, false);
    }

    if (leads_up(link)) {
        go_up(mind);
    } else if (crossing->phase == SKI_CROSSING_ENTER) {
        back_over_the_edge(mind);
    } else {
        go_down(mind);
    }
    return true;
}

static void look(sk_mind *mind)
{
    const float far_m = 20.0f;

    ski_wants *wants = &mind->wants;
    const sk_link *link = &mind->crossing.link;
    float wanted_pitch = sk_pitch_of(sk_sub(wants->look_point, ski_eye(mind)));
    bool can_aim =
        wants->tolerance > 0.0f && leads_up(link) && wanted_pitch > LOWEST_CLIMBING_PITCH;
    if (can_aim || mind->crossing.phase == SKI_CROSSING_LANDING) {
        return;
    }

    float pitch = leads_up(link) ? -LOWEST_CLIMBING_PITCH : DESCENT_PITCH - 15.0f * SK_DEGREE;
    sk_vec3 view = sk_direction(sk_yaw_of(towards_rungs(link)), pitch);
    wants->looks = true;
    wants->alert = true;
    wants->trigger = 0;
    wants->look_point = sk_add_scaled(ski_eye(mind), view, far_m);
    wants->look_velocity = mind->self.velocity;
}

const ski_way_across ski_climb = {.approach = approach, .step = step, .look = look};
