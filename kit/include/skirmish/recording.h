/* Recordings: what happened in a match, so that it can be watched without being played again.
 * Part of the kit; docs/reference/recordings.md has the format.
 *
 * A recording is appended to as the match goes. One that is cut short reads up to the cut. */
#ifndef SKIRMISH_RECORDING_H
#define SKIRMISH_RECORDING_H

#include <skirmish/records.h>

typedef struct sk_recorder sk_recorder;

/* Starts the file, and writes the level into it. A file that is there stays as it is until
 * sk_recorder_close succeeds; meanwhile the recording grows beside it, as PATH.partial. */
SK_API sk_status sk_recorder_create(const char *path, const sk_level *level, sk_recorder **out,
                                    sk_error *error);

/* Whether the frame at this time should be a keyframe. What came before a keyframe goes to the file
 * when that is written, so this bounds what a crash can lose. */
SK_API bool sk_recorder_wants_keyframe(const sk_recorder *recorder, uint64_t time_us);

/* Appends one frame's records, as an sk_encoder gives them. The first must be a keyframe's.
 *
 * A recorder remembers its first failure. Every later call returns it, and closing explains it. */
SK_API sk_status sk_recorder_write(sk_recorder *recorder, const void *bytes, size_t size);

/* Marks the recording as whole, and destroys the recorder even after a failure. */
SK_API sk_status sk_recorder_close(sk_recorder *recorder, uint64_t state_hash, sk_error *error);

/* Any callback may be NULL. What it is given lasts for the call. */
typedef struct sk_recording_visitor {
    uint32_t size;
    uint32_t unused;
    void (*level)(const void *bytes, size_t size, void *user); /* for sk_level_load */
    void (*frame)(uint64_t time_us, bool is_keyframe, void *user);
    void (*member)(const sk_recorded_member *member, void *user);
    void (*state)(const sk_recorded_state *state, void *user);
    void (*event)(const sk_recorded_event *event, void *user);
    /* Every record that has a struct, those three included. */
    void (*record)(uint32_t tag, const void *record, void *user);
    /* Where in the bytes the chunk lies whose records have just been visited. */
    void (*chunk)(size_t offset, size_t size, void *user);
    void *user;
} sk_recording_visitor;

typedef struct sk_recording_info {
    uint32_t size;
    uint32_t member_count;
    uint64_t time_us; /* of the last frame */
    uint64_t frame_count;
    uint64_t keyframe_count;
    uint64_t event_count;
    uint64_t state_hash; /* 0 unless the recording is whole */
} sk_recording_info;

/* Whether bytes start as a recording does. */
SK_API bool sk_recording_recognise(const void *bytes, size_t size);

/* Visits the records in order. SK_PARTIAL: the recording was cut short, and `error` says where.
 * SK_BAD_DATA: it is damaged. Either way all that came before has been visited, and is summed up
 * in `info`. `visitor` and `info` may be NULL. */
SK_API sk_status sk_recording_read(const void *bytes, size_t size,
                                   const sk_recording_visitor *visitor, sk_recording_info *info,
                                   sk_error *error);

#endif
