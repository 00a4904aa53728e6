/* Real maps for tests, from OpenArena's pack. Link skirmish_test_maps.
 *
 * Whatever goes wrong, such as a missing pack, fails the running test with the cause. */
#ifndef SKIRMISH_TESTS_MAPS_H
#define SKIRMISH_TESTS_MAPS_H

#include <skirmish/level.h>

#define REFERENCE_MAP_COUNT 6

extern const char *const reference_maps[REFERENCE_MAP_COUNT];

const char *test_map_pack(void);

/* For the default body. The caller destroys the level. */
sk_level *test_map_geometry(const char *name);

/* The same, baked with the default options through the bake cache. */
sk_level *test_map_baked(const char *name);

#endif
