#include "server/room.h"

#include <skirmish/backfill.h>

#include <sys/random.h>

static const float REPLACED_AT_ONCE_CHANCE = 0.5f;

static bool is_soldier(const scenario_unit *unit)
{
    return unit->control == CONTROL_BOT || unit->control == CONTROL_DUMMY ||
           unit->control == CONTROL_WALKER;
}

/* As backfill counts them. */
static bool takes_a_seat(const scenario *plan, const scenario_unit *unit)
{
    uint32_t last_team = plan->mode == ARENA_DEATHMATCH ? SK_NO_TEAM : 2;
    return is_soldier(unit) && !unit->player.is_extra && !unit->joins_later &&
           unit->player.team <= last_team;
}

/* In the team modes, a scenario's own units alone make no room: backfill would even out the sides
 * that its author chose. */
static uint32_t size_room(const scenario *plan)
{
    uint32_t seated = 0;
    bool has_bot = false;

    for (size_t index = 0; index < plan->units.count; index++) {
        const scenario_unit *unit = &plan->units.items[index];
        if (takes_a_seat(plan, unit)) {
            seated++;
            has_bot |= unit->control == CONTROL_BOT && !unit->player.has_start;
        }
    }
    return plan->bots > 0 || (has_bot && plan->mode == ARENA_DEATHMATCH) ? plan->bots + seated : 0;
}

sk_status room_prepare(scenario *plan, uint32_t human_seats, sk_error *error)
{
    /* The match's own seed is no secret, and would give away the first bots' ids and names. */
    if (getentropy(&plan->guest_seed, sizeof plan->guest_seed) != 0) {
        return skk_fail(error, SK_IO_ERROR, "the system gave no random bytes");
    }

    /* A squad keeps its members. */
    for (size_t index = 0; index < plan->units.count; index++) {
        arena_player_def *player = &plan->units.items[index].player;
        player->is_extra |= player->group != 0 && player->is_bot;
    }

    /* The director then has levels to go to either way. */
    if (plan->bot_level == 0 && plan->units.count == 0) {
        plan->bot_level = (sk_tuning_level_count(plan->tuning) + 1) / 2;
    }

    if (plan->room_size == 0 || plan->bots > 0) {
        plan->room_size = size_room(plan);
    }
    plan->bots = 0;
    plan->director = true;
    plan->human_seats = human_seats;

    if (plan->units.count + plan->room_size + human_seats >= ARENA_MAX_PLAYERS) {
        return skk_fail(
            error, SK_FULL, "%s: %zu units, a room of %u and %u clients are over the limit of %d",
            plan->source, plan->units.count, plan->room_size, human_seats, ARENA_MAX_PLAYERS - 1);
    }
    return SK_OK;
}

static bool has_spawn(const sk_level *level)
{
    sk_point point = {.size = sizeof point};
    for (uint32_t index = 0; sk_level_get_point(level, index, &point) == SK_OK; index++) {
        if (point.kind == SK_POINT_SPAWN) {
            return true;
        }
    }
    return false;
}

/* The first bot of a team, or else its first soldier, or NULL. A team of 0 is any. */
static const arena_player_def *find_model(const scenario *plan, uint32_t team)
{
    const arena_player_def *model = NULL;

    for (size_t index = 0; index < plan->units.count; index++) {
        const scenario_unit *unit = &plan->units.items[index];
        if (!is_soldier(unit) || (team != SK_NO_TEAM && unit->player.team != team)) {
            continue;
        }
        if (unit->control == CONTROL_BOT) {
            return &unit->player;
        }
        model = model != NULL ? model : &unit->player;
    }
    return model;
}

/* Where there is no room of bots to be like, a human is armed as the scenario's soldiers are. */
static void take_after_scenario(const scenario *plan, arena_player_def *human)
{
    const arena_player_def *model = find_model(plan, human->team);
    if (model == NULL) {
        model = find_model(plan, SK_NO_TEAM);
    }
    if (model == NULL) {
        return;
    }

    if (model->is_bot) {
        human->team = human->team != SK_NO_TEAM ? human->team : model->team;
        human->weapons = model->weapons;
        human->endless_ammo = model->endless_ammo;
        human->health = model->health;
        human->armour = model->armour;
    }
    if (!has_spawn(plan->map.level)) {
        human->has_start = model->has_start;
        human->start = model->start;
        human->yaw = model->yaw;
    }
}

scenario_unit room_describe_human(const match *game, uint32_t team)
{
    scenario_unit unit = {.control = CONTROL_HUMAN, .player = arena_player_def_default()};
    unit.player.is_bot = false;
    unit.player.team = game->plan->mode != ARENA_DEATHMATCH ? team : SK_NO_TEAM;

    if (game->plan->room_size == 0) {
        take_after_scenario(game->plan, &unit.player);
    } else if (unit.player.team == SK_NO_TEAM) {
        unit.player.team = sk_backfill_team_for_human(arena_world(game->arena));
    }
    return unit;
}

static uint32_t find_waiting_bot(const match *game, sk_random *random)
{
    uint32_t chosen = SK_NONE;
    uint32_t seen = 0;

    for (uint32_t id = (uint32_t)game->plan->units.count; id < game->cast_size; id++) {
        const match_member *member = &game->cast[id];
        if (member->player != SK_NONE && member->unit.control == CONTROL_BOT &&
            !member->unit.player.is_extra && !member->state.alive &&
            sk_random_below(random, ++seen) == 0) {
            chosen = id;
        }
    }
    return chosen;
}

sk_status room_turn_over(match *game, sk_random *random, sk_error *error)
{
    uint32_t id = find_waiting_bot(game, random);
    if (id == SK_NONE) {
        return SK_NOT_FOUND;
    }

    scenario_unit successor = {.control = CONTROL_BOT, .player = arena_player_def_default()};
    successor.player.team = game->cast[id].state.team;
    successor.player.bot_level = sk_bot_level(arena_world(game->arena), game->cast[id].state.unit);

    uint32_t count = arena_get_info(game->arena).player_count;
    sk_status status = match_dismiss(game, id, error);
    bool is_replaced = arena_get_info(game->arena).player_count == count;

    /* Backfill makes up for a successor who is refused. */
    if (status == SK_OK && !is_replaced && sk_random_chance(random, REPLACED_AT_ONCE_CHANCE)) {
        (void)match_admit(game, &successor, &id, NULL);
    }
    return status;
}
