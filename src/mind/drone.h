/* What the mind of a drone holds beside its target. */
#ifndef SKIRMISH_MIND_DRONE_H
#define SKIRMISH_MIND_DRONE_H

#include <skirmish/drones.h>

#define SKI_DRONE_CANDIDATES 3
#define SKI_DRONE_RINGS 3U

typedef struct ski_flight {
    sk_vec3 position;
    sk_vec3 remainder; /* what `position` is too coarse to hold, far from the origin */
    float speed;
    float yaw;
    float pitch;
    float roll;
    float yaw_rate;
    float pitch_rate;
    float sway; /* the phases of its wander */
    float bob;
} ski_flight;

/* One pass through the candidates, a few at a time, from the best down. */
typedef struct ski_sweep {
    sk_vec3 from;          /* where it began, so that the order holds still */
    sk_unit_id last_tried; /* or nobody */
    sk_unit_id candidates[SKI_DRONE_CANDIDATES];
    float quota_penalties[SKI_DRONE_CANDIDATES]; /* when their rays were asked for */
    float rest_s;
} ski_sweep;

/* The target, as it was last seen, and the attack on it. */
typedef struct ski_quarry {
    sk_vec3 middle;
    sk_vec3 velocity;
    sk_vec3 axis; /* of the run */
    float yaw;
    float yaw_rate;
    float watched_s;
    float unseen_s;
    float circling_s; /* that are left */
    uint32_t approach;
    bool in_sight;
    bool has_swung;
    bool opening; /* too near to turn in, so it flies out first */
} ski_quarry;

/* What rays have shown of the ground and of the way ahead. */
typedef struct ski_lookout {
    sk_vec3 heading; /* when the rays were asked for; likewise the next */
    sk_vec3 wanted;
    sk_vec3 detour;
    float ground;
    float stride;  /* by which `ground` last moved */
    uint32_t ring; /* of the fan that is out, from 1; or 0 */
    bool knows_ground;
    bool detours;
    bool blocked_ahead;
} ski_lookout;

enum {
    SKI_COURSE_HOLD,
    SKI_COURSE_LOITER,
    SKI_COURSE_CIRCLE_SPOT,
    SKI_COURSE_ATTACK
};

typedef struct ski_drone {
    sk_drone_def autonomy;
    sk_vec3 area;       /* the middle of where it hunts */
    sk_unit_id ordered; /* the only unit that it may attack; or nobody */
    float life_left_s;
    uint32_t course;
    ski_flight flight;
    ski_sweep sweep;
    ski_quarry quarry;
    ski_lookout lookout;
    sk_drone_end end;
    bool has_area;
    bool launched; /* `flight` is its own, and need not be taken from its unit */
    bool ended;
    bool end_unread;
} ski_drone;

#endif
