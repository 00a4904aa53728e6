/* A match as runs of records (docs/reference/recordings.md), one a frame, for a file or a socket.
 *
 *     feed_create(FEED_FOR_PLAYERS, &feed);
 *     ... after every step: feed_note_step(feed, game); ...
 *     ... for each frame:   feed_write_frame(feed, game, is_keyframe, &bytes, &size, error); ...
 */
#ifndef APP_FEED_H
#define APP_FEED_H

#include "match/match.h"

#include <skirmish/records.h>

typedef struct match_feed match_feed;

typedef enum feed_audience {
    FEED_FOR_PLAYERS,   /* nothing that tells a bot from a human */
    FEED_FOR_INSPECTORS /* levels, groups, every event, minds and drawings too */
} feed_audience;

/* Beside an id, whose minds and decisions an inspector gets. */
#define FEED_EVERYONE (SK_NONE - 1U)
#define FEED_DRONES SK_NONE

sk_status feed_create(feed_audience audience, match_feed **out);
void feed_destroy(match_feed *feed);

/* An inspector starts with SK_LAYER_ALL and FEED_EVERYONE. Layers are drawn for all units, and the
 * minds of drones always come, for the swarm board. The next frame is a keyframe. */
void feed_watch(match_feed *feed, uint32_t layers, uint32_t id);

/* Keeps a step's events and decisions for the next frame. Call it once after each step. They pile
 * up until a frame is written. */
void feed_note_step(match_feed *feed, const match *game);

/* The match as it is now, and what was noted since the last frame. The bytes are the feed's, until
 * the next frame. The first frame is a keyframe; ask for another when a new reader joins. */
sk_status feed_write_frame(match_feed *feed, const match *game, bool is_keyframe,
                           const void **bytes, size_t *size, sk_error *error);

/* The time that a frame written now would have. */
uint64_t feed_time_us(const match *game);

#endif
