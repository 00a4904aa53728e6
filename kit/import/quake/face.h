/* Flat convex faces, cut out of planes. */
#ifndef SKIRMISH_KIT_QUAKE_FACE_H
#define SKIRMISH_KIT_QUAKE_FACE_H

#include <skirmish/level.h>

#define BSP_MAX_FACE_CORNERS 96U

/* Doubles, because a face starts out as wide as the world. */
typedef struct bsp_face {
    uint32_t count;
    double corners[BSP_MAX_FACE_CORNERS][3]; /* counter-clockwise, seen from in front */
} bsp_face;

/* The whole of a plane. */
void skk_face_from_plane(bsp_face *face, sk_plane plane);

/* Keeps the part that is behind a plane or in it. */
void skk_face_cut(bsp_face *face, sk_plane plane);

sk_vec3 skk_face_corner(const bsp_face *face, uint32_t index);
float skk_face_area(const bsp_face *face);

/* Whether the face is nothing, or as good as a line. */
bool skk_face_is_sliver(const bsp_face *face);

#endif
