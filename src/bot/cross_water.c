/* Swimming a link: by way of its `via`, and out onto the bank if it ends on one. */
#include "bot/cross_kinds.h"
#include "bot/legs.h"
#include "bot/navigation.h"

#define REACH_M 0.7f

/* The pace that is allowed for, as a share of running speed, and the time to spare. */
#define SLOWEST 0.3f
#define PATIENCE_S 2.0f

static void approach(sk_mind *mind)
{
    if (ski_crossing_is_at_start(mind)) {
        mind->crossing.past_via = false;
        ski_crossing_enter(mind, SKI_CROSSING_ENTER);
    }
}

/* On a slope, the feet are well above the mesh. */
static bool is_at(const sk_mind *mind, sk_vec3 point)
{
    sk_vec3 offset = sk_sub(mind->self.position, point);
    return sk_length(sk_flat(offset)) < REACH_M && offset.y > -REACH_M &&
           offset.y < SKI_SAME_FLOOR_M;
}

static bool step(sk_mind *mind)
{
    ski_crossing *crossing = &mind->crossing;
    const sk_link *link = &crossing->link;
    bool is_over_halfway =
        sk_distance(mind->self.position, link->end) < sk_distance(mind->self.position, link->start);
    if (is_at(mind, link->end) && is_over_halfway && !ski_airborne(mind)) {
        return ski_crossing_finish(mind, true);
    }

    float length = sk_distance(link->start, link->via) + sk_distance(link->via, link->end);
    float limit_s = length / (SLOWEST * mind->commons->body.run_speed) + PATIENCE_S;
    if (ski_since(mind, crossing->phase_began) > limit_s) {
        return ski_crossing_finish(mind, false);
    }

    crossing->past_via |= is_at(mind, link->via);
    ski_head_for(mind, crossing->past_via ? link->end : link->via, 1.0f);
    return true;
}

const ski_way_across ski_swim = {.approach = approach, .step = step};
