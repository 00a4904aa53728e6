/* A siege in words and pictures. */
#ifndef SIEGE_STORY_H
#define SIEGE_STORY_H

#include "siege/siege.h"

#include <stdio.h>

/* The castle as it stands, with everyone in it. */
void story_draw(FILE *stream, const siege *game);

/* A line for each record that the last step added to the attackers' histories. */
void story_tell_step(FILE *stream, const siege *game);

/* "starts", "pauses" and so on, for SK_HISTORY_*. */
const char *story_verb(uint32_t what);

#endif
