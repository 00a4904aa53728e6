#include "command/command.h"

#include "command/outputs.h"
#include "command/target.h"
#include "common/text.h"
#include "match/pool.h"
#include "scenario/tunings.h"
#include "study/shards.h"
#include "study/views.h"

#include <skirmish/files.h>

#include <string.h>
#include <unistd.h>

static const uint32_t USUAL_MATCHES = 400;
static const double USUAL_TICK_RATE = 20.0;

/* Smaller seeds are left for tuning, so that a study judges a tuning on matches it has not met. */
static const uint64_t USUAL_FIRST_SEED = 1000000;

#define PLAYING_FLAGS                                                                            \
    FLAG_MATCHES, FLAG_STUDY_SECONDS, FLAG_STUDY_SEED, FLAG_STUDY_TICK_RATE, FLAG_STUDY_THREADS, \
        FLAG_TUNING, FLAG_SHARD, FLAG_SHARD_OUTPUT, MAP_FLAGS

static sk_status write_view(const char *path, study_view *view, const study_terms *terms,
                            const json_t *summary, sk_error *error)
{
    if (path == NULL) {
        return SK_OK;
    }

    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (memory == NULL) {
        return skk_out_of_memory(error);
    }

    view(memory, terms, summary);
    sk_status status =
        fclose(memory) == 0 ? sk_file_write(path, text, size, error) : skk_out_of_memory(error);
    free(text);
    return status;
}

/* The result is printed first, so that a full disk does not lose it. */
static sk_status report(const arguments *given, const study_results *results, sk_error *error)
{
    const study_terms *terms = &results->terms;
    json_t *summary = study_sum_up(results);
    sk_status status = SK_OK;

    if (given->has[FLAG_JSON]) {
        status = print_json(json_incref(summary), error);
    } else {
        print_study_table(stdout, terms, summary);
    }

    if (status == SK_OK) {
        status = write_view(given->text[FLAG_CSV], print_study_csv, terms, summary, error);
    }
    if (status == SK_OK) {
        status = write_view(given->text[FLAG_SVG], print_study_chart, terms, summary, error);
    }
    json_decref(summary);
    return status;
}

static sk_status write_shard(const char *path, study_shard shard, const study_results *results,
                             sk_error *error)
{
    char *text = shard_to_text(shard, results);
    if (text == NULL) {
        return skk_out_of_memory(error);
    }

    sk_status status = SK_OK;
    if (path == NULL) {
        puts(text);
    } else {
        size_t length = strlen(text);
        text[length] = '\n';
        status = sk_file_write(path, text, length + 1, error);
    }
    free(text);
    return status;
}

static study_shard read_shard(arguments *given)
{
    const study_shard whole = {1, 1};
    const char *text = given->text[FLAG_SHARD];
    if (text == NULL) {
        flags_refuse(given, (const flag_id[]){FLAG_SHARD_OUTPUT, FLAG_NONE},
                     "only a --shard is written there; a whole study has --csv and --svg");
        return whole;
    }
    flags_refuse(given, (const flag_id[]){FLAG_CSV, FLAG_SVG, FLAG_NONE},
                 "a shard has no figures yet; give this to `skirmish study merge`");

    char *rest;
    unsigned long number = strtoul(text, &rest, 10);
    unsigned long count = *rest == '/' ? strtoul(rest + 1, &rest, 10) : 0;
    if (*rest != '\0' || number < 1 || number > count || count > STUDY_MAX_SHARDS) {
        flag_fail(given, FLAG_SHARD,
                  "expected I/N, such as 2/8, with I from 1 to N and N up to %u, not \"%.64s\"",
                  STUDY_MAX_SHARDS, text);
        return whole;
    }
    return (study_shard){(uint32_t)number, (uint32_t)count};
}

static uint32_t read_thread_count(arguments *given)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t usual = cores < 1 ? 1 : (uint64_t)cores;
    return (uint32_t)flag_whole(given, FLAG_STUDY_THREADS, 1, POOL_MAX_THREADS,
                                usual < POOL_MAX_THREADS ? usual : POOL_MAX_THREADS);
}

