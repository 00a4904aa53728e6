/* What the baker reports as in reach, a bot really collects. */
#include "trip.h"

#include <skirmish/bake.h>

#define FLOOR                \
    "spawns: [[-9, 0, 0]]\n" \
    "boxes:\n"               \
    "- {min: [-12, -1, -5], max: [0, 0, 5]}\n"

#define PRIZE(at) "pickups: [{at: " at ", item: armour, amount: 100}]\n"

static uint32_t reach_of_prize(const sk_level *level)
{
    sk_level_info info = {.size = sizeof info};
    uint32_t reach[64];
    assert_ok(sk_level_get_info(level, &info));
    require(info.point_count <= COUNT_OF(reach));
    assert_ok(sk_level_check_reach(level, reach, info.point_count));

    sk_point point = {.size = sizeof point};
    for (uint32_t i = 0; sk_level_get_point(level, i, &point) == SK_OK; i++) {
        if (point.kind == SK_POINT_PICKUP) {
            return reach[i];
        }
    }
    return SK_NONE;
}

static void assert_collected(const char *yaml, bool expected)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way, yaml, trip_rates[rate]);
        assert_int_equal(reach_of_prize(way.level) == SK_REACH_OK, expected);

        trip_play(&way, 5);
        assert_int_equal(trip_bot(&way).figures.pickups, expected);
        assert_true(trip_go(&way, sk_v3(-9, 0, 0), 8));
        trip_close(&way);
    }
}

TEST(a_pickup_overhead_is_jumped_for)
{
    assert_collected(FLOOR PRIZE("[-3, 2.7, 2]"), true);
}

TEST(a_pickup_beyond_a_jump_is_left_alone)
{
    assert_collected(FLOOR PRIZE("[-3, 3.5, 2]"), false);
}

TEST(a_pickup_on_a_post_is_jumped_to)
{
    assert_collected(FLOOR "- {at: [2.5, -3, 0], size: [0.9, 3, 0.9]}\n" PRIZE("[2.5, 0, 0]"),
                     true);
}

TEST(a_pickup_in_the_arc_of_a_pad_is_flown_through)
{
    assert_collected(FLOOR "- {min: [0, -1, -5], max: [20, 0, 5]}\n"
                           "pads: [{at: [-2, 0, 3], size: [2, 0.3, 2], apex: [5, 8, 3]}]\n" PRIZE(
                               "[3.5, 7.8, 3]"),
                     true);
}

TEST(a_pickup_on_a_lift_is_ridden_off_with)
{
    assert_collected(
        FLOOR "- {min: [4, -1, -5], max: [10, 4, 5]}\n"
              "- {min: [0, -1, -5], max: [4, 0, 5]}\n"
              "lifts: [{min: [0, -0.3, -2], max: [4, 0.1, 2], rise: 3.9}]\n" PRIZE("[2, 0.1, 0]"),
        true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pickup_overhead_is_jumped_for),
        cmocka_unit_test(a_pickup_beyond_a_jump_is_left_alone),
        cmocka_unit_test(a_pickup_on_a_post_is_jumped_to),
        cmocka_unit_test(a_pickup_in_the_arc_of_a_pad_is_flown_through),
        cmocka_unit_test(a_pickup_on_a_lift_is_ridden_off_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
