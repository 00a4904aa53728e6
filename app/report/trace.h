/* A match as JSON Lines. docs/command.md lists the events. */
#ifndef APP_TRACE_H
#define APP_TRACE_H

#include "match/match.h"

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

#endif
