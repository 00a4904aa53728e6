/* What all the minds of a world may read: what any player of the game knows. No unit is here. */
#ifndef SKIRMISH_MIND_COMMONS_H
#define SKIRMISH_MIND_COMMONS_H

#include "base/clock.h"
#include "mind/changes.h"
#include "mind/duty.h"
#include "mind/patrol.h"
#include "mind/squad.h"
#include "tuning/values.h"

#include <skirmish/paths.h>
#include <skirmish/pickups.h>
#include <skirmish/weapons.h>

/* A bot asks for all the pickups' costs from one polygon, so this many lie side by side. */
#define SKI_PICKUPS_A_TABLE 16U

typedef struct ski_pickup {
    sk_pickup_def def;
    uint32_t generation; /* odd while the slot is in use */
    bool in_trap;        /* no way leads from it to the waypoints */
    bool has_way;        /* and so costs; false when it is off the mesh */
    sk_vec3 stand;       /* where feet must get to: at it, or under one that is jumped for */
    sk_place place;      /* on the mesh: nearest to that, or the start of the link */
    uint32_t link;       /* that flies through one that hangs out of reach, or SK_NONE */
    /* 0 while it is there. Minds read this through ski_known_return, which may hide it. */
    ski_time returns_at;
} ski_pickup;

typedef struct ski_commons {
    const sk_level *level; /* may be NULL */
    sk_body body;
    sk_tuning tuning;
    ski_time now;
    ski_time step; /* how long the last step was, and so the best guess at the next */
    uint32_t step_count;

    sk_weapon_def weapons[SK_MAX_WEAPONS];
    uint32_t weapon_count;
    ski_pickup *pickups;
    uint32_t pickup_count;                                     /* slots ever used */
    float *pickup_costs[SK_MAX_PICKUPS / SKI_PICKUPS_A_TABLE]; /* owned; NULL past those slots */
    ski_objectives objectives;
    ski_patrols patrols;
    ski_changes changes;
    ski_squads squads;
    ski_armoury armoury;
    bool *leads_home; /* for each polygon: whether a way leads from it to the waypoints */

    uint32_t mover_count;
    sk_vec3 *mover_offsets;
} ski_commons;

static inline bool ski_pickup_exists(const ski_pickup *pickup)
{
    return (pickup->generation & 1U) != 0;
}

/* Of getting from a polygon to the pickup in a slot, if it has a way. */
static inline float *ski_cost_of(const ski_commons *commons, uint32_t slot, uint32_t polygon)
{
    float *table = commons->pickup_costs[slot / SKI_PICKUPS_A_TABLE];
    return &table[(size_t)polygon * SKI_PICKUPS_A_TABLE + slot % SKI_PICKUPS_A_TABLE];
}

/* How far every friend must be from where a round comes down. */
static inline float ski_danger_radius(const ski_commons *commons, uint32_t round)
{
    return commons->armoury.rounds[round].blast_radius * commons->tuning.settings.lob.danger_radius;
}

#endif
