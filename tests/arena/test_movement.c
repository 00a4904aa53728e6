#include "arena/ground.h"

static const sk_vec3 ORIGIN = {0, 0, 0};
static const sk_input RUN_EAST = {.forward = 1, .yaw = EAST};

static void start_runner(ground *place, sk_vec3 start, sk_input input)
{
    start_match(place);
    press(place, join(place, scripted(start)), input);
}

static float highest_in(ground *place, float seconds)
{
    float highest = -INFINITY;
    for (long left = lroundf(seconds * place->hz); left > 0; left--) {
        tick(place);
        highest = sk_max(highest, look_at(place, 0).position.y);
    }
    return highest;
}

/* It rises from (`foot`, 0) to (`top`, `height`). */
static void add_slope(ground *place, float foot, float top, float height)
{
    const sk_vec3 corners[] = {
        {foot, 0, -50}, {foot, 0, 50}, {top, height, 50}, {top, height, -50}};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    assert_ok(
        sk_level_add_triangles(place->builder, corners, 4, indices, 2, SK_MASK_SOLID, SK_NONE));
}

TEST(runs_walks_and_stops_alike_at_every_rate)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        start_runner(&place, ORIGIN, RUN_EAST);
        play(&place, 2);
        assert_near(look_at(&place, 0).velocity.x, 10, 0.01);
        assert_near(look_at(&place, 0).position.x, 19.4, 0.15);

        press(&place, 0, (sk_input){0});
        play(&place, 1);
        assert_near(look_at(&place, 0).velocity.x, 0, 0.001);
        assert_near(look_at(&place, 0).position.x, 20.75, 0.1);

        press(&place, 0, (sk_input){.right = 0.1f});
        play(&place, 1);
        assert_near(look_at(&place, 0).velocity.x, 1, 0.01);
        clear_ground(&place);
    }
}

TEST(a_held_jump_is_one_jump_of_the_same_height_at_every_rate)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        start_runner(&place, ORIGIN, (sk_input){.buttons = SK_BUTTON_JUMP});
        assert_near(highest_in(&place, 1), 1.42, 0.02);
        assert_near(highest_in(&place, 1), 0, 0.01);

        press(&place, 0, (sk_input){0});
        tick(&place);
        press(&place, 0, (sk_input){.buttons = SK_BUTTON_JUMP});
        assert_near(highest_in(&place, 1), 1.42, 0.02);
        clear_ground(&place);
    }
}

TEST(stairs_are_run_up_and_down_without_leaving_the_ground)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        for (int step = 1; step <= 6; step++) {
            float inset = 0.5f * (float)step;
            add_block(&place, sk_v3(2 + inset, 0, -5), sk_v3(12 - inset, inset, 5));
        }
        start_runner(&place, ORIGIN, RUN_EAST);

        for (long left = lroundf(2 * place.hz); left > 0; left--) {
            tick(&place);
            assert_int_equal(look_at(&place, 0).flags, 0);
        }
        assert_near(look_at(&place, 0).position.x, 19.4, 0.2);
        clear_ground(&place);
    }
}

TEST(a_ledge_over_step_height_takes_a_jump)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_block(&place, sk_v3(2, 0, -5), sk_v3(8, 0.6f, 5));
        add_block(&place, sk_v3(8, 0, -5), sk_v3(50, 2.4f, 5));
        start_runner(&place, ORIGIN, RUN_EAST);
        play(&place, 1);
        assert_near(look_at(&place, 0).position.x, 1.53, 0.01);

        /* The second ledge is higher than a jump, but not than a jump and a step. */
        for (int ledge = 0; ledge < 2; ledge++) {
            press(&place, 0, (sk_input){.forward = 1, .yaw = EAST, .buttons = SK_BUTTON_JUMP});
            play(&place, 2);
            press(&place, 0, RUN_EAST);
            tick(&place);
            assert_near(look_at(&place, 0).position.y, ledge == 0 ? 0.6 : 2.4, 0.01);
        }
        clear_ground(&place);
    }
}

TEST(a_body_slides_along_a_wall_into_a_corner_and_out_again)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_block(&place, sk_v3(2, 0, -20), sk_v3(2.01f, 4, 20));
        add_block(&place, sk_v3(-20, 0, -11), sk_v3(2, 4, -10));
        start_runner(&place, ORIGIN, (sk_input){.forward = 1, .yaw = 0.5f * EAST});
        play(&place, 3);
        assert_near(look_at(&place, 0).position.x, 1.53, 0.01);
        assert_near(look_at(&place, 0).position.z, -9.53, 0.01);

        press(&place, 0, (sk_input){.forward = 1, .yaw = WEST});
        play(&place, 1);
        assert_near(look_at(&place, 0).position.x, -7.9, 0.2);
        clear_ground(&place);
    }
}

