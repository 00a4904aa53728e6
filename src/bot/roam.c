/* What a bot does when it knows of nothing better: goes from waypoint to waypoint. */
#include "bot/behaviours.h"
#include "bot/navigation.h"

#define ARRIVAL_M 1.2f
#define WANDER_M 15.0f

/* A nearer waypoint than this is no journey, and is drawn only if there is no other. */
#define NEXT_DOOR_M 5.0f
#define NEXT_DOOR_SHARE 1e-3f

/* Above this many waypoints, a bot tries a few draws from the world's sums before it weighs all. */
#define MANY_WAYPOINTS 512
#define QUICK_DRAWS 8

/* After so many failures in a row it ignores the links, and then the waypoints. */
#define FAILURES_TO_LEAVE_LINKS 2
#define FAILURES_TO_WANDER 4

typedef struct roam_state {
    ski_time pause_ends;
    sk_vec3 goal;
    bool has_goal;
    uint8_t failures;

    /* Waypoints, or SK_NONE. */
    uint32_t bound_for;
    uint32_t last_reached;
    uint32_t shunned; /* the one that it came from, or could not get to */
} roam_state;

/* The waypoints to draw from: those listed, or else all the placed or all the generated ones. */
typedef struct candidates {
    const uint32_t *listed;
    uint32_t count;
    bool generated;
    uint32_t left_out;
} candidates;

/* NULL unless the waypoint is selected, and open ways join it to where the bot is. */
static const ski_waypoint *usable_waypoint(const sk_mind *mind, uint32_t index)
{
    const ski_waypoints *waypoints = &mind->commons->patrols.waypoints;
    if (index >= waypoints->count || !waypoints->items[index].selected) {
        return NULL;
    }

    const ski_waypoint *waypoint = &waypoints->items[index];
    bool joined = ski_changes_may_join(&mind->commons->changes, mind->footing.polygon,
                                       waypoint->place.polygon);
    return joined ? waypoint : NULL;
}

static uint32_t candidate_at(const candidates *among, uint32_t rank)
{
    return among->listed != NULL ? among->listed[rank] : rank;
}

static float weight_of(const sk_mind *mind, const candidates *among, uint32_t rank)
{
    uint32_t index = candidate_at(among, rank);
    const ski_waypoint *waypoint = usable_waypoint(mind, index);
    if (waypoint == NULL || index == among->left_out) {
        return 0.0f;
    }

    float weight = ski_waypoint_weight(waypoint);
    if (among->listed != NULL) {
        return weight;
    }
    if (waypoint->generated != among->generated) {
        return 0.0f;
    }
    bool next_door = sk_distance(waypoint->place.position, mind->self.position) < NEXT_DOOR_M;
    return next_door ? weight * NEXT_DOOR_SHARE : weight;
}

static uint32_t draw_among(sk_mind *mind, const candidates *among)
{
    float total = 0.0f;
    for (uint32_t i = 0; i < among->count; i++) {
        total += weight_of(mind, among, i);
    }

    float left = total > 0.0f ? ski_between(mind, 0.0f, total) : 0.0f;
    for (uint32_t i = 0; i < among->count; i++) {
        left -= weight_of(mind, among, i);
        if (left < 0.0f) {
            return candidate_at(among, i);
        }
    }
    return SK_NONE;
}

/* The same odds as draw_among gives. A waypoint is drawn by its weight to anyone, and kept by the
 * share of that which it has to this bot. */
static uint32_t draw_among_all(sk_mind *mind, const candidates *among)
{
    const ski_waypoints *waypoints = &mind->commons->patrols.waypoints;
    if (waypoints->count <= MANY_WAYPOINTS) {
        return draw_among(mind, among);
    }

    float total = waypoints->items[waypoints->count - 1].weights_so_far[among->generated];
    if (total == 0.0f) {
        return SK_NONE;
    }

    for (int i = 0; i < QUICK_DRAWS; i++) {
        uint32_t drawn =
            ski_waypoint_at_sum(waypoints, among->generated, ski_between(mind, 0.0f, total));
        if (drawn != SK_NONE &&
            ski_between(mind, 0.0f, ski_waypoint_weight(&waypoints->items[drawn])) <
                weight_of(mind, among, drawn)) {
            return drawn;
        }
    }
    return draw_among(mind, among);
}

