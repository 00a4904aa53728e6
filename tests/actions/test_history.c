/* What a list remembers. */
#include "stage.h"

static void assert_record(const stage *scene, uint32_t index, uint32_t type, uint32_t what,
                          const char *why)
{
    sk_action_record record = record_at(scene, index);
    assert_int_equal(record.type, type);
    assert_int_equal(record.kind, what);
    assert_string_equal(record.why, why);
}

TEST(the_history_says_what_ran_what_blocked_it_and_why)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *dodge = cast(&scene, A, MOVE, SK_ACTION_BLOCK);
    cast(&scene, B, BOTH, SK_ACTION_BLOCK)->why[ON_SUSPEND] = "lost my legs";
    dodge->unwilling = true;
    play(&scene);
    dodge->unwilling = false;
    dodge->why[ON_CONDITION] = "saw a rocket";
    play(&scene);
    dodge->result = SK_ACTION_DONE;
    dodge->why[ON_UPDATE] = "it missed";
    play(&scene);

    assert_int_equal(count_records(scene.list), 5);
    assert_record(&scene, 4, B, SK_HISTORY_STARTED, "");
    assert_record(&scene, 3, A, SK_HISTORY_STARTED, "saw a rocket");
    assert_record(&scene, 2, B, SK_HISTORY_SUSPENDED, "lost my legs");
    assert_record(&scene, 1, A, SK_HISTORY_FINISHED, "it missed");
    assert_record(&scene, 0, B, SK_HISTORY_RESUMED, "");

    assert_int_equal(record_at(&scene, 2).blocker_type, A);
    assert_int_equal(record_at(&scene, 2).lanes, MOVE);
    assert_near(record_at(&scene, 2).time_s, 2 * STEP_S, 0.0);
    assert_int_equal(record_at(&scene, 0).blocker_type, SK_NONE);
    assert_int_equal(record_at(&scene, 0).lanes, BOTH);
    stage_close(&scene);
}

TEST(an_explanation_that_changes_nothing_is_not_recorded_nor_passed_on)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *idle = cast(&scene, A, BOTH, SK_ACTION_PASS);
    actor *busy = cast(&scene, B, BOTH, SK_ACTION_PASS);
    idle->unwilling = true;
    idle->why[ON_CONDITION] = "no enemy";
    busy->why[ON_URGENCY] = "in no hurry";
    play(&scene);
    busy->why[ON_CONDITION] = "still willing";
    play(&scene);

    assert_int_equal(count_records(scene.list), 1);
    assert_record(&scene, 0, B, SK_HISTORY_STARTED, "");
    stage_close(&scene);
}

TEST(a_holder_keeps_its_explanation_while_what_it_holds_stops)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *holder = cast(&scene, A, BOTH, SK_ACTION_PASS);
    cast_under(&scene, A, B, BOTH, SK_ACTION_PASS);
    play(&scene);
    holder->unwilling = true;
    holder->why[ON_CONDITION] = "enemy gone";
    play(&scene);

    assert_record(&scene, 1, B, SK_HISTORY_LAPSED, "");
    assert_record(&scene, 0, A, SK_HISTORY_LAPSED, "enemy gone");

    holder->unwilling = false;
    play(&scene);
    assert_ok(sk_action_list_reset(scene.list));
    assert_record(&scene, 1, B, SK_HISTORY_REMOVED, "");
    assert_record(&scene, 0, A, SK_HISTORY_REMOVED, "");
    stage_close(&scene);
}

TEST(notes_are_recorded_once_until_they_change)
{
    stage scene;
    stage_open(&scene, NULL);
    actor *walker = cast(&scene, A, MOVE, SK_ACTION_BLOCK);
    walker->why[ON_UPDATE] = "to the door";
    cast(&scene, B, SHOOT, SK_ACTION_BLOCK)->why[ON_UPDATE] = "aiming";
    for (int round = 0; round < 5; round++) {
        play(&scene);
    }
    assert_int_equal(count_records(scene.list), 4);

    /* Cut to fit, and not inside a character. */
    walker->why[ON_UPDATE] = "идёт к двери через двор";
    play(&scene);
    play(&scene);
    assert_int_equal(count_records(scene.list), 5);
    assert_record(&scene, 0, A, SK_HISTORY_NOTED, "идёт к двери че");
    stage_close(&scene);
}

TEST(the_history_keeps_the_newest_records_that_fit)
{
    for (uint32_t capacity = 0; capacity <= 5; capacity++) {
        stage scene;
        sk_action_list_def def = list_def_of(1, 16, capacity);
        stage_open(&scene, &def);
        cast(&scene, A, BOTH, SK_ACTION_DONE);
        for (int round = 0; round < 7; round++) {
            play(&scene);
        }

        assert_int_equal(count_records(scene.list), capacity);
        for (uint32_t age = 0; age < capacity; age++) {
            uint32_t round = 7 - age / 2;
            assert_record(&scene, age, A, age % 2 ? SK_HISTORY_STARTED : SK_HISTORY_FINISHED, "");
            assert_near(record_at(&scene, age).time_s, (double)round * STEP_S, 0.0);
        }
        stage_close(&scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_history_says_what_ran_what_blocked_it_and_why),
        cmocka_unit_test(an_explanation_that_changes_nothing_is_not_recorded_nor_passed_on),
        cmocka_unit_test(a_holder_keeps_its_explanation_while_what_it_holds_stops),
        cmocka_unit_test(notes_are_recorded_once_until_they_change),
        cmocka_unit_test(the_history_keeps_the_newest_records_that_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
