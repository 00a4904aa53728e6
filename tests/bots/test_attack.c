#include "stage.h"

static float yaw_off(const actor *bot, const actor *enemy)
{
    float to_enemy = sk_yaw_of(sk_sub(enemy->state.position, bot->state.position));
    return sk_wrap_angle(bot->state.yaw - to_enemy);
}

static double share_picking_the_human(float prefer_humans)
{
    const int trials = 60;
    int picks = 0;
    for (int seed = 0; seed < trials; seed++) {
        stage game;
        stage_init(&game);
        game.def.seed = (uint64_t)seed;
        stage_tune(&game, "levels.4.prefer_humans", prefer_humans);
        stage_tune(&game, "levels.4.reaction_time", 0.2f);
        stage_open(&game);

        actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
        actor *human = stage_add_human(&game, -3.0f, 8.0f);
        stage_add_statue(&game, 3.0f, 8.0f, NORTH);
        stage_run(&game, 0.4f);

        assert_int_not_equal(bot->intent.target.generation, 0);
        picks += bot->intent.target.slot == human->unit.slot;
        stage_close(&game);
    }
    return (double)picks / trials;
}

TEST(the_target_is_drawn_at_random_by_preference)
{
    assert_between(share_picking_the_human(0.5f), 0.3, 0.7);
    assert_between(share_picking_the_human(0.85f), 0.72, 1.0);
    assert_between(share_picking_the_human(0.0f), 0.0, 0.02);
}

TEST(a_bot_that_never_engages_holds_fire_until_it_is_hit)
{
    stage game;
    stage_init(&game);
    stage_tune(&game, "levels.4.engage", 0.0f);
    stage_open(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    actor *enemy = stage_add_human(&game, 0.0f, 8.0f);

    stage_run(&game, 5.0f);
    assert_true(stage_explained(&game, bot, "lets an enemy pass"));
    assert_near(bot->firing_s, 0.0, 0.0);

    bot->stiff_neck = false;
    assert_ok(sk_report_hit(game.world, bot->unit, enemy->unit, 10.0f));
    stage_run(&game, 1.5f);
    assert_true(bot->firing_s > 0.3f);
    stage_close(&game);
}

TEST(a_fighting_bot_strafes_both_ways)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 27.0f, NORTH);
    stage_add_human(&game, 0.0f, 15.0f);

    int left = 0;
    int right = 0;
    for (int step = 0; step < 200; step++) {
        stage_step(&game);
        left += bot->input.right < -0.5f;
        right += bot->input.right > 0.5f;
    }
    assert_between(left, 40, 160);
    assert_between(right, 40, 160);
    stage_close(&game);
}

TEST(the_weapon_is_chosen_by_range)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 20.0f, 25.0f, NORTH);
    actor *enemy = stage_add_human(&game, 20.0f, 21.0f);
    assert_ok(sk_unit_take_weapon(game.world, bot->unit, SK_NONE));

    sk_weapon_def def = stage_weapon();
    def.damage = 120.0f;
    def.interval_s = 0.8f;
    def.spread = 0.15f;
    uint32_t scattergun = stage_give(&game, bot, &def, 0, 0);
    def.damage = 70.0f;
    def.interval_s = 1.2f;
    def.spread = 0.0f;
    uint32_t marksman_rifle = stage_give(&game, bot, &def, 0, 0);

    stage_run(&game, 1.0f);
    assert_int_equal(bot->input.weapon, scattergun);

    enemy->state.position.z = -25.0f;
    stage_run(&game, 1.0f);
    assert_int_equal(bot->input.weapon, marksman_rifle);
    stage_close(&game);
}

/* The mean angle by which the aim is ahead of an enemy who crosses 20 m away at 5 m/s. */
static float lead_with(float muzzle_speed, uint32_t turn_order)
{
    stage game;
    stage_init(&game);
    game.def.turn_order = turn_order;
    stage_open(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 28.0f, NORTH);
    actor *enemy = stage_add_human(&game, 12.0f, 8.0f);
    bot->rooted = true;
    enemy->state.velocity.x = -5.0f;

    sk_weapon_def def = stage_weapon();
    def.muzzle_speed = muzzle_speed;
    assert_ok(sk_unit_take_weapon(game.world, bot->unit, SK_NONE));
    stage_give(&game, bot, &def, 0, 0);

    stage_run(&game, 1.9f);
    float sum = 0.0f;
    for (int step = 0; step < 20; step++) {
        stage_step(&game);
        sum += yaw_off(bot, enemy);
    }
    stage_close(&game);
    return sum / 20.0f;
}

TEST(slow_projectiles_are_led_and_bullets_are_not)
{
    assert_near(lead_with(25.0f, SK_TURNS_TOGETHER), asinf(5.0f / 25.0f), 2.0f * SK_DEGREE);
    assert_near(lead_with(0.0f, SK_TURNS_TOGETHER), 0.0f, 1.5f * SK_DEGREE);
}

