/* The `terrain` of a map: a grid of heights, centred on the origin. docs/reference/map-files.md has
 * the format. */
#ifndef SKIRMISH_KIT_TERRAIN_H
#define SKIRMISH_KIT_TERRAIN_H

#include "yaml/yaml.h"

#include <skirmish/level.h>

/* All zero is the ground of a map without terrain, which is at height 0 everywhere. */
typedef struct skk_terrain {
    sk_vec3 corner; /* with the least x and z */
    sk_vec3 cell;
    uint32_t columns; /* of cells */
    uint32_t rows;
    float *heights; /* at the corners of the cells, row by row */
} skk_terrain;

/* Reads a mapping, which may be NULL, and adds its triangles. Free the result in any case. */
skk_terrain skk_terrain_add(skk_yaml *mapping, sk_level_builder *builder);
void skk_terrain_free(skk_terrain *terrain);

/* The point of the ground above or below a position. Beyond the edge it is as high as the edge. */
sk_vec3 skk_terrain_ground(const skk_terrain *terrain, sk_vec3 position);

/* Reads [x, z], as a vector with no height. */
sk_vec3 skk_read_flat(skk_yaml *node);

/* Reads [x, y, z], or [x, z] for a point on the ground. */
sk_vec3 skk_read_position(skk_yaml *node, const skk_terrain *terrain);
bool skk_is_on_ground(skk_yaml *position);

/* Records it as the shape's fault if a builder refused it. */
void skk_check_added(skk_yaml *shape, sk_status status);

#endif
