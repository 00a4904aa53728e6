#include "jobs.h"

#include <arena/arena.h>
#include <skirmish/waypoints.h>

enum {
    BOTS = 8,
    SECONDS = 30,
    TICK_RATE = 60
};

static const char *play(arena_match *match)
{
    /* As the command does, and the hash shows it. */
    sk_world_select_set(arena_world(match), "dm");

    arena_player_def bot = arena_player_def_default();
    for (uint32_t count = 0; count < BOTS; count++) {
        uint32_t player;
        if (arena_add_player(match, &bot, &player, NULL) != SK_OK) {
            return "a bot is refused";
        }
    }

    for (uint32_t step = 0; step < SECONDS * TICK_RATE; step++) {
        if (arena_step(match, 1.0f / TICK_RATE) != SK_OK) {
            return "a step failed";
        }
    }
    return NULL;
}

const char *play_deathmatch(const sk_level *level, portable_job *job)
{
    arena_def def = arena_def_default();
    def.level = level;
    def.seed = job->seed;
    def.max_players = BOTS;

    arena_match *match;
    if (arena_create(&def, &match, NULL) != SK_OK) {
        return "the match is refused";
    }

    const char *fault = play(match);
    job->hash = arena_hash(match);
    arena_destroy(match);
    return fault;
}
