/* Levels of triangles alone, and a simple body that slides about in them. */
#ifndef SKIRMISH_TESTS_OBSTACLE_COURSE_H
#define SKIRMISH_TESTS_OBSTACLE_COURSE_H

#include <skirmish/level_queries.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define COURSE_HALF_WIDTH 12.0f
#define COURSE_HEIGHT 10.0f
#define WALKER_RADIUS 0.47f
#define WALKER_HEIGHT 1.75f

typedef bool shape_cast(const sk_level *level, sk_vec3 from, sk_vec3 to, float radius, float height,
                        uint32_t mask, const sk_vec3 *mover_offsets, sk_hit *hit);

typedef struct walker {
    const sk_level *level;
    shape_cast *cast;
    sk_vec3 feet;
    sk_vec3 velocity;
    float heading;
    uint32_t hit_count;
} walker;

sk_level_builder *begin_course(void);

/* Builds the level and destroys the builder. */
sk_level *finish_course(sk_level_builder *builder);

/* A solid with three pairs of parallel faces. The edges must be right-handed. */
void add_block(sk_level_builder *builder, sk_vec3 corner, sk_vec3 first, sk_vec3 second,
               sk_vec3 third);

/* A closed room of stairs, bumps and tilted blocks that overlap. Its floor's centre is `origin`. */
sk_level *make_obstacle_course(sk_vec3 origin);

/* Anywhere up to `reach` from `centre` along each axis. */
sk_vec3 random_point_near(sk_random *random, sk_vec3 centre, float reach);

/* Runs, jumps and falls for one step. Fails the test if the body ever starts deep in something,
 * if its centre passes through a triangle, or if it cannot back away from what it hit. */
void wander(walker *body, sk_random *random);

#endif
