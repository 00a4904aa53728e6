/* A squad in a fight: some fire while others move, by bounds or round the flank. */
#ifndef SKIRMISH_SQUAD_FIREFIGHT_H
#define SKIRMISH_SQUAD_FIREFIGHT_H

#include "squad/orders.h"

void ski_firefight_plan(const ski_muster *muster, const ski_aim *aim);

/* Where the squad must get to in spite of the fight. False if it should stay and fire. */
bool ski_firefight_goal(const ski_muster *muster, const ski_aim *aim, sk_vec3 *out);

#endif
