/* The server console's `skirmish` command. */
#ifndef OA_CONSOLE_H
#define OA_CONSOLE_H

#include "match.h"

/* False when what was typed is some other command. */
bool oa_console_run(oa_match *match);

#endif
