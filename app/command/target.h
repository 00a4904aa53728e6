/* Opening what a command was asked to play, bake or check. */
#ifndef APP_TARGET_H
#define APP_TARGET_H

#include "command/flags.h"
#include "scenario/scenario.h"

/* Says on standard error if a mesh seems to have the wrong scale or up axis. */
void advise_on_map(const scenario_map *map);

/* With the map's flags, and that advice. Close the scenario if this succeeds. */
sk_status open_target(arguments *given, const char *target, scenario *plan, sk_error *error);

#endif
