/* The result of a match, for people and for programs. */
#ifndef APP_MATCH_REPORT_H
#define APP_MATCH_REPORT_H

#include "match/match.h"
#include "report/json.h"

void print_scoreboard(FILE *stream, const match *game);

json_t *match_to_json(const match *game);

#endif
