/* Walks a route that a player recorded. A clock runs along the recording, and the bot keeps up with
 * where the player was by then, which brings the pace, the pauses and the glances with it. Where
 * the mesh does not lead straight on, as over a gap, it finds its own way to a later sample. */
#include "bot/behaviours.h"
#include "bot/navigation.h"

#define JOIN_RANGE_M 30.0f
#define JOIN_SCATTER_M 6.0f /* it may join this much farther off than the nearest sample */
#define SAMPLES_TRIED 256U
#define LAST_SHARE_UNJOINED 0.1f /* of a route, which is too little to be worth joining */
#define ARRIVAL_M 1.0f
#define MESH_SLACK_M 0.7f

/* Each walk has a tempo of its own, and each pause a length, so that bots fall out of step. */
static const sk_range tempos = {0.88f, 1.05f};
static const sk_range pause_tempos = {0.7f, 1.4f};
static const sk_range rests_s = {4.0f, 10.0f};

/* It drops back from an ally who is less than this far ahead. */
#define HEELS_M 6.0f
#define HEELS_TEMPO 0.7f

#define LOOK_AHEAD_S 0.25f
#define VIEW_AHEAD_S 0.15f /* the hand lags by about this much */
#define STANDING_M_S 0.5f
#define CLOSE_ENOUGH_M 0.3f
#define FAR_M 20.0f

/* The clock slows from the first of these lags, and stops at the second. */
#define EASY_LAG_M 0.6f
#define MOST_LAG_M 2.0f
#define LOST_M 6.0f
#define HELD_UP_S 0.7f
#define SKIP_S 0.5f

/* After being called away for longer than this, it looks for a place to join again. */
#define AWAY_S 4.0f
#define MAX_FAILURES 3

enum {
    CHOOSING,
    APPROACHING, /* the sample at the clock, by a path */
    WALKING
};

typedef struct walk_state {
    ski_time rests_until;
    ski_time updated_at;
    uint32_t serial;
    float clock_s;
    float tempo;
    float pause_tempo;
    float tempo_now;
    float held_up_s;
    uint8_t slot;
    uint8_t phase;
    uint8_t failures;
    bool from_the_start;
} walk_state;

/* NULL once it has been removed, or is no longer selected. */
static const ski_trail *trail_of(const sk_mind *mind, const walk_state *state)
{
    const ski_trail *trail = &mind->commons->patrols.trails.items[state->slot];
    return trail->selected && trail->serial == state->serial ? trail : NULL;
}

