/* Keeping to the mesh, and getting back to it. */
#include "trip.h"

#include <skirmish/maths.h>

/* A floor over the void, with a shallow pit of lava from x 4 to 12. */
#define ISLAND                                                        \
    "spawns: [[-3, 0, 0]]\n"                                          \
    "hazards: [{min: [4, -1, -6], max: [12, -0.6, 6], damage: 30}]\n" \
    "boxes:\n"                                                        \
    "- {min: [-8, -2, -6], max: [4, 0, 6]}\n"                         \
    "- {min: [4, -2, -6], max: [12, -1, 6]}\n"

TEST(dodging_never_leads_off_a_ledge_or_into_lava)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way, ISLAND, trip_rates[rate]);
        float farthest = 0;

        for (int turn = 0; turn < 16; turn++) {
            trip_push(sk_direction(2.4f * (float)turn, 0));
            trip_play(&way, 1.5f);

            assert_near(trip_bot(&way).position.y, 0.0, 0.1);
            farthest = sk_max(farthest, fabsf(trip_bot(&way).position.z));
        }
        assert_near(trip_bot(&way).health, 100.0, 0.0);
        assert_between(farthest, 3, 6.4);
        trip_close(&way);
    }
}

TEST(a_bot_gets_out_of_lava_at_once_whatever_it_is_doing)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way, ISLAND, trip_rates[rate]);
        trip_push(sk_v3(1, 0, 0));
        trip_play(&way, 0.5f);

        assert_ok(arena_teleport_player(way.match, way.bot, sk_v3(10, -1, 0), 0));
        trip_play(&way, 2);
        assert_near(trip_bot(&way).position.y, 0.0, 0.1);
        assert_between(trip_bot(&way).health, 60, 99);
        trip_close(&way);
    }
}

TEST(a_bot_that_is_knocked_onto_a_perch_finds_its_way_back)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way, ISLAND "- {at: [-3, 0, 3], size: [0.6, 4, 0.6]}\n", trip_rates[rate]);

        assert_ok(arena_teleport_player(way.match, way.bot, sk_v3(-3, 4, 3), 0));
        assert_true(trip_go(&way, sk_v3(0, 0, -3), 4));
        trip_close(&way);
    }
}

TEST(a_fast_landing_does_not_skid_over_the_edge)
{
    assert_crosses("spawns: [[-6, 0, 0]]\n"
                   "waypoints: [[24, 0, 6]]\n"
                   "pads: [{at: [-1, 0, 0], size: [2, 0.3, 2], to: [24, 0, 0], arc: 4}]\n"
                   "boxes:\n"
                   "- {min: [-8, -1, -4], max: [0, 0, 4]}\n"
                   "- {min: [20, -1, -4], max: [27, 0, 8]}\n",
                   sk_v3(24, 0, 6), SK_LINK_PAD, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dodging_never_leads_off_a_ledge_or_into_lava),
        cmocka_unit_test(a_bot_gets_out_of_lava_at_once_whatever_it_is_doing),
        cmocka_unit_test(a_bot_that_is_knocked_onto_a_perch_finds_its_way_back),
        cmocka_unit_test(a_fast_landing_does_not_skid_over_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
