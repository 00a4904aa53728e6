/* Holding a match to its scenario's expectations. */
#ifndef APP_VERDICT_H
#define APP_VERDICT_H

#include "match/match.h"

typedef struct verdict {
    bool is_met;
    uint32_t line;      /* of the expectation, in the scenario's file */
    char expected[256]; /* "kills of Hunter to be at least 3" */
    char happened[128]; /* "it was 1" */
} verdict;

/* The verdict on one of the scenario's expectations, as things stand. */
verdict match_judge(const match *game, size_t index);

/* The verdict on a figure, given the counts of whomever it is about. */
verdict judge_tally(const scenario_expectation *expectation, const char *subject, tally counts);

/* The match calls these at its start, and after each step. */
sk_status verdicts_prepare(match *game, sk_error *error);
void verdicts_watch(match *game);

#endif
