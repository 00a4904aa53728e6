/* The aiming hand: turns the view as a person would, and pulls the trigger when it is on target. */
#ifndef SKIRMISH_BOT_HAND_H
#define SKIRMISH_BOT_HAND_H

#include "mind/mind.h"

/* Every step: sets the input's view, and the fire button. */
void ski_hand_step(sk_mind *mind);

#endif
