/* Weighs the odds of a fight, and chooses to press, hold, flee or close for melee. */
#include "base/processor.h"
#include "bot/behaviours.h"

/* An enemy who was seen or felt this recently is still in the fight. */
#define IN_THE_FIGHT_S 2.0f

/* Within this distance a body counts in full, and beyond it for less and less. */
#define CLOSE_M 20.0f

/* Enemies on opposite sides cannot be faced at once. */
#define CROSSFIRE 1.5f

#define ARMOUR_WORTH 0.8f
#define ALLY_WORTH 0.6f

/* A bot that flees stops only when the odds are this many times better. */
#define RALLY 1.6f

#define LUNGE_M 5.0f

static float weight_at(const sk_mind *mind, sk_vec3 position)
{
    return CLOSE_M / sk_max(sk_distance(position, mind->self.position), CLOSE_M);
}

/* 1 for one unhurt enemy nearby. */
static float threat_of_enemies(const sk_mind *mind)
{
    const float least_life = 0.35f;

    float threat = 0.0f;
    bool crossfire = false;
    sk_vec3 front = sk_v3(0.0f, 0.0f, 0.0f);

    uint32_t in_the_fight = ski_contacts_met_within(mind, IN_THE_FIGHT_S);
    for (uint32_t left = in_the_fight; left != 0; left &= left - 1) {
        const ski_contact *enemy = &mind->memory.contacts[ski_first_bit(left)];

        /* Its armour is unknown, so its wounds count for less than their size. */
        float life = sk_max(1.0f - 0.6f * enemy->wounds / mind->build->max_health, least_life);
        threat += life * weight_at(mind, enemy->belief.position);

        sk_vec3 bearing = sk_normalized(sk_sub(enemy->belief.position, mind->self.position));
        crossfire |= sk_dot(bearing, front) < 0.0f;
        front = sk_add(front, bearing);
    }
    return crossfire ? threat * CROSSFIRE : threat;
}

/* 1 for an unhurt bot alone. */
static float own_strength(const sk_mind *mind)
{
    const sk_unit_state *self = &mind->self;
    float armour = sk_min(self->armour, 2.0f * self->health);
    float strength = sk_max(self->health + armour * ARMOUR_WORTH, 0.0f) / mind->build->max_health;

    float support = 1.0f;
    for (uint32_t i = 0; i < mind->desk->ally_count; i++) {
        float weight = weight_at(mind, mind->desk->allies[i].position);
        support += weight >= 1.0f ? ALLY_WORTH : 0.0f;
    }

    float boldness = mind->personality.boldness * ski_settings_of(mind)->think.personality;
    return strength * support * (1.0f + 0.15f * boldness);
}

typedef struct arms {
    bool has_blade;
    bool has_gun;
    bool has_loaded_gun;
} arms;

static arms arms_of(const sk_mind *mind)
{
    arms found = {0};
    for (uint32_t i = 0; i < mind->gear->count; i++) {
        const ski_carried *carried = &mind->gear->items[i];
        const sk_weapon_def *weapon = ski_usable(mind, carried);
        if (weapon == NULL || ski_is_gadget(weapon)) {
            continue;
        }

        found.has_blade |= ski_is_melee(weapon);
        found.has_gun |= !ski_is_melee(weapon);
        found.has_loaded_gun |= !ski_is_melee(weapon) && ski_rounds_ready(weapon, carried) > 0;
    }
    return found;
}

static void adopt(const sk_action_context *context, uint32_t tactic, const char *why)
{
    sk_mind *mind = context->subject;
    if (mind->tactic != tactic) {
        mind->tactic = tactic;
        sk_action_explain(context, why);
    }
}

static void choose(const sk_action_context *context, float odds)
{
    sk_mind *mind = context->subject;
    const ski_settings *settings = ski_settings_of(mind);
    const ski_contact *target = ski_target(mind);
    arms carried = arms_of(mind);

    bool within_lunge = target != NULL && ski_in_sight(target) &&
                        sk_distance(target->belief.position, mind->self.position) < LUNGE_M;
    bool fleeing = mind->tactic == SKI_TACTIC_FLEE;
    bool outmatched = odds < settings->fight.flee_odds * (fleeing ? RALLY : 1.0f);
    bool unarmed = !carried.has_gun && !carried.has_blade;

    if (carried.has_blade && within_lunge && !carried.has_loaded_gun) {
        adopt(context, SKI_TACTIC_MELEE, "melee: near, none loaded");
    } else if ((outmatched || unarmed) && (fleeing || ski_chance(mind, ski_skill_of(mind)->flee))) {
        adopt(context, SKI_TACTIC_FLEE, unarmed ? "flees: unarmed" : "flees: outmatched");
    } else if (carried.has_blade && !carried.has_gun) {
        adopt(context, SKI_TACTIC_MELEE, "melee: no ammunition");
    } else if (odds > settings->fight.press_odds) {
        adopt(context, SKI_TACTIC_PRESS, "presses: good odds");
    } else {
        adopt(context, SKI_TACTIC_HOLD, "holds: even odds");
    }
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    if (!mind->mood.fresh) {
        return SK_ACTION_PASS;
    }

    /* A squad decides for its members. */
    float threat = threat_of_enemies(mind);
    if (threat > 0.0f && ski_squad_of(mind) == NULL) {
        choose(context, own_strength(mind) / threat);
    } else {
        mind->tactic = SKI_TACTIC_HOLD;
    }
    return SK_ACTION_PASS;
}

const sk_action_type ski_choose_tactic = {
    .id = SK_BUILTIN_CHOOSE_TACTIC,
    .name = "choose tactic",
    .lanes = SK_LANE_CHOICE,
    .priority = SKI_PRIORITY_CHOOSE_TACTIC,
    .update = update,
};
