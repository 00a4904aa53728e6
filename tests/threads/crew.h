/* Real threads behind a world's task callbacks, whose `user` is a crew. */
#ifndef SKIRMISH_TESTS_THREADS_CREW_H
#define SKIRMISH_TESTS_THREADS_CREW_H

#include <skirmish/world.h>

#include <pthread.h>
#include <stdatomic.h>

#define CREW_MOST 8

typedef struct crew_member {
    pthread_t thread;
    sk_task *task;
    void *task_data;
    const atomic_bool *go;
} crew_member;

/* Its tasks start together, once `size` are enqueued or one is waited for, so that they overlap
 * even on a busy machine. All zero but for `size` is ready for use. */
typedef struct crew {
    uint32_t size; /* up to CREW_MOST */
    uint32_t count;
    atomic_bool go;
    crew_member members[CREW_MOST];
} crew;

void *crew_enqueue(sk_task *task, void *task_data, void *user);
void crew_finish(void *handle, void *user);

#endif
