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

#define WAY_COUNT 8
#define DIAGONAL 0.70710678f

static const sk_vec3 ways[WAY_COUNT] = {
    {0, 0, -1}, {-DIAGONAL, 0, -DIAGONAL}, {-1, 0, 0}, {-DIAGONAL, 0, DIAGONAL},
    {0, 0, 1},  {DIAGONAL, 0, DIAGONAL},   {1, 0, 0},  {DIAGONAL, 0, -DIAGONAL},
};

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

    if (!state->willing || (!grenade && unseen_s >= ROCKET_FEAR_S)) {
        return false;
    }
    return ski_blast_margin(mind, weapon, burst_point(mind)) < (grenade ? SAFE_MARGIN_M : 0.0f);
}

static void start(const sk_action_context *context)
{
    bool grenade = weapon_feared(context->subject)->gravity > 0.0f;
    sk_action_explain(context, grenade ? "saw a grenade" : "saw a rocket");
}

/* Where the bot stands, seen from the danger. */
typedef struct plight {
    sk_vec3 offset;
    sk_vec3 course; /* of a projectile that passes, along which nothing is gained; else zero */
} plight;

/* How far from the projectile's course a way ends, allowing for the speed in hand. */
static float merit_of(const sk_mind *mind, const plight *danger, sk_vec3 direction, float room)
{
    const float momentum_s = 0.15f;

    sk_vec3 away = sk_add_scaled(danger->offset, direction, room);
    away = sk_add_scaled(away, danger->course, -sk_dot(away, danger->course));
    return sk_length(away) + sk_dot(mind->self.velocity, direction) * momentum_s;
}

static plight plight_of(const sk_mind *mind)
{
    sk_vec3 course = sk_flat(mind->danger.velocity);
    bool passing = sk_length(course) > mind->commons->body.run_speed;
    return (plight){sk_flat(sk_sub(mind->self.position, burst_point(mind))),
                    passing ? sk_normalized(course) : sk_v3(0.0f, 0.0f, 0.0f)};
}

/* Finding the room is dear, so ways are tried by their promise until none can beat the best. */
static sk_vec3 way_out(const sk_mind *mind)
{
    plight danger = plight_of(mind);
    float promises[WAY_COUNT];
    for (int i = 0; i < WAY_COUNT; i++) {
        promises[i] = sk_max(merit_of(mind, &danger, ways[i], 0.0f),
                             merit_of(mind, &danger, ways[i], ESCAPE_M));
    }

    sk_vec3 best = sk_v3(0.0f, 0.0f, 0.0f);
    float most = -INFINITY;
    for (int tried = 0; tried < WAY_COUNT; tried++) {
        int next = 0;
        for (int i = 1; i < WAY_COUNT; i++) {
            next = promises[i] > promises[next] ? i : next;
        }
        if (promises[next] <= most) {
            break;
        }

        promises[next] = -INFINITY;
        float room = ski_room_towards(mind, ways[next], ESCAPE_M);
        float merit = merit_of(mind, &danger, ways[next], room);
        if (merit > most) {
            most = merit;
            best = ways[next];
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
    .id = SK_BUILTIN_EVADE,
    .name = "evade",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_EVADE,
    .state_size = sizeof(evade_state),
    .condition = condition,
    .start = start,
    .update = update,
};