/* A sample on the ground near the bot, or SK_NONE. */
static uint32_t near_sample(sk_mind *mind, const ski_trail *trail)
{
    uint32_t count = (uint32_t)((float)trail->sample_count * (1.0f - LAST_SHARE_UNJOINED));
    uint32_t best = SK_NONE;
    float least = INFINITY;

    for (uint32_t i = 0; i < count; i += count / SAMPLES_TRIED + 1) {
        const sk_route_sample *sample = &trail->samples[i];
        float distance = ski_distance_over_floors(sample->position, mind->self.position);
        if (distance > JOIN_RANGE_M || (sample->flags & SK_SAMPLE_AIRBORNE) != 0) {
            continue;
        }

        distance += ski_between(mind, 0.0f, JOIN_SCATTER_M);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static void approach(walk_state *state, const ski_trail *trail, uint32_t sample)
{
    state->phase = APPROACHING;
    state->clock_s = trail->samples[sample].time_s;
    state->held_up_s = 0.0f;
}

/* Draws one of the routes that pass nearby, by weight. */
static bool choose(sk_mind *mind, walk_state *state)
{
    const ski_patrols *patrols = &mind->commons->patrols;
    float total = 0.0f;

    for (uint32_t slot = 0; slot < patrols->trails.count; slot++) {
        const ski_trail *trail = &patrols->trails.items[slot];
        uint32_t sample =
            trail->selected && trail->weight > 0.0f ? near_sample(mind, trail) : SK_NONE;
        if (sample == SK_NONE) {
            continue;
        }

        total += trail->weight;
        if (ski_chance(mind, trail->weight / total)) {
            state->slot = (uint8_t)slot;
            state->serial = trail->serial;
            approach(state, trail,
                     state->from_the_start ? ski_trail_next_footing(trail, 0) : sample);
        }
    }

    state->from_the_start = false;
    state->tempo = ski_draw(mind, tempos);
    state->pause_tempo = 1.0f;
    return total > 0.0f;
}

static sk_action_result rest(const sk_action_context *context, const char *why)
{
    sk_mind *mind = context->subject;
    walk_state *state = context->state;
    *state = (walk_state){.rests_until = ski_after(mind, ski_draw(mind, rests_s))};
    return ski_done(context, why);
}

/* Makes for the first footing after a time. Past the end, the walk is over. */
static void skip_past(walk_state *state, const ski_trail *trail, float time_s)
{
    uint32_t sample = ski_trail_next_footing(trail, ski_trail_index_at(trail, time_s) + 1);
    if (sample != SK_NONE) {
        approach(state, trail, sample);
    } else {
        state->phase = CHOOSING;
        state->from_the_start = true;
    }
}

static void look_towards(sk_mind *mind, float yaw, float pitch)
{
    sk_mind_look_at(mind, sk_add_scaled(ski_eye(mind), sk_direction(yaw, pitch), FAR_M));
}

static void go_to_the_clock(sk_mind *mind, walk_state *state, const ski_trail *trail)
{
    sk_route_sample pose = ski_trail_pose_at(trail, state->clock_s);
    sk_place footing;
    uint32_t travel = SK_TRAVEL_FAILED;
    if (sk_level_locate(mind->commons->level, pose.position, MOST_LAG_M, SK_NONE, &footing)) {
        travel = sk_mind_go_to(mind, footing.position, ARRIVAL_M);
    }

    if (travel == SK_TRAVEL_ARRIVED) {
        state->phase = WALKING;
    } else if (travel == SK_TRAVEL_FAILED) {
        state->failures++;
        skip_past(state, trail, state->clock_s + SKIP_S * (float)state->failures);
    } else {
        sk_vec3 ahead = sk_sub(ski_route_ahead(mind, LOST_M), mind->self.position);
        look_towards(mind, sk_length(ahead) > MOST_LAG_M ? sk_yaw_of(ahead) : pose.yaw, 0.0f);
    }
}

/* Whether the mesh leads straight to where the player was at a time, or next came down. */
static bool is_straight_on(const sk_mind *mind, const ski_trail *trail, float time_s)
{
    sk_route_sample pose = ski_trail_pose_at(trail, time_s);
    if ((pose.flags & (SK_SAMPLE_AIRBORNE | SK_SAMPLE_JUMP)) != 0) {
        uint32_t landing = ski_trail_next_footing(trail, ski_trail_index_at(trail, time_s) + 1);
        if (landing == SK_NONE) {
            return false;
        }
        pose = trail->samples[landing];
    }
    return ski_can_walk_to(mind, pose.position, MESH_SLACK_M);
}

/* The first sample with a flag that comes after one time and no later than another, or NULL. */
static const sk_route_sample *flagged_between(const ski_trail *trail, uint32_t flag, float from_s,
                                              float to_s)
{
    for (uint32_t i = ski_trail_index_at(trail, from_s) + 1;
         i < trail->sample_count && trail->samples[i].time_s <= to_s; i++) {
        if ((trail->samples[i].flags & flag) != 0) {
            return &trail->samples[i];
        }
    }
    return NULL;
}

static bool is_on_an_allys_heels(const sk_mind *mind)
{
    sk_vec3 forward = sk_normalized(sk_flat(mind->self.velocity));
    for (uint32_t i = 0; i < mind->desk->ally_count; i++) {
        const ski_ally *ally = &mind->desk->allies[i];
        sk_vec3 offset = sk_sub(ally->position, mind->self.position);
        if (sk_length(offset) < HEELS_M && sk_dot(offset, forward) > 0.0f &&
            sk_dot(ally->velocity, forward) > STANDING_M_S) {
            return true;
        }
    }
    return false;
}

/* The clock waits for a bot that is behind or aside, and hurries after one that is ahead. */
static float clock_rate(const sk_mind *mind, const ski_trail *trail, float clock_s)
{
    sk_vec3 here = ski_trail_pose_at(trail, clock_s).position;
    sk_vec3 soon = ski_trail_pose_at(trail, clock_s + LOOK_AHEAD_S).position;
    sk_vec3 forward = sk_normalized(sk_flat(sk_sub(soon, here)));
    sk_vec3 offset = sk_flat(sk_sub(mind->self.position, here));

    float lead = sk_clamp(sk_dot(offset, forward), 0.0f, sk_flat_distance(here, soon));
    float lag = sk_length(sk_add_scaled(offset, forward, -lead));
    return sk_clamp((MOST_LAG_M - lag) / (MOST_LAG_M - EASY_LAG_M), 0.0f, 1.0f) *
           (1.0f + lead / MOST_LAG_M);
}

static void run_clock(sk_mind *mind, walk_state *state, const ski_trail *trail, float dt)
{
    float rate = clock_rate(mind, trail, state->clock_s);
    bool pauses = ski_trail_pose_at(trail, state->clock_s).speed < STANDING_M_S;
    if (!pauses) {
        state->pause_tempo = ski_draw(mind, pause_tempos);
    }

    const float crawl = 0.2f;
    state->held_up_s = rate < crawl ? state->held_up_s + dt : 0.0f;
    float tempo = is_on_an_allys_heels(mind) ? state->tempo * HEELS_TEMPO : state->tempo;
    state->tempo_now = pauses ? state->pause_tempo : tempo;
    state->clock_s += dt * rate * state->tempo_now;
}

static void steer(sk_mind *mind, const walk_state *state, sk_vec3 point, float seconds)
{
    sk_vec3 offset = sk_flat(sk_sub(point, mind->self.position));
    if (sk_length(offset) < CLOSE_ENOUGH_M) {
        return;
    }

    /* Not sk_mind_move, which would swerve from the walls that the player brushed. */
    float top_speed = mind->commons->body.run_speed * mind->mood.run_speed;
    float pace = sk_min(sk_length(offset) / seconds * state->tempo_now / top_speed, 1.0f);
    mind->wants.move = SKI_MOVE_DIRECT;
    mind->wants.direction = sk_scale(sk_normalized(offset), pace);
}

static void walk(sk_mind *mind, walk_state *state, const ski_trail *trail, float dt)
{
    float before_s = state->clock_s;
    sk_route_sample pose = ski_trail_pose_at(trail, before_s);
    run_clock(mind, state, trail, dt);

    /* Looking less far ahead cuts less off a corner. */
    float ahead_s = sk_max(LOOK_AHEAD_S, 2.0f * dt);
    const sk_route_sample *gap =
        flagged_between(trail, SK_SAMPLE_BREAK, before_s, state->clock_s + ahead_s);
    bool is_clear = ski_airborne(mind) || is_straight_on(mind, trail, state->clock_s + ahead_s);
    if (!is_clear) {
        ahead_s *= 0.5f;
        is_clear = is_straight_on(mind, trail, state->clock_s + ahead_s);
    }

    bool is_over = state->clock_s >= trail->samples[trail->sample_count - 1].time_s;
    if (gap != NULL || !is_clear || is_over) {
        skip_past(state, trail, gap != NULL ? gap->time_s : state->clock_s + LOOK_AHEAD_S);
        return;
    }
    if (state->held_up_s > HELD_UP_S) {
        state->failures++;
        skip_past(state, trail, state->clock_s + SKIP_S);
        return;
    }

    steer(mind, state, ski_trail_pose_at(trail, state->clock_s + ahead_s).position, ahead_s);
    if (flagged_between(trail, SK_SAMPLE_JUMP, before_s, state->clock_s) != NULL) {
        sk_mind_press(mind, SK_BUTTON_JUMP);
    }
    if (state->held_up_s == 0.0f &&
        sk_flat_distance(pose.position, mind->self.position) < EASY_LAG_M) {
        state->failures = 0;
    }

    sk_route_sample view = ski_trail_pose_at(trail, state->clock_s + VIEW_AHEAD_S);
    look_towards(mind, view.yaw, view.pitch);
    mind->wants.alert = true;
}

static bool has_lost_its_place(const sk_mind *mind, const walk_state *state)
{
    const ski_trail *trail = trail_of(mind, state);
    if (trail == NULL || ski_since(mind, state->updated_at) > AWAY_S) {
        return true;
    }
    return state->phase == WALKING && sk_distance(ski_trail_pose_at(trail, state->clock_s).position,
                                                  mind->self.position) > LOST_M;
}

static bool condition(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    const walk_state *state = context->state;
    const ski_patrols *patrols = &mind->commons->patrols;

    bool has_routes = false;
    for (uint32_t i = 0; i < patrols->trails.count && !has_routes; i++) {
        has_routes = patrols->trails.items[i].selected;
    }
    return has_routes && ski_due(mind, state->rests_until);
}

static void start(const sk_action_context *context)
{
    walk_state *state = context->state;
    *state = (walk_state){.phase = CHOOSING};
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    walk_state *state = context->state;

    if (state->phase == CHOOSING || has_lost_its_place(mind, state)) {
        if (!choose(mind, state)) {
            return rest(context, "no route is near");
        }
        sk_action_explain(context, "joining a route");
    }
    state->updated_at = ski_now(mind);

    const ski_trail *trail = trail_of(mind, state);
    if (state->phase == WALKING) {
        walk(mind, state, trail, context->dt);
    }
    if (state->phase == APPROACHING) {
        go_to_the_clock(mind, state, trail);
        if (state->phase == WALKING) {
            walk(mind, state, trail, context->dt);
        }
    }
    return state->failures >= MAX_FAILURES ? rest(context, "lost the route") : SK_ACTION_BLOCK;
}

const sk_action_type ski_walk_route = {
    .id = SK_BUILTIN_WALK_ROUTE,
    .name = "walk route",
    .lanes = SK_LANE_MOVE | SK_LANE_AIM,
    .priority = SKI_PRIORITY_WALK_ROUTE,
    .state_size = sizeof(walk_state),
    .condition = condition,
    .start = start,
    .update = update,
};
