/* A bot that runs somewhere in sight of its target does not run in a straight line. */
#include "bot/behaviours.h"

/* The push to the side, against 1 ahead. */
#define SWERVE 0.75f

/* Nearer than this to a turn, a jump or its goal, it keeps to the path. */
#define STRAIGHT_M 3.5f

typedef struct weave_state {
    ski_time swerve_ends;
    float side; /* 1 to the right, -1 to the left */
    bool swerving;
} weave_state;

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    if (mind->wants.move != SKI_MOVE_ROUTE || mind->route.state != SKI_ROUTE_FOLLOWED ||
        mind->crossing.phase != SKI_CROSSING_NONE) {
        return false;
    }

    const ski_contact *target = ski_target(mind);
    return target != NULL && ski_in_sight(target);
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    weave_state *state = context->state;

    if (ski_due(mind, state->swerve_ends)) {
        const ski_settings *settings = ski_settings_of(mind);
        const ski_skill *skill = ski_skill_of(mind);
        float distance = sk_distance(ski_target(mind)->belief.position, mind->self.position);
        bool near = distance < settings->fight.near_distance;

        state->swerve_ends = ski_after(mind, ski_draw(mind, settings->fight.strafe_time) * 0.7f);
        state->swerving = ski_chance(mind, near ? skill->dodge_near : skill->dodge_far);
        state->side = state->side > 0.0f ? -1.0f : 1.0f;
    }

    sk_vec3 corner = mind->route.corners[mind->route.next].position;
    sk_vec3 ahead = sk_flat(sk_sub(corner, mind->self.position));
    if (state->swerving && sk_length(ahead) > STRAIGHT_M) {
        sk_vec3 right = sk_normalized(sk_v3(-ahead.z, 0.0f, ahead.x));
        mind->wants.direction = sk_scale(right, state->side * SWERVE);
    }
    return SK_ACTION_PASS;
}

const sk_action_type ski_weave = {
    .id = SK_BUILTIN_WEAVE,
    .name = "weave",
    .lanes = SK_LANE_CHOICE,
    .priority = SKI_PRIORITY_WEAVE,
    .state_size = sizeof(weave_state),
    .condition = condition,
    .update = update,
};
