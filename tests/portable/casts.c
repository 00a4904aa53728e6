#include "jobs.h"

#include <skirmish/level_queries.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define CASTS 10000
#define REACH_M 6.0f

/* Whole metres put rays along axes and through edges, where zeros and ties arise. */
static sk_vec3 choose_near(sk_random *random, sk_vec3 point, bool on_grid)
{
    point.x += sk_random_between(random, -REACH_M, REACH_M);
    point.y += sk_random_between(random, -REACH_M, REACH_M);
    point.z += sk_random_between(random, -REACH_M, REACH_M);
    return on_grid ? sk_v3(floorf(point.x), floorf(point.y), floorf(point.z)) : point;
}

const char *cast_at_triangles(const sk_level *level, portable_job *job)
{
    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(level, &info);

    sk_random random;
    sk_random_seed(&random, job->seed, 0);
    uint32_t blocked_count = 0;

    for (uint32_t i = 0; i < CASTS; i++) {
        sk_triangle triangle = {.size = sizeof triangle};
        sk_level_get_triangle(level, sk_random_below(&random, info.triangle_count), &triangle);
        sk_vec3 corner = triangle.corners[0];

        sk_vec3 from = choose_near(&random, corner, i % 2 == 0);
        sk_vec3 to = choose_near(&random, corner, i % 2 == 0);
        if (i % 3 == 0) {
            to = sk_lerp(from, corner, 2.0f);
        }

        sk_hit hits[3] = {{.size = sizeof *hits}, {.size = sizeof *hits}, {.size = sizeof *hits}};
        sk_level_cast_ray(level, from, to, SK_MASK_SHOT, NULL, &hits[0]);
        sk_level_cast_box(level, from, to, 0.5f, 2.0f, SK_MASK_MOVE, NULL, &hits[1]);
        sk_level_cast_capsule(level, from, to, 0.5f, 2.0f, SK_MASK_MOVE, NULL, &hits[2]);
        blocked_count += sk_level_blocked(level, from, to, SK_MASK_SHOT, NULL);

        job->hash = sk_hash(job->hash, hits, sizeof hits);
        job->hash = sk_hash(job->hash, &blocked_count, sizeof blocked_count);
    }

    bool is_mixed = blocked_count > CASTS / 10 && blocked_count < CASTS - CASTS / 10;
    return is_mixed ? NULL : "nearly all rays end alike";
}
