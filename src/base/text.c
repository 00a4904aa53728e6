#include "base/text.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

void ski_copy_text(char *to, size_t capacity, const char *from)
{
    size_t length = 0;
    if (from != NULL) {
        while (length + 1 < capacity && from[length] != '\0') {
            length++;
        }
        while (length > 0 && ((uint8_t)from[length] & 0xC0U) == 0x80U) {
            length--;
        }
        memcpy(to, from, length);
    }
    memset(to + length, 0, capacity - length);
}

static void append(sk_error *error, const char *text)
{
    size_t used = strlen(error->message);
    ski_copy_text(error->message + used, sizeof error->message - used, text);
}

static void append_byte(sk_error *error, char byte)
{
    const char text[2] = {byte, '\0'};
    append(error, text);
}

static void append_whole(sk_error *error, uint64_t value)
{
    char digits[21] = {0};
    size_t first = sizeof digits - 1;
    do {
        digits[--first] = (char)('0' + value % 10);
        value /= 10;
    } while (value != 0);
    append(error, digits + first);
}

/* To four decimals at most. */
static void append_number(sk_error *error, double value)
{
    if (isnan(value)) {
        append(error, "NaN");
        return;
    }
    if (value < 0.0) {
        append(error, "-");
        value = -value;
    }
    if (value >= 1e12) {
        append(error, isinf(value) ? "infinity" : "1e12 or more");
        return;
    }

    uint64_t scaled = (uint64_t)floor(value * 10000.0 + 0.5);
    append_whole(error, scaled / 10000);

    uint64_t rest = scaled % 10000;
    if (rest != 0) {
        append(error, ".");
    }
    for (uint64_t place = 1000; rest != 0; place /= 10) {
        append_whole(error, rest / place);
        rest %= place;
    }
}

sk_status ski_fail(sk_error *error, sk_status status, const char *format, ...)
{
    if (error == NULL) {
        return status;
    }
    error->message[0] = '\0';

    va_list arguments;
    va_start(arguments, format);
    for (const char *at = format; *at != '\0'; at++) {
        if (*at != '%' || at[1] == '\0') {
            append_byte(error, *at);
            continue;
        }

        at++;
        if (*at == 's') {
            append(error, va_arg(arguments, const char *));
        } else if (*at == 'u') {
            append_whole(error, va_arg(arguments, unsigned));
        } else if (*at == 'g') {
            append_number(error, va_arg(arguments, double));
        } else {
            append_byte(error, *at);
        }
    }
    va_end(arguments);
    return status;
}
