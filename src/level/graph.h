/* The graph that searches run on. Its nodes are crossings, the ways from one polygon into another,
 * and from each one can go on to any crossing out of the polygon that it leads to. */
#ifndef SKIRMISH_LEVEL_GRAPH_H
#define SKIRMISH_LEVEL_GRAPH_H

#include <skirmish/base.h>

#define SKI_LANDMARKS 8

/* What "no way" costs in a table of landmarks, where infinity would not subtract. */
#define SKI_NO_WAY 1e30f

/* One direction of a shared edge, at its middle or that of a part of it, or a link. */
typedef struct ski_crossing {
    sk_vec3 start;
    sk_vec3 end;
    float cost;
    uint32_t from; /* polygons */
    uint32_t to;
    uint32_t link; /* or SK_NONE */
    uint32_t edge; /* of `from`, when it is not a link */
} ski_crossing;

/* The cost of going from a place to each landmark of its island, then minus the cost of coming from
 * each. No way from a to b can cost less than any a[i] - b[i], whatever teleporters there are. */
typedef struct ski_bearings {
    float costs[2 * SKI_LANDMARKS];
} ski_bearings;

/* A row for each destination, with a column for each crossing. All NULL on a large mesh. */
typedef struct ski_signposts {
    uint32_t *rows; /* for each crossing, where the row begins that leads to its end */
    float *costs;   /* from the end of the column's crossing; INFINITY where there is no way */
    uint16_t *next; /* the crossing to take after it */
} ski_signposts;

typedef struct ski_graph {
    uint32_t crossing_count;
    uint64_t pair_count;      /* of a way into a polygon and a way out of it */
    ski_crossing *crossings;  /* ordered by `from` */
    uint32_t *first_exit;     /* in `crossings`, for each polygon and one past the last */
    uint32_t *entries;        /* indices of crossings, ordered by `to` */
    uint32_t *first_entry;    /* in `entries`, for each polygon and one past the last */
    uint32_t *link_crossings; /* for each link */
    ski_bearings *bearings;   /* of the end of each crossing */
    uint8_t *areas;           /* for each polygon, so that a search need not fetch polygons */
    ski_signposts signposts;
} ski_graph;

void ski_graph_free(ski_graph *graph, const sk_allocator *allocator);

#endif
