/* Aims at the target and fires in bursts, when the shot is clear and safe. */
#include "bot/ballistics.h"
#include "bot/behaviours.h"

/* A clear line of fire is trusted for as long as its answer took to come, and this much more. */
#define CLEAR_HOLDS_S 0.06f

/* From slower weapons every shot has to count; faster ones may be walked onto the target. */
#define SLOW_INTERVAL_S 0.5f

/* How far beside the target's middle a shot for show is aimed. */
#define WIDE_RADII 3.5f

/* Beyond this a squad's member pauses ever longer between bursts, to make its rounds last. */
#define SPARING_M 150.0f
#define SPARING_S_PER_M 0.015f

/* Where on the body to aim, in the order tried when something is in the way. */
enum {
    AT_FEET,
    AT_CHEST,
    AT_HEAD
};

typedef struct shoot_state {
    sk_unit_id target;
    ski_time acquired_at;
    ski_time clear_until;
    ski_time burst_ends;
    ski_time pause_ends;
    ski_time error_ends;
    float yaw_error;
    float pitch_error;
    uint16_t spot;
    bool for_show;
} shoot_state;

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const ski_contact *target = ski_target(mind);
    return (target != NULL && ski_in_sight(target)) || ski_no_longer(context, "nobody in sight");
}

static void take_aim_at_new_target(sk_mind *mind, shoot_state *state)
{
    *state = (shoot_state){.target = mind->target, .acquired_at = ski_now(mind)};
    mind->rays[SKI_RAY_LINE_OF_FIRE].used = false;
}

static void start(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    shoot_state *state = context->state;

    /* The hand stays settled while a target passes behind a pillar. */
    const float settled_s = 0.6f;
    if (!sk_unit_equal(state->target, mind->target) ||
        ski_since(mind, state->error_ends) > settled_s) {
        take_aim_at_new_target(mind, state);
    }
}

/* The error is large on a new target and settles. It is drawn afresh for each shot, or for each
 * few from a fast weapon. */
static void update_error(sk_mind *mind, shoot_state *state, float target_radius, float distance)
{
    const ski_settings *settings = ski_settings_of(mind);

    if (ski_due(mind, state->error_ends)) {
        sk_range range = ski_skill_of(mind)->aim_error_deg;
        float deviation = ski_draw_leaning(mind, range, -mind->personality.deftness) * SK_DEGREE;
        state->yaw_error = sk_random_normal(&mind->random) * deviation;
        state->pitch_error = sk_random_normal(&mind->random) * deviation;
        state->for_show = !ski_chance(mind, ski_skill_of(mind)->hurt);
        state->error_ends = ski_after(mind, ski_between(mind, 0.15f, 0.35f));
    }

    float unsettled = sk_exp(-ski_since(mind, state->acquired_at) / settings->aim.settle_time);
    float factor = 1.0f + (settings->aim.first_error - 1.0f) * unsettled;
    mind->wants.yaw_error = state->yaw_error * factor;
    mind->wants.pitch_error = state->pitch_error * factor;

    mind->wants.for_show = state->for_show;
    if (state->for_show) {
        float target_angle = sk_atan2(target_radius, distance);
        mind->wants.yaw_error += copysignf(target_angle * WIDE_RADII, state->yaw_error);
    }
}

/* Returns whether a new ray may be asked for. */
static bool read_line_of_fire(sk_mind *mind, shoot_state *state)
{
    const ski_ray_slot *ray = &mind->rays[SKI_RAY_LINE_OF_FIRE];
    uint32_t answer = ski_ray_read(mind, ray);

    if (answer == SK_RAY_CLEAR) {
        float took_s = ski_since(mind, ski_ray_asked_at(mind, ray));
        if (took_s <= ski_settings_of(mind)->senses.ray_timeout) {
            state->clear_until = ski_after(mind, took_s + CLEAR_HOLDS_S);
        }
    } else if (answer == SK_RAY_BLOCKED) {
        state->clear_until = 0;
        state->spot = (uint16_t)(state->spot == AT_HEAD ? AT_FEET : state->spot + 1);
    }
    return answer != SK_RAY_PENDING;
}

static float height_of_spot(const sk_mind *mind, shoot_state *state, const ski_contact *target,
                            const sk_weapon_def *weapon, sk_vec3 feet)
{
    /* A shell that misses the body still bursts on the floor beside it, if that floor is seen. */
    const float splash_m = 1.5f;
    bool floor_helps = weapon->blast_radius > splash_m && feet.y < ski_eye(mind).y - 0.5f &&
                       (!target->belief.airborne || feet.y < target->belief.position.y);
    if (state->spot == AT_FEET && !floor_helps) {
        return target->height * 0.55f;
    }

    static const float shares[] = {0.1f, 0.55f, 0.88f};
    return target->height * shares[state->spot];
}

