/* Weapons and gadgets, described by what they do. Bots work out from that when to use each. */
#ifndef SKIRMISH_WEAPONS_H
#define SKIRMISH_WEAPONS_H

#include <skirmish/units.h>

#define SK_MAX_WEAPONS 255 /* in a world */
#define SK_MAX_CARRIED 16  /* by a unit, gadgets included */

/* When a gadget is of use. A grenade, smoke, a medkit and a game's own kinds differ only in these
 * and in where they are aimed. */
enum {
    SK_OCCASION_ENEMY_IN_SIGHT = 1,
    SK_OCCASION_ENEMY_GROUP = 2,    /* two or more in sight, within its blast of each other */
    SK_OCCASION_ENEMY_HIDDEN = 4,   /* the target has just gone behind cover */
    SK_OCCASION_MAGAZINE_EMPTY = 8, /* in sight of an enemy, instead of reloading */
    SK_OCCASION_FLEEING = 16,
    SK_OCCASION_HURT = 32, /* low on health, with no enemy in sight */
    SK_OCCASION_QUIET = 64 /* no enemy is known */
};

enum {
    SK_GADGET_AT_ENEMY = 0,
    SK_GADGET_BETWEEN = 1, /* at the ground, part of the way to the enemy */
    SK_GADGET_ON_SELF = 2  /* needs no aiming */
};

typedef struct sk_weapon_def {
    uint32_t size;
    uint32_t weapon_class; /* the game's own, 0 to 15; a skill level may forbid some; default 0 */
    float damage;          /* of a direct hit, all pellets together; default 10 */
    float interval_s;      /* between shots; default 0.1 */
    float range;           /* under 3 is a melee weapon; default 100 */
    float spread;          /* radians from the axis to the edge of the cone; default 0.02 */
    float muzzle_speed;    /* 0, the default, hits at once */
    float gravity;         /* on the projectile; default 0 */
    float loft;            /* radians above the view at which a falling shell leaves; default 0 */
    float blast_radius;    /* default 0 */
    float switch_s;        /* to change to it; default 0.4 */
    float reload_s;        /* default 0 */
    float loudness;        /* the metres within which a shot is heard; default 40 */
    uint32_t magazine;     /* rounds; 0, the default, never reloads */
    uint32_t max_ammo;     /* the most a unit holds in reserve; 0, the default, never runs out */
    /* SK_OCCASION_* bits. Any makes it a gadget, which is never held but used with
     * SK_BUTTON_GADGET, at most once in `interval_s`. Default none. */
    uint32_t occasions;
    uint32_t gadget_aim; /* SK_GADGET_*; default at the enemy */
} sk_weapon_def;

/* A weapon on a unit. One with no magazine fires from its reserve. */
typedef struct sk_carried {
    uint32_t weapon;
    uint32_t loaded;
    uint32_t reserve;
} sk_carried;

SK_API void sk_weapon_def_init(sk_weapon_def *def, uint32_t size);

/* A NULL def is a rifle. Weapons are numbered from 0 in the order of creation. */
SK_API sk_status sk_weapon_create(sk_world *world, const sk_weapon_def *def, uint32_t *out);

/* Says that a unit carries a weapon, and with how many rounds; call it again when they change. A
 * weapon with no magazine fires from its reserve. Only units with bots need this. */
SK_API sk_status sk_unit_give_weapon(sk_world *world, sk_unit_id unit, uint32_t weapon,
                                     uint32_t loaded, uint32_t reserve);

/* Says all that a unit carries, for a game that would rather not track what has changed. */
SK_API sk_status sk_unit_set_weapons(sk_world *world, sk_unit_id unit, const sk_carried *weapons,
                                     uint32_t count);

/* SK_NONE takes them all. Taking what it does not carry is no error. */
SK_API sk_status sk_unit_take_weapon(sk_world *world, sk_unit_id unit, uint32_t weapon);

#endif
