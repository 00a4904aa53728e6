/* A stand-in game with no level: flat ground, blocks that stop rays and rounds, and soldiers who
 * stay where they are put. Bots look north, along -Z. Nobody is hurt. */
#ifndef SKIRMISH_TESTS_LOBS_HEATH_H
#define SKIRMISH_TESTS_LOBS_HEATH_H

#include "support/testing.h"

#include <skirmish/skirmish.h>

#define HEATH_MAX_SOLDIERS 24
#define HEATH_MAX_BLOCKS 4
#define HEATH_MAX_SHOTS 256
#define HEATH_STEP_S 0.1f

enum {
    OUR_TEAM = 1,
    THEIR_TEAM = 2,
    OUR_GROUP = 1
};

/* Weapons and rounds, in the order of their creation. */
enum {
    RIFLE,
    GRENADE_LAUNCHER,
    ROCKET_LAUNCHER
};

enum {
    GRENADE,     /* 8 m of blast, in the grenade launcher's own list */
    ANTI_TANK,   /* 2 m, in the rocket launcher's own list */
    THERMOBARIC, /* 10 m, in its compatibility group */
    MISFIT,      /* 10 m, in another group */
    ROUND_COUNT
};

typedef struct soldier {
    sk_unit_id unit;
    sk_unit_state state; /* it moves at the velocity that the test puts here */
    sk_input input;
    bool is_bot;
    bool pinned;                    /* its input does not change its stance */
    int32_t put_aside[ROUND_COUNT]; /* as round events have told */
} soldier;

typedef struct block {
    sk_vec3 low;
    sk_vec3 high;
} block;

/* Any shot from a launcher. */
typedef struct shot {
    float at_s;
    const soldier *shooter;
    uint32_t round;
    uint32_t stance;
    float pitch;
    sk_vec3 landing;
    sk_lob lob; /* all zero for a shot that is no lob */
} shot;

typedef struct heath {
    sk_world *world;
    sk_round_def rounds[ROUND_COUNT];
    soldier soldiers[HEATH_MAX_SOLDIERS];
    uint32_t soldier_count;
    block blocks[HEATH_MAX_BLOCKS];
    uint32_t block_count;
    bool ignores_arcs;   /* leaves rays for shots unanswered */
    bool ignores_rounds; /* leaves round events unread */
    shot shots[HEATH_MAX_SHOTS];
    uint32_t shot_count;
    float seconds;
} heath;

heath *heath_open(uint64_t seed);
void heath_close(heath *game);

/* A NULL key changes nothing, which suits a test that is run with a rule and without. */
void heath_tune(heath *game, const char *key, const char *value);
void heath_set_abilities(heath *game, uint64_t group, uint32_t abilities);

soldier *heath_add_unit(heath *game, uint32_t team, uint32_t kind, float x, float z);
soldier *heath_add_enemy(heath *game, float x, float z);

/* A bot with a rifle. Its group gets a squad that shares, lobs and withholds. */
soldier *heath_add_bot(heath *game, uint64_t group, float x, float z);
soldier *heath_add_grenadier(heath *game, uint64_t group, float x, float z);
soldier *heath_add_rocketeer(heath *game, uint64_t group, float x, float z);

void heath_add_block(heath *game, sk_vec3 low, sk_vec3 high);

/* Lets the enemies at `z` be seen, and then puts a wall of 2.5 m just before them. */
void heath_dig_in(heath *game, float z);

/* A grenadier at the origin, and an enemy that has dug in. Returns the enemy. */
soldier *heath_stage_dug_in(heath *game, float distance);

void heath_step(heath *game);
void heath_run(heath *game, float seconds);

/* Both fail the test if it takes two minutes. */
const shot *heath_run_to_shot(heath *game);
void heath_run_to_aim(heath *game, const soldier *bot);

/* Runs for a minute, closes the game, and returns how many shots there have been. */
uint32_t heath_finish(heath *game);

#endif
