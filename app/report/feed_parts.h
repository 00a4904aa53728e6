/* The inside of a feed. */
#ifndef APP_FEED_PARTS_H
#define APP_FEED_PARTS_H

#include "report/feed.h"

#include <math.h>

/* Numbers are rounded to what can be seen, because zero bits compress well. */
#define FINE_STEP_M (1.0f / 256.0f)
#define FINE_STEP_RAD (1.0f / 2048.0f)
#define COARSE_STEP (1.0f / 32.0f)

/* What the reader has been told of one member. */
typedef struct feed_member {
    sk_recorded_member record; /* all zero for nothing */
    sk_unit_id described;      /* the unit that the record is of */
    sk_unit_id unit;           /* whose decisions are counted */
    uint32_t written_count;    /* of its decisions, as of the last frame */
    uint32_t decision_count;
} feed_member;

struct match_feed {
    feed_audience audience;
    uint32_t layers;
    uint32_t watched;
    bool needs_keyframe;
    uint64_t next_inspection_us;

    sk_encoder *frame;
    sk_encoder *events; /* this and the next wait for a frame */
    sk_encoder *decisions;

    feed_member members[ARENA_MAX_PLAYERS];
    uint32_t id_of_slot[ARENA_MAX_PLAYERS]; /* for each of the world's units, as of this frame */
};

void feed_note_events(match_feed *feed, const match *game);
void feed_note_decisions(match_feed *feed, const match *game);

/* These add to the frame. Minds are written for all who are watched, or else for those who have
 * decided something. */
void feed_write_decisions(match_feed *feed, const match *game, bool is_keyframe);
void feed_write_minds(match_feed *feed, const match *game, bool all);
void feed_write_shapes(match_feed *feed, const match *game);

/* SK_NONE for nobody, and for one who has left. */
uint32_t feed_id_of_unit(const match_feed *feed, const match *game, sk_unit_id unit);

static inline float rounded(float value, float step)
{
    return floorf(value / step + 0.5f) * step;
}

static inline sk_vec3 rounded_point(sk_vec3 point, float step)
{
    return (sk_vec3){rounded(point.x, step), rounded(point.y, step), rounded(point.z, step)};
}

#endif
