#include "import/fixtures.h"

#include <skirmish/level_queries.h>

#define PLAIN "terrain: {size: [200, 200]}\n"
#define HILL \
    "terrain:\n  size: [400, 400]\n  cell: 10\n  hills: [{at: [0, 0], radius: 150, height: 30}]\n"

static bool is_hidden(const sk_level *level, sk_vec3 from, sk_vec3 to)
{
    return sk_level_blocked(level, from, to, SK_MASK_SIGHT, NULL);
}

static uint64_t hash_of(const char *text)
{
    sk_level *level = import_shapes(text);
    uint64_t hash = info_of(level).hash;

    sk_level_destroy(level);
    return hash;
}

TEST(a_hill_has_its_height_at_its_centre_and_none_at_its_radius)
{
    sk_level *level = import_shapes(HILL);
    sk_vec3 ground;

    assert_true(sk_level_ground_at(level, 0, 0, &ground));
    assert_at(ground, 0, 30, 0);
    assert_true(sk_level_ground_at(level, 150, 0, &ground));
    assert_at(ground, 150, 0, 0);
    assert_false(sk_level_ground_at(level, 201, 0, &ground));
    assert_false(sk_level_ground_at(level, NAN, 0, &ground));
    sk_level_destroy(level);
}

TEST(roads_and_flats_are_level_to_their_edges)
{
    sk_level *level =
        import_shapes(HILL "  flats: [{at: [0, -100], radius: 12, height: 3, blend: 20}]\n"
                           "  roads: [{from: [-150, 33], to: [150, 33], height: 5}]\n");

    for (int x = -150; x <= 150; x += 7) {
        assert_near(top_at(level, (float)x, 29), 5, 0.01);
        assert_near(top_at(level, (float)x, 37), 5, 0.01);
    }
    assert_near(top_at(level, 8, -92), 3, 0.01);
    sk_level_destroy(level);
}

TEST(two_numbers_are_a_place_on_the_ground)
{
    sk_level *level = import_shapes(HILL "spawns: [[52, 37], {at: [-68, 23]}]\n"
                                         "boxes: [{at: [0, 70], size: [4, 2, 10]}]\n");

    assert_at(point_of(level, 0).position, 52, top_at(level, 52, 37), 37);
    assert_at(point_of(level, 1).position, -68, top_at(level, -68, 23), 23);

    /* The box stands on a slope, and there is no gap under its lower end. */
    float downhill = top_at(level, 0, 75.1f) + 0.2f;
    assert_true(is_hidden(level, sk_v3(-3, downhill, 74.9f), sk_v3(3, downhill, 74.9f)));
    assert_near(top_at(level, 0, 70), top_at(level, 0, -70) + 2, 0.01);
    sk_level_destroy(level);
}

TEST(an_unseen_fence_runs_round_the_terrain)
{
    sk_level *level = import_shapes(PLAIN);

    for (int side = 0; side < 4; side++) {
        sk_vec3 outside = sk_raised(sk_scale(sk_direction(0.5f * SK_PI * (float)side, 0), 110), 1);
        assert_true(sk_level_blocked(level, sk_v3(3, 1, 3), outside, SK_MASK_MOVE, NULL));
        assert_false(is_hidden(level, sk_v3(3, 1, 3), outside));
    }
    sk_level_destroy(level);
}

TEST(a_house_has_a_door_where_it_faces_and_windows_and_a_roof)
{
    sk_level *level = import_shapes(PLAIN "houses: [{at: [0, 0], yaw: 90}]");

    assert_false(is_hidden(level, sk_v3(0, 0.5f, 0), sk_v3(-9, 0.5f, 0)));
    assert_true(is_hidden(level, sk_v3(0, 0.5f, 0), sk_v3(9, 0.5f, 0)));
    assert_false(is_hidden(level, sk_v3(0, 1.6f, 0), sk_v3(9, 1.6f, 0)));
    assert_true(is_hidden(level, sk_v3(0, 1.6f, 1.5f), sk_v3(9, 1.6f, 1.5f)));
    assert_near(top_at(level, 0, 0), 3.45, 0.01);
    sk_level_destroy(level);
}

TEST(a_wall_keeps_its_height_over_a_hill)
{
    sk_level *level = import_shapes(HILL "walls: [{along: [[-100, 20], [100, 20]]}]");

    for (int x = -95; x <= 95; x += 5) {
        assert_near(top_at(level, (float)x, 20) - top_at(level, (float)x, -20), 1.2, 0.15);
    }
    sk_level_destroy(level);
}

#define ROCKS(seed) PLAIN "rocks: [{min: [0, 0], max: [50, 50], count: 9, seed: " seed "}]"
#define ROUGH(seed) "terrain: {size: [200, 200], roughness: {height: 2, seed: " seed "}}"

TEST(a_seed_decides_scatter_and_roughness)
{
    assert_true(hash_of(ROCKS("1")) == hash_of(ROCKS("1")));
    assert_true(hash_of(ROCKS("1")) != hash_of(ROCKS("2")));
    assert_true(hash_of(ROUGH("1")) == hash_of(ROUGH("1")));
    assert_true(hash_of(ROUGH("1")) != hash_of(ROUGH("2")));
}

TEST(the_crown_of_a_tree_hides_but_only_its_trunk_stops_shots)
{
    sk_level *level =
        import_shapes(PLAIN "trees: [{min: [0, 0], max: [0, 0], count: 1, height: 10}]");

    assert_true(is_hidden(level, sk_v3(-9, 6, 0), sk_v3(9, 6, 0)));
    assert_false(sk_level_blocked(level, sk_v3(-9, 6, 0), sk_v3(9, 6, 0), SK_MASK_SHOT, NULL));
    assert_true(sk_level_blocked(level, sk_v3(-9, 1, 0), sk_v3(9, 1, 0), SK_MASK_SHOT, NULL));
    sk_level_destroy(level);
}

TEST(outdoor_shapes_that_make_no_sense_are_refused)
{
    static const char *const cases[][2] = {
        {"terrain: {size: [0, 100]}", "map.yaml:1:11: each side"},
        {"terrain: {size: [30000, 100], cell: 1}", "512 cells"},
        {"terrain: {size: [9, 9, 9]}", "[x, z]"},
        {"terrain: {size: [9, 9], hills: [{at: [0, 0], height: 3}]}", "radius"},
        {PLAIN "houses: [{at: [0, 0], size: [1, 3, 9]}]", "a house's size"},
        {PLAIN "walls: [{along: [[0, 0]]}]", "two or more points"},
        {PLAIN "trees: [{min: [0, 0], max: [9, 9], count: 60000}]", "100000 pieces"},
        {"boxes: [{at: [0, 0], size: [1, 1, 1]}]", "[x, y, z]"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(shapes_fault(cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hill_has_its_height_at_its_centre_and_none_at_its_radius),
        cmocka_unit_test(roads_and_flats_are_level_to_their_edges),
        cmocka_unit_test(two_numbers_are_a_place_on_the_ground),
        cmocka_unit_test(an_unseen_fence_runs_round_the_terrain),
        cmocka_unit_test(a_house_has_a_door_where_it_faces_and_windows_and_a_roof),
        cmocka_unit_test(a_wall_keeps_its_height_over_a_hill),
        cmocka_unit_test(a_seed_decides_scatter_and_roughness),
        cmocka_unit_test(the_crown_of_a_tree_hides_but_only_its_trunk_stops_shots),
        cmocka_unit_test(outdoor_shapes_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
