#include "match/pool.h"

#include "common/fail.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

typedef struct worker {
    pthread_t thread;
    bool is_taken; /* from enqueue to finish; the worker itself never looks */

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t changed;
    sk_task *task; /* NULL once it is done */
    void *task_data;
    bool must_stop;
} worker;

struct thread_pool {
    uint32_t worker_count;
    worker workers[POOL_MAX_THREADS];
};

static void *work(void *argument)
{
    worker *self = argument;

    pthread_mutex_lock(&self->lock);
    while (!self->must_stop) {
        if (self->task == NULL) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        self->task(self->task_data);
        self->task = NULL;
        pthread_cond_signal(&self->changed);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

/* Ctrl-C is left to the main thread, which holds it back while it replaces a file. */
static int start_worker(worker *hand)
{
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);

    pthread_sigmask(SIG_BLOCK, &all, &usual);
    int cause = pthread_create(&hand->thread, NULL, work, hand);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return cause;
}

static void release_worker(worker *hand)
{
    pthread_cond_destroy(&hand->changed);
    pthread_mutex_destroy(&hand->lock);
}

sk_status pool_create(uint32_t thread_count, thread_pool **out, sk_error *error)
{
    if (thread_count < 1 || thread_count > POOL_MAX_THREADS) {
        return skk_fail(error, SK_BAD_ARGUMENT, "a match has 1 to %d threads", POOL_MAX_THREADS);
    }

    thread_pool *pool = calloc(1, sizeof *pool);
    if (pool == NULL) {
        return skk_out_of_memory(error);
    }

    for (; pool->worker_count + 1 < thread_count; pool->worker_count++) {
        worker *hand = &pool->workers[pool->worker_count];
        pthread_mutex_init(&hand->lock, NULL);
        pthread_cond_init(&hand->changed, NULL);

        int cause = start_worker(hand);
        if (cause != 0) {
            release_worker(hand);
            pool_destroy(pool);
            return skk_fail(error, SK_OUT_OF_MEMORY, "cannot start %u threads: %s", thread_count,
                            strerror(cause));
        }
    }

    *out = pool;
    return SK_OK;
}

void pool_destroy(thread_pool *pool)
{
    for (uint32_t index = 0; pool != NULL && index < pool->worker_count; index++) {
        worker *hand = &pool->workers[index];

        pthread_mutex_lock(&hand->lock);
        hand->must_stop = true;
        pthread_mutex_unlock(&hand->lock);
        pthread_cond_signal(&hand->changed);

        pthread_join(hand->thread, NULL);
        release_worker(hand);
    }
    free(pool);
}

void *pool_enqueue(sk_task *task, void *task_data, void *user)
{
    thread_pool *pool = user;

    for (uint32_t index = 0; index < pool->worker_count; index++) {
        worker *hand = &pool->workers[index];
        if (hand->is_taken) {
            continue;
        }
        hand->is_taken = true;

        pthread_mutex_lock(&hand->lock);
        hand->task = task;
        hand->task_data = task_data;
        pthread_mutex_unlock(&hand->lock);
        pthread_cond_signal(&hand->changed);
        return hand;
    }

    task(task_data);
    return NULL;
}

void pool_finish(void *handle, void *user)
{
    (void)user;
    worker *hand = handle;
    if (hand == NULL) {
        return;
    }

    pthread_mutex_lock(&hand->lock);
    while (hand->task != NULL) {
        pthread_cond_wait(&hand->changed, &hand->lock);
    }
    pthread_mutex_unlock(&hand->lock);
    hand->is_taken = false;
}
