#include "reference/rows.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_DECIMALS = 54 /* enough for the smallest float */
};

bool next_row(bool per_level, uint32_t *index, sk_tunable *row)
{
    row->size = sizeof *row;
    while (sk_tunable_get((*index)++, row) == SK_OK) {
        if ((row->per_level != 0) == per_level) {
            return true;
        }
    }
    return false;
}

row_text row_key(const sk_tunable *row, uint32_t level)
{
    row_text key;
    if (row->per_level) {
        (void)snprintf(key.text, sizeof key.text, "levels.%u.%s", level, row->key);
    } else {
        (void)snprintf(key.text, sizeof key.text, "%s", row->key);
    }
    return key;
}

sk_range row_value(const sk_tuning *tuning, const sk_tunable *row, uint32_t level)
{
    sk_range value = {0};
    sk_tuning_get(tuning, row_key(row, level).text, &value);
    return value;
}

row_text number_text(float value)
{
    row_text number;
    for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
        (void)snprintf(number.text, sizeof number.text, "%.*f", decimals, (double)value);
        if ((float)strtod(number.text, NULL) == value) {
            break;
        }
    }
    return number;
}

row_text row_value_text(const sk_tuning *tuning, const sk_tunable *row, uint32_t level)
{
    sk_range value = row_value(tuning, row, level);
    if (row->type == SK_TUNABLE_SWITCH) {
        return value.low != 0.0f ? (row_text){"true"} : (row_text){"false"};
    }
    if (row->type != SK_TUNABLE_RANGE) {
        return number_text(value.low);
    }

    row_text range;
    (void)snprintf(range.text, sizeof range.text, "[%.64s, %.64s]", number_text(value.low).text,
                   number_text(value.high).text);
    return range;
}

row_text row_allowed_text(const sk_tunable *row)
{
    static const char *const openings[] = {
        [SK_TUNABLE_NUMBER] = "",
        [SK_TUNABLE_WHOLE] = "whole, ",
        [SK_TUNABLE_CHANCE] = "a chance, ",
        [SK_TUNABLE_RANGE] = "a range, ",
    };
    if (row->type == SK_TUNABLE_SWITCH) {
        return (row_text){"true or false"};
    }

    row_text allowed;
    (void)snprintf(allowed.text, sizeof allowed.text, "%s%.32s to %.32s%s%s", openings[row->type],
                   number_text(row->allowed.low).text, number_text(row->allowed.high).text,
                   row->unit[0] != '\0' ? " " : "", row->unit);
    return allowed;
}

row_text row_group(const sk_tunable *row)
{
    const char *dot = strchr(row->key, '.');
    row_text group;
    (void)snprintf(group.text, sizeof group.text, "%.*s", dot != NULL ? (int)(dot - row->key) : 0,
                   row->key);
    return group;
}
