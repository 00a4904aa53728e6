/* Where idle bots go: waypoints and recorded routes. */
#ifndef SKIRMISH_MIND_PATROL_H
#define SKIRMISH_MIND_PATROL_H

#include "base/array.h"

#include <skirmish/paths.h>
#include <skirmish/routes.h>
#include <skirmish/vec3.h>
#include <skirmish/waypoints.h>

typedef struct ski_waypoint {
    sk_waypoint def; /* minds must not read its `fights`, which tell where enemies are */
    sk_place place;
    bool exists;
    bool generated;
    bool selected; /* in the selected set, and on the mesh */

    /* The weights of the selected waypoints up to and with this one: placed, then generated. */
    float weights_so_far[2];
} ski_waypoint;

typedef SKI_ARRAY(ski_waypoint) ski_waypoints;

/* A recorded route, in a world. */
typedef struct ski_trail {
    sk_route_sample *samples; /* NULL in a free slot */
    uint32_t sample_count;
    uint32_t serial; /* from 1; tells it from others that had its slot */
    float weight;
    char sets[64];
    bool selected;
} ski_trail;

typedef struct ski_patrols {
    char set[64];
    ski_waypoints waypoints;
    SKI_ARRAY(ski_trail) trails;
    uint32_t last_serial;
    bool counts_hits; /* as fights */
} ski_patrols;

/* Another floor is farther than it looks. */
static inline float ski_distance_over_floors(sk_vec3 a, sk_vec3 b)
{
    return sk_distance(a, b) + 3.0f * fabsf(a.y - b.y);
}

static inline float ski_waypoint_weight(const ski_waypoint *waypoint)
{
    return waypoint->def.weight * waypoint->def.learned;
}

/* To call before minds next think, after any change of weights or of what is selected. */
void ski_waypoints_add_up(ski_waypoints *waypoints);

/* The placed or generated waypoint that takes their sum of weights past `sum`, or SK_NONE. */
uint32_t ski_waypoint_at_sum(const ski_waypoints *waypoints, bool generated, float sum);

/* Whether a list of sets is empty, or has the selected one in it. */
bool ski_patrols_select(const ski_patrols *patrols, const char *sets);

/* The last sample at or before a time, or else the first. */
uint32_t ski_trail_index_at(const ski_trail *trail, float time_s);

/* The player's pose at a time, with the flags of the sample before. It holds still at a break. */
sk_route_sample ski_trail_pose_at(const ski_trail *trail, float time_s);

/* The first sample from `index` on that is on the ground, or SK_NONE. */
uint32_t ski_trail_next_footing(const ski_trail *trail, uint32_t index);

#endif
