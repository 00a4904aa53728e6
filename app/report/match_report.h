/* The result of a match, for people and for programs. */
#ifndef APP_MATCH_REPORT_H
#define APP_MATCH_REPORT_H

#include "match/verdict.h"
#include "report/json.h"

void print_scoreboard(FILE *stream, const match *game);

json_t *match_to_json(const match *game);

/* The parts that a siege's result shares. */
json_t *start_result(const scenario *plan, uint64_t state_hash, double time_s, uint32_t bots);
void add_figures_to_json(json_t *object, const figure *table, tally counts);
json_t *verdict_to_json(const verdict *result);

#endif
