#include "yard.h"

static const sk_vec3 WEST = {-60, 0, 0};
static const sk_vec3 EAST = {60, 0, 0};

/* A square of two triangles. */
static void add_sheet(yard *map, float half_side, float height)
{
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    sk_vec3 corners[] = {{-half_side, height, -half_side},
                         {-half_side, height, half_side},
                         {half_side, height, half_side},
                         {half_side, height, -half_side}};

    assert_ok(sk_level_add_triangles(map, corners, 4, indices, 2, SK_MASK_SOLID, SK_NONE));
}

static yard *field(void)
{
    yard *map = new_yard(NULL);

    add_sheet(map, 80, 0);
    add_spawn(map, WEST);
    add_pickup(map, EAST);
    return map;
}

TEST(obstacles_hazards_and_water_shape_the_mesh_of_a_field)
{
    yard *map = field();
    add_block(map, sk_v3(-1, 0, -20), sk_v3(1, 4, 20));
    add_volume(map, SK_VOLUME_HAZARD, sk_v3(30, -1, 30), sk_v3(34, 1, 34), sk_v3(0, 0, 0));
    add_volume(map, SK_VOLUME_WATER, sk_v3(-40, -1, 30), sk_v3(-30, 0.7f, 40), sk_v3(0, 0, 0));
    sk_level *level = bake_yard(map);

    assert_true(has_path(level, WEST, EAST));
    assert_int_equal(area_at(level, sk_v3(1.1f, 0, 0)), SK_NONE);
    assert_int_equal(area_at(level, sk_v3(2, 0, 0)), SK_AREA_GROUND);
    assert_int_equal(area_at(level, sk_v3(29.6f, 0, 32)), SK_NONE);
    assert_int_equal(area_at(level, sk_v3(-35, 0, 35)), SK_AREA_WATER);
    assert_int_equal(area_at(level, sk_v3(79.95f, 0, 0)), SK_NONE);
    sk_level_destroy(level);
}

TEST(ground_under_another_floor_is_not_open)
{
    yard *map = field();
    add_sheet(map, 30, 1.2f);
    sk_level *level = bake_yard(map);
    sk_place place;

    assert_true(sk_level_locate(level, sk_v3(0, 0, 0), 2, SK_NONE, &place));
    assert_near(place.position.y, 1.2, 0.1);
    sk_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(obstacles_hazards_and_water_shape_the_mesh_of_a_field),
        cmocka_unit_test(ground_under_another_floor_is_not_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
