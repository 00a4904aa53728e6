/* The inside of a level. */
#ifndef SKIRMISH_LEVEL_LEVEL_H
#define SKIRMISH_LEVEL_LEVEL_H

#include "base/array.h"
#include "level/collision.h"

#include <skirmish/level.h>

typedef struct ski_volume {
    sk_volume shape;
    uint32_t first_plane; /* in the level's planes */
    uint32_t plane_count;
} ski_volume;

/* What a level was given. Everything else in it is worked out from this. */
typedef struct ski_level_parts {
    sk_body body;
    SKI_ARRAY(ski_volume) volumes;
    SKI_ARRAY(sk_plane) planes; /* normals have unit length */
    SKI_ARRAY(sk_mover) movers;
} ski_level_parts;

struct sk_level {
    sk_allocator allocator;
    ski_level_parts parts;
    ski_collision collision;
};

#endif
