/* Limits, bad arguments and memory. */
#include "stage.h"

static sk_action_type type_of(uint32_t id)
{
    sk_action_type type;
    sk_action_type_init(&type, sizeof type);
    type.id = id;
    return type;
}

TEST(a_registry_refuses_bad_types_and_holds_255_good_ones)
{
    sk_action_registry *registry;
    assert_ok(sk_action_registry_create(NULL, &registry));

    sk_action_type bad[] = {type_of(A - 1), type_of(SK_NONE), type_of(A), type_of(A), type_of(A)};
    bad[2].lanes = 0;
    bad[3].priority = NAN;
    bad[4].state_size = UINT32_MAX;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_status(sk_action_register(registry, &bad[i]), SK_BAD_ARGUMENT);
    }
    assert_null(sk_action_type_name(registry, A));

    for (uint32_t i = 0; i <= 255; i++) {
        sk_action_type type = type_of(A + i);
        memset(type.name, 'x', sizeof type.name);
        assert_status(sk_action_register(registry, &type), i < 255 ? SK_OK : SK_FULL);
    }
    sk_action_type twin = type_of(A);
    assert_status(sk_action_register(registry, &twin), SK_BAD_ARGUMENT);
    assert_int_equal(strlen(sk_action_type_name(registry, A)), sizeof twin.name - 1);
    assert_string_equal(sk_action_type_name(registry, SK_ACTION_GROUP), "group");
    sk_action_registry_destroy(registry);
}

TEST(a_list_that_is_out_of_range_is_refused)
{
    stage scene;
    stage_open(&scene, NULL);
    const sk_action_list_def bad[] = {list_def_of(0, 8, 8), list_def_of(256, 8, 8),
                                      list_def_of(8, 65529, 8), list_def_of(8, 8, 4097)};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        sk_action_list *list = scene.list;
        assert_status(sk_action_list_create(scene.registry, &bad[i], &list), SK_BAD_ARGUMENT);
        assert_null(list);
    }
    stage_close(&scene);
}

TEST(the_largest_list_fills_up_and_then_refuses)
{
    stage scene;
    sk_action_list_def largest = list_def_of(255, 65528, 4096);
    stage_open(&scene, &largest);
    sk_action_def def = def_of(A);
    for (uint32_t i = 0; i <= 255; i++) {
        assert_status(sk_action_add(scene.list, &def, NULL), i < 255 ? SK_OK : SK_FULL);
    }

    play(&scene);
    assert_int_equal(actor_of(&scene, A)->calls[ON_UPDATE], 255);
    assert_ok(sk_action_replace(scene.list, info_at(&scene, 254).action, B, NULL));
    assert_int_equal(info_at(&scene, 254).type, B);
    stage_close(&scene);
}

TEST(an_action_whose_state_does_not_fit_is_refused)
{
    stage scene;
    sk_action_list_def small = list_def_of(4, ACTOR_STATE_BYTES - 8, 4);
    stage_open(&scene, &small);
    sk_action_def def = def_of(A);
    assert_status(sk_action_add(scene.list, &def, NULL), SK_FULL);

    sk_action_id group;
    def.type = SK_ACTION_GROUP;
    assert_ok(sk_action_add(scene.list, &def, &group));
    assert_status(sk_action_replace(scene.list, group, A, NULL), SK_FULL);
    assert_int_equal(info_at(&scene, 0).action, group);
    stage_close(&scene);
}

TEST(an_action_may_have_eight_holders_above_it)
{
    stage scene;
    stage_open(&scene, NULL);
    sk_action_def def = def_of(SK_ACTION_GROUP);
    for (int depth = 0; depth < 8; depth++) {
        assert_ok(sk_action_add(scene.list, &def, &def.parent));
    }
    def.type = A;
    assert_ok(sk_action_add(scene.list, &def, &def.parent));

    assert_status(sk_action_add(scene.list, &def, NULL), SK_FULL);
    assert_plays(&scene, "+A A");
    stage_close(&scene);
}

