/* One bot in the arena, on a small map that is written in YAML and baked. */
#ifndef SKIRMISH_TESTS_TRAVEL_TRIP_H
#define SKIRMISH_TESTS_TRAVEL_TRIP_H

#include "support/testing.h"

#include <arena/arena.h>
#include <skirmish/vec3.h>

#define RATE_COUNT 3
extern const float trip_rates[RATE_COUNT];

typedef struct trip {
    sk_level *level;
    arena_match *match;
    float hz;
    uint32_t bot;

    uint32_t crossed[SK_LINK_SWIM + 1]; /* by kind of link */
    uint32_t failures;
    uint32_t jams;
    uint32_t refusals; /* thoughts in which the bot found no way to its goal */
} trip;

/* The caller destroys it, or passes it to trip_open_level. */
sk_level *import_text(const char *yaml);
sk_level *bake_and_destroy(sk_level *geometry);

/* The bot starts at the map's spawn with 100 health. It is left to itself until it is sent off. */
void trip_open(trip *way, const char *yaml, float hz);
void trip_open_level(trip *way, sk_level *level, float hz);
void trip_close(trip *way);

uint32_t trip_add_player(trip *way, sk_vec3 start, bool is_bot);
arena_player trip_bot(const trip *way);

void trip_play(trip *way, float seconds);

/* Whether the bot gets there in time. It stays under that order afterwards. */
bool trip_go(trip *way, sk_vec3 goal, float seconds);

/* Orders the bot to keep moving in a direction, as a dodge does. */
void trip_push(sk_vec3 direction);

/* At each rate: the bot gets to the goal unhurt and without a hitch, by a link of that kind. */
void assert_crosses(const char *yaml, sk_vec3 goal, uint32_t kind, float seconds);

#endif
