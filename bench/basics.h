/* What all of the benchmark shares: clocks, medians, memory and giving up. */
#ifndef SKIRMISH_BENCH_BASICS_H
#define SKIRMISH_BENCH_BASICS_H

#include "support/testing.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define STEPS_A_SECOND 20
#define STEP_S (1.0f / STEPS_A_SECOND)

#define MAX_ROUNDS 32

/* Prints the cause, and ends the program with status 2. */
_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Zeroed, and never NULL. */
void *allocate(size_t count, size_t size);

/* The processor time of this thread, and the time on the wall. */
double thread_seconds(void);
double wall_seconds(void);

/* Sorts the values. */
double median(double *values, uint32_t count);

/* Two things that are timed in turns, so that a slow spell of the machine falls on both. */
typedef struct timings {
    uint32_t count;
    double first[MAX_ROUNDS];
    double second[MAX_ROUNDS];
} timings;

/* Each is a median over the rounds. */
typedef struct outcome {
    double first;
    double second;
    double ratio; /* second over first */
} outcome;

void add_round(timings *so_far, double first, double second);
outcome outcome_of(timings played);

#endif
