#include "level/signposts.h"

#include "base/memory.h"

/* These keep the tables under 12 MB, and making them to a fraction of a second. */
#define MAX_SIGNPOSTS 2000000U
#define MAX_PAIRS_TRIED 16000000U

#define LAST_CROSSING UINT16_MAX

/* The crossing of the same edge the other way, if it ends at the very same point; or SK_NONE. */
static uint32_t twin_of(const ski_graph *graph, const ski_crossing *crossing)
{
    if (crossing->link != SK_NONE) {
        return SK_NONE;
    }

    for (uint32_t i = graph->first_exit[crossing->to];
         i < graph->first_exit[crossing->to + 1] && graph->crossings[i].link == SK_NONE; i++) {
        const ski_crossing *other = &graph->crossings[i];
        if (other->to == crossing->from && sk_distance(other->end, crossing->end) == 0.0f) {
            return i;
        }
    }
    return SK_NONE;
}

/* Twins share a destination, which halves the tables. */
static uint32_t count_destinations(const ski_graph *graph)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph->crossing_count; i++) {
        count += twin_of(graph, &graph->crossings[i]) >= i;
    }
    return count;
}

static void write_row(ski_signposts *signposts, uint32_t row, const ski_search *flood)
{
    for (uint32_t i = 0; i < flood->level->graph.crossing_count; i++) {
        uint32_t next = flood->nodes[i].parent;
        signposts->costs[row + i] = ski_search_cost(flood, i);
        signposts->next[row + i] = next != SK_NONE ? (uint16_t)next : LAST_CROSSING;
    }
}

static void write_rows(ski_graph *graph, ski_search *search)
{
    ski_signposts *signposts = &graph->signposts;
    sk_path_query all_open;
    sk_path_query_init(&all_open, sizeof all_open);
    uint32_t row = 0;

    for (uint32_t i = 0; i < graph->crossing_count; i++) {
        const ski_crossing *crossing = &graph->crossings[i];
        uint32_t twin = twin_of(graph, crossing);
        if (twin < i) {
            signposts->rows[i] = signposts->rows[twin];
            continue;
        }

        sk_place sides[] = {{crossing->end, crossing->to}, {crossing->end, crossing->from}};
        ski_search_flood(search, &all_open, SKI_INWARDS, sides, twin != SK_NONE ? 2 : 1);
        write_row(signposts, row, search);
        signposts->rows[i] = row;
        row += graph->crossing_count;
    }
}

bool ski_put_up_signposts(sk_level *level)
{
    ski_graph *graph = &level->graph;
    uint64_t destinations = count_destinations(graph);
    uint64_t count = destinations * graph->crossing_count;
    if (count == 0 || count > MAX_SIGNPOSTS || destinations * graph->pair_count > MAX_PAIRS_TRIED) {
        return true;
    }

    const sk_allocator *allocator = &level->allocator;
    ski_signposts *signposts = &graph->signposts;
    signposts->rows = ski_allocate(allocator, graph->crossing_count, sizeof *signposts->rows);
    signposts->costs = ski_allocate(allocator, (size_t)count, sizeof *signposts->costs);
    signposts->next = ski_allocate(allocator, (size_t)count, sizeof *signposts->next);

    ski_search search = {0};
    bool has_memory = signposts->rows != NULL && signposts->costs != NULL &&
                      signposts->next != NULL && ski_search_create(&search, level, allocator);
    if (has_memory) {
        write_rows(graph, &search);
    }
    ski_search_free(&search, allocator);
    return has_memory;
}

void ski_ask_directions(const ski_graph *graph, sk_place goal, ski_directions *out)
{
    out->count = 0;
    if (graph->signposts.rows == NULL || goal.polygon == SK_NONE) {
        return;
    }

    uint32_t first = graph->first_entry[goal.polygon];
    uint32_t count = graph->first_entry[goal.polygon + 1] - first;
    out->count = count <= SKI_MAX_WAYS_IN ? count : 0;

    for (uint32_t i = 0; i < out->count; i++) {
        uint32_t crossing = graph->entries[first + i];
        out->ways_in[i] = (ski_way_in){crossing, graph->signposts.rows[crossing],
                                       sk_distance(graph->crossings[crossing].end, goal.position)};
    }
}

/* How a route leaves the polygon of its start, and comes into that of its end. */
typedef struct gates {
    uint32_t way_out; /* a crossing; SK_NONE when there is no route */
    uint32_t way_in;  /* in the directions */
} gates;

static gates cheapest_gates(const ski_graph *graph, const ski_directions *directions,
                            sk_place start)
{
    gates best = {SK_NONE, 0};
    float best_cost = INFINITY;

    for (uint32_t way_out = graph->first_exit[start.polygon];
         way_out < graph->first_exit[start.polygon + 1]; way_out++) {
        const ski_crossing *crossing = &graph->crossings[way_out];
        float to_leave = sk_distance(start.position, crossing->start) + crossing->cost;

        for (uint32_t i = 0; i < directions->count; i++) {
            float cost = to_leave + ski_cost_by(graph, &directions->ways_in[i], way_out);
            best = cost < best_cost ? (gates){way_out, i} : best;
            best_cost = sk_min(cost, best_cost);
        }
    }
    return best;
}

static bool is_untouched(const sk_level *level, const sk_path_query *query, const ski_route *route)
{
    if (ski_metre_cost(level, query, route->start.polygon) > 1.0f) {
        return false;
    }

    for (uint32_t i = 0; i < route->crossing_count; i++) {
        const ski_crossing *crossing = &level->graph.crossings[route->crossings[i]];
        if (!ski_crossing_is_open(level, query, crossing) ||
            ski_metre_cost(level, query, crossing->to) > 1.0f) {
            return false;
        }
    }
    return true;
}

bool ski_follow_signposts(const sk_level *level, const sk_path_query *query,
                          const ski_directions *directions, uint32_t *room, ski_route *route)
{
    const ski_graph *graph = &level->graph;
    if (directions->count == 0 || route->start.polygon == route->end.polygon) {
        return false;
    }

    gates chosen = cheapest_gates(graph, directions, route->start);
    if (chosen.way_out == SK_NONE) {
        return false;
    }

    const ski_way_in *way_in = &directions->ways_in[chosen.way_in];
    const uint16_t *next = &graph->signposts.next[way_in->row];
    uint32_t count = 0;
    for (uint32_t i = chosen.way_out; i != LAST_CROSSING; i = next[i]) {
        room[count++] = i;
    }

    /* The signposts lead to an edge, from either side of it. */
    if (graph->crossings[room[count - 1]].to != route->end.polygon) {
        room[count++] = way_in->crossing;
    }

    route->crossings = room;
    route->crossing_count = count;
    return count < query->max_work && is_untouched(level, query, route);
}
