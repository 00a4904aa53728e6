/* Footwork in a fight: keeps the distance that suits the weapon, and dodges. */
#include "bot/behaviours.h"
#include "bot/navigation.h"

/* The dance goes on for this long after the target is lost from sight. */
#define LINGER_S 0.35f

/* Farther than this many times the wanted distance, the bot closes in by a path. */
#define FAR_FACTOR 1.7f

/* A bot that presses fights at this share of its usual distance. */
#define PRESS_SHARE 0.65f

/* Whether the way to a far enemy is straight is asked anew after time to run this share of it. */
#define RECHECK_SHARE 0.05f
#define LONGEST_RECHECK_S 1.0f

/* A dodge turns back this far from a wall. It looks farther, and not again until that is used. */
#define STRAFE_ROOM_M 2.2f
#define STRAFE_LOOK_M 4.0f
#define SHORTEST_GLANCE_S 0.06f

typedef struct fight_state {
    ski_time dodge_ends;
    ski_time recheck_at;
    ski_time next_glance; /* at the room to its side */
    float side;           /* 1 to the right, -1 to the left */
    bool dodging;
    bool wants_jump;
    bool is_way_straight;
} fight_state;

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const ski_contact *target = ski_target(mind);
    if (target == NULL) {
        return ski_no_longer(context, "the target is gone");
    }

    bool seen = target->belief.source >= SK_CONTACT_SEEN;
    return ski_in_sight(target) || (seen && ski_age_of(mind, &target->belief) < LINGER_S) ||
           ski_no_longer(context, "lost sight of the target");
}

static void start(const sk_action_context *context)
{
    fight_state *state = context->state;
    *state = (fight_state){.side = ski_chance(context->subject, 0.5f) ? 1.0f : -1.0f};
}

static float wanted_distance(const sk_mind *mind)
{
    float distance = mind->mood.target_distance;
    if (mind->tactic == SKI_TACTIC_PRESS) {
        distance *= PRESS_SHARE;
    }

    const sk_weapon_def *weapon = ski_weapon_of(mind, mind->self.weapon);
    if (mind->tactic == SKI_TACTIC_MELEE || (weapon != NULL && ski_is_melee(weapon))) {
        return 0.0f;
    }
    if (weapon == NULL) {
        return distance;
    }

    /* A weapon that does far better at half the distance draws the bot in. */
    float nearer = sk_max(distance * 0.5f, weapon->blast_radius * 1.5f);
    ski_by_range worths = ski_weapon_worths(mind, weapon, (ski_by_range){{nearer, distance}});
    if (worths.at[0] > 1.7f * worths.at[1]) {
        distance = nearer;
    }
    return sk_clamp(distance, weapon->blast_radius * 1.5f, weapon->range * 0.7f);
}

static void choose_dodge(sk_mind *mind, fight_state *state, float distance)
{
    const ski_skill *skill = ski_skill_of(mind);
    const ski_settings *settings = ski_settings_of(mind);
    bool near = distance < settings->fight.near_distance;

    state->dodge_ends = ski_after(mind, ski_draw(mind, settings->fight.strafe_time));
    state->next_glance = ski_now(mind);
    state->dodging = ski_chance(mind, near ? skill->dodge_near : skill->dodge_far);
    state->wants_jump = ski_chance_leaning(mind, near ? skill->jump_near : skill->jump_far,
                                           mind->personality.liveliness);

    /* Always turning back would be as easy to read as never. */
    if (ski_chance(mind, 0.75f)) {
        state->side = -state->side;
    }
}

static sk_vec3 sidestep(sk_mind *mind, fight_state *state, sk_vec3 towards)
{
    if (!state->dodging) {
        return sk_v3(0.0f, 0.0f, 0.0f);
    }

    sk_vec3 side = sk_v3(-towards.z * state->side, 0.0f, towards.x * state->side);
    if (!ski_due(mind, state->next_glance)) {
        return side;
    }

    float room = ski_room_towards(mind, side, STRAFE_LOOK_M);
    if (room < STRAFE_ROOM_M) {
        float room_behind = ski_room_towards(mind, sk_scale(side, -1.0f), STRAFE_LOOK_M);
        if (room_behind > room + 1.0f) {
            state->side = -state->side;
            side = sk_scale(side, -1.0f);
            room = room_behind;
        }
    }

    float lasts_s = (room - STRAFE_ROOM_M) / mind->commons->body.run_speed;
    state->next_glance = ski_after(mind, sk_max(lasts_s, SHORTEST_GLANCE_S));
    return side;
}

/* A jump cannot be taken back, so it waits until the whole of it is over the mesh. */
static void jump_if_safe(sk_mind *mind, fight_state *state)
{
    const sk_body *body = &mind->commons->body;
    if (!state->wants_jump || ski_airborne(mind) || body->jump_speed <= 0.0f) {
        return;
    }

    sk_vec3 motion = sk_flat(mind->self.velocity);
    float length = sk_length(motion) * 2.0f * body->jump_speed / body->gravity + body->radius;
    bool under_way = sk_dot(motion, mind->wants.direction) >= 0.0f;
    if (under_way && ski_room_towards(mind, sk_normalized(motion), length) >= length) {
        sk_mind_press(mind, SK_BUTTON_JUMP);
        state->wants_jump = false;
    }
}

static bool is_way_straight(const sk_mind *mind, fight_state *state, sk_vec3 enemy, float distance)
{
    if (ski_due(mind, state->recheck_at)) {
        float holds_s = RECHECK_SHARE * distance / mind->commons->body.run_speed;
        state->recheck_at = ski_after(mind, sk_min(holds_s, LONGEST_RECHECK_S));
        state->is_way_straight = ski_can_walk_to(mind, enemy, 1.0f);
    }
    return state->is_way_straight;
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    fight_state *state = context->state;

    sk_vec3 enemy = ski_expected_position(mind, ski_target(mind));
    sk_vec3 towards = sk_normalized(sk_flat(sk_sub(enemy, mind->self.position)));
    float distance = sk_distance(enemy, mind->self.position);
    float wanted = wanted_distance(mind);

    if (ski_due(mind, state->dodge_ends)) {
        choose_dodge(mind, state, distance);
    }

    bool far = distance > wanted * FAR_FACTOR;
    if (!far || is_way_straight(mind, state, enemy, distance) ||
        ski_go_near(mind, enemy, 1.0f, sk_max(wanted, 3.0f)) != SK_TRAVEL_UNDER_WAY) {
        float advance = sk_clamp((distance - wanted) / sk_max(wanted * 0.6f, 0.5f), -1.0f, 1.0f);
        if (!state->dodging && fabsf(advance) < 0.6f) {
            advance = 0.0f;
        }
        sk_vec3 side = sidestep(mind, state, towards);
        float weave = wanted > 0.0f ? 1.0f : 0.3f;
        sk_mind_move(mind, sk_add_scaled(sk_scale(towards, advance), side, weave));
    }

    jump_if_safe(mind, state);
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_fight = {
    .id = SK_BUILTIN_FIGHT,
    .name = "fight",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_FIGHT,
    .state_size = sizeof(fight_state),
    .condition = condition,
    .start = start,
    .update = update,
};
