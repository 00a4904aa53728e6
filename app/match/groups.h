/* The squads of a scenario's groups. */
#ifndef APP_GROUPS_H
#define APP_GROUPS_H

#include "match/match.h"

/* Makes the squads, and gives them their first orders. */
sk_status groups_start(match *game, sk_error *error);

/* Notes those whose detail changed in the last step. */
sk_status groups_watch(match *game, sk_error *error);

#endif
