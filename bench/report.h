/* The figures of a run, and their two forms: JSON, and tables to read. */
#ifndef SKIRMISH_BENCH_REPORT_H
#define SKIRMISH_BENCH_REPORT_H

#include <jansson.h>
#include <stdbool.h>

typedef struct bench_report {
    json_t *keys;
    json_t *details;  /* tables, which hold rows, which hold figures, each by name */
    json_t *failures; /* answers that disagree */
} bench_report;

bench_report report_create(void);
void report_destroy(bench_report *report);

/* A row of a table of details, made if it is new. Making one is told on standard error, as
 * progress, so ask for it before the work. */
json_t *report_row(bench_report *report, const char *table, const char *name);

/* Sets a figure of a row, or with `keys` a key. */
void put(json_t *row, const char *name, double value);

/* Sets a key to the geometric mean, or the largest, of one column of a table. */
void report_mean(bench_report *report, const char *key, const char *table, const char *column);
void report_most(bench_report *report, const char *key, const char *table, const char *column);

void report_failure(bench_report *report, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

void report_print_json(const bench_report *report, const char *effort);
void report_print_tables(const bench_report *report, const char *effort);

#endif
