/* A stand-in game on the core alone: a hall with one wall in it, and bodies that go where their
 * input says, without inertia. Nobody is hurt unless a test says so.
 *
 * The hall runs from -30 to 30 on both axes. The wall runs from x = -10 to 10 along z = 0. */
#ifndef SKIRMISH_TESTS_BOTS_STAGE_H
#define SKIRMISH_TESTS_BOTS_STAGE_H

#include "support/testing.h"

#include <skirmish/skirmish.h>

#define STAGE_MAX_ACTORS 32
#define STAGE_STEP_S 0.05f

/* Yaws, with north along -Z. */
#define NORTH 0.0f
#define WEST (SK_PI / 2.0f)
#define SOUTH SK_PI
#define EAST (-SK_PI / 2.0f)

typedef struct actor {
    sk_unit_id unit;
    sk_unit_state state; /* one without a bot moves at the velocity that the test puts here */
    sk_input input;
    sk_intent intent;
    bool is_bot;
    bool rooted;     /* its input does not move it */
    bool stiff_neck; /* nor turn it */
    float firing_s;  /* with the fire button down */
    float travelled;
} actor;

typedef struct stage {
    /* To change between stage_init and stage_open. */
    sk_world_def def;
    sk_tuning *tuning;
    sk_level_builder *builder;
    uint32_t wall_mask;
    float step_s;

    sk_level *level;
    sk_world *world;
    uint32_t rifle;
    actor actors[STAGE_MAX_ACTORS];
    uint32_t actor_count;
    float seconds;
} stage;

void stage_init(stage *game);
void stage_tune(stage *game, const char *key, float value);
void stage_add_waypoint(stage *game, float x, float z, float weight);
void stage_open(stage *game);
void stage_close(stage *game);

/* stage_init and stage_open in one. */
void stage_open_plain(stage *game);

/* A bot of the top level with a rifle, and a unit without a bot. */
actor *stage_add_bot(stage *game, float x, float z, float yaw);
actor *stage_add_human(stage *game, float x, float z);

/* A bot that neither moves nor turns. */
actor *stage_add_statue(stage *game, float x, float z, float yaw);

/* The default weapon, to change; and a new weapon in a bot's hands. */
sk_weapon_def stage_weapon(void);
uint32_t stage_give(stage *game, const actor *bot, const sk_weapon_def *def, uint32_t loaded,
                    uint32_t reserve);

sk_pickup_id stage_add_pickup(stage *game, uint32_t kind, float x, float z);

void stage_step(stage *game);
void stage_run(stage *game, float seconds);

/* False when the bot knows nothing of the other. `out` may be NULL. */
bool stage_knows(const stage *game, const actor *bot, const actor *other, sk_contact *out);

/* The seconds until the bot knows of the other, or until it is within `radius` of a spot;
 * INFINITY if that takes longer than `limit_s`. */
float stage_time_to_know(stage *game, const actor *bot, const actor *other, float limit_s);
float stage_time_to_reach(stage *game, const actor *bot, float x, float z, float radius,
                          float limit_s);

bool stage_is_doing(const stage *game, const actor *bot, const char *activity);

/* Whether the bot's history has a record with this explanation. */
bool stage_explained(const stage *game, const actor *bot, const char *why);

#endif
