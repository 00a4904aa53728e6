/* Carries out the bot's duty. Its urgency says what the bot gives up for it. */
#include "bot/behaviours.h"
#include "bot/navigation.h"
#include "bot/posts.h"

/* What puts this action above another, but below what is "just above" that one. */
#define EDGE 25.0f

#define TOUCH_M 0.4f
#define TOUCH_SLACK_M 2.5f
#define POST_M 0.8f
#define VIA_M 3.5f
#define POST_SHARE 0.2f /* of a small radius, in place of POST_M */

/* With no way to its duty, a bot does something else for this long. */
#define RETRY_S 2.0f
#define ESCORT_RETRY_S 0.5f

/* A longer trip than this goes by a detour, so that allies spread over the routes. */
#define LONG_TRIP_M 25.0f
#define DETOURS_TRIED 8

/* A place that moves this far calls for a new plan. */
#define MOVED_M 3.0f

/* A pickup is on the way when it is this near; the second when the bot badly lacks it. */
#define SNATCH_M 7.0f
#define ARMING_M 22.0f
#define ARMING_APPEAL 10.0f
#define ERRAND_SHARE 0.6f /* of what is left to go, at most */
#define FORGO_S 4.0f

/* News of an enemy counts for this long, and that of the quarry for this. */
#define LEAD_S 3.0f
#define TRAIL_S 6.0f

#define ESCORT_DISTANCE 0.45f /* of the radius */
#define ESCORT_ROOM_M 2.0f
#define ESCORT_ARRIVAL_M 1.2f
#define WALKING_SPEED 1.0f

#define WEAVE 0.5f
#define WEAVE_ROOM_M 2.5f

static const sk_range dwell_s = {1.5f, 5.0f};
static const sk_range escort_bearing = {100.0f * SK_DEGREE, 150.0f * SK_DEGREE};

typedef struct serve_state {
    ski_time retry_at;
    ski_time moves_on_at; /* from its post; SKI_NEVER until it is there */
    ski_time weave_ends;
    ski_time trail_ended_at; /* the time of the news that led nowhere */

    /* What the plan was made for. */
    sk_objective_id objective;
    uint32_t task;
    sk_vec3 place;

    sk_vec3 via;
    sk_vec3 post;
    uint32_t detours_left; /* to try */
    float bearing;         /* of an escort, from the way that its ward goes */
    float ward_yaw;
    float weave;
    bool has_via;
    bool has_post;
} serve_state;

static bool has_errand(const sk_mind *mind)
{
    return mind->errand.pickup.generation != 0;
}

static bool is_errand_on_the_way(const sk_mind *mind)
{
    const ski_duty *duty = &mind->duty;
    const ski_pickup *pickup = &mind->commons->pickups[mind->errand.pickup.slot];

    if (duty->standing != SKI_DUTY_EN_ROUTE) {
        return sk_distance(pickup->def.position, duty->place) < ski_duty_leash(duty);
    }

    float way = sk_distance(pickup->def.position, mind->self.position);
    if (pickup->has_way && mind->footing.polygon != SK_NONE) {
        way = sk_max(way,
                     *ski_cost_of(mind->commons, mind->errand.pickup.slot, mind->footing.polygon));
    }

    bool is_awaited = duty->is_assignee || duty->task == SK_TASK_ESCORT;
    bool may_arm = !is_awaited && mind->errand.appeal > ARMING_APPEAL;
    float to_go = sk_distance(duty->place, mind->self.position);
    return way < sk_min(may_arm ? ARMING_M : SNATCH_M, to_go * ERRAND_SHARE);
}

static bool must_forgo_errand(const sk_mind *mind)
{
    return has_errand(mind) && mind->duty.pressing != SK_PRESSING_NOT &&
           !is_errand_on_the_way(mind);
}

/* How near the duty's place the nearest enemy is thought to be; INFINITY for none. */
static float nearest_lead(const sk_mind *mind)
{
    float least = INFINITY;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        if (contact->known && ski_age_of(mind, &contact->belief) < LEAD_S) {
            least = sk_min(least, sk_distance(contact->belief.position, mind->duty.place));
        }
    }
    return least;
}

static const ski_contact *quarry_of(sk_mind *mind)
{
    bool hunts = ski_is_somebody(mind->duty.quarry);
    const ski_contact *quarry = hunts ? ski_memory_find(mind, mind->duty.quarry) : NULL;
    return quarry != NULL && quarry->known ? quarry : NULL;
}

