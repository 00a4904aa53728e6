/* Checks on a file that is about to be written, made before the work that fills it. */
#ifndef APP_OUTPUTS_H
#define APP_OUTPUTS_H

#include "command/flags.h"
#include "scenario/scenario.h"

/* Whether a path is - or leads to where standard output goes. */
bool is_standard_output(const char *path);

/* Leaves a fault in the arguments if the flag's file cannot be written, or is one that the command
 * also reads or writes. `plan` may be NULL. Only a trace may go to standard output. */
void check_output(arguments *given, flag_id id, const scenario *plan);

#endif
