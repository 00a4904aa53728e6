/* Detour, set to search the polygons and links of one of our levels. */
#ifndef SKIRMISH_TESTS_DETOUR_PEER_H
#define SKIRMISH_TESTS_DETOUR_PEER_H

#include <skirmish/paths.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct detour_peer detour_peer;

/* NULL when Detour refuses the mesh. It takes each link to cost the distance between its ends. */
detour_peer *detour_peer_create(const sk_level *level);
void detour_peer_destroy(detour_peer *peer);

/* The length of Detour's path, pulled tight, or INFINITY when it does not arrive. */
float detour_path_length(detour_peer *peer, sk_place from, sk_place to);

#ifdef __cplusplus
}

class dtNavMesh;
dtNavMesh &detour_peer_mesh(detour_peer *peer);
#endif

#endif
