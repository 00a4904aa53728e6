/* The world's side of lobs. */
#ifndef SKIRMISH_WORLD_LOBS_H
#define SKIRMISH_WORLD_LOBS_H

#include "world/squads.h"

static inline void ski_world_plan_lobs(sk_world *world, const ski_muster *muster)
{
    (void)world;
    (void)muster;
}

#endif
