/* What the programs that write and read the stored files share. */
#ifndef STORED_H
#define STORED_H

#include <skirmish/files.h>
#include <skirmish/skirmish.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    SOLDIER_COUNT = 4,
    FIRST_KEY = 101,
    DRONE_KEY = FIRST_KEY + SOLDIER_COUNT,
    GROUP = 7,
    MOST_BYTES = 1 << 22
};

#define STEP_S 0.05f
#define MUST(call) must(call, #call)

static inline void must(sk_status status, const char *call)
{
    if (status < SK_OK) {
        (void)fprintf(stderr, "%s: %s\n", call, sk_status_text(status));
        exit(1);
    }
}

/* As every game must before it loads a snapshot, it describes the same weapons. */
static inline sk_world *create_world(const sk_level *level)
{
    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.level = level;

    sk_world *world;
    MUST(sk_world_create(&def, &world, NULL));

    sk_weapon_def rifle;
    sk_weapon_def_init(&rifle, sizeof rifle);
    rifle.magazine = 30;
    rifle.max_ammo = 120;

    uint32_t weapon;
    MUST(sk_weapon_create(world, &rifle, &weapon));
    return world;
}

/* Soldiers go where their input says, and nobody is hurt. Returns how many of them fire. */
static inline uint32_t play_step(sk_world *world)
{
    MUST(sk_world_step(world, STEP_S));

    uint32_t firing = 0;
    for (uint64_t key = FIRST_KEY; key < DRONE_KEY; key++) {
        sk_unit_id unit = sk_unit_find(world, key);
        sk_input input = {.size = sizeof input};
        sk_unit_state state = {.size = sizeof state};
        MUST(sk_bot_get_input(world, unit, &input));
        MUST(sk_unit_get_state(world, unit, &state));

        state.velocity = sk_scale(sk_input_direction(&input), 2.0f);
        state.position = sk_add_scaled(state.position, state.velocity, STEP_S);
        state.yaw = input.yaw;
        state.pitch = input.pitch;
        state.weapon = input.weapon;
        MUST(sk_unit_set_state(world, unit, &state));
        firing += (input.buttons & SK_BUTTON_FIRE) != 0;
    }
    return firing;
}

#endif
