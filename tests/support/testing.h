/* What every test includes: cmocka, and a few helpers of our own. */
#ifndef SKIRMISH_TESTS_TESTING_H
#define SKIRMISH_TESTS_TESTING_H

#include <skirmish/base.h>

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **cmocka_state)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* cmocka's own checks return, as far as the analyser can tell. These do not. */
_Noreturn void fail_at(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define require(condition) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, "%s", #condition))

void check_status(sk_status status, sk_status expected, const char *call, const char *file,
                  int line);
void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#define assert_status(call, expected) check_status(call, expected, #call, __FILE__, __LINE__)
#define assert_ok(call) assert_status(call, SK_OK)
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, margin) \
    assert_between(value, (expected) - (margin), (expected) + (margin))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* Counts what passes through an allocator, and fails the call numbered `fail_on` (from 1). */
typedef struct counting_allocator {
    sk_allocator hooks;
    size_t calls;
    size_t live;
    size_t bytes;
    size_t live_bytes;
    size_t fail_on;
} counting_allocator;

void counting_allocator_init(counting_allocator *allocator);

#endif
