/* A game's own actions in a bot's list. */
#include "stage.h"

#define GUARD_POST (SK_FIRST_CUSTOM_ACTION + 1)

static const sk_vec3 post = {-20.0f, 0.0f, -20.0f};

static sk_action_result go_to_post(const sk_action_context *context)
{
    if (sk_mind_go_to(context->subject, post, 0.5f) == SK_TRAVEL_ARRIVED) {
        sk_mind_press(context->subject, SK_BUTTON_CROUCH);
    }
    return SK_ACTION_BLOCK;
}

static sk_action_def register_action(stage *game, sk_action_type type)
{
    type.size = sizeof type;
    type.id = GUARD_POST;
    type.lanes = SK_LANE_MOVE;
    assert_ok(sk_action_register(sk_world_action_registry(game->world), &type));

    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    def.type = GUARD_POST;
    return def;
}

TEST(an_added_action_moves_the_bot_while_the_built_in_ones_shoot)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 5.0f, 10.0f, NORTH);
    stage_add_human(&game, -25.0f, -25.0f);

    sk_action_type type = {.name = "guard", .priority = 750.0f, .update = go_to_post};
    sk_action_def def = register_action(&game, type);
    assert_ok(sk_action_add(sk_bot_actions(game.world, bot->unit), &def, NULL));
    stage_run(&game, 8.0f);

    assert_true(stage_is_doing(&game, bot, "guard"));
    assert_near(sk_distance(bot->state.position, post), 0.0, 0.6);
    assert_true(bot->input.buttons & SK_BUTTON_CROUCH);
    assert_true(bot->firing_s > 2.0f);
    stage_close(&game);
}

TEST(a_built_in_action_can_be_replaced)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 5.0f, 10.0f, NORTH);
    register_action(&game, (sk_action_type){.name = "guard", .update = go_to_post});

    sk_action_list *list = sk_bot_actions(game.world, bot->unit);
    assert_ok(sk_action_replace(list, sk_action_find(list, SK_BUILTIN_ROAM), GUARD_POST, NULL));
    stage_run(&game, 10.0f);

    assert_near(sk_distance(bot->state.position, post), 0.0, 0.6);
    stage_close(&game);
}

TEST(any_built_in_action_can_be_removed)
{
    for (uint32_t index = 0;; index++) {
        stage game;
        stage_open_plain(&game);
        actor *bot = stage_add_bot(&game, 0.0f, 25.0f, NORTH);
        stage_add_bot(&game, 0.0f, 10.0f, SOUTH);

        sk_action_list *list = sk_bot_actions(game.world, bot->unit);
        sk_action_info info = {.size = sizeof info};
        if (sk_action_list_get_action(list, index, &info) != SK_OK) {
            stage_close(&game);
            return;
        }
        assert_ok(sk_action_remove(list, info.action));
        stage_run(&game, 3.0f);

        bool disarmed = info.type == SK_BUILTIN_SHOOT || info.type == SK_BUILTIN_CHOOSE_TARGET ||
                        info.type == SK_BUILTIN_CHOOSE_WEAPON;
        assert_true(disarmed == (bot->firing_s == 0.0f));
        stage_close(&game);
    }
}

static sk_action_result peek(const sk_action_context *context)
{
    uint32_t *answers = context->user;
    const sk_vec3 from = {0.0f, 1.0f, 5.0f};
    const sk_vec3 to[SK_MIND_RAYS] = {{0.0f, 1.0f, -5.0f}, {5.0f, 1.0f, 5.0f}};

    for (uint32_t slot = 0; slot < SK_MIND_RAYS; slot++) {
        answers[slot] = sk_mind_read_ray(context->subject, slot);
        for (int again = 0; again < 50; again++) {
            assert_ok(sk_mind_ask_ray(context->subject, slot, from, to[slot], SK_MASK_SIGHT));
        }
        assert_int_equal(sk_mind_read_ray(context->subject, slot), SK_RAY_PENDING);
    }
    return SK_ACTION_PASS;
}

TEST(an_action_asks_for_rays_and_reads_them_in_its_next_update)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 25.0f, NORTH);

    uint32_t answers[SK_MIND_RAYS] = {0};
    sk_action_type type = {.priority = 5000.0f, .update = peek, .user = answers};
    sk_action_def def = register_action(&game, type);
    assert_ok(sk_action_add(sk_bot_actions(game.world, bot->unit), &def, NULL));

    stage_step(&game);
    assert_int_equal(answers[0], SK_RAY_EXPIRED);
    stage_step(&game);
    assert_int_equal(answers[0], SK_RAY_BLOCKED);
    assert_int_equal(answers[1], SK_RAY_CLEAR);
    stage_close(&game);
}

static sk_action_result meddle(const sk_action_context *context)
{
    stage *game = context->user;
    assert_status(sk_unit_destroy(game->world, sk_mind_unit(context->subject)), SK_BAD_ARGUMENT);
    assert_status(sk_world_step(game->world, 0.1f), SK_BAD_ARGUMENT);
    return SK_ACTION_REMOVE;
}

TEST(an_action_that_calls_the_world_is_refused)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 25.0f, NORTH);

    sk_action_list *list = sk_bot_actions(game.world, bot->unit);
    sk_action_type type = {.priority = 5000.0f, .update = meddle, .user = &game};
    sk_action_def def = register_action(&game, type);
    assert_ok(sk_action_add(list, &def, NULL));
    stage_run(&game, 0.2f);

    assert_int_equal(sk_action_find(list, GUARD_POST), 0);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_added_action_moves_the_bot_while_the_built_in_ones_shoot),
        cmocka_unit_test(a_built_in_action_can_be_replaced),
        cmocka_unit_test(any_built_in_action_can_be_removed),
        cmocka_unit_test(an_action_asks_for_rays_and_reads_them_in_its_next_update),
        cmocka_unit_test(an_action_that_calls_the_world_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
