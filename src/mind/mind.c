#include "mind/mind.h"

#define WEAPON_CLASSES 16U

void ski_mind_seed(sk_mind *mind, uint64_t seed, uint64_t key)
{
    sk_random_seed(&mind->random, seed, key);

    mind->personality.boldness = ski_between(mind, -1.0f, 1.0f);
    mind->personality.liveliness = ski_between(mind, -1.0f, 1.0f);
    mind->personality.deftness = ski_between(mind, -1.0f, 1.0f);
    mind->personality.favourite_class = sk_random_below(&mind->random, WEAPON_CLASSES);

    /* Minds take turns, so that no step bears them all. */
    float period_s = 1.0f / ski_settings_of(mind)->think.rate;
    mind->next_thought = ski_after(mind, ski_between(mind, 0.0f, period_s));
}

void ski_mind_clear(sk_mind *mind)
{
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        ski_memory_forget(&mind->memory.contacts[i]);
    }
    for (uint32_t i = 0; i < SKI_RAY_FIRST_PROBE; i++) {
        mind->rays[i].used = false;
    }
    ski_probes_clear(mind);
    mind->company.complete = false;

    mind->place = (sk_place){.polygon = SK_NONE};
    mind->footing = mind->place;
    mind->mood.until = 0;
    mind->target = (sk_unit_id){0};
    mind->danger.seen_at = SKI_LONG_AGO;
    mind->tactic = SKI_TACTIC_HOLD;
    mind->ran_dry_at = SKI_LONG_AGO;
    mind->errand = (ski_errand){0};
    mind->wants = (ski_wants){.weapon = SK_NONE, .round = SK_NONE};
    mind->route = (ski_route){0};
    mind->crossing = (ski_crossing){0};
    mind->path_budget = ski_settings_of(mind)->paths.work_rate;
    mind->wants_waypoint_nearby = false;
    mind->thought_at = ski_now(mind);

    mind->turn_rate = 0.0f;
    mind->heading = sk_v3(0.0f, 0.0f, 0.0f);
    mind->input = (sk_input){
        .yaw = mind->self.yaw, .pitch = mind->self.pitch, .weapon = SK_NONE, .round = SK_NONE};
}

/* Bends a share from 0 to 1 upwards or downwards, and keeps both ends in place. */
static float bend(const sk_mind *mind, float share, float trait)
{
    return share + trait * ski_settings_of(mind)->think.personality * share * (1.0f - share);
}

float ski_draw_leaning(sk_mind *mind, sk_range range, float trait)
{
    float share = bend(mind, ski_between(mind, 0.0f, 1.0f), trait);
    return range.low + (range.high - range.low) * share;
}

bool ski_chance_leaning(sk_mind *mind, float chance, float trait)
{
    return ski_chance(mind, bend(mind, chance, trait));
}

ski_time ski_reaction_time(sk_mind *mind)
{
    sk_range range = ski_skill_of(mind)->reaction_time;
    return ski_duration(ski_draw_leaning(mind, range, -mind->personality.deftness));
}

void ski_mind_update_mood(sk_mind *mind)
{
    ski_mood *mood = &mind->mood;
    mood->fresh = ski_due(mind, mood->until);
    if (!mood->fresh) {
        return;
    }

    /* Counting from when the last ran out keeps the rate the same at any length of step. */
    ski_time period =
        ski_duration(ski_between(mind, 0.7f, 1.3f) / ski_settings_of(mind)->think.decision_rate);
    mood->until = (ski_due(mind, mood->until + period) ? ski_now(mind) : mood->until) + period;

    const ski_skill *skill = ski_skill_of(mind);
    const ski_personality *traits = &mind->personality;
    mood->turn_speed = ski_draw_leaning(mind, skill->turn_speed_deg, traits->deftness) * SK_DEGREE;
    mood->aim_speed = ski_draw_leaning(mind, skill->aim_speed, traits->deftness);
    mood->lead = ski_draw(mind, skill->lead);
    mood->run_speed = ski_draw_leaning(mind, skill->run_speed, traits->liveliness);
    mood->target_distance = ski_draw_leaning(mind, skill->target_distance, -traits->boldness);
}

float ski_pickup_wait(const sk_mind *mind, uint32_t slot)
{
    /* One that is overdue may be a while yet. */
    ski_time until = ski_known_return(mind, &mind->commons->pickups[slot]);
    if (until != 0 && ski_due(mind, until - SKI_SECOND / 10)) {
        until = ski_due(mind, until + SKI_SECOND) ? SKI_NEVER : ski_after(mind, 0.1f);
    }

    for (uint32_t i = 0; i < SKI_MAX_MISSED_PICKUPS; i++) {
        if (mind->missed[i].slot == slot && ski_time_of(mind->missed[i].until) > until) {
            until = ski_time_of(mind->missed[i].until);
        }
    }
    return sk_max(-ski_since(mind, until), 0.0f);
}

void ski_pickup_give_up(sk_mind *mind, uint32_t slot, float seconds)
{
    ski_missed_pickup *entry = &mind->missed[0];
    for (uint32_t i = 1; i < SKI_MAX_MISSED_PICKUPS && entry->slot != slot; i++) {
        if (mind->missed[i].slot == slot ||
            ski_time_of(mind->missed[i].until) < ski_time_of(entry->until)) {
            entry = &mind->missed[i];
        }
    }
    *entry = (ski_missed_pickup){(uint16_t)slot, ski_stamp_of(ski_after(mind, seconds))};
}

void ski_mind_emit(sk_mind *mind, uint32_t kind, sk_unit_id other, sk_vec3 position, uint32_t index)
{
    ski_desk *desk = mind->desk;
    if (desk == NULL || (desk->wanted_events >> kind & 1U) == 0) {
        return;
    }
    if (desk->event_count == desk->event_capacity) {
        desk->stats.overflows++;
        return;
    }
    desk->events[desk->event_count++] = (sk_event){0, kind, mind->unit, other, position, index};
}
