/* A stand-in game with no level: flat ground at 0 and at most one box, which answer the rays. */
#ifndef SKIRMISH_TESTS_DRONES_SKY_H
#define SKIRMISH_TESTS_DRONES_SKY_H

#include "support/testing.h"

#include <skirmish/skirmish.h>

#define SKY_MAX_UNITS 32
#define SKY_MAX_RAYS 512

enum {
    SKY_DRONES = 1,
    SKY_ENEMY = 2
};

typedef struct sky {
    sk_world *world;
    float step_s;
    float answer_delay_s;
    float seconds;
    sk_vec3 box_low;
    sk_vec3 box_high;
    float spin; /* of the enemy's units, in radians a second */

    sk_unit_id enemies[SKY_MAX_UNITS]; /* which move at their velocities */
    uint32_t enemy_count;
    sk_ray waiting[SKY_MAX_RAYS];
    uint32_t waiting_count;
    float answers_at;
} sky;

void sky_open(sky *game);
void sky_close(sky *game);

/* An autonomous drone, 40 m up and flying along -Z, which is also how vehicles face. */
sk_unit_id sky_add_drone(sky *game, uint32_t traits, float x, float z);
sk_unit_id sky_add_unit(sky *game, uint32_t kind, float x, float z);
sk_unit_id sky_add_vehicle(sky *game, uint32_t traits, float plating, float x, float z);

sk_unit_state sky_state(const sky *game, sk_unit_id unit);
void sky_set_flags(sky *game, sk_unit_id unit, uint32_t flags);
void sky_set_velocity(sky *game, sk_unit_id unit, sk_vec3 velocity);

sk_drone_state sky_drone(const sky *game, sk_unit_id drone);
sk_drone_score sky_score(const sky *game, sk_unit_id drone, sk_unit_id target);
bool sky_targets(const sky *game, sk_unit_id drone, sk_unit_id target);

void sky_step(sky *game);
void sky_run(sky *game, float seconds);

/* Fails if the drone touches the ground or the box, or does not end in time. */
sk_drone_end sky_fly_to_end(sky *game, sk_unit_id drone, float limit_s);

#endif
