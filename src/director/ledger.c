#include "director/ledger.h"

/* How far the scale of skill reaches past the director's levels, as director.h says. */
#define LEVELS_BELOW 2.0f
#define LEVELS_ABOVE 1.0f

ski_ledger ski_ledger_open(ski_director *director, const ski_scene *scene,
                           const ski_commons *commons)
{
    const ski_settings *settings = &commons->tuning.settings;
    float top = settings->level_count;
    if (settings->director.top_level > 0.0f) {
        top = sk_min(top, settings->director.top_level);
    }

    return (ski_ledger){
        .state = &director->state,
        .director = director,
        .scene = scene,
        .settings = settings,
        .levels = commons->tuning.levels,
        .now = commons->now,
        .lowest_level = (uint32_t)sk_min(settings->director.lowest_level, top),
        .top_level = (uint32_t)top,
    };
}

ski_unit_record ski_read_record(const ski_director *director, const ski_scene *scene,
                                const ski_unit *unit)
{
    const ski_unit_record *record = &director->records[ski_scene_id(scene, unit).slot];
    if (record->generation == unit->generation) {
        return *record;
    }
    return (ski_unit_record){
        .changed_at = SKI_LONG_AGO, .generation = unit->generation, .skill = SKI_NEWCOMER_SKILL};
}

ski_unit_record *ski_record_of(const ski_ledger *ledger, const ski_unit *unit)
{
    ski_unit_record *record = &ledger->director->records[ski_scene_id(ledger->scene, unit).slot];
    if (record->generation != unit->generation) {
        *record = ski_read_record(ledger->director, ledger->scene, unit);
    }
    return record;
}

ski_team_record *ski_find_team_record(ski_director_state *state, uint32_t team)
{
    for (uint32_t i = 0; i < state->team_count; i++) {
        if (state->teams[i].team == team) {
            return &state->teams[i];
        }
    }
    return NULL;
}

ski_team_record *ski_make_team_record(ski_director_state *state, uint32_t team)
{
    ski_team_record *record = ski_find_team_record(state, team);
    if (record == NULL && state->team_count < SK_MAX_DIRECTED_TEAMS) {
        record = &state->teams[state->team_count++];
        record->team = team;
    }
    return record;
}

ski_standing *ski_standing_of(const ski_ledger *ledger, const ski_unit *unit)
{
    if (unit->team == SK_NO_TEAM) {
        return &ski_record_of(ledger, unit)->standing;
    }

    ski_team_record *team = ski_find_team_record(ledger->state, unit->team);
    return team != NULL ? &team->standing : NULL;
}

float ski_kill_rate(const ski_unit_record *record)
{
    return record->kills / sk_max(record->deaths, 1.0f);
}

static float levels_in_scale(const ski_ledger *ledger)
{
    return (float)(ledger->top_level - ledger->lowest_level) + LEVELS_BELOW + LEVELS_ABOVE;
}

float ski_playing_level(const ski_ledger *ledger, const ski_unit *unit)
{
    if (unit->mind != NULL && !ski_is_human(unit)) {
        return (float)unit->mind->level;
    }

    float bottom = (float)ledger->lowest_level - LEVELS_BELOW;
    return bottom + ski_record_of(ledger, unit)->skill * levels_in_scale(ledger);
}

bool ski_is_directed(const ski_ledger *ledger, const ski_unit *unit)
{
    if (ski_is_human(unit) || !ski_is_player(unit) || ski_record_of(ledger, unit)->pinned) {
        return false;
    }

    const ski_team_record *team = ski_find_team_record(ledger->state, unit->team);
    return team == NULL || !team->pinned;
}

/* As in Elo's ratings, but with steps that shrink as the evidence grows. `surprise` is the outcome,
 * 1 or 0, less its chance. */
static void revise_estimate(const ski_ledger *ledger, const ski_unit *unit, float surprise)
{
    /* An even fight tells most: the variance of its outcome is a quarter. */
    const float even_variance = 0.25f;
    if (!ski_is_human(unit)) {
        return;
    }

    ski_unit_record *record = ski_record_of(ledger, unit);
    float memory = ledger->settings->director.estimate_fights;
    float even_fights = fabsf(surprise) * (1.0f - fabsf(surprise)) / even_variance;
    record->certainty += (1.0f - record->certainty) * even_fights / memory;

    float evidence = ledger->settings->director.guess_fights + record->certainty * memory;
    float levels = surprise / (even_variance * evidence * ledger->settings->director.level_gap);
    record->skill = sk_clamp(record->skill + levels / levels_in_scale(ledger), 0.0f, 1.0f);
}

static void add_points(ski_standing *standing, float points)
{
    standing->score += points;
    standing->recent += points;
}

void ski_note_kill(const ski_ledger *ledger, const ski_unit *victim, const ski_unit *killer)
{
    ski_unit_record *loser = ski_record_of(ledger, victim);
    loser->deaths += 1.0f;
    loser->has_fought = true;

    if (killer == NULL || killer == victim) {
        add_points(&loser->standing, -1.0f);
    }
    if (killer == NULL || !ski_hostile(killer, victim)) {
        return;
    }

    ski_unit_record *winner = ski_record_of(ledger, killer);
    winner->kills += 1.0f;
    winner->has_fought = true;
    add_points(&winner->standing, 1.0f);
    ledger->state->recent_kills += 1.0f;
    ledger->state->fighting = true;

    float edge = ski_playing_level(ledger, killer) - ski_playing_level(ledger, victim);
    float upset = 1.0f / (1.0f + sk_exp(edge * ledger->settings->director.level_gap));
    revise_estimate(ledger, killer, upset);
    revise_estimate(ledger, victim, -upset);
}

void ski_note_score(ski_team_record *team, float score)
{
    /* The first report may come in the middle of a match, and says nothing of the trend. */
    if (team->has_score) {
        team->standing.recent += score - team->standing.score;
    }
    team->standing.score = score;
    team->has_score = true;
}

void ski_fade_records(const ski_ledger *ledger, float seconds)
{
    float window = ledger->settings->director.window;
    float kept = sk_exp(-seconds / window);

    if (ledger->state->fighting) {
        ledger->state->recent_s = ledger->state->recent_s * kept + window * (1.0f - kept);
    }
    ledger->state->recent_kills *= kept;
    for (uint32_t i = 0; i < ledger->state->team_count; i++) {
        ledger->state->teams[i].standing.recent *= kept;
    }
    for (uint32_t rank = 0; rank < ledger->scene->unit_count; rank++) {
        ski_unit_record *record = ski_record_of(ledger, ski_unit_at(ledger, rank));
        record->kills *= kept;
        record->deaths *= kept;
        record->standing.recent *= kept;
    }
}

void ski_change_level(const ski_ledger *ledger, const ski_unit *bot, uint32_t level,
                      uint32_t reason, float lead)
{
    ski_director_state *state = ledger->state;
    ski_unit_record *record = ski_record_of(ledger, bot);
    uint32_t room = ledger->director->max_units;

    if (state->change_count == room) {
        state->first_change = (state->first_change + 1) % room;
        state->change_count--;
    }
    ledger->director->changes[(state->first_change + state->change_count++) % room] =
        (sk_skill_change){
            .reason = reason,
            .bot = ski_scene_id(ledger->scene, bot),
            .time_us = (uint64_t)ledger->now,
            .from = bot->mind->level,
            .to = level,
            .kill_rate = ski_kill_rate(record),
            .lead = lead,
        };

    bot->mind->level = level;
    record->kills = 0.0f;
    record->deaths = 0.0f;
}
