/* A match as a recording. */
#ifndef APP_RECORD_H
#define APP_RECORD_H

#include "match/match.h"

#include <skirmish/recording.h>

/* Create the recorder, and leave the rest zero. */
typedef struct match_recording {
    sk_recorder *recorder;
    double next_frame_s;
    bool is_on_roster[ARENA_MAX_PLAYERS];
} match_recording;

/* Call it at the start of a match and after each step. Closing the recorder explains a failure. */
sk_status record_step(match_recording *recording, const match *game);

#endif
