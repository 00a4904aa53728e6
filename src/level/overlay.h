/* What a world needs from its level to keep changes of its own on top of it. */
#ifndef SKIRMISH_LEVEL_OVERLAY_H
#define SKIRMISH_LEVEL_OVERLAY_H

#include <skirmish/paths.h>

/* How far from the mesh the end of a link may be. */
#define SKI_LINK_REACH_M 2.0f

/* The next polygon that reaches into a box, or SK_NONE. `cursor` starts at 0. */
uint32_t ski_next_polygon_in_box(const sk_level *level, sk_vec3 min, sk_vec3 max, uint32_t *cursor);

/* Gives polygons equal numbers when the query leaves them joined, if only one way. A closed polygon
 * gets SK_NONE. */
void ski_find_islands(const sk_level *level, const sk_path_query *query, uint32_t *islands);

#endif
