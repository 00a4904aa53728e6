/* The inside of a level. */
#ifndef SKIRMISH_LEVEL_LEVEL_H
#define SKIRMISH_LEVEL_LEVEL_H

#include "level/box_tree.h"
#include "level/graph.h"
#include "level/parts.h"
#include "level/polygon.h"
#include "level/shortcuts.h"

/* How far from the mesh a point of interest may be, and still count as on it. */
#define SKI_POINT_REACH_M 3.0f

struct sk_level {
    sk_allocator allocator;
    ski_level_parts parts;
    ski_collision collision;
    SKI_ARRAY(ski_polygon) polygons;
    ski_box_tree polygon_tree;
    ski_shortcuts polygon_shortcuts;
    ski_graph graph;
    uint32_t island_count;
    uint32_t *best_regions; /* for each island */
    uint64_t *upstream;     /* for each region, bit r % 64 for every region r that leads to it */
    uint32_t main_region;
    ski_extent extent;
    uint64_t hash;
};

/* Makes a level of parts that have each been checked. It takes them over, even when it fails. */
sk_status ski_level_create(ski_level_parts *parts, const sk_allocator *allocator, sk_level **out,
                           sk_error *error);

/* The steps of that, in order. Each leaves what it allocates in the level. Those with no `error`
 * can only run out of memory. */
sk_status ski_make_mesh(sk_level *level, sk_error *error);
sk_status ski_make_graph(sk_level *level, sk_error *error);
bool ski_find_regions(sk_level *level);
bool ski_measure_landmarks(sk_level *level);
bool ski_put_up_signposts(sk_level *level);
bool ski_add_waypoints(sk_level *level);
bool ski_hash_level(sk_level *level);

#endif
