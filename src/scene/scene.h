/* The truth, as the game reported it. Of all that makes up a bot, only the senses read this. */
#ifndef SKIRMISH_SCENE_SCENE_H
#define SKIRMISH_SCENE_SCENE_H

#include "mind/mind.h"
#include "scene/grid.h"

#include <skirmish/ownership.h>

typedef struct ski_unit {
    uint32_t generation; /* odd while the slot is in use */
    uint32_t team;
    uint32_t peace;      /* a bit for each team that its own is at peace with */
    uint32_t least_sync; /* a sync state from fewer thoughts is out of date, under its claim */
    sk_mind *mind;       /* NULL for a human */
    uint64_t key;
    uint64_t vehicle; /* the key of the unit whose crew it is in, or 0 */
    sk_unit_state state;
    ski_build build;
    bool spectator;
    bool looks_human; /* ski_is_human as of this step, without a trip to its mind */
    ski_gear gear;
    uint32_t name; /* the number of the one that backfill gave it, or 0 */
    sk_claim claim;
    uint64_t group;    /* or 0 */
    sk_unit_id marked; /* a drone's target, on the board of its side */
    ski_time marked_until;
} ski_unit;

typedef struct ski_sound {
    sk_unit_id source;
    sk_vec3 position;
    float range;
} ski_sound;

typedef struct ski_projectile {
    sk_unit_id owner;
    uint32_t weapon;
    sk_vec3 position;
    sk_vec3 velocity;
} ski_projectile;

typedef struct ski_smoke {
    sk_vec3 centre;
    float radius;
    ski_time clears_at;
} ski_smoke;

/* A body at arm's length shows even in smoke. */
#define SKI_SMOKE_SHOWS_M 1.5f

/* Whether a step must visit a unit. It follows from the squads' detail, so no snapshot holds it. */
enum {
    SKI_AWAKE,
    SKI_FALLING_ASLEEP, /* its bot has one more step, in which it comes to rest */
    SKI_STIRRED,        /* it sleeps, and its mind has yet to learn of a change to it */
    SKI_ASLEEP
};

/* Among more units than this, a bot divides its attention. */
#define SKI_CROWD 64U

/* A side is a team's layer of a grid. With too many teams, the last side takes all the rest.
 * Sleepers have sides of their own, which come first and are kept from step to step. */
typedef struct ski_sides {
    uint32_t teams[SKI_GRID_LAYERS];
    uint32_t count;
    uint32_t mixed; /* a bit for each side of several teams */

    uint32_t sleeping; /* how many are of sleepers */
    float tallest_sleeper;
    bool sleepers_changed;
} ski_sides;

/* What units can be found by, besides their keys and their places. See ties.h. */
enum {
    SKI_TIE_GROUP,
    SKI_TIE_VEHICLE,
    SKI_TIE_MARK,
    SKI_TIE_DRONE,
    SKI_TIE_KINDS
};

typedef struct ski_ties {
    uint16_t *slots;
    uint32_t count;
} ski_ties;

typedef struct ski_scene {
    ski_unit *units;
    uint32_t max_units;
    uint32_t *by_key; /* the slots in use, in the order of their keys; then the free ones */
    uint8_t *sleep;   /* for each slot, SKI_AWAKE and so on */
    ski_ties ties[SKI_TIE_KINDS];
    uint32_t unit_count;
    bool moves_by_key;
    bool roster_changed; /* units or bots have come, gone or changed sides since the last step */
    uint64_t self;       /* the owner that this world is */
    uint64_t server;

    /* Made anew in each step. */
    ski_grid grid;            /* of the slots of the units in play, by side */
    ski_grid sound_grid;      /* in a crowd; by the sides of their sources */
    ski_grid projectile_grid; /* of those with a blast to run from, in one layer */
    ski_grid_entry *staging;  /* room to fill any of them */
    struct ski_smoke_bank *banks;
    uint32_t bank_count;
    ski_sides sides;
    float tallest; /* of the units in play */
    float loudest; /* the range of a sound, in a crowd */
    bool crowded;  /* it has more than SKI_CROWD units */

    ski_sound *sounds;
    uint32_t sound_count;
    uint32_t max_sounds;
    ski_projectile *projectiles;
    uint32_t projectile_count;
    uint32_t max_projectiles;
    ski_smoke *smokes;
    uint32_t smoke_count;
    uint32_t max_smokes;
} ski_scene;

/* Destroy it after a failure too. */
bool ski_scene_create(ski_scene *scene, const sk_world_def *def, const sk_allocator *allocator);
void ski_scene_destroy(ski_scene *scene, const sk_allocator *allocator);

/* There must be room, and the key must be new. */
ski_unit *ski_scene_add_unit(ski_scene *scene, uint64_t key);
void ski_scene_remove_unit(ski_scene *scene, ski_unit *unit);

/* NULL when there is none. */
ski_unit *ski_scene_find_key(const ski_scene *scene, uint64_t key);

/* Room for what ski_scene_update_smoke works out, or NULL. */
struct ski_smoke_bank *ski_allocate_smoke_banks(const sk_allocator *allocator, uint32_t max_smokes);

