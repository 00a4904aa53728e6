/* What a level holds, and what in it cannot be reached. */
#ifndef APP_LEVEL_REPORT_H
#define APP_LEVEL_REPORT_H

#include "report/json.h"

#include <skirmish/level.h>

/* "jump" and so on. */
const char *link_kind_name(uint32_t kind);

/* Adds the report's fields to an object. */
sk_status level_to_json(const sk_level *level, json_t *report, sk_error *error);

/* Prints those fields for people. */
void print_level_report(FILE *stream, json_t *report);

#endif
