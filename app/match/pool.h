/* Threads that wait between steps, behind the task callbacks of sk_world_def. */
#ifndef APP_POOL_H
#define APP_POOL_H

#include <skirmish/world.h>

#define POOL_MAX_THREADS 64

typedef struct thread_pool thread_pool;

/* `thread_count` counts the caller's own. Only that thread may use the pool. */
sk_status pool_create(uint32_t thread_count, thread_pool **out, sk_error *error);
void pool_destroy(thread_pool *pool);

/* `user` is the pool. With no thread free, the task is done at once. */
void *pool_enqueue(sk_task *task, void *task_data, void *user);
void pool_finish(void *handle, void *user);

#endif
