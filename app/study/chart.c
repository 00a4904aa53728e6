/* A study's charted columns against its first, with their intervals, as SVG. */
#include "study/views.h"

#include "common/array.h"
#include "study/estimate.h"

#include <math.h>

/* In pixels, from the top left. */
enum {
    WIDTH = 760,
    HEIGHT = 460,
    PLOT_LEFT = 76,
    PLOT_RIGHT = 736,
    PLOT_TOP = 100,
    PLOT_BOTTOM = 400,
    PLOT_INSET = 48, /* before the first row and after the last */
    LEGEND_Y = 80,
    LEGEND_STEP = 150,
    SERIES_SHIFT = 7, /* keeps the intervals of one row apart */
    MOST_GRID_STEPS = 6,
    MOST_ROW_LABELS = 16
};

/* Okabe and Ito's, which the colour-blind can tell apart. */
static const char *const COLOURS[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7"};

typedef struct axis {
    double low;
    double high;
    double step;
    bool is_share;
} axis;

typedef struct chart {
    FILE *stream;
    const study *kind;
    const json_t *rows;
    size_t series_count;
    axis across;
    axis up;
} chart;

static double row_value(const chart *plot, size_t index)
{
    return estimate_get(json_array_get(plot->rows, index), plot->kind->columns[0].key).value;
}

/* The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`. */
static double round_step(double least)
{
    double decade = pow(10.0, floor(log10(least)));
    const double multiples[] = {1.0, 2.0, 5.0};
    for (size_t index = 0; index < SKK_COUNT_OF(multiples); index++) {
        if (multiples[index] * decade >= least) {
            return multiples[index] * decade;
        }
    }
    return 10.0 * decade;
}

static void widen(axis *range, const json_t *rows, const study_column *column)
{
    for (size_t index = 0; index < json_array_size(rows); index++) {
        estimate figure = estimate_get(json_array_get(rows, index), column->key);
        range->low = fmin(range->low, fmin(figure.value, figure.low));
        range->high = fmax(range->high, fmax(figure.value, figure.high));
    }
    range->is_share = column->style == COLUMN_SHARE;
}

static void fit_axes(chart *plot)
{
    plot->across = (axis){.low = INFINITY, .high = -INFINITY};
    plot->up = plot->across;

    widen(&plot->across, plot->rows, &plot->kind->columns[0]);
    for (const study_column *column = plot->kind->columns; column->key != NULL; column++) {
        if (column->is_charted) {
            widen(&plot->up, plot->rows, column);
            plot->series_count++;
        }
    }

    axis *up = &plot->up;
    if (up->is_share) {
        up->low = 0.0;
        up->high = 1.0;
    }
    up->step = round_step((up->high > up->low ? up->high - up->low : 1.0) / MOST_GRID_STEPS);
    up->low = floor(up->low / up->step) * up->step;
    up->high = fmax(ceil(up->high / up->step) * up->step, up->low + up->step);
}

static double share_along(const axis *range, double value)
{
    return range->high > range->low ? (value - range->low) / (range->high - range->low) : 0.5;
}

static double x_of(const chart *plot, size_t index)
{
    double room = PLOT_RIGHT - PLOT_LEFT - 2 * PLOT_INSET;
    return PLOT_LEFT + PLOT_INSET + room * share_along(&plot->across, row_value(plot, index));
}

static double y_of(const chart *plot, double value)
{
    return PLOT_BOTTOM - (PLOT_BOTTOM - PLOT_TOP) * share_along(&plot->up, value);
}

static void draw_text(const chart *plot, double x, double y, const char *style, const char *text)
{
    fprintf(plot->stream, "<text x='%.1f' y='%.1f' %s>", x, y, style);
    for (; *text != '\0'; text++) {
        if (*text == '<' || *text == '>' || *text == '&') {
            fprintf(plot->stream, "&#%d;", *text);
        } else {
            fputc(*text, plot->stream);
        }
    }
    fputs("</text>\n", plot->stream);
}

static void draw_number(const chart *plot, double x, double y, const char *style, const axis *range,
                        double value)
{
    char text[32];
    (void)snprintf(text, sizeof text, range->is_share ? "%g%%" : "%g",
                   range->is_share ? value * 100.0 : value);
    draw_text(plot, x, y, style, text);
}

static void draw_goal(const chart *plot)
{
    const double *goal = plot->kind->chart_goal;
    if (goal[0] == goal[1]) {
        return;
    }

    double top = y_of(plot, goal[1]);
    fprintf(plot->stream, "<rect x='%d' y='%.1f' width='%d' height='%.1f' fill='#eef3e6'/>\n",
            PLOT_LEFT, top, PLOT_RIGHT - PLOT_LEFT, y_of(plot, goal[0]) - top);
    draw_text(plot, PLOT_RIGHT - 4, top + 14, "text-anchor='end' fill='#5c7040'", "goal");
}

static void draw_axes(const chart *plot)
{
    const axis *up = &plot->up;
    for (long line = 0; line <= lround((up->high - up->low) / up->step); line++) {
        double value = up->low + (double)line * up->step;
        double y = y_of(plot, value);
        fprintf(plot->stream, "<path d='M%d %.1fH%d' stroke='%s'/>\n", PLOT_LEFT, y, PLOT_RIGHT,
                line == 0 ? "#888" : "#ddd");
        draw_number(plot, PLOT_LEFT - 8, y + 4, "text-anchor='end'", up, value);
    }

    size_t count = json_array_size(plot->rows);
    for (size_t index = 0; index < count; index += 1 + (count - 1) / MOST_ROW_LABELS) {
        draw_number(plot, x_of(plot, index), PLOT_BOTTOM + 20, "text-anchor='middle'",
                    &plot->across, row_value(plot, index));
    }

    draw_text(plot, (PLOT_LEFT + PLOT_RIGHT) / 2.0, PLOT_BOTTOM + 44, "text-anchor='middle'",
              plot->kind->columns[0].heading);
    draw_text(plot, -(PLOT_TOP + PLOT_BOTTOM) / 2.0, 22,
              "text-anchor='middle' transform='rotate(-90)'", plot->kind->chart_axis);
}

static void draw_dot(const chart *plot, double x, double y)
{
    fprintf(plot->stream, "<circle cx='%.1f' cy='%.1f' r='3.5'/>\n", x, y);
}

static void draw_series(const chart *plot, const study_column *column, size_t series)
{
    const char *colour = COLOURS[series % SKK_COUNT_OF(COLOURS)];
    double shift = ((double)series - (double)(plot->series_count - 1) / 2.0) * SERIES_SHIFT;
    double last_x = NAN;
    double last_y = NAN;
    fprintf(plot->stream, "<g fill='%s' stroke='%s' stroke-width='1.5'>\n", colour, colour);

    for (size_t index = 0; index < json_array_size(plot->rows); index++) {
        estimate figure = estimate_get(json_array_get(plot->rows, index), column->key);
        double x = x_of(plot, index) + shift;
        double y = y_of(plot, figure.value);

        if (!isnan(y) && !isnan(last_y)) {
            fprintf(plot->stream, "<path d='M%.1f %.1fL%.1f %.1f'/>\n", last_x, last_y, x, y);
        }
        if (!isnan(figure.low)) {
            fprintf(plot->stream, "<path d='M%.1f %.1fh8m-4 0V%.1fm-4 0h8' fill='none'/>\n", x - 4,
                    y_of(plot, figure.low), y_of(plot, figure.high));
        }
        if (!isnan(y)) {
            draw_dot(plot, x, y);
        }
        last_x = x;
        last_y = y;
    }

    if (plot->series_count > 1) {
        double x = PLOT_LEFT + 4 + (double)series * LEGEND_STEP;
        draw_dot(plot, x, LEGEND_Y - 4);
        draw_text(plot, x + 10, LEGEND_Y, "stroke='none' fill='#333'", column->heading);
    }
    fputs("</g>\n", plot->stream);
}

void print_study_chart(FILE *stream, const study_terms *terms, const json_t *summary)
{
    const study *kind = terms->kind;
    chart plot = {.stream = stream, .kind = kind, .rows = json_object_get(summary, kind->rows_key)};
    fit_axes(&plot);

    fprintf(stream,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='sans-serif' font-size='13' fill='#333'>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n",
            WIDTH, HEIGHT, WIDTH, HEIGHT);
    draw_text(&plot, PLOT_LEFT, 32, "font-size='18' font-weight='bold'", kind->title);
    draw_text(&plot, PLOT_LEFT, 54, "fill='#666'", describe_study(terms).text);
    draw_goal(&plot);
    draw_axes(&plot);

    size_t series = 0;
    for (const study_column *column = kind->columns; column->key != NULL; column++) {
        if (column->is_charted) {
            draw_series(&plot, column, series++);
        }
    }
    fputs("</svg>\n", stream);
}
