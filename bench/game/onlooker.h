/* Watches a sample of a game's bots from outside, and notes how long they are kept waiting. */
#ifndef SKIRMISH_BENCH_ONLOOKER_H
#define SKIRMISH_BENCH_ONLOOKER_H

#include "game/game.h"

/* A longer wait is followed no further. */
#define LONGEST_WAIT_STEPS 200

/* By the steps already waited: how many waits got that far, and how many of those were answered
 * then. A wait that is cut short, as by a death, so counts for as long as it lasted. */
typedef struct wait_table {
    uint32_t reached[LONGEST_WAIT_STEPS];
    uint32_t answered[LONGEST_WAIT_STEPS];
} wait_table;

typedef struct bot_waits {
    wait_table sight;
    wait_table path;
} bot_waits;

/* Plays steps, and watches each. */
bot_waits watch_game(bench_game *game, uint32_t steps);

uint32_t count_answers(const wait_table *table);
uint32_t longest_wait(const wait_table *table);

/* The steps within which a share of the waits is answered, by the Kaplan-Meier estimate. If the
 * last waits were all cut short, it is the least that it can be: one more than the longest. */
uint32_t steps_to_answer(const wait_table *table, double share);

#endif
