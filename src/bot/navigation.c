#include "bot/navigation.h"

#include "bot/doors.h"
#include "bot/legs.h"
#include "level/stages.h"
#include "level/walk.h"

#define CHECK_INTERVAL_S 0.2f

/* A long leg is checked only this far ahead. The rest has its turn as the bot gets there. */
#define CHECK_AHEAD_M 30.0f

/* A route that was left alone for this long, as for a fight, is planned again. */
#define STALE_S 0.3f

/* How far a goal has to move to be worth a new path: a fixed way, but a share of its distance when
 * it is very near or very far. */
#define GOAL_DRIFT_M 3.0f
#define NEAR_DRIFT_SHARE 0.2f
#define FAR_DRIFT_SHARE 0.05f

/* The next stage is planned this far before the end of the last, so that the bot does not stop. */
#define STAGE_OVERLAP_M 15.0f

#define MAX_JAMS 3
#define FAILURES_TO_SHUN 2
#define SHUN_S 45.0f

/* Even the only way to a goal is left alone for a moment after this many, so the goal is given up.
 */
#define FAILURES_TO_REST 3
#define REST_S 2.0f

/* What an action asks of the legs. */
typedef struct trip {
    sk_vec3 goal;
    float slack;        /* how far from the goal the path may end */
    uint32_t last_link; /* it starts at the goal, or is SK_NONE */
    bool is_leisurely;
} trip;

sk_link ski_link_of(const sk_mind *mind, uint32_t index)
{
    sk_link link;
    sk_link_init(&link, sizeof link);
    ski_changes_get_link(&mind->commons->changes, mind->commons->level, index, &link);
    return link;
}

float ski_room_towards(const sk_mind *mind, sk_vec3 direction, float metres)
{
    if (mind->place.polygon == SK_NONE) {
        return 0.0f;
    }
    if (!mind->commons->changes.has_zones) {
        return ski_room(mind->commons->level, mind->place, direction, metres);
    }

    sk_place reached;
    sk_vec3 to = sk_add_scaled(mind->place.position, direction, metres);
    if (ski_changes_walk(&mind->commons->changes, mind->commons->level, &mind->place, to,
                         &reached)) {
        return metres;
    }
    return sk_flat_distance(reached.position, mind->place.position);
}

bool ski_can_walk_to(const sk_mind *mind, sk_vec3 point, float slack)
{
    if (mind->place.polygon == SK_NONE) {
        return false;
    }

    sk_place reached;
    ski_changes_walk(&mind->commons->changes, mind->commons->level, &mind->place, point, &reached);
    return sk_flat_distance(reached.position, point) <= slack &&
           fabsf(reached.position.y - point.y) <= SKI_SAME_FLOOR_M;
}

float ski_route_left(const sk_mind *mind)
{
    const ski_route *route = &mind->route;
    if (route->state != SKI_ROUTE_FOLLOWED) {
        return sk_distance(mind->self.position, route->goal);
    }

    float left = route->length_after;
    sk_vec3 from = mind->self.position;
    for (uint32_t i = route->next; i < route->corner_count; i++) {
        left += sk_flat_distance(from, route->corners[i].position);
        from = route->corners[i].position;
    }
    return left;
}

sk_vec3 ski_route_ahead(const sk_mind *mind, float metres)
{
    const ski_route *route = &mind->route;
    if (route->state != SKI_ROUTE_FOLLOWED) {
        return route->goal;
    }

    sk_vec3 from = mind->self.position;
    for (uint32_t i = route->next; i < route->corner_count; i++) {
        sk_vec3 corner = route->corners[i].position;
        float leg = sk_distance(from, corner);
        if (leg > metres) {
            return sk_lerp(from, corner, metres / leg);
        }
        metres -= leg;
        from = corner;
    }
    return from;
}

void ski_shun_link(sk_mind *mind, uint32_t link)
{
    ski_shunned_link *entry = &mind->shunned_links[0];
    for (uint32_t i = 1; i < SKI_MAX_SHUNNED_LINKS && entry->index != link; i++) {
        ski_shunned_link *other = &mind->shunned_links[i];
        if (other->index == link || ski_time_of(other->until) < ski_time_of(entry->until)) {
            entry = other;
        }
    }

    bool again = entry->index == link && !ski_due(mind, ski_time_of(entry->until));
    uint16_t failures = again ? (uint16_t)(entry->failures + (entry->failures < UINT16_MAX)) : 1;
    *entry = (ski_shunned_link){link, failures, ski_stamp_of(ski_after(mind, SHUN_S))};
}

