/* The way that a mind is going. src/bot/ plans and follows it. */
#ifndef SKIRMISH_MIND_ROUTE_H
#define SKIRMISH_MIND_ROUTE_H

#include "base/clock.h"

#include <skirmish/paths.h>

#define SKI_MAX_CORNERS 10
#define SKI_MAX_SHUNNED_LINKS 4

enum {
    SKI_ROUTE_NONE, /* there is no goal, or the path must be found again */
    SKI_ROUTE_FOLLOWED,
    SKI_ROUTE_ENDED, /* the last corner is behind */
    SKI_ROUTE_FAILED
};

typedef struct ski_route {
    uint32_t state;
    uint32_t revision; /* of the world's changes, when it was last followed */
    sk_vec3 goal;
    sk_corner corners[SKI_MAX_CORNERS];
    uint32_t corner_count;
    uint32_t next;
    uint32_t eased;     /* corners before this one have been moved off their walls */
    float length_after; /* of the path beyond the last corner that fitted */
    bool has_more;
    uint8_t strays; /* checks in a row at which the next corner was out of reach */
    uint8_t jams;   /* times stuck on the way to this goal */
    ski_time checked_at;

    /* A bot that does not get away from its anchor is stuck. */
    sk_vec3 anchor;
    ski_time anchored_at;
    ski_time followed_at;

    /* At the start of a link, for a lift or a door. */
    ski_time waiting_since;
    ski_time waited_at;
} ski_route;

enum {
    SKI_CROSSING_NONE,
    SKI_CROSSING_RUN_UP, /* going back from the start, to come at it straight */
    SKI_CROSSING_ENTER,  /* going for the take-off, the trigger, the deck or the rungs */
    SKI_CROSSING_FLIGHT,
    SKI_CROSSING_RIDE, /* on a lift or a ladder */
    SKI_CROSSING_LANDING
};

/* A link that is being crossed. */
typedef struct ski_crossing {
    uint32_t phase;
    uint32_t index;
    sk_link link;
    sk_vec3 run_up;
    uint32_t run_ups;
    sk_vec3 last_position;
    sk_vec3 last_velocity;
    ski_time phase_began;
} ski_crossing;

typedef struct ski_shunned_link {
    uint32_t index;
    uint32_t failures;
    ski_time until;
} ski_shunned_link;

#endif
