/* Playing a match to its end, with the trace and the recording that the flags ask for. */
#ifndef APP_PLAYING_H
#define APP_PLAYING_H

#include "match/match.h"

#include <stdio.h>

typedef struct play_outputs {
    const char *trace_path; /* or NULL */
    double trace_interval_s;
    const char *record_path; /* or NULL */
} play_outputs;

/* Shows progress on a terminal. When interrupted it closes the files, and ends the program. */
sk_status play_match(match *game, const play_outputs *outputs, sk_error *error);

/* Plays one step of the match, when its time has come. */
typedef sk_status play_stepper(void *user, sk_error *error);

/* The same for a live match, for which an interruption is the usual end. */
sk_status play_live(match *game, const play_outputs *outputs, play_stepper *step, void *user,
                    sk_error *error);

/* The same for a siege, which has no recording. Tells its story, unless `story` is NULL. */
sk_status play_siege(const scenario *plan, siege *game, const play_outputs *outputs, FILE *story,
                     sk_error *error);

#endif
