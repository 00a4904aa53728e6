/* A match and its world as bytes, which the same version resumes bit for bit on any platform.
 * Events that were not read are left out. */
#ifndef ARENA_SNAPSHOT_H
#define ARENA_SNAPSHOT_H

#include <arena/arena.h>
#include <skirmish/snapshots.h>

/* Values pass through a stream in either direction, so that one list of them saves and loads. */
typedef struct arena_stream {
    const uint8_t *from; /* NULL when it writes */
    uint8_t *to;         /* may be NULL, to measure */
    size_t capacity;
    size_t size;
    bool failed; /* it read past the end, or read something that makes no sense */
} arena_stream;

/* For values without padding or pointers. */
void arena_pass(arena_stream *stream, void *value, size_t size);
void arena_pass_bool(arena_stream *stream, bool *value);
void arena_pass_name(arena_stream *stream, char *text, size_t size);
void arena_pass_figures(arena_stream *stream, arena_figures *figures);
void arena_pass_player_def(arena_stream *stream, arena_player_def *def); /* but for its name */

#define ARENA_PASS(stream, value) arena_pass(stream, &(value), sizeof(value))

/* `note` is the caller's own, and is kept with the match. Sets `size` to the bytes needed, and
 * gives SK_FULL when those do not fit; so NULL `bytes` measures. */
sk_status arena_save(const arena_match *match, const void *note, size_t note_size, void *bytes,
                     size_t capacity, size_t *size);

/* The match must have the same level, mode and max_players. After a failure it is as it was.
 * SK_PARTIAL: an earlier release saved it, so its bots plan afresh. */
sk_status arena_load(arena_match *match, const void *bytes, size_t size, sk_error *error);

bool arena_snapshot_recognise(const void *bytes, size_t size);

/* The parts of a snapshot, to read. They borrow its bytes. */
typedef struct arena_snapshot {
    arena_stream note;
    arena_stream match;
    arena_stream world; /* for sk_snapshot_get_info */
} arena_snapshot;

/* Refuses one that is damaged, or from a later release. */
sk_status arena_snapshot_open(const void *bytes, size_t size, arena_snapshot *out, sk_error *error);

#endif
