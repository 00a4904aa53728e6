/* Adding, removing, replacing and resetting, from outside and from callbacks. */
#include "stage.h"

static const uint8_t pattern[ACTOR_STATE_BYTES] = {1, 2, 3, 4, 5};

static void add_urgent_action(const sk_action_context *context)
{
    sk_action_def def = def_of(H);
    def.priority = 1.0f;
    assert_ok(sk_action_add(context->list, &def, NULL));
    ((actor *)context->user)->hook[ON_UPDATE] = NULL;
}

static void remove_a_and_c(const sk_action_context *context)
{
    assert_ok(sk_action_remove(context->list, sk_action_find(context->list, A)));
    assert_ok(sk_action_remove(context->list, sk_action_find(context->list, C)));
}

static void remove_self(const sk_action_context *context)
{
    assert_ok(sk_action_remove(context->list, context->action));
    assert_status(sk_action_remove(context->list, context->action), SK_STALE_ID);
}

static void replace_self(const sk_action_context *context)
{
    assert_ok(sk_action_replace(context->list, context->action, H, NULL));
}

static void reset(const sk_action_context *context)
{
    assert_ok(sk_action_list_reset(context->list));
}

static void update_and_destroy(const sk_action_context *context)
{
    assert_status(sk_action_list_update(context->list, STEP_S), SK_BAD_ARGUMENT);
    sk_action_list_destroy(context->list);
}

static void expect_pattern(const sk_action_context *context)
{
    assert_int_equal((uintptr_t)context->state % 8, 0);
    assert_memory_equal(context->state, pattern, sizeof pattern);
}

static void expect_step(const sk_action_context *context)
{
    assert_near(context->dt, STEP_S, 0.0);
}

static void expect_no_time(const sk_action_context *context)
{
    assert_near(context->dt, 0.0, 0.0);
}

/* Three instant actions, all started. Returns the middle one. */
static actor *open_with_three(stage *scene, const sk_action_list_def *def)
{
    stage_open(scene, def);
    for (uint32_t type = A; type <= C; type++) {
        cast(scene, type, MOVE, SK_ACTION_PASS);
    }
    play(scene);
    scene->log[0] = '\0';
    return actor_of(scene, B);
}

TEST(an_action_added_during_an_update_first_runs_in_the_next)
{
    stage scene;
    open_with_three(&scene, NULL)->hook[ON_UPDATE] = add_urgent_action;
    assert_plays(&scene, "A B C");
    assert_plays(&scene, "+H H A B C");
    stage_close(&scene);
}

TEST(a_removed_action_does_not_run_again_and_stops_before_the_update_returns)
{
    stage scene;
    open_with_three(&scene, NULL)->hook[ON_UPDATE] = remove_a_and_c;
    assert_plays(&scene, "A B -A -C");
    assert_int_equal(count_actions(scene.list), 1);
    stage_close(&scene);
}

TEST(an_action_may_remove_itself_before_it_has_run)
{
    stage scene;
    stage_open(&scene, NULL);
    cast(&scene, A, BOTH, SK_ACTION_BLOCK)->hook[ON_URGENCY] = remove_self;
    cast(&scene, B, BOTH, SK_ACTION_BLOCK)->hook[ON_CONDITION] = remove_self;
    cast(&scene, C, BOTH, SK_ACTION_BLOCK)->hook[ON_START] = remove_self;
    cast(&scene, D, BOTH, SK_ACTION_BLOCK);

    assert_plays(&scene, "+C +D D -C");
    stage_close(&scene);
}

TEST(a_stop_may_remove_others)
{
    stage scene;
    actor *middle = open_with_three(&scene, NULL);
    middle->hook[ON_STOP] = remove_a_and_c;

    assert_ok(sk_action_remove(scene.list, middle->id));
    assert_string_equal(scene.log, "-B -C -A");
    assert_int_equal(count_actions(scene.list), 0);
    stage_close(&scene);
}

