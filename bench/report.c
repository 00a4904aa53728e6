#include "report.h"

#include "basics.h"

#include <stdio.h>

#define DIGITS 4
#define NARROWEST_COLUMN 9

typedef enum bound {
    REPORTED,
    AT_LEAST,
    AT_MOST
} bound;

typedef struct target {
    const char *key;
    bound kind;
    double limit;
} target;

static const target targets[] = {
    {"path_speedup", AT_LEAST, 2},      {"ray_speedup", AT_LEAST, 0.8},
    {"crowd_speedup", AT_LEAST, 2},     {"scale_cost", AT_MOST, 12},
    {"sleep_share", AT_MOST, 0.01},     {"spike_ratio", AT_MOST, 3},
    {"thread_speedup", AT_LEAST, 1.6},  {"bytes_per_bot", AT_MOST, 4096},
    {"step_allocations", AT_MOST, 0},   {"sight_delay_ratio", AT_MOST, 1.2},
    {"path_delay_ratio", AT_MOST, 1.2}, {"aim_update_ns", REPORTED, 0},
    {"action_update_ns", REPORTED, 0},  {"drone_step_ns", REPORTED, 0},
};

bench_report report_create(void)
{
    return (bench_report){json_object(), json_object(), json_array()};
}

void report_destroy(bench_report *report)
{
    json_decref(report->keys);
    json_decref(report->details);
    json_decref(report->failures);
}

static json_t *member(json_t *parent, const char *name)
{
    if (json_object_get(parent, name) == NULL &&
        json_object_set_new(parent, name, json_object()) != 0) {
        give_up("the name \"%s\" is not UTF-8", name);
    }
    return json_object_get(parent, name);
}

json_t *report_row(bench_report *report, const char *table, const char *name)
{
    json_t *rows = member(report->details, table);
    if (json_object_get(rows, name) == NULL) {
        fprintf(stderr, "%s: %s\n", table, name);
    }
    return member(rows, name);
}

void put(json_t *row, const char *name, double value)
{
    json_t *figure = json_null();
    if (isfinite(value)) {
        bool is_whole = value == floor(value) && fabs(value) < 1e15;
        figure = is_whole ? json_integer((json_int_t)value) : json_real(value);
    }
    json_object_set_new(row, name, figure);
}

/* NaN for what could not be measured. */
static double value_of(const json_t *figure)
{
    return json_is_number(figure) ? json_number_value(figure) : NAN;
}

void report_mean(bench_report *report, const char *key, const char *table, const char *column)
{
    json_t *rows = json_object_get(report->details, table);
    const char *name;
    json_t *row;

    double logarithms = 0.0;
    json_object_foreach (rows, name, row) {
        logarithms += log(value_of(json_object_get(row, column)));
    }
    put(report->keys, key, exp(logarithms / (double)json_object_size(rows)));
}

void report_most(bench_report *report, const char *key, const char *table, const char *column)
{
    const char *name;
    json_t *row;

    double most = 0.0;
    json_object_foreach (json_object_get(report->details, table), name, row) {
        const json_t *figure = json_object_get(row, column);
        if (figure != NULL && (value_of(figure) > most || isnan(value_of(figure)))) {
            most = value_of(figure);
        }
    }
    put(report->keys, key, most);
}

void report_failure(bench_report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *cause = json_vsprintf(format, arguments);
    va_end(arguments);

    fprintf(stderr, "FAILED: %s\n", json_string_value(cause));
    json_array_append_new(report->failures, cause);
}

static bool is_met(const target *goal, const json_t *figure)
{
    double value = value_of(figure);
    return goal->kind == AT_LEAST ? value >= goal->limit : value <= goal->limit;
}

void report_print_json(const bench_report *report, const char *effort)
{
    json_t *verdicts = json_object();
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        const target *goal = &targets[i];
        const json_t *figure = json_object_get(report->keys, goal->key);
        if (figure != NULL && goal->kind != REPORTED) {
            json_t *verdict = member(verdicts, goal->key);
            put(verdict, goal->kind == AT_LEAST ? "at_least" : "at_most", goal->limit);
            json_object_set_new(verdict, "met", json_boolean(is_met(goal, figure)));
        }
    }

    json_t *all = json_copy(report->keys);
    json_object_set_new(all, "effort", json_string(effort));
    json_object_set_new(all, "targets", verdicts);
    json_object_set(all, "failures", report->failures);
    json_object_set(all, "details", report->details);
    json_dumpf(all, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(all);
}

static void print_figure(const json_t *figure, int width)
{
    if (json_is_string(figure)) {
        printf("  %*s", width, json_string_value(figure));
    } else if (!json_is_number(figure)) {
        printf("  %*s", width, "-");
    } else if (json_number_value(figure) >= 1000.0) {
        printf("  %*.0f", width, json_number_value(figure));
    } else {
        printf("  %*.*g", width, DIGITS, json_number_value(figure));
    }
}

static int wider(int width, const char *text)
{
    return text != NULL && (int)strlen(text) > width ? (int)strlen(text) : width;
}

/* `columns` has a figure of each column that any row has. */
static void print_row(const char *name, int name_width, const json_t *row, json_t *columns)
{
    const char *column;
    json_t *sample;

    printf("%-*s", name_width, name);
    json_object_foreach (columns, column, sample) {
        int width = wider(wider(NARROWEST_COLUMN, column), json_string_value(sample));
        if (row == NULL) {
            printf("  %*s", width, column);
        } else {
            print_figure(json_object_get(row, column), width);
        }
    }
    putchar('\n');
}

static void print_table(const char *title, json_t *rows)
{
    json_t *columns = json_object();
    int name_width = wider(0, title);
    const char *name;
    json_t *row;

    json_object_foreach (rows, name, row) {
        json_object_update(columns, row);
        name_width = wider(name_width, name);
    }

    print_row(title, name_width, NULL, columns);
    json_object_foreach (rows, name, row) {
        print_row(name, name_width, row, columns);
    }
    putchar('\n');
    json_decref(columns);
}

static void print_key(const target *goal, const json_t *figure)
{
    printf("%-18s", goal->key);
    print_figure(figure, NARROWEST_COLUMN);
    if (goal->kind != REPORTED) {
        printf("  %-8s %-5g  %s", goal->kind == AT_LEAST ? "at least" : "at most", goal->limit,
               is_met(goal, figure) ? "met" : "MISSED");
    }
    putchar('\n');
}

void report_print_tables(const bench_report *report, const char *effort)
{
    const char *title;
    json_t *rows;
    json_object_foreach (report->details, title, rows) {
        print_table(title, rows);
    }

    if (json_object_size(report->keys) > 0) {
        printf("%-18s  %*s  target (%s run)\n", "key", NARROWEST_COLUMN, "figure", effort);
    }
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        const json_t *figure = json_object_get(report->keys, targets[i].key);
        if (figure != NULL) {
            print_key(&targets[i], figure);
        }
    }

    for (size_t i = 0; i < json_array_size(report->failures); i++) {
        printf("FAILED: %s\n", json_string_value(json_array_get(report->failures, i)));
    }
}
