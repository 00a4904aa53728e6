#include "reference/reference.h"

#include "reference/rows.h"

static void print_rows(FILE *stream, const sk_tuning *tuning, bool per_level, uint32_t value_count)
{
    for (uint32_t column = 0; column < value_count + 3; column++) {
        fputs("| --- ", stream);
    }
    fputs("|\n", stream);

    sk_tunable row;
    for (uint32_t index = 0; next_row(per_level, &index, &row);) {
        fprintf(stream, "| `%s` |", row.key);
        for (uint32_t level = 1; level <= value_count; level++) {
            fprintf(stream, " %s |", row_value_text(tuning, &row, level).text);
        }
        fprintf(stream, " %s | %s |\n", row_allowed_text(&row).text, row.help);
    }
}

void print_tuning_markdown(FILE *stream, const sk_tuning *tuning)
{
    fputs("| key | default | allowed | meaning |\n", stream);
    print_rows(stream, tuning, false, 1);

    uint32_t level_count = sk_tuning_level_count(tuning);
    fputs("\n| key, after `levels.N.` |", stream);
    for (uint32_t level = 1; level <= level_count; level++) {
        fprintf(stream, " level %u |", level);
    }
    fputs(" allowed | meaning |\n", stream);
    print_rows(stream, tuning, true, level_count);
}
