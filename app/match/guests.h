/* Those who come to a live match, and are not its scenario's: humans, bots and the game master's.
 * All get their ids and names in one way, so neither says what a guest is. */
#ifndef APP_GUESTS_H
#define APP_GUESTS_H

#include "match/match.h"

/* Makes `unit` a member, who is not yet in the arena. A name that is taken gets a number, and one
 * that is empty is made up. */
sk_status guests_enrol(match *game, const scenario_unit *unit, uint32_t *id, sk_error *error);

/* How many in the arena are guests and no humans. */
uint32_t guests_count_non_humans(const match *game);

#endif
