#include "command/command.h"

#include "common/text.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

const command *const all_commands[] = {
    &run_command,   &view_command,  &play_command,   &bake_command,
    &check_command, &study_command, &tuning_command, NULL};

void print_message(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs("skirmish: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
}

sk_status fail_to_print(sk_error *error)
{
    return skk_fail(error, SK_IO_ERROR, "standard output: cannot write: %s", strerror(errno));
}

sk_status print_json(json_t *result, sk_error *error)
{
    return write_json_line(stdout, result) ? SK_OK : fail_to_print(error);
}
