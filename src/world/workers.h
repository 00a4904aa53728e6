/* The part of a step that runs on the game's threads. */
#ifndef SKIRMISH_WORLD_WORKERS_H
#define SKIRMISH_WORLD_WORKERS_H

#include "world/world.h"

/* Bots are run in the order of their tiles. */
uint16_t ski_tile_at(sk_vec3 position);

/* Has every awake bot run once, and returns when all have. */
void ski_world_run_workers(sk_world *world);

/* Asking for a whole mind at once stalls the processor, so it is spread over a thought. */
static inline void ski_fetch_quarter_of_next_mind(const ski_worker *worker, size_t quarter)
{
    size_t bytes = worker->world->mind_stride / 4;
    ski_prefetch(worker->next_mind + quarter * bytes, bytes);
}

/* `index` is among the awake bots. */
void ski_world_run_bot(ski_worker *worker, uint32_t index);

#endif
