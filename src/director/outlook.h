/* How the match is going for the humans. */
#ifndef SKIRMISH_DIRECTOR_OUTLOOK_H
#define SKIRMISH_DIRECTOR_OUTLOOK_H

#include "director/ledger.h"

/* It is about one side: of those with humans, the one that is doing worst. */
typedef struct ski_outlook {
    const ski_unit *human; /* one of that side; NULL in a match with no human or no rival */
    float lead;            /* over the best rival, in kills */
    float mark;            /* the forecast that a rival should have */
    float excess;          /* the mark less the best rival's forecast; below 0 calls for help */
    float kill_rate;       /* the mean of the side's humans */
    float fitting_level;   /* of bots that suit them */
    float outnumbered;     /* its enemies for each of its members; at least 1 */
    bool onboarding;
} ski_outlook;

ski_outlook ski_judge_match(const ski_ledger *ledger);

/* What a side will gain if it goes on at the pace of its recent points. */
float ski_project(const ski_ledger *ledger, float recent_points);

/* Where the score of a unit's side is heading. */
float ski_forecast(const ski_ledger *ledger, const ski_unit *unit);

/* Gives every bot at once a level that should make the match even. */
void ski_set_starting_levels(const ski_ledger *ledger, const ski_outlook *outlook);

#endif
