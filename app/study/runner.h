/* Playing a study's matches, on many threads. */
#ifndef APP_RUNNER_H
#define APP_RUNNER_H

#include "study/study.h"

#define STUDY_MAX_SHARDS 100000U

/* Part `number` of `count`, from 1: every count-th match. The whole is 1 of 1. */
typedef struct study_shard {
    uint32_t number;
    uint32_t count;
} study_shard;

size_t shard_count_matches(study_shard shard, const study_terms *terms);

/* Where a shard's match is among all the outcomes. */
size_t shard_match_index(study_shard shard, size_t rank);

typedef struct study_job {
    const sk_level *level; /* baked */
    sk_tuning *tuning;     /* the study may add to it */
    study_shard shard;
    uint32_t thread_count;
    FILE *progress; /* a terminal to draw a bar on, or NULL */
} study_job;

/* Completes `results->terms` with the level count and the hashes, and plays the shard's matches.
 * Release the outcomes with free, after a failure too. */
sk_status study_run(const study_job *job, study_results *results, sk_error *error);

#endif
