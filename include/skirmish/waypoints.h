/* Waypoints: where idle bots go. Every level with a mesh has generated ones, so none of this is
 * needed. A designer places their own in a level, and a game master in a running world. */
#ifndef SKIRMISH_WAYPOINTS_H
#define SKIRMISH_WAYPOINTS_H

#include <skirmish/level.h>
#include <skirmish/units.h>

/* Placed ones, in a level or in a world. */
#define SK_MAX_WAYPOINTS 4096
#define SK_MAX_WAYPOINT_LINKS 16

enum {
    SK_WAYPOINT_GENERATED = 1, /* one of the level's points of kind SK_POINT_WAYPOINT */
    SK_WAYPOINT_OFF_MESH = 2,  /* over 3 m from the mesh, so never visited */
    SK_WAYPOINT_SELECTED = 4   /* on the mesh, and in the selected set */
};

typedef struct sk_waypoint {
    uint32_t size;
    uint32_t flags;   /* SK_WAYPOINT_*; worked out by a world, and ignored going in */
    sk_vec3 position; /* where feet would stand */
    float weight;     /* its share of visits, against the others'; default 1 */
    float learned;    /* multiplies the weight; see sk_world_apply_fights; default 1 */
    float fights;     /* how much fighting was reported near it; default 0 */
    char name[32];    /* the designer's; terminated; default none */

    /* The names of its sets with spaces between, such as "dm ctf"; terminated. With none, the
     * default, it is in every set. */
    char sets[64];

    /* The waypoints that a bot goes on to from here. With none, the default, it goes to any. */
    uint32_t link_count;
    uint32_t links[SK_MAX_WAYPOINT_LINKS];
} sk_waypoint;

SK_API void sk_waypoint_init(sk_waypoint *waypoint, uint32_t size);

/* In a level, waypoints are numbered from 0 as they are added. `index` may be NULL. Failures are
 * kept for sk_level_build, like those of every `add`. */
SK_API sk_status sk_level_add_waypoint(sk_level_builder *builder, const sk_waypoint *waypoint,
                                       uint32_t *index);
SK_API sk_status sk_level_link_waypoints(sk_level_builder *builder, uint32_t from, uint32_t to,
                                         bool both_ways);

/* SK_NOT_FOUND past the end. */
SK_API sk_status sk_level_get_waypoint(const sk_level *level, uint32_t index, sk_waypoint *out);

/* A world starts with the level's placed waypoints, under the same numbers, and then its generated
 * ones. Creating one may allocate, and takes the lowest free number. Creating or moving one to a
 * place off the mesh gives SK_NOT_FOUND. */
SK_API sk_status sk_waypoint_create(sk_world *world, const sk_waypoint *waypoint, uint32_t *index);
SK_API sk_status sk_waypoint_set(sk_world *world, uint32_t index, const sk_waypoint *waypoint);
SK_API sk_status sk_waypoint_link(sk_world *world, uint32_t from, uint32_t to, bool both_ways);

/* The links to it go with it. */
SK_API sk_status sk_waypoint_destroy(sk_world *world, uint32_t index);

/* Every waypoint's number is below the count. A free number gives SK_NOT_FOUND. */
SK_API uint32_t sk_world_waypoint_count(const sk_world *world);
SK_API sk_status sk_waypoint_get(const sk_world *world, uint32_t index, sk_waypoint *out);

/* The number of the first waypoint with a name, or SK_NONE. */
SK_API uint32_t sk_waypoint_find(const sk_world *world, const char *name);

/* Chooses the waypoints and routes of one set, such as "ctf", beside those that name no set. NULL
 * or "", which a world starts with, leaves only the latter. A bot that can get to none of the
 * placed waypoints goes to generated ones. */
SK_API sk_status sk_world_select_set(sk_world *world, const char *name);

/* Adds `amount`, such as 1 for a kill, to the `fights` of the waypoints around a position. Bots
 * know nothing of it until sk_world_apply_fights. */
SK_API sk_status sk_report_fight(sk_world *world, sk_vec3 position, float amount);

/* While this is on, sk_report_hit counts 100 damage from another unit as a fight of 1 where the
 * victim stands. It starts off. */
SK_API sk_status sk_world_count_hits_as_fights(sk_world *world, bool on);

/* Sets each waypoint's `learned` from its `fights`. `trust` is from 0, which undoes all learning,
 * to 1, which leaves no visits for where nobody fought. Call it between matches: during one, it
 * would tell bots where their enemies are. */
SK_API sk_status sk_world_apply_fights(sk_world *world, float trust);

/* All of a world's waypoints, with what was learned, as bytes. With too small a buffer (or none) it
 * returns SK_FULL; either way `size` receives the number needed. */
SK_API sk_status sk_world_save_waypoints(const sk_world *world, void *bytes, size_t capacity,
                                         size_t *size);

/* Replaces all of a world's waypoints, and allocates. SK_PARTIAL: some are off the mesh. When most
 * are, as on another map, it gives SK_BAD_DATA. */
SK_API sk_status sk_world_load_waypoints(sk_world *world, const void *bytes, size_t size,
                                         sk_error *error);

#endif