TEST(a_replacement_keeps_the_place_and_has_its_own_lanes_even_in_a_full_list)
{
    const sk_action_list_def defs[] = {list_def_of(4, 512, 4), list_def_of(3, 512, 4),
                                       list_def_of(4, 3 * ACTOR_STATE_BYTES, 4)};
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        stage scene;
        sk_action_id old = open_with_three(&scene, &defs[i])->id;
        sk_action_id successor;

        assert_ok(sk_action_replace(scene.list, old, H, &successor));
        assert_string_equal(scene.log, "-B");
        assert_status(sk_action_remove(scene.list, old), SK_STALE_ID);
        assert_int_equal(info_at(&scene, 1).action, successor);
        assert_int_equal(info_at(&scene, 1).lanes, UINT32_MAX);
        assert_plays(&scene, "A +H H C");
        stage_close(&scene);
    }
}

TEST(an_action_may_replace_itself)
{
    stage scene;
    open_with_three(&scene, NULL)->hook[ON_UPDATE] = replace_self;
    assert_plays(&scene, "A B C -B");
    assert_plays(&scene, "A +H H C");
    stage_close(&scene);
}

TEST(a_reset_stops_every_action_and_keeps_them_listed)
{
    stage scene;
    actor *middle = open_with_three(&scene, NULL);
    assert_ok(sk_action_list_reset(scene.list));
    assert_string_equal(scene.log, "-A -B -C");
    assert_plays(&scene, "+A A +B B +C C");

    middle->hook[ON_UPDATE] = reset;
    middle->hook[ON_STOP] = reset;
    assert_plays(&scene, "A B -A -B -C");
    assert_int_equal(count_actions(scene.list), 3);
    stage_close(&scene);
}

TEST(a_list_is_neither_updated_nor_destroyed_from_its_own_callbacks)
{
    stage scene;
    actor *middle = open_with_three(&scene, NULL);
    middle->hook[ON_UPDATE] = update_and_destroy;
    middle->hook[ON_STOP] = update_and_destroy;

    assert_plays(&scene, "A B C");
    stage_close(&scene);
    assert_string_equal(scene.log, "-A -B -C");
}

TEST(callbacks_get_the_step_during_an_update_only)
{
    stage scene;
    actor *middle = open_with_three(&scene, NULL);
    middle->hook[ON_UPDATE] = expect_step;
    middle->hook[ON_STOP] = expect_no_time;

    assert_plays(&scene, "A B C");
    stage_close(&scene);
}

TEST(state_is_kept_and_room_is_reused_for_ever_but_ids_are_not)
{
    stage scene;
    sk_action_list_def list_def = list_def_of(2, 2 * ACTOR_STATE_BYTES, 4);
    stage_open(&scene, &list_def);
    actor_of(&scene, A)->hook[ON_UPDATE] = expect_pattern;

    sk_action_def def = def_of(A);
    def.state = pattern;
    def.state_size = 5;
    sk_action_id first;
    assert_ok(sk_action_add(scene.list, &def, &first));

    sk_action_id older = first;
    for (int round = 0; round < 70000; round++) {
        sk_action_id newer;
        assert_ok(sk_action_add(scene.list, &def, &newer));
        assert_ok(sk_action_remove(scene.list, older));
        assert_status(sk_action_remove(scene.list, first), SK_STALE_ID);
        assert_plays(&scene, "+A A");
        older = newer;
    }
    stage_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_added_during_an_update_first_runs_in_the_next),
        cmocka_unit_test(a_removed_action_does_not_run_again_and_stops_before_the_update_returns),
        cmocka_unit_test(an_action_may_remove_itself_before_it_has_run),
        cmocka_unit_test(a_stop_may_remove_others),
        cmocka_unit_test(a_replacement_keeps_the_place_and_has_its_own_lanes_even_in_a_full_list),
        cmocka_unit_test(an_action_may_replace_itself),
        cmocka_unit_test(a_reset_stops_every_action_and_keeps_them_listed),
        cmocka_unit_test(a_list_is_neither_updated_nor_destroyed_from_its_own_callbacks),
        cmocka_unit_test(callbacks_get_the_step_during_an_update_only),
        cmocka_unit_test(state_is_kept_and_room_is_reused_for_ever_but_ids_are_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
