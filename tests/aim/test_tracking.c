#include "range.h"

/* A figure 20 m ahead has an inner zone 0.9 degrees to each side, and an outer one of 9. */
static void open_with_a_figure(range *place, float frames_a_second, float offset_deg)
{
    range_open(place, frames_a_second);
    range_add(place, 0.0f, 20.0f);
    place->frame.yaw = -offset_deg * SK_DEGREE;
}

TEST(the_crosshair_keeps_its_place_as_the_target_or_the_player_moves)
{
    for (int player_moves = 0; player_moves <= 1; player_moves++) {
        range place;
        open_with_a_figure(&place, 60.0f, 0.0f);
        range_take_hold(&place);
        float offset = range_offset(&place, 0);

        (player_moves ? &place.own_velocity : &place.velocities[0])->x = 3.0f;
        range_run(&place, 0.0f, 2.0f);
        assert_near(range_offset(&place, 0), offset, 0.25f);
        assert_near(fabsf(place.corrected), atan(6.0 / 20.0), 0.01);
        range_close(&place);
    }
}

TEST(the_place_in_the_zone_is_kept_as_the_target_comes_nearer)
{
    range place;
    open_with_a_figure(&place, 60.0f, 0.7f);
    range_run(&place, 0.25f, 0.4f);
    range_run(&place, 0.0f, 0.2f);
    sk_screen_rect zone = place.result.outer;
    float before = zone.right / (zone.right - zone.left);

    place.velocities[0].z = 6.0f;
    range_run(&place, 0.0f, 2.0f);
    zone = place.result.outer;
    assert_near(zone.right / (zone.right - zone.left), before, 0.003f);
    range_close(&place);
}

TEST(there_is_no_pull_towards_a_target_that_stands_still)
{
    range place;
    open_with_a_figure(&place, 60.0f, 6.0f);
    range_run(&place, 2.0f, 1.0f);
    assert_near(place.result.hold, 1.0, 0.0);
    range_run(&place, 0.0f, 1.0f);

    assert_near(place.corrected, 0.0, 0.0);
    range_close(&place);
}

TEST(in_the_outer_zone_the_hold_rises_at_p_falls_at_4p_and_decays)
{
    range place;
    open_with_a_figure(&place, 200.0f, 6.0f);
    range_tune(&place, "assist.touch.sample_gap", 0.0f);

    range_run(&place, 1.0f, 0.3f);
    float hold = place.result.hold;
    assert_near(hold, (RISE - DECAY) * 0.3f, 1e-3f);

    range_run(&place, 0.0f, 0.2f);
    assert_near(place.result.hold, hold - DECAY * 0.2f, 1e-3f);

    hold = place.result.hold;
    range_run(&place, -1.0f, 0.02f);
    assert_near(place.result.hold, hold - (4.0f * RISE + DECAY) * 0.02f, 1e-3f);
    range_close(&place);
}

TEST(in_the_inner_zone_a_started_hold_grows_and_still_falls_at_4p)
{
    range place;
    open_with_a_figure(&place, 200.0f, 0.5f);
    range_tune(&place, "assist.touch.sample_gap", 0.0f);
    range_frame(&place, 1.0f);

    float hold = place.result.hold;
    range_run(&place, 0.0f, 0.2f);
    assert_near(place.result.hold, hold + GROWTH * 0.2f, 1e-3f);

    hold = place.result.hold;
    range_run(&place, -1.0f, 0.02f);
    assert_near(place.result.hold, hold + (GROWTH - 4.0f * RISE) * 0.02f, 1e-3f);
    range_close(&place);
}

TEST(towards_and_away_are_judged_from_the_hand_alone)
{
    range place;
    open_with_a_figure(&place, 60.0f, 3.0f);
    range_tune(&place, "assist.touch.strength", 0.0f);

    /* The gap widens, but the hand is after it. */
    place.velocities[0].x = -3.0f;
    range_run(&place, 1.0f, 0.25f);
    assert_true(range_offset(&place, 0) > 4.0f);
    assert_near(place.result.hold, (RISE - DECAY) * 0.25f, 1e-3f);
    range_close(&place);
}

static float top_speed_deg(float offset_deg)
{
    range place;
    open_with_a_figure(&place, 1000.0f, offset_deg);
    range_tune(&place, "assist.smoothing", 0.0f);
    range_run(&place, 0.25f, 0.4f);

    place.velocities[0].x = -40.0f;
    range_frame(&place, 0.0f);
    range_close(&place);
    return place.result.yaw / place.frame.dt / SK_DEGREE;
}

TEST(the_speed_cap_is_higher_in_the_inner_zone)
{
    assert_near(top_speed_deg(4.0f), 30.0, 0.1);
    assert_near(top_speed_deg(0.2f), 60.0, 0.1);
}

TEST(the_correction_is_smoothed)
{
    range place;
    open_with_a_figure(&place, 240.0f, 0.0f);
    range_take_hold(&place);
    place.velocities[0].x = -3.0f;

    range_frame(&place, 0.0f);
    float first = place.result.yaw;
    range_run(&place, 0.0f, 0.1f);
    assert_between(first / place.result.yaw, 0.02, 0.2);
    range_close(&place);
}

