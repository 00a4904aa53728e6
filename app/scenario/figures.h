/* The figures of a match, a team or a unit. One table serves expectations and reports. */
#ifndef APP_FIGURES_H
#define APP_FIGURES_H

#include <arena/arena.h>

/* What is counted. Add one to another to get a team's or a match's. */
typedef struct tally {
    arena_figures all;
    arena_figures of_bots; /* without dummies and walkers */
    double bot_s;          /* that bots spent in the match, alive or dead */

    uint32_t doors_broken; /* this and the rest are a siege's */
    uint32_t ladders_built;
    uint32_t reached_gold;
} tally;

void tally_add(tally *sum, const tally *more);

typedef struct figure {
    const char *name;
    bool is_whole;
    double (*of)(const tally *counts);
} figure;

/* Each ends with a figure whose name is NULL. */
extern const figure figures[];
extern const figure siege_figures[];

/* NULL if there is none. */
const figure *figure_find(const char *name);

/* Each is 0 when there is nothing to divide by. */
double tally_accuracy(const tally *counts);
double tally_kills_per_bot_minute(const tally *counts);
double tally_stuck_share(const tally *counts);

#endif
