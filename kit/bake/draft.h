/* A level in the making: a mesh, the samples along its edges, and the links found so far. */
#ifndef SKIRMISH_BAKE_DRAFT_H
#define SKIRMISH_BAKE_DRAFT_H

#include "bake/places.h"
#include "common/array.h"

typedef struct skk_floor {
    sk_polygon polygon;
    uint32_t first_link; /* of those that start here, or SK_NONE */

    /* What the last search that came here found. */
    uint32_t search;
    bool is_queued;
    float cost;
    sk_vec3 entry;
} skk_floor;

typedef struct skk_link {
    sk_link link;
    uint32_t from_polygon;
    uint32_t to_polygon;
    bool collects; /* is there for a hanging pickup */
    uint32_t next; /* that starts in the same polygon, or SK_NONE */
} skk_link;

/* A spot on an edge of the mesh. */
typedef struct skk_edge {
    sk_place place;
    sk_vec3 outward;
    uint32_t island;
} skk_edge;

typedef struct skk_draft {
    const skk_course *course;
    const sk_level *mesh; /* borrowed */
    uint32_t floor_count;
    skk_floor *floors;
    SKK_ARRAY(skk_edge) edges; /* by rising x */
    SKK_ARRAY(skk_link) links;
    SKK_ARRAY(sk_place) footholds; /* under points that have a polygon to themselves */
    SKK_ARRAY(sk_vec3) hanging;    /* pickups off the mesh, which no link passes through yet */

    /* For each island of the mesh, the round in which something first led to it; 0 is never.
     * Links are sought from the islands of the current round only. */
    uint32_t *island_rounds;
    uint32_t round;

    sk_vec3 *mover_offsets; /* room for skk_course_parked */
    uint32_t *queue;
    uint32_t search;
    bool ran_out_of_memory;
} skk_draft;

/* Appends to an array, or remembers the failure in the draft. */
#define SKK_DRAFT_PUSH(draft, array, ...) \
    ((draft)->ran_out_of_memory |= !SKK_PUSH(array, __VA_ARGS__))

/* Close it even if this fails. */
sk_status skk_draft_open(skk_draft *draft, const skk_course *course, const sk_level *mesh);
void skk_draft_close(skk_draft *draft);

void skk_draft_add_link(skk_draft *draft, const skk_link *link);

/* Notes that something leads to a polygon's island, so that the next round starts from it. */
void skk_draft_reach(skk_draft *draft, uint32_t polygon);
bool skk_draft_is_reached(const skk_draft *draft, uint32_t polygon);

/* Whether links are now being sought from an edge. */
bool skk_draft_is_current(const skk_draft *draft, const skk_edge *edge);
bool skk_draft_is_current_floor(const skk_draft *draft, uint32_t polygon);

/* The first edge at `x` or beyond. */
size_t skk_draft_edge_from(const skk_draft *draft, float x);

/* A place near the given one, away from the edges of the mesh as far as there is room. */
sk_place skk_draft_inside(const skk_draft *draft, sk_place place);

/* Whether the mesh and the links so far lead from a link's start to its end for at most `limit`. */
bool skk_draft_has_way(skk_draft *draft, const skk_link *link, float limit);

#endif
