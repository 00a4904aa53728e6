#include "drones/sky.h"

TEST(it_flies_along_its_nose_within_its_limits_and_banks_into_turns)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 0.0f);
    sky_run(&game, 1.0f);

    float steepest_bank = 0.0f;
    for (sk_drone_state last = sky_drone(&game, drone); game.seconds < 40.0f;) {
        sky_step(&game);
        sk_drone_state now = sky_drone(&game, drone);
        float turn = sk_wrap_angle(now.yaw - last.yaw) / game.step_s;

        assert_between(sk_distance(now.velocity, last.velocity) / game.step_s, 0.0f, 36.0f);
        assert_near(sk_dot(now.velocity, sk_direction(now.yaw, now.pitch)), 25.0f, 0.01f);
        assert_near(now.roll, last.roll, 0.25f);
        assert_near(now.position.y, 40.0f, 3.0f);
        assert_between(sk_flat_distance(now.position, sk_v3(0, 0, 0)), 0.0f, 90.0f);
        assert_true(game.seconds < 10.0f || turn * now.roll > 0.0f);
        steepest_bank = sk_max(steepest_bank, fabsf(now.roll));
        last = now;
    }
    assert_between(steepest_bank, 0.5f, 1.05f);
    sky_close(&game);
}

TEST(the_run_in_wanders_comes_down_gradually_and_ends_at_speed)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, 0.0f, 450.0f);
    sky_add_vehicle(&game, 0, 0.0f, 0.0f, 0.0f);
    sky_run(&game, 3.0f);

    float widest = 0.0f;
    for (sk_drone_state now = sky_drone(&game, drone); now.position.z > 8.0f;) {
        float off = fabsf(sk_wrap_angle(now.yaw - sk_yaw_of(sk_scale(now.position, -1.0f))));
        widest = sk_max(widest, off);
        assert_true(now.position.z > 15.0f || off < 0.03f);
        assert_true(now.position.z < 210.0f || now.position.y > 37.0f);
        assert_true(now.position.z > 100.0f || now.position.y < 32.0f);
        assert_between(now.pitch, -0.45f, 0.15f);
        assert_near(sk_length(now.velocity), 25.0f, 0.01f);
        sky_step(&game);
        now = sky_drone(&game, drone);
    }
    assert_between(widest, 0.08f, 0.2f);
    assert_int_equal(sky_fly_to_end(&game, drone, 1.0f).face, SK_HULL_REAR);
    sky_close(&game);
}

static float time_to_strike(float step_s, float answer_delay_s, float far)
{
    sky game;
    sky_open(&game);
    game.step_s = step_s;
    game.answer_delay_s = answer_delay_s;
    sk_unit_id drone = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, far, far + 300.0f);
    sky_set_velocity(&game, sky_add_vehicle(&game, 0, 0.0f, far, far), sk_v3(10.0f, 0.0f, 0.0f));

    assert_int_equal(sky_fly_to_end(&game, drone, 30.0f).outcome, SK_DRONE_STRUCK);
    sky_close(&game);
    return game.seconds;
}

TEST(it_leads_a_moving_target_alike_at_any_tick_with_late_answers_and_far_out)
{
    float usual = time_to_strike(1.0f / 60.0f, 0.0f, 0.0f);
    assert_near(time_to_strike(0.1f, 0.0f, 0.0f), usual, 0.3f);
    assert_near(time_to_strike(1.0f / 240.0f, 0.0f, 0.0f), usual, 0.3f);
    assert_near(time_to_strike(0.05f, 0.3f, 0.0f), usual, 0.7f);
    assert_near(time_to_strike(1.0f / 240.0f, 0.0f, 30000.0f), usual, 0.5f);
}

