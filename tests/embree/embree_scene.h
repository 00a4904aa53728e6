/* A level's triangles in Embree, which serves as a second opinion. */
#ifndef SKIRMISH_TESTS_EMBREE_SCENE_H
#define SKIRMISH_TESTS_EMBREE_SCENE_H

#include <skirmish/level.h>

#include <embree3/rtcore.h>

/* Holds the triangles with a bit of `mask`, and movers at rest. Free it with rtcReleaseScene. */
RTCScene make_embree_scene(const sk_level *level, uint32_t mask);

bool embree_blocked(RTCScene scene, sk_vec3 from, sk_vec3 to);

/* The share of the way to the first hit, or 1. */
float embree_fraction(RTCScene scene, sk_vec3 from, sk_vec3 to);

#endif
