/* A match in the real arena, on a map written as YAML and baked. */
#ifndef SKIRMISH_TESTS_PATROLS_FIELD_H
#define SKIRMISH_TESTS_PATROLS_FIELD_H

#include "support/testing.h"

#include <arena/arena.h>
#include <skirmish/skirmish.h>

#define FIELD_STEP_S (1.0f / 60.0f)

typedef struct field {
    sk_level *level;
    arena_match *match;
    sk_world *world;
    float seconds;
} field;

sk_level *bake_shapes(const char *shapes);

/* The field takes the level over. */
field open_field(sk_level *level);
void close_field(field *game);

/* All players are allies. */
uint32_t add_player(field *game, sk_vec3 start, bool is_bot);

void tick(field *game);
arena_player player_of(const field *game, uint32_t player);

/* The seconds until a player is within 2 m of a spot, or INFINITY after `limit_s`. */
float time_to_reach(field *game, uint32_t player, sk_vec3 spot, float limit_s);

uint32_t place_waypoint(sk_world *world, sk_vec3 position, const char *sets);

#endif
