/* Carries out what the world's backfill asks for. */
#include "match.h"

#include <skirmish/backfill.h>

static void announce(arena_match *match, arena_event_kind kind, uint32_t number)
{
    ari_emit(match, (arena_event){.kind = kind,
                                  .player = number,
                                  .other = SK_NONE,
                                  .weapon = SK_NONE,
                                  .cause = "backfill"});
}

static void adopt(arena_match *match, const sk_backfill_request *request)
{
    arena_player_def def = match->backfill_bot;
    def.name = request->name;
    def.team = request->team;
    def.bot_level = request->level;

    /* There is a free place, since the world has room for no more units than the match. */
    ari_player *player = ari_prepare_player(match, &def);
    player->unit = request->unit;
    announce(match, ARENA_EVENT_JOIN, ari_number_of(match, player));
    ari_admit_player(match, player);
}

static void drop(arena_match *match, const sk_backfill_request *request)
{
    uint32_t number = arena_player_of_unit(match, request->unit);
    if (number != SK_NONE) {
        ari_dismiss_player(match, &match->players[number]);
        announce(match, ARENA_EVENT_LEAVE, number);
    }
}

void ari_backfill(arena_match *match)
{
    sk_backfill_request request = {.size = sizeof request};
    while (sk_backfill_next_request(match->world, &request)) {
        if (request.kind == SK_BACKFILL_JOIN) {
            adopt(match, &request);
        } else {
            drop(match, &request);
        }
    }
}

sk_status arena_start_backfill(arena_match *match, uint32_t room_size, const arena_player_def *bot,
                               const char *const *names, uint32_t name_count, sk_error *error)
{
    arena_player_def model = *bot;
    model.name = NULL;
    model.is_bot = true;
    model.simulates_human = false;
    model.team = SK_NO_TEAM;
    model.has_start = false;

    const char *fault = ari_fault_of_player(match, &model);
    if (fault != NULL) {
        return ari_fail(error, SK_BAD_ARGUMENT, fault);
    }
    if (room_size >= match->def.max_players) {
        return ari_fail(error, SK_BAD_ARGUMENT,
                        "the room must be smaller than max_players, so that a human can join");
    }

    sk_backfill_def def;
    sk_backfill_def_init(&def, sizeof def);
    def.room_size = room_size;
    def.team_count = match->def.mode == ARENA_DEATHMATCH ? 0 : 2;
    def.level = model.bot_level;
    def.names = names;
    def.name_count = name_count;

    sk_status status = sk_backfill_start(match->world, &def);
    if (status != SK_OK) {
        return ari_fail(error, status, "the world refused the names for backfill");
    }

    match->backfill_bot = model;
    ari_backfill(match);
    return SK_OK;
}
