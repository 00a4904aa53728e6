/* Who is in the room of a live match: the bots that fill it, and the humans who take their place.
 */
#ifndef APP_ROOM_H
#define APP_ROOM_H

#include "match/match.h"

/* Makes a scenario live, with the director on. Its further bots become a room that backfill keeps
 * full. */
sk_status room_prepare(scenario *plan, uint32_t human_seats, sk_error *error);

/* A human as they would join now, with no name. `team` is the one that they wish for, or 0. */
scenario_unit room_describe_human(const match *game, uint32_t team);

/* Has a bot that is waiting to respawn leave, as people do. Either another takes its place at once,
 * which looks like a human displacing it, or backfill does so later, as after a human has left.
 * SK_NOT_FOUND if no bot is waiting. */
sk_status room_turn_over(match *game, sk_random *random, sk_error *error);

#endif
