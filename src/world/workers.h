/* The part of a step that runs on the game's threads. */
#ifndef SKIRMISH_WORLD_WORKERS_H
#define SKIRMISH_WORLD_WORKERS_H

#include "world/world.h"

/* Bots are run in the order of their tiles. */
uint16_t ski_tile_at(sk_vec3 position);

/* Has every awake bot run once, and returns when all have. */
void ski_world_run_workers(sk_world *world);

/* `index` is among the awake bots. */
void ski_world_run_bot(ski_worker *worker, uint32_t index);

#endif
