#include "study/contest.h"

#include "common/fail.h"

#include <math.h>

sk_status contest_check_levels(const study_terms *terms, sk_error *error)
{
    if (terms->level_count < 2) {
        return skk_fail(error, SK_BAD_ARGUMENT, "the %s study needs a tuning with 2 levels or more",
                        terms->kind->name);
    }
    return SK_OK;
}

arena_def contest_rules(const study_stage *stage, uint32_t round, uint32_t player_count)
{
    arena_def def = arena_def_default();
    def.level = stage->level;
    def.tuning = stage->tuning;
    def.seed = stage->terms->seed + round;
    def.max_players = player_count;
    def.mode = ARENA_TEAM_DEATHMATCH;
    return def;
}

uint32_t contest_own_team(uint32_t round)
{
    return 1 + round % 2;
}

sk_status contest_play(const study_terms *terms, arena_match *match, uint32_t round,
                       study_outcome *out, sk_error *error)
{
    uint64_t step_count = (uint64_t)ceil(terms->seconds * terms->tick_rate);
    for (uint64_t step = 0; step < step_count; step++) {
        sk_status status = arena_step(match, (float)(1.0 / terms->tick_rate));
        if (status != SK_OK) {
            return skk_fail(error, status, "the arena refused a step: %s", sk_status_text(status));
        }
    }

    out->values[CONTEST_OWN_SCORE] = arena_team_score(match, contest_own_team(round));
    out->values[CONTEST_OTHER_SCORE] = arena_team_score(match, contest_own_team(round + 1));
    return SK_OK;
}

static void count_win(contest_tally *tally, double own, double other)
{
    tally->wins++;
    sample_add(&tally->winning_margins, own - other);
    sample_add(&tally->winning_shares, other > 0.0 ? own / (own + other) : 1.0);
}

contest_tally contest_count(const study_results *results, uint32_t case_index)
{
    contest_tally tally = {0};
    for (uint32_t round = 0; round < results->terms.matches; round++) {
        const study_outcome *outcome = study_outcome_of(results, case_index, round);
        double own = outcome->values[CONTEST_OWN_SCORE];
        double other = outcome->values[CONTEST_OTHER_SCORE];

        sample_add(&tally.margins, own - other);
        if (own > other) {
            count_win(&tally, own, other);
        } else if (own < other) {
            tally.losses++;
        } else {
            tally.draws++;
        }
    }
    return tally;
}

double contest_points(const contest_tally *tally)
{
    return tally->wins + tally->draws / 2.0;
}
