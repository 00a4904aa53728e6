/* Uses a gadget whose occasion has come. What each kind is for is data: see sk_weapon_def. */
#include "base/processor.h"
#include "bot/ballistics.h"
#include "bot/behaviours.h"

#define GIVE_UP_S 0.9f

/* No two gadgets are used within this time of each other. */
#define REST_S 1.5f

#define HIDDEN_FROM_S 0.4f
#define HIDDEN_UNTIL_S 2.5f
#define SAFE_TO_HEAL_S 1.0f

#define THROW_TOLERANCE (4.0f * SK_DEGREE)

/* A screen goes this share of the way to the enemy, and no farther than this. */
#define SCREEN_SHARE 0.4f
#define SCREEN_M 8.0f

typedef struct gadget_state {
    ski_time began;
    ski_time rests_until;
    ski_time dry_spell_weighed; /* the `ran_dry_at` that it has made up its mind about */
    uint32_t gadget;
    uint32_t occasion;
    bool busy;
} gadget_state;

static bool stands_in_a_group(const sk_mind *mind, const ski_contact *target, float radius)
{
    for (uint32_t left = ski_contacts_in_sight(mind); left != 0; left &= left - 1) {
        const ski_contact *other = &mind->memory.contacts[ski_first_bit(left)];
        if (other != target &&
            sk_distance(other->belief.position, target->belief.position) <= radius) {
            return true;
        }
    }
    return false;
}

static uint32_t occasions_of_self(const sk_mind *mind, const sk_weapon_def *gadget)
{
    uint32_t fleeing = mind->tactic == SKI_TACTIC_FLEE ? SK_OCCASION_FLEEING : 0U;
    if ((gadget->occasions & (SK_OCCASION_QUIET | SK_OCCASION_HURT)) == 0) {
        return fleeing;
    }

    bool knows_an_enemy = false;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        knows_an_enemy |= mind->memory.contacts[i].known;
    }

    bool hurt =
        mind->self.health < mind->build->max_health * ski_settings_of(mind)->fight.hurt_health;
    bool threatened = ski_contacts_met_within(mind, SAFE_TO_HEAL_S) != 0;
    return (knows_an_enemy ? 0U : SK_OCCASION_QUIET) |
           (hurt && !threatened ? SK_OCCASION_HURT : 0U) | fleeing;
}

static uint32_t occasions_of_target(const sk_mind *mind, const ski_contact *target,
                                    const sk_weapon_def *gadget)
{
    if (target == NULL) {
        return 0;
    }
    if (ski_in_sight(target)) {
        bool grouped = (gadget->occasions & SK_OCCASION_ENEMY_GROUP) != 0 &&
                       stands_in_a_group(mind, target, gadget->blast_radius);
        return SK_OCCASION_ENEMY_IN_SIGHT | (grouped ? SK_OCCASION_ENEMY_GROUP : 0U);
    }

    float unseen_s = ski_age_of(mind, &target->belief);
    bool hidden = target->belief.source == SK_CONTACT_SEEN && unseen_s > HIDDEN_FROM_S &&
                  unseen_s < HIDDEN_UNTIL_S;
    return hidden ? SK_OCCASION_ENEMY_HIDDEN : 0U;
}

/* Where the gadget should come down, and where to look for that. False if it must not be used. */
static bool plan_throw(sk_mind *mind, const sk_weapon_def *gadget, sk_vec3 *landing, sk_vec3 *look)
{
    const ski_contact *target = ski_target(mind);
    if (target == NULL) {
        return false;
    }

    sk_vec3 feet = mind->self.position;
    *landing = ski_in_sight(target) ? ski_predict_feet(mind, target, gadget->muzzle_speed)
                                    : ski_expected_position(mind, target);
    if (gadget->gadget_aim == SK_GADGET_BETWEEN) {
        float share = sk_min(SCREEN_SHARE, SCREEN_M / sk_max(sk_distance(*landing, feet), 1.0f));
        *landing = sk_lerp(feet, *landing, share);
    }

    float distance = sk_distance(*landing, feet);
    bool harmful = gadget->damage > 0.0f;
    if (distance > gadget->range || (harmful && (distance < gadget->blast_radius * 1.3f ||
                                                 ski_endangers_a_friend(mind, gadget, *landing)))) {
        return false;
    }
    return ski_allow_for_drop(gadget, ski_eye(mind), *landing, look);
}