/* The two questions are about the smoke as it was at the last update. */
void ski_scene_update_smoke(ski_scene *scene, ski_time now);
bool ski_scene_in_smoke(const ski_scene *scene, sk_vec3 point);
bool ski_scene_smoke_between(const ski_scene *scene, sk_vec3 from, sk_vec3 to);

void ski_scene_begin_step(ski_scene *scene, const ski_commons *commons);
void ski_scene_end_step(ski_scene *scene);

/* NULL for a stale id. */
static inline ski_unit *ski_scene_unit(const ski_scene *scene, sk_unit_id id)
{
    bool current = id.slot < scene->max_units && (id.generation & 1U) != 0 &&
                   scene->units[id.slot].generation == id.generation;
    return current ? &scene->units[id.slot] : NULL;
}

/* NULL for a slot that is not in use. */
static inline ski_unit *ski_scene_unit_at(const ski_scene *scene, uint32_t slot)
{
    bool used = slot < scene->max_units && (scene->units[slot].generation & 1U) != 0;
    return used ? &scene->units[slot] : NULL;
}

static inline sk_unit_id ski_scene_id(const ski_scene *scene, const ski_unit *unit)
{
    return (sk_unit_id){(uint32_t)(unit - scene->units), unit->generation};
}

/* Room for the slots of all units, on the calling thread and until a grid is next filled. */
static inline uint32_t *ski_scene_spare_slots(const ski_scene *scene)
{
    return (uint32_t *)scene->staging;
}

/* Has the next step visit a unit, even if it sleeps. */
static inline void ski_scene_stir(ski_scene *scene, const ski_unit *unit)
{
    uint8_t *sleep = &scene->sleep[unit - scene->units];
    scene->sides.sleepers_changed |= *sleep != SKI_AWAKE;
    *sleep = *sleep == SKI_ASLEEP ? SKI_STIRRED : *sleep;
}

/* Units are ranked from 0 by their keys. */
static inline ski_unit *ski_scene_ranked(const ski_scene *scene, uint32_t rank)
{
    return &scene->units[scene->by_key[rank]];
}

/* A mind is a bot's or a drone's, by the kind of its unit. */
static inline bool ski_has_bot(const ski_unit *unit)
{
    return unit->mind != NULL && unit->build.kind != SK_KIND_DRONE;
}

static inline bool ski_is_autonomous(const ski_unit *unit)
{
    return unit->mind != NULL && unit->build.kind == SK_KIND_DRONE;
}

static inline bool ski_thinks_here(const ski_scene *scene, const ski_unit *unit)
{
    return ski_has_bot(unit) && unit->claim.owner == scene->self;
}

static inline bool ski_in_play(const ski_unit *unit)
{
    return (unit->state.flags & SK_UNIT_DEAD) == 0;
}

static inline bool ski_is_human(const ski_unit *unit)
{
    if (unit->mind != NULL) {
        return unit->mind->simulates_human;
    }
    return unit->build.kind == SK_KIND_SOLDIER && (unit->build.traits & SK_TRAIT_SCRIPTED) == 0;
}

/* Whether it takes part as players do: a soldier with a bot or a human behind it. */
static inline bool ski_is_player(const ski_unit *unit)
{
    return !unit->spectator && unit->build.kind == SK_KIND_SOLDIER &&
           (unit->mind != NULL || ski_is_human(unit));
}

static inline bool ski_fights_team(const ski_unit *unit, uint32_t team)
{
    bool at_peace = team <= SK_MAX_PEACE_TEAM && (unit->peace >> team & 1U) != 0;
    return !at_peace && (unit->team != team || team == SK_NO_TEAM);
}

static inline bool ski_hostile(const ski_unit *a, const ski_unit *b)
{
    return a != b && ski_fights_team(a, b->team);
}

static inline bool ski_side_is_mixed(const ski_scene *scene, uint32_t side)
{
    return (scene->sides.mixed >> side & 1U) != 0;
}

static inline bool ski_side_may_be_hostile(const ski_scene *scene, uint32_t side,
                                           const ski_unit *unit)
{
    return ski_side_is_mixed(scene, side) || ski_fights_team(unit, scene->sides.teams[side]);
}

static inline bool ski_side_may_be_friendly(const ski_scene *scene, uint32_t side,
                                            const ski_unit *unit)
{
    return ski_side_is_mixed(scene, side) || !ski_fights_team(unit, scene->sides.teams[side]);
}

/* Whether it is conscious and on foot. */
static inline bool ski_can_act(const ski_unit *unit)
{
    return (unit->state.flags & (SK_UNIT_DEAD | SK_UNIT_DOWNED)) == 0 && unit->vehicle == 0;
}

static inline bool ski_is_target_of(const ski_unit *unit, const ski_unit *attacker)
{
    return ski_can_act(unit) && (unit->state.flags & SK_UNIT_UNTARGETABLE) == 0 &&
           ski_hostile(attacker, unit);
}

/* In its present stance. */
static inline float ski_height_of(const ski_unit *unit)
{
    return unit->build.height * ski_stance_share(unit->state.stance);
}

#endif
