/* Opening, closing and adding ways during play. The level stays as it is: changes belong to one
 * world, and none of them allocates. They tell bots what the game has done; they stop no body. */
#ifndef SKIRMISH_CHANGES_H
#define SKIRMISH_CHANGES_H

#include <skirmish/paths.h>
#include <skirmish/units.h>

#define SK_MAX_ZONES 256

/* Links are numbered as in the level, and added ones after those. A bot that is on a link when it
 * closes finishes crossing. */
SK_API sk_status sk_world_set_link_open(sk_world *world, uint32_t link, bool open);

/* Adds an open link under the lowest free number, up to SK_MAX_ADDED_LINKS. Both ends are moved
 * onto the mesh; SK_NOT_FOUND when one is more than 2 m from it. `index` may be NULL. */
SK_API sk_status sk_world_add_link(sk_world *world, const sk_link *link, uint32_t *index);

/* Adds a straight way over floor that the mesh lacks, such as a lowered bridge. It is a walk link
 * each way, not new polygons: bots cross it, but do not stop on it. `links` may be NULL. */
SK_API sk_status sk_world_add_walkway(sk_world *world, sk_vec3 one_end, sk_vec3 other_end,
                                      uint32_t links[2]);

/* Only added links can be removed. */
SK_API sk_status sk_world_remove_link(sk_world *world, uint32_t link);

/* As sk_level_get_link, for added links too. Either output may be NULL. */
SK_API sk_status sk_world_get_link(const sk_world *world, uint32_t link, sk_link *out, bool *open);

/* A zone is the whole of each polygon that reaches into a box. `cost` is for a metre in it: from 1
 * to 1000, or 0 for closed. Where zones overlap, closed wins, and then the dearest. SK_NOT_FOUND
 * when the box holds no mesh. `index` may be NULL. */
SK_API sk_status sk_world_add_zone(sk_world *world, sk_vec3 min, sk_vec3 max, float cost,
                                   uint32_t *index);
SK_API sk_status sk_world_set_zone_cost(sk_world *world, uint32_t zone, float cost);
SK_API sk_status sk_world_remove_zone(sk_world *world, uint32_t zone);

/* Makes a query heed the world's changes, by setting its closed_links, closed_polygons, added_links
 * and polygon_costs. The query borrows from the world, and holds until the next change. */
SK_API sk_status sk_world_prepare_query(const sk_world *world, sk_path_query *query);

#endif
