/* Objectives, the flags that make some of them, and sharing them out among the bots. */
#ifndef SKIRMISH_WORLD_OBJECTIVES_H
#define SKIRMISH_WORLD_OBJECTIVES_H

#include "world/world.h"

static inline bool ski_generation_is_live(uint32_t generation)
{
    return (generation & 1U) != 0;
}

/* objectives.c */
void ski_objective_open(ski_objectives *objectives, uint32_t slot);
void ski_objective_close(ski_objectives *objectives, uint32_t slot);

/* flags.c: writes each flag's objectives from how the flags stand. */
void ski_flags_plan(sk_world *world);

/* duties.c: before the minds think. */
void ski_objectives_step(sk_world *world);

#endif
