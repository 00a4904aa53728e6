#include "report/record.h"

#include "common/fail.h"
#include "match/clock.h"
#include "recording/recorder.h"

static const double FRAME_INTERVAL_S = 0.05;

sk_status record_open(match_recording *recording, skk_output *output, const match *game,
                      sk_error *error)
{
    *recording = (match_recording){0};
    if (feed_create(FEED_FOR_INSPECTORS, &recording->feed) != SK_OK) {
        return skk_out_of_memory(error);
    }

    sk_status status =
        skk_recorder_create_on(output, game->plan->map.level, &recording->recorder, error);
    if (status != SK_OK) {
        feed_destroy(recording->feed);
        recording->feed = NULL;
    }
    return status;
}

static sk_status record_frame(match_recording *recording, const match *game)
{
    bool is_keyframe = sk_recorder_wants_keyframe(recording->recorder, feed_time_us(game));
    const void *bytes;
    size_t size;

    recording->is_behind = false;
    recording->status =
        feed_write_frame(recording->feed, game, is_keyframe, &bytes, &size, &recording->error);
    if (recording->status != SK_OK) {
        return recording->status;
    }
    return sk_recorder_write(recording->recorder, bytes, size);
}

sk_status record_step(match_recording *recording, const match *game)
{
    feed_note_step(recording->feed, game);
    recording->is_behind = true;

    bool is_due =
        clock_take_sample(game->plan, game->time_s, FRAME_INTERVAL_S, &recording->next_frame_s);
    return is_due ? record_frame(recording, game) : SK_OK;
}

sk_status record_close(match_recording *recording, const match *game, sk_error *error)
{
    if (recording->is_behind) {
        record_frame(recording, game);
    }

    sk_status status = sk_recorder_close(recording->recorder, arena_hash(game->arena), error);
    feed_destroy(recording->feed);
    recording->recorder = NULL;
    recording->feed = NULL;

    if (recording->status != SK_OK) {
        return skk_fail(error, recording->status, "%s", recording->error.message);
    }
    return status;
}
