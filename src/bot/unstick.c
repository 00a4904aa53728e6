/* Notices that a travelling bot is getting nowhere, and shakes it loose. */
#include "bot/behaviours.h"
#include "bot/doors.h"
#include "bot/legs.h"
#include "bot/navigation.h"

/* Getting this far from the anchor is progress. */
#define PROGRESS_M 1.0f

/* Without progress for this long, it looks whether a door is the cause. */
#define HELD_UP_S 0.19f

#define SHAKE_S 0.35f
#define DIRECTIONS_TRIED 3

typedef struct unstick_state {
    ski_time until;
    sk_vec3 direction;
    bool shaking;
} unstick_state;

/* Hopping on the spot is none, but a swimmer may have to go straight up or down. */
static bool has_progressed(const sk_mind *mind)
{
    sk_vec3 gone = sk_sub(mind->self.position, mind->route.anchor);
    return sk_length(ski_swims(mind) ? gone : sk_flat(gone)) > PROGRESS_M;
}

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const unstick_state *state = context->state;
    ski_route *route = &mind->route;

    bool travelling = route->followed_at >= mind->thought_at && route->state != SKI_ROUTE_FAILED;
    bool is_held_up = ski_since(mind, route->anchored_at) > HELD_UP_S;
    if (!travelling || has_progressed(mind) || (is_held_up && ski_door_is_moving_ahead(mind))) {
        route->anchor = mind->self.position;
        route->anchored_at = ski_now(mind);
    }
    return state->shaking ||
           ski_since(mind, route->anchored_at) > ski_settings_of(mind)->paths.stuck_time;
}

static sk_vec3 roomiest_direction(sk_mind *mind)
{
    const float far_enough_m = 3.0f;

    sk_vec3 best = sk_v3(0.0f, 0.0f, 0.0f);
    float most_room = -1.0f;
    for (int i = 0; i < DIRECTIONS_TRIED; i++) {
        sk_vec3 direction = sk_direction(ski_between(mind, -SK_PI, SK_PI), 0.0f);
        float room = ski_room_towards(mind, direction, far_enough_m);
        if (room > most_room) {
            most_room = room;
            best = direction;
        }
    }

    /* A short step where there is little room, lest the edge be a ledge. */
    bool on_mesh = mind->place.polygon != SK_NONE;
    return sk_scale(best, on_mesh ? sk_clamp(most_room / far_enough_m, 0.2f, 0.8f) : 1.0f);
}

static void start(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    unstick_state *state = context->state;

    *state = (unstick_state){ski_after(mind, SHAKE_S), roomiest_direction(mind), true};
    mind->route.jams++;

    /* Most snags are a lip or a body, which a hop gets over. */
    sk_vec3 ahead =
        sk_normalized(sk_flat(sk_sub(ski_route_ahead(mind, 1.0f), mind->self.position)));
    if (mind->route.jams == 1 && ski_room_towards(mind, ahead, 2.0f) >= 2.0f) {
        state->direction = sk_scale(ahead, 0.5f);
        sk_mind_press(mind, SK_BUTTON_JUMP);
    } else if (mind->place.polygon == SK_NONE || ski_chance(mind, 0.3f)) {
        sk_mind_press(mind, SK_BUTTON_JUMP);
    }

    sk_action_explain(context, "getting nowhere");
    ski_mind_emit(mind, SK_EVENT_STUCK, (sk_unit_id){0}, mind->self.position, SK_NONE);
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const unstick_state *state = context->state;

    mind->route.followed_at = ski_now(mind);
    if (ski_due(mind, state->until)) {
        return SK_ACTION_DONE;
    }

    mind->wants.move = SKI_MOVE_FREEING;
    mind->wants.direction = state->direction;
    return SK_ACTION_BLOCK;
}

static void stop(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    unstick_state *state = context->state;

    state->shaking = false;
    mind->route.state = SKI_ROUTE_NONE;
    mind->route.anchor = mind->self.position;
    mind->route.anchored_at = ski_now(mind);
}

const sk_action_type ski_unstick = {
    .id = SK_BUILTIN_UNSTICK,
    .name = "unstick",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_UNSTICK,
    .state_size = sizeof(unstick_state),
    .condition = condition,
    .start = start,
    .update = update,
    .stop = stop,
};
