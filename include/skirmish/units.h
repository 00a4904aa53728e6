/* Units: everyone who takes part, human or bot. The game owns the truth about them, and reports it.
 */
#ifndef SKIRMISH_UNITS_H
#define SKIRMISH_UNITS_H

#include <skirmish/base.h>

typedef struct sk_world sk_world;

/* All zero is nobody. `slot` is below the world's `max_units`, so it can index a table of yours. */
typedef struct sk_unit_id {
    uint32_t slot, generation;
} sk_unit_id;

static inline bool sk_unit_equal(sk_unit_id a, sk_unit_id b)
{
    return ((a.slot ^ b.slot) | (a.generation ^ b.generation)) == 0;
}

static inline bool sk_unit_is_nobody(sk_unit_id unit)
{
    return unit.generation == 0;
}

/* The team of those who fight everyone. */
#define SK_NO_TEAM 0

enum {
    SK_KIND_SOLDIER = 0,
    SK_KIND_VEHICLE = 1, /* on the ground; the game drives it, and works its guns */
    SK_KIND_AIRCRAFT = 2,
    SK_KIND_DRONE = 3
};

enum {
    SK_TRAIT_SCRIPTED = 1, /* a soldier without a bot that is no human either */
    SK_TRAIT_TRACKED = 2,
    SK_TRAIT_ANTI_TANK = 4, /* a drone that must touch a hull, and does not burst */
    SK_TRAIT_SEATLESS = 8   /* takes no seat in the room: backfill neither counts nor removes it */
};

enum {
    SK_STANCE_STAND = 0,
    SK_STANCE_CROUCH = 1, /* at 0.65 of its height */
    SK_STANCE_PRONE = 2   /* at 0.25 */
};

typedef struct sk_unit_def {
    uint32_t size;
    uint32_t team; /* default SK_NO_TEAM */
    /* The game's own name for it, unique in the world. It seeds a bot's personality and settles
     * ties. 0, the default, lets the world choose. */
    uint64_t key;
    float radius; /* 0, the default, is that of the level's body; likewise the next two */
    float height;
    float eye_height;
    float max_health; /* default 100 */
    float max_armour; /* default 100 */
    uint32_t kind;    /* SK_KIND_*; default soldier */
    uint64_t group;   /* the game's own key for its group; 0, the default, is none */
    uint32_t traits;  /* SK_TRAIT_*; default none */
    float length;     /* of a vehicle's hull, along its yaw; 0, the default, is twice the radius */
    float plating;    /* a vehicle's armour: 0, the default, for a truck, and 1 for a tank */
    uint32_t unused;
} sk_unit_def;

enum {
    SK_UNIT_DEAD = 1, /* or otherwise out of play */
    SK_UNIT_AIRBORNE = 2,
    SK_UNIT_SWIMMING = 4,
    SK_UNIT_CLIMBING = 8,
    SK_UNIT_RELOADING = 16,
    SK_UNIT_FAINT = 32,         /* cloaked or camouflaged: seen only within "senses.faint_range" */
    SK_UNIT_DOWNED = 64,        /* unconscious: it does nothing, and is nobody's target */
    SK_UNIT_UNTARGETABLE = 128, /* the game's own mark, which being downed leaves alone */
    SK_UNIT_IMMOBILE = 256,     /* a vehicle that cannot move */
    SK_UNIT_DISARMED = 512, /* a vehicle with no gun that works, whether or not it has a gunner */
    SK_UNIT_PILOTED = 1024  /* a drone that a player flies, which the library never touches */
};

typedef struct sk_unit_state {
    uint32_t size;
    uint32_t flags;   /* SK_UNIT_*; default none */
    sk_vec3 position; /* of the feet */
    sk_vec3 velocity;
    float yaw; /* a bot turns on from the view that it is told it has */
    float pitch;
    float health;    /* default 100 */
    float armour;    /* default 0 */
    uint32_t weapon; /* in hand; default SK_NONE */
    uint32_t stance; /* SK_STANCE_*; default standing */
} sk_unit_state;

SK_API void sk_unit_def_init(sk_unit_def *def, uint32_t size);
SK_API void sk_unit_state_init(sk_unit_state *state, uint32_t size);

/* The share of its standing height, and of its eye's, that a body has in a stance. */
SK_API float sk_stance_height_share(uint32_t stance);

/* A NULL def takes the defaults. The unit is out of play until its state is first set. */
SK_API sk_status sk_unit_create(sk_world *world, const sk_unit_def *def, sk_unit_id *out);

/* As it is now, with the key and the sizes that were left to the world filled in. */
SK_API sk_status sk_unit_get_def(const sk_world *world, sk_unit_id unit, sk_unit_def *out);

/* Its bot, if it has one, goes with it. */
SK_API sk_status sk_unit_destroy(sk_world *world, sk_unit_id unit);
SK_API bool sk_unit_exists(const sk_world *world, sk_unit_id unit);

/* The state holds until it is set again. A bot starts afresh when its unit comes back to life. */
SK_API sk_status sk_unit_set_state(sk_world *world, sk_unit_id unit, const sk_unit_state *state);
SK_API sk_status sk_unit_get_state(const sk_world *world, sk_unit_id unit, sk_unit_state *out);
SK_API sk_status sk_unit_set_team(sk_world *world, sk_unit_id unit, uint32_t team);

/* Teams fight each other until told otherwise. Teams 1 to SK_MAX_PEACE_TEAM can be at peace. */
#define SK_MAX_PEACE_TEAM 31
SK_API sk_status sk_world_set_hostile(sk_world *world, uint32_t team, uint32_t other, bool hostile);

/* A group has one owner (ownership.h), which a unit that joins it takes. 0 leaves the group. */
SK_API sk_status sk_unit_set_group(sk_world *world, sk_unit_id unit, uint64_t group);

/* Makes a unit one of the crew of another, with which it is then handed over. Nobody gets it out.
 * A vehicle cannot be crew itself. */
SK_API sk_status sk_unit_set_vehicle(sk_world *world, sk_unit_id unit, sk_unit_id vehicle);

/* A spectator takes no place in the room or in a team. Keep its state out of play. */
SK_API sk_status sk_unit_set_spectator(sk_world *world, sk_unit_id unit, bool spectator);

/* The unit with a key, or nobody; and the key of a unit, or 0. */
SK_API sk_unit_id sk_unit_find(const sk_world *world, uint64_t key);
SK_API uint64_t sk_unit_key(const sk_world *world, sk_unit_id unit);

#endif
