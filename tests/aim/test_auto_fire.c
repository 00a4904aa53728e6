#include "range.h"

#define AUTOMATIC_S 0.08f
#define SNIPER_S 1.5f

static void open_armed(range *place, float interval_s)
{
    range_open(place, 200.0f);
    range_add(place, 0.0f, 20.0f);

    sk_aim_weapon weapon;
    sk_aim_weapon_init(&weapon, sizeof weapon);
    weapon.interval_s = interval_s;
    assert_ok(sk_aim_set_weapon(place->aim, &weapon));
}

/* The seconds until the trigger is in that state, or 3. */
static float time_until(range *place, bool firing)
{
    float seconds = 0.0f;
    do {
        range_frame(place, 0.0f);
        seconds += place->frame.dt;
    } while (((place->result.flags & SK_AIM_FIRE) != 0) != firing && seconds < 3.0f);
    return seconds;
}

static float delay_with(float interval_s, float kill_rate)
{
    range place;
    open_armed(&place, interval_s);

    sk_aim_player player;
    sk_aim_player_init(&player, sizeof player);
    player.kill_rate = kill_rate;
    player.account_level = kill_rate * 50.0f;
    assert_ok(sk_aim_set_player(place.aim, &player));

    float seconds = time_until(&place, true);
    range_close(&place);
    return seconds;
}

TEST(the_delay_is_a_share_of_the_time_between_shots_within_limits)
{
    assert_near(delay_with(0.5f, 0.0f), 0.4, 0.012);
    assert_near(delay_with(0.01f, 0.0f), 0.1, 0.012);
    assert_near(delay_with(5.0f, 0.0f), 0.6, 0.012);
}

TEST(the_delay_is_longer_for_a_skilled_player)
{
    assert_near(delay_with(0.5f, 3.0f), 0.4 * 1.6, 0.012);
}

TEST(progress_runs_from_0_to_1_and_starts_over_when_the_ray_slips_off)
{
    range place;
    open_armed(&place, 0.5f);
    range_run(&place, 0.0f, 0.2f);
    assert_near(place.result.fire_progress, 0.5, 0.02);

    place.frame.yaw = 2.0f * SK_DEGREE;
    range_frame(&place, 0.0f);
    assert_near(place.result.fire_progress, 0.0, 0.0);

    place.frame.yaw = 0.0f;
    assert_near(time_until(&place, true), 0.4, 0.012);
    assert_near(place.result.fire_progress, 1.0, 0.0);
    range_close(&place);
}

TEST(flailing_with_a_sniper_rifle_fires_nothing)
{
    range place;
    open_armed(&place, SNIPER_S);
    place.frame.yaw = -3.0f * SK_DEGREE;
    for (int frame = 0; frame < 2000; frame++) {
        range_frame(&place, frame / 60 % 2 == 0 ? 20.0f : -20.0f);
        assert_false(place.result.flags & SK_AIM_FIRE);
    }
    range_close(&place);
}

static float linger_with(float interval_s, float linger_s)
{
    range place;
    open_armed(&place, interval_s);

    sk_aim_weapon weapon;
    sk_aim_weapon_init(&weapon, sizeof weapon);
    weapon.interval_s = interval_s;
    weapon.linger_s = linger_s;
    assert_ok(sk_aim_set_weapon(place.aim, &weapon));
    assert_true(time_until(&place, true) < 1.0f);

    place.frame.yaw = 5.0f * SK_DEGREE;
    float seconds = time_until(&place, false);
    range_close(&place);
    return seconds;
}

TEST(fire_goes_on_after_the_target_is_lost_long_for_automatics_and_short_for_snipers)
{
    assert_between(linger_with(AUTOMATIC_S, -1.0f), 0.35, 0.5);
    assert_between(linger_with(SNIPER_S, -1.0f), 0.0, 0.02);
    assert_near(linger_with(SNIPER_S, 0.25f), 0.25, 0.012);
}

TEST(a_target_out_of_range_is_white_and_is_not_fired_at)
{
    range place;
    open_armed(&place, AUTOMATIC_S);
    range_frame(&place, 0.0f);
    assert_true(place.result.flags & SK_AIM_IN_RANGE);

    place.boxes[0].centre.z = -70.0f;
    assert_true(time_until(&place, true) >= 3.0f);
    assert_int_equal(place.result.target, 1);
    assert_false(place.result.flags & SK_AIM_IN_RANGE);
    range_close(&place);
}

TEST(fire_does_not_start_at_the_hidden_or_through_a_friend)
{
    range place;
    open_armed(&place, AUTOMATIC_S);
    place.figures[0].flags = 0;
    assert_true(time_until(&place, true) >= 3.0f);

    place.figures[0].flags = SK_CANDIDATE_VISIBLE;
    place.figures[range_add(&place, 0.0f, 10.0f)].flags = SK_CANDIDATE_FRIEND;
    assert_true(time_until(&place, true) >= 3.0f);

    place.boxes[1].centre.z = -30.0f;
    assert_true(time_until(&place, true) < 0.2f);
    range_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_delay_is_a_share_of_the_time_between_shots_within_limits),
        cmocka_unit_test(the_delay_is_longer_for_a_skilled_player),
        cmocka_unit_test(progress_runs_from_0_to_1_and_starts_over_when_the_ray_slips_off),
        cmocka_unit_test(flailing_with_a_sniper_rifle_fires_nothing),
        cmocka_unit_test(
            fire_goes_on_after_the_target_is_lost_long_for_automatics_and_short_for_snipers),
        cmocka_unit_test(a_target_out_of_range_is_white_and_is_not_fired_at),
        cmocka_unit_test(fire_does_not_start_at_the_hidden_or_through_a_friend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
