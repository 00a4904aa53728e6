#include "base/memory.h"
#include "base/sized.h"
#include "level/funnel.h"
#include "level/landmarks.h"
#include "level/search.h"
#include "level/signposts.h"
#include "level/stages.h"

#define DEFAULT_MAX_WORK 65536U
#define DEFAULT_REACH_M 3.0f

/* The estimate for a crossing that cannot lead to the goal. It is searched last, in case the path
 * has to be partial, and this is small enough to keep such crossings in order of cost. */
#define DEAD_END_COST 1e5f

/* Open country has countless ways of nearly equal cost. Overrating what remains beyond this
 * distance makes the search follow one of them, and leaves shorter paths as they were. */
#define FAR_M 150.0f
#define FAR_SURCHARGE 0.3f

/* A stage must bring the goal nearer by all of its length but this. */
#define STAGE_DETOUR_M 25.0f

/* A partial path goes further only to end this much nearer. */
#define WORTH_NEARER_M 0.01f

struct sk_path_finder {
    sk_allocator allocator;
    ski_search search;
    uint32_t *visited; /* polygons, in the order of their first visits */
    uint32_t *route;   /* crossings */
    ski_directions directions;
    ski_bearings added_bearings[SK_MAX_ADDED_LINKS]; /* of the ends of the search's added links */
};

/* One A* search. */
typedef struct journey {
    sk_path_finder *finder;
    const sk_level *level;
    const sk_path_query *query;
    sk_vec3 wanted; /* where the query asks to go, on the mesh if that is in reach */
    sk_place goal;  /* there, or as near as may be possible; its polygon is SK_NONE if not known */
    bool falls_short;
    ski_bearings goal_bearings;
    ski_bearings added_starts; /* no farther from anywhere than the nearest added link is */
    float least_after_added;   /* from the start of the last added link on a path to the goal */
    uint32_t visited_count;
    uint32_t work;
    float best_cost; /* of reaching the goal so far */
    uint32_t last_crossing;
    bool may_end_early;
    bool is_stage; /* it did, after `last_crossing` */
} journey;

sk_status sk_path_finder_create(const sk_level *level, const sk_allocator *allocator,
                                sk_path_finder **out)
{
    sk_allocator chosen;
    if (out != NULL) {
        *out = NULL;
    }
    if (level == NULL || out == NULL || !ski_allocator_choose(allocator, &chosen)) {
        return SK_BAD_ARGUMENT;
    }

    sk_path_finder *finder = ski_allocate(&chosen, 1, sizeof *finder);
    if (finder == NULL) {
        return SK_OUT_OF_MEMORY;
    }

    finder->allocator = chosen;
    finder->visited = ski_allocate(&chosen, level->polygons.count, sizeof *finder->visited);
    finder->route = ski_allocate(&chosen, ski_most_crossings(level), sizeof *finder->route);
    if (finder->visited == NULL || finder->route == NULL ||
        !ski_search_create(&finder->search, level, &chosen)) {
        sk_path_finder_destroy(finder);
        return SK_OUT_OF_MEMORY;
    }
    *out = finder;
    return SK_OK;
}

void sk_path_finder_destroy(sk_path_finder *finder)
{
    if (finder == NULL) {
        return;
    }

    sk_allocator allocator = finder->allocator;
    ski_search_free(&finder->search, &allocator);
    ski_release(&allocator, finder->visited);
    ski_release(&allocator, finder->route);
    ski_release(&allocator, finder);
}

static sk_path_query default_query(void)
{
    sk_path_query query = {
        .max_work = DEFAULT_MAX_WORK, .reach = DEFAULT_REACH_M, .link_kinds = UINT32_MAX};
    for (uint32_t i = 0; i < SK_AREA_SLOTS; i++) {
        query.area_costs[i] = 1.0f;
    }
    for (uint32_t i = 0; i < SK_AVOID_LINK_SLOTS; i++) {
        query.avoid_links[i] = SK_NONE;
    }
    return query;
}

void sk_path_query_init(sk_path_query *query, uint32_t size)
{
    sk_path_query defaults = default_query();
    ski_sized_init(query, size, &defaults, sizeof defaults);
}

