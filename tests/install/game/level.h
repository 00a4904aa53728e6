#ifndef GAME_LEVEL_H
#define GAME_LEVEL_H

#ifdef SINGLE_FILE
#include "skirmish.h"
#else
#include <skirmish/skirmish.h>
#endif

/* A floor of 30 m by 30 m round the origin; NULL after a failure. */
sk_level *make_level(void);

#endif
