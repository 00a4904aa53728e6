/* A match that never ends, on a server with one client.
 *
 * Backfill keeps the room full while simulated players come and go, and the director is on. Beside
 * them fight a squad and a loner, whose minds go to and fro between the two machines. The server's
 * arena is the truth. The client's is never stepped, and only lends its world. */
#ifndef SKIRMISH_TESTS_SOAK_MARATHON_H
#define SKIRMISH_TESTS_SOAK_MARATHON_H

#include "support/testing.h"

#include <skirmish/level.h>

enum {
    KILLS,
    SHOTS,
    HITS,
    PICKUPS,
    METRES,
    STUCK_S,
    LEVEL,        /* the mean of the room's bots */
    ROVING_KILLS, /* by those that are handed over */
    ROVING_METRES,
    JOINS,     /* of simulated players and of bots */
    HANDOVERS, /* of units */
    FIGURE_COUNT
};

typedef struct period {
    double figures[FIGURE_COUNT];
    size_t core_bytes; /* that the two worlds hold at its end */
} period;

typedef struct marathon marathon;

marathon *marathon_open(const sk_level *level, uint64_t seed);
period marathon_play(marathon *game, uint32_t seconds);

/* Checks that the worlds have given back all that they took. */
void marathon_close(marathon *game);

#endif
