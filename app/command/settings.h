/* The flags that `run` and `play` share. Faults are left in the arguments. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "command/flags.h"
#include "command/playing.h"

void override_settings(arguments *given, scenario *plan);
play_outputs read_outputs(arguments *given, const scenario *plan);

/* NULL with --json. A trace on standard output stays pure JSON Lines. */
FILE *stream_for_text(const arguments *given);

#endif
