#include "mind/probes.h"

#include "mind/mind.h"

ski_probe *ski_probes_of(const sk_mind *mind)
{
    return mind->probes != NULL ? mind->probes : mind->desk->probes;
}

void ski_probe_send(sk_mind *mind, const ski_glimpse *glimpse, sk_vec3 from, sk_vec3 to)
{
    /* This one is free, unless the game answers late. */
    ski_probe *probes = ski_probes_of(mind);
    uint32_t index = mind->sight.open_probes++;
    while (probes[index].ray.used) {
        index = (index + 1) % mind->probe_count;
    }

    probes[index] = (ski_probe){.glimpse = *glimpse};
    probes[index].glimpse.seen_us = (uint32_t)ski_now(mind);
    ski_ray_ask(mind, SKI_RAY_FIRST_PROBE + index, from, to, SK_MASK_SIGHT, glimpse->unit);
}

static uint32_t place_in_order(const ski_glimpse *glimpse)
{
    return ski_is_somebody(glimpse->unit) ? glimpse->unit.slot : UINT32_MAX;
}

static float distance_squared(const sk_mind *mind, const ski_glimpse *glimpse)
{
    sk_vec3 apart = sk_sub(glimpse->position, mind->self.position);
    return sk_dot(apart, apart);
}

static float remoteness(const sk_mind *mind, const ski_glimpse *glimpse)
{
    bool pressing = !ski_is_somebody(glimpse->unit) || sk_unit_equal(glimpse->unit, mind->target);
    return pressing ? -1.0f : distance_squared(mind, glimpse);
}

/* Drops the most remote glimpse, unless that is the new one. */
static bool make_room(sk_mind *mind, const ski_glimpse *fresh)
{
    ski_sight *sight = &mind->sight;
    const ski_glimpse *least = fresh;
    float most_remote = remoteness(mind, fresh);

    for (uint32_t i = 0; i < SKI_MAX_GLIMPSES; i++) {
        const ski_glimpse *held = &sight->glimpses[i];
        float remote = remoteness(mind, held);
        if (remote > most_remote ||
            (remote == most_remote && place_in_order(held) > place_in_order(least))) {
            most_remote = remote;
            least = held;
        }
    }
    if (least == fresh) {
        return false;
    }

    sight->glimpse_count--;
    for (size_t i = (size_t)(least - sight->glimpses); i < sight->glimpse_count; i++) {
        sight->glimpses[i] = sight->glimpses[i + 1];
    }
    return true;
}

static void keep(sk_mind *mind, const ski_glimpse *glimpse)
{
    ski_sight *sight = &mind->sight;
    if (!ski_is_somebody(glimpse->unit) && sight->glimpse_count > 0) {
        ski_glimpse *last = &sight->glimpses[sight->glimpse_count - 1];
        if (!ski_is_somebody(last->unit)) {
            bool nearer = distance_squared(mind, glimpse) < distance_squared(mind, last);
            *last = nearer ? *glimpse : *last;
            return;
        }
    }
    if (sight->glimpse_count == SKI_MAX_GLIMPSES && !make_room(mind, glimpse)) {
        return;
    }

    uint32_t at = sight->glimpse_count++;
    for (; at > 0 && place_in_order(&sight->glimpses[at - 1]) > place_in_order(glimpse); at--) {
        sight->glimpses[at] = sight->glimpses[at - 1];
    }
    sight->glimpses[at] = *glimpse;
}

void ski_probe_settle(sk_mind *mind, ski_probe *probe, bool clear)
{
    probe->ray.used = false;
    mind->sight.open_probes--;
    if (clear) {
        keep(mind, &probe->glimpse);
        return;
    }

    ski_contact *contact = ski_memory_find(mind, probe->glimpse.unit);
    if (contact != NULL) {
        contact->left_view = true;
    }
}

void ski_probes_expire(sk_mind *mind)
{
    for (uint32_t i = 0; i < mind->probe_count && mind->sight.open_probes > 0; i++) {
        ski_probe *probe = &mind->probes[i];
        if (probe->ray.used && ski_ray_read(mind, &probe->ray) != SK_RAY_PENDING) {
            ski_probe_settle(mind, probe, false);
        }
    }
}

void ski_probes_clear(sk_mind *mind)
{
    for (uint32_t i = 0; i < mind->probe_count && mind->probes != NULL; i++) {
        mind->probes[i].ray.used = false;
    }
    mind->sight.open_probes = 0;
    mind->sight.glimpse_count = 0;
}

ski_time ski_glimpsed_at(const sk_mind *mind, const ski_glimpse *glimpse)
{
    return ski_ray_asked_at(mind, &(ski_ray_slot){.asked_us = glimpse->seen_us});
}
