/* Decides which pickup is worth fetching: the one that gives most, for what the bot lacks, in the
 * least time. Everything is valued in points of health. */
#include "base/lanes.h"
#include "base/processor.h"
#include "bot/behaviours.h"
#include "bot/bot.h"

/* Added to every trip, so that a trifle at the bot's feet does not beat a prize down the hall. */
#define TRIP_OVERHEAD_S 2.0f

/* Costs are by polygon, and may be this much too low for the last metres. */
#define ROUGHNESS_M 8.0f

/* The longest that a bot hangs about for a pickup to come back. */
#define PATIENCE_S 1.0f

/* What the errand in hand is favoured by, against dithering. */
#define COMMITMENT 1.4f

/* The health that one more point of damage a second is worth. */
#define HEALTH_PER_FIREPOWER 1.5f

#define ARMOUR_WORTH 0.7f
#define GADGET_VALUE 15.0f

/* Ammunition for this long a fight is plenty. */
#define PLENTY_S 10.0f

/* What is dear to work out is left until a pickup calls for it, and then kept for the others. */
typedef struct needs {
    float frailty; /* 1 when healthy, and more when hurt */
    bool knows_firepower;
    ski_by_range firepower;
} needs;

static needs needs_of(const sk_mind *mind)
{
    float hurt = 1.0f - sk_clamp(mind->self.health / mind->build->max_health, 0.0f, 1.0f);
    return (needs){.frailty = 1.0f + 2.0f * hurt * hurt};
}

/* What a weapon adds to the bot's best, and a little for being as good as that. */
static float gain_from(const sk_mind *mind, needs *lacking, uint32_t weapon)
{
    if (!lacking->knows_firepower) {
        lacking->knows_firepower = true;
        lacking->firepower = ski_firepower(mind);
    }

    const ski_by_range *worths = ski_usual_worths(mind, weapon);
    ski_by_range gains;
    SKI_SIDE_BY_SIDE
    for (int i = 0; i < SKI_RANGES; i++) {
        float worth = worths->at[i];
        float best = lacking->firepower.at[i];
        float match = worth / sk_max(best, sk_max(worth, 1.0f));
        gains.at[i] = sk_max(worth - best, 0.0f) + 0.12f * worth * match * match;
    }

    float gain = 0.0f;
    for (int i = 0; i < SKI_USUAL_RANGES; i++) {
        gain += gains.at[i];
    }
    return gain / SKI_USUAL_RANGES;
}

static float top_up(const sk_pickup_def *def, float has, float most)
{
    return sk_clamp((def->limit > 0.0f ? def->limit : most) - has, 0.0f, def->amount);
}

static float value_of_arms(const sk_mind *mind, needs *lacking, const sk_pickup_def *def)
{
    const sk_weapon_def *weapon = ski_weapon_of(mind, def->weapon);
    const ski_carried *carried = ski_gear_find(mind->gear, def->weapon);
    if (!ski_weapon_allowed(mind, weapon) || (carried == NULL && def->kind == SK_PICKUP_AMMO)) {
        return 0.0f;
    }

    if (ski_is_gadget(weapon)) {
        return carried == NULL || carried->reserve < weapon->max_ammo ? GADGET_VALUE : 0.0f;
    }

    float fire_left_s = 0.0f;
    if (carried != NULL) {
        fire_left_s = (float)ski_rounds_left(weapon, carried) * weapon->interval_s;
        if (fire_left_s >= PLENTY_S || carried->reserve >= weapon->max_ammo) {
            return 0.0f;
        }
    }

    float shortage = 1.0f - fire_left_s / PLENTY_S;
    return gain_from(mind, lacking, def->weapon) * shortage * HEALTH_PER_FIREPOWER;
}

static float value_of(const sk_mind *mind, needs *lacking, const sk_pickup_def *def)
{
    switch (def->kind) {
    case SK_PICKUP_HEALTH:
        return top_up(def, mind->self.health, mind->build->max_health) * lacking->frailty;
    case SK_PICKUP_ARMOUR:
        return top_up(def, mind->self.armour, mind->build->max_armour) * ARMOUR_WORTH;
    case SK_PICKUP_BOOST:
        return def->amount;
    default:
        return value_of_arms(mind, lacking, def);
    }
}

/* How long the way to each pickup must be for it to be back in time; INFINITY for one that cannot
 * be fetched. That is the same for all minds throughout a step, so a desk keeps it. */
static const float *least_ways(const sk_mind *mind)
{
    const ski_commons *commons = mind->commons;
    ski_desk *desk = mind->desk;
    if (desk->least_ways_step == commons->step_count) {
        return desk->least_ways;
    }

    desk->least_ways_step = commons->step_count;
    for (uint32_t slot = 0; slot < commons->pickup_count; slot++) {
        const ski_pickup *pickup = &commons->pickups[slot];
        float away_s = -ski_since(mind, ski_known_return(mind, pickup));
        bool is_real = ski_pickup_exists(pickup) && pickup->has_way;
        desk->least_ways[slot] =
            is_real ? (away_s - PATIENCE_S) * commons->body.run_speed : INFINITY;
    }
    return desk->least_ways;
}

