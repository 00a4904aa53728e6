/* The measure of time spent stuck. It looks at where a body really is, four times a second. */
#ifndef ARENA_STUCK_H
#define ARENA_STUCK_H

#include <skirmish/paths.h>

#define ARI_STUCK_SAMPLE_S 0.25f
#define ARI_IDLE_SAMPLES 40 /* 10 s */
#define ARI_TRAIL_LENGTH 5

/* For one life. In the masks, bit n stands for the quarter second that ended n samples ago. */
typedef struct ari_stuck_watch {
    uint32_t samples;
    uint64_t counted;

    sk_vec3 recent[ARI_IDLE_SAMPLES + 1]; /* a ring of positions */
    uint32_t quiet_samples;               /* since the last shot */

    uint64_t travelled; /* spent trying to travel */
    uint64_t fruitless; /* the same, since the last gain */
    sk_vec3 mark;       /* where the next gain is measured from */
    sk_vec3 mark_destination;
    float mark_length;               /* of the path between those two; negative when unknown */
    sk_vec3 trail[ARI_TRAIL_LENGTH]; /* where the last gains were made, newest first */
} ari_stuck_watch;

typedef struct ari_stuck_sample {
    sk_vec3 position;
    bool fired; /* since the last sample */
    bool travels;
    sk_vec3 destination;
} ari_stuck_sample;

typedef struct ari_stuck_verdict {
    float seconds;     /* newly counted */
    const char *cause; /* when a stretch has just been recognised; else NULL */
} ari_stuck_verdict;

void ari_stuck_start(ari_stuck_watch *watch, sk_vec3 position);
ari_stuck_verdict ari_stuck_judge(ari_stuck_watch *watch, sk_path_finder *finder,
                                  const ari_stuck_sample *sample);

#endif
