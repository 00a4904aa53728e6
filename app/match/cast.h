/* Who takes part in a match, and their coming and going. */
#ifndef APP_CAST_H
#define APP_CAST_H

#include "match/match.h"

/* Lists the cast, with nobody in the arena yet. */
sk_status cast_create(match *game, sk_error *error);

/* Lists a guest of a live match, and seats them. */
sk_status cast_admit(match *game, const scenario_unit *unit, uint32_t *id, sk_error *error);

/* The list of names goes round. */
const char *cast_call_sign(size_t index);

/* Whether one of the scenario's units has a name. */
bool cast_names_a_unit(const scenario *plan, const char *name);

sk_status cast_join(match *game, uint32_t id, sk_error *error);
sk_status cast_leave(match *game, uint32_t id);

/* Fills the scenario's room, if it has one. */
sk_status cast_start_backfill(match *game, sk_error *error);

/* Take note of a bot that backfill has added to the arena, and of one that it has removed. */
sk_status cast_adopt(match *game, uint32_t player, sk_error *error);
void cast_displace(match *game, uint32_t id);

/* Reads the state of everyone who is in the arena. */
void cast_refresh(match *game);

#endif
