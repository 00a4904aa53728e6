/* OpenArena's own game module, which does all the playing while we stand between it and the
 * engine. */
#ifndef OA_GAME_H
#define OA_GAME_H

#include "engine.h"

#define OA_GAME_ARGUMENTS 12

/* Stops the server with a message if the module cannot be loaded. */
void oa_game_load(oa_engine_call *engine);
void oa_game_unload(void);

intptr_t oa_game_forward(int command, const int arguments[OA_GAME_ARGUMENTS]);
intptr_t oa_game_call(int command, int first, int second, int third);

/* To be asked after the game's start. Says why on the console if not. */
bool oa_game_has_known_layout(void);

/* An entry of its table of items, or NULL. */
const uint8_t *oa_game_item(int index);

#endif
