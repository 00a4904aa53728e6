/* Keeps in hand the weapon that suits the range, and reloads it. */
#include "bot/behaviours.h"

/* A change of weapon or a reload is paid for out of a fight of about this length. */
#define FIGHT_LEFT_S 2.0f

/* Between fights, another weapon has to be this much better to be worth drawing. */
#define HABIT 1.15f

/* A second spent reloading under fire is as bad as this many spent otherwise. */
#define EXPOSURE 3.0f

#define FAVOURITE_BONUS 0.1f

typedef struct choose_weapon_state {
    uint32_t chosen;
    bool dry;         /* the chosen weapon's magazine is empty */
    bool sits_it_out; /* and it is being reloaded rather than swapped */
} choose_weapon_state;

static inline bool in_a_fight(sk_mind *mind)
{
    const float lull_s = 1.0f;

    const ski_contact *target = ski_target(mind);
    return target != NULL && ski_age_of(mind, &target->belief) < lull_s;
}

/* What the weapons are weighed for. */
typedef struct prospect {
    bool in_a_fight;
    float distance;
} prospect;

static prospect prospect_of(sk_mind *mind)
{
    if (in_a_fight(mind)) {
        return (prospect){true,
                          sk_distance(ski_target(mind)->belief.position, mind->self.position)};
    }

    sk_range usual = ski_skill_of(mind)->target_distance;
    return (prospect){false, (usual.low + usual.high) * 0.5f};
}

static float merit_of(const sk_mind *mind, const ski_carried *carried, uint32_t chosen,
                      prospect ahead)
{
    const sk_weapon_def *weapon = ski_usable(mind, carried);
    if (weapon == NULL || ski_is_gadget(weapon)) {
        return 0.0f;
    }
    if (mind->tactic == SKI_TACTIC_MELEE && ski_is_melee(weapon)) {
        return INFINITY;
    }

    /* Out of range is still better than empty: the bot can close in. */
    float merit = ski_weapon_worth(mind, weapon, ahead.distance) + weapon->range * 1e-6f;
    float fire_left_s = (float)ski_rounds_left(weapon, carried) * weapon->interval_s;
    merit *= sk_min(0.5f + fire_left_s * 0.5f, 1.0f);
    if (weapon->weapon_class == mind->personality.favourite_class) {
        merit *= 1.0f + FAVOURITE_BONUS * ski_settings_of(mind)->think.personality;
    }

    if (!ahead.in_a_fight) {
        return carried->weapon == chosen ? merit * HABIT : merit;
    }

    float delay_s = carried->weapon == chosen ? 0.0f : weapon->switch_s;
    if (ski_rounds_ready(weapon, carried) == 0) {
        delay_s += weapon->reload_s * EXPOSURE;
    }
    return merit * FIGHT_LEFT_S / (FIGHT_LEFT_S + 1.5f * delay_s);
}

static uint32_t best_weapon(sk_mind *mind, uint32_t chosen)
{
    prospect ahead = prospect_of(mind);

    uint32_t best = SK_NONE;
    float most_merit = 0.0f;
    for (uint32_t i = 0; i < mind->gear->count; i++) {
        float merit = merit_of(mind, &mind->gear->items[i], chosen, ahead);
        if (merit > most_merit) {
            most_merit = merit;
            best = mind->gear->items[i].weapon;
        }
    }
    return best;
}

static bool should_reload(sk_mind *mind, const ski_carried *carried)
{
    const sk_weapon_def *weapon = ski_weapon_of(mind, carried->weapon);
    bool has_spare = ski_rounds_left(weapon, carried) > carried->loaded;
    if (weapon->magazine == 0 || !has_spare) {
        return false;
    }
    return carried->loaded == 0 ||
           (!in_a_fight(mind) && carried->loaded * 3U < weapon->magazine * 2);
}

static void start(const sk_action_context *context)
{
    choose_weapon_state *state = context->state;
    *state = (choose_weapon_state){.chosen = SK_NONE};
}

/* Decides once, as the magazine runs out, whether to reload or to swap. */
static void notice_empty_magazine(const sk_action_context *context, bool is_dry)
{
    sk_mind *mind = context->subject;
    choose_weapon_state *state = context->state;

    bool was_dry = state->dry;
    state->dry = is_dry;
    state->sits_it_out &= state->dry;

    if (state->dry && !was_dry && in_a_fight(mind)) {
        mind->ran_dry_at = ski_now(mind);
        state->sits_it_out = !ski_chance(mind, ski_skill_of(mind)->reload_swap);
        sk_action_explain(context, state->sits_it_out ? "reloads in the open" : "swaps if it can");
    }
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    choose_weapon_state *state = context->state;

    const ski_carried *carried = ski_gear_find(mind->gear, state->chosen);
    const sk_weapon_def *weapon = carried != NULL ? ski_usable(mind, carried) : NULL;
    notice_empty_magazine(context, weapon != NULL && ski_rounds_ready(weapon, carried) == 0);

    bool of_no_use = weapon == NULL || state->dry;
    if ((of_no_use || mind->mood.fresh) && !state->sits_it_out) {
        state->chosen = best_weapon(mind, state->chosen);
        carried = ski_gear_find(mind->gear, state->chosen);
    }

    mind->wants.weapon = state->chosen;
    if (ski_has_lob_task(mind)) {
        return SK_ACTION_PASS; /* leaves the lane to the shot that its squad has given it */
    }
    if (carried != NULL && state->chosen == mind->self.weapon && should_reload(mind, carried)) {
        sk_mind_press(mind, SK_BUTTON_RELOAD);
    }
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_choose_weapon = {
    .id = SK_BUILTIN_CHOOSE_WEAPON,
    .name = "choose weapon",
    .lanes = SK_LANE_WEAPON,
    .priority = SKI_PRIORITY_CHOOSE_WEAPON,
    .state_size = sizeof(choose_weapon_state),
    .start = start,
    .update = update,
};
