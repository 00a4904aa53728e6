/* Finding the place on a mesh that belongs to something in the real geometry. The nearest place
 * will not do: it may be behind a wall, or on another storey. */
#ifndef SKIRMISH_BAKE_PLACES_H
#define SKIRMISH_BAKE_PLACES_H

#include "bake/course.h"

#include <skirmish/paths.h>

/* For a body that stands at `feet`. */
bool skk_place_under(const skk_course *course, const sk_level *mesh, sk_vec3 feet, sk_place *out);

/* Where a body gets onto the mesh from a spawn, or from where it can take a pickup or flag. */
bool skk_place_of_point(const skk_course *course, const sk_level *mesh, const sk_point *point,
                        sk_place *out);

#endif
