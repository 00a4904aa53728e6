#include "portable_match.h"

#include <arena/arena.h>
#include <skirmish/waypoints.h>

enum {
    TICK_RATE = 60
};

static uint64_t play(arena_match *match, uint32_t bots, uint32_t seconds)
{
    /* As the command does, and the hash shows it. */
    sk_world_select_set(arena_world(match), "dm");

    arena_player_def bot = arena_player_def_default();
    for (uint32_t count = 0; count < bots; count++) {
        uint32_t player;
        if (arena_add_player(match, &bot, &player, NULL) != SK_OK) {
            return 0;
        }
    }

    for (uint32_t step = 0; step < seconds * TICK_RATE; step++) {
        if (arena_step(match, 1.0f / TICK_RATE) != SK_OK) {
            return 0;
        }
    }
    return arena_hash(match);
}

uint64_t play_portable_match(const void *level_bytes, size_t size, uint32_t seed, uint32_t bots,
                             uint32_t seconds)
{
    sk_level *level;
    if (sk_level_load(level_bytes, size, NULL, &level, NULL) != SK_OK) {
        return 0;
    }

    arena_def def = arena_def_default();
    def.level = level;
    def.seed = seed;
    def.max_players = bots;

    uint64_t hash = 0;
    arena_match *match;
    if (arena_create(&def, &match, NULL) == SK_OK) {
        hash = play(match, bots, seconds);
        arena_destroy(match);
    }
    sk_level_destroy(level);
    return hash;
}
