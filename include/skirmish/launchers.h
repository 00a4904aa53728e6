/* Launchers and their rounds, with which squads lob at enemies behind cover and fire at vehicles.
 *
 * A bot fires one with a single step of SK_BUTTON_FIRE, once its state has shown the launcher in
 * hand for `switch_s`, and never while prone or SK_UNIT_RELOADING. The input's `round` says which
 * kind. The round leaves the eye along the input's view, raised by the weapon's `loft`. */
#ifndef SKIRMISH_LAUNCHERS_H
#define SKIRMISH_LAUNCHERS_H

#include <skirmish/weapons.h>

#define SK_MAX_ROUNDS 64        /* kinds in a world */
#define SK_MAX_LAUNCHERS 32     /* in a world */
#define SK_MAX_OWN_ROUNDS 8     /* in a launcher's own list */
#define SK_MAX_CARRIED_ROUNDS 8 /* kinds on a unit */

/* A kind of round. Its blast radius says what it is for: from "lob.fragmentation_radius" (4 m) up
 * it is used on infantry, and under that it is an anti-tank round. With none, it is never fired. */
typedef struct sk_round_def {
    uint32_t size;
    uint32_t magazine_groups; /* a bit for each compatibility group that it is in; default none */
    float blast_radius;       /* default 8 */
    float muzzle_speed;       /* above 0; default 76 */
    float gravity;            /* default 9.81 */
} sk_round_def;

enum {
    SK_LAUNCHER_UNDER_BARREL = 0, /* lobs to 300-500 m by skill, at one hidden enemy too */
    SK_LAUNCHER_SHOULDER = 1      /* lobs to 400-700 m, and never at one person */
};

typedef struct sk_launcher_def {
    uint32_t size;
    uint32_t weapon; /* required. Its `range` caps the launcher's, and its ammunition is ignored */
    uint32_t mount;  /* SK_LAUNCHER_*; default under-barrel */
    /* Enemies within one blast that are worth a round; at least 2. 0, the default, is 2 for an
     * under-barrel launcher and 3 for a shoulder one. */
    uint32_t cluster;
    uint32_t magazine_groups; /* it takes every round that is in one of these; default none */
    uint32_t round_count;     /* and those of its own list */
    uint32_t rounds[SK_MAX_OWN_ROUNDS];
} sk_launcher_def;

/* A round that a bot lobs in this step. It holds keys and no ids, so any machine can read it. */
typedef struct sk_lob {
    uint32_t size;
    uint32_t team;
    uint64_t shooter; /* the unit's key */
    uint64_t group;
    uint32_t weapon;
    uint32_t round;
    sk_vec3 position;    /* of the muzzle */
    sk_vec3 aim_point;   /* where it should come down, scatter included */
    float danger_radius; /* round the aim point; no friend was within it */
    float flight_s;
} sk_lob;

enum {
    SK_ROUNDS_WITHHELD = 0, /* the game is to put them out of the unit's reach */
    SK_ROUNDS_RETURNED = 1  /* and to give them back */
};

typedef struct sk_round_event {
    uint32_t size;
    uint32_t kind; /* SK_ROUNDS_* */
    sk_unit_id unit;
    uint32_t round;
    uint32_t count;
} sk_round_event;

SK_API void sk_round_def_init(sk_round_def *def, uint32_t size);
SK_API void sk_launcher_def_init(sk_launcher_def *def, uint32_t size);

/* A NULL def is a 40 mm grenade. Kinds are numbered from 0 in the order of creation. */
SK_API sk_status sk_round_create(sk_world *world, const sk_round_def *def, uint32_t *out);

/* Makes a weapon a launcher, which bots never take for an ordinary gun. An under-barrel launcher is
 * a weapon of its own, beside its rifle. Units get it with sk_unit_give_weapon. */
SK_API sk_status sk_weapon_set_launcher(sk_world *world, const sk_launcher_def *def);

/* Says how many rounds of a kind a unit has, loaded and withheld ones included; call it again when
 * that changes. The library never changes the number. Taking all its weapons takes these too. */
SK_API sk_status sk_unit_give_rounds(sk_world *world, sk_unit_id unit, uint32_t round,
                                     uint32_t count);

/* The lobs of the last step, one at a time. False when none are left. */
SK_API bool sk_world_next_lob(sk_world *world, sk_lob *out);

/* Tells of a lob on another machine, after which this world's squads near it hold their fire. It
 * reads `team`, `group` and `position`. */
SK_API sk_status sk_report_lob(sk_world *world, const sk_lob *lob);

/* For engines that choose rounds themselves; others need not call it. Each event is a difference
 * between what is to be withheld now and what the game has been told, so none is ever dropped, and
 * a world returns exactly what it withheld. False when no difference is left. */
SK_API bool sk_world_next_round_event(sk_world *world, sk_round_event *out);

#endif
