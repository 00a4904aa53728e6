/* The navigation mesh, before it has links. */
#ifndef SKIRMISH_BAKE_MESH_H
#define SKIRMISH_BAKE_MESH_H

#include "bake/course.h"

#include <skirmish/bake.h>

/* A level with polygons and nothing else. It has every floor, also those that nothing leads to. */
sk_status skk_bake_mesh(const skk_course *course, const sk_bake_options *options, sk_level **out,
                        sk_error *error);

/* Of a polygon, seen from above. */
float skk_polygon_area(const sk_vec3 *corners, uint32_t corner_count);
sk_vec3 skk_polygon_centre(const sk_polygon *polygon);

#endif
