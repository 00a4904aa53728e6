/* A long trip may be planned a stage at a time, at a cost that does not grow with the level. */
#ifndef SKIRMISH_LEVEL_STAGES_H
#define SKIRMISH_LEVEL_STAGES_H

#include <skirmish/paths.h>

/* A stage is at least this long, and leaves at least as much to go. */
#define SKI_STAGE_M 100.0f

/* As sk_path_find, but the path may be just a first stage, which is SK_PARTIAL and sets `is_stage`.
 * The rest is judged by the landmarks alone, so a stage can lead into a long blind alley. A path
 * out of one is whole, and the caller must ask for whole paths from then on, or be led back in. */
sk_status ski_path_find_stage(sk_path_finder *finder, const sk_path_query *query,
                              sk_corner *corners, uint32_t capacity, sk_path *out, bool *is_stage);

#endif
