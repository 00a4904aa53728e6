#include "drones/sky.h"

static void assert_never_taken(const sky *game, sk_unit_id drone, sk_unit_id unit)
{
    sk_drone_score score = {.size = sizeof score};
    assert_status(sk_drone_get_score(game->world, drone, unit, &score), SK_NOT_FOUND);
}

TEST(tracks_beat_wheels_and_armour_ranks_within_each)
{
    const float platings[] = {1.0f, 0.05f, 1.0f, 0.2f, 0.0f};

    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, 0.0f, 0.0f);
    float last = -INFINITY;
    for (size_t i = 0; i < COUNT_OF(platings); i++) {
        sk_unit_id vehicle =
            sky_add_vehicle(&game, i < 2 ? SK_TRAIT_TRACKED : 0, platings[i], 0, 30);
        sk_drone_score score = sky_score(&game, drone, vehicle);
        assert_near(score.distance, 50.0f, 0.01f);
        assert_near(score.total,
                    50.0f - score.tracked_bonus - score.armour_bonus + score.empty_penalty, 0.01f);
        assert_true(score.total > last);
        last = score.total;
    }
    sky_close(&game);
}

TEST(empty_and_knocked_out_vehicles_are_worth_less)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, 0.0f, 0.0f);
    sk_unit_id tank = sky_add_vehicle(&game, SK_TRAIT_TRACKED, 1.0f, 0.0f, 100.0f);
    sk_unit_id gunner = sky_add_unit(&game, SK_KIND_SOLDIER, 0.0f, 100.0f);
    assert_true(sky_score(&game, drone, tank).empty_penalty > 0.0f);
    assert_ok(sk_unit_set_vehicle(game.world, gunner, tank));
    assert_near(sky_score(&game, drone, tank).empty_penalty, 0.0f, 0.0f);

    sky_set_flags(&game, gunner, SK_UNIT_DEAD);
    sky_set_flags(&game, tank, SK_UNIT_IMMOBILE);
    assert_near(sky_score(&game, drone, tank).knocked_out_penalty, 0.0f, 0.0f);
    sky_set_flags(&game, tank, SK_UNIT_IMMOBILE | SK_UNIT_DISARMED);
    assert_true(sky_score(&game, drone, tank).knocked_out_penalty > 0.0f);
    sky_close(&game);
}

TEST(up_to_four_neighbours_in_the_blast_count)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 0.0f);
    sk_unit_id soldier = sky_add_unit(&game, SK_KIND_SOLDIER, 0.0f, 100.0f);
    sky_add_unit(&game, SK_KIND_SOLDIER, 11.0f, 100.0f);
    for (int i = 0; i < 7; i++) {
        assert_near(sky_score(&game, drone, soldier).crowd_bonus, 60.0f * sk_min((float)i, 4.0f),
                    0.0f);
        sky_add_unit(&game, SK_KIND_SOLDIER, (float)i, 101.0f);
    }
    sky_close(&game);
}

TEST(some_are_never_targets)
{
    sky game;
    sky_open(&game);
    sk_unit_id drone = sky_add_drone(&game, 0, 0.0f, 0.0f);
    sk_unit_id truck = sky_add_vehicle(&game, 0, 0.0f, 0.0f, 100.0f);
    sk_unit_id driver = sky_add_unit(&game, SK_KIND_SOLDIER, 0.0f, 100.0f);
    sk_unit_id downed = sky_add_unit(&game, SK_KIND_SOLDIER, 0.0f, 50.0f);
    assert_ok(sk_unit_set_vehicle(game.world, driver, truck));
    sky_set_flags(&game, downed, SK_UNIT_DOWNED);

    assert_never_taken(&game, drone, truck);
    assert_never_taken(&game, drone, driver);
    assert_never_taken(&game, drone, downed);
    assert_never_taken(&game, drone, sky_add_unit(&game, SK_KIND_AIRCRAFT, 0.0f, 20.0f));
    sky_run(&game, 2.0f);
    assert_string_equal(sk_bot_activity(game.world, drone), "loiter");
    sky_close(&game);
}

