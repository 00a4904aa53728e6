/* What all searches of the graph share: working memory, the queue, and the query's rules. */
#ifndef SKIRMISH_LEVEL_SEARCH_H
#define SKIRMISH_LEVEL_SEARCH_H

#include "level/level.h"

#include <skirmish/paths.h>

#define SKI_MAX_AREA_COST 1e6f

/* What the search knows of a crossing. It holds only while `stamp` is the search's. */
typedef struct ski_node {
    uint32_t stamp;
    float cost;
    uint32_t parent;
    uint32_t slot; /* in the queue; SK_NONE once it has left, and its cost is final */
} ski_node;

typedef struct ski_queued {
    float priority;
    uint32_t crossing;
} ski_queued;

/* Where and at what cost the search first came into a polygon. */
typedef struct ski_visit {
    uint32_t stamp;
    uint32_t crossing; /* SK_NONE where the search began */
    sk_vec3 position;
    float cost;
} ski_visit;

/* All zero is safe to free. */
typedef struct ski_search {
    const sk_level *level;
    uint32_t stamp;
    ski_node *nodes;   /* for each crossing */
    ski_visit *visits; /* for each polygon */
    ski_queued *queue; /* a binary heap */
    uint32_t queue_length;

    /* The query's added links that are open. Their crossings are numbered after the level's, and
     * chained by the polygon from which the search takes them. */
    ski_crossing added[SK_MAX_ADDED_LINKS];
    uint32_t added_count;
    uint32_t next_added[SK_MAX_ADDED_LINKS];
    uint32_t *first_added; /* in `added`, or SK_NONE, for each polygon */
} ski_search;

typedef enum ski_direction {
    SKI_OUTWARDS, /* costs of coming from the sources to the end of each crossing */
    SKI_INWARDS   /* costs of going from the end of each crossing to the sources */
} ski_direction;

static inline uint32_t ski_most_crossings(const sk_level *level)
{
    return level->graph.crossing_count + SK_MAX_ADDED_LINKS;
}

bool ski_search_create(ski_search *search, const sk_level *level, const sk_allocator *allocator);
void ski_search_free(ski_search *search, const sk_allocator *allocator);

/* Forgets the last search, and takes in the query's added links. */
void ski_search_begin(ski_search *search, const sk_path_query *query, ski_direction direction);

/* Queues a crossing that ski_search_improves approved. */
void ski_search_offer(ski_search *search, uint32_t crossing, uint32_t parent, float cost,
                      float priority);

/* Takes the crossing with the lowest priority from a queue that is not empty. */
uint32_t ski_search_take(ski_search *search);

/* Dijkstra's search, from any number of sources, over all that the query leaves open. */
void ski_search_flood(ski_search *search, const sk_path_query *query, ski_direction direction,
                      const sk_place *sources, uint32_t source_count);

static inline const ski_crossing *ski_search_crossing(const ski_search *search, uint32_t index)
{
    const ski_graph *graph = &search->level->graph;
    return index < graph->crossing_count ? &graph->crossings[index]
                                         : &search->added[index - graph->crossing_count];
}

static inline uint32_t ski_search_first_added(const ski_search *search, uint32_t polygon)
{
    return search->added_count > 0 ? search->first_added[polygon] : SK_NONE;
}

/* INFINITY for a crossing that was not reached. */
static inline float ski_search_cost(const ski_search *search, uint32_t crossing)
{
    const ski_node *node = &search->nodes[crossing];
    return node->stamp == search->stamp ? node->cost : INFINITY;
}

static inline bool ski_search_improves(const ski_search *search, uint32_t crossing, float cost)
{
    const ski_node *node = &search->nodes[crossing];
    return node->stamp != search->stamp || (cost < node->cost && node->slot != SK_NONE);
}

static inline bool ski_is_in_set(const uint8_t *set, uint32_t index)
{
    return set != NULL && (set[index / 8] >> (index % 8) & 1) != 0;
}

static inline bool ski_polygon_is_open(const sk_level *level, const sk_path_query *query,
                                       uint32_t polygon)
{
    return query->area_costs[level->graph.areas[polygon]] > 0.0f &&
           !ski_is_in_set(query->closed_polygons, polygon);
}

/* Leaving a closed polygon costs the same as plain ground. */
static inline float ski_metre_cost(const sk_level *level, const sk_path_query *query,
                                   uint32_t polygon)
{
    float cost = sk_max(query->area_costs[level->graph.areas[polygon]], 1.0f);
    if (query->polygon_costs != NULL) {
        cost *= sk_clamp(query->polygon_costs[polygon], 1.0f, SKI_MAX_AREA_COST);
    }
    return cost;
}

static inline bool ski_link_is_open(const sk_path_query *query, uint32_t link, uint32_t kind)
{
    bool is_closed =
        (query->link_kinds >> kind & 1) == 0 || ski_is_in_set(query->closed_links, link);
    for (uint32_t i = 0; i < SK_AVOID_LINK_SLOTS; i++) {
        is_closed |= query->avoid_links[i] == link;
    }
    return !is_closed;
}

/* Whoever is on a closed polygon began there, and may pass through others to get out. */
static inline bool ski_may_pass(const sk_level *level, const sk_path_query *query, uint32_t from,
                                uint32_t to)
{
    return ski_polygon_is_open(level, query, to) || (ski_is_in_set(query->closed_polygons, to) &&
                                                     ski_is_in_set(query->closed_polygons, from));
}

/* For one of the level's own crossings. */
static inline bool ski_crossing_is_open(const sk_level *level, const sk_path_query *query,
                                        const ski_crossing *crossing)
{
    uint32_t link = crossing->link;
    return (link == SK_NONE ||
            ski_link_is_open(query, link, level->parts.links.items[link].kind)) &&
           ski_may_pass(level, query, crossing->from, crossing->to);
}

static inline bool ski_added_link_is_open(const sk_level *level, const sk_path_query *query,
                                          uint32_t index)
{
    const sk_added_link *link = &query->added_links[index];
    return link->start.polygon != SK_NONE &&
           ski_link_is_open(query, level->parts.links.count + index, link->kind) &&
           ski_may_pass(level, query, link->start.polygon, link->end.polygon);
}

/* Whether the first visit to a polygon gets to this position in it just as cheaply. If so, it also
 * does to everywhere beyond, and there is no need to go on from here. */
static inline bool ski_search_is_outdone(const ski_search *search, const sk_path_query *query,
                                         uint32_t polygon, sk_vec3 position, float cost)
{
    const ski_visit *first = &search->visits[polygon];
    return first->stamp == search->stamp &&
           first->cost + sk_distance(first->position, position) *
                             ski_metre_cost(search->level, query, polygon) <=
               cost;
}

/* Notes a visit. False when it is outdone. */
static inline bool ski_search_visit(ski_search *search, const sk_path_query *query, sk_place place,
                                    uint32_t crossing, float cost)
{
    ski_visit *first = &search->visits[place.polygon];
    if (first->stamp == search->stamp) {
        return !ski_search_is_outdone(search, query, place.polygon, place.position, cost);
    }
    *first = (ski_visit){search->stamp, crossing, place.position, cost};
    return true;
}

#endif
