/* Places round the leader, and the arc that each member watches. */
#ifndef SKIRMISH_SQUAD_FORMATION_H
#define SKIRMISH_SQUAD_FORMATION_H

#include "squad/squad.h"

/* The leader makes for the goal, and waits for stragglers. */
void ski_formation_march(const ski_muster *muster, sk_vec3 goal);

/* The leader stands, and the rest form up. */
void ski_formation_halt(const ski_muster *muster);

#endif