static bool is_on_mesh(const sk_level *level, sk_place place)
{
    return place.polygon < level->polygons.count && sk_in_bounds(place.position);
}

static bool are_added_links_sound(const sk_level *level, const sk_path_query *query)
{
    if (query->added_link_count > (query->added_links != NULL ? SK_MAX_ADDED_LINKS : 0)) {
        return false;
    }

    for (uint32_t i = 0; i < query->added_link_count; i++) {
        const sk_added_link *link = &query->added_links[i];
        if (link->start.polygon != SK_NONE &&
            !(is_on_mesh(level, link->start) && is_on_mesh(level, link->end) &&
              link->kind <= SK_LINK_SWIM && ski_is_quantity(link->cost))) {
            return false;
        }
    }
    return true;
}

static sk_status read_query(const sk_path_finder *finder, sk_path_query *ours,
                            const sk_path_query *theirs)
{
    *ours = default_query();
    sk_status status = SKI_READ(*ours, unused, theirs);
    if (status != SK_OK) {
        return status;
    }
    if (ours->unused != 0) {
        return SK_NEEDS_NEWER_LIBRARY;
    }

    bool is_sound = finder != NULL && sk_in_bounds(ours->to) && ours->reach >= 0.0f &&
                    are_added_links_sound(finder->search.level, ours);
    for (uint32_t i = 0; i < SK_AREA_SLOTS; i++) {
        float cost = ours->area_costs[i];
        is_sound &= cost == 0.0f || (cost >= 1.0f && cost <= SKI_MAX_AREA_COST);
    }
    return is_sound ? SK_OK : SK_BAD_ARGUMENT;
}

/* The landmarks know nothing of added links. A path that takes any has to get to the start of one,
 * and from the start of one to the goal, and they bound both of those. */
static void survey_added_links(journey *trip)
{
    const ski_search *search = &trip->finder->search;
    trip->least_after_added = SKI_NO_WAY;

    for (uint32_t i = 0; i < search->added_count; i++) {
        const ski_crossing *link = &search->added[i];
        ski_bearings *end = &trip->finder->added_bearings[i];
        *end = ski_bearings_of(trip->level, (sk_place){link->end, link->to});
        trip->least_after_added =
            sk_min(trip->least_after_added, link->cost + ski_least_cost(end, &trip->goal_bearings));

        ski_bearings start = ski_bearings_of(trip->level, (sk_place){link->start, link->from});
        for (uint32_t j = 0; j < 2 * SKI_LANDMARKS; j++) {
            float *widest = &trip->added_starts.costs[j];
            *widest = i == 0 ? start.costs[j] : sk_max(*widest, start.costs[j]);
        }
    }
}

static inline float estimate_from(const journey *trip, uint32_t index, const ski_bearings *bearings)
{
    const sk_path_finder *finder = trip->finder;
    const ski_graph *graph = &trip->level->graph;
    if (trip->goal.polygon == SK_NONE) {
        return sk_distance(ski_search_crossing(&finder->search, index)->end, trip->wanted);
    }

    float least = finder->directions.count > 0 && index < graph->crossing_count
                      ? ski_signposted_cost(graph, &finder->directions, index)
                      : ski_least_cost(bearings, &trip->goal_bearings);
    if (finder->search.added_count > 0) {
        least =
            sk_min(least, ski_least_cost(bearings, &trip->added_starts) + trip->least_after_added);
    }
    return least < SKI_NO_WAY / 2.0f ? least + FAR_SURCHARGE * sk_max(least - FAR_M, 0.0f)
                                     : DEAD_END_COST;
}

static void offer_added_links(journey *trip, sk_place place, uint32_t parent, float cost_so_far)
{
    ski_search *search = &trip->finder->search;
    for (uint32_t i = ski_search_first_added(search, place.polygon); i != SK_NONE;
         i = search->next_added[i]) {
        const ski_crossing *link = &search->added[i];
        uint32_t index = trip->level->graph.crossing_count + i;
        float metre_cost = ski_metre_cost(trip->level, trip->query, place.polygon);
        float cost =
            cost_so_far + sk_distance(place.position, link->start) * metre_cost + link->cost;

        if (ski_search_improves(search, index, cost)) {
            float estimate = estimate_from(trip, index, &trip->finder->added_bearings[i]);
            ski_search_offer(search, index, parent, cost, cost + estimate);
        }
    }
}

