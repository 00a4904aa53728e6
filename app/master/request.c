#include "master/request.h"

#include "common/text.h"

#include <skirmish/vec3.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void request_open(request *asked, const json_t *fields, json_t *reply)
{
    *asked = (request){.fields = fields, .unread = json_deep_copy(fields), .reply = reply};
    if (asked->unread == NULL) {
        asked->status = skk_out_of_memory(&asked->fault);
    }
}

void request_close(request *asked)
{
    json_decref(asked->unread);
}

void request_fail(request *asked, const char *format, ...)
{
    if (asked->status != SK_OK) {
        return;
    }

    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(asked->fault.message, sizeof asked->fault.message, format, arguments);
    va_end(arguments);
    asked->status = SK_BAD_ARGUMENT;
}

bool request_is_sound(request *asked)
{
    void *first = json_object_iter(asked->unread);
    if (first != NULL) {
        request_fail(asked, "this command has no field \"%.40s\"", json_object_iter_key(first));
    }
    return asked->status == SK_OK;
}

bool request_has(const request *asked, const char *key)
{
    return json_object_get(asked->fields, key) != NULL;
}

const char *request_need(request *asked, const char *key)
{
    if (!request_has(asked, key)) {
        request_fail(asked, "`%s` is missing", key);
    }
    return key;
}

json_t *request_value(request *asked, const char *key)
{
    json_object_del(asked->unread, key);
    return json_object_get(asked->fields, key);
}

static bool is_between(const json_t *value, double low, double high)
{
    return json_is_number(value) && json_number_value(value) >= low &&
           json_number_value(value) <= high;
}

static bool is_whole_between(const json_t *value, double low, double high)
{
    return is_between(value, low, high) &&
           json_number_value(value) == floor(json_number_value(value));
}

float request_number(request *asked, const char *key, float low, float high, float fallback)
{
    const json_t *value = request_value(asked, key);
    if (is_between(value, low, high)) {
        return (float)json_number_value(value);
    }
    if (value != NULL) {
        request_fail(asked, "`%s` must be a number from %.7g to %.7g", key, (double)low,
                     (double)high);
    }
    return fallback;
}

uint32_t request_whole(request *asked, const char *key, uint32_t low, uint32_t high,
                       uint32_t fallback)
{
    const json_t *value = request_value(asked, key);
    if (is_whole_between(value, low, high)) {
        return (uint32_t)json_number_value(value);
    }
    if (value != NULL) {
        request_fail(asked, "`%s` must be a whole number from %u to %u", key, low, high);
    }
    return fallback;
}

bool request_switch(request *asked, const char *key, bool fallback)
{
    const json_t *value = request_value(asked, key);
    if (json_is_boolean(value)) {
        return json_is_true(value);
    }
    if (value != NULL) {
        request_fail(asked, "`%s` must be true or false", key);
    }
    return fallback;
}

const char *request_text(request *asked, const char *key, const char *fallback)
{
    const json_t *value = request_value(asked, key);
    if (json_is_string(value)) {
        return json_string_value(value);
    }
    if (value != NULL) {
        request_fail(asked, "`%s` must be text", key);
    }
    return fallback;
}

uint32_t request_choice(request *asked, const char *key, const char *const *names,
                        uint32_t fallback)
{
    const json_t *value = request_value(asked, key);
    if (value == NULL) {
        return fallback;
    }

    uint32_t count = 0;
    for (; names[count] != NULL; count++) {
        if (json_is_string(value) && strcmp(json_string_value(value), names[count]) == 0) {
            return count;
        }
    }

    char list[sizeof asked->fault.message] = "";
    skk_append_names(list, sizeof list, names, count);
    request_fail(asked, "`%s` must be one of %s", key, list);
    return fallback;
}

static bool read_point(const json_t *value, sk_vec3 *out)
{
    float parts[3];
    for (size_t axis = 0; axis < 3; axis++) {
        const json_t *part = json_array_get(value, axis);
        if (!is_between(part, -SK_MAX_COORDINATE, SK_MAX_COORDINATE)) {
            return false;
        }
        parts[axis] = (float)json_number_value(part);
    }

    *out = sk_v3(parts[0], parts[1], parts[2]);
    return json_array_size(value) == 3;
}

sk_vec3 request_point(request *asked, const char *key, sk_vec3 fallback)
{
    const json_t *value = request_value(asked, key);
    sk_vec3 point;
    if (read_point(value, &point)) {
        return point;
    }
    if (value != NULL) {
        request_fail(asked, "`%s` must be [x, y, z], each within %g m of 0", key,
                     (double)SK_MAX_COORDINATE);
    }
    return fallback;
}

/* NULL, which is an empty list, for a field that is missing or at fault. */
static const json_t *read_list(request *asked, const char *key, uint32_t capacity)
{
    const json_t *list = request_value(asked, key);
    if (list != NULL && (!json_is_array(list) || json_array_size(list) > capacity)) {
        request_fail(asked, "`%s` must be a list of at most %u", key, capacity);
        return NULL;
    }
    return list;
}

uint32_t request_points(request *asked, const char *key, sk_vec3 *points, uint32_t capacity)
{
    const json_t *list = read_list(asked, key, capacity);
    for (size_t index = 0; index < json_array_size(list); index++) {
        if (!read_point(json_array_get(list, index), &points[index])) {
            request_fail(asked, "each of `%s` must be [x, y, z], within %g m of 0", key,
                         (double)SK_MAX_COORDINATE);
            return 0;
        }
    }
    return (uint32_t)json_array_size(list);
}

uint32_t request_ids(request *asked, const char *key, uint32_t *ids, uint32_t capacity)
{
    const json_t *list = read_list(asked, key, capacity);
    for (size_t index = 0; index < json_array_size(list); index++) {
        const json_t *id = json_array_get(list, index);
        if (!is_whole_between(id, 0, UINT32_MAX)) {
            request_fail(asked, "each of `%s` must be a unit's id", key);
            return 0;
        }
        ids[index] = (uint32_t)json_number_value(id);
    }
    return (uint32_t)json_array_size(list);
}
