#include "command/flags.h"

#include "common/text.h"
#include "scenario/ways.h"

#include <skirmish/import.h>
#include <skirmish/maths.h>

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <popt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const double SMALLEST_BODY_M = 0.05;
static const double LARGEST_BODY_M = 50.0;
static const double STEEPEST_SLOPE_DEGREES = 85.0;

static const flag FLAGS[FLAG_COUNT] = {
    [FLAG_BOTS] = {"bots", "N", "bots, beside a scenario's own units (8)", 0},
    [FLAG_LEVEL] = {"level", "L", "their skill level, from 1 (the top; in play, the middle)", 0},
    [FLAG_MODE] = {"mode", "dm|tdm|ctf", "deathmatch, team deathmatch or capture the flag (dm)", 0},
    [FLAG_SECONDS] = {"seconds", "S", "game time to play (300; in play, no end)", 0},
    [FLAG_SEED] = {"seed", "K", "the same seed gives the same match (1)", 0},
    [FLAG_TICK_RATE] = {"tick-rate", "HZ", "steps a second (60)", 0},
    [FLAG_THREADS] = {"threads", "T", "threads for the bots' minds (1)", 0},
    [FLAG_TUNING] = {"tuning", "FILE", "a tuning, as YAML or compiled", 0},
    [FLAG_WAYS] = {"ways", "DIR", "the waypoints and routes that a game master saves", 0},
    [FLAG_RECORD] = {"record", "FILE", "write a recording", 0},
    [FLAG_TRACE] = {"trace", "FILE", "write events as JSON Lines; - is standard output", 0},
    [FLAG_TRACE_EVERY] = {"trace-every", "S", "seconds between traced unit states (0.25)", 0},
    [FLAG_SAVE] = {"save", "FILE", "save the match as it stands at the end", 0},
    [FLAG_RESUME] = {"resume", "FILE", "go on from a saved match", 0},
    [FLAG_PORT] = {"port", "N", "the port to listen on; 0 is any that is free (7770)", 0},
    [FLAG_LISTEN] = {"listen", "ADDRESS", "where to listen; 0.0.0.0 is everywhere (127.0.0.1)", 0},
    [FLAG_ALLOW_HOST] = {"allow-host", "NAME,...", "host names to answer to, beside localhost", 0},
    [FLAG_MAX_CLIENTS] = {"max-clients", "N", "the most humans at a time (32)", 0},
    [FLAG_TIMEOUT] = {"timeout", "S", "how long a client may be silent or behind (15)", 0},
    [FLAG_DELAY] = {"delay", "MS", "add this to every round trip, to try it out (0)", 0},
    [FLAG_TURNOVER] = {"turnover", "S", "mean time between bots leaving; 0 is never (90)", 0},
    [FLAG_MATCHES] = {"matches", "N", "matches behind each figure (400)", 0},
    [FLAG_STUDY_SECONDS] = {"seconds", "S", "game time of a match (the study's own)", 0},
    [FLAG_STUDY_SEED] = {"seed", "K", "the first seed (1000000)", 0},
    [FLAG_STUDY_TICK_RATE] = {"tick-rate", "HZ", "steps a second (20)", 0},
    [FLAG_STUDY_THREADS] = {"threads", "T", "matches at a time (all cores)", 0},
    [FLAG_SHARD_OUTPUT] = {"output", "FILE", "write the shard there, and print nothing", 'o'},
    [FLAG_SHARD] = {"shard", "I/N", "play part I of N, for `study merge`", 0},
    [FLAG_CSV] = {"csv", "FILE", "write the table as CSV", 0},
    [FLAG_SVG] = {"svg", "FILE", "write a chart", 0},
    [FLAG_SCHEMA] = {"schema", NULL, "print a JSON Schema, for editors", 0},
    [FLAG_MARKDOWN] = {"markdown", NULL, "print the reference table", 0},
    [FLAG_OUTPUT] = {"output", "FILE", "write the baked level or compiled tuning", 'o'},
    [FLAG_PAGE] = {"output", "FILE.html", "write the replay there", 'o'},
    [FLAG_JSON] = {"json", NULL, "print the result as one JSON object", 0},
    [FLAG_MAP] = {"map", "NAME", "which map of a .pk3", 0},
    [FLAG_SCALE] = {"scale", "M", "metres to a mesh's unit", 0},
    [FLAG_UP] = {"up", "y|z", "a mesh's up axis", 0},
    [FLAG_RADIUS] = {"radius", "M", "the body's radius (0.47)", 0},
    [FLAG_HEIGHT] = {"height", "M", "the body's height (1.75)", 0},
    [FLAG_STEP] = {"step", "M", "the highest step that it walks up (0.5625)", 0},
    [FLAG_SLOPE] = {"slope", "DEGREES", "the steepest slope that it walks up (45)", 0},
    [FLAG_JUMP] = {"jump", "M", "how high it jumps; 0 cannot (1.42)", 0},
    [FLAG_HELP] = {"help", NULL, "show this help", 'h'},
};