static void expand(journey *trip, sk_place place, uint32_t parent, float cost_so_far)
{
    ski_search *search = &trip->finder->search;
    const ski_graph *graph = &trip->level->graph;
    const sk_path_query *query = trip->query;

    if (search->visits[place.polygon].stamp != search->stamp) {
        trip->finder->visited[trip->visited_count++] = place.polygon;
    }
    if (!ski_search_visit(search, query, place, parent, cost_so_far)) {
        return;
    }
    trip->work++;

    float metre_cost = ski_metre_cost(trip->level, query, place.polygon);
    if (place.polygon == trip->goal.polygon) {
        float cost = cost_so_far + sk_distance(place.position, trip->goal.position) * metre_cost;
        if (cost < trip->best_cost) {
            trip->best_cost = cost;
            trip->last_crossing = parent;
        }
    }

    bool came_on_foot = parent < graph->crossing_count && graph->crossings[parent].link == SK_NONE;
    uint32_t behind = came_on_foot ? graph->crossings[parent].from : SK_NONE;

    for (uint32_t i = graph->first_exit[place.polygon]; i < graph->first_exit[place.polygon + 1];
         i++) {
        const ski_crossing *crossing = &graph->crossings[i];
        if (crossing->to == behind && crossing->link == SK_NONE) {
            continue;
        }

        float cost = cost_so_far + sk_distance(place.position, crossing->start) * metre_cost +
                     crossing->cost;
        if (ski_search_improves(search, i, cost) &&
            ski_crossing_is_open(trip->level, query, crossing) &&
            !ski_search_is_outdone(search, query, crossing->to, crossing->end, cost)) {
            ski_search_offer(search, i, parent, cost,
                             cost + estimate_from(trip, i, &graph->bearings[i]));
        }
    }
    offer_added_links(trip, place, parent, cost_so_far);
}

/* Regions are numbered so that the level's links between them lead only to higher numbers, and
 * whatever leads to a place also leads to all that it leads to. */
static bool is_cut_off(const sk_level *level, uint32_t from, uint32_t to)
{
    const ski_polygon *first = &level->polygons.items[from];
    const ski_polygon *last = &level->polygons.items[to];
    return first->island != last->island || first->region > last->region ||
           (level->upstream[first->region] & ~level->upstream[last->region]) != 0;
}

/* The place nearest to `wanted` among the polygons considered so far. */
typedef struct approach {
    sk_vec3 wanted;
    sk_place place;
    float distance;
} approach;

static void consider_approach(approach *nearest, const sk_level *level, uint32_t polygon)
{
    sk_vec3 position = ski_polygon_nearest(&level->polygons.items[polygon], nearest->wanted);
    float distance = sk_distance(position, nearest->wanted);
    if (distance < nearest->distance - WORTH_NEARER_M) {
        nearest->place = (sk_place){position, polygon};
        nearest->distance = distance;
    }
}

static sk_place nearest_not_cut_off(const sk_level *level, uint32_t start, sk_vec3 wanted)
{
    approach nearest = {.wanted = wanted, .distance = INFINITY};
    consider_approach(&nearest, level, start);

    uint32_t cursor = 0;
    uint32_t found;
    while ((found = ski_box_tree_next_within(&level->polygon_tree, wanted, nearest.distance,
                                             &cursor)) != SK_NONE) {
        if (!is_cut_off(level, start, found)) {
            consider_approach(&nearest, level, found);
        }
    }
    return nearest.place;
}

static sk_place nearest_visited(const journey *trip)
{
    approach nearest = {.wanted = trip->wanted, .distance = INFINITY};
    for (uint32_t i = 0; i < trip->visited_count; i++) {
        consider_approach(&nearest, trip->level, trip->finder->visited[i]);
    }
    return nearest.place;
}

