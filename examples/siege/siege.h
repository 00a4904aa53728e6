/* A little game for action lists alone, with no world and no level: attackers go for the gold in a
 * castle, while a simulated player walks a route. These are its rules. What the attackers choose to
 * do is all in actions.c. */
#ifndef SIEGE_SIEGE_H
#define SIEGE_SIEGE_H

#include "siege/castle.h"

#include <skirmish/actions.h>
#include <skirmish/maths.h>

#define SIEGE_MAX_ATTACKERS 256
#define SIEGE_MAX_ROUTE 256
#define SIEGE_MAX_NEWS 16 /* an attacker's records in one step; its four actions make fewer */

typedef struct siege_rules {
    float walk_speed;   /* an attacker's, in metres a second */
    float attack_range; /* metres */
    float hit_chance;   /* of each shot; an attacker shoots once a second */
    float damage;       /* of a hit */
    float door_s;       /* one attacker's work to break a door; several share it */
    float ladder_s;     /* and to build a ladder */
} siege_rules;

typedef struct siege_def {
    castle fort;
    siege_rules rules;

    uint32_t attacker_count;
    struct {
        const char *name; /* borrowed */
        sk_vec3 start;    /* on an open cell */
    } attackers[SIEGE_MAX_ATTACKERS];

    /* The player walks it in straight lines, over anything. With no route there is no player. */
    uint32_t route_length;
    sk_vec3 route[SIEGE_MAX_ROUTE];
    bool route_loops;
    float player_speed;
    float player_health;
} siege_def;

typedef enum siege_deed {
    DEED_SHOT,
    DEED_HIT,
    DEED_KILL,
    DEED_DOOR,
    DEED_LADDER,
    DEED_GOLD,
    DEED_COUNT
} siege_deed;

typedef struct siege siege;

typedef struct siege_attacker {
    siege *game;
    const char *name;
    sk_action_list *actions;
    sk_random random;

    sk_vec3 position;
    float yaw;
    uint32_t cell; /* that it stands on, or is stepping into */
    uint32_t deeds[DEED_COUNT];

    /* What the last step added to its deeds, and to its list's history, oldest first. */
    bool just_did[DEED_COUNT];
    sk_action_record news[SIEGE_MAX_NEWS];
    uint32_t news_count;
    double news_time;
} siege_attacker;

typedef struct siege_player {
    sk_vec3 position;
    float yaw;
    float health;        /* 0 when dead or absent */
    uint32_t route_step; /* the point that it is heading for */
} siege_player;

struct siege {
    const siege_def *def;
    sk_action_registry *registry;
    double time_s;

    castle fort;
    uint32_t next_cell[CASTLE_MAX_CELLS]; /* on the way to the gold */
    float work_s[CASTLE_MAX_CELLS];       /* done so far on a door or a ladder */

    siege_player player;
    siege_attacker attackers[SIEGE_MAX_ATTACKERS];
};

/* The usual rules and player, with no castle, attackers or route yet. */
void siege_def_init(siege_def *def);

/* Borrows the def. */
sk_status siege_create(const siege_def *def, uint64_t seed, siege **out);
void siege_destroy(siege *game);

/* `dt` is in seconds, and at most 1. */
void siege_step(siege *game, float dt);

uint64_t siege_hash(const siege *game);

/* What an attacker can tell. Cells are SK_NONE when there is no such thing. */
bool siege_sees_player(const siege_attacker *attacker);
bool siege_can_walk(const siege_attacker *attacker);
uint32_t siege_wall_in_the_way(const siege_attacker *attacker);
uint32_t siege_door_within_reach(const siege_attacker *attacker);

/* What an attacker can do. Each is true once the job is done: the player dead, the ladder up or the
 * door down, the gold reached. */
bool siege_shoot(siege_attacker *attacker);
bool siege_work_on(siege_attacker *attacker, uint32_t cell, float dt);
bool siege_walk(siege_attacker *attacker, float dt);

#endif
