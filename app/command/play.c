#include "command/play.h"

#include "command/outputs.h"
#include "common/text.h"
#include "report/record.h"
#include "report/trace.h"

#include <errno.h>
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

static sk_status open_files(watchers *all, const match *game, const play_outputs *outputs,
                            sk_error *error)
{
    if (outputs->trace_path != NULL) {
        const char *path = outputs->trace_path;
        all->log.interval_s = outputs->trace_interval_s;
        all->log.stream = is_standard_output(path) ? stdout : fopen(path, "w");
        if (all->log.stream == NULL) {
            return fail_to_trace(outputs, errno, error);
        }
    }

    if (outputs->record_path == NULL) {
        return SK_OK;
    }
    return sk_recorder_create(outputs->record_path, game->plan->map.level, &all->recording.recorder,
                              error);
}

static sk_status close_files(watchers *all, const match *game, const play_outputs *outputs,
                             sk_error *error)
{
    sk_status status = SK_OK;
    if (all->recording.recorder != NULL) {
        status = sk_recorder_close(all->recording.recorder, arena_hash(game->arena), error);
    }

    FILE *stream = all->log.stream;
    if (stream != NULL && (stream == stdout ? fflush(stream) : fclose(stream)) != 0) {
        all->log.failure = errno;
    }
    return all->log.failure != 0 ? fail_to_trace(outputs, all->log.failure, error) : status;
}

sk_status play_match(match *game, const play_outputs *outputs, sk_error *error)
{
    watchers all = {0};
    sk_status status = open_files(&all, game, outputs, error);
    all.shows_progress = isatty(STDERR_FILENO) && all.log.stream != stdout;

    handle_interruptions(note_interruption);
    while (status == SK_OK && watch_step(&all, game) && !match_is_over(game) && interruption == 0) {
        status = match_step(game, error);
    }
    handle_interruptions(SIG_DFL);

    if (all.shows_progress) {
        fputs("\r             \r", stderr);
    }
    sk_status closing = close_files(&all, game, outputs, status == SK_OK ? error : NULL);

    if (interruption != 0) {
        (void)raise(interruption);
    }
    return status != SK_OK ? status : closing;
}
