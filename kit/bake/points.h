/* Placing spawns and pickups in a map that has none. */
#ifndef SKIRMISH_BAKE_POINTS_H
#define SKIRMISH_BAKE_POINTS_H

#include "bake/course.h"

/* Spreads them over one region of a level that has the mesh and the links. */
sk_status skk_place_points(const skk_course *course, const sk_level *level, uint32_t region,
                           bool spawns, bool pickups, sk_level_builder *builder);

#endif
