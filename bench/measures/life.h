/* The figures that show, beside a time, that the bots had a real match. */
#ifndef SKIRMISH_BENCH_LIFE_H
#define SKIRMISH_BENCH_LIFE_H

#include "game/game.h"
#include "measures/measures.h"

/* Adds the share of bots that are alive, and what one does in a second of its life. */
void put_life(json_t *row, game_tally tally);

#endif
