/* A match as a recording. */
#ifndef APP_RECORD_H
#define APP_RECORD_H

#include "common/output.h"
#include "report/feed.h"

#include <skirmish/recording.h>

typedef struct match_recording {
    sk_recorder *recorder; /* NULL unless it is open */
    match_feed *feed;
    double next_frame_s;
    bool is_behind;   /* steps have come since the last frame */
    sk_status status; /* of the feed */
    sk_error error;
} match_recording;

/* The output is the caller's to close, after the recording. */
sk_status record_open(match_recording *recording, skk_output *output, const match *game,
                      sk_error *error);

/* Call it at the start of a match and after each step. Closing explains a failure. */
sk_status record_step(match_recording *recording, const match *game);

sk_status record_close(match_recording *recording, const match *game, sk_error *error);

#endif