TEST(a_gentle_slope_is_climbed_and_a_steep_one_is_not)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_slope(&place, 2, 32, 30);
        add_slope(&place, -2, -12, 15);
        start_runner(&place, ORIGIN, RUN_EAST);
        play(&place, 2);
        assert_near(look_at(&place, 0).position.y, 17.9, 0.3);
        assert_near(look_at(&place, 0).velocity.y, 10, 0.1);

        press(&place, 0, (sk_input){.forward = 1, .yaw = WEST});
        play(&place, 3);
        assert_between(highest_in(&place, 2), 0, 0.05);

        assert_ok(arena_teleport_player(place.match, 0, sk_v3(-8, 11, 0), 0));
        press(&place, 0, (sk_input){0});
        play(&place, 2);
        assert_between(look_at(&place, 0).position.x, -2, 4);
        clear_ground(&place);
    }
}

TEST(a_body_can_jump_out_from_between_two_steep_slopes)
{
    ground place = lay_ground(60);
    add_slope(&place, 0, 5, 15);
    add_slope(&place, 0, -5, 15);
    start_runner(&place, sk_v3(0.3f, 5, 0), (sk_input){0});
    play(&place, 2);

    float rest = look_at(&place, 0).position.y;
    press(&place, 0, (sk_input){.buttons = SK_BUTTON_JUMP});
    assert_near(highest_in(&place, 1) - rest, 1.42, 0.05);
    clear_ground(&place);
}

TEST(long_falls_hurt_and_the_void_kills)
{
    const float heights[] = {7, 9, 13};
    const float health[] = {100, 95, 90};
    ground place = lay_ground(20);
    start_match(&place);

    for (uint32_t i = 0; i < COUNT_OF(heights); i++) {
        join(&place, scripted(sk_v3(5.0f * (float)i, heights[i], 0)));
        play(&place, 2);
        assert_near(look_at(&place, i).health, health[i], 0.001);
    }

    uint32_t faller = join(&place, scripted(sk_v3(110, 0, 0)));
    play(&place, 1.5f);
    assert_int_equal(look_at(&place, faller).figures.map_deaths, 1);
    assert_string_equal(place.last[ARENA_EVENT_KILL].cause, "void");
    assert_int_equal(place.last[ARENA_EVENT_KILL].other, SK_NONE);
    clear_ground(&place);
}

TEST(bodies_block_each_other_but_never_lock)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_block(&place, sk_v3(-50, 0, 0.55f), sk_v3(50, 4, 1));
        add_block(&place, sk_v3(-50, 0, -1), sk_v3(50, 4, -0.55f));
        start_runner(&place, ORIGIN, RUN_EAST);
        press(&place, join(&place, scripted(sk_v3(4, 0, 0))),
              (sk_input){.forward = 1, .yaw = WEST});

        play(&place, 1);
        assert_near(look_at(&place, 1).position.x - look_at(&place, 0).position.x, 0.94, 0.02);
        play(&place, 1.5f);
        assert_between(look_at(&place, 0).position.x - look_at(&place, 1).position.x, 5, 30);
        clear_ground(&place);
    }
}

TEST(one_body_can_stand_on_another)
{
    ground place = lay_ground(60);
    start_runner(&place, sk_v3(0.2f, 4, 0), (sk_input){0});
    join(&place, scripted(ORIGIN));
    play(&place, 2);

    assert_near(look_at(&place, 0).position.y, 1.76, 0.02);
    assert_int_equal(look_at(&place, 0).flags, 0);
    clear_ground(&place);
}

TEST(a_slow_walk_works_far_from_the_origin)
{
    ground place = lay_ground(240);
    add_block(&place, sk_v3(30000, -1, 30000), sk_v3(30020, 0, 30020));
    start_runner(&place, sk_v3(30010, 0, 30010), (sk_input){.right = 0.01f});
    play(&place, 10);

    assert_near(look_at(&place, 0).position.x, 30011, 0.02);
    clear_ground(&place);
}

TEST(a_pad_throws_alike_at_every_rate)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_volume(&place, SK_VOLUME_PAD, sk_v3(-1, 0, -1), sk_v3(1, 0.3f, 1), sk_v3(5, 15, 0));
        start_runner(&place, ORIGIN, (sk_input){0});

        assert_near(highest_in(&place, 2), 4.7, 0.15);
        assert_near(look_at(&place, 0).position.x, 6.7, 0.2);
        clear_ground(&place);
    }
}

TEST(a_teleporter_turns_the_traveller_and_kills_whoever_is_at_the_exit)
{
    ground place = lay_ground(60);
    add_volume(&place, SK_VOLUME_TELEPORT, sk_v3(3, 0, -1), sk_v3(4, 2, 1), sk_v3(0, 0, 30));
    start_runner(&place, ORIGIN, RUN_EAST);
    join(&place, scripted(sk_v3(0, 0, 30)));

    for (int left = 60; left > 0 && look_at(&place, 0).position.z < 1; left--) {
        tick(&place);
    }
    assert_near(look_at(&place, 0).velocity.x, -12.5, 0.01);
    assert_near(look_at(&place, 0).yaw, WEST, 0.001);
    assert_int_equal(look_at(&place, 0).figures.kills, 1);
    assert_string_equal(place.last[ARENA_EVENT_KILL].cause, "telefrag");
    clear_ground(&place);
}

