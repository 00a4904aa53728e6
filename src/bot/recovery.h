/* Getting back to where a bot can live and find its way: onto the mesh, out of lava, up for air. */
#ifndef SKIRMISH_BOT_RECOVERY_H
#define SKIRMISH_BOT_RECOVERY_H

#include "mind/mind.h"

/* Once a thought, after the actions. */
void ski_recovery_plan(sk_mind *mind);

/* Every step: sets the heading and the buttons, unless there is nothing to recover from. */
bool ski_recovery_step(sk_mind *mind);

#endif
