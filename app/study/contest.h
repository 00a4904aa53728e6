/* What studies of two sides in the arena have in common. */
#ifndef APP_CONTEST_H
#define APP_CONTEST_H

#include "study/estimate.h"
#include "study/study.h"

#include <arena/arena.h>

/* The values of a contest's outcome. "Own" is the side that the study is about. */
enum {
    CONTEST_OWN_SCORE,
    CONTEST_OTHER_SCORE
};

/* For a `prepare`: there is nothing to compare in a tuning with one level. */
sk_status contest_check_levels(const study_terms *terms, sk_error *error);

/* A team deathmatch with the round's seed. */
arena_def contest_rules(const study_stage *stage, uint32_t round, uint32_t player_count);

/* The teams are 1 and 2. The sides change places every round, since team 1 spawns first. */
uint32_t contest_own_team(uint32_t round);

/* Plays for the study's time. */
sk_status contest_play(const study_terms *terms, arena_match *match, uint32_t round,
                       study_outcome *out, sk_error *error);

typedef struct contest_tally {
    uint32_t wins;
    uint32_t draws;
    uint32_t losses;
    sample margins;         /* own score less the other */
    sample winning_margins; /* of the wins alone */
    sample winning_shares;  /* of both sides' points, in the wins */
} contest_tally;

contest_tally contest_count(const study_results *results, uint32_t case_index);

/* A draw counts half. */
double contest_points(const contest_tally *tally);

#endif
