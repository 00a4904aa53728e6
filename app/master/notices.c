/* What the game master is told without asking. */
#include "master/desk.h"

#include "report/json.h"

#include <stdarg.h>

/* A report makes the waiting one of its type out of date. */
static void drop_outdated(master *desk, const json_t *message)
{
    const json_t *type = json_object_get(message, "type");
    if (json_object_get(message, "text") != NULL) {
        return;
    }

    for (size_t index = 0; index < json_array_size(desk->notices); index++) {
        if (json_equal(type, json_object_get(json_array_get(desk->notices, index), "type"))) {
            json_array_remove(desk->notices, index);
            return;
        }
    }
}

void desk_notify(master *desk, json_t *message)
{
    if (desk->is_attended) {
        drop_outdated(desk, message);
        json_array_append(desk->notices, message);
    }
    json_decref(message);
}

void desk_tell(master *desk, bool is_fault, const char *format, ...)
{
    char text[2 * sizeof(sk_error)];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    desk_notify(desk, json_pack("{s:s, s:b, s:o}", "type", "news", "isFault", is_fault, "text",
                                to_json_text(text)));
}

json_t *master_next_notice(master *desk)
{
    json_t *message = json_incref(json_array_get(desk->notices, 0));
    json_array_remove(desk->notices, 0);
    return message;
}
