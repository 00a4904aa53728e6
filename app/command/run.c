#include "command/command.h"

#include "command/playing.h"
#include "command/saved_match.h"
#include "command/settings.h"
#include "command/target.h"
#include "report/match_report.h"
#include "report/siege_report.h"

#include <inttypes.h>

static void warn_of_what_was_left_out(const match *game)
{
    const char *map = game->plan->map.source;
    arena_info info = arena_get_info(game->arena);

    if (info.unknown_pickups > 0) {
        print_message("%s: left out %u pickups that the arena does not have, such as \"%s\"", map,
                      info.unknown_pickups, info.unknown_label);
    }
    if (info.excess_pickups > 0) {
        print_message("%s: left out %u pickups over the limit", map, info.excess_pickups);
    }
    if (info.overflows > 0) {
        print_message("the arena had no room for %" PRIu64 " events or projectiles",
                      info.overflows);
    }
}

static size_t report_failed_expectations(const scenario *plan, const json_t *verdicts)
{
    size_t failures = 0;
    size_t index;
    json_t *entry;

    json_array_foreach(verdicts, index, entry)
    {
        if (!json_is_true(json_object_get(entry, "met"))) {
            print_message("%s:%u: expected %s, but %s", plan->source,
                          plan->expectations.items[index].line,
                          json_string_value(json_object_get(entry, "expected")),
                          json_string_value(json_object_get(entry, "happened")));
            failures++;
        }
    }
    return failures;
}

/* Takes over `result`, and prints it if there is no stream for text. Gives the exit status. */
static int conclude(const scenario *plan, json_t *result, FILE *text, sk_error *error)
{
    size_t expected = plan->expectations.count;
    size_t failures = report_failed_expectations(plan, json_object_get(result, "expectations"));
    int exit_status = failures > 0 ? EXIT_EXPECTATION_FAILED : EXIT_DONE;

    if (text == NULL) {
        return print_json(result, error) == SK_OK ? exit_status : EXIT_BAD_INPUT;
    }
    if (expected > 0) {
        fprintf(text, "Expectations met: %zu of %zu.\n", expected - failures, expected);
    }
    json_decref(result);
    return exit_status;
}

static int report(const arguments *given, const match *game, sk_error *error)
{
    warn_of_what_was_left_out(game);

    FILE *text = stream_for_text(given);
    if (text != NULL) {
        print_scoreboard(text, game);
    }
    return conclude(game->plan, match_to_json(game), text, error);
}

/* A tuning that is given again with --tuning replaces the one that was saved. */
static sk_status play_between_saves(const arguments *given, match *game,
                                    const play_outputs *outputs, sk_error *error)
{
    sk_status status = SK_OK;
    if (given->has[FLAG_RESUME]) {
        status = resume_match(game, given->text[FLAG_RESUME], error);
    }
    if (status == SK_OK && given->has[FLAG_RESUME] && given->has[FLAG_TUNING]) {
        status = sk_world_set_tuning(arena_world(game->arena), game->plan->tuning);
    }
    if (status == SK_OK) {
        status = play_match(game, outputs, error);
    }
    if (status == SK_OK && given->has[FLAG_SAVE]) {
        status = save_match(game, given->text[FLAG_SAVE], error);
    }
    return status;
}

static int run_match(arguments *given, scenario *plan, sk_error *error)
{
    override_settings(given, plan);
    flags_read_ways(given, plan, false);
    uint32_t threads = (uint32_t)flag_whole(given, FLAG_THREADS, 1, POOL_MAX_THREADS, 1);
    play_outputs outputs = read_outputs(given, plan);

    match *game;
    if (flags_finish(given, error) != SK_OK || match_create(plan, threads, &game, error) != SK_OK) {
        return EXIT_BAD_INPUT;
    }

    sk_status status = play_between_saves(given, game, &outputs, error);
    int exit_status = status == SK_OK ? report(given, game, error) : EXIT_BAD_INPUT;
    match_destroy(game);
    return exit_status;
}

static int run_siege(arguments *given, scenario *plan, sk_error *error)
{
    flags_refuse_for_siege(given);
    flags_refuse(given, (const flag_id[]){FLAG_SAVE, FLAG_RESUME, FLAG_NONE},
                 "not for a siege, which has no world to save");
    override_settings(given, plan);
    play_outputs outputs = read_outputs(given, plan);
    if (flags_finish(given, error) != SK_OK) {
        return EXIT_BAD_INPUT;
    }

    siege *game;
    sk_status status = siege_create(plan->siege, plan->seed, &game);
    if (status != SK_OK) {
        skk_describe(error, "%s: %s", plan->source, sk_status_text(status));
        return EXIT_BAD_INPUT;
    }

    int exit_status = EXIT_BAD_INPUT;
    FILE *text = stream_for_text(given);
    if (play_siege(plan, game, &outputs, text, error) == SK_OK) {
        if (text != NULL) {
            print_siege_summary(text, plan, game);
        }
        exit_status = conclude(plan, siege_to_json(plan, game), text, error);
    }
    siege_destroy(game);
    return exit_status;
}

static int run(arguments *given, sk_error *error)
{
    scenario plan;
    if (open_target(given, given->operand, &plan, error) != SK_OK) {
        return EXIT_BAD_INPUT;
    }

    int exit_status =
        plan.siege != NULL ? run_siege(given, &plan, error) : run_match(given, &plan, error);
    scenario_close(&plan);
    return exit_status;
}

const command run_command = {
    .name = "run",
    .usage = "[TARGET] [FLAGS]",
    .summary = "Plays a match on a built-in map, a scenario, a level, a mesh, a .bsp or a .pk3.",
    .flags = (const flag_id[]){FLAG_BOTS, FLAG_LEVEL, FLAG_MODE, FLAG_SECONDS, FLAG_SEED,
                               FLAG_TICK_RATE, FLAG_THREADS, FLAG_TUNING, FLAG_WAYS, FLAG_RECORD,
                               FLAG_TRACE, FLAG_TRACE_EVERY, FLAG_SAVE, FLAG_RESUME, FLAG_JSON,
                               MAP_FLAGS, FLAG_HELP, FLAG_NONE},
    .run = run,
};
