/* The `waypoints` list of a map or a side file. docs/reference/waypoints.md has the format. */
#ifndef SKIRMISH_KIT_WAYPOINTS_H
#define SKIRMISH_KIT_WAYPOINTS_H

#include "yaml/yaml.h"

#include <skirmish/level.h>

void skk_waypoints_add(skk_yaml *list, sk_level_builder *builder);

#endif
