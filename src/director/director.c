/* Chooses which bot changes level, and when. */
#include "director/director.h"

#include "base/memory.h"
#include "director/outlook.h"

#define REVIEW_PERIOD (SKI_SECOND / 4)

/* The room that "director.rest" and "director.patience" are given for. */
#define USUAL_ROOM 8.0f

/* One bot going up or down a level. */
typedef struct move {
    const ski_unit *bot; /* NULL for none */
    int32_t step;        /* 1 or -1; 0 for none */
    uint32_t reason;
    float urgency; /* among moves of the same rule */
} move;

typedef move rule(const ski_ledger *ledger, const ski_outlook *outlook, const ski_unit *bot);

bool ski_director_create(ski_director *director, uint32_t max_units, const sk_allocator *allocator)
{
    director->state.changed_at = SKI_LONG_AGO;
    director->max_units = max_units;
    director->records = ski_allocate(allocator, max_units, sizeof *director->records);
    return director->records != NULL;
}

bool ski_director_reserve(ski_director *director, const sk_allocator *allocator)
{
    if (director->changes == NULL) {
        director->changes = ski_allocate(allocator, director->max_units, sizeof *director->changes);
    }
    return director->changes != NULL;
}

void ski_director_destroy(ski_director *director, const sk_allocator *allocator)
{
    ski_release(allocator, director->records);
    ski_release(allocator, director->changes);
}

/* 1 if the step helps the humans, -1 if it hinders them, and 0 in a match without any. */
static int32_t favour_of(const ski_outlook *outlook, const ski_unit *bot, int32_t step)
{
    if (outlook->human == NULL) {
        return 0;
    }
    return ski_hostile(bot, outlook->human) ? -step : step;
}

static bool trails(const ski_ledger *ledger, const ski_outlook *outlook)
{
    return outlook->excess < -ledger->settings->director.trail_margin;
}

static bool leads(const ski_ledger *ledger, const ski_outlook *outlook)
{
    return outlook->excess > ledger->settings->director.lead_margin;
}

static move follow_score(const ski_ledger *ledger, const ski_outlook *outlook, const ski_unit *bot)
{
    if (outlook->human == NULL) {
        return (move){0};
    }

    move chosen = {.bot = bot};
    bool is_enemy = ski_hostile(bot, outlook->human);

    if (trails(ledger, outlook)) {
        bool is_harmless = is_enemy && ski_forecast(ledger, bot) <= outlook->mark;
        chosen.step = is_harmless ? 0 : favour_of(outlook, bot, 1);
        chosen.reason = outlook->onboarding ? SK_REASON_ONBOARDING : SK_REASON_HUMANS_TRAIL;
    } else if (leads(ledger, outlook) && is_enemy) {
        chosen.step = 1;
        chosen.reason = SK_REASON_HUMANS_LEAD;
    }

    /* Those who move towards the level that suits the humans go first. A kill rate, squeezed to
     * less than a level, decides between equals. */
    float kill_rate = ski_kill_rate(ski_record_of(ledger, bot));
    float strength = (float)bot->mind->level + kill_rate / (kill_rate + 1.0f) - 0.5f;
    chosen.urgency = (float)chosen.step * (outlook->fitting_level - strength);
    return chosen;
}

/* The recent points that one level of one bot is worth. */
static float worth_of_a_level(const ski_ledger *ledger)
{
    float kills_each = ledger->state->recent_kills / (float)ledger->scene->unit_count;
    return kills_each * ledger->settings->director.level_gap;
}

/* Whether the score would soon call for the move to be made up for. */
static bool upsets_score(const ski_ledger *ledger, const ski_outlook *outlook, move wanted)
{
    float favour = (float)favour_of(outlook, wanted.bot, wanted.step);
    ski_outlook after = *outlook;
    after.excess += favour * ski_project(ledger, worth_of_a_level(ledger));
    return favour > 0.0f ? leads(ledger, &after) : trails(ledger, &after);
}

static move follow_band(const ski_ledger *ledger, const ski_outlook *outlook, const ski_unit *bot)
{
    const ski_unit_record *record = ski_record_of(ledger, bot);
    sk_range band = ledger->levels[bot->mind->level - 1].kill_rate;
    float kill_rate = ski_kill_rate(record);
    float fights = record->kills + record->deaths;

    if (fights < ledger->settings->director.least_fights ||
        (kill_rate >= band.low && kill_rate <= band.high)) {
        return (move){0};
    }

    move chosen = kill_rate > band.high ? (move){bot, -1, SK_REASON_ABOVE_BAND, fights}
                                        : (move){bot, 1, SK_REASON_BELOW_BAND, fights};
    if (outlook->human == NULL) {
        return chosen;
    }

    bool humans_are_further_out = (float)chosen.step * (outlook->kill_rate - kill_rate) < 0.0f;
    return humans_are_further_out || upsets_score(ledger, outlook, chosen) ? (move){0} : chosen;
}

