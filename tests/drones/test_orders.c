#include "drones/sky.h"

TEST(given_a_point_it_hunts_there_and_not_on_the_way)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 0.0f);
    sky_add_unit(&game, SK_KIND_SOLDIER, 0.0f, -100.0f);
    sk_unit_id far = sky_add_unit(&game, SK_KIND_SOLDIER, 1000.0f, 0.0f);
    assert_ok(sk_drone_hunt_at(game.world, drone, sk_v3(900.0f, 0.0f, 0.0f)));
    assert_int_equal(sky_fly_to_end(&game, drone, 60.0f).target.slot, far.slot);
    sky_close(&game);
}

TEST(given_a_unit_it_attacks_no_other)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, 0.0f, 0.0f);
    sky_add_vehicle(&game, SK_TRAIT_TRACKED, 1.0f, 0.0f, -100.0f);
    sk_unit_id truck = sky_add_vehicle(&game, 0, 0.0f, 300.0f, 0.0f);
    assert_ok(sk_drone_attack(game.world, drone, truck));
    sky_run(&game, 1.0f);
    assert_true(sky_targets(&game, drone, truck));

    sky_set_flags(&game, truck, SK_UNIT_DEAD);
    sky_run(&game, 3.0f);
    assert_string_equal(sk_bot_activity(game.world, drone), "loiter");
    sky_close(&game);
}

TEST(a_drone_that_someone_flies_is_never_touched)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 0.0f);
    sky_run(&game, 1.0f);
    sky_set_flags(&game, drone, SK_UNIT_PILOTED);
    sk_vec3 taken_at = sky_state(&game, drone).position;
    assert_status(sk_drone_create(game.world, drone, NULL), SK_BAD_ARGUMENT);

    sky_set_flags(&game, drone, 0);
    sky_run(&game, 1.0f);
    assert_near(sk_distance(sky_state(&game, drone).position, taken_at), 0.0f, 0.0f);
    assert_status(sk_drone_hunt_at(game.world, drone, taken_at), SK_NOT_FOUND);
    assert_status(sk_bot_create(game.world, drone, NULL), SK_BAD_ARGUMENT);
    sky_close(&game);
}

TEST(one_that_the_game_moves_flies_on_from_there)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 0.0f);
    sky_run(&game, 1.0f);

    sk_unit_state state = sky_state(&game, drone);
    state.position.x = 500.0f;
    assert_ok(sk_unit_set_state(game.world, drone, &state));
    sky_step(&game);
    assert_near(sky_drone(&game, drone).position.x, 500.0f, 2.0f);
    sky_close(&game);
}

TEST(autonomy_goes_to_the_named_else_the_linked_else_those_near)
{
    sky game;
    sky_open(&game);
    sk_unit_id drones[5];
    for (size_t i = 0; i < COUNT_OF(drones); i++) {
        drones[i] = sky_add_drone(&game, 0, 100.0f * (float)i, 0.0f);
    }
    sky_set_flags(&game, drones[0], SK_UNIT_PILOTED);

    uint32_t count;
    sk_drone_selection selection = {sizeof selection, 2,      drones[4],
                                    sk_v3(0, 0, 0),   350.0f, &drones[1]};
    assert_ok(sk_drones_disable(game.world, &selection, &count));
    assert_int_equal(count, 1);
    assert_null(sk_bot_actions(game.world, drones[4]));

    selection.named = (sk_unit_id){0};
    assert_ok(sk_drones_disable(game.world, &selection, &count));
    assert_int_equal(count, 2);
    assert_non_null(sk_bot_actions(game.world, drones[3]));

    sk_drone_def autonomy = {sizeof autonomy, SK_HUNT_VEHICLES, 15.0f, 300.0f, 60.0f, 99.0f};
    selection.linked_count = 0;
    assert_ok(sk_drones_enable(game.world, &selection, &autonomy, &count));
    assert_int_equal(count, 3);

    sk_unit_id truck = sky_add_vehicle(&game, 0, 0.0f, -190.0f, 0.0f);
    sky_run(&game, 8.0f);
    assert_true(sky_targets(&game, drones[1], truck));
    assert_false(sky_targets(&game, drones[2], truck));
    assert_near(sk_length(sky_drone(&game, drones[2]).velocity), 15.0f, 0.01f);
    assert_near(sky_drone(&game, drones[2]).position.y, 60.0f, 3.0f);

    autonomy.speed = NAN;
    assert_status(sk_drones_enable(game.world, &selection, &autonomy, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_drones_disable(game.world, NULL, NULL), SK_BAD_ARGUMENT);
    sky_close(&game);
}

TEST(one_that_finds_nothing_expires_and_its_end_waits_to_be_read)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 0.0f);
    sk_drone_end end = {.size = sizeof end};
    sky_run(&game, 299.0f);
    assert_false(sk_world_next_drone_end(game.world, &end));

    sky_run(&game, 10.0f);
    assert_true(sky_state(&game, drone).flags & SK_UNIT_DEAD);
    assert_true(sk_world_next_drone_end(game.world, &end));
    assert_int_equal(end.outcome, SK_DRONE_EXPIRED);
    assert_false(sk_world_next_drone_end(game.world, &end));
    sky_close(&game);
}

/* How far from the original's a copy's strike lands, when it is made in the middle of a swing. */
static float drift_after_loading(uint32_t part, sk_status expected)
{
    static uint8_t bytes[1 << 16];

    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, 0.0f, 200.0f);
    sky_set_velocity(&game, sky_add_vehicle(&game, 0, 0.0f, 0.0f, 0.0f), sk_v3(0.0f, 0.0f, 5.0f));
    sky_run(&game, 4.0f);

    size_t size;
    assert_ok(sk_world_save(game.world, bytes, sizeof bytes, &size));
    sk_drone_end first = sky_fly_to_end(&game, drone, 30.0f);
    assert_status(sk_world_load(game.world, bytes, size, part, NULL), expected);
    sk_drone_end second = sky_fly_to_end(&game, drone, 30.0f);

    assert_int_not_equal(second.face, SK_HULL_FRONT);
    sky_close(&game);
    return sk_distance(first.position, second.position);
}

TEST(drones_are_in_snapshots)
{
    assert_near(drift_after_loading(SK_LOAD_EXACT, SK_OK), 0.0f, 0.0f);
    assert_near(drift_after_loading(SK_LOAD_DURABLE, SK_PARTIAL), 0.0f, 5.0f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(given_a_point_it_hunts_there_and_not_on_the_way),
        cmocka_unit_test(given_a_unit_it_attacks_no_other),
        cmocka_unit_test(a_drone_that_someone_flies_is_never_touched),
        cmocka_unit_test(one_that_the_game_moves_flies_on_from_there),
        cmocka_unit_test(autonomy_goes_to_the_named_else_the_linked_else_those_near),
        cmocka_unit_test(one_that_finds_nothing_expires_and_its_end_waits_to_be_read),
        cmocka_unit_test(drones_are_in_snapshots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
