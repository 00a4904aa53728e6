/* Runs away from the enemy, to somewhere out of their sight if it finds such a place. */
#include "bot/behaviours.h"
#include "bot/navigation.h"

#define NEAREST_REFUGE_M 8.0f
#define FARTHEST_REFUGE_M 20.0f
#define ARRIVAL_M 1.5f

typedef struct flee_state {
    sk_vec3 refuge;
    sk_vec3 candidate; /* what the cover ray is about */
    bool has_refuge;
    bool hidden; /* the refuge is */
} flee_state;

/* The target, or else the enemy known most lately; or NULL. */
static const ski_contact *pursuer_of(sk_mind *mind)
{
    const ski_contact *latest = ski_target(mind);
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS && ski_target(mind) == NULL; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        if (contact->known &&
            (latest == NULL || ski_time_of(contact->belief.at) > ski_time_of(latest->belief.at))) {
            latest = contact;
        }
    }
    return latest;
}

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    return (mind->tactic == SKI_TACTIC_FLEE && pursuer_of(mind) != NULL) ||
           ski_no_longer(context, "the odds have changed");
}

static void start(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    flee_state *state = context->state;
    *state = (flee_state){0};
    mind->rays[SKI_RAY_COVER].used = false;
}

static bool draw_place(sk_mind *mind, sk_vec3 away, sk_vec3 *out)
{
    const float widest_turn = 80.0f * SK_DEGREE;
    const float reach_m = 4.0f;

    float yaw = sk_yaw_of(away) + ski_between(mind, -widest_turn, widest_turn);
    float distance = ski_between(mind, NEAREST_REFUGE_M, FARTHEST_REFUGE_M);
    sk_vec3 point = sk_add_scaled(mind->self.position, sk_direction(yaw, 0.0f), distance);

    sk_place place;
    if (mind->commons->level == NULL ||
        !sk_level_locate(mind->commons->level, point, reach_m, SK_NONE, &place)) {
        return false;
    }
    *out = place.position;
    return true;
}

/* Tries one place a thought. Any will do to begin with, until a hidden one turns up. */
static void look_for_refuge(const sk_action_context *context, const ski_contact *pursuer,
                            sk_vec3 away)
{
    sk_mind *mind = context->subject;
    flee_state *state = context->state;

    uint32_t answer = ski_ray_read(mind, &mind->rays[SKI_RAY_COVER]);
    if (answer == SK_RAY_PENDING) {
        return;
    }
    mind->rays[SKI_RAY_COVER].used = false;

    if (answer == SK_RAY_BLOCKED || (answer == SK_RAY_CLEAR && !state->has_refuge)) {
        state->refuge = state->candidate;
        state->has_refuge = true;
        state->hidden = answer == SK_RAY_BLOCKED;
    }
    if (state->hidden) {
        sk_action_explain(context, "makes for cover");
    } else if (draw_place(mind, away, &state->candidate)) {
        float eye_height = mind->build->eye_height;
        ski_ray_ask(mind, SKI_RAY_COVER, sk_raised(pursuer->belief.position, eye_height),
                    sk_raised(state->candidate, eye_height), SK_MASK_SIGHT, pursuer->unit);
    }
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    flee_state *state = context->state;
    const ski_contact *pursuer = pursuer_of(mind);
    sk_vec3 away = sk_normalized(sk_flat(sk_sub(mind->self.position, pursuer->belief.position)));

    if (!state->hidden) {
        look_for_refuge(context, pursuer, away);
    }

    if (state->has_refuge && sk_mind_go_to(mind, state->refuge, ARRIVAL_M) == SK_TRAVEL_UNDER_WAY) {
        /* The way to a place behind the bot may lead through the enemy. */
        sk_vec3 ahead = sk_sub(ski_route_ahead(mind, NEAREST_REFUGE_M * 0.5f), mind->self.position);
        if (sk_dot(sk_normalized(ahead), away) > -0.5f) {
            return SK_ACTION_BLOCK;
        }
    }

    state->has_refuge = false;
    state->hidden = false;
    sk_mind_move(mind, away);
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_flee = {
    .id = SK_BUILTIN_FLEE,
    .name = "flee",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_FLEE,
    .state_size = sizeof(flee_state),
    .condition = condition,
    .start = start,
    .update = update,
    .resume = start,
};
