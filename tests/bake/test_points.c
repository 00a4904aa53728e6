#include "yard.h"

static uint32_t count_points(const sk_level *level, uint32_t kind, const char *label)
{
    sk_point point = {.size = sizeof point};
    uint32_t count = 0;

    for (uint32_t i = 0; sk_level_get_point(level, i, &point) == SK_OK; i++) {
        count += point.kind == kind && strncmp(point.label, label, strlen(label)) == 0;
    }
    return count;
}

static void assert_all_points_at_height(const sk_level *level, float height)
{
    sk_point point = {.size = sizeof point};

    assert_true(count_points(level, SK_POINT_SPAWN, "") >= 4);
    for (uint32_t i = 0; sk_level_get_point(level, i, &point) == SK_OK; i++) {
        assert_near(point.position.y, height, 0.1);
    }
}

/* 40 m square inside, with a roof that is larger than its floor. */
static yard *closed_hall(void)
{
    yard *map = new_yard(NULL);

    add_block(map, sk_v3(-21, -1, -21), sk_v3(21, 0, 21));
    add_block(map, sk_v3(-23, 5, -23), sk_v3(23, 6, 23));
    add_block(map, sk_v3(-21, 0, -21), sk_v3(-20, 5, 21));
    add_block(map, sk_v3(20, 0, -21), sk_v3(21, 5, 21));
    add_block(map, sk_v3(-21, 0, -21), sk_v3(21, 5, -20));
    add_block(map, sk_v3(-21, 0, 20), sk_v3(21, 5, 21));
    return map;
}

TEST(a_closed_hall_is_furnished_inside)
{
    sk_level *level = bake_yard(closed_hall());

    assert_all_points_at_height(level, 0);
    assert_int_equal(area_at(level, sk_v3(0, 6, 0)), SK_NONE);
    assert_between(count_points(level, SK_POINT_SPAWN, ""), 12, 32);
    assert_true(count_points(level, SK_POINT_PICKUP, "weapon:") >= 6);
    assert_true(count_points(level, SK_POINT_PICKUP, "ammo:") >= 6);
    assert_true(count_points(level, SK_POINT_PICKUP, "health") >= 4);
    assert_true(count_points(level, SK_POINT_PICKUP, "armour") >= 2);
    sk_level_destroy(level);
}

TEST(spawns_stand_apart_and_face_open_space)
{
    sk_level *level = bake_yard(closed_hall());
    sk_point spawn = {.size = sizeof spawn};
    sk_point other = {.size = sizeof other};
    uint32_t count = count_points(level, SK_POINT_SPAWN, "");

    for (uint32_t i = 0; i < count; i++) {
        assert_ok(sk_level_get_point(level, i, &spawn));
        sk_vec3 eye = sk_raised(spawn.position, 1.5f);
        sk_vec3 ahead = sk_add_scaled(eye, sk_direction(spawn.yaw, 0), 15);
        assert_false(sk_level_blocked(level, eye, ahead, SK_MASK_SIGHT, NULL));

        for (uint32_t before = 0; before < i; before++) {
            assert_ok(sk_level_get_point(level, before, &other));
            assert_true(sk_distance(spawn.position, other.position) > 5);
        }
    }
    sk_level_destroy(level);
}

TEST(nothing_is_placed_inside_a_solid)
{
    yard *map = new_yard(NULL);
    add_block(map, sk_v3(-15, -1, -15), sk_v3(15, 0, 15));
    add_block(map, sk_v3(-15, 0, -15), sk_v3(15, 4, 15));
    sk_level *level = bake_yard(map);

    assert_all_points_at_height(level, 4);
    sk_level_destroy(level);
}

TEST(only_what_is_missing_is_placed)
{
    yard *map = closed_hall();
    add_spawn(map, sk_v3(0, 6, 0));
    sk_level *level = bake_yard(map);

    assert_int_equal(count_points(level, SK_POINT_SPAWN, ""), 1);
    assert_true(count_points(level, SK_POINT_PICKUP, "") > 0);
    assert_int_equal(reach_of(level, 1), SK_REACH_OK);
    assert_int_equal(area_at(level, sk_v3(0, 0, 0)), SK_NONE);
    sk_level_destroy(level);
}

TEST(placing_can_be_turned_off)
{
    sk_level *geometry = geometry_of(closed_hall());
    sk_level *level = NULL;
    sk_bake_options options;
    sk_bake_options_init(&options, sizeof options);
    options.place_spawns = 0;
    options.place_pickups = 0;

    assert_ok(sk_bake(geometry, &options, &level, NULL));
    assert_int_equal(count_points(level, SK_POINT_SPAWN, ""), 0);
    assert_int_equal(count_points(level, SK_POINT_PICKUP, ""), 0);
    assert_int_not_equal(area_at(level, sk_v3(0, 0, 0)), SK_NONE);
    sk_level_destroy(level);
    sk_level_destroy(geometry);
}

TEST(the_report_tells_what_is_cut_off)
{
    yard *map = new_yard(NULL);
    add_platform(map, -10, 0, 0);
    add_platform(map, 0, 10, 5);
    add_platform(map, 50, 60, 0);
    add_spawn(map, sk_v3(5, 5, 0));
    add_spawn(map, sk_v3(55, 0, 0));
    add_spawn(map, sk_v3(30, 0, 0));
    add_pickup(map, sk_v3(7, 5, 0));
    for (int i = 1; i <= 4; i++) {
        add_pickup(map, sk_v3(-2 * (float)i, 0, 0));
    }
    sk_level *level = bake_yard(map);

    assert_int_equal(reach_of(level, 0), SK_REACH_OK);
    assert_int_equal(reach_of(level, 1), SK_REACH_NO_WAY_OUT);
    assert_int_equal(reach_of(level, 2), SK_REACH_OFF_MESH);
    assert_int_equal(reach_of(level, 3), SK_REACH_NO_WAY_IN);
    assert_int_equal(reach_of(level, 4), SK_REACH_OK);
    assert_contains(sk_reach_text(SK_REACH_NO_WAY_IN), "nothing leads");
    assert_status(sk_level_check_reach(level, NULL, 1), SK_BAD_ARGUMENT);
    sk_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_closed_hall_is_furnished_inside),
        cmocka_unit_test(spawns_stand_apart_and_face_open_space),
        cmocka_unit_test(nothing_is_placed_inside_a_solid),
        cmocka_unit_test(only_what_is_missing_is_placed),
        cmocka_unit_test(placing_can_be_turned_off),
        cmocka_unit_test(the_report_tells_what_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