static bool has_rested(const ski_ledger *ledger, ski_time since, float seconds)
{
    return ledger->now - since >= ski_duration(seconds);
}

static bool is_allowed(const ski_ledger *ledger, const ski_outlook *outlook, move wanted)
{
    const ski_settings *settings = ledger->settings;
    const ski_unit_record *record = ski_record_of(ledger, wanted.bot);
    uint32_t level = wanted.bot->mind->level;

    bool has_room = wanted.step > 0 ? level < ledger->top_level : level > ledger->lowest_level;
    bool undoes = wanted.step == -record->last_step;
    bool turns = favour_of(outlook, wanted.bot, wanted.step) * ledger->state->last_favour < 0;

    return has_room && has_rested(ledger, record->changed_at, settings->director.bot_rest) &&
           (!undoes || has_rested(ledger, record->changed_at, settings->director.reversal_rest)) &&
           (!turns || has_rested(ledger, ledger->state->changed_at, settings->director.turn_rest));
}

static move most_urgent(const ski_ledger *ledger, const ski_outlook *outlook, rule *propose)
{
    move best = {0};
    for (uint32_t rank = 0; rank < ledger->scene->unit_count; rank++) {
        const ski_unit *unit = ski_unit_at(ledger, rank);
        if (!ski_is_directed(ledger, unit)) {
            continue;
        }

        move wanted = propose(ledger, outlook, unit);
        if (wanted.step != 0 && is_allowed(ledger, outlook, wanted) &&
            (best.bot == NULL || wanted.urgency > best.urgency)) {
            best = wanted;
        }
    }
    return best;
}

/* The trend takes a whole window to show what a change does. Waiting for that would overshoot, so
 * the likely effect is booked at once, and fades as the true one comes in. */
static void anticipate(const ski_ledger *ledger, move made)
{
    ski_standing *standing = ski_standing_of(ledger, made.bot);
    if (standing != NULL) {
        standing->recent += (float)made.step * worth_of_a_level(ledger);
    }
}

static void make_move(const ski_ledger *ledger, const ski_outlook *outlook, move chosen)
{
    uint32_t level = (uint32_t)((int32_t)chosen.bot->mind->level + chosen.step);
    ski_change_level(ledger, chosen.bot, level, chosen.reason, outlook->lead);
    anticipate(ledger, chosen);

    ski_unit_record *record = ski_record_of(ledger, chosen.bot);
    record->changed_at = ledger->now;
    record->last_step = chosen.step;
    ledger->state->changed_at = ledger->now;
    ledger->state->pressure = 0.0f;
    ledger->state->last_favour = favour_of(outlook, chosen.bot, chosen.step);
}

/* A wide gap is acted on soon, a narrow one only if it lasts, and one within the margins never. */
static void build_pressure(const ski_ledger *ledger, const ski_outlook *outlook, float seconds)
{
    float *pressure = &ledger->state->pressure;
    if (outlook->excess * *pressure < 0.0f) {
        *pressure = 0.0f;
    }
    if (trails(ledger, outlook) || leads(ledger, outlook)) {
        /* Where one stands against many, a kill of lead means more and one change does less. */
        *pressure += outlook->excess * outlook->outnumbered * seconds;
    }
}

static void review(const ski_ledger *ledger, float seconds)
{
    ski_director_state *state = ledger->state;
    ski_outlook outlook = ski_judge_match(ledger);
    build_pressure(ledger, &outlook, seconds);

    /* One bot makes less difference in a large room, so more of them must change. */
    float haste = sk_max((float)ledger->scene->unit_count / USUAL_ROOM, 1.0f);
    if (!has_rested(ledger, state->changed_at, ledger->settings->director.rest / haste)) {
        return;
    }

    move chosen = {0};
    if (fabsf(state->pressure) * haste > ledger->settings->director.patience) {
        chosen = most_urgent(ledger, &outlook, follow_score);
    }
    if (chosen.bot == NULL) {
        chosen = most_urgent(ledger, &outlook, follow_band);
    }
    if (chosen.bot != NULL) {
        make_move(ledger, &outlook, chosen);
    }
}

static void open_match(const ski_ledger *ledger)
{
    ski_outlook outlook = ski_judge_match(ledger);
    if (outlook.human != NULL) {
        ski_set_starting_levels(ledger, &outlook);
        ledger->state->owes_starting = false;
    }
}

void ski_director_step(ski_director *director, const ski_scene *scene, const ski_commons *commons)
{
    ski_director_state *state = &director->state;
    ski_ledger ledger = ski_ledger_open(director, scene, commons);

    if (state->on && state->owes_starting && !state->fighting) {
        open_match(&ledger);
    }
    if (commons->now - state->reviewed_at < REVIEW_PERIOD) {
        return;
    }

    float seconds = ski_seconds(commons->now - state->reviewed_at);
    ski_fade_records(&ledger, seconds);
    state->reviewed_at = commons->now;
    if (state->on && state->fighting) {
        review(&ledger, seconds);
    }
}