TEST(bad_arguments_change_nothing)
{
    stage scene;
    stage_open(&scene, NULL);
    sk_action_id action = cast(&scene, A, BOTH, SK_ACTION_PASS)->id;

    sk_action_def bad[] = {def_of(B), def_of(B), def_of(B), def_of(B), def_of(H + 1)};
    bad[0].priority = NAN;
    bad[1].state_size = 1;
    bad[2].state = &scene;
    bad[2].state_size = ACTOR_STATE_BYTES + 1;
    bad[3].parent = action + 1;
    const sk_status expected[] = {SK_BAD_ARGUMENT, SK_BAD_ARGUMENT, SK_BAD_ARGUMENT, SK_STALE_ID,
                                  SK_NOT_FOUND};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_status(sk_action_add(scene.list, &bad[i], NULL), expected[i]);
    }

    assert_status(sk_action_add(scene.list, NULL, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_action_remove(scene.list, 0), SK_STALE_ID);
    assert_status(sk_action_replace(scene.list, action, H + 1, NULL), SK_NOT_FOUND);
    assert_status(sk_action_set_priority(scene.list, action, NAN), SK_BAD_ARGUMENT);
    assert_status(sk_action_list_update(scene.list, NAN), SK_BAD_ARGUMENT);
    assert_status(sk_action_list_update(scene.list, INFINITY), SK_BAD_ARGUMENT);
    assert_status(sk_action_list_update(scene.list, -1.0f), SK_BAD_ARGUMENT);

    assert_plays(&scene, "+A A");
    assert_near(record_at(&scene, 0).time_s, STEP_S, 0.0);
    stage_close(&scene);
}

TEST(no_list_is_an_error_and_not_a_crash)
{
    sk_action_def def = def_of(A);
    sk_action_info info = {.size = sizeof info};
    sk_action_record record = {.size = sizeof record};
    sk_action_list *list;

    assert_status(sk_action_list_create(NULL, NULL, &list), SK_BAD_ARGUMENT);
    assert_status(sk_action_list_update(NULL, STEP_S), SK_BAD_ARGUMENT);
    assert_status(sk_action_list_reset(NULL), SK_BAD_ARGUMENT);
    assert_status(sk_action_add(NULL, &def, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_action_remove(NULL, 1), SK_BAD_ARGUMENT);
    assert_status(sk_action_replace(NULL, 1, A, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_action_set_priority(NULL, 1, 0.0f), SK_BAD_ARGUMENT);
    assert_status(sk_action_list_get_action(NULL, 0, &info), SK_BAD_ARGUMENT);
    assert_status(sk_action_list_get_record(NULL, 0, &record), SK_BAD_ARGUMENT);
    assert_int_equal(sk_action_find(NULL, A), 0);
    sk_action_explain(NULL, "nothing");
    sk_action_list_destroy(NULL);
    sk_action_registry_destroy(NULL);
}

TEST(a_list_is_one_small_block_from_the_games_allocator)
{
    counting_allocator allocator;
    counting_allocator_init(&allocator);
    sk_action_registry *registry;
    sk_action_list *list;

    allocator.fail_on = 1;
    assert_status(sk_action_registry_create(&allocator.hooks, &registry), SK_OUT_OF_MEMORY);
    assert_ok(sk_action_registry_create(&allocator.hooks, &registry));
    allocator.fail_on = 3;
    assert_status(sk_action_list_create(registry, NULL, &list), SK_OUT_OF_MEMORY);

    allocator.bytes = 0;
    assert_ok(sk_action_list_create(registry, NULL, &list));
    sk_action_def def = def_of(SK_ACTION_GROUP);
    assert_ok(sk_action_add(list, &def, NULL));
    assert_ok(sk_action_list_update(list, STEP_S));
    assert_int_equal(allocator.calls, 4);
    assert_in_range(allocator.bytes, 1, 2048);

    sk_action_list_destroy(list);
    sk_action_registry_destroy(registry);
    assert_int_equal(allocator.live, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_registry_refuses_bad_types_and_holds_255_good_ones),
        cmocka_unit_test(a_list_that_is_out_of_range_is_refused),
        cmocka_unit_test(the_largest_list_fills_up_and_then_refuses),
        cmocka_unit_test(an_action_whose_state_does_not_fit_is_refused),
        cmocka_unit_test(an_action_may_have_eight_holders_above_it),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(no_list_is_an_error_and_not_a_crash),
        cmocka_unit_test(a_list_is_one_small_block_from_the_games_allocator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
