/* A stand-in for a scripted military simulator. The world has no level: the game moves units by
 * their intents over flat ground, steps unevenly at down to 5 Hz, and answers rays a step late.
 * Walls stop rays but not bodies, and nobody is hurt. North is along -Z. */
#ifndef SKIRMISH_TESTS_TACTICS_DRILL_H
#define SKIRMISH_TESTS_TACTICS_DRILL_H

#include "support/testing.h"

#include <skirmish/skirmish.h>

#define DRILL_MAX_SOLDIERS 32
#define DRILL_MAX_RAYS 1024
#define DRILL_GROUP 1U

typedef struct soldier {
    sk_unit_id unit;
    sk_unit_state state;
    sk_input input;
    bool is_bot;
    float speed;
    float firing_s;
    float stance_s[SK_STANCE_PRONE + 1];
    uint32_t throws;
} soldier;

typedef struct drill {
    sk_world *world;
    sk_level_builder *builder;
    sk_level *scenery;
    uint32_t rifle;
    uint32_t smoke;
    soldier soldiers[DRILL_MAX_SOLDIERS];
    uint32_t count;
    sk_ray late_rays[DRILL_MAX_RAYS];
    uint32_t late_count;
    uint32_t steps;
    float seconds;
} drill;

drill *drill_open(void);
void drill_close(drill *game);

/* Half a metre thick, and running west to east. */
void drill_add_wall(drill *game, float west, float east, float z, float height);

/* Returns the leader, whom the other members follow in the array. They stand in a row. */
soldier *drill_add_squad(drill *game, uint64_t group, uint32_t size, float x, float z,
                         uint32_t abilities);
soldier *drill_add_enemy(drill *game, float x, float z);
soldier *drill_add_friend(drill *game, float x, float z);

void drill_order(drill *game, uint64_t group, uint32_t kind, const sk_vec3 *points, uint32_t count);
void drill_hit(drill *game, const soldier *victim, const soldier *attacker);

void drill_step(drill *game);
void drill_run(drill *game, float seconds);

sk_squad_info drill_info(const drill *game, uint64_t group);
bool drill_is_doing(const drill *game, uint64_t group, const char *activity);
float drill_distance(const soldier *who, float x, float z);

#endif