TEST(it_finds_its_height_above_the_ground_by_rays)
{
    sky game;
    sky_open(&game);
    game.box_low = sk_v3(-500.0f, -1.0f, -500.0f);
    game.box_high = sk_v3(500.0f, 25.0f, 500.0f);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 0.0f);
    sky_run(&game, 10.0f);
    assert_near(sky_drone(&game, drone).position.y, 65.0f, 3.0f);

    game.box_high.y = 0.0f;
    sky_run(&game, 10.0f);
    assert_near(sky_drone(&game, drone).position.y, 40.0f, 3.0f);
    sky_close(&game);
}

TEST(it_goes_round_a_tower_and_keeps_its_target)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 400.0f);
    sk_unit_id soldier = sky_add_unit(&game, SK_KIND_SOLDIER, 0.0f, 0.0f);
    sky_run(&game, 1.0f);

    game.box_low = sk_v3(-25.0f, -1.0f, 230.0f);
    game.box_high = sk_v3(25.0f, 120.0f, 260.0f);
    assert_int_equal(sky_fly_to_end(&game, drone, 22.0f).target.slot, soldier.slot);
    sky_close(&game);
}

/* Flies at a soldier, over whom a roof appears during the run. */
static sk_unit_id lose_a_target(sky *game)
{
    sky_open(game);
    sk_unit_id drone = sky_add_drone(game, 0, 0.0f, 200.0f);
    sky_add_unit(game, SK_KIND_SOLDIER, 0.0f, 0.0f);
    sky_run(game, 5.5f);

    game->box_low = sk_v3(-3.0f, -1.0f, -3.0f);
    game->box_high = sk_v3(3.0f, 3.0f, 3.0f);
    sky_run(game, 9.0f);
    assert_string_equal(sk_bot_activity(game->world, drone), "circle_spot");
    assert_near(sky_drone(game, drone).position.y, 41.0f, 4.0f);
    assert_near(sk_flat_distance(sky_drone(game, drone).position, sk_v3(0, 0, 0)), 42.0f, 12.0f);
    return drone;
}

TEST(it_circles_a_vanished_target_and_then_finishes_the_run)
{
    sky game;
    sk_unit_id drone = lose_a_target(&game);
    game.box_high.y = 0.0f;
    assert_int_equal(sky_fly_to_end(&game, drone, 25.0f).outcome, SK_DRONE_BURST);
    sky_close(&game);
}

TEST(or_it_picks_another)
{
    sky game;
    sk_unit_id drone = lose_a_target(&game);
    sk_unit_id other = sky_add_unit(&game, SK_KIND_SOLDIER, 200.0f, 0.0f);
    sky_run(&game, 1.0f);
    assert_false(sky_targets(&game, drone, other));
    sky_run(&game, 2.0f);
    assert_true(sky_targets(&game, drone, other));
    sky_close(&game);
}

TEST(a_burst_comes_at_the_closest_approach)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 200.0f);
    sk_unit_id soldier = sky_add_unit(&game, SK_KIND_SOLDIER, 0.0f, 0.0f);
    sky_set_velocity(&game, soldier, sk_v3(4.0f, 0.0f, 0.0f));

    sk_drone_end end = sky_fly_to_end(&game, drone, 15.0f);
    assert_int_equal(end.outcome, SK_DRONE_BURST);
    assert_near(end.radius, 10.0f, 0.0f);
    assert_between(sk_distance(end.position, sky_state(&game, soldier).position), 0.0f, 3.5f);
    assert_true(sky_state(&game, drone).flags & SK_UNIT_DEAD);
    sky_close(&game);
}

TEST(a_target_that_falls_is_given_up_unless_it_is_too_late_to_pull_out)
{
    for (int is_late = 0; is_late < 2; is_late++) {
        sky game;
        sky_open(&game);
        sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 200.0f);
        sk_unit_id soldier = sky_add_unit(&game, SK_KIND_SOLDIER, 0.0f, 0.0f);
        while (sky_drone(&game, drone).position.z > (is_late ? 8.0f : 20.0f)) {
            sky_step(&game);
        }

        sky_set_flags(&game, soldier, SK_UNIT_DEAD);
        assert_int_equal(sky_fly_to_end(&game, drone, 300.0f).outcome,
                         is_late ? SK_DRONE_BURST : SK_DRONE_EXPIRED);
        sky_close(&game);
    }
}

