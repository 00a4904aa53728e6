/* A bot: a mind with the built-in actions, legs and an aiming hand. */
#ifndef SKIRMISH_BOT_BOT_H
#define SKIRMISH_BOT_BOT_H

#include "mind/mind.h"

sk_status ski_bot_register_actions(sk_action_registry *registry);

void ski_bot_add_actions(sk_action_list *list);

/* Stops what it was doing and wipes its mind, for a death or a new life. */
void ski_bot_reset(sk_mind *mind);

/* Walks the action list, which leaves the mind's wants. */
void ski_bot_think(sk_mind *mind);

/* Turns the wants into the input for the coming step. */
void ski_bot_drive(sk_mind *mind);

/* Instead of thinking and driving: asks for nothing, and forgets nothing. */
void ski_bot_rest(sk_mind *mind);

sk_intent ski_bot_intent(const sk_mind *mind);

/* Asks the cache for what a thought that is about to begin will read. It changes no result. */
void ski_fetch_pickup_costs(const sk_mind *mind);

#endif