/* An SK_PRESSING_* value: the objective's, as the situation bends it. */
static uint32_t pressing_now(sk_mind *mind)
{
    const ski_duty *duty = &mind->duty;
    if (duty->pressing == SK_PRESSING_NOT) {
        return SK_PRESSING_NOT;
    }
    if (duty->standing == SKI_DUTY_STRAYED) {
        return SK_PRESSING_OVER_FIGHT;
    }
    if (quarry_of(mind) != NULL) {
        return SK_PRESSING_OVER_SEARCH;
    }
    if (duty->standing == SKI_DUTY_EN_ROUTE) {
        return duty->pressing;
    }

    bool may_look = duty->pressing < SK_PRESSING_OVER_SEARCH && nearest_lead(mind) < duty->radius;
    return may_look ? SK_PRESSING_OVER_PICKUPS : SK_PRESSING_OVER_SEARCH;
}

static float urgency(const sk_action_context *context)
{
    static const float priorities[] = {
        [SK_PRESSING_NOT] = SKI_PRIORITY_SERVE,
        [SK_PRESSING_OVER_PICKUPS] = SKI_PRIORITY_FETCH + EDGE,
        [SK_PRESSING_OVER_SEARCH] = SKI_PRIORITY_SEARCH + EDGE,
        [SK_PRESSING_OVER_FIGHT] = SKI_PRIORITY_FIGHT + EDGE,
    };

    sk_mind *mind = context->subject;
    if (!ski_has_duty(&mind->duty)) {
        return 0.0f;
    }

    float priority = priorities[pressing_now(mind)];
    if (must_forgo_errand(mind)) {
        priority = sk_max(priority, SKI_PRIORITY_FETCH + ski_fetch.urgency(context) + EDGE);
    } else if (has_errand(mind) && nearest_lead(mind) == INFINITY) {
        priority = SKI_PRIORITY_SERVE;
    }
    return priority - SKI_PRIORITY_SERVE;
}

static bool condition(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    const serve_state *state = context->state;

    if (!ski_has_duty(&mind->duty)) {
        return ski_no_longer(context, "it has no objective");
    }
    return ski_due(mind, state->retry_at);
}

static void start(const sk_action_context *context)
{
    static const char *const tasks[] = {
        "to touch a place", "to guard a place", "to hold an area", "to escort an ally", "to hunt",
    };

    sk_mind *mind = context->subject;
    serve_state *state = context->state;
    const ski_duty *duty = &mind->duty;

    bool is_far = sk_distance(duty->place, mind->self.position) > LONG_TRIP_M + duty->radius;
    *state = (serve_state){
        .objective = duty->objective,
        .task = duty->task,
        .place = duty->place,
        .detours_left = is_far && duty->task != SK_TASK_ESCORT ? DETOURS_TRIED : 0,
        .ward_yaw = sk_yaw_of(sk_sub(duty->place, mind->self.position)),
    };

    state->bearing = ski_draw(mind, escort_bearing);
    state->bearing *= ski_chance(mind, 0.5f) ? 1.0f : -1.0f;
    sk_action_explain(context, tasks[duty->task]);
}

static bool is_plan_stale(const ski_duty *duty, const serve_state *state)
{
    bool moved = duty->task != SK_TASK_ESCORT && sk_distance(duty->place, state->place) > MOVED_M;
    return moved || duty->task != state->task ||
           !ski_same_objective(duty->objective, state->objective);
}

/* Returns whether the bot is on its way round. */
static bool take_detour(sk_mind *mind, serve_state *state)
{
    if (state->detours_left > 0) {
        state->has_via = ski_draw_detour(mind, &state->via);
        state->detours_left = state->has_via ? 0 : state->detours_left - 1;
    }

    /* A fight or an errand may have taken it past. */
    sk_vec3 feet = mind->self.position;
    bool is_past = sk_distance(feet, state->place) < 0.5f * sk_distance(state->via, state->place);

    state->has_via = state->has_via && !is_past &&
                     ski_go_near(mind, state->via, VIA_M, VIA_M) == SK_TRAVEL_UNDER_WAY;
    return state->has_via;
}

static uint32_t touch(sk_mind *mind)
{
    sk_vec3 offset = sk_sub(mind->duty.place, mind->self.position);
    if (sk_length(offset) < TOUCH_SLACK_M && offset.y > mind->commons->body.step_height &&
        !ski_can_walk_to(mind, mind->duty.place, TOUCH_M)) {
        sk_mind_press(mind, SK_BUTTON_JUMP);
    }
    return ski_go_near(mind, mind->duty.place, TOUCH_M, TOUCH_SLACK_M);
}