TEST(without_look_input_the_assist_never_starts_and_recoil_is_no_input)
{
    range place;
    open_with_a_figure(&place, 60.0f, 5.0f);
    place.velocities[0].x = 1.0f;
    for (int frame = 0; frame < 180; frame++) {
        place.frame.yaw += 0.01f * SK_DEGREE;
        range_frame(&place, 0.0f);
        assert_near(place.result.hold, 0.0, 0.0);
    }
    assert_int_equal(place.result.target, 1);
    assert_near(place.corrected, 0.0, 0.0);
    range_close(&place);
}

TEST(recoil_is_not_cancelled)
{
    range place;
    open_with_a_figure(&place, 60.0f, 0.0f);
    range_take_hold(&place);
    place.frame.pitch += 1.0f * SK_DEGREE;
    range_run(&place, 0.0f, 0.5f);

    assert_near(place.frame.pitch, 1.0f * SK_DEGREE, 1e-6f);
    range_close(&place);
}

TEST(sweeping_past_a_target_meets_no_drag)
{
    const float speeds[] = {-4.0f, 0.0f, 4.0f};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        range place;
        open_with_a_figure(&place, 60.0f, 20.0f);
        place.velocities[0].x = speeds[i];
        for (int frame = 0; frame < 60; frame++) {
            range_frame(&place, 60.0f);
            assert_true(place.result.yaw >= 0.0f);
            assert_near(place.result.sensitivity, 1.0, 0.0);
        }
        range_close(&place);
    }
}

/* The largest change of the correction from one frame to the next, against its usual size, for a
 * screen that reports in every `period`-th frame. */
static float roughness(float hand_deg, int period)
{
    range place;
    open_with_a_figure(&place, 240.0f, 0.0f);
    range_take_hold(&place);
    place.velocities[0].x = -3.0f;
    range_run(&place, 0.0f, 0.1f);

    float usual = place.result.yaw;
    float largest = 0.0f;
    for (int frame = 0; frame < 24; frame++) {
        float before = place.result.yaw;
        range_frame(&place, frame % period == 0 ? hand_deg * (float)period : 0.0f);
        largest = frame > 0 ? sk_max(largest, fabsf(place.result.yaw - before)) : 0.0f;
    }
    range_close(&place);
    return largest / usual;
}

TEST(touch_frames_with_no_new_sample_do_not_make_it_stutter)
{
    assert_between(roughness(1.0f, 4), 0.0, 0.05);
    assert_between(roughness(-3.0f, 4), 0.0, 0.05);
}

/* The angle that the hand has turned by some time: onto a runner, a rest, and a nudge. */
static float gesture_deg(float seconds)
{
    float swipe = sk_clamp(seconds / 0.5f, 0.0f, 1.0f);
    float nudge = sk_clamp((seconds - 1.2f) / 0.3f, 0.0f, 1.0f);
    return 11.0f * swipe * swipe * (3.0f - 2.0f * swipe) + 1.0f * nudge;
}

static float total_correction(float frames_a_second)
{
    range place;
    open_with_a_figure(&place, frames_a_second, 11.0f);
    place.velocities[0].x = -3.0f;

    float dt = place.frame.dt;
    for (long frame = 0; frame < lroundf(2.0f * frames_a_second); frame++) {
        float turn = gesture_deg((float)(frame + 1) * dt) - gesture_deg((float)frame * dt);
        range_frame(&place, turn / dt);
    }
    range_close(&place);
    return place.corrected / SK_DEGREE;
}

TEST(one_gesture_gets_the_same_correction_at_30_60_144_and_240_frames_a_second)
{
    const float rates[] = {30.0f, 60.0f, 144.0f, 240.0f};
    float least = INFINITY;
    float most = 0.0f;
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        float total = total_correction(rates[i]);
        print_message("%g frames a second: %.3f degrees\n", rates[i], total);
        least = sk_min(least, total);
        most = sk_max(most, total);
    }
    assert_between(least, 5.0, 20.0);
    assert_between(most / least, 1.0, 1.05);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_crosshair_keeps_its_place_as_the_target_or_the_player_moves),
        cmocka_unit_test(the_place_in_the_zone_is_kept_as_the_target_comes_nearer),
        cmocka_unit_test(there_is_no_pull_towards_a_target_that_stands_still),
        cmocka_unit_test(in_the_outer_zone_the_hold_rises_at_p_falls_at_4p_and_decays),
        cmocka_unit_test(in_the_inner_zone_a_started_hold_grows_and_still_falls_at_4p),
        cmocka_unit_test(towards_and_away_are_judged_from_the_hand_alone),
        cmocka_unit_test(the_speed_cap_is_higher_in_the_inner_zone),
        cmocka_unit_test(the_correction_is_smoothed),
        cmocka_unit_test(without_look_input_the_assist_never_starts_and_recoil_is_no_input),
        cmocka_unit_test(recoil_is_not_cancelled),
        cmocka_unit_test(sweeping_past_a_target_meets_no_drag),
        cmocka_unit_test(touch_frames_with_no_new_sample_do_not_make_it_stutter),
        cmocka_unit_test(one_gesture_gets_the_same_correction_at_30_60_144_and_240_frames_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