const flag *flag_row(flag_id id)
{
    return &FLAGS[id];
}

void flag_fail(arguments *given, flag_id id, const char *format, ...)
{
    if (given->status != SK_OK) {
        return;
    }

    char cause[sizeof given->fault.message];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(cause, sizeof cause, format, values);
    va_end(values);

    given->status = id == FLAG_NONE ? skk_fail(&given->fault, SK_BAD_ARGUMENT, "%s", cause)
                                    : skk_fail(&given->fault, SK_BAD_ARGUMENT, "--%s: %s",
                                               FLAGS[id].name, cause);
}

sk_status flags_finish(const arguments *given, sk_error *error)
{
    if (given->status != SK_OK) {
        *error = given->fault;
    }
    return given->status;
}

static void fill_table(const flag_id *allowed, struct poptOption table[FLAG_COUNT])
{
    size_t count = 0;
    for (; allowed[count] != FLAG_NONE; count++) {
        const flag *row = &FLAGS[allowed[count]];
        table[count] = (struct poptOption){
            .longName = row->name,
            .shortName = row->letter,
            .argInfo = row->value != NULL ? POPT_ARG_STRING : POPT_ARG_NONE,
            .val = (int)allowed[count],
            .descrip = row->help,
            .argDescrip = row->value,
        };
    }
    table[count] = (struct poptOption)POPT_TABLEEND;
}

/* Takes over `text`. The last of several wins. */
static void keep_flag(arguments *given, flag_id id, char *text)
{
    free(given->text[id]);
    given->text[id] = text;
    given->has[id] = true;

    /* popt takes whatever follows for the value, even the next flag. */
    if (FLAGS[id].value != NULL &&
        (text == NULL || text[0] == '\0' || strncmp(text, "--", 2) == 0)) {
        flag_fail(given, id, "its value, %s, is missing", FLAGS[id].value);
    }
}

static void refuse_unknown(arguments *given, const flag_id *allowed, const char *word)
{
    const char *names[FLAG_COUNT];
    size_t count = 0;
    for (; allowed[count] != FLAG_NONE; count++) {
        names[count] = FLAGS[allowed[count]].name;
    }

    const char *nearest = skk_nearest_name(word + strspn(word, "-"), names, count);
    if (nearest != NULL) {
        flag_fail(given, FLAG_NONE, "%.64s: unknown flag; did you mean --%s?", word, nearest);
    } else {
        flag_fail(given, FLAG_NONE, "%.64s: unknown flag; --help lists them", word);
    }
}

static void keep_operands(arguments *given, poptContext context)
{
    while (poptPeekArg(context) != NULL) {
        char *operand = strdup(poptGetArg(context));
        if (operand == NULL || !SKK_PUSH(given->operands, operand)) {
            free(operand);
            flag_fail(given, FLAG_NONE, "out of memory");
            return;
        }

        given->operand = given->operands.items[0];
        if (operand[0] == '\0') {
            flag_fail(given, FLAG_NONE, "the name of the file is empty");
        }
    }
}

void flags_limit_operands(arguments *given, size_t most)
{
    if (given->operands.count > most) {
        flag_fail(given, FLAG_NONE, "%s: only one file can be named, and that is %s",
                  skk_short_path(given->operands.items[most]),
                  skk_short_path(given->operands.items[most - 1]));
    }
}

void flags_parse(const flag_id *allowed, int count, const char **words, arguments *out)
{
    *out = (arguments){0};
    struct poptOption table[FLAG_COUNT];
    fill_table(allowed, table);
    poptContext context = poptGetContext(NULL, count, words, table, POPT_CONTEXT_NO_EXEC);

    int result = poptGetNextOpt(context);
    for (; result > 0; result = poptGetNextOpt(context)) {
        keep_flag(out, (flag_id)result, poptGetOptArg(context));
    }

    if (result == -1) {
        keep_operands(out, context);
    } else if (result == POPT_ERROR_BADOPT) {
        refuse_unknown(out, allowed, poptBadOption(context, 0));
    } else {
        const char *cause =
            result == POPT_ERROR_NOARG ? "its value is missing" : poptStrerror(result);
        flag_fail(out, FLAG_NONE, "%.64s: %s", poptBadOption(context, 0), cause);
    }
    poptFreeContext(context);
}

