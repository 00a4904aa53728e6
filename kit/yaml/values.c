/* Numbers, switches, texts and the like. */
#include "common/text.h"
#include "yaml/tree.h"

#include <skirmish/maths.h>

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define DECIMAL_ADVICE "; write decimals with a point, as in 1.5"

/* Doubles hold every whole number up to this. */
#define LARGEST_EXACT_WHOLE 9007199254740992.0

typedef char expectation[256];

static bool is_blank(const char *text)
{
    return text[strspn(text, " \t\n")] == '\0';
}

static bool read_number(const skk_yaml *node, double *number)
{
    const char *rest = node->kind == SKK_YAML_SCALAR ? skk_read_number(node->text, number) : NULL;
    return rest != NULL && is_blank(rest);
}

static void fail_for_number(skk_yaml *node, double low, double high)
{
    bool has_comma = node->kind == SKK_YAML_SCALAR && strchr(node->text, ',') != NULL;
    expectation expected;
    (void)snprintf(expected, sizeof expected, "a number from %g to %g%s", low, high,
                   has_comma ? DECIMAL_ADVICE : "");
    skk_yaml_fail_expecting(node, expected);
}

double skk_yaml_number(skk_yaml *node, double low, double high, double fallback)
{
    double number;
    if (node == NULL) {
        return fallback;
    }
    if (read_number(node, &number) && number >= low && number <= high) {
        return number;
    }
    fail_for_number(node, low, high);
    return fallback;
}

float skk_yaml_float(skk_yaml *node, float low, float high, float fallback)
{
    double number;
    if (node == NULL) {
        return fallback;
    }

    /* Compared as a float, or 0.1 would be less than a lower limit of 0.1f. */
    if (read_number(node, &number) && isfinite((float)number) && (float)number >= low &&
        (float)number <= high) {
        return (float)number;
    }
    fail_for_number(node, low, high);
    return fallback;
}

static bool read_whole(const skk_yaml *node, uint64_t *whole)
{
    double number;
    if (!read_number(node, &number) || number < 0.0 || number != floor(number)) {
        return false;
    }
    if (number < LARGEST_EXACT_WHOLE) {
        *whole = (uint64_t)number;
        return true;
    }

    char *rest;
    errno = 0;
    *whole = strtoull(node->text, &rest, 10);
    return errno == 0 && is_blank(rest);
}

uint64_t skk_yaml_whole(skk_yaml *node, uint64_t low, uint64_t high, uint64_t fallback)
{
    uint64_t whole;
    if (node == NULL) {
        return fallback;
    }
    if (read_whole(node, &whole) && whole >= low && whole <= high) {
        return whole;
    }

    expectation expected;
    (void)snprintf(expected, sizeof expected, "a whole number from %" PRIu64 " to %" PRIu64, low,
                   high);
    skk_yaml_fail_expecting(node, expected);
    return fallback;
}

bool skk_yaml_bool(skk_yaml *node, bool fallback)
{
    static const char *const words[][2] = {
        {"false", "true"}, {"no", "yes"}, {"off", "on"}, {"0", "1"}};
    if (node == NULL) {
        return fallback;
    }

    for (size_t i = 0; node->kind == SKK_YAML_SCALAR && i < SKK_COUNT_OF(words); i++) {
        if (skk_same_name(node->text, words[i][0]) || skk_same_name(node->text, words[i][1])) {
            return skk_same_name(node->text, words[i][1]);
        }
    }
    skk_yaml_fail_expecting(node, "true or false");
    return fallback;
}

const char *skk_yaml_text(skk_yaml *node, const char *fallback)
{
    if (node == NULL) {
        return fallback;
    }
    if (node->kind != SKK_YAML_SCALAR) {
        skk_yaml_fail_expecting(node, "text");
        return fallback;
    }
    return node->text;
}

float skk_yaml_angle(skk_yaml *node, float low_degrees, float high_degrees, float fallback)
{
    float degrees = skk_yaml_float(node, low_degrees, high_degrees, NAN);
    return isnan(degrees) ? fallback : degrees * SK_DEGREE;
}

static bool read_floats(skk_yaml *list, const char *form, float low, float high, float *numbers,
                        size_t count)
{
    if (list->kind != SKK_YAML_LIST) {
        skk_yaml_fail_expecting(list, form);
        return false;
    }

    size_t given = list->children.count;
    if (given != count) {
        skk_yaml_fail(list, "found %zu %s, but expected %s%s", given,
                      given == 1 ? "value" : "values", form, given > count ? DECIMAL_ADVICE : "");
        return false;
    }

    for (size_t i = 0; i < count; i++) {
        numbers[i] = skk_yaml_float(skk_yaml_item(list, i), low, high, NAN);
        if (isnan(numbers[i])) {
            return false;
        }
    }
    return true;
}

sk_vec3 skk_yaml_vec3(skk_yaml *node, sk_vec3 fallback)
{
    float xyz[3];
    if (node == NULL ||
        !read_floats(node, "[x, y, z]", -SK_MAX_COORDINATE, SK_MAX_COORDINATE, xyz, 3)) {
        return fallback;
    }
    return (sk_vec3){xyz[0], xyz[1], xyz[2]};
}

void skk_yaml_range(skk_yaml *node, float low, float high, float range[2])
{
    float ends[2] = {NAN, NAN};
    if (skk_yaml_kind_of(node) == SKK_YAML_SCALAR) {
        ends[0] = ends[1] = skk_yaml_float(node, low, high, NAN);
    } else if (node == NULL ||
               !read_floats(node, "[low, high] or one number", low, high, ends, 2)) {
        return;
    }

    if (ends[0] > ends[1]) {
        skk_yaml_fail(node, "a range is [low, high], but %g is more than %g", (double)ends[0],
                      (double)ends[1]);
    } else if (!isnan(ends[0])) {
        memcpy(range, ends, sizeof ends);
    }
}

uint32_t skk_yaml_choice(skk_yaml *node, const char *const *names, uint32_t fallback)
{
    if (node == NULL) {
        return fallback;
    }

    const char *typed = node->kind == SKK_YAML_SCALAR ? node->text : "";
    uint32_t count = 0;
    for (; names[count] != NULL; count++) {
        if (skk_same_name(typed, names[count])) {
            return count;
        }
    }

    expectation expected = "one of ";
    skk_append_names(expected, sizeof expected, names, count);
    const char *nearest = skk_nearest_name(typed, names, count);
    if (nearest != NULL) {
        size_t used = strlen(expected);
        (void)snprintf(expected + used, sizeof expected - used, "; did you mean \"%s\"?", nearest);
    }
    skk_yaml_fail_expecting(node, expected);
    return fallback;
}
