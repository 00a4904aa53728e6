/* A bot crosses each kind of link, at 20, 60 and 144 Hz. */
#include "trip.h"

/* A floor from x -12 to 0 with the spawn, and the start of the list of boxes. */
#define HOME                 \
    "spawns: [[-9, 0, 0]]\n" \
    "boxes:\n"               \
    "- {min: [-12, -1, -5], max: [0, 0, 5]}\n"

#define TOWER HOME "- {min: [0, -1, -5], max: [8, 6, 5]}\n"
#define LIFT "lifts: [{min: [-3, -0.3, -1.5], max: [0, 0.1, 1.5], rise: 5.9, speed: 4, wait: 1}]\n"

TEST(a_beam_too_narrow_for_the_mesh_is_walked)
{
    assert_crosses(HOME "- {min: [0, -1, -0.3], max: [2, 0, 0.3]}\n"
                        "- {min: [2, -1, -5], max: [12, 0, 5]}\n",
                   sk_v3(9, 0, 3), SK_LINK_WALK, 4);
}

TEST(a_drop_is_run_off)
{
    assert_crosses(HOME "- {min: [-2, -6, -5], max: [12, -5, 5]}\n"
                        "waypoints: [[9, -5, 0]]\n",
                   sk_v3(9, -5, 3), SK_LINK_DROP, 4);
}

TEST(a_gap_is_jumped)
{
    assert_crosses(HOME "- {min: [4, -1, -5], max: [14, 0, 5]}\n", sk_v3(9, 0, 3), SK_LINK_JUMP, 4);
}

TEST(a_ledge_is_jumped_onto)
{
    assert_crosses(HOME "- {min: [0, -1, -5], max: [10, 1.3, 5]}\n", sk_v3(7, 1.3f, 3),
                   SK_LINK_JUMP, 4);
}

TEST(a_ledge_higher_than_the_jump_is_mounted_with_a_step)
{
    assert_crosses(HOME "- {min: [0, -1, -5], max: [10, 1.75, 5]}\n", sk_v3(7, 1.75f, 3),
                   SK_LINK_JUMP, 4);
}

TEST(a_pad_is_taken)
{
    assert_crosses(TOWER "pads: [{at: [-4, 0, 0], size: [2, 0.3, 2], to: [3, 6, 0]}]\n",
                   sk_v3(6, 6, 3), SK_LINK_PAD, 5);
}

TEST(a_teleporter_is_taken)
{
    assert_crosses(
        TOWER "teleporters: [{at: [-4, 0, 0], size: [1.5, 2.5, 1.5], to: [2, 6, 0], yaw: -90}]\n",
        sk_v3(6, 6, 3), SK_LINK_TELEPORT, 4);
}

TEST(a_ladder_is_climbed)
{
    assert_crosses(TOWER "ladders: [{min: [-0.4, 0, 1], max: [0, 6, 2], facing: +x}]\n",
                   sk_v3(6, 6, -3), SK_LINK_LADDER, 6);
}

TEST(a_ladder_too_tall_to_drop_from_is_climbed_down)
{
    assert_crosses(HOME "- {min: [-1, -20, -5], max: [0, -1, 5]}\n"
                        "- {min: [0, -21, -5], max: [10, -20, 5]}\n"
                        "ladders: [{min: [0, -20, 1], max: [0.4, 0, 2], facing: -x}]\n",
                   sk_v3(7, -20, -3), SK_LINK_LADDER, 9);
}

TEST(a_lift_is_ridden)
{
    assert_crosses(TOWER LIFT, sk_v3(6, 6, 3), SK_LINK_LIFT, 6);
}

TEST(a_lift_that_is_away_is_waited_for_calmly)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way, TOWER LIFT, trip_rates[rate]);
        trip_go(&way, trip_bot(&way).position, 0.1f);

        uint32_t rider = trip_add_player(&way, sk_v3(-1.5f, 0.1f, 0), false);
        trip_play(&way, 0.5f);
        assert_ok(arena_remove_player(way.match, rider));
        assert_between(arena_mover_offsets(way.match)[0].y, 1, 3);

        assert_true(trip_go(&way, sk_v3(6, 6, 3), 9));
        assert_int_equal(way.crossed[SK_LINK_LIFT], 1);
        assert_int_equal(way.failures + way.jams, 0);
        trip_close(&way);
    }
}