TEST(five_metres_off_a_hull_nothing_happens_and_it_comes_round_again)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, 0.0f, 200.0f);
    sk_unit_id truck = sky_add_vehicle(&game, 0, 0.0f, 0.0f, 0.0f);
    while (sky_drone(&game, drone).position.z > 8.0f) {
        sky_step(&game);
    }

    sk_unit_state state = sky_state(&game, truck);
    state.position.x += 6.6f;
    assert_ok(sk_unit_set_state(game.world, truck, &state));
    float passed_at = game.seconds;
    assert_int_equal(sky_fly_to_end(&game, drone, 30.0f).outcome, SK_DRONE_STRUCK);
    assert_between(game.seconds - passed_at, 4.0f, 30.0f);
    sky_close(&game);
}

static sk_drone_end strike(float distance, float yaw, float spin, uint32_t approach)
{
    sky game;
    sky_open(&game);
    game.spin = spin;
    sk_unit_id drone = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, 0.0f, distance);
    sk_unit_id tank = sky_add_vehicle(&game, SK_TRAIT_TRACKED, 1.0f, 0.0f, 0.0f);
    sky_set_velocity(&game, tank, sk_scale(sk_direction(yaw, 0.0f), spin > 0.0f ? 0.01f : 5.0f));
    sky_run(&game, 1.0f);
    assert_int_equal(sky_drone(&game, drone).approach, approach);

    sk_drone_end end = sky_fly_to_end(&game, drone, 40.0f);
    assert_int_equal(sky_drone(&game, drone).approach, approach);
    assert_near(sk_dot(end.axis, sk_normalized(sky_drone(&game, drone).velocity)), 1.0f, 1e-3f);
    sky_close(&game);
    return end;
}

TEST(it_chooses_a_side_once)
{
    assert_int_not_equal(strike(200, SK_PI - 0.3f, 0, SK_APPROACH_LEFT_QUARTER).face,
                         SK_HULL_FRONT);
    assert_true(strike(200.0f, SK_PI + 0.3f, 0.0f, SK_APPROACH_RIGHT_QUARTER).axis.z > 0.3f);
    assert_int_equal(strike(200.0f, SK_PI / 2, 0.0f, SK_APPROACH_STRAIGHT).face, SK_HULL_SIDE);
    assert_int_equal(strike(200.0f, 0.0f, 0.0f, SK_APPROACH_STRAIGHT).face, SK_HULL_REAR);
    assert_int_equal(strike(200.0f, SK_PI, 0.6f, SK_APPROACH_ABOVE).face, SK_HULL_TOP);
    assert_int_equal(strike(45.0f, SK_PI, 0.0f, SK_APPROACH_STRAIGHT).outcome, SK_DRONE_STRUCK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_flies_along_its_nose_within_its_limits_and_banks_into_turns),
        cmocka_unit_test(the_run_in_wanders_comes_down_gradually_and_ends_at_speed),
        cmocka_unit_test(it_leads_a_moving_target_alike_at_any_tick_with_late_answers_and_far_out),
        cmocka_unit_test(it_finds_its_height_above_the_ground_by_rays),
        cmocka_unit_test(it_goes_round_a_tower_and_keeps_its_target),
        cmocka_unit_test(it_circles_a_vanished_target_and_then_finishes_the_run),
        cmocka_unit_test(or_it_picks_another),
        cmocka_unit_test(a_burst_comes_at_the_closest_approach),
        cmocka_unit_test(a_target_that_falls_is_given_up_unless_it_is_too_late_to_pull_out),
        cmocka_unit_test(five_metres_off_a_hull_nothing_happens_and_it_comes_round_again),
        cmocka_unit_test(it_chooses_a_side_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
