/* Drop links: running off an edge. */
#include "bake/links.h"

#define SAVING_S 0.9f

/* A share of running speed: slower than this, a body dithers on the edge. */
#define SLOWEST 0.4f

float skk_drop_speed(const sk_body *body, sk_vec3 from, sk_vec3 to)
{
    /* The box is carried until its far side leaves the real edge, which is beyond the mesh's. */
    float flown = sk_flat_distance(from, to) - 1.5f * body->radius;

    return sk_max(1.1f * flown / skk_flight_time(body, 0.0f, to.y - from.y),
                  SLOWEST * body->run_speed);
}

void skk_offer_drop(skk_draft *draft, const skk_gap *gap)
{
    const sk_body *body = &draft->course->body;
    float fall = gap->from.position.y - gap->to.position.y;
    if (fall <= body->step_height || fall > body->max_drop) {
        return;
    }

    /* Landing a little short does no harm. */
    float speed = skk_drop_speed(body, gap->from.position, gap->to.position);
    if (speed > 1.2f * body->run_speed) {
        return;
    }

    skk_link drop = skk_link_between(SK_LINK_DROP, gap->from, gap->to);
    drop.link.speed = sk_min(speed, body->run_speed);
    drop.link.cost += 2.0f * body->radius + skk_fall_cost(body, &drop.link);

    if (skk_link_is_worth_trying(draft, &drop, SAVING_S)) {
        skk_offer_link(draft, &drop, SAVING_S);
    }
}
