#include "crew.h"

#include "support/testing.h"

#include <sched.h>

static void *work(void *data)
{
    crew_member *member = data;
    while (!atomic_load_explicit(member->go, memory_order_relaxed)) {
        sched_yield();
    }
    member->task(member->task_data);
    return NULL;
}

void *crew_enqueue(sk_task *task, void *task_data, void *user)
{
    crew *team = user;
    require(team->count < team->size);

    crew_member *member = &team->members[team->count++];
    *member = (crew_member){.task = task, .task_data = task_data, .go = &team->go};
    require(pthread_create(&member->thread, NULL, work, member) == 0);
    atomic_store_explicit(&team->go, team->count == team->size, memory_order_relaxed);
    return member;
}

void crew_finish(void *handle, void *user)
{
    crew *team = user;
    const crew_member *member = handle;
    atomic_store_explicit(&team->go, true, memory_order_relaxed);
    require(pthread_join(member->thread, NULL) == 0);

    team->count--;
    atomic_store_explicit(&team->go, team->count > 0, memory_order_relaxed);
}
