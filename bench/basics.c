#include "basics.h"

#include <stdio.h>
#include <time.h>

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("skirmish_bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count > 0 ? count : 1, size);
    if (memory == NULL) {
        give_up("out of memory");
    }
    return memory;
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double thread_seconds(void)
{
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double wall_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

static int by_value(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double median(double *values, uint32_t count)
{
    qsort(values, count, sizeof *values, by_value);
    return 0.5 * (values[(count - 1) / 2] + values[count / 2]);
}

void add_round(timings *so_far, double first, double second)
{
    require(so_far->count < MAX_ROUNDS);
    so_far->first[so_far->count] = first;
    so_far->second[so_far->count] = second;
    so_far->count++;
}

outcome outcome_of(timings played)
{
    double ratios[MAX_ROUNDS];
    for (uint32_t i = 0; i < played.count; i++) {
        ratios[i] = played.second[i] / played.first[i];
    }
    return (outcome){median(played.first, played.count), median(played.second, played.count),
                     median(ratios, played.count)};
}
