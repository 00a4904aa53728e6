/* A study's summary, from study_sum_up, for people and for spreadsheets. */
#ifndef APP_VIEWS_H
#define APP_VIEWS_H

#include "study/study.h"

typedef void study_view(FILE *stream, const study_terms *terms, const json_t *summary);

study_view print_study_table;
study_view print_study_csv;
study_view print_study_chart; /* as SVG */

typedef struct study_caption {
    char text[256];
} study_caption;

/* One line on what was played. */
study_caption describe_study(const study_terms *terms);

#endif