TEST(a_target_that_moves_later_in_the_frame_is_aimed_at_where_it_still_is)
{
    float step_angle = 5.0f * STAGE_STEP_S / 20.0f;
    assert_near(lead_with(0.0f, SK_TURNS_TOGETHER) - lead_with(0.0f, SK_TURNS_BY_KEY), step_angle,
                0.1f * step_angle);
}

static float pitch_with_loft(float loft)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 20.0f, NORTH);
    stage_add_human(&game, 0.0f, 8.0f);
    bot->rooted = true;

    sk_weapon_def def = stage_weapon();
    def.muzzle_speed = 25.0f;
    def.gravity = 20.0f;
    def.loft = loft;
    assert_ok(sk_unit_take_weapon(game.world, bot->unit, SK_NONE));
    stage_give(&game, bot, &def, 0, 0);

    stage_run(&game, 3.0f);
    float pitch = bot->state.pitch;
    stage_close(&game);
    return pitch;
}

TEST(a_falling_shell_is_aimed_high_and_less_so_when_the_launcher_lofts_it)
{
    assert_near(pitch_with_loft(0.0f), 0.145, 0.04);
    assert_near(pitch_with_loft(0.0f) - pitch_with_loft(0.2f), 0.2, 0.01);
}

TEST(the_view_turns_no_faster_than_a_hand_and_never_snaps)
{
    const float rates_hz[] = {20.0f, 60.0f, 240.0f};
    for (size_t i = 0; i < COUNT_OF(rates_hz); i++) {
        stage game;
        stage_open_plain(&game);
        game.step_s = 1.0f / rates_hz[i];
        actor *bot = stage_add_bot(&game, 0.0f, 15.0f, NORTH);
        actor *enemy = stage_add_human(&game, 0.0f, 25.0f);
        bot->rooted = true;

        float speed = 0.0f;
        float top_speed = 0.0f;
        while (game.seconds < 1.5f) {
            float yaw = bot->state.yaw;
            assert_ok(sk_report_hit(game.world, bot->unit, enemy->unit, 1.0f));
            stage_step(&game);

            float earlier_speed = speed;
            speed = fabsf(sk_wrap_angle(bot->state.yaw - yaw)) / game.step_s / SK_DEGREE;
            top_speed = sk_max(top_speed, speed);
            assert_true(speed - earlier_speed < 10000.0f * game.step_s);
        }

        assert_between(top_speed, 400.0, 720.5);
        assert_near(yaw_off(bot, enemy), 0.0f, 5.0f * SK_DEGREE);
        stage_close(&game);
    }
}

TEST(aim_error_starts_large_and_settles_above_zero)
{
    double early = 0.0;
    double late = 0.0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        stage game;
        stage_init(&game);
        game.def.seed = seed;
        stage_open(&game);
        actor *bot = stage_add_bot(&game, 0.0f, 28.0f, NORTH);
        actor *enemy = stage_add_human(&game, 0.0f, 8.0f);
        bot->rooted = true;

        stage_run(&game, 0.5f);
        early += fabsf(yaw_off(bot, enemy)) / SK_DEGREE / 40.0;
        stage_run(&game, 3.0f);
        late += fabsf(yaw_off(bot, enemy)) / SK_DEGREE / 40.0;
        stage_close(&game);
    }

    assert_between(late, 0.3, 1.2);
    assert_true(early > 1.4 * late);
}

TEST(an_empty_magazine_is_reloaded_and_not_fired)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    stage_add_human(&game, 0.0f, 15.0f);

    sk_weapon_def def = stage_weapon();
    def.magazine = 30;
    def.max_ammo = 90;
    assert_ok(sk_unit_take_weapon(game.world, bot->unit, SK_NONE));
    stage_give(&game, bot, &def, 0, 60);

    stage_run(&game, 1.0f);
    assert_true(bot->input.buttons & SK_BUTTON_RELOAD);
    assert_near(bot->firing_s, 0.0, 0.0);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_target_is_drawn_at_random_by_preference),
        cmocka_unit_test(a_bot_that_never_engages_holds_fire_until_it_is_hit),
        cmocka_unit_test(a_fighting_bot_strafes_both_ways),
        cmocka_unit_test(the_weapon_is_chosen_by_range),
        cmocka_unit_test(slow_projectiles_are_led_and_bullets_are_not),
        cmocka_unit_test(a_target_that_moves_later_in_the_frame_is_aimed_at_where_it_still_is),
        cmocka_unit_test(a_falling_shell_is_aimed_high_and_less_so_when_the_launcher_lofts_it),
        cmocka_unit_test(the_view_turns_no_faster_than_a_hand_and_never_snaps),
        cmocka_unit_test(aim_error_starts_large_and_settles_above_zero),
        cmocka_unit_test(an_empty_magazine_is_reloaded_and_not_fired),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
