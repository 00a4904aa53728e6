#include "yard.h"

static const sk_vec3 WEST = {-15, 0, 0};
static const sk_vec3 EAST = {15, 0, 0};
static const sk_vec3 NOWHERE = {0, 0, 0};

static yard *long_platform(const sk_body *body)
{
    yard *map = new_yard(body);

    add_platform(map, -20, 20, 0);
    add_spawn(map, WEST);
    return map;
}

static void assert_refused(yard *map, const sk_bake_options *options, sk_status status,
                           const char *words)
{
    sk_level *geometry = geometry_of(map);
    sk_level *level = NULL;
    sk_error error;

    assert_status(sk_bake(geometry, options, &level, &error), status);
    assert_contains(error.message, words);
    assert_null(level);
    sk_level_destroy(geometry);
}

TEST(lava_is_cut_out_with_a_margin)
{
    yard *map = long_platform(NULL);
    add_volume(map, SK_VOLUME_HAZARD, sk_v3(-5, -1, -4), sk_v3(5, 0.2f, 4), NOWHERE);
    add_spawn(map, EAST);
    sk_level *level = bake_yard(map);

    assert_int_equal(area_at(level, sk_v3(0, 0, 0)), SK_NONE);
    assert_int_equal(area_at(level, sk_v3(-5.5f, 0, 0)), SK_NONE);
    assert_int_equal(area_at(level, sk_v3(-6.2f, 0, 0)), SK_AREA_LEDGE);
    assert_false(has_path(level, WEST, EAST));
    sk_level_destroy(level);
}

TEST(doors_count_as_open_and_water_is_marked)
{
    yard *map = long_platform(NULL);
    sk_mover door;
    sk_mover_init(&door, sizeof door);
    door.travel = sk_v3(0, 4, 0);
    assert_ok(sk_level_add_mover(map, &door));
    assert_ok(sk_level_add_box(map, sk_v3(0, 0, -4), sk_v3(0.5f, 4, 4), SK_MASK_SOLID, 0));
    add_volume(map, SK_VOLUME_WATER, sk_v3(5, 0, -4), sk_v3(10, 1, 4), NOWHERE);
    sk_level *level = bake_yard(map);

    assert_true(has_path(level, WEST, EAST));
    assert_int_equal(area_at(level, sk_v3(0.25f, 0, 0)), SK_AREA_DOOR);
    assert_int_equal(area_at(level, sk_v3(7, 0, 0)), SK_AREA_WATER);
    sk_level_destroy(level);
}

static bool fits_tunnel(float radius, float height)
{
    sk_body body = default_body();
    body.radius = radius;
    body.height = height;
    body.eye_height = 0.9f * height;
    body.step_height = 0.3f * height;
    body.jump_speed = 0;

    yard *map = long_platform(&body);
    add_block(map, sk_v3(-3, 0, -6), sk_v3(3, 6, -1));
    add_block(map, sk_v3(-3, 0, 1), sk_v3(3, 6, 6));
    add_block(map, sk_v3(-3, 1.5f, -1), sk_v3(3, 6, 1));

    sk_level *level = bake_yard(map);
    bool fits = has_path(level, WEST, EAST);
    sk_level_destroy(level);
    return fits;
}

TEST(the_mesh_follows_the_size_of_the_body)
{
    assert_true(fits_tunnel(0.3f, 1.2f));
    assert_false(fits_tunnel(0.3f, 1.75f));
    assert_false(fits_tunnel(1.1f, 1.2f));
}

static sk_vec3 on_hills(float x, float z)
{
    return sk_v3(x, 2 * sk_sin(x / 5) * sk_cos(z / 6), z);
}