void flags_release(arguments *given)
{
    for (size_t id = 0; id < FLAG_COUNT; id++) {
        free(given->text[id]);
    }
    for (size_t index = 0; index < given->operands.count; index++) {
        free(given->operands.items[index]);
    }
    free((void *)given->operands.items);
}

void flags_print_help(FILE *stream, const flag_id *allowed, const char *name, const char *usage)
{
    char program[32];
    (void)snprintf(program, sizeof program, "skirmish %s", name);
    const char *words[] = {program, NULL};

    struct poptOption table[FLAG_COUNT];
    fill_table(allowed, table);
    poptContext context = poptGetContext(NULL, 1, words, table, POPT_CONTEXT_NO_EXEC);
    poptSetOtherOptionHelp(context, usage);
    poptPrintHelp(context, stream, 0);
    poptFreeContext(context);
}

double flag_number(arguments *given, flag_id id, double low, double high, double fallback)
{
    const char *text = given->text[id];
    if (text == NULL) {
        return fallback;
    }

    double value;
    const char *rest = skk_read_number(text, &value);
    if (rest == NULL || *rest != '\0' || value < low || value > high) {
        flag_fail(given, id, "expected a number from %.10g to %.10g, not \"%.64s\"", low, high,
                  text);
        return fallback;
    }
    return value;
}

uint64_t flag_whole(arguments *given, flag_id id, uint64_t low, uint64_t high, uint64_t fallback)
{
    const char *text = given->text[id];
    if (text == NULL) {
        return fallback;
    }

    errno = 0;
    uint64_t value = strtoull(text, NULL, 10);
    if (errno != 0 || text[strspn(text, "0123456789")] != '\0' || value < low || value > high) {
        flag_fail(given, id,
                  "expected a whole number from %" PRIu64 " to %" PRIu64 ", not \"%.64s\"", low,
                  high, text);
        return fallback;
    }
    return value;
}

static uint32_t read_up_axis(arguments *given)
{
    const char *text = given->text[FLAG_UP];
    if (text == NULL) {
        return SK_UP_AUTO;
    }
    if (!skk_same_name(text, "y") && !skk_same_name(text, "z")) {
        flag_fail(given, FLAG_UP, "expected y or z, not \"%.64s\"", text);
    }
    return skk_same_name(text, "z") ? SK_UP_Z : SK_UP_Y;
}

static float read_body_length(arguments *given, flag_id id, double low)
{
    return (float)flag_number(given, id, low, LARGEST_BODY_M, NAN);
}

map_options flags_read_map_options(arguments *given)
{
    map_options options = {.pack_map = given->text[FLAG_MAP]};
    options.scale = (float)flag_number(given, FLAG_SCALE, MAP_MIN_SCALE, MAP_MAX_SCALE, 0.0);
    options.up = read_up_axis(given);

    options.body.radius = read_body_length(given, FLAG_RADIUS, SMALLEST_BODY_M);
    options.body.height = read_body_length(given, FLAG_HEIGHT, SMALLEST_BODY_M);
    options.body.step_height = read_body_length(given, FLAG_STEP, 0.0);
    options.body.jump_height = read_body_length(given, FLAG_JUMP, 0.0);
    options.body.max_slope =
        (float)flag_number(given, FLAG_SLOPE, 1.0, STEEPEST_SLOPE_DEGREES, NAN) * SK_DEGREE;
    return options;
}

void flags_refuse(arguments *given, const flag_id *ids, const char *cause)
{
    for (; *ids != FLAG_NONE; ids++) {
        if (given->has[*ids]) {
            flag_fail(given, *ids, "%s", cause);
        }
    }
}

void flags_read_ways(arguments *given, scenario *plan, bool may_be_new)
{
    sk_error cause;
    const char *folder = given->text[FLAG_WAYS];
    if (folder != NULL && ways_load(plan, folder, may_be_new, &cause) != SK_OK) {
        flag_fail(given, FLAG_WAYS, "%s", cause.message);
    }
}

void flags_refuse_for_siege(arguments *given)
{
    flags_refuse(given, (const flag_id[]){FLAG_BOTS, FLAG_NONE},
                 "not for a siege, whose file lists its `attackers`");
    flags_refuse(given,
                 (const flag_id[]){FLAG_LEVEL, FLAG_MODE, FLAG_TUNING, FLAG_THREADS, FLAG_NONE},
                 "not for a siege, which plays action lists alone, by the `rules` in its file");
    flags_refuse(given, (const flag_id[]){FLAG_RECORD, FLAG_NONE},
                 "not for a siege, which has no level to record; use --trace");
    flags_refuse(given, (const flag_id[]){FLAG_WAYS, MAP_FLAGS, FLAG_NONE},
                 "not for a siege, which has a `castle` and no map");
}
