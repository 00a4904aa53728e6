#include "study/progress.h"

#include <math.h>
#include <time.h>

static const char FULL_BAR[] = "##############################";
static const char CLEAR_REST_OF_LINE[] = "\033[K";
static const double REDRAW_INTERVAL_S = 0.1;

static double now_s(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void draw(progress_bar *bar)
{
    int width = (int)sizeof FULL_BAR - 1;
    double share = bar->total > 0 ? (double)bar->done / (double)bar->total : 0.0;
    bar->drawn_s = now_s();

    fprintf(bar->stream, "\r[%-*.*s] %zu of %zu matches", width, (int)(share * width), FULL_BAR,
            bar->done, bar->total);
    if (share > 0.0) {
        long left_s = lround((bar->drawn_s - bar->began_s) * (1.0 - share) / share);
        fprintf(bar->stream, ", %ld:%02ld left", left_s / 60, left_s % 60);
    }
    fputs(CLEAR_REST_OF_LINE, bar->stream);
}

progress_bar progress_begin(FILE *stream, size_t total)
{
    progress_bar bar = {.stream = stream, .total = total, .began_s = now_s()};
    if (stream != NULL) {
        draw(&bar);
    }
    return bar;
}

void progress_advance(progress_bar *bar)
{
    bar->done++;
    if (bar->stream != NULL && now_s() - bar->drawn_s >= REDRAW_INTERVAL_S) {
        draw(bar);
    }
}

void progress_end(const progress_bar *bar)
{
    if (bar->stream != NULL) {
        fprintf(bar->stream, "\r%s", CLEAR_REST_OF_LINE);
    }
}
