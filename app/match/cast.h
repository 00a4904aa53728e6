/* Who takes part in a match, and their coming and going. */
#ifndef APP_CAST_H
#define APP_CAST_H

#include "match/match.h"

/* Lists the cast, with nobody in the arena yet. */
sk_status cast_create(match *game, sk_error *error);

sk_status cast_join(match *game, uint32_t id, sk_error *error);
sk_status cast_leave(match *game, uint32_t id);

/* Reads the state of everyone who is in the arena. */
void cast_refresh(match *game);

#endif
