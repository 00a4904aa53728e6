/* Runs from a grenade, and steps out of the way of a rocket. */
#include "bot/behaviours.h"
#include "bot/navigation.h"
#include "mind/danger.h"

/* How long each is feared after it was last seen. */
#define GRENADE_FEAR_S 1.5f
#define ROCKET_FEAR_S 0.3f

/* It runs until it is this far outside a grenade's blast, and comes no nearer while it fears it. */
#define SAFE_MARGIN_M 1.0f

#define ESCAPE_M 5.0f

typedef struct evade_state {
    ski_time decided_for; /* the `noticed_at` of the danger that the rest is about */
    sk_vec3 direction;
    bool willing;
} evade_state;

static const sk_weapon_def *weapon_feared(const sk_mind *mind)
{
    return ski_weapon_of(mind, mind->danger.weapon);
}

static sk_vec3 burst_point(const sk_mind *mind)
{
    return ski_nearest_pass(mind, weapon_feared(mind), mind->danger.position,
                            mind->danger.velocity);
}

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    evade_state *state = context->state;
    const ski_danger *danger = &mind->danger;

    float unseen_s = ski_since(mind, danger->seen_at);
    if (unseen_s > GRENADE_FEAR_S || !ski_due(mind, danger->noticed_at)) {
        return false;
    }

    const sk_weapon_def *weapon = weapon_feared(mind);
    bool grenade = weapon->gravity > 0.0f;
    if (state->decided_for != danger->noticed_at) {
        bool willing = grenade || ski_chance(mind, ski_skill_of(mind)->evade);
        *state = (evade_state){.decided_for = danger->noticed_at, .willing = willing};
    }

    float margin = ski_blast_margin(mind, weapon, burst_point(mind));
    return state->willing &&
           (grenade ? margin < SAFE_MARGIN_M : margin < 0.0f && unseen_s < ROCKET_FEAR_S);
}

static void start(const sk_action_context *context)
{
    bool grenade = weapon_feared(context->subject)->gravity > 0.0f;
    sk_action_explain(context, grenade ? "saw a grenade" : "saw a rocket");
}

/* The way that ends farthest from the projectile's course, allowing for the speed in hand. */
static sk_vec3 way_out(const sk_mind *mind)
{
    const int direction_count = 8;
    const float momentum_s = 0.15f;

    sk_vec3 burst = burst_point(mind);
    sk_vec3 course = sk_flat(mind->danger.velocity);
    bool passing = sk_length(course) > mind->commons->body.run_speed;
    course = sk_normalized(course);

    sk_vec3 best = sk_v3(0.0f, 0.0f, 0.0f);
    float most = -INFINITY;
    for (int i = 0; i < direction_count; i++) {
        sk_vec3 direction = sk_direction(2.0f * SK_PI * (float)i / (float)direction_count, 0.0f);
        float room = ski_room_towards(mind, direction, ESCAPE_M);

        sk_vec3 away = sk_flat(sk_sub(sk_add_scaled(mind->self.position, direction, room), burst));
        if (passing) {
            away = sk_add_scaled(away, course, -sk_dot(away, course));
        }

        float merit = sk_length(away) + sk_dot(mind->self.velocity, direction) * momentum_s;
        if (merit > most) {
            most = merit;
            best = direction;
        }
    }
    return best;
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    evade_state *state = context->state;

    if (mind->mood.fresh || sk_dot(state->direction, state->direction) == 0.0f) {
        state->direction = way_out(mind);
    }
    sk_mind_move(mind, state->direction);
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_evade = {
    .id = SK_ACTION_EVADE,
    .name = "evade",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_EVADE,
    .state_size = sizeof(evade_state),
    .condition = condition,
    .start = start,
    .update = update,
};
