/* Decides which pickup is worth fetching: the one that gives most, for what the bot lacks, in the
 * least time. Everything is valued in points of health. */
#include "base/processor.h"
#include "bot/behaviours.h"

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

#define RANGE_COUNT 3
static const float usual_ranges[RANGE_COUNT] = {6.0f, 14.0f, 28.0f};

#define REMEMBERED_WEAPONS 16U

/* What is dear to work out is left until a pickup calls for it, and then kept for the others. */
typedef struct needs {
    float frailty; /* 1 when healthy, and more when hurt */
    bool knows_firepower;
    float firepower[RANGE_COUNT];
    uint32_t known_gains; /* a bit for each of the first weapons */
    float gains[REMEMBERED_WEAPONS];
} needs;

static needs needs_of(const sk_mind *mind)
{
    float hurt = 1.0f - sk_clamp(mind->self.health / mind->build->max_health, 0.0f, 1.0f);
    return (needs){.frailty = 1.0f + 2.0f * hurt * hurt};
}

/* What a weapon adds to the bot's best, and a little for being as good as that. */
static float work_out_gain(const sk_mind *mind, needs *lacking, const sk_weapon_def *weapon)
{
    for (int i = 0; i < RANGE_COUNT && !lacking->knows_firepower; i++) {
        lacking->firepower[i] = ski_firepower(mind, usual_ranges[i]);
    }
    lacking->knows_firepower = true;

    float gain = 0.0f;
    for (int i = 0; i < RANGE_COUNT; i++) {
        float worth = ski_weapon_worth(mind, weapon, usual_ranges[i]);
        float match = worth / sk_max(lacking->firepower[i], sk_max(worth, 1.0f));
        gain += sk_max(worth - lacking->firepower[i], 0.0f) + 0.12f * worth * match * match;
    }
    return gain / RANGE_COUNT;
}

static float gain_from(const sk_mind *mind, needs *lacking, uint32_t weapon)
{
    if (weapon >= REMEMBERED_WEAPONS) {
        return work_out_gain(mind, lacking, ski_weapon_of(mind, weapon));
    }
    if ((lacking->known_gains >> weapon & 1U) == 0) {
        lacking->known_gains |= 1U << weapon;
        lacking->gains[weapon] = work_out_gain(mind, lacking, ski_weapon_of(mind, weapon));
    }
    return lacking->gains[weapon];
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

/* May be 0 when it is no more than `least`. The cheap reasons against a pickup come first. */
static float appeal_of(const sk_mind *mind, needs *lacking, uint32_t slot, float least)
{
    const ski_pickup *pickup = &mind->commons->pickups[slot];
    if (!ski_pickup_exists(pickup) || pickup->costs == NULL ||
        (pickup->in_trap && !ski_is_stranded(mind))) {
        return 0.0f;
    }

    float way = pickup->costs[mind->footing.polygon];
    float reach = ski_settings_of(mind)->pickups.reach;
    float run_speed = mind->commons->body.run_speed;
    float away_s = -ski_since(mind, ski_known_return(mind, pickup));
    if (way > reach || (away_s - PATIENCE_S) * run_speed > way + ROUGHNESS_M) {
        return 0.0f;
    }

    float straight = sk_distance(pickup->def.position, mind->self.position);
    way = sk_clamp(straight, way, way + ROUGHNESS_M);
    float trip_s = way / run_speed;
    float value = way <= reach ? value_of(mind, lacking, &pickup->def) : 0.0f;
    if (value <= least * (trip_s + TRIP_OVERHEAD_S)) {
        return 0.0f;
    }

    float wait_s = ski_pickup_wait(mind, slot);
    return wait_s > trip_s + PATIENCE_S ? 0.0f : value / (sk_max(trip_s, wait_s) + TRIP_OVERHEAD_S);
}

/* Each pickup has its own table of costs, so each is a wait for memory unless all are asked for. */
static void fetch_costs(const sk_mind *mind)
{
    const ski_commons *commons = mind->commons;
    for (uint32_t slot = 0; slot < commons->pickup_count; slot++) {
        const float *costs = commons->pickups[slot].costs;
        if (costs != NULL) {
            ski_prefetch(&costs[mind->footing.polygon], sizeof *costs);
        }
    }
}

static ski_errand best_errand(sk_mind *mind, bool only_the_current)
{
    const ski_commons *commons = mind->commons;
    needs lacking = needs_of(mind);
    if (!only_the_current) {
        fetch_costs(mind);
    }

    ski_errand best = {0};
    float best_score = ski_settings_of(mind)->pickups.least_appeal;
    for (uint32_t slot = 0; slot < commons->pickup_count; slot++) {
        sk_pickup_id id = {slot, commons->pickups[slot].generation};
        bool current =
            slot == mind->errand.pickup.slot && id.generation == mind->errand.pickup.generation;
        float least = best_score * (1.0f / COMMITMENT);
        float appeal = current || !only_the_current ? appeal_of(mind, &lacking, slot, least) : 0.0f;
        if (appeal <= least) {
            continue;
        }

        float score = appeal * (current ? COMMITMENT : ski_between(mind, 0.85f, 1.0f));
        if (score > best_score) {
            best_score = score;
            best = (ski_errand){id, appeal};
        }
    }
    return best;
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
