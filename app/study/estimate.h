/* Figures with their 95% confidence intervals. */
#ifndef APP_ESTIMATE_H
#define APP_ESTIMATE_H

#include "report/json.h"

/* What is not known is NAN. */
typedef struct estimate {
    double value;
    double low;
    double high;
} estimate;

estimate estimate_unknown(void);

/* By Wilson's interval, which holds near 0 and 1 too. */
estimate estimate_share(double successes, double trials);

/* For a figure whose error is about normal. */
estimate estimate_normal(double value, double variance);

/* All zero is an empty one. */
typedef struct sample {
    double count;
    double sum;
    double sum_of_squares;
} sample;

void sample_add(sample *values, double value);
estimate estimate_mean(const sample *values);

/* The value goes under `key`, and [low, high] under the key with "_interval" after it. */
void estimate_put(json_t *object, const char *key, estimate figure);
estimate estimate_get(const json_t *object, const char *key);

#endif
