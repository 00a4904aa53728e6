/* Lower bounds on the cost of a path, from costs to and from a few landmarks (the ALT method).
 * Unlike a straight line, they know of walls and teleporters. */
#ifndef SKIRMISH_LEVEL_LANDMARKS_H
#define SKIRMISH_LEVEL_LANDMARKS_H

#include <skirmish/paths.h>

#include "level/float4.h"
#include "level/level.h"

ski_bearings ski_bearings_of(const sk_level *level, sk_place place);

/* For two places on one island. It is about SKI_NO_WAY when that proves there is none. */
static inline float ski_least_cost(const ski_bearings *from, const ski_bearings *to)
{
    ski_float4 most = ski_f4_all(0.0f);
    for (uint32_t i = 0; i < 2 * SKI_LANDMARKS; i += SKI_LANES) {
        most =
            ski_f4_max(most, ski_f4_sub(ski_f4_load(from->costs + i), ski_f4_load(to->costs + i)));
    }

    float lanes[SKI_LANES];
    ski_f4_store(lanes, most);
    return sk_max(sk_max(lanes[0], lanes[1]), sk_max(lanes[2], lanes[3]));
}

#endif
