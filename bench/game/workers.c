#include "game/workers.h"

#include "basics.h"

#include <pthread.h>
#include <semaphore.h>

typedef struct worker {
    pthread_t thread;
    sem_t has_task;
    sem_t is_done;
    sk_task *task; /* NULL when it is free; woken so, it ends */
    void *task_data;
} worker;

struct bench_workers {
    worker *all;
    uint32_t count;
};

static void wait_for(sem_t *signal)
{
    while (sem_wait(signal) != 0) {
        /* A profiler's signal may interrupt it. */
    }
}

static void *work(void *data)
{
    worker *self = data;
    for (wait_for(&self->has_task); self->task != NULL; wait_for(&self->has_task)) {
        self->task(self->task_data);
        sem_post(&self->is_done);
    }
    return NULL;
}

bench_workers *workers_create(uint32_t count)
{
    bench_workers *workers = allocate(1, sizeof *workers);
    workers->all = allocate(count, sizeof *workers->all);
    workers->count = count;

    for (uint32_t i = 0; i < count; i++) {
        worker *one = &workers->all[i];
        if (sem_init(&one->has_task, 0, 0) != 0 || sem_init(&one->is_done, 0, 0) != 0 ||
            pthread_create(&one->thread, NULL, work, one) != 0) {
            give_up("cannot start a thread");
        }
    }
    return workers;
}

void workers_destroy(bench_workers *workers)
{
    if (workers == NULL) {
        return;
    }

    for (uint32_t i = 0; i < workers->count; i++) {
        worker *one = &workers->all[i];
        sem_post(&one->has_task);
        pthread_join(one->thread, NULL);
        sem_destroy(&one->has_task);
        sem_destroy(&one->is_done);
    }
    free(workers->all);
    free(workers);
}

void *workers_enqueue(sk_task *task, void *task_data, void *user)
{
    bench_workers *workers = user;
    for (uint32_t i = 0; i < workers->count; i++) {
        worker *one = &workers->all[i];
        if (one->task == NULL) {
            one->task = task;
            one->task_data = task_data;
            sem_post(&one->has_task);
            return one;
        }
    }
    give_up("the world started more tasks at once than its %u threads", workers->count);
}

void workers_finish(void *handle, void *user)
{
    (void)user;
    worker *one = handle;
    wait_for(&one->is_done);
    one->task = NULL;
}
