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

typedef struct buffer {
    char *text;
    size_t capacity;
} buffer;

static void append(buffer *out, const char *text)
{
    size_t used = strlen(out->text);
    ski_copy_text(out->text + used, out->capacity - used, text);
}

static void append_byte(buffer *out, char byte)
{
    const char text[2] = {byte, '\0'};
    append(out, text);
}

static void append_whole(buffer *out, uint64_t value)
{
    char digits[21] = {0};
    size_t first = sizeof digits - 1;
    do {
        digits[--first] = (char)('0' + value % 10);
        value /= 10;
    } while (value != 0);
    append(out, digits + first);
}

/* To four decimals at most. */
static void append_number(buffer *out, double value)
{
    if (isnan(value)) {
        append(out, "NaN");
        return;
    }
    if (value < 0.0) {
        append(out, "-");
        value = -value;
    }
    if (value >= 1e12) {
        append(out, isinf(value) ? "infinity" : "1e12 or more");
        return;
    }

    uint64_t scaled = (uint64_t)floor(value * 10000.0 + 0.5);
    append_whole(out, scaled / 10000);

    uint64_t rest = scaled % 10000;
    if (rest != 0) {
        append(out, ".");
    }
    for (uint64_t place = 1000; rest != 0; place /= 10) {
        append_whole(out, rest / place);
        rest %= place;
    }
}

static void format_into(char *to, size_t capacity, const char *format, va_list arguments)
{
    buffer out = {to, capacity};
    to[0] = '\0';

    for (const char *at = format; *at != '\0'; at++) {
        if (*at != '%' || at[1] == '\0') {
            append_byte(&out, *at);
            continue;
        }

        at++;
        if (*at == 's') {
            append(&out, va_arg(arguments, const char *));
        } else if (*at == 'u') {
            append_whole(&out, va_arg(arguments, unsigned));
        } else if (*at == 'g') {
            append_number(&out, va_arg(arguments, double));
        } else {
            append_byte(&out, *at);
        }
    }
}

void ski_format(char *to, size_t capacity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_into(to, capacity, format, arguments);
    va_end(arguments);
}

/* The bytes of the UTF-8 character that starts a text, or 0 for a stray byte or a control. */
static size_t printable_length(const uint8_t *text)
{
    static const uint32_t least_code[] = {0, 0x20, 0x80, 0x800, 0x10000};

    size_t length = text[0] < 0x80 ? 1 : text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    uint32_t code = length == 1 ? text[0] : text[0] & (0xFFU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0U) != 0x80U) {
            return 0;
        }
        code = code << 6 | (text[i] & 0x3FU);
    }

    bool is_stray = (text[0] & 0xC0U) == 0x80U;
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    bool is_sound = code >= least_code[length] && code <= 0x10FFFF && code != 0x7F;
    return is_sound && !is_stray && !is_surrogate ? length : 0;
}

/* A message may quote a file, whose bytes can be anything. */
static void make_printable(char *text)
{
    while (*text != '\0') {
        size_t length = printable_length((const uint8_t *)text);
        if (length == 0) {
            *text = '?';
        }
        text += length > 0 ? length : 1;
    }
}

sk_status ski_fail(sk_error *error, sk_status status, const char *format, ...)
{
    if (error != NULL) {
        va_list arguments;
        va_start(arguments, format);
        format_into(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
        make_printable(error->message);
    }
    return status;
}
