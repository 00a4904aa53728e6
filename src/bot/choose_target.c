/* Picks whom to fight among the enemies in sight, and whether to fight at all. */
#include "base/processor.h"
#include "bot/behaviours.h"

/* A target that has just gone out of sight is kept for this long before another is looked for. */
#define PATIENCE_S 0.25f

#define ATTACK_COUNTS_S 2.0f
#define PASS_OVER_S 1.5f

/* How much more appeal another enemy needs to draw the bot away from its target. */
#define LOYALTY 3.0f

/* How many times more a bot wants to fight the enemy that its duty names. */
#define QUARRY_GRUDGE 20.0f

typedef struct choose_target_state {
    ski_time attack_weighed_at; /* the last attack that it has made up its mind about */
} choose_target_state;

static inline bool is_attacking(const sk_mind *mind, const ski_contact *contact)
{
    ski_time at = ski_time_of(contact->attacked_at);
    bool is_recent = ski_since(mind, at) < ATTACK_COUNTS_S;
    bool is_noticed = ski_due(mind, at);
    return is_recent & is_noticed;
}

/* Of one who is in sight. */
static inline float appeal_of(const sk_mind *mind, const ski_contact *contact)
{
    const float near_m = 5.0f;

    /* Even the least preferred is fought when there is nobody else. */
    float prefer_humans = ski_skill_of(mind)->prefer_humans;
    float preference = sk_max(contact->human ? prefer_humans : 1.0f - prefer_humans, 1e-4f);

    float nearness = near_m / (near_m + sk_distance(contact->belief.position, mind->self.position));
    preference *= 1.0f + sk_min(contact->wounds / mind->build->max_health, 1.0f);
    float grudge = sk_unit_equal(mind->duty.quarry, contact->unit) ? QUARRY_GRUDGE : 1.0f;

    /* An attacker counts double, even one who was passed over. */
    bool attacks = is_attacking(mind, contact);
    bool passed_over = !ski_due(mind, ski_time_of(contact->passed_over_until));
    bool is_fair_game = (attacks | !passed_over) & !contact->armoured;
    int weight = is_fair_game * (1 + attacks);
    return grudge * preference * nearness * nearness * (float)weight;
}

/* One of those with more appeal than `least`, at random by appeal; or NULL. */
static ski_contact *draw_enemy(sk_mind *mind, float least)
{
    ski_contact *drawn = NULL;
    float total = 0.0f;
    for (uint32_t left = ski_contacts_in_sight(mind); left != 0; left &= left - 1) {
        ski_contact *contact = &mind->memory.contacts[ski_first_bit(left)];
        float appeal = appeal_of(mind, contact);
        if (appeal > least) {
            total += appeal;
            drawn = ski_chance(mind, appeal / total) ? contact : drawn;
        }
    }
    return drawn;
}

static ski_contact *new_attacker(sk_mind *mind, choose_target_state *state)
{
    ski_contact *attacker = NULL;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        ski_contact *contact = &mind->memory.contacts[i];
        if (ski_time_of(contact->attacked_at) > state->attack_weighed_at &&
            is_attacking(mind, contact) && contact->known && !contact->armoured) {
            state->attack_weighed_at = ski_time_of(contact->attacked_at);
            attacker = contact;
        }
    }
    return attacker;
}

static bool is_held(const sk_mind *mind, const ski_contact *target)
{
    const float turning_s = 0.7f;

    if (target == NULL) {
        return false;
    }
    bool turning_to_it = is_attacking(mind, target) && target->belief.source == SK_CONTACT_FELT &&
                         ski_since(mind, ski_time_of(target->attacked_at)) < turning_s;
    return ski_in_sight(target) || turning_to_it ||
           (target->belief.source == SK_CONTACT_SEEN &&
            ski_age_of(mind, &target->belief) < PATIENCE_S);
}

static void take(const sk_action_context *context, const ski_contact *contact, const char *why)
{
    sk_mind *mind = context->subject;
    mind->target = contact->unit;
    sk_action_explain(context, why);
}

static void consider(const sk_action_context *context, ski_contact *enemy)
{
    sk_mind *mind = context->subject;
    bool already_fought = sk_unit_equal(enemy->unit, mind->target);

    if (already_fought || is_attacking(mind, enemy) ||
        ski_chance_leaning(mind, ski_skill_of(mind)->engage, mind->personality.boldness)) {
        take(context, enemy, "engages an enemy in sight");
    } else {
        enemy->passed_over_until = ski_stamp_of(ski_after(mind, PASS_OVER_S));
        sk_action_explain(context, "lets an enemy pass");
    }
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const ski_contact *target = ski_target(mind);
    if (target == NULL) {
        mind->target = (sk_unit_id){0};
    }
    bool held = is_held(mind, target);

    /* One who is trading hits with its target has no eyes for a third. */
    const ski_contact *attacker = new_attacker(mind, context->state);
    if (attacker != NULL && attacker != target &&
        (!held ||
         (!is_attacking(mind, target) && ski_chance(mind, ski_skill_of(mind)->turn_on_attacker)))) {
        take(context, attacker, "turns on an attacker");
        return SK_ACTION_PASS;
    }

    ski_contact *enemy = NULL;
    if (!held) {
        enemy = draw_enemy(mind, 0.0f);
    } else if (mind->mood.fresh && ski_in_sight(target)) {
        enemy = draw_enemy(mind, appeal_of(mind, target) * LOYALTY);
    }
    if (enemy != NULL) {
        consider(context, enemy);
    }
    return SK_ACTION_PASS;
}

const sk_action_type ski_choose_target = {
    .id = SK_BUILTIN_CHOOSE_TARGET,
    .name = "choose target",
    .lanes = SK_LANE_CHOICE,
    .priority = SKI_PRIORITY_CHOOSE_TARGET,
    .state_size = sizeof(choose_target_state),
    .update = update,
};
