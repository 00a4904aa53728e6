#include "common/text.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SHOWN_PATH_BYTES = 240,
    MAX_COMPARED_BYTES = 64
};

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

size_t skk_printable_length(const char *text)
{
    unsigned char first = (unsigned char)text[0];
    unsigned char second = (unsigned char)text[1];
    if (first < 0x80) {
        return first >= ' ' && first != 0x7F ? 1 : 0;
    }

    bool overlong =
        first < 0xC2 || (first == 0xE0 && second < 0xA0) || (first == 0xF0 && second < 0x90);
    bool surrogate = first == 0xED && second > 0x9F;
    bool beyond_unicode = first > 0xF4 || (first == 0xF4 && second > 0x8F);
    if (overlong || surrogate || beyond_unicode) {
        return 0;
    }

    size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    for (size_t i = 1; i < length; i++) {
        if (!continues_character(text[i])) {
            return 0;
        }
    }
    return length;
}

void skk_copy_printable(char *to, size_t capacity, const char *from)
{
    size_t used = 0;
    while (*from != '\0') {
        size_t length = skk_printable_length(from);
        size_t step = length > 0 ? length : 1;
        if (used + step >= capacity) {
            break;
        }
        memcpy(to + used, length > 0 ? from : "?", step);
        used += step;
        from += step;
    }
    to[used] = '\0';
}

const char *skk_short_path(const char *path)
{
    size_t length = strlen(path);
    if (length <= MAX_SHOWN_PATH_BYTES) {
        return path;
    }

    const char *tail = path + length - MAX_SHOWN_PATH_BYTES;
    while (continues_character(*tail)) {
        tail++;
    }
    return tail;
}

const char *skk_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && strchr(dot, '/') == NULL ? dot + 1 : "";
}

char skk_fold(char character)
{
    if (character >= 'A' && character <= 'Z') {
        return (char)(character - 'A' + 'a');
    }
    return character == '-' ? '_' : character;
}

const char *skk_after_prefix(const char *text, const char *prefix)
{
    for (; *prefix != '\0'; text++, prefix++) {
        if (skk_fold(*text) != skk_fold(*prefix)) {
            return NULL;
        }
    }
    return text;
}

bool skk_same_name(const char *a, const char *b)
{
    const char *rest = skk_after_prefix(a, b);
    return rest != NULL && *rest == '\0';
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many characters must be added, dropped, changed or swapped to turn `a` into `b`. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t a_length = strnlen(a, MAX_COMPARED_BYTES);
    size_t b_length = strnlen(b, MAX_COMPARED_BYTES);
    uint8_t edits[MAX_COMPARED_BYTES + 1][MAX_COMPARED_BYTES + 1] = {{0}};

    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                size_t change = skk_fold(a[i - 1]) == skk_fold(b[j - 1]) ? 0 : 1;
                best = smaller(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = smaller(best, edits[i - 1][j - 1] + change);
            }
            if (i > 1 && j > 1 && skk_fold(a[i - 1]) == skk_fold(b[j - 2]) &&
                skk_fold(a[i - 2]) == skk_fold(b[j - 1])) {
                best = smaller(best, edits[i - 2][j - 2] + 1U);
            }
            edits[i][j] = (uint8_t)best;
        }
    }
    return edits[a_length][b_length];
}

const char *skk_nearest_name(const char *typed, const char *const *names, size_t count)
{
    const char *nearest = NULL;
    size_t length = strnlen(typed, MAX_COMPARED_BYTES);
    size_t too_far = smaller(2 + length / 4, length);

    for (size_t i = 0; i < count; i++) {
        size_t distance = edit_distance(typed, names[i]);
        if (distance < too_far) {
            too_far = distance;
            nearest = names[i];
        }
    }
    return nearest;
}

void skk_append_names(char *text, size_t capacity, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(text);
        (void)snprintf(text + used, capacity - used, "%s%s", i > 0 ? ", " : "", names[i]);
    }
}

const char *skk_read_number(const char *text, double *out)
{
    /* The program that embeds the kit may have chosen a locale with a decimal comma. */
    locale_t plain = newlocale(LC_NUMERIC_MASK, "C", (locale_t)0);
    if (plain == (locale_t)0) {
        return NULL;
    }

    char *end;
    locale_t previous = uselocale(plain);
    *out = strtod(text, &end);
    uselocale(previous);
    freelocale(plain);

    bool decimal = (size_t)(end - text) <= strspn(text, " \t+-.0123456789eE");
    return end != text && decimal && isfinite(*out) ? end : NULL;
}
