#include "mind/lobbing.h"

#include "mind/mind.h"

bool ski_launcher_takes(const ski_armoury *armoury, const sk_launcher_def *launcher, uint32_t round)
{
    for (uint32_t i = 0; i < launcher->round_count; i++) {
        if (launcher->rounds[i] == round) {
            return true;
        }
    }
    return (armoury->rounds[round].magazine_groups & launcher->magazine_groups) != 0;
}

bool ski_solve_arc(const sk_round_def *round, sk_vec3 from, sk_vec3 to, uint32_t which,
                   ski_arc *out)
{
    const float shortest_flight_s = 1e-3f;

    /* A quadratic in the time squared, whose two roots are the two arcs. */
    sk_vec3 offset = sk_sub(to, from);
    float gravity = round->gravity;
    float spare = round->muzzle_speed * round->muzzle_speed - gravity * offset.y;
    float discriminant = spare * spare - gravity * gravity * sk_dot(offset, offset);
    if (spare <= 0.0f || discriminant < 0.0f || (which == SKI_ARC_HIGH && gravity <= 0.0f)) {
        return false;
    }

    float sum = spare + sqrtf(discriminant);
    float flight_s = which == SKI_ARC_HIGH ? sqrtf(2.0f * sum) / gravity
                                           : sqrtf(2.0f * sk_dot(offset, offset) / sum);
    if (!isfinite(flight_s) || flight_s < shortest_flight_s) {
        return false;
    }

    sk_vec3 velocity = sk_raised(sk_scale(offset, 1.0f / flight_s), 0.5f * gravity * flight_s);
    *out = (ski_arc){from, velocity, gravity, flight_s};
    return true;
}

sk_vec3 ski_arc_point(const ski_arc *arc, float seconds)
{
    sk_vec3 straight = sk_add_scaled(arc->from, arc->velocity, seconds);
    return sk_raised(straight, -0.5f * arc->gravity * seconds * seconds);
}

bool ski_has_lob_task(const sk_mind *mind)
{
    return mind->lob != NULL && !ski_due(mind, mind->lob->expires);
}

void ski_drop_lob_task(sk_mind *mind)
{
    *mind->lob = (ski_lob_task){.reloaded_at = mind->lob->reloaded_at};
}
