#include "range.h"

TEST(the_shortlist_has_enemies_in_the_cone_and_in_range_visible_or_not)
{
    range place;
    range_open(&place, 60.0f);
    range_add(&place, 10.0f, 10.0f); /* a dot product of 0.707 */
    range_add(&place, 11.0f, 10.0f);
    range_add(&place, 0.0f, 151.0f);
    range_add(&place, 0.0f, -5.0f);
    place.figures[range_add(&place, 0.0f, 149.0f)].flags = 0;
    place.figures[range_add(&place, 1.0f, 10.0f)].flags |= SK_CANDIDATE_FRIEND;
    place.figures[range_add(&place, 2.0f, 10.0f)].flags |= SK_CANDIDATE_DOWNED;

    uint32_t indices[8];
    uint32_t count;
    assert_ok(sk_aim_shortlist(place.aim, &place.frame, indices, 8, &count));
    assert_int_equal(count, 2);
    assert_int_equal(indices[0], 0);
    assert_int_equal(indices[1], 4);
    assert_status(sk_aim_shortlist(place.aim, &place.frame, indices, 1, &count), SK_PARTIAL);
    range_close(&place);
}

TEST(a_target_is_taken_in_its_outer_zone_and_dropped_after_a_second_outside)
{
    range place;
    range_open(&place, 100.0f);
    range_add(&place, 0.0f, 20.0f);

    place.frame.yaw = 11.0f * SK_DEGREE;
    range_frame(&place, 0.0f);
    assert_int_equal(place.result.target, 0);

    place.frame.yaw = 8.0f * SK_DEGREE;
    range_frame(&place, 0.0f);
    assert_int_equal(place.result.target, 1);

    place.frame.yaw = 20.0f * SK_DEGREE;
    range_run(&place, 0.0f, 0.95f);
    assert_int_equal(place.result.target, 1);
    range_run(&place, 0.0f, 0.1f);
    assert_int_equal(place.result.target, 0);
    range_close(&place);
}

TEST(a_hidden_target_is_kept_for_a_moment_but_never_tracked)
{
    range place;
    range_open(&place, 100.0f);
    range_add(&place, 0.0f, 20.0f);
    range_take_hold(&place);

    place.velocities[0].x = 2.0f;
    place.figures[0].flags = 0;
    range_run(&place, 0.0f, 0.25f);
    assert_int_equal(place.result.target, 1);
    assert_false(place.result.flags & SK_AIM_HAS_ZONES);

    /* Nor is the way that it went unseen made up for. */
    place.figures[0].flags = SK_CANDIDATE_VISIBLE;
    range_frame(&place, 0.0f);
    assert_near(place.corrected, 0.0, 0.0);

    place.figures[0].flags = 0;
    range_run(&place, 0.0f, 0.35f);
    assert_int_equal(place.result.target, 0);
    range_close(&place);
}

TEST(an_enemy_who_crosses_the_line_of_fire_does_not_steal_the_target)
{
    range place;
    range_open(&place, 60.0f);
    range_add(&place, 0.0f, 20.0f);
    range_take_hold(&place);

    place.velocities[range_add(&place, -3.0f, 8.0f)].x = 4.0f;
    for (int frame = 0; frame < 90; frame++) {
        range_frame(&place, 0.0f);
        assert_int_equal(place.result.target, 1);
    }
    assert_near(place.corrected, 0.0, 0.0);
    range_close(&place);
}

TEST(resting_the_centre_ray_on_another_switches_to_it_even_behind_the_first_zone)
{
    range place;
    range_open(&place, 100.0f);
    range_add(&place, 0.0f, 10.0f);
    range_add(&place, 3.0f, 40.0f);
    range_take_hold(&place);

    place.frame.yaw = sk_yaw_of(place.boxes[1].centre);
    range_run(&place, 0.0f, 0.25f);
    assert_int_equal(place.result.target, 1);
    assert_true(place.result.outer.right > 0.0f);
    range_run(&place, 0.0f, 0.1f);
    assert_int_equal(place.result.target, 2);
    range_close(&place);
}

TEST(friends_and_the_downed_are_never_targets_and_are_let_go_at_once)
{
    const uint32_t marks[] = {SK_CANDIDATE_FRIEND, SK_CANDIDATE_DOWNED};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        range place;
        range_open(&place, 60.0f);
        range_add(&place, 0.0f, 20.0f);
        range_take_hold(&place);
        assert_true(place.result.flags & SK_AIM_FIRE);

        place.figures[0].flags |= marks[i];
        for (int frame = 0; frame < 60; frame++) {
            range_frame(&place, 0.1f);
            assert_int_equal(place.result.target, 0);
            assert_int_equal(place.result.flags, 0);
        }
        range_close(&place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shortlist_has_enemies_in_the_cone_and_in_range_visible_or_not),
        cmocka_unit_test(a_target_is_taken_in_its_outer_zone_and_dropped_after_a_second_outside),
        cmocka_unit_test(a_hidden_target_is_kept_for_a_moment_but_never_tracked),
        cmocka_unit_test(an_enemy_who_crosses_the_line_of_fire_does_not_steal_the_target),
        cmocka_unit_test(
            resting_the_centre_ray_on_another_switches_to_it_even_behind_the_first_zone),
        cmocka_unit_test(friends_and_the_downed_are_never_targets_and_are_let_go_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