/* A goal that is plainly out of reach gives way to the nearest place that is not, which spares a
 * search of everywhere. Added links may lead anywhere, so with those nothing is plain. */
static void choose_goal(journey *trip, sk_place start)
{
    const sk_level *level = trip->level;
    bool is_found =
        sk_level_locate(level, trip->query->to, trip->query->reach, SK_NONE, &trip->goal);
    trip->wanted = trip->goal.position;

    if (trip->finder->search.added_count == 0 &&
        (!is_found || is_cut_off(level, start.polygon, trip->goal.polygon))) {
        trip->goal = nearest_not_cut_off(level, start.polygon, trip->wanted);
        trip->falls_short = true;
    }
}

/* `least_in_all` is what the landmarks give for the whole trip. */
static bool ends_a_stage(const journey *trip, uint32_t index, float least_in_all)
{
    const ski_graph *graph = &trip->level->graph;
    float cost = trip->finder->search.nodes[index].cost;
    if (cost < SKI_STAGE_M || graph->crossings[index].link != SK_NONE) {
        return false;
    }

    float least_left = ski_least_cost(&graph->bearings[index], &trip->goal_bearings);
    return least_left >= SKI_STAGE_M && cost + least_left <= least_in_all + STAGE_DETOUR_M;
}

/* What the landmarks give for the whole trip, or 0 if it is not to be made in stages. */
static float least_in_stages(const journey *trip, sk_place start)
{
    const sk_path_finder *finder = trip->finder;
    if (!trip->may_end_early || trip->falls_short || finder->search.added_count > 0 ||
        finder->directions.count > 0) {
        return 0.0f;
    }

    ski_bearings bearings = ski_bearings_of(trip->level, start);
    float least = ski_least_cost(&bearings, &trip->goal_bearings);
    return least >= 2.0f * SKI_STAGE_M && least < SKI_NO_WAY / 2.0f ? least : 0.0f;
}

static void run_search(journey *trip, sk_place start)
{
    ski_search *search = &trip->finder->search;
    if (trip->goal.polygon != SK_NONE) {
        trip->goal_bearings = ski_bearings_of(trip->level, trip->goal);
        survey_added_links(trip);
    }
    float least_in_all = least_in_stages(trip, start);
    expand(trip, start, SK_NONE, 0.0f);

    while (search->queue_length > 0 && search->queue[0].priority < trip->best_cost &&
           trip->work < trip->query->max_work) {
        uint32_t index = ski_search_take(search);
        if (least_in_all > 0.0f && ends_a_stage(trip, index, least_in_all)) {
            trip->is_stage = true;
            trip->last_crossing = index;
            return;
        }

        const ski_crossing *crossing = ski_search_crossing(search, index);
        expand(trip, (sk_place){crossing->end, crossing->to}, index, search->nodes[index].cost);
    }
}

static ski_route trace_back(const journey *trip, sk_place start, sk_place end,
                            uint32_t last_crossing)
{
    uint32_t *first = trip->finder->route + ski_most_crossings(trip->level);
    uint32_t count = 0;

    for (uint32_t i = last_crossing; i != SK_NONE; i = trip->finder->search.nodes[i].parent) {
        *--first = i;
        count++;
    }
    return (ski_route){start, end, first, count};
}

static ski_route find_route(journey *trip, sk_place start)
{
    sk_path_finder *finder = trip->finder;
    ski_search_begin(&finder->search, trip->query, SKI_OUTWARDS);
    choose_goal(trip, start);
    ski_ask_directions(&trip->level->graph, trip->goal, &finder->directions);

    ski_route route = {.start = start, .end = trip->goal};
    if (finder->search.added_count == 0 &&
        ski_follow_signposts(trip->level, trip->query, &finder->directions, finder->route,
                             &route)) {
        trip->work = route.crossing_count + 1;
        return route;
    }

    run_search(trip, start);
    if (trip->is_stage) {
        const ski_crossing *last = &trip->level->graph.crossings[trip->last_crossing];
        trip->falls_short = true;
        return trace_back(trip, start, (sk_place){last->end, last->to}, trip->last_crossing);
    }
    if (trip->best_cost < INFINITY) {
        return trace_back(trip, start, trip->goal, trip->last_crossing);
    }

    sk_place end = nearest_visited(trip);
    trip->falls_short = true;
    return trace_back(trip, start, end, finder->search.visits[end.polygon].crossing);
}

