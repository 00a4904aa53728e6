/* The work that every platform must agree on. It needs only the arena and the core, and no I/O. */
#ifndef SKIRMISH_TESTS_PORTABLE_JOBS_H
#define SKIRMISH_TESTS_PORTABLE_JOBS_H

#include <skirmish/level.h>

/* run.mjs knows where these lie in wasm32. */
typedef struct portable_job {
    uint64_t hash;    /* the result */
    const char *name; /* "casts", "deathmatch", "battle" or "resume" */
    uint32_t seed;
    const void *level; /* baked */
    size_t level_size;
    void *snapshot; /* "battle" sets it, for the caller to free; "resume" reads it */
    size_t snapshot_size;
} portable_job;

/* Each of these gives NULL, or what went wrong. */
const char *do_job(portable_job *job);

/* Seeded rays and sweeps, which bring out any difference between the kinds of SIMD. */
const char *cast_at_triangles(const sk_level *level, portable_job *job);

/* As `skirmish run --bots 8 --seconds 30` plays it, and with the same hash. */
const char *play_deathmatch(const sk_level *level, portable_job *job);

/* A match in the valley with every part of the library in it, which is saved at half time. */
const char *play_battle(const sk_level *level, portable_job *job);
const char *resume_battle(const sk_level *level, portable_job *job);

#endif
