/* The one door to Recast: it turns the triangles of one tile into convex polygons. */
#ifndef SKIRMISH_BAKE_RECAST_H
#define SKIRMISH_BAKE_RECAST_H

#include <skirmish/level.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct skk_tile {
    sk_vec3 min; /* with the border */
    sk_vec3 max;
    float cell_size;
    float cell_height;
    int32_t border_cells; /* looked at on each side, but left to the neighbouring tiles */
    int32_t radius_cells;
    int32_t height_cells;
    int32_t step_cells;
    float max_slope;
    const sk_vec3 *vertices; /* three a triangle */
    uint32_t triangle_count;

    /* The SK_AREA_* of a spot where the body fits, or SK_NONE to cut it out. */
    uint32_t (*area_at)(void *user, sk_vec3 feet);
    void (*add_polygon)(void *user, const sk_vec3 *corners, uint32_t corner_count, uint32_t area);
    void *user;
} skk_tile;

/* False when Recast gives up, for want of memory or because the tile is too intricate. */
bool skk_recast_tile(const skk_tile *tile);

#ifdef __cplusplus
}
#endif

#endif
