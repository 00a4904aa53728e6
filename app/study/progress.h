/* A progress bar, on one line of a terminal. */
#ifndef APP_PROGRESS_H
#define APP_PROGRESS_H

#include <stdio.h>

typedef struct progress_bar {
    FILE *stream; /* NULL draws nothing */
    size_t done;
    size_t total;
    double began_s;
    double drawn_s;
} progress_bar;

progress_bar progress_begin(FILE *stream, size_t total);

/* Counts one more match as done. */
void progress_advance(progress_bar *bar);

/* Leaves the line empty. */
void progress_end(const progress_bar *bar);

#endif
