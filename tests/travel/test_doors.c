/* Doors that open by themselves, from elsewhere, or never. */
#include "trip.h"

/* Two rooms, with a doorway in the wall at x 0. A door follows. */
#define ROOMS                                        \
    "spawns: [[-8, 0, 0]]\n"                         \
    "waypoints: [[-8, 0, 0], [8, 0, 0]]\n"           \
    "boxes:\n"                                       \
    "- {min: [-20, -1, -12], max: [12, 0, 12]}\n"    \
    "- {min: [-0.3, 0, -12], max: [0.3, 5, -1.5]}\n" \
    "- {min: [-0.3, 0, 1.5], max: [0.3, 5, 12]}\n"

#define DOOR(keys) "doors: [{min: [-0.2, 0, -1.5], max: [0.2, 4, 1.5], " keys "}]\n"
#define BUTTON "trigger: {at: [-17, 0.8, 9], size: [0.6, 0.6, 0.6]}"

static const sk_vec3 beyond = {8, 0, 0};

TEST(a_slow_door_is_waited_for_calmly)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way, ROOMS DOOR("speed: 0.6"), trip_rates[rate]);

        assert_false(trip_go(&way, beyond, 3));
        assert_true(trip_go(&way, beyond, 3));
        assert_int_equal(way.jams, 0);
        trip_close(&way);
    }
}

TEST(a_button_elsewhere_is_pressed_first)
{
    assert_crosses(ROOMS DOOR("wait: 5, " BUTTON), beyond, SK_LINK_WALK, 7);
}

TEST(a_slow_door_with_a_button_is_waited_for)
{
    assert_crosses(ROOMS DOOR("speed: 0.4, " BUTTON), beyond, SK_LINK_WALK, 10);
}

TEST(a_door_that_shuts_too_soon_counts_as_a_wall)
{
    trip way;
    trip_open(&way, ROOMS DOOR("speed: 20, wait: 0.3, " BUTTON), 60);

    assert_false(trip_go(&way, beyond, 3));
    assert_between(way.refusals, 1, 1000);
    assert_between(trip_bot(&way).position.x, -9, -7);
    trip_close(&way);
}

TEST(a_door_that_opens_from_one_side_is_passed_one_way)
{
    trip way;
    trip_open(&way, ROOMS DOOR("wait: 0.5, trigger: {min: [-3, 0, -2], max: [-1, 2, 2]}"), 60);

    assert_true(trip_go(&way, beyond, 5));
    assert_int_equal(way.refusals, 0);

    assert_false(trip_go(&way, sk_v3(-8, 0, 0), 3));
    assert_between(way.refusals, 1, 1000);
    assert_int_equal(way.jams, 0);
    trip_close(&way);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_door_is_waited_for_calmly),
        cmocka_unit_test(a_button_elsewhere_is_pressed_first),
        cmocka_unit_test(a_slow_door_with_a_button_is_waited_for),
        cmocka_unit_test(a_door_that_shuts_too_soon_counts_as_a_wall),
        cmocka_unit_test(a_door_that_opens_from_one_side_is_passed_one_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
