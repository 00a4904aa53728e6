/* A level's triangles, arranged for rays and sweeps. */
#ifndef SKIRMISH_LEVEL_COLLISION_H
#define SKIRMISH_LEVEL_COLLISION_H

#include <skirmish/base.h>

#define SKI_MAX_COLLISION_TRIANGLES (1u << 26)

typedef struct ski_triangle {
    sk_vec3 corners[3];
    uint32_t mask;
    uint32_t mover; /* or SK_NONE */
} ski_triangle;

/* All zero is empty, and safe to free. */
typedef struct ski_collision {
    struct ski_bvh *trees; /* the fixed triangles, then those of each mover */
    uint32_t tree_count;
    struct ski_wide_bvh *wide_tree; /* the fixed triangles again, or NULL where it is no use */
} ski_collision;

/* Copies the triangles, whose corners must be in bounds and whose movers must exist. On failure
 * `collision` is left empty. */
sk_status ski_collision_build(ski_collision *collision, const ski_triangle *triangles,
                              uint32_t triangle_count, uint32_t mover_count,
                              const sk_allocator *allocator);

void ski_collision_free(ski_collision *collision, const sk_allocator *allocator);

#endif
