/* The flags of every subcommand. Like a YAML file, the arguments remember their first fault, so
 * reading them is a plain list with one check at the end. */
#ifndef APP_FLAGS_H
#define APP_FLAGS_H

#include "common/array.h"
#include "scenario/scenario.h"

#include <stdio.h>

typedef enum flag_id {
    FLAG_NONE,
    FLAG_BOTS,
    FLAG_LEVEL,
    FLAG_MODE,
    FLAG_SECONDS,
    FLAG_SEED,
    FLAG_TICK_RATE,
    FLAG_THREADS,
    FLAG_TUNING,
    FLAG_WAYS,
    FLAG_RECORD,
    FLAG_TRACE,
    FLAG_TRACE_EVERY,
    FLAG_SAVE,
    FLAG_RESUME,
    FLAG_PORT,
    FLAG_LISTEN,
    FLAG_ALLOW_HOST,
    FLAG_MAX_CLIENTS,
    FLAG_TIMEOUT,
    FLAG_DELAY,
    FLAG_TURNOVER,
    FLAG_MATCHES,
    FLAG_STUDY_SECONDS,
    FLAG_STUDY_SEED,
    FLAG_STUDY_TICK_RATE,
    FLAG_STUDY_THREADS,
    FLAG_SHARD,
    FLAG_SHARD_OUTPUT,
    FLAG_CSV,
    FLAG_SVG,
    FLAG_SCHEMA,
    FLAG_MARKDOWN,
    FLAG_OUTPUT,
    FLAG_PAGE,
    FLAG_JSON,
    FLAG_MAP,
    FLAG_SCALE,
    FLAG_UP,
    FLAG_RADIUS,
    FLAG_HEIGHT,
    FLAG_STEP,
    FLAG_SLOPE,
    FLAG_JUMP,
    FLAG_HELP,
    FLAG_COUNT
} flag_id;

/* Those that flags_read_map_options reads. */
#define MAP_FLAGS \
    FLAG_MAP, FLAG_SCALE, FLAG_UP, FLAG_RADIUS, FLAG_HEIGHT, FLAG_STEP, FLAG_SLOPE, FLAG_JUMP

typedef struct flag {
    const char *name;
    const char *value; /* what it is called in the help; NULL for a switch */
    const char *help;
    char letter;
} flag;

const flag *flag_row(flag_id id);

typedef struct arguments {
    SKK_ARRAY(char *) operands;
    char *operand; /* the first of them, or NULL */
    bool has[FLAG_COUNT];
    char *text[FLAG_COUNT]; /* NULL for a flag that was not given, or takes no value */
    sk_status status;
    sk_error fault;
} arguments;

/* `words[0]` is the subcommand, and `allowed` ends with FLAG_NONE. Release them in any case. */
void flags_parse(const flag_id *allowed, int count, const char **words, arguments *out);
void flags_release(arguments *given);

void flags_print_help(FILE *stream, const flag_id *allowed, const char *name, const char *usage);

/* Each gives `fallback` for a flag that was not given, and after a fault. */
double flag_number(arguments *given, flag_id id, double low, double high, double fallback);
uint64_t flag_whole(arguments *given, flag_id id, uint64_t low, uint64_t high, uint64_t fallback);

map_options flags_read_map_options(arguments *given);

/* Adds what is in the folder of --ways to a scenario. */
void flags_read_ways(arguments *given, scenario *plan, bool may_be_new);

/* Leaves a fault if there are more, of which only the last allowed may be a file. */
void flags_limit_operands(arguments *given, size_t most);

/* Leaves a fault for any of `ids`, which ends with FLAG_NONE, that was given. */
void flags_refuse(arguments *given, const flag_id *ids, const char *cause);

/* Leaves a fault for a flag that means nothing to a siege. */
void flags_refuse_for_siege(arguments *given);

/* Records a fault of the caller's own finding, unless there is one already. */
void flag_fail(arguments *given, flag_id id, const char *format, ...) SKK_FORMAT(3);

/* Reports the first fault. */
sk_status flags_finish(const arguments *given, sk_error *error);

#endif
