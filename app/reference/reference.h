/* The table of tunables, with a tuning's values, for people and for editors. */
#ifndef APP_REFERENCE_H
#define APP_REFERENCE_H

#include <skirmish/tuning.h>

#include <stdio.h>

/* With comments. It loads back as the same tuning. */
void print_tuning_yaml(FILE *stream, const sk_tuning *tuning);

void print_tuning_markdown(FILE *stream, const sk_tuning *tuning);

/* False if memory ran out. */
bool print_tuning_schema(FILE *stream, const sk_tuning *tuning);

#endif