static sk_path_query query_for(const sk_mind *mind, sk_vec3 goal, bool shunning)
{
    const ski_settings *settings = ski_settings_of(mind);

    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    ski_changes_apply(&mind->commons->changes, &query);
    query.from = mind->place.position;
    query.to = goal;
    query.max_work = (uint32_t)settings->paths.work_rate;
    query.area_costs[SK_AREA_WATER] = settings->paths.water_cost;
    query.area_costs[SK_AREA_LEDGE] = settings->paths.ledge_cost;

    for (uint32_t i = 0; i < SKI_MAX_SHUNNED_LINKS; i++) {
        const ski_shunned_link *entry = &mind->shunned_links[i];
        if (entry->failures < FAILURES_TO_SHUN || ski_due(mind, ski_time_of(entry->until))) {
            continue;
        }

        sk_link link = ski_link_of(mind, entry->index);
        bool is_hopeless =
            entry->failures >= FAILURES_TO_REST &&
            !ski_due(mind, ski_time_of(entry->until) - ski_duration(SHUN_S - REST_S));
        if (shunning || is_hopeless || ski_is_doorway(&link)) {
            query.avoid_links[i] = entry->index;
        }
    }
    return query;
}

/* `is_stage` is NULL for a whole path. */
static sk_status search(sk_mind *mind, const sk_path_query *query, sk_path *path, bool *is_stage)
{
    sk_path_finder *finder = mind->desk->finder;
    sk_corner *corners = mind->route.corners;
    sk_status status =
        is_stage != NULL
            ? ski_path_find_stage(finder, query, corners, SKI_MAX_CORNERS, path, is_stage)
            : sk_path_find(finder, query, corners, SKI_MAX_CORNERS, path);

    mind->path_budget -= (float)path->work;
    mind->desk->stats.path_searches++;
    mind->desk->stats.path_work += path->work;
    return status;
}

static bool avoids_links(const sk_path_query *query)
{
    bool avoids = false;
    for (uint32_t i = 0; i < SKI_MAX_SHUNNED_LINKS; i++) {
        avoids |= query->avoid_links[i] != SK_NONE;
    }
    return avoids;
}

/* Whether a point lies where one can get in but not out, while the bot does not. */
static bool is_trap(const sk_mind *mind, sk_vec3 point)
{
    const ski_commons *commons = mind->commons;
    sk_place place;
    return !ski_is_stranded(mind) &&
           sk_level_locate(commons->level, point, SKI_SAME_FLOOR_M, SK_NONE, &place) &&
           !commons->leads_home[place.polygon];
}

static void begin_route(sk_mind *mind, uint32_t corner_count, bool has_more)
{
    ski_route *route = &mind->route;
    route->state = SKI_ROUTE_FOLLOWED;
    route->corner_count = (uint8_t)corner_count;
    route->has_more = has_more;
    route->next = 0;
    route->eased = 0;
    route->strays = 0;
    route->length_after = 0.0f;
    route->checked_at = ski_now(mind);
}

static void head_straight_for(sk_mind *mind, sk_vec3 point, bool has_more)
{
    mind->route.corners[0] = (sk_corner){point, SK_NONE};
    begin_route(mind, 1, has_more);
}

static void head_for_the_mesh(sk_mind *mind)
{
    const float far_reach_m = 20.0f;

    sk_place nearest;
    if (mind->desk->finder != NULL && sk_level_locate(mind->commons->level, mind->self.position,
                                                      far_reach_m, SK_NONE, &nearest)) {
        head_straight_for(mind, nearest.position, true);
    } else {
        head_straight_for(mind, mind->route.goal, false);
    }
}

static void add_last_link(sk_mind *mind, const sk_path *path)
{
    ski_route *route = &mind->route;
    uint32_t count = path->corner_count > 0 ? path->corner_count : 1;
    if (count == SKI_MAX_CORNERS) {
        route->has_more = true;
        return;
    }

    sk_link link = ski_link_of(mind, route->last_link);
    route->corners[count - 1] = (sk_corner){link.start, route->last_link};
    route->corners[count] = (sk_corner){link.end, SK_NONE};
    begin_route(mind, count + 1, false);
}

