/* A squad's plan, and each member's part in it. */
#ifndef SKIRMISH_MIND_SQUAD_TACTICS_H
#define SKIRMISH_MIND_SQUAD_TACTICS_H

#include "base/clock.h"

#include <skirmish/squads.h>

#define SKI_MAX_SQUAD_CONTACTS 16

enum {
    SKI_SQUAD_HOLDING,
    SKI_SQUAD_MOVING,
    SKI_SQUAD_PATROLLING,
    SKI_SQUAD_ATTACKING,
    SKI_SQUAD_HELPING,
    SKI_SQUAD_FIGHTING,
    SKI_SQUAD_BOUNDING,
    SKI_SQUAD_FLANKING,
    SKI_SQUAD_ACTIVITY_COUNT
};

/* An enemy to face, hide from and fire at. */
typedef struct ski_threat {
    sk_unit_id unit; /* nobody for none */
    sk_vec3 position;
    float height;
    ski_time seen_at; /* long ago for one that was only heard or felt */
} ski_threat;

/* The way through an order. */
typedef struct ski_march {
    bool begun;
    bool finished;
    bool waiting; /* for stragglers */
    uint32_t order_serial;
    sk_vec3 home; /* what it holds, with no points left */
    float yaw;    /* of the formation */
    ski_time waits_until;
    ski_time presses_on_until;
} ski_march;

typedef struct ski_firefight {
    bool is_on;
    sk_vec3 enemy_post; /* where the enemy has stayed since `enemy_settled_at` */
    ski_time enemy_settled_at;
    ski_time next_bound;
    ski_time next_flank;
    ski_time next_smoke;
} ski_firefight;

typedef struct ski_help {
    uint64_t given_to; /* a group, or 0 */
    sk_vec3 given_at;
    ski_time wanted_until; /* by this squad */
    ski_time next_call;
} ski_help;

typedef struct ski_squad_tactics {
    uint32_t activity;
    uint32_t strength; /* members who could act at the last thought */
    ski_time under_fire_until;
    ski_threat threat;
    ski_time cleared[SKI_MAX_SQUAD_CONTACTS]; /* when each contact's place was found empty */
    ski_march march;
    ski_firefight fight;
    ski_help help;
    sk_vec3 spots[SK_MAX_SQUAD_SIZE]; /* where each member is or means to be, by rank */
} ski_squad_tactics;

enum {
    SKI_PART_WAIT,  /* stays where it is */
    SKI_PART_MARCH, /* goes to its place in the formation */
    SKI_PART_FIRE,  /* fights from about its place */
    SKI_PART_BOUND, /* runs to its place, to fight from there */
    SKI_PART_SWING, /* goes wide, on its way to the flank */
    SKI_PART_FLANK, /* closes on the flank */
    SKI_PART_COUNT
};

/* A search for cover, which weighs one spot at a time. */
typedef struct ski_cover {
    bool has_spot;
    bool shelters;
    bool best_shelters;
    bool asking; /* about the candidate */
    uint32_t tries;
    float best_worth;
    sk_vec3 spot;
    sk_vec3 best;
    sk_vec3 candidate;
    ski_time next_search;
} ski_cover;

/* How low a member can stay and still fire. */
typedef struct ski_posture {
    bool asking; /* about `tried` */
    bool blind;  /* even standing */
    uint32_t tried;
    uint32_t rises; /* stances above prone that it needs */
    ski_time next_survey;
    ski_time next_peek;
} ski_posture;

typedef struct ski_role {
    /* Given by the squad. */
    uint32_t part;
    uint32_t rank;
    bool briefed; /* in this life */
    bool in_a_fight;
    bool may_suppress;
    float arc_yaw;
    sk_vec3 place;
    sk_vec3 next_place; /* after a swing */
    sk_vec3 screen_point;
    ski_threat threat;
    ski_time sets_off_at;
    ski_time gives_up_at;
    ski_time screens_until;

    /* The notes of its actions. */
    ski_time screen_began;
    ski_time burst_ends;
    ski_time pause_ends;
    ski_time lane_clear_until;
    ski_time detours_until;
    sk_vec3 scatter;
    ski_cover cover;
    ski_posture posture;
} ski_role;

#endif