/* Lists the pickups that are near enough and back in time, from `first` and before `end`, with no
 * branch to guess. Returns their number. */
static uint32_t shortlist(const sk_mind *mind, uint32_t first, uint32_t end, uint16_t *slots)
{
    const float *least = least_ways(mind);
    float reach = ski_settings_of(mind)->pickups.reach;

    uint32_t count = 0;
    for (uint32_t slot = first; slot < end; slot++) {
        float way = *ski_cost_of(mind->commons, slot, mind->footing.polygon);
        slots[count] = (uint16_t)slot;
        count += (way <= reach) & (least[slot] <= way + ROUGHNESS_M);
    }
    return count;
}

/* Of a pickup on the shortlist. May be 0 when it is no more than `least`. */
static float appeal_of(const sk_mind *mind, needs *lacking, uint32_t slot, float least)
{
    const ski_pickup *pickup = &mind->commons->pickups[slot];
    if (pickup->in_trap && !ski_is_stranded(mind)) {
        return 0.0f;
    }

    float way = *ski_cost_of(mind->commons, slot, mind->footing.polygon);
    float straight = sk_distance(pickup->def.position, mind->self.position);
    way = sk_clamp(straight, way, way + ROUGHNESS_M);

    float trip_s = way / mind->commons->body.run_speed;
    bool in_reach = way <= ski_settings_of(mind)->pickups.reach;
    float value = in_reach ? value_of(mind, lacking, &pickup->def) : 0.0f;
    if (value <= least * (trip_s + TRIP_OVERHEAD_S)) {
        return 0.0f;
    }

    float wait_s = ski_pickup_wait(mind, slot);
    return wait_s > trip_s + PATIENCE_S ? 0.0f : value / (sk_max(trip_s, wait_s) + TRIP_OVERHEAD_S);
}

static bool is_current(const sk_mind *mind, uint32_t slot)
{
    sk_pickup_id id = mind->errand.pickup;
    return slot == id.slot && mind->commons->pickups[slot].generation == id.generation;
}

static ski_errand best_errand(sk_mind *mind, bool only_the_current)
{
    uint32_t first = 0;
    uint32_t end = mind->commons->pickup_count;
    if (only_the_current) {
        first = mind->errand.pickup.slot;
        end = first < end && is_current(mind, first) ? first + 1 : first;
    }

    uint16_t slots[SK_MAX_PICKUPS];
    uint32_t count = shortlist(mind, first, end, slots);
    needs lacking = needs_of(mind);

    ski_errand best = {0};
    float best_score = ski_settings_of(mind)->pickups.least_appeal;
    for (uint32_t i = 0; i < count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): `count` of them are written
        uint32_t slot = slots[i];
        float least = best_score * (1.0f / COMMITMENT);
        float appeal = appeal_of(mind, &lacking, slot, least);
        if (appeal <= least) {
            continue;
        }

        float favour = is_current(mind, slot) ? COMMITMENT : ski_between(mind, 0.85f, 1.0f);
        if (appeal * favour > best_score) {
            best_score = appeal * favour;
            best = (ski_errand){{slot, mind->commons->pickups[slot].generation}, appeal};
        }
    }
    return best;
}

void ski_fetch_pickup_costs(const sk_mind *mind)
{
    const ski_commons *commons = mind->commons;
    if (!ski_due(mind, mind->mood.until) || mind->footing.polygon == SK_NONE) {
        return;
    }
    for (uint32_t slot = 0; slot < commons->pickup_count; slot += SKI_PICKUPS_A_TABLE) {
        /* A row may lie across two lines of the cache. */
        const float *row = ski_cost_of(commons, slot, mind->footing.polygon);
        ski_prefetch(row, 1);
        ski_prefetch(&row[SKI_PICKUPS_A_TABLE - 1], 1);
    }
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    bool just_ended = mind->errand.pickup.generation == 0 && mind->errand.appeal > 0.0f;

    if ((mind->mood.fresh || just_ended) && mind->footing.polygon != SK_NONE &&
        mind->crossing.phase == SKI_CROSSING_NONE) {
        bool thinks_of_it = ski_chance(mind, ski_skill_of(mind)->fetch);
        mind->errand = best_errand(mind, !thinks_of_it);
    }
    return SK_ACTION_PASS;
}

const sk_action_type ski_choose_pickup = {
    .id = SK_BUILTIN_CHOOSE_PICKUP,
    .name = "choose pickup",
    .lanes = SK_LANE_CHOICE,
    .priority = SKI_PRIORITY_CHOOSE_PICKUP,
    .update = update,
};
