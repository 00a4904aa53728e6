#include "arena/ground.h"

static sk_vec3 offset(const ground *place)
{
    return arena_mover_offsets(place->match)[0];
}

TEST(a_door_opens_for_a_runner_and_shuts_behind)
{
    ground place = lay_ground(20);
    add_mover(&place, SK_MOVER_DOOR, sk_v3(10, 0, -3), sk_v3(10.5f, 3, 3), sk_v3(0, 3, 0),
              sk_v3(2, 0, 0));
    start_match(&place);
    join(&place, scripted(sk_v3(0, 0, 0)));
    play(&place, 1);
    assert_near(offset(&place).y, 0, 0);

    press(&place, 0, (sk_input){.forward = 1, .yaw = EAST});
    play(&place, 1.3f);
    assert_near(look_at(&place, 0).position.x, 9.53, 0.01);
    play(&place, 1);
    assert_between(look_at(&place, 0).position.x, 15, 20);
    assert_near(offset(&place).y, 3, 0);

    play(&place, 4);
    assert_near(offset(&place).y, 0, 0);
    clear_ground(&place);
}

TEST(a_lift_carries_its_rider_up_and_down_at_every_rate)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_mover(&place, SK_MOVER_LIFT, sk_v3(-2, -0.5f, -2), sk_v3(2, 0, 2), sk_v3(0, 6, 0),
                  sk_v3(0, 1, 0));
        start_match(&place);
        join(&place, scripted(sk_v3(0, 0, 0)));

        for (long left = lroundf(5.5f * place.hz); left > 0; left--) {
            tick(&place);
            assert_near(look_at(&place, 0).position.y, offset(&place).y, 0.01);
        }
        assert_near(offset(&place).y, 1.5, 0.15);
        clear_ground(&place);
    }
}

TEST(a_shuttle_carries_its_rider_sideways)
{
    ground place = lay_ground(60);
    add_mover(&place, SK_MOVER_SHUTTLE, sk_v3(-2, 3, -2), sk_v3(2, 4, 2), sk_v3(9, 0, 0),
              sk_v3(0, 0, 0));
    start_match(&place);
    join(&place, scripted(sk_v3(0, 4, 0)));

    play(&place, 4);
    assert_near(look_at(&place, 0).position.x, 9, 0.01);
    play(&place, 5);
    assert_near(look_at(&place, 0).position.x, 0, 0.01);
    clear_ground(&place);
}

TEST(a_mover_pushes_a_body_and_turns_back_rather_than_crush_it)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_mover(&place, SK_MOVER_SHUTTLE, sk_v3(-1, 0, -2), sk_v3(0, 3, 2), sk_v3(6, 0, 0),
                  sk_v3(0, 0, 0));
        add_block(&place, sk_v3(6, 0, -2), sk_v3(7, 3, 2));
        start_match(&place);
        join(&place, scripted(sk_v3(2, 0, 0)));
        play(&place, 4);

        assert_near(look_at(&place, 0).position.x, 5.5, 0.05);
        assert_near(offset(&place).x, 0, 0);
        clear_ground(&place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_opens_for_a_runner_and_shuts_behind),
        cmocka_unit_test(a_lift_carries_its_rider_up_and_down_at_every_rate),
        cmocka_unit_test(a_shuttle_carries_its_rider_sideways),
        cmocka_unit_test(a_mover_pushes_a_body_and_turns_back_rather_than_crush_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
