#include "tuning/value_text.h"

#include "base/text.h"
#include "tuning/keys.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* Past this many powers of ten, either way, a float has long run out. */
#define FARTHEST_EXPONENT 200
#define MOST_EXACT_DIGITS 1e15
#define SHOWN_BYTES 48

typedef struct phrase {
    char text[96];
} phrase;

static phrase allowed_range(const ski_tunable *row)
{
    phrase range;
    ski_format(range.text, sizeof range.text, "from %g to %g%s%s", row->allowed.low,
               row->allowed.high, row->unit[0] != '\0' ? " " : "", row->unit);
    return range;
}

sk_status ski_value_check(const ski_tunable *row, const char *key, sk_range value, sk_error *error)
{
    const float ends[] = {value.low, value.high};
    for (size_t i = 0; i < 2; i++) {
        if (!(ends[i] >= row->allowed.low && ends[i] <= row->allowed.high)) {
            return ski_fail(error, SK_BAD_ARGUMENT, "%s must be %s, not %g", key,
                            allowed_range(row).text, ends[i]);
        }
    }

    if (row->type != SK_TUNABLE_RANGE && value.low != value.high) {
        return ski_fail(error, SK_BAD_ARGUMENT, "%s takes one number %s, not a range", key,
                        allowed_range(row).text);
    }
    if (value.low > value.high) {
        return ski_fail(error, SK_BAD_ARGUMENT,
                        "%s runs backwards, from %g to %g; a range is [low, high], each %s", key,
                        value.low, value.high, allowed_range(row).text);
    }

    bool whole = row->type == SK_TUNABLE_WHOLE || row->type == SK_TUNABLE_SWITCH;
    if (whole && floorf(value.low) != value.low) {
        return ski_fail(error, SK_BAD_ARGUMENT, "%s must be a whole number %s, not %g", key,
                        allowed_range(row).text, value.low);
    }
    return SK_OK;
}

/* Each `take` function moves `*at` past what it took, and tells whether that was there. */

static bool take(const char **at, const char *word)
{
    size_t length = 0;
    for (; word[length] != '\0'; length++) {
        if (ski_lower_case((*at)[length]) != word[length]) {
            return false;
        }
    }
    *at += length;
    return true;
}

/* With the blanks around it. */
static bool take_mark(const char **at, const char *mark)
{
    *at += strspn(*at, SKI_BLANKS);
    bool found = take(at, mark);
    *at += strspn(*at, SKI_BLANKS);
    return found;
}

static const char *take_any_quote(const char **at)
{
    if (take_mark(at, "\"")) {
        return "\"";
    }
    return take_mark(at, "'") ? "'" : "";
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static int take_sign(const char **at)
{
    if (take(at, "-")) {
        return -1;
    }
    take(at, "+");
    return 1;
}

/* Its value is `digits` times ten to the power of `exponent`. */
typedef struct decimal {
    double digits;
    int64_t exponent;
} decimal;

static bool take_digits(const char **at, bool after_point, decimal *number)
{
    const char *start = *at;
    for (; is_digit(**at); (*at)++) {
        if (number->digits < MOST_EXACT_DIGITS) {
            number->digits = number->digits * 10.0 + (**at - '0');
        } else {
            number->exponent++;
        }
        number->exponent -= after_point;
    }
    return *at != start;
}

static bool take_exponent(const char **at, decimal *number)
{
    int sign = take_sign(at);
    decimal written = {0};
    bool found = take_digits(at, false, &written);
    number->exponent += sign * (int64_t)written.digits;
    return found;
}

static float nearest_float(decimal number)
{
    int64_t steps = number.exponent < 0 ? -number.exponent : number.exponent;
    double scale = 1.0;
    for (int64_t step = 0; step < steps && step < FARTHEST_EXPONENT; step++) {
        scale *= 10.0;
    }

    double value = number.exponent < 0 ? number.digits / scale : number.digits * scale;
    return value <= FLT_MAX ? (float)value : INFINITY;
}

static bool take_number(const char **at, float *out)
{
    decimal number = {0};
    int sign = take_sign(at);
    bool found = take_digits(at, false, &number);

    /* Two points in a row are those of a range. */
    if (strncmp(*at, "..", 2) != 0 && take(at, ".")) {
        found = take_digits(at, true, &number) || found;
    }
    if (found && take(at, "e")) {
        found = take_exponent(at, &number);
    }

    /* Adding zero turns -0 into 0. */
    *out = (float)sign * nearest_float(number) + 0.0f;
    return found;
}

static bool take_item(const char **at, float *out)
{
    const char *quote = take_any_quote(at);
    return take_number(at, out) && take_mark(at, quote);
}

static bool take_switch(const char **at, float *out)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        if (take(at, words[i])) {
            *out = (float)(i % 2);
            return true;
        }
    }
    return take_number(at, out);
}

static bool take_value(const char **at, uint32_t type, sk_range *out)
{
    if (type == SK_TUNABLE_RANGE && take_mark(at, "[")) {
        return take_item(at, &out->low) && take_mark(at, ",") && take_item(at, &out->high) &&
               take_mark(at, "]");
    }

    bool found =
        type == SK_TUNABLE_SWITCH ? take_switch(at, &out->low) : take_number(at, &out->low);
    out->high = out->low;

    /* "0...5" may mean up to 5 or up to 0.5. */
    if (found && type == SK_TUNABLE_RANGE && take_mark(at, "..")) {
        return (*at)[0] != '.' && take_number(at, &out->high);
    }
    return found;
}

static bool has_comma_in_number(const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (is_digit(at[0]) && at[1] == ',' && is_digit(at[2])) {
            return true;
        }
    }
    return false;
}

static sk_status refuse_text(const ski_tunable *row, const char *key, const char *text,
                             sk_error *error)
{
    char shown[SHOWN_BYTES];
    ski_copy_text(shown, sizeof shown, text);

    if (row->type == SK_TUNABLE_SWITCH) {
        return ski_fail(error, SK_BAD_ARGUMENT, "%s: found \"%s\", but expected true or false", key,
                        shown);
    }
    return ski_fail(error, SK_BAD_ARGUMENT, "%s: found \"%s\", but expected a %snumber %s%s%s", key,
                    shown, row->type == SK_TUNABLE_WHOLE ? "whole " : "", allowed_range(row).text,
                    row->type == SK_TUNABLE_RANGE ? ", or two as [low, high] or low..high" : "",
                    has_comma_in_number(text) ? "; write decimals with a point, as in 1.5" : "");
}

sk_status ski_value_parse(const ski_tunable *row, const char *key, const char *text, sk_range *out,
                          sk_error *error)
{
    if (text == NULL) {
        return ski_fail(error, SK_BAD_ARGUMENT, "%s: the value is NULL", key);
    }

    const char *at = text;
    const char *quote = take_any_quote(&at);
    if (!take_value(&at, row->type, out) || !take_mark(&at, quote) || *at != '\0') {
        return refuse_text(row, key, text, error);
    }
    return ski_value_check(row, key, *out, error);
}
