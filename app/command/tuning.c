#include "command/command.h"

#include "reference/reference.h"
#include "scenario/tunings.h"

static sk_status print_tuning(const arguments *given, const sk_tuning *tuning, sk_error *error)
{
    if (given->has[FLAG_SCHEMA]) {
        return print_tuning_schema(stdout, tuning) ? SK_OK : skk_out_of_memory(error);
    }

    if (given->has[FLAG_MARKDOWN]) {
        print_tuning_markdown(stdout, tuning);
    } else {
        print_tuning_yaml(stdout, tuning);
    }
    return SK_OK;
}

static int run(arguments *given, sk_error *error)
{
    if (given->has[FLAG_SCHEMA] && given->has[FLAG_MARKDOWN]) {
        flag_fail(given, FLAG_MARKDOWN, "not with --schema; ask for one at a time");
    }

    sk_tuning *tuning = NULL;
    sk_status status = flags_finish(given, error);
    if (status == SK_OK && sk_tuning_create(NULL, &tuning) != SK_OK) {
        status = skk_out_of_memory(error);
    }
    if (status == SK_OK && given->operand != NULL) {
        status = tuning_apply_file(tuning, given->operand, error);
    }
    if (status == SK_OK) {
        status = print_tuning(given, tuning, error);
    }

    sk_tuning_destroy(tuning);
    return status == SK_OK ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command tuning_command = {
    .name = "tuning",
    .usage = "[FILE] [FLAGS]",
    .summary =
        "Prints every tunable with its help, as YAML: the defaults, or as FILE changes them.",
    .flags = (const flag_id[]){FLAG_SCHEMA, FLAG_MARKDOWN, FLAG_HELP, FLAG_NONE},
    .run = run,
};
