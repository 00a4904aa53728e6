/* What the right answer is, for the kinds of misuse that random calls only show to be harmless. */
#include "bots/stage.h"

static stage game;
static actor *bot;

static int open_stage(__attribute__((unused)) void **state)
{
    stage_open_plain(&game);
    bot = stage_add_bot(&game, 0.0f, 15.0f, NORTH);
    return 0;
}

static int close_stage(__attribute__((unused)) void **state)
{
    stage_close(&game);
    return 0;
}

static sk_action_def action_of(uint32_t type)
{
    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    def.type = type;
    return def;
}

TEST(only_its_world_updates_the_list_of_a_bot)
{
    assert_status(sk_action_list_update(sk_bot_actions(game.world, bot->unit), 0.1f),
                  SK_BAD_ARGUMENT);
    stage_run(&game, 1.0f);
    assert_true(bot->travelled > 0.0f);
}

TEST(a_built_in_action_fits_only_its_own_kind_of_list_and_holder)
{
    sk_action_list *list = sk_bot_actions(game.world, bot->unit);
    sk_action_def roam = action_of(SK_BUILTIN_ROAM);
    sk_action_def hunt = action_of(SK_BUILTIN_DRONE_HUNT);
    sk_action_def duck = action_of(SK_BUILTIN_DUCK);

    assert_ok(sk_action_add(list, &roam, NULL));
    assert_status(sk_action_add(list, &hunt, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_action_replace(list, sk_action_find(list, roam.type), hunt.type, NULL),
                  SK_BAD_ARGUMENT);
    assert_status(sk_action_add(list, &duck, NULL), SK_BAD_ARGUMENT);
    duck.parent = sk_action_find(list, SK_BUILTIN_SQUAD);
    assert_ok(sk_action_add(list, &duck, NULL));

    sk_action_list *lone;
    assert_ok(sk_action_list_create(sk_world_action_registry(game.world), NULL, &lone));
    assert_status(sk_action_add(lone, &roam, NULL), SK_BAD_ARGUMENT);
    sk_action_list_destroy(lone);

    roam.state = "x";
    roam.state_size = 1;
    assert_status(sk_action_add(list, &roam, NULL), SK_BAD_ARGUMENT);
}

static void destroy_own_unit(const sk_action_context *context)
{
    *(sk_status *)context->user = sk_unit_destroy(game.world, bot->unit);
}

TEST(an_action_that_is_stopped_between_steps_cannot_call_the_world)
{
    sk_status answer = SK_OK;
    sk_action_type type;
    sk_action_type_init(&type, sizeof type);
    type.id = SK_FIRST_CUSTOM_ACTION;
    type.priority = 1e6f;
    type.stop = destroy_own_unit;
    type.user = &answer;
    assert_ok(sk_action_register(sk_world_action_registry(game.world), &type));

    sk_action_list *list = sk_bot_actions(game.world, bot->unit);
    sk_action_def def = action_of(type.id);
    sk_action_id action;
    assert_ok(sk_action_add(list, &def, &action));
    stage_run(&game, 0.2f);

    assert_ok(sk_action_remove(list, action));
    assert_status(answer, SK_BAD_ARGUMENT);
    assert_ok(sk_unit_destroy(game.world, bot->unit));
}

TEST(what_no_snapshot_could_hold_is_refused)
{
    sk_unit_id made_up = {.slot = game.def.max_units, .generation = 1};
    sk_objective_def objective;
    sk_objective_def_init(&objective, sizeof objective);
    objective.assignee = made_up;
    assert_status(sk_objective_create(game.world, &objective, &(sk_objective_id){0}), SK_STALE_ID);

    sk_unit_def def;
    sk_unit_id drone;
    sk_unit_def_init(&def, sizeof def);
    def.kind = SK_KIND_DRONE;
    assert_ok(sk_unit_create(game.world, &def, &drone));
    assert_status(sk_drone_report_mark(game.world, drone, made_up), SK_STALE_ID);

    sk_backfill_def backfill;
    sk_backfill_def_init(&backfill, sizeof backfill);
    backfill.level = SK_MAX_SKILL_LEVELS + 1;
    assert_status(sk_backfill_start(game.world, &backfill), SK_BAD_ARGUMENT);
}

TEST(a_drone_that_is_thrown_absurdly_fast_keeps_a_state_that_can_be_set)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.kind = SK_KIND_DRONE;

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.position = sk_v3(0.0f, 40.0f, 0.0f);
    state.velocity = sk_v3(SK_MAX_COORDINATE, 0.0f, SK_MAX_COORDINATE);

    sk_unit_id drone;
    assert_ok(sk_unit_create(game.world, &def, &drone));
    assert_ok(sk_unit_set_state(game.world, drone, &state));
    assert_ok(sk_drone_create(game.world, drone, NULL));
    stage_run(&game, 0.5f);

    assert_ok(sk_unit_get_state(game.world, drone, &state));
    assert_between(sk_length(state.velocity), 1.0, SK_MAX_COORDINATE);
}

TEST(a_body_too_slow_to_divide_by_is_refused)
{
    sk_body body;
    sk_level_builder *builder;
    sk_body_init(&body, sizeof body);
    body.run_speed = 1e-45f;
    assert_status(sk_level_builder_create(&body, NULL, &builder), SK_BAD_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(only_its_world_updates_the_list_of_a_bot, open_stage,
                                        close_stage),
        cmocka_unit_test_setup_teardown(a_built_in_action_fits_only_its_own_kind_of_list_and_holder,
                                        open_stage, close_stage),
        cmocka_unit_test_setup_teardown(
            an_action_that_is_stopped_between_steps_cannot_call_the_world, open_stage, close_stage),
        cmocka_unit_test_setup_teardown(what_no_snapshot_could_hold_is_refused, open_stage,
                                        close_stage),
        cmocka_unit_test_setup_teardown(
            a_drone_that_is_thrown_absurdly_fast_keeps_a_state_that_can_be_set, open_stage,
            close_stage),
        cmocka_unit_test(a_body_too_slow_to_divide_by_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
