/* Lobbed fire. */
#ifndef SKIRMISH_SQUAD_LOBS_H
#define SKIRMISH_SQUAD_LOBS_H

#include "squad/squad.h"

/* Ends with NULL. */
extern const sk_action_type *const ski_lob_actions[];

#endif
