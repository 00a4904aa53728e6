#include "jobs.h"

#include <string.h>

static const char *do_on_level(const sk_level *level, portable_job *job)
{
    if (strcmp(job->name, "casts") == 0) {
        return cast_at_triangles(level, job);
    }
    if (strcmp(job->name, "deathmatch") == 0) {
        return play_deathmatch(level, job);
    }
    if (strcmp(job->name, "battle") == 0) {
        return play_battle(level, job);
    }
    if (strcmp(job->name, "resume") == 0) {
        return resume_battle(level, job);
    }
    return "there is no such job";
}

const char *do_job(portable_job *job)
{
    sk_level *level;
    if (sk_level_load(job->level, job->level_size, NULL, &level, NULL) != SK_OK) {
        return "the level does not load";
    }

    const char *fault = do_on_level(level, job);
    sk_level_destroy(level);
    return fault;
}
