/* The game's threads, as a world's task callbacks. They sleep between tasks. */
#ifndef SKIRMISH_BENCH_WORKERS_H
#define SKIRMISH_BENCH_WORKERS_H

#include <skirmish/world.h>

typedef struct bench_workers bench_workers;

bench_workers *workers_create(uint32_t count);
void workers_destroy(bench_workers *workers);

/* `user` is the workers. Only the thread that steps the world calls these. */
void *workers_enqueue(sk_task *task, void *task_data, void *user);
void workers_finish(void *handle, void *user);

#endif
