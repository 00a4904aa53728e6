/* The smallest game with a bot in it: a floor, a gun, and a player who stands still. */
#include <skirmish/skirmish.h>

#include <stdio.h>

int main(void)
{
    const sk_vec3 floor[] = {{-15, 0, -15}, {-15, 0, 15}, {15, 0, 15}, {15, 0, -15}};
    sk_level_builder *builder;
    sk_level *level;
    sk_level_builder_create(NULL, NULL, &builder);
    sk_level_add_polygon(builder, floor, 4, SK_AREA_GROUND);
    sk_level_build(builder, &level, NULL);
    sk_level_builder_destroy(builder);

    sk_world_def world_def;
    sk_world *world;
    sk_world_def_init(&world_def, sizeof world_def);
    world_def.level = level;
    if (sk_world_create(&world_def, &world, NULL) != SK_OK) {
        return 1;
    }

    /* NULL takes the defaults: a rifle, a soldier on no team, a bot of the top level. */
    uint32_t rifle;
    sk_unit_id player;
    sk_unit_id bot;
    sk_weapon_create(world, NULL, &rifle);
    sk_unit_create(world, NULL, &player);
    sk_unit_create(world, NULL, &bot);
    sk_unit_give_weapon(world, bot, rifle, 0, 0);
    sk_bot_create(world, bot, NULL);

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    sk_unit_set_state(world, player, &state);
    state.position = sk_v3(10, 0, 10);

    for (int tick = 0; tick < 200; tick++) {
        sk_input input = {.size = sizeof input};
        sk_unit_set_state(world, bot, &state);
        sk_world_step(world, 0.05f);
        sk_bot_get_input(world, bot, &input);

        /* The game moves a bot just as it moves a player. */
        state.velocity = sk_scale(sk_input_direction(&input), 10.0f);
        state.position = sk_add_scaled(state.position, state.velocity, 0.05f);
        state.yaw = input.yaw;
        state.pitch = input.pitch;
        state.weapon = input.weapon;

        if (tick % 10 == 0) {
            printf("%4.1f s  at (%5.1f, %5.1f)  %s%s\n", tick * 0.05, state.position.x,
                   state.position.z, sk_bot_activity(world, bot),
                   input.buttons & SK_BUTTON_FIRE ? ", firing" : "");
        }
    }

    sk_world_destroy(world);
    sk_level_destroy(level);
    return 0;
}
