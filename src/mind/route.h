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

/* A trip to the trigger of a door that is shut across the way. */
typedef struct ski_door_errand {
    bool is_on;
    bool is_pressing;
    ski_stamp pressing_since;
    uint32_t link;
    sk_vec3 goal; /* beyond the door */
} ski_door_errand;

/* Getting back to the mesh, or up for air. It overrules whatever the actions want of the legs. */
typedef struct ski_recovery {
    bool is_lost;
    bool is_surfacing;
    bool turns_back; /* to the last air, from under a ceiling */
    sk_vec3 refuge;
    sk_vec3 last_air;
    ski_stamp refuge_until;
    ski_stamp breathed_at;
} ski_recovery;

typedef struct ski_route {
    uint8_t state;
    uint8_t corner_count;
    uint8_t next;
    uint8_t eased; /* corners before this one have been moved off their walls */
    bool has_more;
    bool ends_with_link; /* the goal is its start, and it is to be crossed */
    uint8_t strays;      /* checks in a row at which the next corner was out of reach */
    uint8_t jams;        /* times stuck on the way to this goal */
    uint32_t revision;   /* of the world's changes, when it was last followed */
    sk_vec3 goal;
    sk_corner corners[SKI_MAX_CORNERS];
    float length_after; /* of the path beyond the last corner that fitted */
    uint32_t last_link;
    ski_time checked_at;

    /* A bot that does not get away from its anchor is stuck. */
    sk_vec3 anchor;
    ski_time anchored_at;
    ski_time followed_at;

    /* At the start of a link, for a lift or a door. */
    ski_time waiting_since;
    ski_time waited_at;

    ski_door_errand door;
    ski_recovery recovery;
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
    uint8_t phase;
    uint8_t run_ups;
    uint8_t sidesteps;
    bool past_via;
    uint32_t index;
    sk_link link;
    sk_vec3 run_up;
    sk_vec3 last_position;
    sk_vec3 last_velocity;
    sk_vec3 held_at;
    ski_time phase_began;
    ski_time moved_at;
    ski_time aside_until;
} ski_crossing;

typedef struct ski_shunned_link {
    uint32_t index;
    uint16_t failures;
    ski_stamp until;
} ski_shunned_link;

#endif
