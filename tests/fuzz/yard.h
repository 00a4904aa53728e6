/* The map and the match that the targets share. They are small, so that a run is quick, and have
 * something of every kind. */
#ifndef SKIRMISH_TESTS_FUZZ_YARD_H
#define SKIRMISH_TESTS_FUZZ_YARD_H

#include "fuzz/blob.h"

#include "match/match.h"

extern const char YARD_SHAPES[];

/* Baked. It lasts as long as the process. */
const sk_level *yard_level(void);

/* A walk along the yard. */
sk_route *yard_route(void);

/* Bots, flags, two squads, a vehicle, drones, a director and backfill, on the yard. */
void yard_open(scenario *plan);
void yard_close(scenario *plan);

match *start_match(scenario *plan);
void play_until(match *game, double time_s);

#endif
