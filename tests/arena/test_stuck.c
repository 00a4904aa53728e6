#include "arena/ground.h"

static const sk_vec3 FAR_EAST = {95, 0, 0};
static const sk_vec3 FAR_WEST = {-95, 0, 0};

static void add_walkway(ground *place, float x0, float z0, float x1, float z1)
{
    const sk_vec3 corners[] = {{x0, 0, z0}, {x0, 0, z1}, {x1, 0, z1}, {x1, 0, z0}};
    assert_ok(sk_level_add_polygon(place->builder, corners, 4, SK_AREA_GROUND));
}

/* The player starts at the origin. A wall at z = 2 is open only at its far west end. */
static ground start_walker(void)
{
    ground place = lay_ground(20);
    add_block(&place, sk_v3(-90, 0, 2), sk_v3(100, 4, 3));
    add_walkway(&place, -99, -50, 99, 1.5f);
    add_walkway(&place, -99, 1.5f, -91, 3.5f);
    add_walkway(&place, -99, 3.5f, 99, 50);

    start_match(&place);
    join(&place, scripted(sk_v3(0, 0, 0)));
    return place;
}

static void travel(ground *place, sk_vec3 destination, sk_input input, float seconds)
{
    assert_ok(arena_set_destination(place->match, 0, &destination));
    press(place, 0, input);
    play(place, seconds);
}

static double stuck_s(const ground *place)
{
    return look_at(place, 0).figures.stuck_s;
}

TEST(standing_counts_in_full_once_it_has_lasted_ten_seconds)
{
    ground place = start_walker();
    play(&place, 9.9f);
    assert_near(stuck_s(&place), 0, 0);

    play(&place, 5.2f);
    assert_near(stuck_s(&place), 15, 0);
    assert_int_equal(place.event_counts[ARENA_EVENT_STUCK], 1);
    assert_string_equal(place.last[ARENA_EVENT_STUCK].cause, "idle");
    clear_ground(&place);
}

TEST(shuffling_round_one_spot_counts)
{
    ground place = start_walker();
    for (int leg = 0; leg < 12; leg++) {
        press(&place, 0, (sk_input){.forward = 0.18f, .yaw = leg % 2 ? EAST : WEST});
        play(&place, 1);
    }
    assert_near(stuck_s(&place), 12, 0.25);
    clear_ground(&place);
}

TEST(a_shot_every_few_seconds_is_not_standing_idle)
{
    ground place = start_walker();
    for (int shot = 0; shot < 3; shot++) {
        press(&place, 0, (sk_input){.buttons = SK_BUTTON_FIRE});
        tick(&place);
        press(&place, 0, (sk_input){0});
        play(&place, 9);
    }
    assert_near(stuck_s(&place), 0, 0);
    clear_ground(&place);
}

TEST(running_at_a_wall_counts_after_five_seconds_and_each_moment_once)
{
    ground place = start_walker();
    sk_vec3 behind_wall = {0, 0, 10};
    sk_input at_wall = {.forward = 1, .yaw = SK_PI};
    travel(&place, behind_wall, at_wall, 4.9f);
    assert_near(stuck_s(&place), 0, 0);

    travel(&place, behind_wall, at_wall, 0.2f);
    assert_near(stuck_s(&place), 5, 0);
    assert_string_equal(place.last[ARENA_EVENT_STUCK].cause, "no_progress");

    travel(&place, behind_wall, at_wall, 15);
    assert_near(stuck_s(&place), 20, 0);
    assert_int_equal(place.event_counts[ARENA_EVENT_STUCK], 1);
    clear_ground(&place);
}

TEST(gain_is_measured_along_the_path_and_not_as_the_crow_flies)
{
    ground place = start_walker();
    travel(&place, sk_v3(0, 0, 10), (sk_input){.forward = 1, .yaw = WEST}, 8);
    assert_near(stuck_s(&place), 0, 0);

    travel(&place, sk_v3(0, 0, 10), (sk_input){.forward = 1, .yaw = EAST}, 8);
    assert_near(stuck_s(&place), 8, 0.5);
    clear_ground(&place);
}

TEST(dithering_between_two_goals_counts)
{
    const float leg_lengths_s[] = {0.4f, 0.75f, 1, 1.5f};

    for (size_t i = 0; i < COUNT_OF(leg_lengths_s); i++) {
        ground place = start_walker();
        for (bool east = true; arena_get_info(place.match).seconds < 30; east = !east) {
            travel(&place, east ? FAR_EAST : FAR_WEST,
                   (sk_input){.forward = 1, .yaw = east ? EAST : WEST}, leg_lengths_s[i]);
        }
        assert_between(stuck_s(&place), 20, 31);
        clear_ground(&place);
    }
}

TEST(turning_back_walking_slowly_and_being_set_back_do_not_count)
{
    ground place = start_walker();
    travel(&place, FAR_EAST, (sk_input){.forward = 1, .yaw = EAST}, 6);
    travel(&place, FAR_WEST, (sk_input){.forward = 1, .yaw = WEST}, 8);
    travel(&place, FAR_WEST, (sk_input){.forward = 0.04f, .yaw = WEST}, 15);
    assert_ok(arena_teleport_player(place.match, 0, sk_v3(80, 0, -20), WEST));
    travel(&place, FAR_WEST, (sk_input){.forward = 1, .yaw = WEST}, 12);

    assert_near(stuck_s(&place), 0, 0);
    clear_ground(&place);
}

TEST(a_brief_pause_does_not_reset_the_clock)
{
    ground place = start_walker();
    for (int attempt = 0; attempt < 3; attempt++) {
        travel(&place, FAR_EAST, (sk_input){0}, 2.5f);
        assert_ok(arena_set_destination(place.match, 0, NULL));
        play(&place, 0.5f);
    }
    assert_near(stuck_s(&place), 7.5, 0.25);
    clear_ground(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standing_counts_in_full_once_it_has_lasted_ten_seconds),
        cmocka_unit_test(shuffling_round_one_spot_counts),
        cmocka_unit_test(a_shot_every_few_seconds_is_not_standing_idle),
        cmocka_unit_test(running_at_a_wall_counts_after_five_seconds_and_each_moment_once),
        cmocka_unit_test(gain_is_measured_along_the_path_and_not_as_the_crow_flies),
        cmocka_unit_test(dithering_between_two_goals_counts),
        cmocka_unit_test(turning_back_walking_slowly_and_being_set_back_do_not_count),
        cmocka_unit_test(a_brief_pause_does_not_reset_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
