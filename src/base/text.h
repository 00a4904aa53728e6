/* Short messages without stdio, which depends on the locale and makes WebAssembly need imports. */
#ifndef SKIRMISH_BASE_TEXT_H
#define SKIRMISH_BASE_TEXT_H

#include <skirmish/base.h>

#if defined(__GNUC__)
#define SKI_FORMAT(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define SKI_FORMAT(format_at)
#endif

/* Copies what fits, never part of a UTF-8 character, and zeroes the rest. NULL is empty. */
void ski_copy_text(char *to, size_t capacity, const char *from);

/* Writes what fits. Knows %s, %u and %g. */
void ski_format(char *to, size_t capacity, const char *format, ...) SKI_FORMAT(3);

/* Formats a message into `error`, if there is one, and returns `status`. A control character, or a
 * byte that is not UTF-8, becomes a question mark. */
sk_status ski_fail(sk_error *error, sk_status status, const char *format, ...) SKI_FORMAT(3);

#endif