static study_terms read_terms(arguments *given, const study *kind, const scenario *plan)
{
    study_terms terms = {.kind = kind};
    skk_copy_printable(terms.map, sizeof terms.map, kind->needs_no_map ? "no map" : plan->map.name);
    terms.matches = (uint32_t)flag_whole(given, FLAG_MATCHES, 1, STUDY_MAX_MATCHES, USUAL_MATCHES);
    terms.seed = flag_whole(given, FLAG_STUDY_SEED, 0, STUDY_MAX_SEED, USUAL_FIRST_SEED);
    terms.seconds = flag_number(given, FLAG_STUDY_SECONDS, SCENARIO_MIN_SECONDS,
                                SCENARIO_MAX_SECONDS, kind->usual_seconds);
    terms.tick_rate = flag_number(given, FLAG_STUDY_TICK_RATE, SCENARIO_MIN_TICK_RATE,
                                  SCENARIO_MAX_TICK_RATE, USUAL_TICK_RATE);
    return terms;
}

static void check_outputs(arguments *given, const scenario *plan)
{
    check_output(given, FLAG_SVG, plan);
    check_output(given, FLAG_CSV, plan);
    check_output(given, FLAG_SHARD_OUTPUT, plan);
}

static sk_status set_stage(const arguments *given, scenario *plan, sk_error *error)
{
    if (plan->siege != NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "%s: a siege has no map to study on", plan->source);
    }

    const char *tuning = given->text[FLAG_TUNING];
    sk_status status = tuning != NULL ? tuning_apply_file(plan->tuning, tuning, error) : SK_OK;
    return status == SK_OK ? map_bake(&plan->map, true, error) : status;
}

static sk_status play_on(arguments *given, const study *kind, scenario *plan, sk_error *error)
{
    study_results results = {.terms = read_terms(given, kind, plan)};
    study_job job = {.tuning = plan->tuning, .progress = isatty(STDERR_FILENO) ? stderr : NULL};
    job.shard = read_shard(given);
    job.thread_count = read_thread_count(given);
    check_outputs(given, plan);

    sk_status status = flags_finish(given, error);
    if (status == SK_OK) {
        status = set_stage(given, plan, error);
    }
    if (status == SK_OK) {
        job.level = plan->map.level;
        status = study_run(&job, &results, error);
    }
    if (status == SK_OK) {
        status = given->has[FLAG_SHARD]
                     ? write_shard(given->text[FLAG_SHARD_OUTPUT], job.shard, &results, error)
                     : report(given, &results, error);
    }
    free(results.outcomes);
    return status;
}

static sk_status play(arguments *given, sk_error *error)
{
    flags_limit_operands(given, 2);
    const char *target = given->operands.count > 1 ? given->operands.items[1] : NULL;

    const study *kind = NULL;
    scenario plan;
    sk_status status = study_find(given->operand, &kind, error);
    if (status == SK_OK && kind->needs_no_map &&
        (target != NULL || given->has[FLAG_STUDY_TICK_RATE])) {
        flag_fail(given, FLAG_NONE, "study %s takes no map and no tick rate", kind->name);
    }
    if (status == SK_OK) {
        status = open_target(given, target, &plan, error);
    }
    if (status != SK_OK) {
        return status;
    }

    status = play_on(given, kind, &plan, error);
    scenario_close(&plan);
    return status;
}

static sk_status merge(arguments *given, sk_error *error)
{
    flags_refuse(given, (const flag_id[]){PLAYING_FLAGS, FLAG_NONE},
                 "not for a merge, which plays nothing");
    check_outputs(given, NULL);

    study_results results = {0};
    sk_status status = flags_finish(given, error);
    if (status == SK_OK) {
        status =
            shards_merge(given->operands.items + 1, given->operands.count - 1, &results, error);
    }
    if (status == SK_OK) {
        status = report(given, &results, error);
    }
    free(results.outcomes);
    return status;
}

static int run(arguments *given, sk_error *error)
{
    bool merges = skk_same_name(given->operand, "merge");
    return (merges ? merge(given, error) : play(given, error)) == SK_OK ? EXIT_DONE
                                                                        : EXIT_BAD_INPUT;
}

static void print_studies(FILE *stream)
{
    fprintf(stream, "\nStudies:\n");
    for (const study *const *kind = all_studies; *kind != NULL; kind++) {
        fprintf(stream, "  %-12s %s\n", (*kind)->name, (*kind)->summary);
    }
}

const command study_command = {
    .name = "study",
    .usage = "NAME [TARGET] [FLAGS] | merge FILE... [FLAGS]",
    .summary = "Plays many matches on all cores and sums them up in a table and a chart.",
    .operand = "the name of a study",
    .takes_more_operands = true,
    .flags = (const flag_id[]){FLAG_JSON, FLAG_CSV, FLAG_SVG, PLAYING_FLAGS, FLAG_HELP, FLAG_NONE},
    .print_more_help = print_studies,
    .run = run,
};
