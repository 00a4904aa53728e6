/* The subcommands of `skirmish`. */
#ifndef APP_COMMAND_H
#define APP_COMMAND_H

#include "command/flags.h"
#include "report/json.h"

enum {
    EXIT_DONE = 0,
    EXIT_EXPECTATION_FAILED = 1,
    EXIT_BAD_INPUT = 2
};

typedef struct command {
    const char *name;
    const char *usage; /* what follows the name */
    const char *summary;
    const char *operand; /* what must be named, or NULL if nothing need be */
    bool takes_more_operands;
    const flag_id *flags;                  /* ends with FLAG_NONE */
    void (*print_more_help)(FILE *stream); /* or NULL */

    /* Gives an exit status. With EXIT_BAD_INPUT, `error` has the message to print. */
    int (*run)(arguments *given, sk_error *error);
} command;

extern const command run_command;
extern const command view_command;
extern const command play_command;
extern const command bake_command;
extern const command check_command;
extern const command study_command;
extern const command tuning_command;

/* In the order of the help. Ends with NULL. */
extern const command *const all_commands[];

/* One line on standard error, after the program's name. */
void print_message(const char *format, ...) SKK_FORMAT(1);

/* Says, from errno, why standard output could not be written. */
sk_status fail_to_print(sk_error *error);

/* Writes a result to standard output, and releases it. */
sk_status print_json(json_t *result, sk_error *error);

#endif
