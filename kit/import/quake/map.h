/* One Quake 3 map on its way to a level, and the steps that take it there. */
#ifndef SKIRMISH_KIT_QUAKE_MAP_H
#define SKIRMISH_KIT_QUAKE_MAP_H

#include "import/quake/entities.h"
#include "import/quake/face.h"

/* A player's origin is this far above the feet. */
#define BSP_ORIGIN_HEIGHT (24.0f * BSP_UNIT)

typedef struct bsp_map {
    bsp_file file;
    bsp_entities entities;
    sk_body body; /* with the map's gravity */
    sk_level_builder *builder;
    uint32_t triangle_count;
    uint32_t mover_count;
    uint64_t work; /* see skk_bsp_spend */

    /* For the steps after the movers: what they can stand things on. */
    sk_level *solids;
    sk_vec3 *movers_at_rest;
} bsp_map;

/* Where a model's triangles go. */
typedef struct bsp_placement {
    sk_vec3 offset;
    uint32_t mover; /* or SK_NONE */
    bool is_world;
} bsp_placement;

/* Counts work, and returns false once there has been too much. Records may share what they point
 * to, so a small file could otherwise ask for hours of it. */
bool skk_bsp_spend(bsp_map *map, uint64_t steps);

/* Where a thing let go at `from` comes to rest, within `reach`; or else `otherwise`. */
sk_vec3 skk_bsp_floor_under(const bsp_map *map, sk_vec3 from, float reach, sk_vec3 otherwise);

/* solids.c */
void skk_bsp_add_model(bsp_map *map, const bsp_model *model, bsp_placement placement);
void skk_bsp_add_triangle(bsp_map *map, sk_vec3 a, sk_vec3 b, sk_vec3 c, uint32_t mask,
                          bsp_placement placement);

/* False for a side that only bevels an edge or a corner. */
bool skk_bsp_brush_face(bsp_map *map, bsp_brush brush, uint32_t side, bsp_face *face);

/* Whether a face of the world lies wholly against a wall or on the outside of the map. */
bool skk_bsp_is_buried(bsp_map *map, const bsp_face *face, sk_vec3 normal);

/* patches.c */
void skk_bsp_add_patch(bsp_map *map, bsp_patch patch, uint32_t mask, bsp_placement placement);

/* movers.c, volumes.c and points.c */
void skk_bsp_add_movers(bsp_map *map);
void skk_bsp_add_volumes(bsp_map *map);
void skk_bsp_add_points(bsp_map *map);

#endif
