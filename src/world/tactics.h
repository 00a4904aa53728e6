/* The world's side of tactics: what concerns a squad's friends. It never looks at an enemy. */
#ifndef SKIRMISH_WORLD_TACTICS_H
#define SKIRMISH_WORLD_TACTICS_H

#include "world/squads.h"

void ski_world_plan_tactics(sk_world *world, const ski_muster *muster);

/* Finds helpers for the squads that have called in this step. */
void ski_world_answer_calls(sk_world *world);

#endif
