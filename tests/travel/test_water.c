/* Swimming: across, down, under and out, without drowning. */
#include "trip.h"

/* A pool from x 0 to 20 and 8 m deep, between two banks and two walls. */
#define POOL                                            \
    "spawns: [[-6, 0, 0]]\n"                            \
    "water: [{min: [0, -8, -5], max: [20, -0.5, 5]}]\n" \
    "boxes:\n"                                          \
    "- {min: [-10, -9, -5], max: [0, 0, 5]}\n"          \
    "- {min: [0, -9, -5], max: [20, -8, 5]}\n"          \
    "- {min: [20, -9, -5], max: [30, 0, 5]}\n"          \
    "- {min: [-10, -9, -6], max: [30, 6, -5]}\n"        \
    "- {min: [-10, -9, 5], max: [30, 6, 6]}\n"

static const sk_vec3 far_bank = {26, 0, 0};

TEST(a_pool_is_swum_across_and_climbed_out_of)
{
    assert_crosses(POOL, far_bank, SK_LINK_SWIM, 9);
}

TEST(a_wall_in_the_water_is_dived_under)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way, POOL "- {min: [9, -5, -5], max: [11, 6, 5]}\n", trip_rates[rate]);

        assert_true(trip_go(&way, far_bank, 13));
        assert_near(trip_bot(&way).health, 100.0, 0.0);
        assert_int_equal(way.failures, 0);
        trip_close(&way);
    }
}

static void assert_never_drowns(const char *yaml, sk_vec3 sunken_goal)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way, yaml, trip_rates[rate]);

        assert_true(trip_go(&way, sunken_goal, 9));
        trip_play(&way, 40);
        assert_near(trip_bot(&way).health, 100.0, 0.0);
        trip_close(&way);
    }
}

TEST(a_bot_that_is_kept_on_the_bed_comes_up_for_air)
{
    assert_never_drowns(POOL, sk_v3(10, -8, 0));
}

TEST(a_bot_that_is_kept_under_a_ceiling_goes_back_for_air)
{
    assert_never_drowns(POOL "- {min: [6, -5, -5], max: [20, 6, 5]}\n", sk_v3(11, -8, 0));
}

TEST(pickups_on_the_bed_and_in_open_water_are_fetched)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way,
                  POOL "pickups:\n"
                       "- {at: [6, -8, 2], item: armour, amount: 50}\n"
                       "- {at: [10, -4.5, -2], item: armour, amount: 50}\n",
                  trip_rates[rate]);

        trip_play(&way, 16);
        assert_between(trip_bot(&way).figures.pickups, 2, 2);
        trip_close(&way);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pool_is_swum_across_and_climbed_out_of),
        cmocka_unit_test(a_wall_in_the_water_is_dived_under),
        cmocka_unit_test(a_bot_that_is_kept_on_the_bed_comes_up_for_air),
        cmocka_unit_test(a_bot_that_is_kept_under_a_ceiling_goes_back_for_air),
        cmocka_unit_test(pickups_on_the_bed_and_in_open_water_are_fetched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
