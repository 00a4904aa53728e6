/* Drop links: running off an edge. */
#include "bake/links.h"

#define SAVING_S 0.9f

/* A share of running speed: slower than this, a body dithers on the edge. */
#define SLOWEST 0.4f

void skk_offer_drop(skk_draft *draft, const skk_gap *gap)
{
    const sk_body *body = &draft->course->body;
    float fall = gap->from.position.y - gap->to.position.y;
    if (fall < body->step_height || fall > body->max_drop) {
        return;
    }

    /* The box is carried until its far side leaves the real edge, which is beyond the mesh's. */
    float flown = sk_flat_distance(gap->from.position, gap->to.position) - 1.5f * body->radius;
    float speed = flown / skk_flight_time(body, 0.0f, -fall);
    if (speed > 1.1f * body->run_speed) {
        return;
    }

    skk_link drop = skk_link_between(SK_LINK_DROP, gap->from, gap->to);
    drop.link.speed = sk_clamp(1.1f * speed, SLOWEST * body->run_speed, body->run_speed);
    drop.link.cost += 2.0f * body->radius + skk_fall_cost(body, &drop.link);

    if (skk_link_saves(draft, &drop, SAVING_S)) {
        skk_offer_link(draft, &drop, SAVING_S);
    }
}