/* `is_stage` is NULL for a whole path. */
static sk_status find_path(sk_path_finder *finder, const sk_path_query *query, sk_corner *corners,
                           uint32_t capacity, sk_path *out, bool *is_stage)
{
    sk_path_query ours;
    sk_status status = read_query(finder, &ours, query);
    if (status != SK_OK) {
        return status;
    }

    sk_path path = {.end = ours.from};
    if ((corners == NULL && capacity > 0) || !sk_in_bounds(ours.from) ||
        SKI_WRITE(out, path) != SK_OK) {
        return SK_BAD_ARGUMENT;
    }

    const sk_level *level = finder->search.level;
    sk_place start;
    if (!sk_level_locate(level, ours.from, ours.reach, SK_NONE, &start)) {
        return SK_NOT_FOUND;
    }

    journey trip = {.finder = finder,
                    .level = level,
                    .query = &ours,
                    .best_cost = INFINITY,
                    .may_end_early = is_stage != NULL};
    ski_route route = find_route(&trip, start);
    if (is_stage != NULL) {
        *is_stage = trip.is_stage;
    }

    path.work = trip.work;
    ski_pull_tight(&finder->search, &ours, &route, corners, capacity, &path);
    SKI_WRITE(out, path);
    return trip.falls_short ? SK_PARTIAL : SK_OK;
}

sk_status sk_path_find(sk_path_finder *finder, const sk_path_query *query, sk_corner *corners,
                       uint32_t capacity, sk_path *out)
{
    return find_path(finder, query, corners, capacity, out, NULL);
}

sk_status ski_path_find_stage(sk_path_finder *finder, const sk_path_query *query,
                              sk_corner *corners, uint32_t capacity, sk_path *out, bool *is_stage)
{
    *is_stage = false;
    return find_path(finder, query, corners, capacity, out, is_stage);
}

/* After an inward flood, lowers the costs from the centres of polygons to what it is to leave them
 * by each crossing. */
static void cost_exits(const ski_search *search, const sk_path_query *query, float *costs)
{
    const sk_level *level = search->level;
    uint32_t centre_of = SK_NONE;
    sk_vec3 centre = {0};

    for (uint32_t i = 0; i < level->graph.crossing_count + search->added_count; i++) {
        const ski_crossing *crossing = ski_search_crossing(search, i);
        if (crossing->from != centre_of) {
            const ski_polygon *polygon = &level->polygons.items[crossing->from];
            centre = ski_centre_of(polygon->corners, polygon->corner_count);
            centre_of = crossing->from;
        }

        float metre_cost = ski_metre_cost(level, query, crossing->from);
        float to_leave = sk_distance(centre, crossing->start) * metre_cost + crossing->cost;
        costs[crossing->from] =
            sk_min(costs[crossing->from], to_leave + ski_search_cost(search, i));
    }
}

sk_status sk_path_costs_to(sk_path_finder *finder, const sk_path_query *query, float *costs,
                           uint32_t count)
{
    sk_path_query ours;
    sk_status status = read_query(finder, &ours, query);
    if (status != SK_OK) {
        return status;
    }
    if (count != finder->search.level->polygons.count || (costs == NULL && count > 0)) {
        return SK_BAD_ARGUMENT;
    }

    sk_place goal;
    if (count == 0 || !sk_level_locate(finder->search.level, ours.to, ours.reach, SK_NONE, &goal)) {
        return SK_NOT_FOUND;
    }

    ski_search_flood(&finder->search, &ours, SKI_INWARDS, &goal, 1);
    for (uint32_t i = 0; i < count; i++) {
        costs[i] = i == goal.polygon ? 0.0f : INFINITY;
    }
    cost_exits(&finder->search, &ours, costs);
    return SK_OK;
}
