/* Bots cannot cheat: what they have not perceived leaves no trace in what they do. */
#include "stage.h"

#define STEPS 400

typedef struct output {
    sk_input input;
    sk_intent intent;
} output;

typedef sk_vec3 route(float seconds);

/* Both are north of the wall, and in view of a bot south of it but for the wall. */
static sk_vec3 pacing(float seconds)
{
    return sk_v3(4.0f * sk_sin(seconds), 0.0f, -2.0f);
}

static sk_vec3 circling(float seconds)
{
    return sk_v3(1.5f * sk_cos(seconds * 2.0f), 0.0f, -3.0f + sk_sin(seconds * 2.0f));
}

typedef struct scene {
    route *hidden_route;
    uint32_t hidden_count;
    bool with_visible_enemy;
    bool audible;
} scene;

/* Returns the share of steps in which the first hidden enemy was in the bot's view cone. */
static float play(scene plan, output outputs[STEPS])
{
    stage game;
    stage_init(&game);
    stage_add_waypoint(&game, 0.0f, 6.0f, 1.0f);
    stage_add_waypoint(&game, -3.0f, 25.0f, 1.0f);
    stage_add_waypoint(&game, 3.0f, 25.0f, 1.0f);
    stage_open(&game);

    actor *bot = stage_add_bot(&game, 0.0f, 25.0f, NORTH);
    bot->rooted = plan.with_visible_enemy;
    actor *hidden = &game.actors[game.actor_count];
    for (uint32_t i = 0; i < plan.hidden_count; i++) {
        stage_add_human(&game, 0.0f, -2.0f);
    }
    if (plan.with_visible_enemy) {
        stage_add_human(&game, -4.0f, 10.0f)->state.velocity.x = 0.4f;
        stage_add_human(&game, 4.0f, 10.0f)->state.velocity.x = -0.4f;
    }

    uint32_t in_cone = 0;
    for (uint32_t step = 0; step < STEPS; step++) {
        for (uint32_t i = 0; i < plan.hidden_count; i++) {
            hidden[i].state.position = plan.hidden_route(game.seconds + (float)i);
        }
        if (plan.audible) {
            assert_ok(sk_report_sound(game.world, hidden->unit, hidden->state.position, 50.0f));
        }
        stage_step(&game);
        outputs[step] = (output){bot->input, bot->intent};

        sk_vec3 towards = sk_normalized(sk_sub(hidden->state.position, bot->state.position));
        in_cone += sk_dot(towards, sk_direction(bot->state.yaw, 0.0f)) > 0.7f;
    }

    assert_true(plan.with_visible_enemy ? bot->firing_s > 5.0f : bot->travelled > 20.0f);
    stage_close(&game);
    return (float)in_cone / STEPS;
}

static bool outputs_differ(scene plan)
{
    static output first[STEPS];
    static output second[STEPS];

    plan.hidden_route = pacing;
    assert_between(play(plan, first), 0.25, 1.0);
    plan.hidden_route = circling;
    assert_between(play(plan, second), 0.25, 1.0);
    return sk_hash(0, first, sizeof first) != sk_hash(0, second, sizeof second);
}

TEST(a_silent_enemy_behind_a_wall_leaves_a_bots_output_bit_identical)
{
    assert_false(outputs_differ((scene){.hidden_count = 1}));
}

TEST(nor_does_it_change_a_fight_with_others)
{
    assert_false(outputs_differ((scene){.hidden_count = 1, .with_visible_enemy = true}));
}

TEST(nor_does_a_crowd_of_them)
{
    assert_false(outputs_differ((scene){.hidden_count = 12, .with_visible_enemy = true}));
}

TEST(the_same_enemy_making_noise_does_change_it)
{
    assert_true(outputs_differ((scene){.hidden_count = 1, .audible = true}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_silent_enemy_behind_a_wall_leaves_a_bots_output_bit_identical),
        cmocka_unit_test(nor_does_it_change_a_fight_with_others),
        cmocka_unit_test(nor_does_a_crowd_of_them),
        cmocka_unit_test(the_same_enemy_making_noise_does_change_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
