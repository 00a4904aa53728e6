#include "study/runner.h"

#include "common/fail.h"
#include "match/pool.h"
#include "scenario/tunings.h"
#include "study/contest.h"
#include "study/progress.h"

#include <skirmish/maths.h>

#include <pthread.h>
#include <stdlib.h>

enum {
    PROBE_BOTS = 8,
    PROBE_SECONDS = 20,
    PROBE_TICK_RATE = 20
};

typedef struct match_queue {
    study_stage stage;
    study_shard shard;
    study_outcome *outcomes;
    size_t count;

    pthread_mutex_t lock; /* guards what follows */
    size_t taken;
    progress_bar bar;
    sk_status status;
    sk_error fault;
} match_queue;

size_t shard_count_matches(study_shard shard, const study_terms *terms)
{
    return (study_count_matches(terms) + shard.count - shard.number) / shard.count;
}

size_t shard_match_index(study_shard shard, size_t rank)
{
    return rank * shard.count + shard.number - 1;
}

static sk_status hash_tuning(const sk_tuning *tuning, uint64_t *out, sk_error *error)
{
    size_t size;
    void *bytes = tuning_compile(tuning, &size);
    if (bytes == NULL) {
        return skk_out_of_memory(error);
    }

    *out = sk_hash(0, bytes, size);
    free(bytes);
    return SK_OK;
}

/* Two builds may share a version and still play differently. */
static sk_status hash_build(const study_stage *stage, uint64_t *out, sk_error *error)
{
    study_terms terms = *stage->terms;
    terms.seconds = PROBE_SECONDS;
    terms.tick_rate = PROBE_TICK_RATE;

    arena_def def = contest_rules(stage, 0, PROBE_BOTS);
    arena_match *match = NULL;
    sk_status status = arena_create(&def, &match, error);
    for (uint32_t count = 0; count < PROBE_BOTS && status == SK_OK; count++) {
        arena_player_def bot = arena_player_def_default();
        uint32_t number;
        status = arena_add_player(match, &bot, &number, error);
    }

    study_outcome outcome;
    if (status == SK_OK) {
        status = contest_play(&terms, match, 0, &outcome, error);
        *out = arena_hash(match);
    }
    arena_destroy(match);
    return skk_blame(error, status, terms.map);
}

static sk_status complete_terms(const study_job *job, study_terms *terms, sk_error *error)
{
    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(job->level, &info);
    terms->map_hash = info.hash;
    terms->level_count = sk_tuning_level_count(job->tuning);

    sk_status status = hash_tuning(job->tuning, &terms->tuning_hash, error);
    if (status != SK_OK) {
        return status;
    }
    return hash_build(&(study_stage){terms, job->level, job->tuning}, &terms->build_hash, error);
}

static bool take_match(match_queue *queue, size_t *index)
{
    pthread_mutex_lock(&queue->lock);
    bool found = queue->status == SK_OK && queue->taken < queue->count;
    if (found) {
        *index = shard_match_index(queue->shard, queue->taken++);
    }
    pthread_mutex_unlock(&queue->lock);
    return found;
}

static void finish_match(match_queue *queue, sk_status status, const sk_error *fault)
{
    pthread_mutex_lock(&queue->lock);
    if (status != SK_OK && queue->status == SK_OK) {
        queue->status = status;
        queue->fault = *fault;
    }
    progress_advance(&queue->bar);
    pthread_mutex_unlock(&queue->lock);
}

static void play_from_queue(void *task_data)
{
    match_queue *queue = task_data;
    const study *kind = queue->stage.terms->kind;
    uint32_t case_count = kind->count_cases(queue->stage.terms);

    for (size_t index; take_match(queue, &index);) {
        sk_error fault = {{0}};
        sk_status status =
            kind->play(&queue->stage, (uint32_t)(index % case_count),
                       (uint32_t)(index / case_count), &queue->outcomes[index], &fault);
        finish_match(queue, status, &fault);
    }
}

static sk_status play_all(match_queue *queue, uint32_t thread_count, sk_error *error)
{
    thread_pool *pool;
    sk_status status = pool_create(thread_count, &pool, error);
    if (status != SK_OK) {
        return status;
    }

    /* The last task finds no thread free, and so is done on this one. */
    void *tasks[POOL_MAX_THREADS];
    for (uint32_t thread = 0; thread < thread_count; thread++) {
        tasks[thread] = pool_enqueue(play_from_queue, queue, pool);
    }
    for (uint32_t thread = 0; thread < thread_count; thread++) {
        pool_finish(tasks[thread], pool);
    }

    pool_destroy(pool);
    return queue->status == SK_OK ? SK_OK
                                  : skk_fail(error, queue->status, "%s", queue->fault.message);
}

sk_status study_run(const study_job *job, study_results *results, sk_error *error)
{
    study_terms *terms = &results->terms;
    sk_status status = complete_terms(job, terms, error);
    if (status == SK_OK && terms->kind->prepare != NULL) {
        status = terms->kind->prepare(terms, job->tuning, error);
    }
    if (status == SK_OK) {
        status = study_allocate(results, error);
    }
    if (status != SK_OK) {
        return status;
    }

    match_queue queue = {
        .stage = {terms, job->level, job->tuning},
        .shard = job->shard,
        .outcomes = results->outcomes,
        .count = shard_count_matches(job->shard, terms),
    };
    pthread_mutex_init(&queue.lock, NULL);
    queue.bar = progress_begin(job->progress, queue.count);

    status = play_all(&queue, job->thread_count, error);

    progress_end(&queue.bar);
    pthread_mutex_destroy(&queue.lock);
    return status;
}
