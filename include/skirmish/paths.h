/* Finding the way over a level's navigation mesh. Only creating a finder allocates. */
#ifndef SKIRMISH_PATHS_H
#define SKIRMISH_PATHS_H

#include <skirmish/level.h>

/* A position on the mesh. */
typedef struct sk_place {
    sk_vec3 position;
    uint32_t polygon; /* SK_NONE is nowhere */
} sk_place;

/* The place on the mesh nearest to a pair of feet, at most `reach` away. Floor under the feet is
 * preferred to floor over the head. `hint` is the polygon last found for the same body, which
 * makes this quicker, or SK_NONE. */
SK_API bool sk_level_locate(const sk_level *level, sk_vec3 position, float reach, uint32_t hint,
                            sk_place *out);

/* Walks straight towards `to`, whose height is ignored, until it arrives (true) or the mesh ends
 * (false). `reached`, which may be NULL, receives where it stopped. */
SK_API bool sk_level_walk(const sk_level *level, const sk_place *from, sk_vec3 to,
                          sk_place *reached);

/* Working memory for searches. One thread uses it at a time. It borrows the level. */
typedef struct sk_path_finder sk_path_finder;

#define SK_AVOID_LINK_SLOTS 4
#define SK_MAX_ADDED_LINKS 256

/* A link that the level lacks, with its ends from sk_level_locate. */
typedef struct sk_added_link {
    sk_place start; /* the link is skipped when this is nowhere */
    sk_place end;
    uint32_t kind; /* SK_LINK_* */
    float cost;    /* in metres of running */
} sk_added_link;

typedef struct sk_path_query {
    uint32_t size;
    uint32_t max_work; /* polygons to visit before settling for a partial path; default 65536 */
    sk_vec3 from;
    sk_vec3 to;
    float reach;                     /* how far from the mesh either end may be; default 3 */
    uint32_t link_kinds;             /* bit 1 << SK_LINK_* for each kind allowed; default all */
    float area_costs[SK_AREA_SLOTS]; /* for a metre: 1 or more, or 0 for closed; default 1 */

    /* Links not to take. SK_NONE, the default, is no link. */
    uint32_t avoid_links[SK_AVOID_LINK_SLOTS];

    /* Borrowed bit sets, or NULL, the default. Link or polygon i is closed when
     * set[i / 8] & (1 << i % 8). A path that starts among closed polygons may always leave them. */
    const uint8_t *closed_links;
    const uint8_t *closed_polygons;

    /* Borrowed, or NULL, the default. For each polygon, 1 or more: it multiplies the area's cost.
     */
    const float *polygon_costs;

    /* Borrowed; default none. They are numbered after the level's links, in `closed_links` too. */
    const sk_added_link *added_links;
    uint32_t added_link_count; /* up to SK_MAX_ADDED_LINKS */
    uint32_t unused;
} sk_path_query;

/* A turn in a path. */
typedef struct sk_corner {
    sk_vec3 position;
    uint32_t link; /* the link that starts here and ends at the next corner, or SK_NONE */
} sk_corner;

typedef struct sk_path {
    uint32_t size;
    uint32_t corner_count; /* written; the start is not among them, the end is */
    uint32_t has_more;     /* 1 when the corners did not all fit */
    uint32_t work;         /* polygons visited */
    float length;          /* of the whole path, with each link at its cost */
    sk_vec3 end;           /* of the whole path */
} sk_path;

SK_API sk_status sk_path_finder_create(const sk_level *level, const sk_allocator *allocator,
                                       sk_path_finder **out);
SK_API void sk_path_finder_destroy(sk_path_finder *finder);

SK_API void sk_path_query_init(sk_path_query *query, uint32_t size);

/* Finds a path, pulled tight. SK_OK: it arrives. SK_PARTIAL: it ends as near the goal as it could
 * get. SK_NOT_FOUND: the start is off the mesh. */
SK_API sk_status sk_path_find(sk_path_finder *finder, const sk_path_query *query,
                              sk_corner *corners, uint32_t capacity, sk_path *out);

/* Writes, for every polygon, about what it costs to go from there to the query's `to`; INFINITY
 * where there is no way. `from` and `max_work` are ignored. `count` is the level's polygon count.
 * SK_NOT_FOUND: `to` is off the mesh. */
SK_API sk_status sk_path_costs_to(sk_path_finder *finder, const sk_path_query *query, float *costs,
                                  uint32_t count);

#endif