TEST(the_best_in_sight_is_taken_and_its_own_hull_hides_nothing)
{
    sky game;
    sky_open(&game);
    game.box_low = sk_v3(-20.0f, -1.0f, -120.0f);
    game.box_high = sk_v3(20.0f, 5.0f, -80.0f);
    sk_unit_id drone = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, 0.0f, 0.0f);
    for (int i = 0; i < 5; i++) {
        sky_add_vehicle(&game, SK_TRAIT_TRACKED, 1.0f, (float)i, -100.0f);
    }
    sky_add_vehicle(&game, 0, 0.0f, 100.0f, 0.0f);
    sk_unit_id carrier = sky_add_vehicle(&game, 0, 0.5f, 200.0f, 0.0f);
    sky_run(&game, 1.0f);
    assert_true(sky_targets(&game, drone, carrier));

    sky_step(&game);
    const sk_ray *rays;
    require(sk_world_rays(game.world, &rays) > 0);
    assert_int_equal(rays[0].mask, SK_MASK_SIGHT);
    assert_int_equal(rays[0].ignore.slot, carrier.slot);
    sky_close(&game);
}

TEST(drones_that_choose_together_spread_out_by_quota)
{
    sky game;
    sky_open(&game);
    sk_unit_id tank = sky_add_vehicle(&game, SK_TRAIT_TRACKED, 1.0f, 0.0f, -400.0f);
    sk_unit_id trucks[] = {sky_add_vehicle(&game, 0, 0.0f, 30.0f, -400.0f),
                           sky_add_vehicle(&game, 0, 0.0f, 60.0f, -400.0f)};
    sk_unit_id drones[5];
    for (size_t i = 0; i < COUNT_OF(drones); i++) {
        drones[i] = sky_add_drone(&game, SK_TRAIT_ANTI_TANK, (float)i, 0.0f);
    }
    sky_run(&game, 1.0f);
    assert_true(sky_targets(&game, drones[2], tank));
    assert_true(sky_targets(&game, drones[3], trucks[0]));
    assert_true(sky_targets(&game, drones[4], trucks[1]));

    sky_set_flags(&game, drones[0], SK_UNIT_DEAD);
    sky_run(&game, 1.0f);
    assert_true(sky_score(&game, drones[4], tank).quota_penalty > 0.0f);
    sky_run(&game, 2.5f);
    assert_int_equal(sky_score(&game, drones[4], tank).marks, 2);
    assert_near(sky_score(&game, drones[4], tank).quota_penalty, 0.0f, 0.0f);
    sky_close(&game);
}

TEST(another_owner_sees_the_mark_and_can_fly_on)
{
    sky games[2];
    sk_unit_id truck;
    sk_unit_id first;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        sky_open(&games[i]);
        truck = sky_add_vehicle(&games[i], 0, 0.0f, 0.0f, -300.0f);
        first = sky_add_drone(&games[i], SK_TRAIT_ANTI_TANK, 0.0f, 0.0f);
    }
    sky *remote = &games[1];
    assert_ok(sk_world_set_owner(remote->world, 7, 0));
    sk_unit_id second = sky_add_drone(remote, SK_TRAIT_ANTI_TANK, 0.0f, 0.0f);
    assert_ok(sk_drone_report_mark(remote->world, first, truck));
    assert_int_equal(sky_score(remote, second, truck).marks, 1);
    sky_run(remote, 4.0f);
    assert_int_equal(sky_score(remote, second, truck).marks, 0);

    uint8_t bytes[SK_MAX_SYNC_BYTES];
    size_t size;
    sky_run(&games[0], 1.0f);
    assert_ok(sk_bot_save_sync(games[0].world, first, bytes, sizeof bytes, &size));
    assert_ok(sk_world_load_sync(remote->world, bytes, size));
    assert_int_equal(sky_score(remote, second, truck).marks, 1);

    assert_ok(sk_unit_hand_over(remote->world, first, 7));
    assert_int_equal(sky_fly_to_end(remote, first, 20.0f).outcome, SK_DRONE_STRUCK);
    sky_close(&games[0]);
    sky_close(remote);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracks_beat_wheels_and_armour_ranks_within_each),
        cmocka_unit_test(empty_and_knocked_out_vehicles_are_worth_less),
        cmocka_unit_test(up_to_four_neighbours_in_the_blast_count),
        cmocka_unit_test(some_are_never_targets),
        cmocka_unit_test(the_best_in_sight_is_taken_and_its_own_hull_hides_nothing),
        cmocka_unit_test(drones_that_choose_together_spread_out_by_quota),
        cmocka_unit_test(another_owner_sees_the_mark_and_can_fly_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
