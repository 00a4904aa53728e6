/* Where idle bots go. */
#ifndef SKIRMISH_MIND_PATROL_H
#define SKIRMISH_MIND_PATROL_H

#include <skirmish/base.h>

typedef struct ski_waypoint {
    sk_vec3 position;
    float weight;
    uint32_t island;
} ski_waypoint;

typedef struct ski_patrols {
    ski_waypoint *waypoints;
    uint32_t waypoint_count;
} ski_patrols;

#endif
