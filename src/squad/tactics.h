/* Squad tactics. */
#ifndef SKIRMISH_SQUAD_TACTICS_H
#define SKIRMISH_SQUAD_TACTICS_H

#include "squad/squad.h"

/* Ends with NULL. */
extern const sk_action_type *const ski_tactics_actions[];

/* Fills in `helping` and `activity`. */
void ski_tactics_describe(const ski_squad *squad, sk_squad_info *info);

#endif
