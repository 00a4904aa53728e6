/* Using what has loaded, as a game would. The worst faults are values that load, and then crash or
 * hang something later. */
#ifndef SKIRMISH_TESTS_FUZZ_USE_H
#define SKIRMISH_TESTS_FUZZ_USE_H

#include "fuzz/blob.h"

#include "match/match.h"

#include <skirmish/draw.h>

/* Queries, draws, saves and plays it. */
void use_level(const sk_level *level);

/* Bakes the geometry of one input in four, if it is small. Otherwise, and if that fails, NULL. */
sk_level *bake_now_and_then(const sk_level *geometry, blob input);

/* Steps, reads, draws and saves it, with a game of our own that trusts nothing but the API. */
void use_world(sk_world *world);

/* Plays a few steps, and writes every kind of report. */
void use_match(match *game);

/* A drawer that reads all that it is given. */
sk_drawer reading_drawer(void);

#endif