static void plan(sk_mind *mind, float slack, bool in_stages)
{
    ski_route *route = &mind->route;
    if (mind->place.polygon == SK_NONE) {
        head_for_the_mesh(mind);
        return;
    }

    sk_path path = {.size = sizeof path};
    sk_path_query query = query_for(mind, route->goal, true);

    /* Stages go by what the level was like when it was made. */
    bool is_as_made = mind->commons->changes.revision == 0 && !avoids_links(&query);
    bool is_stage = false;
    sk_status status = search(mind, &query, &path, in_stages && is_as_made ? &is_stage : NULL);

    /* A link that has failed is still better than no way at all, unless it is a shut door. */
    if (status == SK_PARTIAL && avoids_links(&query)) {
        query = query_for(mind, route->goal, false);
        status = search(mind, &query, &path, NULL);
    }

    bool cut_short = is_stage || (status == SK_PARTIAL && path.work >= query.max_work);
    bool arrives = sk_flat_distance(path.end, route->goal) <= slack &&
                   fabsf(path.end.y - route->goal.y) <= sk_max(slack, SKI_SAME_FLOOR_M);
    if (status < SK_OK || !(arrives || cut_short) || is_trap(mind, path.end)) {
        route->state = SKI_ROUTE_FAILED;
    } else if (path.corner_count == 0) {
        route->state = SKI_ROUTE_ENDED;
    } else {
        begin_route(mind, path.corner_count, path.has_more != 0 || cut_short);
        route->length_after = path.has_more ? sk_max(path.length - ski_route_left(mind), 0.0f) : 0;
    }

    if (route->ends_with_link && route->state != SKI_ROUTE_FAILED && !path.has_more && !cut_short) {
        add_last_link(mind, &path);
    }
    if (route->state == SKI_ROUTE_FOLLOWED && !route->door.is_on && ski_door_errand_begin(mind)) {
        route->state = SKI_ROUTE_NONE;
    }
}

/* A bot that was pushed aside, or fell, can no longer walk straight to its next corner. */
static bool is_on_course(const sk_mind *mind)
{
    const float slack_m = 0.7f;

    sk_vec3 corner = mind->route.corners[mind->route.next].position;
    sk_vec3 leg = sk_flat(sk_sub(corner, mind->place.position));
    if (sk_length(leg) > CHECK_AHEAD_M + slack_m) {
        return ski_room_towards(mind, sk_normalized(leg), CHECK_AHEAD_M) >= CHECK_AHEAD_M;
    }
    return ski_can_walk_to(mind, corner, slack_m);
}

static void check_route(sk_mind *mind)
{
    ski_route *route = &mind->route;
    if (ski_since(mind, route->checked_at) < CHECK_INTERVAL_S || mind->desk->finder == NULL) {
        return;
    }
    route->checked_at = ski_now(mind);

    /* One miss means little, as a straight line to a corner grazes the edge of the mesh. */
    route->strays = is_on_course(mind) ? 0 : (uint8_t)(route->strays + 1);
    if (route->strays >= 2) {
        route->state = SKI_ROUTE_NONE;
    }
}

/* Whether the last search stopped before it got to the goal, and all that it found was kept. */
static bool is_a_stage(const ski_route *route)
{
    return route->has_more && route->length_after == 0.0f;
}

/* Whether the route has taken the bot as far as it can, with the goal still some way off. */
static bool is_spent(const sk_mind *mind, trip asked)
{
    const ski_route *route = &mind->route;
    sk_vec3 feet = mind->self.position;
    if (route->state == SKI_ROUTE_ENDED) {
        return sk_distance(feet, asked.goal) > asked.slack + 2.0f;
    }

    return route->state == SKI_ROUTE_FOLLOWED && asked.is_leisurely && is_a_stage(route) &&
           sk_distance(feet, asked.goal) > SKI_STAGE_M && ski_route_left(mind) < STAGE_OVERLAP_M &&
           mind->path_budget > 0.0f;
}

/* Returns whether it is a new one. */
static bool take_goal(sk_mind *mind, sk_vec3 goal)
{
    ski_route *route = &mind->route;
    float distance = sk_distance(goal, mind->self.position);
    float drift = sk_distance(goal, route->goal);

    float allowed = sk_clamp(GOAL_DRIFT_M, distance * FAR_DRIFT_SHARE, distance * NEAR_DRIFT_SHARE);
    bool moved = drift > allowed || (drift > 0.0f && route->state != SKI_ROUTE_FOLLOWED);
    bool resumed =
        ski_since(mind, route->followed_at) > STALE_S + ski_since(mind, mind->thought_at);
    if (moved) {
        route->goal = goal;
        route->jams = 0;
    }
    if (moved || resumed || route->revision != mind->commons->changes.revision) {
        route->revision = mind->commons->changes.revision;
        route->state = SKI_ROUTE_NONE;
    }
    if (resumed) {
        route->anchor = mind->self.position;
        route->anchored_at = ski_now(mind);
    }
    route->followed_at = ski_now(mind);
    return moved;
}

static bool has_arrived(const sk_mind *mind, sk_vec3 goal, float radius)
{
    const float afloat_m = 0.6f;

    sk_vec3 feet = mind->self.position;
    return sk_flat_distance(feet, goal) <= radius &&
           fabsf(feet.y - goal.y) <= sk_max(radius, ski_swims(mind) ? afloat_m : SKI_SAME_FLOOR_M);
}

