/* Order, lanes, suspension, nesting and urgency. */
#include "stage.h"

TEST(actions_run_by_priority_and_equals_in_the_order_added)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *first = cast(&scene, A, BOTH, SK_ACTION_PASS);
    cast(&scene, B, BOTH, SK_ACTION_PASS);
    sk_action_def urgent = def_of(C);
    urgent.priority = 1.0f;
    assert_ok(sk_action_add(scene.list, &urgent, NULL));
    assert_plays(&scene, "+C C +A A +B B");

    assert_ok(sk_action_set_priority(scene.list, first->id, -1.0f));
    assert_plays(&scene, "C B A");
    assert_ok(sk_action_set_priority(scene.list, first->id, 0.0f));
    assert_plays(&scene, "C A B");
    stage_close(&scene);
}

TEST(an_action_runs_while_its_condition_holds)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *action = cast(&scene, A, BOTH, SK_ACTION_BLOCK);

    action->unwilling = true;
    assert_plays(&scene, "");
    action->unwilling = false;
    assert_plays(&scene, "+A A");
    assert_plays(&scene, "A");
    action->unwilling = true;
    assert_plays(&scene, "-A");
    assert_int_equal(info_at(&scene, 0).status, SK_ACTION_IS_WAITING);
    stage_close(&scene);
}

TEST(an_action_says_each_update_whether_it_blocks)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *upper = cast(&scene, A, MOVE, SK_ACTION_BLOCK);
    cast(&scene, B, MOVE, SK_ACTION_PASS);

    assert_plays(&scene, "+A A");
    assert_int_equal(info_at(&scene, 0).blocking, 1);
    assert_int_equal(info_at(&scene, 1).status, SK_ACTION_IS_BLOCKED);

    upper->result = SK_ACTION_PASS;
    assert_plays(&scene, "A +B B");
    assert_int_equal(info_at(&scene, 0).blocking, 0);
    assert_int_equal(info_at(&scene, 1).blocker, 0);
    stage_close(&scene);
}

TEST(one_that_is_done_starts_again_and_one_that_leaves_does_not)
{
    stage scene;
    stage_open(&scene, NULL);
    cast(&scene, A, BOTH, SK_ACTION_DONE);
    cast(&scene, B, BOTH, SK_ACTION_REMOVE);
    cast(&scene, C, BOTH, SK_ACTION_BLOCK);

    assert_plays(&scene, "+A A -A +B B -B +C C");
    assert_plays(&scene, "+A A -A C");
    assert_int_equal(sk_action_find(scene.list, B), 0);
    stage_close(&scene);
}

TEST(a_unit_moves_and_shoots_at_once_until_an_action_takes_both_lanes)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *dive = cast(&scene, A, BOTH, SK_ACTION_BLOCK);
    cast(&scene, B, MOVE, SK_ACTION_BLOCK);
    cast(&scene, C, SHOOT, SK_ACTION_BLOCK);

    dive->unwilling = true;
    assert_plays(&scene, "+B B +C C");
    dive->unwilling = false;
    assert_plays(&scene, "+A A <B <C");
    assert_plays(&scene, "A");
    dive->unwilling = true;
    assert_plays(&scene, "-A >B B >C C");
    stage_close(&scene);
}

TEST(the_walk_ends_once_all_lanes_are_blocked_and_names_the_highest_blocker)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *shoot = cast(&scene, A, SHOOT, SK_ACTION_PASS);
    actor *move = cast(&scene, B, MOVE, SK_ACTION_PASS);
    actor *both = cast(&scene, C, BOTH, SK_ACTION_PASS);
    actor *stroll = cast(&scene, D, MOVE, SK_ACTION_PASS);
    play(&scene);

    shoot->result = SK_ACTION_BLOCK;
    move->result = SK_ACTION_BLOCK;
    assert_plays(&scene, "A B <C <D");
    assert_int_equal(both->calls[ON_CONDITION], 1);
    assert_int_equal(stroll->calls[ON_CONDITION], 1);
    assert_int_equal(info_at(&scene, 2).status, SK_ACTION_IS_SUSPENDED);
    assert_int_equal(info_at(&scene, 2).blocker, shoot->id);
    assert_int_equal(info_at(&scene, 3).blocker, move->id);

    assert_ok(sk_action_remove(scene.list, shoot->id));
    assert_int_equal(info_at(&scene, 1).blocker, 0);
    stage_close(&scene);
}

TEST(all_32_lanes_can_have_a_blocker_each)
{
    stage scene;
    sk_action_list_def def = list_def_of(40, 1024, 0);
    stage_open(&scene, &def);
    for (uint32_t lane = 0; lane < 32; lane++) {
        cast(&scene, A, 1U << lane, SK_ACTION_BLOCK);
    }
    cast(&scene, B, 1U << 31, SK_ACTION_BLOCK);

    play(&scene);
    assert_int_equal(actor_of(&scene, A)->calls[ON_UPDATE], 32);
    assert_int_equal(info_at(&scene, 32).blocker, actor_of(&scene, A)->id);
    stage_close(&scene);
}

