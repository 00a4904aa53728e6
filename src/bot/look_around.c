/* Where the eyes go when nothing calls them: along the way, and into open space. */
#include "base/angles.h"
#include "bot/behaviours.h"
#include "bot/navigation.h"

#define LOOK_AHEAD_M 7.0f
#define FAR_M 20.0f
#define DIRECTIONS_TRIED 3

typedef struct look_around_state {
    ski_time glance_ends;
    ski_time next_glance;
    float yaw;
} look_around_state;

/* People look down a hall rather than at a wall. */
static float open_yaw(sk_mind *mind, float least_turn, float most_turn)
{
    float best = mind->self.yaw;
    float most_room = -1.0f;
    for (int i = 0; i < DIRECTIONS_TRIED; i++) {
        float turn = ski_between(mind, least_turn, most_turn);
        float yaw = mind->self.yaw + (ski_chance(mind, 0.5f) ? turn : -turn);
        float room = ski_room_towards(mind, sk_direction(yaw, 0.0f), FAR_M);
        if (room > most_room) {
            most_room = room;
            best = yaw;
        }
    }
    return best;
}

static void glance(sk_mind *mind, look_around_state *state, bool moving)
{
    state->yaw = open_yaw(mind, 40.0f * SK_DEGREE, (moving ? 100.0f : 150.0f) * SK_DEGREE);
    state->glance_ends = ski_after(mind, ski_between(mind, 0.4f, 0.8f));
    state->next_glance = ski_after(mind, ski_between(mind, 2.0f, 5.0f));
}

static sk_vec3 way_ahead(const sk_mind *mind)
{
    sk_vec3 offset = mind->heading;
    if (mind->crossing.phase != SKI_CROSSING_NONE) {
        const sk_link *link = &mind->crossing.link;
        bool entering = link->kind == SK_LINK_TELEPORT;
        offset = sk_sub(entering ? link->via : link->end, link->start);
    } else if (mind->wants.move == SKI_MOVE_ROUTE) {
        offset = sk_sub(ski_route_ahead(mind, LOOK_AHEAD_M), mind->self.position);
    }

    /* Near its goal a bot keeps its view, rather than stare at its feet. */
    if (sk_length(sk_flat(offset)) < (mind->wants.move == SKI_MOVE_ROUTE ? 1.5f : 0.1f)) {
        return sk_direction(mind->self.yaw, 0.0f);
    }

    ski_angles angles = ski_angles_of(offset);
    return sk_direction(angles.yaw, sk_clamp(angles.pitch * 0.5f, -0.3f, 0.3f));
}

static void start(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    look_around_state *state = context->state;
    *state = (look_around_state){.next_glance = ski_after(mind, ski_between(mind, 0.5f, 3.0f))};
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    look_around_state *state = context->state;

    /* A halt of one thought, as between two goals, is no stop. */
    float slow = mind->commons->body.run_speed * 0.4f;
    bool moving = mind->wants.move != SKI_MOVE_NONE || sk_length(mind->self.velocity) > slow;
    if (ski_due(mind, moving ? state->next_glance : state->glance_ends)) {
        glance(mind, state, moving);
    }

    bool glancing = !ski_due(mind, state->glance_ends);
    sk_vec3 direction = glancing ? sk_direction(state->yaw, 0.0f) : way_ahead(mind);
    sk_mind_look_at(mind, sk_add_scaled(ski_eye(mind), direction, FAR_M));
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_look_around = {
    .id = SK_BUILTIN_LOOK_AROUND,
    .name = "look around",
    .lanes = SK_LANE_AIM,
    .priority = SKI_PRIORITY_LOOK_AROUND,
    .state_size = sizeof(look_around_state),
    .start = start,
    .update = update,
};
