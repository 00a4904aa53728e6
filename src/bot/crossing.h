/* Crossing links: see cross_kinds.h for how. It runs every step, as timing matters. */
#ifndef SKIRMISH_BOT_CROSSING_H
#define SKIRMISH_BOT_CROSSING_H

#include "mind/mind.h"

/* Begins the crossing once the bot is near enough to the link's start. */
void ski_crossing_approach(sk_mind *mind, uint32_t link);

/* Takes up a pad's link when the bot was thrown without meaning to be. */
void ski_crossing_notice_launch(sk_mind *mind);

/* Sets the heading and the jump button. False when the crossing has ended instead. */
bool ski_crossing_step(sk_mind *mind);

/* Once a thought while it crosses: a ladder decides where the bot looks. */
void ski_crossing_look(sk_mind *mind);

#endif
