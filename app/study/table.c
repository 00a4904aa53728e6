#include "study/views.h"

#include "common/text.h"
#include "study/estimate.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct cell {
    char text[64];
} cell;

study_caption describe_study(const study_terms *terms)
{
    char map[sizeof terms->map];
    skk_copy_printable(map, sizeof map, terms->map);

    study_caption caption;
    (void)snprintf(caption.text, sizeof caption.text,
                   "%s, %u %s of %g s for each figure, seeds from %" PRIu64 ", 95%% intervals", map,
                   terms->matches, terms->matches == 1 ? "match" : "matches", terms->seconds,
                   terms->seed);
    return caption;
}

static cell format_cell(const study_column *column, const json_t *row)
{
    estimate figure = estimate_get(row, column->key);
    bool is_share = column->style == COLUMN_SHARE;
    double scale = is_share ? 100.0 : 1.0;
    int decimals = column->style == COLUMN_RATIO ? 2 : is_share;
    cell result = {"-"};

    if (isnan(figure.value)) {
        return result;
    }
    if (column->style == COLUMN_NUMBER) {
        (void)snprintf(result.text, sizeof result.text, "%.6g", figure.value);
    } else {
        (void)snprintf(result.text, sizeof result.text, "%*.*f%s", is_share ? 5 : 0, decimals,
                       figure.value * scale, is_share ? "%" : "");
    }

    if (!isnan(figure.low)) {
        size_t used = strlen(result.text);
        (void)snprintf(result.text + used, sizeof result.text - used, " (%.*f to %.*f)", decimals,
                       figure.low * scale, decimals, figure.high * scale);
    }
    return result;
}

static int width_of(const study_column *column, const json_t *rows)
{
    size_t width = strlen(column->heading);
    for (size_t index = 0; index < json_array_size(rows); index++) {
        size_t length = strlen(format_cell(column, json_array_get(rows, index)).text);
        width = length > width ? length : width;
    }
    return (int)width;
}

/* A NULL row is that of the headings. */
static void print_row(FILE *stream, const study *kind, const json_t *rows, const json_t *row)
{
    for (const study_column *column = kind->columns; column->key != NULL; column++) {
        cell content = format_cell(column, row);
        const char *text = row != NULL ? content.text : column->heading;
        const char *gap = column != kind->columns ? "   " : "";

        if (!column->has_interval) {
            fprintf(stream, "%s%*s", gap, width_of(column, rows), text);
        } else {
            fprintf(stream, "%s%-*s", gap, column[1].key != NULL ? width_of(column, rows) : 0,
                    text);
        }
    }
    fputc('\n', stream);
}

void print_study_table(FILE *stream, const study_terms *terms, const json_t *summary)
{
    const study *kind = terms->kind;
    const json_t *rows = json_object_get(summary, kind->rows_key);
    fprintf(stream, "%s\n%s\n\n", kind->title, describe_study(terms).text);

    print_row(stream, kind, rows, NULL);
    for (size_t index = 0; index < json_array_size(rows); index++) {
        print_row(stream, kind, rows, json_array_get(rows, index));
    }

    fputc('\n', stream);
    kind->print_notes(stream, summary);
}

static void print_field(FILE *stream, const char *separator, double value)
{
    fputs(separator, stream);
    if (!isnan(value)) {
        fprintf(stream, "%.15g", value);
    }
}

static void print_record(FILE *stream, const study *kind, const json_t *row)
{
    for (const study_column *column = kind->columns; column->key != NULL; column++) {
        estimate figure = estimate_get(row, column->key);
        print_field(stream, column != kind->columns ? "," : "", figure.value);
        if (column->has_interval) {
            print_field(stream, ",", figure.low);
            print_field(stream, ",", figure.high);
        }
    }
    fputc('\n', stream);
}

void print_study_csv(FILE *stream, const study_terms *terms, const json_t *summary)
{
    const study *kind = terms->kind;
    for (const study_column *column = kind->columns; column->key != NULL; column++) {
        fprintf(stream, "%s%s", column != kind->columns ? "," : "", column->key);
        if (column->has_interval) {
            fprintf(stream, ",%s_low,%s_high", column->key, column->key);
        }
    }
    fputc('\n', stream);

    const json_t *rows = json_object_get(summary, kind->rows_key);
    for (size_t index = 0; index < json_array_size(rows); index++) {
        print_record(stream, kind, json_array_get(rows, index));
    }
}
