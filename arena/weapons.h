/* The arena's weapons and gadgets, as data. */
#ifndef ARENA_WEAPONS_H
#define ARENA_WEAPONS_H

#include <arena/arena.h>

typedef struct ari_weapon {
    const char *name;       /* its pickups are labelled "weapon:" and "ammo:" and this */
    const char *alias;      /* a weapon of other games whose pickups give this one, or NULL */
    sk_weapon_def def;      /* but for the class, which is its number, and for gravity */
    uint32_t pellets;       /* that share the damage */
    float fuse_s;           /* above 0 for a shell that falls and bounces */
    uint32_t weapon_rounds; /* that come with the weapon */
    uint32_t box_rounds;    /* in a box of ammunition */
    uint32_t rank;          /* the highest carried is in hand at spawn */
    float sound_range;      /* for one whose def has no loudness */
    float use_s;            /* for which a gadget keeps the gun from firing */
    float smoke_radius;     /* of the ball that its shell leaves */
    float smoke_s;
    float heals;
    float penetration; /* the armour that a direct hit gets through */
} ari_weapon;

extern const ari_weapon ari_weapons[ARENA_ITEM_COUNT];

typedef struct ari_round {
    const char *name;
    uint32_t launcher; /* the weapon that it fits */
    bool is_listed;    /* by that launcher; others are found through its magazine group alone */
    float blast_radius;
    float damage;
    float penetration;
    uint32_t usual_load;
} ari_round;

extern const ari_round ari_rounds[ARENA_ROUND_COUNT];

static inline bool ari_is_launcher(uint32_t weapon)
{
    return weapon == ARENA_UNDER_BARREL || weapon == ARENA_SHOULDER_LAUNCHER;
}

/* By name or by alias; or SK_NONE. Launchers and vehicles' guns are never picked up. */
uint32_t ari_nearest_weapon(const char *name);

/* By what follows "gadget:" in a label, which is its alias or its name; or SK_NONE. */
uint32_t ari_find_gadget(const char *name);

sk_status ari_create_weapons(sk_world *world, float gravity);
sk_status ari_create_launchers(sk_world *world, float gravity);

#endif
