#include "command/playing.h"

#include "command/outputs.h"
#include "common/text.h"
#include "match/clock.h"
#include "report/record.h"
#include "report/siege_report.h"
#include "siege/story.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static volatile sig_atomic_t interruption; /* the signal that came, or 0 */

typedef struct watchers {
    trace log;
    match_recording recording;
    bool shows_progress;
    uint64_t percent_shown;
} watchers;

static void note_interruption(int signal_number)
{
    interruption = signal_number;
}

/* A signal that the caller has chosen to ignore stays ignored. */
static void handle_interruptions(void (*handler)(int))
{
    static const int signals[] = {SIGINT, SIGTERM};

    for (size_t index = 0; index < SKK_COUNT_OF(signals); index++) {
        struct sigaction action;
        if (sigaction(signals[index], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            action.sa_flags = SA_RESTART;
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

static sk_status fail_to_trace(const play_outputs *outputs, int cause, sk_error *error)
{
    return skk_fail(error, SK_IO_ERROR, "%s: cannot write: %s", skk_short_path(outputs->trace_path),
                    strerror(cause));
}

static sk_status open_trace(trace *log, const play_outputs *outputs, sk_error *error)
{
    const char *path = outputs->trace_path;
    if (path == NULL) {
        return SK_OK;
    }

    log->interval_s = outputs->trace_interval_s;
    log->stream = is_standard_output(path) ? stdout : fopen(path, "w");
    return log->stream != NULL ? SK_OK : fail_to_trace(outputs, errno, error);
}

static sk_status close_trace(trace *log, const play_outputs *outputs, sk_error *error)
{
    FILE *stream = log->stream;
    if (stream != NULL && (stream == stdout ? fflush(stream) : fclose(stream)) != 0) {
        log->failure = errno;
    }
    return log->failure != 0 ? fail_to_trace(outputs, log->failure, error) : SK_OK;
}

static sk_status open_files(watchers *all, const match *game, const play_outputs *outputs,
                            sk_error *error)
{
    sk_status status = open_trace(&all->log, outputs, error);
    if (status != SK_OK || outputs->record_path == NULL) {
        return status;
    }
    return record_open(&all->recording, outputs->record_path, game, error);
}

static sk_status close_files(watchers *all, const match *game, const play_outputs *outputs,
                             sk_error *error)
{
    sk_status status = SK_OK;
    if (all->recording.recorder != NULL) {
        status = record_close(&all->recording, game, error);
    }

    sk_status tracing = close_trace(&all->log, outputs, error);
    return tracing != SK_OK ? tracing : status;
}

static sk_status play_steps(match *game, watchers *all, const play_outputs *outputs,
                            play_stepper *step, void *user, sk_error *error)
{
    sk_status status = open_files(all, game, outputs, error);
    all->shows_progress &= all->log.stream != stdout;

    handle_interruptions(note_interruption);
    while (status == SK_OK && watch_step(all, game) && !match_is_over(game) && interruption == 0) {
        status = step(user, error);
    }
    handle_interruptions(SIG_DFL);

    if (all->shows_progress) {
        fputs("\r             \r", stderr);
    }
    sk_status closing = close_files(all, game, outputs, status == SK_OK ? error : NULL);
    return status != SK_OK ? status : closing;
}

static sk_status step_at_once(void *game, sk_error *error)
{
    return match_step(game, error);
}

sk_status play_match(match *game, const play_outputs *outputs, sk_error *error)
{
    watchers all = {.shows_progress = isatty(STDERR_FILENO)};
    sk_status status = play_steps(game, &all, outputs, step_at_once, game, error);

    if (interruption != 0) {
        (void)raise(interruption);
    }
    return status;
}

sk_status play_live(match *game, const play_outputs *outputs, play_stepper *step, void *user,
                    sk_error *error)
{
    watchers all = {0};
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
    trace log = {0};
    sk_status status = open_trace(&log, outputs, error);
    if (status != SK_OK) {
        return status;
    }

    if (story != NULL) {
        fprintf(story, "%s: %g s, seed %" PRIu64 "\n\n", plan->name, plan->seconds, plan->seed);
        story_draw(story, game);
        fputc('\n', story);
    }

    handle_interruptions(note_interruption);
    step_siege(plan, game, &log, story);
    handle_interruptions(SIG_DFL);

    status = close_trace(&log, outputs, error);
    if (interruption != 0) {
        (void)raise(interruption);
    }
    return status;
}
