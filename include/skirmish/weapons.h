/* Weapons and gadgets, described by what they do. Bots work out from that when to use each. */
#ifndef SKIRMISH_WEAPONS_H
#define SKIRMISH_WEAPONS_H

#include <skirmish/units.h>

#define SK_MAX_WEAPONS 255 /* in a world */
#define SK_MAX_CARRIED 16  /* by a unit, gadgets included */

typedef struct sk_weapon_def {
    uint32_t size;
    uint32_t weapon_class; /* the game's own, 0 to 15; a skill level may forbid some; default 0 */
    float damage;          /* of a direct hit, all pellets together; default 10 */
    float interval_s;      /* between shots; default 0.1 */
    float range;           /* under 3 is a melee weapon; default 100 */
    float spread;          /* radians from the axis to the edge of the cone; default 0.02 */
    float muzzle_speed;    /* 0, the default, hits at once */
    float gravity;         /* on the projectile; default 0 */
    float blast_radius;    /* default 0 */
    float switch_s;        /* to change to it; default 0.4 */
    float reload_s;        /* default 0 */
    uint32_t magazine;     /* rounds; 0, the default, never reloads */
    uint32_t max_ammo;     /* the most a unit holds in reserve; 0, the default, never runs out */
} sk_weapon_def;

SK_API void sk_weapon_def_init(sk_weapon_def *def, uint32_t size);

/* A NULL def is a rifle. Weapons are numbered from 0 in the order of creation. */
SK_API sk_status sk_weapon_create(sk_world *world, const sk_weapon_def *def, uint32_t *out);

/* Says that a unit carries a weapon, and with how many rounds; call it again when they change. A
 * weapon with no magazine fires from its reserve. Only units with bots need this. */
SK_API sk_status sk_unit_give_weapon(sk_world *world, sk_unit_id unit, uint32_t weapon,
                                     uint32_t loaded, uint32_t reserve);

/* SK_NONE takes them all. Taking what it does not carry is no error. */
SK_API sk_status sk_unit_take_weapon(sk_world *world, sk_unit_id unit, uint32_t weapon);

#endif
