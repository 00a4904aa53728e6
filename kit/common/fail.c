#include "common/fail.h"

#include "common/text.h"

#include <stdarg.h>
#include <stdio.h>

void skk_describe(sk_error *error, const char *format, ...)
{
    if (error == NULL) {
        return;
    }

    char message[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    skk_copy_printable(error->message, sizeof error->message, message);
}

sk_status skk_blame(sk_error *error, sk_status status, const char *name)
{
    if (status < 0 && error != NULL) {
        skk_describe(error, "%s: %s", skk_short_path(name), error->message);
    }
    return status;
}
