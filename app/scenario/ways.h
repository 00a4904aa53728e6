/* A folder of ways, as a game master saves it: waypoints.skwp, and a NAME.skrt for each route. Both
 * are the library's own files, which any game can load. */
#ifndef APP_WAYS_H
#define APP_WAYS_H

#include "scenario/scenario.h"

#define WAYS_WAYPOINTS_FILE "waypoints.skwp"
#define WAYS_ROUTE_EXTENSION "skrt"

/* Adds a folder's waypoints and routes to a scenario. With `may_be_new`, there need be no folder.
 */
sk_status ways_load(scenario *plan, const char *folder, bool may_be_new, sk_error *error);

/* Adds one route's file. */
sk_status ways_load_route(scenario *plan, const char *path, sk_error *error);

#endif
