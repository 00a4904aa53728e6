/* What a bot does when it knows of nothing better: goes from waypoint to waypoint. */
#include "bot/behaviours.h"
#include "bot/navigation.h"

#define ARRIVAL_M 1.2f
#define WANDER_M 15.0f

/* A nearer waypoint than this is no journey, and is drawn only if there is no other. */
#define NEXT_DOOR_M 5.0f

typedef struct roam_state {
    ski_time pause_ends;
    sk_vec3 goal;
    bool has_goal;
} roam_state;

static uint32_t island_under(const sk_mind *mind)
{
    sk_polygon polygon = {.size = sizeof polygon, .island = SK_NONE};
    sk_level_get_polygon(mind->commons->level, mind->footing.polygon, &polygon);
    return polygon.island;
}

static const ski_waypoint *nearest_waypoint(const sk_mind *mind, uint32_t island)
{
    const ski_waypoint *nearest = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < mind->commons->patrols.waypoint_count; i++) {
        const ski_waypoint *waypoint = &mind->commons->patrols.waypoints[i];

        /* Another floor is farther than it looks. */
        sk_vec3 offset = sk_sub(waypoint->position, mind->self.position);
        float distance = sk_length(offset) + 3.0f * fabsf(offset.y);
        if (waypoint->island == island && distance < least) {
            least = distance;
            nearest = waypoint;
        }
    }
    return nearest;
}

static float weight_of(const sk_mind *mind, const ski_waypoint *waypoint, uint32_t island)
{
    if (waypoint->island != island && island != SK_NONE) {
        return 0.0f;
    }
    bool next_door = sk_distance(waypoint->position, mind->self.position) < NEXT_DOOR_M;
    return next_door ? waypoint->weight * 1e-3f : waypoint->weight;
}

static const ski_waypoint *draw_waypoint(sk_mind *mind, uint32_t island)
{
    const ski_commons *commons = mind->commons;
    float total = 0.0f;
    for (uint32_t i = 0; i < commons->patrols.waypoint_count; i++) {
        total += weight_of(mind, &commons->patrols.waypoints[i], island);
    }

    float left = ski_between(mind, 0.0f, total);
    for (uint32_t i = 0; i < commons->patrols.waypoint_count; i++) {
        left -= weight_of(mind, &commons->patrols.waypoints[i], island);
        if (left < 0.0f) {
            return &commons->patrols.waypoints[i];
        }
    }
    return NULL;
}

/* Where no way leads to the waypoints, a bot still keeps moving. */
static bool wander(sk_mind *mind, sk_vec3 *goal)
{
    sk_vec3 direction = sk_direction(ski_between(mind, -SK_PI, SK_PI), 0.0f);
    sk_place reached;
    sk_level_walk(mind->commons->level, &mind->footing,
                  sk_add_scaled(mind->footing.position, direction, WANDER_M), &reached);

    *goal = reached.position;
    return sk_distance(reached.position, mind->self.position) > 2.0f * ARRIVAL_M;
}

static void choose_goal(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    roam_state *state = context->state;

    if (ski_is_stranded(mind)) {
        sk_action_explain(context, "stranded");
        state->has_goal = wander(mind, &state->goal);
        return;
    }

    const ski_waypoint *waypoint = NULL;
    if (mind->wants_waypoint_nearby) {
        sk_action_explain(context, "to the nearest waypoint");
        waypoint = nearest_waypoint(mind, island_under(mind));
    } else {
        waypoint = draw_waypoint(mind, island_under(mind));
    }

    mind->wants_waypoint_nearby = false;
    state->has_goal = waypoint != NULL;
    if (waypoint != NULL) {
        state->goal = waypoint->position;
    }
}

static void maybe_pause(sk_mind *mind, roam_state *state)
{
    const ski_settings *settings = ski_settings_of(mind);
    if (ski_chance_leaning(mind, settings->roam.pause_chance, -mind->personality.liveliness)) {
        state->pause_ends = ski_after(mind, ski_draw(mind, settings->roam.pause_time));
    }
}

static bool condition(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    return mind->commons->patrols.waypoint_count > 0;
}

static void start(const sk_action_context *context)
{
    roam_state *state = context->state;
    *state = (roam_state){0};
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    roam_state *state = context->state;

    if (!ski_due(mind, state->pause_ends)) {
        return SK_ACTION_BLOCK;
    }
    if (!state->has_goal || mind->wants_waypoint_nearby) {
        choose_goal(context);
    }
    if (!state->has_goal) {
        return SK_ACTION_BLOCK;
    }

    uint32_t travel = sk_mind_go_to(mind, state->goal, ARRIVAL_M);
    if (travel == SK_TRAVEL_ARRIVED) {
        maybe_pause(mind, state);
    }
    state->has_goal = travel == SK_TRAVEL_UNDER_WAY;
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_roam = {
    .id = SK_ACTION_ROAM,
    .name = "roam",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_ROAM,
    .state_size = sizeof(roam_state),
    .condition = condition,
    .start = start,
    .update = update,
};