TEST(lava_burns_at_its_rate)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_volume(&place, SK_VOLUME_HAZARD, sk_v3(-2, 0, -2), sk_v3(2, 0.2f, 2), ORIGIN);
        start_runner(&place, ORIGIN, (sk_input){0});
        play(&place, 1.1f);
        assert_near(look_at(&place, 0).health, 50, 0.001);

        play(&place, 1.5f);
        assert_string_equal(place.last[ARENA_EVENT_KILL].cause, "lava");
        assert_int_equal(look_at(&place, 0).figures.map_deaths, 1);
        clear_ground(&place);
    }
}

TEST(a_pit_that_kills_outright_is_the_void)
{
    ground place = lay_ground(20);
    sk_volume pit = {sizeof pit, SK_VOLUME_HAZARD, {-2, 0, -2}, {2, 1, 2}, .damage = 100000};
    assert_ok(sk_level_add_volume(place.builder, &pit, NULL, 0));
    start_runner(&place, ORIGIN, (sk_input){0});
    tick(&place);

    assert_string_equal(place.last[ARENA_EVENT_KILL].cause, "void");
    clear_ground(&place);
}

TEST(a_swimmer_goes_at_half_speed_and_hops_out_at_the_bank)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_volume(&place, SK_VOLUME_WATER, sk_v3(-20, 0, -20), sk_v3(20, 4, 20), ORIGIN);
        add_block(&place, sk_v3(20, 0, -20), sk_v3(100, 4.8f, 20));
        start_runner(&place, sk_v3(0, 1, 0), RUN_EAST);
        play(&place, 2);
        assert_int_equal(look_at(&place, 0).flags, SK_UNIT_SWIMMING);
        assert_near(look_at(&place, 0).velocity.x, 5, 0.01);

        press(&place, 0, (sk_input){.forward = 1, .yaw = EAST, .buttons = SK_BUTTON_JUMP});
        play(&place, 7);
        assert_near(look_at(&place, 0).position.y, 4.8, 0.01);
        clear_ground(&place);
    }
}

TEST(breath_lasts_twelve_seconds)
{
    ground place = lay_ground(20);
    add_volume(&place, SK_VOLUME_WATER, sk_v3(-20, 0, -20), sk_v3(20, 4, 20), ORIGIN);
    start_runner(&place, ORIGIN, (sk_input){0});
    play(&place, 11.9f);
    assert_int_equal(place.event_counts[ARENA_EVENT_HIT], 0);

    play(&place, 10);
    assert_string_equal(place.last[ARENA_EVENT_KILL].cause, "drowning");
    clear_ground(&place);
}

TEST(a_ladder_is_climbed_held_and_descended)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_block(&place, sk_v3(1, 0, -5), sk_v3(50, 8, 5));
        add_volume(&place, SK_VOLUME_LADDER, sk_v3(0.7f, 0, -1), sk_v3(1, 8, 1), sk_v3(1, 0, 0));
        start_runner(&place, sk_v3(0.5f, 0, 0), RUN_EAST);
        play(&place, 1);
        press(&place, 0, (sk_input){0});
        play(&place, 1);
        assert_int_equal(look_at(&place, 0).flags, SK_UNIT_CLIMBING);
        assert_near(look_at(&place, 0).position.y, 5, 0.1);

        press(&place, 0, (sk_input){.forward = 1, .yaw = EAST, .pitch = -1.2f});
        play(&place, 0.5f);
        assert_near(look_at(&place, 0).position.y, 2.5, 0.1);

        press(&place, 0, RUN_EAST);
        play(&place, 3);
        assert_near(look_at(&place, 0).position.y, 8, 0.01);
        assert_between(look_at(&place, 0).position.x, 5, 25);
        clear_ground(&place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_walks_and_stops_alike_at_every_rate),
        cmocka_unit_test(a_held_jump_is_one_jump_of_the_same_height_at_every_rate),
        cmocka_unit_test(stairs_are_run_up_and_down_without_leaving_the_ground),
        cmocka_unit_test(a_ledge_over_step_height_takes_a_jump),
        cmocka_unit_test(a_body_slides_along_a_wall_into_a_corner_and_out_again),
        cmocka_unit_test(a_gentle_slope_is_climbed_and_a_steep_one_is_not),
        cmocka_unit_test(a_body_can_jump_out_from_between_two_steep_slopes),
        cmocka_unit_test(long_falls_hurt_and_the_void_kills),
        cmocka_unit_test(bodies_block_each_other_but_never_lock),
        cmocka_unit_test(one_body_can_stand_on_another),
        cmocka_unit_test(a_slow_walk_works_far_from_the_origin),
        cmocka_unit_test(a_pad_throws_alike_at_every_rate),
        cmocka_unit_test(a_teleporter_turns_the_traveller_and_kills_whoever_is_at_the_exit),
        cmocka_unit_test(lava_burns_at_its_rate),
        cmocka_unit_test(a_pit_that_kills_outright_is_the_void),
        cmocka_unit_test(a_swimmer_goes_at_half_speed_and_hops_out_at_the_bank),
        cmocka_unit_test(breath_lasts_twelve_seconds),
        cmocka_unit_test(a_ladder_is_climbed_held_and_descended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
