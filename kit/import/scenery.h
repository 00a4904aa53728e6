/* What stands on the ground: houses, walls, rocks and trees. docs/reference/map-files.md has the
 * format. */
#ifndef SKIRMISH_KIT_SCENERY_H
#define SKIRMISH_KIT_SCENERY_H

#include "import/terrain.h"

void skk_scenery_add(skk_yaml *mapping, const skk_terrain *terrain, sk_level_builder *builder);

#endif