TEST(polygons_follow_hills_across_tiles)
{
    yard *map = new_yard(NULL);
    for (int column = 0; column < 110; column++) {
        for (int row = 0; row < 20; row++) {
            float x = (float)column;
            float z = (float)row;
            sk_vec3 corners[] = {on_hills(x, z), on_hills(x, z + 1), on_hills(x + 1, z + 1),
                                 on_hills(x + 1, z)};
            const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
            assert_ok(sk_level_add_triangles(map, corners, 4, indices, 2, SK_MASK_SOLID, SK_NONE));
        }
    }
    sk_level *level = bake_yard(map);

    for (int column = 2; column < 108; column++) {
        for (int row = 2; row < 18; row++) {
            sk_vec3 ground = on_hills((float)column, (float)row);
            sk_place place;
            assert_true(sk_level_locate(level, ground, 2, SK_NONE, &place));
            assert_near(sk_distance(place.position, ground), 0, 0.55);
        }
    }
    assert_true(has_path(level, on_hills(2, 10), on_hills(108, 10)));
    assert_int_equal(info_of(level).link_count, 0);
    sk_level_destroy(level);
}

TEST(stairs_need_no_links)
{
    yard *map = long_platform(NULL);
    for (int step = 1; step <= 8; step++) {
        add_block(map, sk_v3(0.75f * (float)step, 0, -4), sk_v3(20, 0.5f * (float)step, 4));
    }
    sk_level *level = bake_yard(map);

    assert_true(has_path(level, WEST, sk_raised(EAST, 4)));
    assert_int_equal(info_of(level).link_count, 0);
    sk_level_destroy(level);
}

TEST(floors_that_nothing_leads_to_are_pruned)
{
    yard *map = long_platform(NULL);
    add_platform(map, -20, 20, 10);
    add_block(map, sk_v3(-3, 0, -2), sk_v3(3, 5, 2));
    add_pickup(map, sk_v3(0, 10, 0));
    sk_level *level = bake_yard(map);

    assert_int_equal(area_at(level, sk_v3(0, 10, 0)), SK_NONE);
    assert_int_equal(area_at(level, sk_v3(0, 0, 0)), SK_NONE);
    assert_int_equal(reach_of(level, 1), SK_REACH_OFF_MESH);
    sk_level_destroy(level);
}

TEST(a_map_far_from_the_origin_bakes)
{
    yard *map = new_yard(NULL);
    add_platform(map, 30000, 30010, 500);
    add_platform(map, 30013, 30023, 500);
    sk_level *level = bake_yard(map);

    assert_true(has_path(level, sk_v3(30005, 500, 0), sk_v3(30018, 500, 0)));
    sk_level_destroy(level);
}

TEST(a_wrong_scale_gets_a_hint)
{
    yard *tiny = new_yard(NULL);
    add_block(tiny, sk_v3(0, 0, 0), sk_v3(0.4f, 0.01f, 0.4f));
    assert_refused(tiny, NULL, SK_BAD_DATA, "up axis");

    yard *huge = new_yard(NULL);
    add_block(huge, sk_v3(0, 0, 0), sk_v3(5000, 100, 5000));
    assert_refused(huge, NULL, SK_FULL, "scale");

    assert_refused(new_yard(NULL), NULL, SK_BAD_DATA, "no floor");
}

TEST(bad_options_are_refused)
{
    sk_bake_options options;
    sk_level *level = NULL;
    sk_bake_options_init(&options, sizeof options);

    options.cell_size = NAN;
    assert_refused(long_platform(NULL), &options, SK_BAD_ARGUMENT, "cell_size");

    options.cell_size = 0.0001f;
    assert_refused(long_platform(NULL), &options, SK_BAD_ARGUMENT, "at least");

    options.size = 0;
    assert_refused(long_platform(NULL), &options, SK_BAD_ARGUMENT, "sk_bake_options_init");

    assert_status(sk_bake(NULL, NULL, &level, NULL), SK_BAD_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lava_is_cut_out_with_a_margin),
        cmocka_unit_test(doors_count_as_open_and_water_is_marked),
        cmocka_unit_test(the_mesh_follows_the_size_of_the_body),
        cmocka_unit_test(polygons_follow_hills_across_tiles),
        cmocka_unit_test(stairs_need_no_links),
        cmocka_unit_test(floors_that_nothing_leads_to_are_pruned),
        cmocka_unit_test(a_map_far_from_the_origin_bakes),
        cmocka_unit_test(a_wrong_scale_gets_a_hint),
        cmocka_unit_test(bad_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
