/* Fires short bursts at where a hidden enemy was, to keep its head down. */
#include "bot/ballistics.h"
#include "squad/tactics.h"
#include "squad/threats.h"

/* The shots must get this share of the way: what hides the enemy may stop them. */
#define CLEAR_SHARE 0.85f

#define SCATTER_M 1.0f
#define TOLERANCE (1.0f * SK_DEGREE)
#define BURST_S 0.35f

/* Rounds that are kept for enemies in sight. */
#define KEPT_ROUNDS 45U

static bool has_rounds_to_spare(const sk_mind *mind)
{
    const ski_carried *carried = ski_gear_find(mind->gear, mind->self.weapon);
    const sk_weapon_def *weapon = carried != NULL ? ski_usable(mind, carried) : NULL;
    return weapon != NULL && weapon->blast_radius <= 0.0f &&
           sk_distance(mind->role->threat.position, mind->self.position) <= weapon->range &&
           ski_rounds_ready(weapon, carried) > 0 &&
           (weapon->max_ammo == 0 || ski_rounds_left(weapon, carried) > KEPT_ROUNDS);
}

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    return mind->role->may_suppress && mind->wants.move == SKI_MOVE_NONE &&
           !ski_sees_its_target(mind) && has_rounds_to_spare(mind) &&
           sk_unit_equal(ski_threat_to(mind).unit, mind->role->threat.unit);
}

/* The ray is shared with `shoot`, and neither may trust the other's answer. */
static void forget_the_lane(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    mind->rays[SKI_RAY_LINE_OF_FIRE].used = false;
    mind->role->lane_clear_until = 0;
}

static bool lane_is_clear(sk_mind *mind, sk_vec3 impact)
{
    ski_role *role = mind->role;
    uint32_t answer = ski_ray_read(mind, &mind->rays[SKI_RAY_LINE_OF_FIRE]);
    if (answer != SK_RAY_PENDING) {
        float holds_s = answer == SK_RAY_CLEAR ? ski_settings_of(mind)->senses.ray_timeout : 0.0f;
        role->lane_clear_until = ski_after(mind, holds_s);

        sk_vec3 eye = ski_eye(mind);
        ski_ray_ask(mind, SKI_RAY_LINE_OF_FIRE, eye, sk_lerp(eye, impact, CLEAR_SHARE),
                    SK_MASK_SHOT, role->threat.unit);
    }
    return !ski_due(mind, role->lane_clear_until);
}

static void plan_burst(sk_mind *mind)
{
    ski_role *role = mind->role;
    role->scatter.x = ski_between(mind, -SCATTER_M, SCATTER_M);
    role->scatter.z = ski_between(mind, -SCATTER_M, SCATTER_M);
    role->pause_ends = ski_after(mind, ski_between(mind, 1.0f, 2.5f));
    role->burst_ends = role->pause_ends + ski_duration(BURST_S);
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const ski_role *role = mind->role;
    const sk_weapon_def *weapon = ski_weapon_of(mind, mind->self.weapon);
    if (ski_due(mind, role->burst_ends)) {
        plan_burst(mind);
    }

    ski_wants *wants = &mind->wants;
    sk_vec3 impact = sk_raised(sk_add(role->threat.position, role->scatter), role->threat.height);
    bool reaches = ski_allow_for_drop(weapon, ski_eye(mind), impact, &wants->look_point);
    wants->looks = true;
    wants->tolerance = TOLERANCE;
    wants->for_show = ski_skill_of(mind)->hurt <= 0.0f;

    if (lane_is_clear(mind, impact) && reaches && ski_due(mind, role->pause_ends) &&
        !ski_endangers_a_friend(mind, weapon, impact)) {
        wants->trigger = SK_BUTTON_FIRE;
    }
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_suppress = {
    .id = SK_BUILTIN_SUPPRESS,
    .name = "suppress",
    .lanes = SK_LANE_AIM,
    .priority = SKI_PRIORITY_SUPPRESS,
    .condition = condition,
    .start = forget_the_lane,
    .resume = forget_the_lane,
    .update = update,
    .stop = forget_the_lane,
};
