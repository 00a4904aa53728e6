/* Straight lines over the mesh. */
#ifndef SKIRMISH_LEVEL_WALK_H
#define SKIRMISH_LEVEL_WALK_H

#include <skirmish/paths.h>

/* As sk_level_walk, with checked arguments. With a query, it also stops at polygons that the query
 * closes or makes dearer than `max_area_cost`. */
bool ski_walk(const sk_level *level, sk_place from, sk_vec3 to, const sk_path_query *query,
              float max_area_cost, sk_place *reached);

/* Asks for a polygon that will soon be read, or does nothing for SK_NONE. */
void ski_fetch_polygon(const sk_level *level, uint32_t polygon);

/* How far one can walk in a flat direction of unit length, up to `metres`. */
float ski_room(const sk_level *level, sk_place from, sk_vec3 direction, float metres);

#endif
