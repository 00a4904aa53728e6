/* Pickups: things on the map that bots fetch when they need them. */
#ifndef SKIRMISH_PICKUPS_H
#define SKIRMISH_PICKUPS_H

#include <skirmish/units.h>

#define SK_MAX_PICKUPS 512

/* All zero is none. */
typedef struct sk_pickup_id {
    uint32_t slot, generation;
} sk_pickup_id;

enum {
    SK_PICKUP_HEALTH = 0,
    SK_PICKUP_ARMOUR = 1,
    SK_PICKUP_WEAPON = 2, /* with `amount` rounds */
    SK_PICKUP_AMMO = 3,
    SK_PICKUP_BOOST = 4 /* always wanted, as much as `amount` of health would be */
};

typedef struct sk_pickup_def {
    uint32_t size;
    uint32_t kind;    /* SK_PICKUP_*; default health */
    sk_vec3 position; /* where feet would stand */
    float amount;     /* default 25 */
    float limit;     /* the most health or armour it leads to; 0, the default, is the unit's most */
    uint32_t weapon; /* for a weapon or ammunition; default SK_NONE */
    float respawn_s; /* how long it stays away, as players learn it; 0, the default, is unknown */
} sk_pickup_def;

SK_API void sk_pickup_def_init(sk_pickup_def *def, uint32_t size);

/* A new pickup is active. Creating one searches the whole level once. */
SK_API sk_status sk_pickup_create(sk_world *world, const sk_pickup_def *def, sk_pickup_id *out);
SK_API sk_status sk_pickup_destroy(sk_world *world, sk_pickup_id pickup);
SK_API sk_status sk_pickup_set_active(sk_world *world, sk_pickup_id pickup, bool active);

#endif