TEST(a_suspended_action_whose_condition_has_lapsed_stops_without_resuming)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *upper = cast(&scene, A, MOVE, SK_ACTION_PASS);
    actor *lower = cast(&scene, B, BOTH, SK_ACTION_BLOCK);
    play(&scene);

    upper->result = SK_ACTION_BLOCK;
    lower->unwilling = true;
    assert_plays(&scene, "A <B");
    upper->result = SK_ACTION_PASS;
    assert_plays(&scene, "A -B");
    stage_close(&scene);
}

TEST(a_held_list_is_walked_after_its_holder_and_blocks_for_it)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *holder = cast(&scene, A, BOTH, SK_ACTION_PASS);
    cast(&scene, B, MOVE, SK_ACTION_BLOCK);
    cast(&scene, C, SHOOT, SK_ACTION_BLOCK);
    actor *held = cast_under(&scene, A, D, MOVE, SK_ACTION_BLOCK);
    cast_under(&scene, A, E, MOVE, SK_ACTION_BLOCK);

    assert_plays(&scene, "+A A +D D +C C");
    assert_int_equal(info_at(&scene, 0).blocking, 1);
    assert_int_equal(info_at(&scene, 1).parent, holder->id);
    assert_string_equal(info_at(&scene, 3).name, "B");
    assert_int_equal(info_at(&scene, 3).blocker, held->id);

    /* A holder blocks what is below it, and not what it holds. */
    holder->result = SK_ACTION_BLOCK;
    assert_plays(&scene, "A D <C");
    stage_close(&scene);
}

TEST(a_held_list_is_suspended_stopped_and_removed_with_its_holder)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *upper = cast(&scene, A, SHOOT, SK_ACTION_PASS);
    actor *holder = cast(&scene, B, BOTH, SK_ACTION_PASS);
    cast_under(&scene, B, C, MOVE, SK_ACTION_PASS);
    cast_under(&scene, C, D, MOVE, SK_ACTION_BLOCK);
    play(&scene);

    upper->result = SK_ACTION_BLOCK;
    assert_plays(&scene, "A <D <C <B");
    assert_int_equal(info_at(&scene, 3).blocker, upper->id);
    upper->result = SK_ACTION_PASS;
    assert_plays(&scene, "A >B B >C C >D D");
    holder->result = SK_ACTION_DONE;
    assert_plays(&scene, "A B -D -C -B");

    assert_ok(sk_action_remove(scene.list, holder->id));
    assert_int_equal(count_actions(scene.list), 1);
    stage_close(&scene);
}

TEST(priorities_follow_the_situation_even_in_a_cycle)
{
    stage scene;
    stage_open(&scene, NULL);
    for (uint32_t type = A; type <= C; type++) {
        cast(&scene, type, BOTH, SK_ACTION_BLOCK);
    }

    /* A over B, B over C, and C over A: no fixed order gives all three. */
    for (uint32_t round = 0; round < 6; round++) {
        actor *winner = actor_of(&scene, A + round % 3);
        actor *loser = actor_of(&scene, A + (round + 1) % 3);
        actor *absent = actor_of(&scene, A + (round + 2) % 3);
        winner->unwilling = false;
        loser->unwilling = false;
        absent->unwilling = true;
        winner->urgency = 1.0f;

        play(&scene);
        assert_int_equal(info_at(&scene, 0).action, winner->id);
        assert_int_equal(info_at(&scene, 0).blocking, 1);
        assert_near(info_at(&scene, 0).priority, 1.0, 0.0);
        assert_int_equal(winner->calls[ON_UPDATE], round / 3 + 1);
        winner->urgency = 0.0f;
    }
    stage_close(&scene);
}

TEST(an_urgency_that_is_not_a_number_counts_as_none)
{
    stage scene;
    stage_open(&scene, NULL);
    cast(&scene, A, BOTH, SK_ACTION_PASS)->urgency = -INFINITY;
    cast(&scene, B, BOTH, SK_ACTION_PASS)->urgency = NAN;
    cast(&scene, C, BOTH, SK_ACTION_PASS)->urgency = 1.0f;
    cast(&scene, D, BOTH, SK_ACTION_PASS)->urgency = INFINITY;

    assert_plays(&scene, "+D D +C C +B B +A A");
    stage_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_run_by_priority_and_equals_in_the_order_added),
        cmocka_unit_test(an_action_runs_while_its_condition_holds),
        cmocka_unit_test(an_action_says_each_update_whether_it_blocks),
        cmocka_unit_test(one_that_is_done_starts_again_and_one_that_leaves_does_not),
        cmocka_unit_test(a_unit_moves_and_shoots_at_once_until_an_action_takes_both_lanes),
        cmocka_unit_test(the_walk_ends_once_all_lanes_are_blocked_and_names_the_highest_blocker),
        cmocka_unit_test(all_32_lanes_can_have_a_blocker_each),
        cmocka_unit_test(a_suspended_action_whose_condition_has_lapsed_stops_without_resuming),
        cmocka_unit_test(a_held_list_is_walked_after_its_holder_and_blocks_for_it),
        cmocka_unit_test(a_held_list_is_suspended_stopped_and_removed_with_its_holder),
        cmocka_unit_test(priorities_follow_the_situation_even_in_a_cycle),
        cmocka_unit_test(an_urgency_that_is_not_a_number_counts_as_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
