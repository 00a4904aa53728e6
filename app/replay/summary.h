/* What the inspector must know of a whole recording before it unpacks any of it. */
#ifndef APP_REPLAY_SUMMARY_H
#define APP_REPLAY_SUMMARY_H

#include "common/array.h"
#include "report/json.h"

/* Of the timeline's events and the charts' steps together. */
#define REPLAY_MAX_ENTRIES 250000

typedef struct replay_chunk {
    size_t offset;
    size_t size;
    uint64_t start_us; /* of its first frame */
} replay_chunk;

typedef struct replay_summary {
    json_t *overview; /* as `Overview` in web/src/replay/overview.ts */
    replay_chunk level_chunk;
    SKK_ARRAY(replay_chunk) chunks; /* the good ones that hold frames; at least one */
    uint64_t end_us;                /* of their last frame */
    uint32_t member_count;
    bool is_whole;
    sk_error problem; /* why it is not */
} replay_summary;

/* A recording that is cut short or damaged is summed up as far as it is good, and fails only if
 * that leaves nothing to play. Messages do not name the file. Release the summary in any case. */
sk_status replay_sum_up(const void *bytes, size_t size, replay_summary *out, sk_error *error);
void replay_summary_release(replay_summary *summary);

#endif
