#include "match/verdict.h"

#include <skirmish/vec3.h>

#include <math.h>
#include <stdio.h>

/* In the team modes, whoever has no team is put in one of the first two. */
static bool may_have_members(const match *game, uint32_t team)
{
    bool is_filled = game->plan->mode != ARENA_DEATHMATCH && team <= 2;
    if (is_filled && game->plan->room_size > 0) {
        return true;
    }

    for (uint32_t id = 0; id < game->cast_size; id++) {
        uint32_t own_team = game->cast[id].unit.player.team;
        if (own_team == team || (own_team == SK_NO_TEAM && is_filled)) {
            return true;
        }
    }
    return false;
}

sk_status verdicts_prepare(match *game, sk_error *error)
{
    const scenario *plan = game->plan;
    game->nearest_m = calloc(plan->expectations.count + 1, sizeof *game->nearest_m);
    if (game->nearest_m == NULL) {
        return skk_out_of_memory(error);
    }

    for (size_t index = 0; index < plan->expectations.count; index++) {
        const scenario_expectation *expectation = &plan->expectations.items[index];
        game->nearest_m[index] = INFINITY;

        if (expectation->team != SK_NO_TEAM && !may_have_members(game, expectation->team)) {
            return skk_fail(error, SK_BAD_ARGUMENT,
                            "%s:%u: something is expected of %s, which has nobody in it",
                            plan->source, expectation->line,
                            scenario_team_label(expectation->team).text);
        }
    }
    return SK_OK;
}

/* By how much the step's nearest burst of a launcher's round missed a place; 0 or less is a hit. */
static float nearest_miss(const match *game, sk_vec3 place)
{
    float miss_m = INFINITY;
    for (size_t index = 0; index < game->events.count; index++) {
        const arena_event *event = &game->events.items[index];
        if (event->kind == ARENA_EVENT_EXPLOSION && event->other != SK_NONE) {
            miss_m = sk_min(miss_m, sk_distance(event->position, place) - event->amount);
        }
    }
    return miss_m;
}

static bool was_just_killed(const match *game, uint32_t id)
{
    for (size_t index = 0; index < game->events.count; index++) {
        const arena_event *event = &game->events.items[index];
        if (event->kind == ARENA_EVENT_KILL && event->player == id) {
            return true;
        }
    }
    return false;
}

void verdicts_watch(match *game)
{
    for (size_t index = 0; index < game->plan->expectations.count; index++) {
        const scenario_expectation *expectation = &game->plan->expectations.items[index];
        if (expectation->kind == EXPECT_FIGURE || game->time_s > expectation->deadline_s) {
            continue;
        }

        const arena_player *state = &game->cast[expectation->unit].state;
        bool is_arrival = expectation->kind == EXPECT_ARRIVAL;
        if (state->alive || (!is_arrival && was_just_killed(game, expectation->unit))) {
            float distance = is_arrival ? sk_distance(state->position, expectation->position)
                                        : nearest_miss(game, state->position);
            game->nearest_m[index] = sk_min(game->nearest_m[index], distance);
        }
    }
}

static void judge_arrival(const match *game, size_t index, verdict *out)
{
    const scenario_expectation *expectation = &game->plan->expectations.items[index];
    sk_vec3 place = expectation->position;
    float nearest_m = game->nearest_m[index];

    out->is_met = nearest_m <= expectation->radius;
    (void)snprintf(out->expected, sizeof out->expected,
                   "%s to come within %g m of [%g, %g, %g] by %g s",
                   game->cast[expectation->unit].unit.name, expectation->radius, place.x, place.y,
                   place.z, fmin(expectation->deadline_s, game->plan->seconds));

    if (isinf(nearest_m)) {
        (void)snprintf(out->happened, sizeof out->happened, "it was not in play by then");
    } else {
        (void)snprintf(out->happened, sizeof out->happened, "it came within %.2f m", nearest_m);
    }
}

static void judge_shelling(const match *game, size_t index, verdict *out)
{
    const scenario_expectation *expectation = &game->plan->expectations.items[index];
    float miss_m = game->nearest_m[index];

    out->is_met = miss_m <= 0.0f;
    (void)snprintf(out->expected, sizeof out->expected,
                   "a round to burst within its blast radius of %s by %g s",
                   game->cast[expectation->unit].unit.name,
                   fmin(expectation->deadline_s, game->plan->seconds));

    if (isinf(miss_m)) {
        (void)snprintf(out->happened, sizeof out->happened, "none burst while it lived");
    } else {
        (void)snprintf(out->happened, sizeof out->happened, "it was %.2f m %s the nearest blast",
                       fabsf(miss_m), out->is_met ? "inside" : "outside");
    }
}

static void describe_bounds(double low, double high, char *text, size_t capacity)
{
    if (low == high) {
        (void)snprintf(text, capacity, "%g", low);
    } else if (isinf(high)) {
        (void)snprintf(text, capacity, "at least %g", low);
    } else if (isinf(low)) {
        (void)snprintf(text, capacity, "at most %g", high);
    } else {
        (void)snprintf(text, capacity, "from %g to %g", low, high);
    }
}

verdict judge_tally(const scenario_expectation *expectation, const char *subject, tally counts)
{
    double value = expectation->figure->of(&counts);
    char bounds[64];
    describe_bounds(expectation->low, expectation->high, bounds, sizeof bounds);

    verdict result = {.line = expectation->line};
    result.is_met = value >= expectation->low && value <= expectation->high;
    (void)snprintf(result.expected, sizeof result.expected, "%s of %s to be %s",
                   expectation->figure->name, subject, bounds);
    (void)snprintf(result.happened, sizeof result.happened, "it was %g", value);
    return result;
}

static verdict judge_figure(const match *game, const scenario_expectation *expectation)
{
    team_label team = scenario_team_label(expectation->team);
    const char *subject = "the match";
    tally counts = match_tally(game);

    if (expectation->unit != SK_NONE) {
        subject = game->cast[expectation->unit].unit.name;
        counts = match_tally_member(game, expectation->unit);
    } else if (expectation->team != SK_NO_TEAM) {
        subject = team.text;
        counts = match_tally_team(game, expectation->team);
    } else if (expectation->group != 0) {
        subject = game->plan->groups.items[expectation->group - 1].name;
        counts = match_tally_group(game, expectation->group);
    }

    return judge_tally(expectation, subject, counts);
}

verdict match_judge(const match *game, size_t index)
{
    const scenario_expectation *expectation = &game->plan->expectations.items[index];
    if (expectation->kind == EXPECT_FIGURE) {
        return judge_figure(game, expectation);
    }

    verdict result = {.line = expectation->line};
    if (expectation->kind == EXPECT_ARRIVAL) {
        judge_arrival(game, index, &result);
    } else {
        judge_shelling(game, index, &result);
    }
    return result;
}
