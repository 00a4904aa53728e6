/* Jump links: over gaps, over low walls, and up onto ledges. */
#include "bake/links.h"

/* In seconds of running. */
#define SAVING_S 1.2f
#define EFFORT_S 0.4f

/* A share of running speed. */
#define SLOWEST 0.3f

static skk_link jump_between(const sk_body *body, sk_place from, sk_place to)
{
    skk_link jump = skk_link_between(SK_LINK_JUMP, from, to);

    /* The last of a climb is made by stepping. */
    float rise =
        sk_min(to.position.y - from.position.y, 0.99f * (skk_jump_reach(body) - body->step_height));
    float speed = sk_flat_distance(from.position, to.position) /
                  skk_flight_time(body, body->jump_speed, rise);

    jump.link.speed = sk_clamp(1.05f * speed, SLOWEST * body->run_speed, body->run_speed);
    jump.link.cost += EFFORT_S * body->run_speed + skk_fall_cost(body, &jump.link);
    return jump;
}

void skk_offer_jump(skk_draft *draft, const skk_gap *gap)
{
    const sk_body *body = &draft->course->body;
    sk_vec3 offset = sk_sub(gap->to.position, gap->from.position);
    float flight_s = skk_flight_time(body, body->jump_speed, offset.y - body->step_height);
    if (body->jump_speed <= 0.0f || -offset.y > body->max_drop ||
        sk_length(sk_flat(offset)) > flight_s * body->run_speed + 2.0f * body->radius) {
        return;
    }

    skk_link jump = jump_between(body, gap->from, gap->to);
    if (!skk_link_is_worth_trying(draft, &jump, SAVING_S)) {
        return;
    }

    /* From the foot of a ledge a body would scrape up the wall, so first try from further back. */
    if (offset.y > body->step_height) {
        sk_vec3 back = sk_scale(sk_normalized(sk_flat(offset)), -2.0f * body->radius);
        sk_place start = gap->from;
        sk_level_walk(draft->mesh, &gap->from, sk_add(gap->from.position, back), &start);

        skk_link from_afar = jump_between(body, start, gap->to);
        if (skk_offer_link(draft, &from_afar, SAVING_S)) {
            return;
        }
    }
    skk_offer_link(draft, &jump, SAVING_S);
}
