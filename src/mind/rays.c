#include "mind/rays.h"

#include "mind/mind.h"

/* A ticket is the asker's slot, the ray's slot and the step, in 16, 16 and 32 bits. */
#define ASKER_SHIFT 48
#define SLOT_SHIFT 32
#define SLOT_MASK 0xFFFFU

static ski_ray_slot *slot_at(sk_mind *mind, uint32_t slot)
{
    return slot < SKI_RAY_FIRST_PROBE ? &mind->rays[slot]
                                      : &ski_probes_of(mind)[slot - SKI_RAY_FIRST_PROBE].ray;
}

static sk_ray *place_in_batch(ski_ray_batch *batch, uint64_t ticket, bool asked_already)
{
    for (uint32_t i = 0; asked_already && i < batch->count; i++) {
        if (batch->rays[i].ticket == ticket) {
            return &batch->rays[i];
        }
    }
    return &batch->rays[batch->count++];
}

void ski_ray_ask(sk_mind *mind, uint32_t slot, sk_vec3 from, sk_vec3 to, uint32_t mask,
                 sk_unit_id ignore)
{
    uint32_t step = mind->commons->step_count;
    uint64_t ticket =
        (uint64_t)mind->unit.slot << ASKER_SHIFT | (uint64_t)slot << SLOT_SHIFT | step;

    ski_ray_slot *waiting = slot_at(mind, slot);
    sk_ray *ray = place_in_batch(&mind->desk->batch, ticket, waiting->step == (uint16_t)step);
    *ray = (sk_ray){ticket, from, to, mind->unit, ignore, mask, 0};
    *waiting = (ski_ray_slot){(uint32_t)ski_now(mind), (uint16_t)step, SK_RAY_PENDING, true};
}

ski_time ski_ray_asked_at(const sk_mind *mind, const ski_ray_slot *slot)
{
    uint32_t age = (uint32_t)ski_now(mind) - slot->asked_us;
    return ski_now(mind) - age;
}

uint32_t ski_ray_read(const sk_mind *mind, const ski_ray_slot *slot)
{
    if (!slot->used) {
        return SK_RAY_EXPIRED;
    }
    if (slot->state != SK_RAY_PENDING) {
        return slot->state;
    }

    float age = ski_since(mind, ski_ray_asked_at(mind, slot));
    return age > ski_settings_of(mind)->senses.ray_timeout ? SK_RAY_EXPIRED : SK_RAY_PENDING;
}

uint32_t ski_ticket_asker(uint64_t ticket)
{
    return (uint32_t)(ticket >> ASKER_SHIFT);
}

bool ski_ray_answer(sk_mind *mind, uint64_t ticket, bool blocked)
{
    uint32_t slot = (uint32_t)(ticket >> SLOT_SHIFT) & SLOT_MASK;
    uint32_t probes = mind->sight.open_probes > 0 ? mind->probe_count : 0;
    if (slot >= SKI_RAY_FIRST_PROBE + probes) {
        return false;
    }

    ski_ray_slot *waiting = slot_at(mind, slot);
    if (waiting->step != (uint16_t)ticket || ski_ray_read(mind, waiting) != SK_RAY_PENDING) {
        return false;
    }
    waiting->state = blocked ? SK_RAY_BLOCKED : SK_RAY_CLEAR;
    if (slot >= SKI_RAY_FIRST_PROBE) {
        ski_probe_settle(mind, &ski_probes_of(mind)[slot - SKI_RAY_FIRST_PROBE], !blocked);
    }
    return true;
}

sk_status sk_mind_ask_ray(sk_mind *mind, uint32_t slot, sk_vec3 from, sk_vec3 to, uint32_t mask)
{
    if (mind == NULL || mind->desk == NULL || slot >= SK_MIND_RAYS || !sk_in_bounds(from) ||
        !sk_in_bounds(to)) {
        return SK_BAD_ARGUMENT;
    }
    ski_ray_ask(mind, SKI_RAY_FIRST_CUSTOM + slot, from, to, mask, (sk_unit_id){0});
    return SK_OK;
}

uint32_t sk_mind_read_ray(const sk_mind *mind, uint32_t slot)
{
    if (mind == NULL || slot >= SK_MIND_RAYS) {
        return SK_RAY_EXPIRED;
    }
    return ski_ray_read(mind, &mind->rays[SKI_RAY_FIRST_CUSTOM + slot]);
}
