/* On a small mesh, every cheapest route is worked out when the level is made. Each crossing has a
 * signpost for each destination, which is the end of a crossing too. */
#ifndef SKIRMISH_LEVEL_SIGNPOSTS_H
#define SKIRMISH_LEVEL_SIGNPOSTS_H

#include "level/funnel.h"

/* The signposts to a polygon with more ways in than this are not read. */
#define SKI_MAX_WAYS_IN 32U

typedef struct ski_way_in {
    uint32_t crossing;
    uint32_t row;
    float rest; /* from the crossing's end to the goal */
} ski_way_in;

/* Which signposts lead to a goal. */
typedef struct ski_directions {
    uint32_t count; /* 0 when there are none to read */
    ski_way_in ways_in[SKI_MAX_WAYS_IN];
} ski_directions;

void ski_ask_directions(const ski_graph *graph, sk_place goal, ski_directions *out);

static inline float ski_cost_by(const ski_graph *graph, const ski_way_in *way_in, uint32_t crossing)
{
    return graph->signposts.costs[way_in->row + crossing] + way_in->rest;
}

/* From the end of a crossing to the goal, with everything open and no ground dear. */
static inline float ski_signposted_cost(const ski_graph *graph, const ski_directions *directions,
                                        uint32_t crossing)
{
    float least = INFINITY;
    for (uint32_t i = 0; i < directions->count; i++) {
        least = sk_min(least, ski_cost_by(graph, &directions->ways_in[i], crossing));
    }
    return least;
}

/* Fills in the crossings of a route whose ends are set, and writes them to `room`, which holds
 * ski_most_crossings. A query only makes ways dearer, unless it adds links, so a route that it
 * leaves untouched is still the cheapest. False when that is not so, and a search is needed. */
bool ski_follow_signposts(const sk_level *level, const sk_path_query *query,
                          const ski_directions *directions, uint32_t *room, ski_route *route);

#endif