static uint32_t go_from_post_to_post(sk_mind *mind, serve_state *state)
{
    const ski_duty *duty = &mind->duty;

    if (!state->has_post || ski_due(mind, state->moves_on_at)) {
        state->post = ski_draw_post(mind);
        state->has_post = true;
        state->moves_on_at = SKI_NEVER;
    }

    float arrival = sk_clamp(duty->radius * POST_SHARE, TOUCH_M, POST_M);
    uint32_t travel = ski_go_near(mind, state->post, arrival, TOUCH_SLACK_M);
    if (travel == SK_TRAVEL_ARRIVED && state->moves_on_at == SKI_NEVER) {
        float pause_s = duty->task == SK_TASK_HUNT ? 0.0f : ski_draw(mind, dwell_s);
        state->moves_on_at = ski_after(mind, pause_s);
    }

    /* One bad post is no reason to leave the area. */
    state->has_post = travel != SK_TRAVEL_FAILED;
    return duty->standing == SKI_DUTY_ON_POST ? SK_TRAVEL_UNDER_WAY : travel;
}

/* Beside and behind the ward, or straight behind it where the way is narrow. */
static uint32_t escort(sk_mind *mind, serve_state *state)
{
    const ski_duty *duty = &mind->duty;
    if (sk_length(sk_flat(duty->velocity)) > WALKING_SPEED) {
        state->ward_yaw = sk_yaw_of(duty->velocity);
    }

    float distance = sk_max(duty->radius * ESCORT_DISTANCE, ESCORT_ROOM_M);
    sk_vec3 post = ski_post_at(mind, state->ward_yaw + state->bearing, distance);
    if (sk_flat_distance(post, duty->place) < distance * 0.5f) {
        post = ski_post_at(mind, state->ward_yaw + SK_PI, distance);
    }

    /* A ward in mid-flight has no way to it, but soon will. */
    uint32_t travel = ski_go_near(mind, post, ESCORT_ARRIVAL_M, duty->radius);
    return duty->standing == SKI_DUTY_ON_POST ? SK_TRAVEL_UNDER_WAY : travel;
}

/* Returns whether the bot is after its quarry. */
static bool follow_trail(sk_mind *mind, serve_state *state)
{
    const ski_contact *quarry = quarry_of(mind);
    if (quarry == NULL || ski_time_of(quarry->belief.at) <= state->trail_ended_at ||
        ski_age_of(mind, &quarry->belief) > TRAIL_S) {
        return false;
    }

    state->has_via = false;
    if (ski_go_near(mind, quarry->belief.position, VIA_M, VIA_M) == SK_TRAVEL_UNDER_WAY) {
        return true;
    }
    state->trail_ended_at = ski_time_of(quarry->belief.at);
    return false;
}

/* One who runs under fire does not run straight. */
static void weave(sk_mind *mind, serve_state *state)
{
    const ski_contact *target = ski_target(mind);
    if (target == NULL || !ski_in_sight(target) || mind->wants.move != SKI_MOVE_ROUTE ||
        ski_route_left(mind) < SNATCH_M) {
        return;
    }

    if (ski_due(mind, state->weave_ends)) {
        float side = state->weave > 0.0f ? -1.0f : 1.0f;
        state->weave = ski_chance(mind, ski_skill_of(mind)->dodge_far) ? side : 0.0f;
        state->weave_ends =
            ski_after(mind, ski_draw(mind, ski_settings_of(mind)->fight.strafe_time));
    }

    sk_vec3 ahead = sk_normalized(sk_flat(mind->heading));
    sk_vec3 aside = sk_v3(-ahead.z * state->weave, 0.0f, ahead.x * state->weave);
    if (state->weave != 0.0f && ski_room_towards(mind, aside, WEAVE_ROOM_M) >= WEAVE_ROOM_M) {
        mind->wants.direction = sk_scale(aside, WEAVE);
    }
}

static uint32_t carry_out(sk_mind *mind, serve_state *state)
{
    if (follow_trail(mind, state) || take_detour(mind, state)) {
        return SK_TRAVEL_UNDER_WAY;
    }

    switch (mind->duty.task) {
    case SK_TASK_TOUCH:
        return touch(mind);
    case SK_TASK_ESCORT:
        return escort(mind, state);
    default:
        return go_from_post_to_post(mind, state);
    }
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    serve_state *state = context->state;

    if (is_plan_stale(&mind->duty, state)) {
        start(context);
    }

    /* Setting it aside for a while lets a nearer pickup be chosen. */
    if (must_forgo_errand(mind)) {
        ski_pickup_give_up(mind, mind->errand.pickup.slot, FORGO_S);
        mind->errand = (ski_errand){0};
    }

    if (carry_out(mind, state) == SK_TRAVEL_FAILED) {
        state->retry_at =
            ski_after(mind, mind->duty.task == SK_TASK_ESCORT ? ESCORT_RETRY_S : RETRY_S);
        return ski_done(context, "no way there");
    }

    weave(mind, state);
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_serve = {
    .id = SK_BUILTIN_SERVE,
    .name = "serve",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_SERVE,
    .state_size = sizeof(serve_state),
    .condition = condition,
    .start = start,
    .update = update,
    .urgency = urgency,
};