static uint32_t travel(sk_mind *mind, trip asked)
{
    ski_route *route = &mind->route;
    if (asked.last_link != (route->ends_with_link ? route->last_link : SK_NONE)) {
        route->state = SKI_ROUTE_NONE;
    }
    route->ends_with_link = asked.last_link != SK_NONE;
    route->last_link = asked.last_link;

    bool is_new = take_goal(mind, asked.goal);

    /* In the air there is no telling where a path should start. */
    if (!ski_airborne(mind)) {
        if (is_spent(mind, asked)) {
            route->state = SKI_ROUTE_NONE;
        } else if (route->state == SKI_ROUTE_FOLLOWED) {
            check_route(mind);
        }
        if (route->state == SKI_ROUTE_NONE && mind->path_budget > 0.0f) {
            plan(mind, asked.slack, asked.is_leisurely && (is_new || is_a_stage(route)));
        }
    }

    if (route->state == SKI_ROUTE_FAILED || route->jams >= MAX_JAMS) {
        route->state = SKI_ROUTE_FAILED;

        /* Asking again at once gets the same answer for nothing; later it is searched anew. */
        if (mind->mood.fresh) {
            route->state = SKI_ROUTE_NONE;
            route->jams = 0;
        }
        return SK_TRAVEL_FAILED;
    }

    mind->wants.move = SKI_MOVE_ROUTE;
    return SK_TRAVEL_UNDER_WAY;
}

static uint32_t go_and_open_the_door(sk_mind *mind)
{
    const float trigger_reach_m = 0.7f;

    ski_door_errand *errand = &mind->route.door;
    sk_vec3 trigger = ski_link_of(mind, errand->link).via;
    bool goes_well =
        errand->is_pressing || has_arrived(mind, trigger, trigger_reach_m)
            ? ski_door_errand_press(mind)
            : travel(mind, (trip){trigger, trigger_reach_m, SK_NONE, false}) != SK_TRAVEL_FAILED;
    if (goes_well) {
        return SK_TRAVEL_UNDER_WAY;
    }

    errand->is_on = false;
    for (int i = 0; i < FAILURES_TO_SHUN; i++) {
        ski_shun_link(mind, errand->link);
    }
    return SK_TRAVEL_FAILED;
}

/* Air comes before any goal, and a door's trigger before what lies behind the door. */
static uint32_t travel_with_detours(sk_mind *mind, trip asked)
{
    const ski_recovery *recovery = &mind->route.recovery;
    if (recovery->turns_back) {
        return travel(mind, (trip){recovery->last_air, mind->build->height, SK_NONE, false});
    }
    return ski_door_errand_goes_on(mind, asked.goal) ? go_and_open_the_door(mind)
                                                     : travel(mind, asked);
}

uint32_t ski_go_near(sk_mind *mind, sk_vec3 goal, float radius, float slack)
{
    return has_arrived(mind, goal, radius)
               ? SK_TRAVEL_ARRIVED
               : travel_with_detours(mind, (trip){goal, slack, SK_NONE, false});
}

uint32_t ski_go_across(sk_mind *mind, uint32_t link)
{
    sk_vec3 start = ski_link_of(mind, link).start;
    return travel_with_detours(mind, (trip){start, mind->commons->body.radius, link, false});
}

bool ski_has_just_crossed(const sk_mind *mind, uint32_t link)
{
    const ski_crossing *crossing = &mind->crossing;
    return crossing->index == link && crossing->phase == SKI_CROSSING_NONE &&
           crossing->phase_began > 0 && crossing->phase_began >= mind->thought_at;
}

static uint32_t go_to(sk_mind *mind, sk_vec3 goal, float radius, bool is_leisurely)
{
    /* The mesh keeps a body's radius from walls, and a running body cannot stop on a point. */
    float body_radius = mind->commons->body.radius;
    if (has_arrived(mind, goal, sk_max(radius, body_radius * 0.7f))) {
        return SK_TRAVEL_ARRIVED;
    }
    return travel_with_detours(mind, (trip){goal, radius + body_radius, SK_NONE, is_leisurely});
}

uint32_t ski_stroll_to(sk_mind *mind, sk_vec3 goal, float radius)
{
    return go_to(mind, goal, radius, true);
}

uint32_t sk_mind_go_to(sk_mind *mind, sk_vec3 goal, float radius)
{
    if (mind == NULL || mind->desk == NULL || !sk_in_bounds(goal) || !(radius >= 0.0f)) {
        return SK_TRAVEL_FAILED;
    }
    return go_to(mind, goal, radius, false);
}