static bool pick_gadget(sk_mind *mind, gadget_state *state, bool by_occasion, bool for_reload)
{
    for (uint32_t i = 0; i < mind->gear->count; i++) {
        const sk_weapon_def *gadget = ski_usable(mind, &mind->gear->items[i]);
        if (gadget == NULL || !ski_is_gadget(gadget)) {
            continue;
        }

        uint32_t now = for_reload ? SK_OCCASION_MAGAZINE_EMPTY : 0U;
        if (by_occasion) {
            now |= occasions_of_self(mind, gadget) |
                   occasions_of_target(mind, ski_target(mind), gadget);
        }

        sk_vec3 landing;
        sk_vec3 look;
        if ((gadget->occasions & now) != 0 && (gadget->gadget_aim == SK_GADGET_ON_SELF ||
                                               plan_throw(mind, gadget, &landing, &look))) {
            state->gadget = mind->gear->items[i].weapon;
            state->occasion = gadget->occasions & now;
            return true;
        }
    }
    return false;
}

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    gadget_state *state = context->state;
    if (state->busy) {
        return true;
    }

    bool ran_dry = mind->ran_dry_at > state->dry_spell_weighed;
    state->dry_spell_weighed = ran_dry ? mind->ran_dry_at : state->dry_spell_weighed;
    if (!ski_due(mind, state->rests_until) || !(ran_dry || mind->mood.fresh)) {
        return false;
    }

    const ski_skill *skill = ski_skill_of(mind);
    bool for_reload = ran_dry && ski_chance(mind, skill->reload_grenade);
    bool by_occasion = mind->mood.fresh && ski_chance(mind, skill->use_gadget);
    return (for_reload || by_occasion) && pick_gadget(mind, state, by_occasion, for_reload);
}

static void start(const sk_action_context *context)
{
    static const char *const reasons[] = {
        "enemy in sight",       "enemies bunched up",  "enemy behind cover",
        "instead of reloading", "to cover its flight", "hurt",
        "all is quiet",
    };

    sk_mind *mind = context->subject;
    gadget_state *state = context->state;
    state->busy = true;
    state->began = ski_now(mind);
    mind->rays[SKI_RAY_THROW].used = false;

    for (uint32_t bit = 0; bit < sizeof reasons / sizeof reasons[0]; bit++) {
        if (state->occasion >> bit & 1U) {
            sk_action_explain(context, reasons[bit]);
        }
    }
}

static sk_action_result used(const sk_action_context *context, const sk_weapon_def *gadget)
{
    sk_mind *mind = context->subject;
    gadget_state *state = context->state;
    state->rests_until = ski_after(mind, sk_max(gadget->interval_s, REST_S));
    return SK_ACTION_DONE;
}

static sk_action_result aim_and_throw(const sk_action_context *context, const sk_weapon_def *gadget)
{
    sk_mind *mind = context->subject;
    sk_vec3 landing;
    ski_wants *wants = &mind->wants;

    uint32_t answer = ski_ray_read(mind, &mind->rays[SKI_RAY_THROW]);
    if (answer == SK_RAY_BLOCKED || !plan_throw(mind, gadget, &landing, &wants->look_point)) {
        return ski_done(context, "no safe throw");
    }

    /* Half way along, an arc is a quarter of its whole fall above the straight line. The ray goes
     * that far: a throw that hits something sooner could come back. */
    if (answer != SK_RAY_PENDING) {
        sk_vec3 middle = sk_lerp(ski_eye(mind), sk_lerp(landing, wants->look_point, 0.5f), 0.5f);
        ski_ray_ask(mind, SKI_RAY_THROW, ski_eye(mind), middle, SK_MASK_SHOT, mind->target);
    }

    wants->looks = true;
    wants->tolerance = THROW_TOLERANCE;
    wants->trigger = answer == SK_RAY_CLEAR ? SK_BUTTON_GADGET : 0U;
    return SK_ACTION_BLOCK;
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const gadget_state *state = context->state;
    const sk_weapon_def *gadget = ski_weapon_of(mind, state->gadget);
    mind->wants.gadget = state->gadget;

    if (gadget->gadget_aim == SK_GADGET_ON_SELF) {
        sk_mind_press(mind, SK_BUTTON_GADGET);
        return used(context, gadget);
    }
    if (mind->triggered_at >= state->began) {
        return used(context, gadget);
    }
    if (ski_since(mind, state->began) > GIVE_UP_S) {
        return ski_done(context, "the moment has passed");
    }
    return aim_and_throw(context, gadget);
}

static void stop(const sk_action_context *context)
{
    gadget_state *state = context->state;
    state->busy = false;
}

const sk_action_type ski_use_gadget = {
    .id = SK_BUILTIN_USE_GADGET,
    .name = "use gadget",
    .lanes = SK_LANE_AIM,
    .priority = SKI_PRIORITY_USE_GADGET,
    .state_size = sizeof(gadget_state),
    .condition = condition,
    .start = start,
    .update = update,
    .stop = stop,
};
