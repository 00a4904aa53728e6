/* Immediate questions about a level's triangles and volumes. They are safe from any thread and
 * never allocate. Input that is not finite or out of bounds counts as blocked at the start.
 *
 * `mover_offsets` holds how far each mover is from its place of rest. With NULL, movers are left
 * out, as if every door were open. */
#ifndef SKIRMISH_LEVEL_QUERIES_H
#define SKIRMISH_LEVEL_QUERIES_H

#include <skirmish/level.h>

typedef struct sk_hit {
    uint32_t size;
    float fraction;        /* of the way from `from` to `to`; 1 when nothing was hit */
    sk_vec3 normal;        /* unit length, facing what was cast */
    uint32_t mover;        /* or SK_NONE */
    uint32_t started_deep; /* 1 when a swept shape began well inside something */
} sk_hit;

/* Whether any triangle with a bit of `mask` lies between two points. The fastest query. A point
 * that is exactly on a triangle counts as outside it. */
SK_API bool sk_level_blocked(const sk_level *level, sk_vec3 from, sk_vec3 to, uint32_t mask,
                             const sk_vec3 *mover_offsets);

/* The first such triangle. Each of these returns whether something was hit; `hit` may be NULL. */
SK_API bool sk_level_cast_ray(const sk_level *level, sk_vec3 from, sk_vec3 to, uint32_t mask,
                              const sk_vec3 *mover_offsets, sk_hit *hit);

/* The highest point at x, z of what stops movement, without movers: the ground, or else a roof or a
 * rock on it. False, with `ground` as it was, if nothing is there. */
SK_API bool sk_level_ground_at(const sk_level *level, float x, float z, sk_vec3 *ground);

/* Sweeps an upright shape whose lowest point goes from `from` to `to`. It stops a few millimetres
 * short, so the next sweep can start there, and a shape that touches a triangle can always move
 * along it or away from it. The box is 2 * radius wide, and square to the axes. No shape is
 * thinner than 2.5 cm, and no capsule is lower than it is wide.
 *
 * A shape has started deep when a triangle cuts more than 1 cm into it. Such a triangle only stops
 * it from going further in from the outside, so it can leave. Solids are hollow: a shape that is
 * wholly inside one touches nothing. */
SK_API bool sk_level_cast_capsule(const sk_level *level, sk_vec3 from, sk_vec3 to, float radius,
                                  float height, uint32_t mask, const sk_vec3 *mover_offsets,
                                  sk_hit *hit);
SK_API bool sk_level_cast_box(const sk_level *level, sk_vec3 from, sk_vec3 to, float radius,
                              float height, uint32_t mask, const sk_vec3 *mover_offsets,
                              sk_hit *hit);

/* Writes the indices of the volumes that a box touches, in order, and returns how many it wrote.
 * Input that is not finite or out of bounds touches none. */
SK_API uint32_t sk_level_touched_volumes(const sk_level *level, sk_vec3 min, sk_vec3 max,
                                         uint32_t *indices, uint32_t capacity);

/* Whether a box touches any volume of one SK_VOLUME_* kind. */
SK_API bool sk_level_touches(const sk_level *level, sk_vec3 min, sk_vec3 max, uint32_t kind);

/* Which way to push in flight so as to land on `target`: a flat vector of length 0 to 1, in
 * shares of the body's air acceleration. Bots steer by it, and links are tried with it.
 * A target too high to reach is pushed straight at. A NULL body is the default one. */
SK_API sk_vec3 sk_body_steer_in_air(const sk_body *body, sk_vec3 position, sk_vec3 velocity,
                                    sk_vec3 target);

#endif
