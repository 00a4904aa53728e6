/* How often each function that the public headers declare has been called. */
#ifndef SKIRMISH_TESTS_ROBUSTNESS_TALLY_H
#define SKIRMISH_TESTS_ROBUSTNESS_TALLY_H

#include "support/testing.h"

typedef struct tally {
    char function[64];
    bool gives_status;
    uint32_t calls;
    uint32_t successes;
    uint32_t refusals;
} tally;

/* Fails the test for a function that no header declares. */
tally *tally_of(const char *function);

/* All of them, by name. Returns how many. */
size_t all_tallies(const tally **out);

#endif
