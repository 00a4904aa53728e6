/* How far apart the skill levels are. Case N is level N + 2 against the one below. */
#include "study/contest.h"

#include <math.h>

static const double FIRST_LEVEL_ELO = 1000.0;
static const double ELO_FOR_TENFOLD_ODDS = 400.0;

static sk_status prepare(const study_terms *terms, sk_tuning *tuning, sk_error *error)
{
    (void)tuning;
    return contest_check_levels(terms, error);
}

static uint32_t count_cases(const study_terms *terms)
{
    return terms->level_count - 1;
}

static sk_status play(const study_stage *stage, uint32_t case_index, uint32_t round,
                      study_outcome *out, sk_error *error)
{
    arena_def def = contest_rules(stage, round, 2);
    arena_match *match = NULL;
    sk_status status = arena_create(&def, &match, error);

    for (uint32_t team = 1; team <= 2 && status == SK_OK; team++) {
        arena_player_def bot = arena_player_def_default();
        bot.team = team;
        bot.bot_level = case_index + (team == contest_own_team(round) ? 2 : 1);

        uint32_t number;
        status = arena_add_player(match, &bot, &number, error);
    }

    if (status == SK_OK) {
        status = contest_play(stage->terms, match, round, out, error);
    }
    arena_destroy(match);
    return status;
}

typedef struct rating {
    double elo;
    double variance;
} rating;

/* Each level meets its neighbours alone, so the likeliest ratings are sums of the steps. One draw
 * is added to the duels, which keeps a clean sweep's step finite. */
static rating rate_next_level(rating below, const contest_tally *duels, uint32_t duel_count)
{
    double won = contest_points(duels) + 0.5;
    double lost = duel_count + 1.0 - won;
    double elo_per_log_odds = ELO_FOR_TENFOLD_ODDS / log(10.0);

    return (rating){
        .elo = below.elo + elo_per_log_odds * log(won / lost),
        .variance = below.variance + elo_per_log_odds * elo_per_log_odds * (1.0 / won + 1.0 / lost),
    };
}

static json_t *first_level_to_json(void)
{
    json_t *row = json_pack("{s: i}", "level", 1);
    estimate_put(row, "elo", (estimate){FIRST_LEVEL_ELO, NAN, NAN});
    estimate_put(row, "beats_previous", estimate_unknown());
    json_object_update_new(row, json_pack("{s: n, s: n, s: n}", "wins", "draws", "losses"));
    estimate_put(row, "margin", estimate_unknown());
    return row;
}

static json_t *level_to_json(uint32_t level, rating rated, const contest_tally *duels)
{
    json_t *row = json_pack("{s: i}", "level", (int)level);
    estimate_put(row, "elo", estimate_normal(rated.elo, rated.variance));
    estimate_put(row, "beats_previous", estimate_share(duels->wins, duels->margins.count));
    json_object_set_new(row, "wins", json_integer(duels->wins));
    json_object_set_new(row, "draws", json_integer(duels->draws));
    json_object_set_new(row, "losses", json_integer(duels->losses));
    estimate_put(row, "margin", estimate_mean(&duels->margins));
    return row;
}

static void sum_up(const study_results *results, json_t *summary)
{
    json_t *rows = json_pack("[o]", first_level_to_json());
    rating rated = {FIRST_LEVEL_ELO, 0.0};

    for (uint32_t level = 2; level <= results->terms.level_count; level++) {
        contest_tally duels = contest_count(results, level - 2);
        rated = rate_next_level(rated, &duels, results->terms.matches);
        json_array_append_new(rows, level_to_json(level, rated, &duels));
    }
    json_object_set_new(summary, "levels", rows);
}

static void print_notes(FILE *stream, const json_t *summary)
{
    (void)summary;
    fprintf(stream, "A draw is no win; for Elo it counts half. Level 1 is set at %g.\n",
            FIRST_LEVEL_ELO);
}

const study ladder_study = {
    .name = "ladder",
    .summary = "Duels between each skill level and the one below.",
    .title = "Skill levels in duels",
    .usual_seconds = 180.0,
    .prepare = prepare,
    .count_cases = count_cases,
    .play = play,
    .sum_up = sum_up,
    .rows_key = "levels",
    .columns =
        (const study_column[]){
            {"level", "level", COLUMN_NUMBER, false, false},
            {"elo", "Elo", COLUMN_ROUNDED, true, true},
            {"beats_previous", "beats the one below", COLUMN_SHARE, true, false},
            {"wins", "wins", COLUMN_NUMBER, false, false},
            {"draws", "draws", COLUMN_NUMBER, false, false},
            {"losses", "losses", COLUMN_NUMBER, false, false},
            {0},
        },
    .print_notes = print_notes,
    .chart_axis = "Elo rating",
};
