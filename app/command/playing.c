#include "command/playing.h"

#include "command/command.h"
#include "command/outputs.h"
#include "common/output.h"
#include "common/text.h"
#include "match/clock.h"
#include "report/record.h"
#include "report/siege_report.h"
#include "siege/story.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t interruption; /* the signal that came, or 0 */

typedef struct watchers {
    trace log;
    skk_output trace_file;
    match_recording recording;
    skk_output recording_file;
    bool is_live; /* an interruption is then the usual end */
    bool shows_progress;
    uint64_t percent_shown;
} watchers;

static void note_interruption(int signal_number)
{
    interruption = signal_number;
}

/* A signal that the caller has chosen to ignore stays ignored. */
static void handle_interruptions(void (*handler)(int), int flags)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};

    for (size_t index = 0; index < SKK_COUNT_OF(signals); index++) {
        struct sigaction action;
        if (sigaction(signals[index], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            action.sa_flags = flags;
            sigaction(signals[index], &action, NULL);
        }
    }
}

static void show_progress(watchers *all, const match *game)
{
    uint64_t percent = 100 * game->step / game->step_count;
    if (all->shows_progress && percent != all->percent_shown) {
        fprintf(stderr, "\rPlaying: %3u%%", (unsigned)percent);
        all->percent_shown = percent;
    }
}

/* False once a file cannot be written. Closing it says why. */
static bool watch_step(watchers *all, const match *game)
{
    show_progress(all, game);
    if (all->log.stream != NULL) {
        trace_step(&all->log, game);
    }
    return all->log.failure == 0 &&
           (all->recording.recorder == NULL || record_step(&all->recording, game) == SK_OK);
}

static sk_status open_trace(watchers *all, const play_outputs *outputs, sk_error *error)
{
    const char *path = outputs->trace_path;
    sk_status status = SK_OK;

    if (path != NULL && is_standard_output(path)) {
        all->trace_file = (skk_output){.stream = stdout, .path = "standard output"};
    } else if (path != NULL) {
        status = skk_output_open(&all->trace_file, path, error);
    }

    all->log.stream = all->trace_file.stream;
    all->log.interval_s = outputs->trace_interval_s;
    return status;
}

/* `game` is NULL for a siege. Call close_files whatever this gives. */
static sk_status open_files(watchers *all, const match *game, const play_outputs *outputs,
                            sk_error *error)
{
    /* Opening a pipe waits for its reader, and Ctrl-C must end that wait. */
    handle_interruptions(note_interruption, 0);

    bool records = game != NULL && outputs->record_path != NULL;
    sk_status status = open_trace(all, outputs, error);
    if (status == SK_OK && records) {
        status = skk_output_open(&all->recording_file, outputs->record_path, error);
    }
    handle_interruptions(note_interruption, SA_RESTART);

    if (status == SK_OK && records) {
        status = record_open(&all->recording, &all->recording_file, game, error);
    }
    return status;
}

/* A reader that has seen enough, as `head` does, is an interruption and no failure. */
static sk_status finish_trace(watchers *all, sk_error *error)
{
    sk_status status = all->log.failure != 0
                           ? skk_fail_to_write(all->trace_file.path, all->log.failure, error)
                           : skk_output_sync(&all->trace_file, error);

    if (status != SK_OK && interruption == SIGPIPE) {
        skk_output_close(&all->trace_file, SKK_OUTPUT_DISCARD, NULL);
        return SK_OK;
    }
    return status;
}

/* `status` is the match's so far. Gives the first failure. */
static sk_status close_file(skk_output *file, bool was_stopped, sk_status status, sk_error *error)
{
    if (status != SK_OK) {
        skk_output_close(file, SKK_OUTPUT_DISCARD, NULL);
        return status;
    }

    status = skk_output_close(file, was_stopped ? SKK_OUTPUT_SET_ASIDE : SKK_OUTPUT_REPLACE, error);
    if (was_stopped && file->draft[0] != '\0') {
        print_message("interrupted: %s is unchanged, and what was played is in %s", file->path,
                      file->draft);
    }
    return status;
}

/* Neither old file is replaced unless both new ones are whole. Ends an interrupted program. */
static sk_status close_files(watchers *all, const match *game, sk_status status, sk_error *error)
{
    if (all->recording.recorder != NULL) {
        sk_status closing = record_close(&all->recording, game, status == SK_OK ? error : NULL);
        status = status != SK_OK ? status : closing;
    }
    if (status == SK_OK) {
        status = finish_trace(all, error);
    }

    bool was_stopped = interruption != 0 && !all->is_live;
    status = close_file(&all->recording_file, was_stopped, status, error);
    status = close_file(&all->trace_file, was_stopped, status, error);

    handle_interruptions(SIG_DFL, 0);
    if (interruption != 0 && !all->is_live) {
        if (status != SK_OK) {
            print_message("%s", error->message);
        }
        (void)fflush(stdout);
        (void)raise(interruption);
    }
    return status;
}

static sk_status play_steps(match *game, watchers *all, const play_outputs *outputs,
                            play_stepper *step, void *user, sk_error *error)
{
    sk_status status = open_files(all, game, outputs, error);
    all->shows_progress &= all->log.stream != stdout;

    while (status == SK_OK && watch_step(all, game) && !match_is_over(game) && interruption == 0) {
        status = step(user, error);
    }

    if (all->shows_progress) {
        fputs("\r             \r", stderr);
    }
    return close_files(all, game, status, error);
}

static sk_status step_at_once(void *game, sk_error *error)
{
    return match_step(game, error);
}

sk_status play_match(match *game, const play_outputs *outputs, sk_error *error)
{
    watchers all = {.shows_progress = isatty(STDERR_FILENO)};
    return play_steps(game, &all, outputs, step_at_once, game, error);
}

sk_status play_live(match *game, const play_outputs *outputs, play_stepper *step, void *user,
                    sk_error *error)
{
    watchers all = {.is_live = true};
    return play_steps(game, &all, outputs, step, user, error);
}

static void step_siege(const scenario *plan, siege *game, trace *log, FILE *story)
{
    uint64_t step_count = clock_count_steps(plan);

    for (uint64_t step = 0; step <= step_count && log->failure == 0 && interruption == 0; step++) {
        if (step > 0) {
            siege_step(game, (float)(1.0 / plan->tick_rate));
        }
        if (log->stream != NULL) {
            trace_siege_step(log, plan, game, (double)step / plan->tick_rate);
        }
        if (story != NULL) {
            story_tell_step(story, game);
        }
    }
}

sk_status play_siege(const scenario *plan, siege *game, const play_outputs *outputs, FILE *story,
                     sk_error *error)
{
    watchers all = {0};
    sk_status status = open_files(&all, NULL, outputs, error);

    if (status == SK_OK && story != NULL) {
        fprintf(story, "%s: %g s, seed %" PRIu64 "\n\n", plan->name, plan->seconds, plan->seed);
        story_draw(story, game);
        fputc('\n', story);
    }
    if (status == SK_OK) {
        step_siege(plan, game, &all.log, story);
    }
    return close_files(&all, NULL, status, error);
}
