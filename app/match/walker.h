/* Scripted walkers. They go straight from point to point, with no mind and no path. */
#ifndef APP_WALKER_H
#define APP_WALKER_H

#include "match/match.h"

/* Gives every walker its input for a step of `dt` seconds. */
void walkers_steer(match *game, float dt);

#endif
