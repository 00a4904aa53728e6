/* A small level with a match on it, and players who follow a script. */
#ifndef SKIRMISH_TESTS_GROUND_H
#define SKIRMISH_TESTS_GROUND_H

#include "support/testing.h"

#include <arena/arena.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define EAST (-0.5f * SK_PI) /* +x */
#define WEST (0.5f * SK_PI)

#define RATE_COUNT 5
extern const float test_rates[RATE_COUNT];

typedef struct ground {
    sk_level_builder *builder;
    sk_level *level;
    arena_def def;
    arena_match *match;
    float hz;
    uint32_t event_counts[ARENA_EVENT_LEAVE + 1];
    arena_event last[ARENA_EVENT_LEAVE + 1];
} ground;

/* A floor at height 0 that reaches 100 m each way. Add to it, then start. */
ground lay_ground(float hz);
void add_block(ground *place, sk_vec3 min, sk_vec3 max);
void add_volume(ground *place, uint32_t kind, sk_vec3 min, sk_vec3 max, sk_vec3 vector);
void add_spawn(ground *place, sk_vec3 position);

/* Its trigger is its own box, grown by `margin`. */
void add_mover(ground *place, uint32_t kind, sk_vec3 min, sk_vec3 max, sk_vec3 travel,
               sk_vec3 margin);

void start_match(ground *place);
void clear_ground(ground *place);

/* A scripted player at a fixed start, with 100 health and a machinegun. */
arena_player_def scripted(sk_vec3 start);
uint32_t join(ground *place, arena_player_def def);

/* The weapon in hand is kept. */
void press(ground *place, uint32_t player, sk_input input);

void tick(ground *place);
void play(ground *place, float seconds);
arena_player look_at(const ground *place, uint32_t player);

#endif
