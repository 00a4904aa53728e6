#include "room.h"

/* Near to what the arena shows for 8 players. */
static const float FIGHTS_A_SECOND = 0.4f;
static const float LOG_ODDS_A_LEVEL = 1.6f;

static const float STEP_S = 0.5f;

static uint32_t team_of(const room *game, uint32_t seat)
{
    if (!game->has_teams) {
        return SK_NO_TEAM;
    }
    return seat < ENEMY ? RED : BLUE;
}

static void seat_bot(room *game, uint32_t seat, bool simulates_human)
{
    sk_bot_def def;
    sk_bot_def_init(&def, sizeof def);
    def.level = 2;
    def.simulates_human = simulates_human;
    assert_ok(sk_bot_create(game->world, game->units[seat], &def));
}

void room_seat_human(room *game, uint32_t seat, float level)
{
    assert_ok(sk_bot_destroy(game->world, game->units[seat]));
    seat_bot(game, seat, true);
    game->is_human[seat] = true;
    game->human_levels[seat] = level;
}

void room_open(room *game, uint64_t seed, bool has_teams, float human_level)
{
    *game = (room){.has_teams = has_teams};
    sk_random_seed(&game->dice, seed, 0);

    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.max_units = SEATS;
    assert_ok(sk_world_create(&def, &game->world, NULL));

    for (uint32_t seat = 0; seat < SEATS; seat++) {
        sk_unit_def unit;
        sk_unit_def_init(&unit, sizeof unit);
        unit.team = team_of(game, seat);
        assert_ok(sk_unit_create(game->world, &unit, &game->units[seat]));
        seat_bot(game, seat, false);
    }

    room_seat_human(game, PLAYER, human_level);
    assert_ok(sk_director_start(game->world));
}

void room_close(room *game)
{
    sk_world_destroy(game->world);
}

void room_tune(room *game, const char *key, float value)
{
    sk_tuning *tuning;
    assert_ok(sk_tuning_create(NULL, &tuning));
    assert_ok(sk_tuning_copy(tuning, sk_world_tuning(game->world)));
    assert_ok(sk_tuning_set(tuning, key, value, NULL));
    assert_ok(sk_world_set_tuning(game->world, tuning));
    sk_tuning_destroy(tuning);
}

void room_restore(room *game, float skill, uint32_t matches)
{
    sk_skill_estimate saved;
    sk_skill_estimate_init(&saved, sizeof saved);
    saved.skill = skill;
    saved.matches = matches;
    assert_ok(sk_player_set_estimate(game->world, game->units[PLAYER], &saved));
}

void room_kill(room *game, uint32_t killer, uint32_t victim)
{
    assert_ok(sk_report_kill(game->world, game->units[victim], game->units[killer]));
    game->kills[killer]++;
}

void room_score(room *game, int red, int blue)
{
    game->scores[RED] = red;
    game->scores[BLUE] = blue;
    assert_ok(sk_report_score(game->world, RED, (float)red, 1.0f));
    assert_ok(sk_report_score(game->world, BLUE, (float)blue, 1.0f));
}

static void step(room *game)
{
    assert_ok(sk_world_step(game->world, STEP_S));

    for (sk_skill_change change = {.size = sizeof change};
         sk_director_next_change(game->world, &change);) {
        require(game->change_count < MAX_CHANGES);
        game->changes[game->change_count++] = change;
    }
}

void room_wait(room *game, float seconds)
{
    for (long left = lroundf(seconds / STEP_S); left > 0; left--) {
        step(game);
    }
}

static float true_level(const room *game, uint32_t seat)
{
    return game->is_human[seat] ? game->human_levels[seat] : (float)room_level(game, seat);
}

static void fight(room *game)
{
    uint32_t one = sk_random_below(&game->dice, SEATS);
    uint32_t other = one;
    while (other == one || (game->has_teams && team_of(game, other) == team_of(game, one))) {
        other = sk_random_below(&game->dice, SEATS);
    }

    float edge = true_level(game, one) - true_level(game, other);
    bool wins = sk_random_chance(&game->dice, 1.0f / (1.0f + sk_exp(-edge * LOG_ODDS_A_LEVEL)));
    uint32_t winner = wins ? one : other;

    room_kill(game, winner, wins ? other : one);
    game->scores[team_of(game, winner)]++;
    room_score(game, game->scores[RED], game->scores[BLUE]);
}

void room_play(room *game, float seconds)
{
    for (long left = lroundf(seconds / STEP_S); left > 0; left--) {
        step(game);
        if (sk_random_chance(&game->dice, FIGHTS_A_SECOND * STEP_S)) {
            fight(game);
        }
    }
}

uint32_t room_level(const room *game, uint32_t seat)
{
    return sk_bot_level(game->world, game->units[seat]);
}

sk_skill_estimate room_estimate(const room *game)
{
    sk_skill_estimate estimate = {.size = sizeof estimate};
    assert_ok(sk_player_get_estimate(game->world, game->units[PLAYER], &estimate));
    return estimate;
}

int room_lead(const room *game)
{
    if (game->has_teams) {
        return game->scores[RED] - game->scores[BLUE];
    }

    int best = 0;
    for (uint32_t seat = PLAYER + 1; seat < SEATS; seat++) {
        best = game->kills[seat] > best ? game->kills[seat] : best;
    }
    return game->kills[PLAYER] - best;
}

uint32_t room_reversals(const room *game)
{
    uint32_t came_from[SEATS] = {0};
    uint32_t reversals = 0;

    for (uint32_t i = 0; i < game->change_count; i++) {
        const sk_skill_change *change = &game->changes[i];
        reversals += change->to == came_from[change->bot.slot];
        came_from[change->bot.slot] = change->from;
    }
    return reversals;
}
