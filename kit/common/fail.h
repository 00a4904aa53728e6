/* Messages for sk_error. Names that are private to the kit start with skk_. */
#ifndef SKIRMISH_KIT_FAIL_H
#define SKIRMISH_KIT_FAIL_H

#include <skirmish/base.h>

#if defined(__GNUC__)
#define SKK_FORMAT(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define SKK_FORMAT(format_at)
#endif

/* Puts a message in `error`, if there is one. An argument may be the message already there. */
void skk_describe(sk_error *error, const char *format, ...) SKK_FORMAT(2);

/* Describes a failure and gives its status. A macro, so that the analyser sees the status. */
#define skk_fail(error, status, ...) (skk_describe(error, __VA_ARGS__), (sk_status)(status))

#define skk_out_of_memory(error) skk_fail(error, SK_OUT_OF_MEMORY, "out of memory")

/* Puts "name: " before the message if `status` is a failure, and returns `status`. */
sk_status skk_blame(sk_error *error, sk_status status, const char *name);

#endif
