/* Shares out the objectives among the bots. */
#ifndef SKIRMISH_WORLD_OBJECTIVES_H
#define SKIRMISH_WORLD_OBJECTIVES_H

#include "world/world.h"

static inline void ski_objectives_step(sk_world *world)
{
    (void)world;
}

#endif
