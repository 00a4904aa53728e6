/* Whether the director evens out matches. Each simulated player is one case with the director off
 * and the next with it on. The last case is the weakest player again, as a newcomer. */
#include "common/fail.h"
#include "study/contest.h"
#include "study/simulated.h"

#include <math.h>

enum {
    PLAYER_COUNT = 5,
    NEWCOMER_CASE = 2 * PLAYER_COUNT,
    TEAM_SIZE = 4
};

static const float WEAKEST_SKILL = -1.0f; /* two levels below the lowest */

/* The weakest, and then even steps from the lowest level to the top. */
static float skill_of(const study_terms *terms, uint32_t player)
{
    if (player == 0) {
        return WEAKEST_SKILL;
    }
    return 1.0f + (float)((terms->level_count - 1) * (player - 1)) / (PLAYER_COUNT - 2);
}

static uint32_t starting_level(const study_terms *terms)
{
    return (terms->level_count + 1) / 2;
}

static sk_status keep_director_below(sk_tuning *tuning, uint32_t level_count, sk_error *error)
{
    const char *key = "director.top_level";
    sk_range top = {0};
    sk_tuning_get(tuning, key, &top);

    bool is_within = top.low >= 1.0f && top.low <= (float)level_count;
    return is_within ? SK_OK : sk_tuning_set(tuning, key, (float)level_count, error);
}

static sk_status prepare(const study_terms *terms, sk_tuning *tuning, sk_error *error)
{
    if (terms->level_count > SK_MAX_SKILL_LEVELS - PLAYER_COUNT) {
        return skk_fail(error, SK_FULL, "the balance study needs a tuning with %d levels or fewer",
                        SK_MAX_SKILL_LEVELS - PLAYER_COUNT);
    }

    sk_status status = contest_check_levels(terms, error);
    for (uint32_t player = 0; player < PLAYER_COUNT && status == SK_OK; player++) {
        status = simulated_add_level(tuning, terms->level_count, skill_of(terms, player), error);
    }
    return status == SK_OK ? keep_director_below(tuning, terms->level_count, error) : status;
}

static uint32_t count_cases(const study_terms *terms)
{
    (void)terms;
    return NEWCOMER_CASE + 1;
}

/* The teams take turns to join, and the simulated player is the first of theirs. */
static sk_status seat_teams(const study_terms *terms, arena_match *match, uint32_t player,
                            uint32_t own_team, uint32_t *simulated_number, sk_error *error)
{
    sk_status status = SK_OK;
    for (uint32_t seat = 0; seat < 2 * TEAM_SIZE && status == SK_OK; seat++) {
        arena_player_def def = arena_player_def_default();
        def.team = 1 + seat % 2;
        def.simulates_human = seat == own_team - 1;
        def.bot_level =
            def.simulates_human ? terms->level_count + 1 + player : starting_level(terms);

        uint32_t number;
        status =
            arena_add_player(match, &def, def.simulates_human ? simulated_number : &number, error);
    }
    return status;
}

static sk_status introduce_newcomer(arena_match *match, uint32_t number)
{
    arena_player player = {0};
    arena_get_player(match, number, &player);

    sk_skill_estimate never_played;
    sk_skill_estimate_init(&never_played, sizeof never_played);
    return sk_player_set_estimate(arena_world(match), player.unit, &never_played);
}

static sk_status play(const study_stage *stage, uint32_t case_index, uint32_t round,
                      study_outcome *out, sk_error *error)
{
    bool is_newcomer = case_index == NEWCOMER_CASE;
    arena_def def = contest_rules(stage, round, 2 * TEAM_SIZE);
    def.director = is_newcomer || case_index % 2 == 1;

    arena_match *match = NULL;
    uint32_t number = 0;
    sk_status status = arena_create(&def, &match, error);
    if (status == SK_OK) {
        status = seat_teams(stage->terms, match, is_newcomer ? 0 : case_index / 2,
                            contest_own_team(round), &number, error);
    }
    if (status == SK_OK && is_newcomer && introduce_newcomer(match, number) != SK_OK) {
        status = skk_fail(error, SK_BAD_ARGUMENT, "the director refused a newcomer's estimate");
    }
    if (status == SK_OK) {
        status = contest_play(stage->terms, match, round, out, error);
    }
    arena_destroy(match);
    return status;
}

static estimate win_rate(const contest_tally *tally)
{
    return estimate_share(contest_points(tally), tally->margins.count);
}

static json_t *player_to_json(const study_results *results, uint32_t player, estimate as_newcomer)
{
    contest_tally off = contest_count(results, 2 * player);
    contest_tally on = contest_count(results, 2 * player + 1);

    json_t *row = json_pack("{s: o}", "skill", to_json_number(skill_of(&results->terms, player)));
    estimate_put(row, "win_rate_off", win_rate(&off));
    estimate_put(row, "win_rate_on", win_rate(&on));
    estimate_put(row, "win_rate_onboarding", as_newcomer);
    estimate_put(row, "margin_off", estimate_mean(&off.margins));
    estimate_put(row, "margin_on", estimate_mean(&on.margins));
    return row;
}

static void sum_up(const study_results *results, json_t *summary)
{
    contest_tally newcomer = contest_count(results, NEWCOMER_CASE);

    json_t *rows = json_array();
    for (uint32_t player = 0; player < PLAYER_COUNT; player++) {
        estimate as_newcomer = player == 0 ? win_rate(&newcomer) : estimate_unknown();
        json_array_append_new(rows, player_to_json(results, player, as_newcomer));
    }

    json_object_set_new(summary, "simulated", json_true());
    json_object_set_new(summary, "starting_level", json_integer(starting_level(&results->terms)));
    json_object_set_new(summary, "players", rows);
    estimate_put(summary, "onboarding_win_rate", win_rate(&newcomer));
    estimate_put(summary, "onboarding_margin", estimate_mean(&newcomer.winning_margins));
    estimate_put(summary, "onboarding_score_share", estimate_mean(&newcomer.winning_shares));
}

static void print_notes(FILE *stream, const json_t *summary)
{
    fprintf(stream,
            "The players are simulated, and their skill is on the scale of the levels.\n"
            "Bots start at level %g. A draw counts half.\n",
            estimate_get(summary, "starting_level").value);

    double margin = estimate_get(summary, "onboarding_margin").value;
    if (!isnan(margin)) {
        fprintf(stream,
                "The newcomer's wins are by %.1f points on average, with %.0f%% of all scored.\n",
                margin, 100.0 * estimate_get(summary, "onboarding_score_share").value);
    }
}

const study balance_study = {
    .name = "balance",
    .summary = "Simulated players of fixed skill in 4 against 4, with the director off and on.",
    .title = "Simulated players in 4 against 4 team deathmatch",
    .usual_seconds = 300.0,
    .prepare = prepare,
    .count_cases = count_cases,
    .play = play,
    .sum_up = sum_up,
    .rows_key = "players",
    .columns =
        (const study_column[]){
            {"skill", "skill", COLUMN_NUMBER, false, false},
            {"win_rate_off", "director off", COLUMN_SHARE, true, true},
            {"win_rate_on", "director on", COLUMN_SHARE, true, true},
            {"win_rate_onboarding", "as a newcomer", COLUMN_SHARE, true, true},
            {0},
        },
    .print_notes = print_notes,
    .chart_axis = "matches won by the player's team",
    .chart_goal = {0.4, 0.6},
};
