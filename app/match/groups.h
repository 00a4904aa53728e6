/* The squads of a scenario's groups. */
#ifndef APP_GROUPS_H
#define APP_GROUPS_H

#include "match/match.h"

/* Makes the squads, and gives them their first orders. */
sk_status groups_start(match *game, sk_error *error);

/* Makes a squad during a live match, as the group with a key: one that has no squad, or the next.
 */
sk_status groups_add(match *game, scenario *plan, const scenario_group *group, sk_error *error);

/* Notes those whose detail changed in the last step. */
sk_status groups_watch(match *game, sk_error *error);

#endif
