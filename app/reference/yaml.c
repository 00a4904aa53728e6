#include "reference/reference.h"

#include "reference/rows.h"

#include <string.h>

static void print_comment(FILE *stream, const char *indent, const sk_tunable *row)
{
    fprintf(stream, "%s# %s (%s)\n", indent, row->help, row_allowed_text(row).text);
}

static bool opens_its_group(const sk_tunable *row)
{
    sk_tunable other;
    for (uint32_t index = 0; next_row(false, &index, &other);) {
        if (strcmp(row_group(&other).text, row_group(row).text) == 0) {
            break;
        }
    }
    return strcmp(other.key, row->key) == 0;
}

static void print_group(FILE *stream, const sk_tuning *tuning, const char *group)
{
    bool is_nested = group[0] != '\0';
    const char *indent = is_nested ? "  " : "";
    fputc('\n', stream);
    if (is_nested) {
        fprintf(stream, "%s:\n", group);
    }

    sk_tunable row;
    for (uint32_t index = 0; next_row(false, &index, &row);) {
        if (strcmp(row_group(&row).text, group) == 0) {
            print_comment(stream, indent, &row);
            fprintf(stream, "%s%s: %s\n", indent, row.key + (is_nested ? strlen(group) + 1 : 0),
                    row_value_text(tuning, &row, 0).text);
        }
    }
}

/* The first level has the help for all. */
static void print_level(FILE *stream, const sk_tuning *tuning, uint32_t level)
{
    fprintf(stream, "%s  - # Level %u\n", level > 1 ? "\n" : "", level);

    sk_tunable row;
    for (uint32_t index = 0; next_row(true, &index, &row);) {
        if (level == 1) {
            print_comment(stream, "    ", &row);
        }
        fprintf(stream, "    %s: %s\n", row.key, row_value_text(tuning, &row, level).text);
    }
}

void print_tuning_yaml(FILE *stream, const sk_tuning *tuning)
{
    fputs("# A tuning for Skirmish. Keys that are left out keep their values.\n"
          "# A range is [low, high] or one number, and is drawn from afresh each time.\n",
          stream);

    sk_tunable row;
    for (uint32_t index = 0; next_row(false, &index, &row);) {
        if (opens_its_group(&row)) {
            print_group(stream, tuning, row_group(&row).text);
        }
    }

    fputs("\nlevels:\n", stream);
    for (uint32_t level = 1; level <= sk_tuning_level_count(tuning); level++) {
        print_level(stream, tuning, level);
    }
}
