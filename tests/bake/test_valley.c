/* The built-in outdoor map, baked once for all of these. */
#include "import/shapes.h"
#include "yard.h"

#define HALF_SIDE_M 1000.0f
#define BOT_MAX_WORK 4000U

static sk_level *valley;

static int bake_valley(void **state)
{
    skk_yaml *root = NULL;
    (void)state;

    assert_ok(skk_yaml_open(VALLEY_PATH, &root, NULL));
    sk_level *geometry = skk_shapes_import(skk_yaml_need(root, "map"), NULL);
    assert_ok(sk_bake_cached(geometry, NULL, &valley, NULL, NULL));

    sk_level_destroy(geometry);
    skk_yaml_close(root);
    return 0;
}

static int destroy_valley(void **state)
{
    (void)state;
    sk_level_destroy(valley);
    return 0;
}

static sk_vec3 ground_at(float x, float z)
{
    sk_vec3 ground = {0};
    assert_true(sk_level_ground_at(valley, x, z, &ground));
    return ground;
}

TEST(few_polygons_reach_every_point)
{
    uint32_t reach[2048];
    uint32_t count = info_of(valley).point_count;

    require(count <= COUNT_OF(reach));
    assert_ok(sk_level_check_reach(valley, reach, count));
    for (uint32_t i = 0; i < count; i++) {
        assert_int_equal(reach[i], SK_REACH_OK);
    }
    assert_between(info_of(valley).polygon_count, 1, 20000);
}

TEST(the_mesh_covers_the_ground_and_keeps_close_to_it)
{
    const uint32_t samples = 20000;
    uint32_t covered = 0;
    sk_random random;
    sk_random_seed(&random, 1, 0);

    for (uint32_t i = 0; i < samples; i++) {
        float x = sk_random_between(&random, -HALF_SIDE_M, HALF_SIDE_M);
        sk_vec3 ground = ground_at(x, sk_random_between(&random, -HALF_SIDE_M, HALF_SIDE_M));
        sk_place place;

        if (sk_level_locate(valley, ground, 2.5f, SK_NONE, &place) &&
            sk_flat_distance(ground, place.position) < 0.01f) {
            assert_near(place.position.y, ground.y, 0.4);
            covered++;
        }
    }
    assert_between(covered, 0.99 * samples, samples);
}

static bool has_obstacle_near(sk_vec3 feet)
{
    const float range_m = 1.5f;
    sk_vec3 knees = sk_raised(feet, 0.8f);
    bool found = false;

    for (int i = 0; i < 32 && !found; i++) {
        sk_vec3 end = sk_add_scaled(knees, sk_direction(SK_PI * (float)i / 16, 0), range_m);
        found = sk_level_blocked(valley, knees, end, SK_MASK_MOVE, NULL);
    }
    return found;
}

TEST(the_mesh_ends_only_at_obstacles)
{
    sk_polygon polygon = {.size = sizeof polygon};

    for (uint32_t i = 0; sk_level_get_polygon(valley, i, &polygon) == SK_OK; i++) {
        for (uint32_t side = 0; side < polygon.corner_count; side++) {
            sk_vec3 from = polygon.corners[side];
            sk_vec3 to = polygon.corners[(side + 1) % polygon.corner_count];
            sk_vec3 middle = sk_lerp(from, to, 0.5f);

            if (polygon.neighbours[side] == SK_NONE && !has_obstacle_near(middle)) {
                fail_msg("a crack of %.3f m at x %.1f, z %.1f", sk_distance(from, to), middle.x,
                         middle.z);
            }
        }
    }
}

TEST(paths_of_two_kilometres_are_nearly_straight_and_fit_the_budget_of_a_bot)
{
    sk_path_finder *finder = NULL;
    assert_ok(sk_path_finder_create(valley, NULL, &finder));

    for (int degrees = 0; degrees < 360; degrees += 5) {
        sk_vec3 end = sk_scale(sk_direction((float)degrees * SK_DEGREE, 0), HALF_SIDE_M);
        sk_path path = {.size = sizeof path};
        sk_path_query query;
        sk_path_query_init(&query, sizeof query);
        query.from = ground_at(-end.x, -end.z);
        query.to = ground_at(end.x, end.z);
        query.max_work = BOT_MAX_WORK;

        assert_ok(sk_path_find(finder, &query, NULL, 0, &path));
        assert_between(path.length, 2 * HALF_SIDE_M - 1, 2.2 * HALF_SIDE_M);
    }
    sk_path_finder_destroy(finder);
}

static void assert_level_and_clear(sk_vec3 from, sk_vec3 to, float half_width)
{
    for (int step = 0; step <= 100; step++) {
        sk_vec3 place = sk_lerp(from, to, (float)step / 100);
        assert_near(ground_at(place.x, place.z).y, place.y, 0.01);
    }
    assert_false(sk_level_cast_box(valley, sk_raised(from, 0.1f), sk_raised(to, 0.1f), half_width,
                                   3, SK_MASK_SOLID, NULL, NULL));
}

TEST(the_road_and_the_lone_wall_are_where_the_map_says)
{
    assert_level_and_clear(sk_v3(-600, 0, 60), sk_v3(600, 0, 60), 10);
    assert_level_and_clear(sk_v3(-485, 6, -800), sk_v3(-150, 6, -800), 10);
    assert_near(ground_at(-500, -800).y, 8.5, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(few_polygons_reach_every_point),
        cmocka_unit_test(the_mesh_covers_the_ground_and_keeps_close_to_it),
        cmocka_unit_test(the_mesh_ends_only_at_obstacles),
        cmocka_unit_test(paths_of_two_kilometres_are_nearly_straight_and_fit_the_budget_of_a_bot),
        cmocka_unit_test(the_road_and_the_lone_wall_are_where_the_map_says),
    };
    return cmocka_run_group_tests(tests, bake_valley, destroy_valley);
}
