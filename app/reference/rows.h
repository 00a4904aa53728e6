/* The parts of a tunable, as text. */
#ifndef APP_ROWS_H
#define APP_ROWS_H

#include <skirmish/tuning.h>

typedef struct row_text {
    char text[160];
} row_text;

/* Steps through the rows of one kind. `*index` starts at 0. */
bool next_row(bool per_level, uint32_t *index, sk_tunable *row);

/* `level` is from 1, and is ignored by rows that are not per level. */
row_text row_key(const sk_tunable *row, uint32_t level);
sk_range row_value(const sk_tuning *tuning, const sk_tunable *row, uint32_t level);

/* As in YAML: "true", "0.25" or "[0.2, 0.3]". */
row_text row_value_text(const sk_tuning *tuning, const sk_tunable *row, uint32_t level);

/* Such as "0 to 10000 m". */
row_text row_allowed_text(const sk_tunable *row);

/* What comes before the key's first dot, or "". */
row_text row_group(const sk_tunable *row);

/* The shortest that reads back as the same float, without an exponent. */
row_text number_text(float value);

#endif