static uint32_t nearest_among(sk_mind *mind, const candidates *among)
{
    const ski_waypoint *waypoints = mind->commons->patrols.waypoints.items;
    uint32_t nearest = SK_NONE;
    float least = INFINITY;

    for (uint32_t i = 0; i < among->count; i++) {
        float distance = ski_distance_over_floors(waypoints[i].place.position, mind->self.position);
        if (distance < least && weight_of(mind, among, i) > 0.0f) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static uint32_t pick_placed_or_generated(sk_mind *mind,
                                         uint32_t (*pick)(sk_mind *, const candidates *))
{
    candidates among = {.count = mind->commons->patrols.waypoints.count, .left_out = SK_NONE};
    uint32_t placed = pick(mind, &among);

    among.generated = true;
    return placed != SK_NONE ? placed : pick(mind, &among);
}

static uint32_t draw_linked(sk_mind *mind, const roam_state *state)
{
    const ski_waypoint *here = usable_waypoint(mind, state->last_reached);
    if (here == NULL || state->failures >= FAILURES_TO_LEAVE_LINKS) {
        return SK_NONE;
    }

    candidates among = {here->def.links, here->def.link_count, false, state->shunned};
    uint32_t onward = draw_among(mind, &among);

    among.left_out = SK_NONE;
    return onward != SK_NONE ? onward : draw_among(mind, &among);
}

static uint32_t choose_waypoint(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    roam_state *state = context->state;

    if (mind->wants_waypoint_nearby) {
        sk_action_explain(context, "to the nearest waypoint");
        state->last_reached = SK_NONE;
        return pick_placed_or_generated(mind, nearest_among);
    }

    uint32_t linked = draw_linked(mind, state);
    return linked != SK_NONE ? linked : pick_placed_or_generated(mind, draw_among_all);
}

/* Where no way leads to the waypoints, a bot still keeps moving. */
static bool wander(sk_mind *mind, sk_vec3 *goal)
{
    if (mind->footing.polygon == SK_NONE) {
        return false;
    }

    sk_vec3 direction = sk_direction(ski_between(mind, -SK_PI, SK_PI), 0.0f);
    sk_place reached;
    ski_changes_walk(&mind->commons->changes, mind->commons->level, &mind->footing,
                     sk_add_scaled(mind->footing.position, direction, WANDER_M), &reached);

    *goal = reached.position;
    return sk_distance(reached.position, mind->self.position) > 2.0f * ARRIVAL_M;
}

static void choose_goal(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    roam_state *state = context->state;

    if (ski_is_stranded(mind) || state->failures >= FAILURES_TO_WANDER) {
        sk_action_explain(context, "stranded");
        state->bound_for = SK_NONE;
        state->has_goal = wander(mind, &state->goal);
        state->failures = state->has_goal ? 0 : state->failures;
    } else {
        state->bound_for = choose_waypoint(context);
        state->has_goal = state->bound_for != SK_NONE;
    }
    mind->wants_waypoint_nearby = false;
}

static void arrive(sk_mind *mind, roam_state *state)
{
    state->shunned = state->last_reached;
    state->last_reached = state->bound_for;
    state->failures = 0;

    const ski_settings *settings = ski_settings_of(mind);
    if (ski_chance_leaning(mind, settings->roam.pause_chance, -mind->personality.liveliness)) {
        state->pause_ends = ski_after(mind, ski_draw(mind, settings->roam.pause_time));
    }
}

/* The game may move a waypoint, take it away or shut it off while a bot is on its way. */
static bool keeps_goal(const sk_mind *mind, roam_state *state)
{
    if (!state->has_goal || state->bound_for == SK_NONE) {
        return state->has_goal;
    }

    const ski_waypoint *waypoint = usable_waypoint(mind, state->bound_for);
    if (waypoint != NULL) {
        state->goal = waypoint->place.position;
    }
    return waypoint != NULL;
}

static bool condition(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    return mind->commons->patrols.waypoints.count > 0;
}

static void start(const sk_action_context *context)
{
    roam_state *state = context->state;
    *state = (roam_state){.bound_for = SK_NONE, .last_reached = SK_NONE, .shunned = SK_NONE};
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    roam_state *state = context->state;

    if (!ski_due(mind, state->pause_ends)) {
        return SK_ACTION_BLOCK;
    }
    if (!keeps_goal(mind, state) || mind->wants_waypoint_nearby) {
        choose_goal(context);
    }
    if (!keeps_goal(mind, state)) {
        return SK_ACTION_BLOCK;
    }

    uint32_t travel = ski_stroll_to(mind, state->goal, ARRIVAL_M);
    if (travel == SK_TRAVEL_ARRIVED) {
        arrive(mind, state);
    } else if (travel == SK_TRAVEL_FAILED) {
        state->shunned = state->bound_for;
        state->failures++;
    }
    state->has_goal = travel == SK_TRAVEL_UNDER_WAY;
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_roam = {
    .id = SK_BUILTIN_ROAM,
    .name = "roam",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_ROAM,
    .state_size = sizeof(roam_state),
    .condition = condition,
    .start = start,
    .update = update,
};
