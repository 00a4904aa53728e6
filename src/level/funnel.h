/* Pulls a route tight, like a string. */
#ifndef SKIRMISH_LEVEL_FUNNEL_H
#define SKIRMISH_LEVEL_FUNNEL_H

#include "level/search.h"

/* The crossings that lead from one place to another. */
typedef struct ski_route {
    sk_place start;
    sk_place end;
    const uint32_t *crossings;
    uint32_t crossing_count;
} ski_route;

/* Writes the corners that fit, and fills in all of `path` but its work. */
void ski_pull_tight(const ski_search *search, const sk_path_query *query, const ski_route *route,
                    sk_corner *corners, uint32_t capacity, sk_path *path);

#endif
