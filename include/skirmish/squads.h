/* Squads: groups of bots that share what they know, take orders and fight together.
 *
 * Units join a group by its key (sk_unit_set_group). A squad is the mind of such a group. It
 * directs the group's bots alone, and never changes anything about a human. Its decisions need no
 * level. */
#ifndef SKIRMISH_SQUADS_H
#define SKIRMISH_SQUADS_H

#include <skirmish/minds.h>

#define SK_MAX_SQUAD_SIZE 16 /* further members act alone */
#define SK_MAX_ORDER_POINTS 8
#define SK_MAX_OBSERVERS 256

enum {
    SK_FORMATION_WEDGE = 0,
    SK_FORMATION_LINE = 1,
    SK_FORMATION_COLUMN = 2
};

/* What a squad may do. Each can be switched off. */
enum {
    SK_SQUAD_SHARES = 1, /* tells its members what each of them knows */
    SK_SQUAD_REACTS = 2, /* ducks or goes prone when hit or shot at */
    SK_SQUAD_COVER = 4,  /* takes cover from the known threat */
    SK_SQUAD_SUPPRESSES = 8,
    SK_SQUAD_SMOKE = 16, /* crosses open ground behind smoke */
    SK_SQUAD_FLANKS = 32,
    SK_SQUAD_CALLS = 64, /* calls for help, and answers calls */
    SK_SQUAD_LOBS = 128,
    SK_SQUAD_WITHHOLDS = 256, /* keeps anti-tank rounds for vehicles */
    SK_SQUAD_SLEEPS = 512,    /* drops in detail far from observers */

    SK_SQUAD_TACTICS = 127,
    SK_SQUAD_EVERYTHING = 1023
};

typedef struct sk_squad_def {
    uint32_t size;
    uint32_t abilities; /* SK_SQUAD_*; default everything */
    uint64_t group;     /* required, and one squad a group */
    uint32_t formation; /* SK_FORMATION_*; default wedge */
    float spacing;      /* between members; default 5 */
} sk_squad_def;

enum {
    SK_ORDER_HOLD = 0,   /* stay at the first point, or with none where the squad is */
    SK_ORDER_MOVE = 1,   /* through the points, fighting only when it must; then hold */
    SK_ORDER_PATROL = 2, /* round the points for ever */
    SK_ORDER_ATTACK = 3  /* through the points, taking on every enemy that it learns of */
};

typedef struct sk_order {
    uint32_t size;
    uint32_t kind;        /* SK_ORDER_*; default hold */
    uint32_t point_count; /* at least 1, except to hold */
    float radius;         /* within which a point is reached, or held; default 15 */
    sk_vec3 points[SK_MAX_ORDER_POINTS];
} sk_order;

enum {
    SK_DETAIL_FULL = 0,
    SK_DETAIL_REDUCED = 1, /* slower senses and decisions */
    SK_DETAIL_ASLEEP = 2   /* paused */
};

typedef struct sk_squad_info {
    uint32_t size;
    uint32_t team;
    uint64_t group;
    sk_unit_id leader;     /* nobody when none is fit */
    uint32_t member_count; /* bots that are alive, the downed among them */
    uint32_t detail;       /* SK_DETAIL_* */
    sk_vec3 position;      /* the leader's */
    uint32_t order_point;  /* the one that it is making for */
    uint64_t helping;      /* the group whose call it is answering, or 0 */
    char activity[24];     /* such as "patrolling" or "flanking" */
} sk_squad_info;

SK_API void sk_squad_def_init(sk_squad_def *def, uint32_t size);
SK_API void sk_order_init(sk_order *order, uint32_t size);

/* A new squad holds where it is. Functions on a group that has no squad give SK_NOT_FOUND. */
SK_API sk_status sk_squad_create(sk_world *world, const sk_squad_def *def);
SK_API sk_status sk_squad_set(sk_world *world, const sk_squad_def *def);
SK_API sk_status sk_squad_destroy(sk_world *world, uint64_t group);

SK_API sk_status sk_squad_give_order(sk_world *world, uint64_t group, const sk_order *order);
SK_API sk_status sk_squad_get_order(const sk_world *world, uint64_t group, sk_order *out);

/* As of the last step. */
SK_API sk_status sk_squad_get_info(const sk_world *world, uint64_t group, sk_squad_info *out);

/* The enemies that the squad as a whole knows of. SK_NOT_FOUND past the end. */
SK_API sk_status sk_squad_get_contact(const sk_world *world, uint64_t group, uint32_t index,
                                      sk_contact *out);

/* Points near which squads keep their detail, such as cameras. They hold until set again. Humans
 * are observers too. With no observer at all, every squad has full detail. */
SK_API sk_status sk_world_set_observers(sk_world *world, const sk_vec3 *points, uint32_t count);

#endif
