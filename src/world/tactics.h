/* The world's side of tactics. */
#ifndef SKIRMISH_WORLD_TACTICS_H
#define SKIRMISH_WORLD_TACTICS_H

#include "world/squads.h"

static inline void ski_world_plan_tactics(sk_world *world, const ski_muster *muster)
{
    (void)world;
    (void)muster;
}

#endif
