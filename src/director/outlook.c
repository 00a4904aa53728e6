#include "director/outlook.h"

static bool is_playing_human(const ski_unit *unit)
{
    return ski_is_human(unit) && ski_is_player(unit);
}

static ski_standing standing_or_zero(const ski_ledger *ledger, const ski_unit *unit)
{
    const ski_standing *standing = ski_standing_of(ledger, unit);
    return standing != NULL ? *standing : (ski_standing){0};
}

float ski_project(const ski_ledger *ledger, float recent_points)
{
    /* A trend is followed no further than it has been watched. */
    float look_ahead = ledger->settings->director.look_ahead;
    float watched = ledger->state->recent_s;
    return watched > look_ahead ? recent_points * look_ahead / watched : recent_points;
}

float ski_forecast(const ski_ledger *ledger, const ski_unit *unit)
{
    ski_standing standing = standing_or_zero(ledger, unit);
    return standing.score + ski_project(ledger, standing.recent);
}

static const ski_unit *find_last_human(const ski_ledger *ledger)
{
    const ski_unit *last = NULL;
    for (uint32_t rank = 0; rank < ledger->scene->unit_count; rank++) {
        const ski_unit *unit = ski_unit_at(ledger, rank);
        if (is_playing_human(unit) &&
            (last == NULL || ski_forecast(ledger, unit) < ski_forecast(ledger, last))) {
            last = unit;
        }
    }
    return last;
}

static const ski_unit *find_best_rival(const ski_ledger *ledger, const ski_unit *human)
{
    const ski_unit *best = NULL;
    for (uint32_t rank = 0; rank < ledger->scene->unit_count; rank++) {
        const ski_unit *unit = ski_unit_at(ledger, rank);
        if (ski_is_player(unit) && ski_hostile(unit, human) &&
            (best == NULL || ski_forecast(ledger, unit) > ski_forecast(ledger, best))) {
            best = unit;
        }
    }
    return best;
}

static bool is_new_player(const ski_ledger *ledger, const ski_unit_record *record)
{
    return record->restored &&
           (float)record->earlier_matches < ledger->settings->director.onboarding_matches;
}

static void size_up_humans(const ski_ledger *ledger, ski_outlook *outlook)
{
    float count = 0.0f;
    float levels = 0.0f;
    float kill_rates = 0.0f;
    bool has_new_player = false;
    bool faces_humans = false;

    for (uint32_t rank = 0; rank < ledger->scene->unit_count; rank++) {
        const ski_unit *unit = ski_unit_at(ledger, rank);
        if (!is_playing_human(unit)) {
            continue;
        }
        if (ski_hostile(unit, outlook->human)) {
            faces_humans = true;
            continue;
        }

        const ski_unit_record *record = ski_record_of(ledger, unit);
        count += 1.0f;
        levels += ski_playing_level(ledger, unit);
        kill_rates += ski_kill_rate(record);
        has_new_player |= is_new_player(ledger, record);
    }

    float level = sk_min(levels / count, (float)ledger->top_level);
    outlook->fitting_level =
        sk_max(level - ledger->settings->director.human_edge, (float)ledger->lowest_level);
    outlook->kill_rate = kill_rates / count;

    /* A match is never tilted against other humans. */
    outlook->onboarding = has_new_player && !faces_humans;
}

static float count_enemies_each(const ski_ledger *ledger, const ski_unit *human)
{
    float friends = 0.0f;
    float enemies = 0.0f;
    for (uint32_t rank = 0; rank < ledger->scene->unit_count; rank++) {
        const ski_unit *unit = ski_unit_at(ledger, rank);
        if (ski_is_player(unit)) {
            *(ski_hostile(unit, human) ? &enemies : &friends) += 1.0f;
        }
    }
    return sk_max(enemies / friends, 1.0f);
}

/* It is built up as the window fills, since asking for all of it at once would bring a rout. */
static float onboarding_lead(const ski_ledger *ledger)
{
    float share = sk_min(ledger->state->recent_s / ledger->settings->director.window, 1.0f);
    return share * ledger->settings->director.onboarding_lead;
}

ski_outlook ski_judge_match(const ski_ledger *ledger)
{
    const ski_unit *human = find_last_human(ledger);
    const ski_unit *rival = human != NULL ? find_best_rival(ledger, human) : NULL;
    if (rival == NULL) {
        return (ski_outlook){0};
    }

    ski_outlook outlook = {.human = human, .outnumbered = count_enemies_each(ledger, human)};
    size_up_humans(ledger, &outlook);

    float wanted_lead = outlook.onboarding ? onboarding_lead(ledger) : 0.0f;
    outlook.lead = standing_or_zero(ledger, human).score - standing_or_zero(ledger, rival).score;
    outlook.mark = ski_forecast(ledger, human) - wanted_lead;
    outlook.excess = outlook.mark - ski_forecast(ledger, rival);
    return outlook;
}

/* The humans' side, or all who are against it. Levels count from the fitting one. */
typedef struct camp {
    float bots;         /* that the director may change */
    float fixed_levels; /* the sum over everyone else */
    float bot_level;    /* the mean that its bots are to have */
    float remainder;    /* of rounding, carried from bot to bot */
} camp;

/* Shares levels out among a camp's bots, and returns those that did not fit. */
static float share_out(const ski_ledger *ledger, camp *side, float levels)
{
    if (side->bots == 0.0f) {
        return levels;
    }

    float before = side->bot_level;
    side->bot_level = sk_clamp(before + levels / side->bots, (float)ledger->lowest_level,
                               (float)ledger->top_level);
    return levels - (side->bot_level - before) * side->bots;
}

static uint32_t deal_level(const ski_ledger *ledger, camp *side)
{
    float wanted = side->bot_level + side->remainder;
    float level =
        sk_clamp(floorf(wanted + 0.5f), (float)ledger->lowest_level, (float)ledger->top_level);
    side->remainder = wanted - level;
    return (uint32_t)level;
}

void ski_set_starting_levels(const ski_ledger *ledger, const ski_outlook *outlook)
{
    camp friends = {.bot_level = outlook->fitting_level};
    camp enemies = friends;

    for (uint32_t rank = 0; rank < ledger->scene->unit_count; rank++) {
        const ski_unit *unit = ski_unit_at(ledger, rank);
        camp *side = ski_hostile(unit, outlook->human) ? &enemies : &friends;
        if (ski_is_directed(ledger, unit)) {
            side->bots += 1.0f;
        } else if (ski_is_player(unit)) {
            side->fixed_levels += ski_playing_level(ledger, unit) - outlook->fitting_level;
        }
    }

    float head_start = outlook->onboarding ? ledger->settings->director.onboarding_edge : 0.0f;
    float surplus = friends.fixed_levels - enemies.fixed_levels - head_start;
    share_out(ledger, &friends, -share_out(ledger, &enemies, surplus));

    for (uint32_t rank = 0; rank < ledger->scene->unit_count; rank++) {
        const ski_unit *unit = ski_unit_at(ledger, rank);
        if (!ski_is_directed(ledger, unit)) {
            continue;
        }

        uint32_t level =
            deal_level(ledger, ski_hostile(unit, outlook->human) ? &enemies : &friends);
        if (level != unit->mind->level) {
            ski_change_level(ledger, unit, level, SK_REASON_ESTIMATE, outlook->lead);
        }
    }
}
