/* A level that we and Detour can search on equal terms. */
#ifndef SKIRMISH_TESTS_SAME_MESH_H
#define SKIRMISH_TESTS_SAME_MESH_H

#include <skirmish/level.h>

/* The mesh of a level. Its links, if wanted, cost their length, since Detour knows no other cost.
 * The caller destroys it. */
sk_level *mesh_for_detour(const sk_level *baked, bool with_links);

#endif
