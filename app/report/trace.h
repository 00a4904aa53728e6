/* A match as JSON Lines. docs/reference/command.md lists the events. */
#ifndef APP_TRACE_H
#define APP_TRACE_H

#include "match/match.h"
#include "report/json.h"

#include <stdio.h>

/* Fill in the first two fields, and leave the rest zero. */
typedef struct trace {
    FILE *stream;
    double interval_s; /* between `unit` lines; 0 is every step */
    double next_sample_s;
    int failure; /* the first errno value, or 0 */
} trace;

/* Call it at the start of a match and after each step. */
void trace_step(trace *log, const match *game);

/* One line. Takes over `fields`. */
void trace_write(trace *log, double time_s, const char *event, json_t *fields);

/* The fields that every `unit` line has. */
json_t *trace_describe_soldier(uint32_t id, const arena_player *state);

#endif
