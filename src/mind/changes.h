/* How the ways through the level have changed in play. */
#ifndef SKIRMISH_MIND_CHANGES_H
#define SKIRMISH_MIND_CHANGES_H

#include <skirmish/changes.h>

typedef struct ski_zone {
    bool exists;
    sk_vec3 min;
    sk_vec3 max;
    float cost; /* 0 is closed */
} ski_zone;

/* The world's notes on what it has yet to work out again. Minds do not read them. */
typedef struct ski_upkeep {
    float *costs;           /* room for one for each polygon */
    bool is_stale;          /* islands and ways home must be found again */
    uint32_t stale_pickups; /* how many must be costed again, after `last_pickup` */
    uint32_t last_pickup;
} ski_upkeep;

typedef struct ski_changes {
    uint32_t revision; /* grows with each change, so that minds know to plan again */

    uint32_t level_link_count;
    uint8_t *closed_links; /* a bit for each of the level's, and then for each slot of `added` */
    uint32_t added_count;  /* slots up to the last that is in use */
    sk_added_link added[SK_MAX_ADDED_LINKS]; /* a free slot starts nowhere */
    sk_link added_links[SK_MAX_ADDED_LINKS]; /* the same, in full */

    ski_zone zones[SK_MAX_ZONES];
    bool has_zones; /* whether the next two say anything */
    uint8_t *closed_polygons;
    float *polygon_costs;
    uint32_t *islands; /* for each polygon: equal where open ways join them; SK_NONE if closed */

    ski_upkeep upkeep;
} ski_changes;

static inline bool ski_has_bit(const uint8_t *bits, uint32_t index)
{
    return (bits[index / 8] >> (index % 8) & 1) != 0;
}

/* False when there is surely no way from one polygon, which may be SK_NONE, to another. */
static inline bool ski_changes_may_join(const ski_changes *changes, uint32_t from, uint32_t to)
{
    uint32_t island = from != SK_NONE ? changes->islands[from] : SK_NONE;
    return changes->islands[to] != SK_NONE && (island == SK_NONE || island == changes->islands[to]);
}

/* Makes a search heed them. */
void ski_changes_apply(const ski_changes *changes, sk_path_query *query);

/* As sk_level_get_link, for the links that were added in play too. One that was removed may still
 * be read, since a path may name it until it is planned again. */
sk_status ski_changes_get_link(const ski_changes *changes, const sk_level *level, uint32_t index,
                               sk_link *out);

/* As sk_level_walk from a place on the mesh, but it does not enter a closed zone. */
bool ski_changes_walk(const ski_changes *changes, const sk_level *level, const sk_place *from,
                      sk_vec3 to, sk_place *reached);

#endif
