#include "range.h"

static sk_aim_player newcomer(void)
{
    sk_aim_player player;
    sk_aim_player_init(&player, sizeof player);
    return player;
}

static void open_with_a_figure(range *place)
{
    range_open(place, 60.0f);
    range_add(place, 0.0f, 20.0f);
}

/* The share of a slow target's motion that is cancelled. Closes the range. */
static float share_cancelled(range *place)
{
    range_take_hold(place);
    place->velocities[0].x = -0.2f;
    range_run(place, 0.0f, 0.5f);
    range_close(place);
    return place->result.yaw / (0.2f / 20.0f * place->frame.dt);
}

static float share_for(sk_aim_player player)
{
    range place;
    open_with_a_figure(&place);
    assert_ok(sk_aim_set_player(place.aim, &player));
    return share_cancelled(&place);
}

TEST(newcomers_get_most_and_veterans_little)
{
    sk_aim_player player = newcomer();
    assert_near(share_for(player), 1.0, 0.01);

    player.account_level = 60.0f;
    assert_between(share_for(player), 0.45, 0.7);
    player.kill_rate = 1.0f;
    assert_between(share_for(player), 0.15, 0.4);
    player.kill_rate = INFINITY;
    assert_between(share_for(player), 0.0, 0.15);
}

TEST(the_directors_estimate_stands_in_for_the_kill_rate)
{
    sk_aim_player player = newcomer();
    player.kill_rate = 5.0f;
    player.skill = 0.0f;
    assert_near(share_for(player), 1.0, 0.01);
    player.skill = 1.0f;
    assert_between(share_for(player), 0.1, 0.4);
}

TEST(a_gamepad_has_a_preset_of_its_own)
{
    sk_aim_player player = newcomer();
    player.device = SK_DEVICE_GAMEPAD;
    assert_near(share_for(player), 0.7, 0.01);
}

TEST(strength_follows_the_curve_over_distance)
{
    range place;
    open_with_a_figure(&place);
    const sk_curve_point curve[] = {{10.0f, 1.0f}, {50.0f, 0.0f}};
    const sk_curve_point backwards[] = {{50.0f, 1.0f}, {10.0f, 0.0f}};
    assert_ok(sk_aim_set_curve(place.aim, curve, 2));
    assert_status(sk_aim_set_curve(place.aim, backwards, 2), SK_BAD_ARGUMENT);

    assert_near(share_cancelled(&place), 0.75, 0.01);
}

TEST(a_weapon_has_one_strength_from_the_hip_and_one_down_the_sights)
{
    for (uint32_t flags = 0; flags <= SK_AIM_DOWN_SIGHTS; flags++) {
        range place;
        open_with_a_figure(&place);
        place.frame.flags = flags;

        sk_aim_weapon weapon;
        sk_aim_weapon_init(&weapon, sizeof weapon);
        weapon.hip_strength = 0.3f;
        weapon.sights_strength = 0.6f;
        assert_ok(sk_aim_set_weapon(place.aim, &weapon));
        assert_near(share_cancelled(&place), flags ? 0.6 : 0.3, 0.01);
    }
}

TEST(slowdown_and_magnetism_are_off_until_tuned_on)
{
    range place;
    open_with_a_figure(&place);
    place.frame.yaw = -3.0f * SK_DEGREE;
    range_run(&place, 0.0f, 0.1f);
    assert_near(place.result.sensitivity, 1.0, 0.0);
    assert_near(place.result.shot_yaw, 0.0, 0.0);

    range_tune(&place, "assist.slowdown", 0.4f);
    range_tune(&place, "assist.magnetism_deg", 1.0f);
    range_frame(&place, 0.0f);
    assert_near(place.result.sensitivity, 0.6, 1e-5);
    assert_near(place.result.shot_yaw, 1.0f * SK_DEGREE, 1e-5f);
    range_close(&place);
}

TEST(assist_and_auto_fire_can_each_be_switched_off)
{
    for (uint32_t assist = 0; assist <= 1; assist++) {
        range place;
        open_with_a_figure(&place);
        sk_aim_player player = newcomer();
        player.assist = assist;
        player.auto_fire = 1 - assist;
        assert_ok(sk_aim_set_player(place.aim, &player));

        place.velocities[0].x = -0.2f;
        range_run(&place, 0.1f, 0.5f);
        assert_true((place.corrected != 0.0f) == player.assist);
        assert_true(((place.result.flags & SK_AIM_FIRE) != 0) == player.auto_fire);
        range_close(&place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(newcomers_get_most_and_veterans_little),
        cmocka_unit_test(the_directors_estimate_stands_in_for_the_kill_rate),
        cmocka_unit_test(a_gamepad_has_a_preset_of_its_own),
        cmocka_unit_test(strength_follows_the_curve_over_distance),
        cmocka_unit_test(a_weapon_has_one_strength_from_the_hip_and_one_down_the_sights),
        cmocka_unit_test(slowdown_and_magnetism_are_off_until_tuned_on),
        cmocka_unit_test(assist_and_auto_fire_can_each_be_switched_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