/* A squad keeps close together and fires far, so its members leave each other more room. */
static bool crowds_a_comrade(const sk_mind *mind, sk_vec3 impact)
{
    const float crossing_s = 0.25f;
    const float stray_share = 0.05f;

    sk_vec3 line = sk_flat(sk_sub(impact, mind->self.position));
    sk_vec3 forward = sk_normalized(line);
    for (uint32_t i = 0; i < mind->desk->ally_count; i++) {
        sk_vec3 offset = sk_flat(sk_sub(mind->desk->allies[i].position, mind->self.position));
        sk_vec3 motion = sk_sub(mind->desk->allies[i].velocity, mind->self.velocity);

        float along = sk_dot(offset, forward);
        float room = 2.0f * mind->build->radius + along * stray_share +
                     fabsf(sk_cross(motion, forward).y) * crossing_s;
        if (along > 0.0f && along < sk_length(line) && fabsf(sk_cross(offset, forward).y) < room) {
            return true;
        }
    }
    return false;
}

/* Why not to fire, or NULL. */
static const char *objection(const sk_mind *mind, const sk_weapon_def *weapon, sk_vec3 impact)
{
    float distance = sk_distance(impact, ski_eye(mind));
    const ski_carried *carried = ski_gear_find(mind->gear, mind->self.weapon);

    if (carried == NULL || !ski_weapon_allowed(mind, weapon)) {
        return "no weapon to use";
    }
    if (ski_rounds_ready(weapon, carried) == 0 || (mind->self.flags & SK_UNIT_RELOADING) != 0) {
        return "nothing loaded";
    }
    if (distance > weapon->range + 2.0f * mind->build->radius) {
        return "out of range";
    }
    if (distance < weapon->blast_radius * 0.9f) {
        return "too near for the blast";
    }

    bool endangers = ski_endangers_a_friend(mind, weapon, impact) ||
                     (ski_squad_of(mind) != NULL && crowds_a_comrade(mind, impact));
    return endangers ? "a friend is in the line" : NULL;
}

static bool burst_allows(sk_mind *mind, shoot_state *state, float distance)
{
    const ski_skill *skill = ski_skill_of(mind);
    if (ski_due(mind, state->pause_ends)) {
        state->burst_ends = ski_after(mind, ski_draw(mind, skill->burst_time));
        state->pause_ends = state->burst_ends + ski_duration(ski_draw(mind, skill->fire_pause));
        if (ski_squad_of(mind) != NULL && distance > SPARING_M) {
            state->pause_ends += ski_duration((distance - SPARING_M) * SPARING_S_PER_M);
        }
    }
    return !ski_due(mind, state->burst_ends);
}

static float tolerance_for(const sk_weapon_def *weapon, const ski_contact *target, float distance)
{
    float width = target->radius * (weapon->interval_s >= SLOW_INTERVAL_S ? 0.7f : 2.0f);
    return (width + weapon->blast_radius * 0.15f) / distance + weapon->spread * 0.3f;
}

static void ask_line_of_fire(sk_mind *mind, sk_vec3 impact)
{
    /* From where the eye will be when the answer is used. */
    float ahead_s = 1.5f / ski_settings_of(mind)->think.rate;
    sk_vec3 eye = sk_add_scaled(ski_eye(mind), sk_flat(mind->self.velocity), ahead_s);
    ski_ray_ask(mind, SKI_RAY_LINE_OF_FIRE, eye, impact, SK_MASK_SHOT, mind->target);
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    shoot_state *state = context->state;
    const ski_contact *target = ski_target(mind);
    const sk_weapon_def *weapon = ski_weapon_of(mind, mind->self.weapon);

    if (weapon == NULL) {
        sk_mind_look_at(mind, sk_raised(target->belief.position, target->height * 0.8f));
        return SK_ACTION_BLOCK;
    }
    if (!sk_unit_equal(state->target, mind->target)) {
        take_aim_at_new_target(mind, state);
    }

    bool may_ask = read_line_of_fire(mind, state);
    sk_vec3 feet = ski_predict_feet(mind, target, weapon->muzzle_speed);
    sk_vec3 impact = sk_raised(feet, height_of_spot(mind, state, target, weapon, feet));
    if (may_ask) {
        ask_line_of_fire(mind, impact);
    }

    ski_wants *wants = &mind->wants;
    bool reaches = ski_allow_for_drop(weapon, ski_eye(mind), impact, &wants->look_point);
    wants->looks = true;
    wants->look_velocity = target->belief.velocity;

    float distance = sk_max(sk_distance(impact, ski_eye(mind)), 1.0f);
    wants->tolerance = tolerance_for(weapon, target, distance);
    update_error(mind, state, target->radius, distance);

    const char *why_not = reaches ? objection(mind, weapon, impact) : "out of range";
    if (why_not != NULL) {
        sk_action_explain(context, why_not);
    } else if (!ski_due(mind, state->clear_until)) {
        wants->trigger = burst_allows(mind, state, distance) ? SK_BUTTON_FIRE : 0U;
    }
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_shoot = {
    .id = SK_BUILTIN_SHOOT,
    .name = "shoot",
    .lanes = SK_LANE_AIM,
    .priority = SKI_PRIORITY_SHOOT,
    .state_size = sizeof(shoot_state),
    .condition = condition,
    .start = start,
    .update = update,
};