static sk_level *chasm_with_a_shuttle(void)
{
    sk_level *banks = import_text(HOME "- {min: [18, -1, -5], max: [28, 0, 5]}\n");
    sk_level_builder *builder = NULL;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    assert_ok(sk_level_add_level(builder, banks, SK_PART_GEOMETRY | SK_PART_POINTS));
    sk_level_destroy(banks);

    sk_mover shuttle;
    sk_mover_init(&shuttle, sizeof shuttle);
    shuttle.kind = SK_MOVER_SHUTTLE;
    shuttle.travel = sk_v3(15, 0, 0);
    shuttle.speed = 7;
    shuttle.wait_s = 1.5f;
    assert_ok(sk_level_add_mover(builder, &shuttle));
    assert_ok(sk_level_add_box(builder, sk_v3(0, -0.5f, -2), sk_v3(3, 0, 2), SK_MASK_SOLID, 0));

    sk_level *geometry = NULL;
    assert_ok(sk_level_build(builder, &geometry, NULL));
    sk_level_builder_destroy(builder);
    return bake_and_destroy(geometry);
}

TEST(a_shuttle_is_ridden_there_and_back)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open_level(&way, chasm_with_a_shuttle(), trip_rates[rate]);

        assert_true(trip_go(&way, sk_v3(26, 0, 3), 14));
        assert_true(trip_go(&way, sk_v3(-9, 0, 3), 14));
        assert_int_equal(way.crossed[SK_LINK_LIFT], 2);
        assert_int_equal(way.failures + way.jams, 0);
        trip_close(&way);
    }
}

/* The short way is a link that a game has put straight through a wall. */
static sk_level *wall_with_a_false_link(void)
{
    sk_level *baked = bake_and_destroy(import_text("spawns: [[-5, 0, 0]]\n"
                                                   "boxes:\n"
                                                   "- {min: [-10, -1, -5], max: [10, 0, 25]}\n"
                                                   "- {min: [-0.5, 0, -5], max: [0.5, 5, 20]}\n"));
    sk_level_builder *builder = NULL;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    assert_ok(
        sk_level_add_level(builder, baked, SK_PART_GEOMETRY | SK_PART_POLYGONS | SK_PART_POINTS));
    sk_level_destroy(baked);

    sk_link link;
    sk_link_init(&link, sizeof link);
    link.start = sk_v3(-2, 0, 0);
    link.end = sk_v3(2, 0, 0);
    assert_ok(sk_level_add_link(builder, &link));

    sk_level *level = NULL;
    assert_ok(sk_level_build(builder, &level, NULL));
    sk_level_builder_destroy(builder);
    return level;
}

TEST(a_link_that_keeps_failing_is_given_up_for_another_route)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open_level(&way, wall_with_a_false_link(), trip_rates[rate]);

        assert_true(trip_go(&way, sk_v3(5, 0, 0), 13));
        assert_int_equal(way.failures, 2);
        trip_close(&way);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beam_too_narrow_for_the_mesh_is_walked),
        cmocka_unit_test(a_drop_is_run_off),
        cmocka_unit_test(a_gap_is_jumped),
        cmocka_unit_test(a_ledge_is_jumped_onto),
        cmocka_unit_test(a_ledge_higher_than_the_jump_is_mounted_with_a_step),
        cmocka_unit_test(a_pad_is_taken),
        cmocka_unit_test(a_teleporter_is_taken),
        cmocka_unit_test(a_ladder_is_climbed),
        cmocka_unit_test(a_ladder_too_tall_to_drop_from_is_climbed_down),
        cmocka_unit_test(a_lift_is_ridden),
        cmocka_unit_test(a_lift_that_is_away_is_waited_for_calmly),
        cmocka_unit_test(a_shuttle_is_ridden_there_and_back),
        cmocka_unit_test(a_link_that_keeps_failing_is_given_up_for_another_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
