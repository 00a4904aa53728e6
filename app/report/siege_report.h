/* A siege as a result and as a trace. Ids are the attackers in order, and then the player. */
#ifndef APP_SIEGE_REPORT_H
#define APP_SIEGE_REPORT_H

#include "report/trace.h"

/* `time_s` is that of the command's clock. Call it at the start and after each step. */
void trace_siege_step(trace *log, const scenario *plan, const siege *game, double time_s);

/* For a siege that has been played to its end. */
json_t *siege_to_json(const scenario *plan, const siege *game);
void print_siege_summary(FILE *stream, const scenario *plan, const siege *game);

#endif
