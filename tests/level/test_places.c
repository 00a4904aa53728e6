#include "floor_plans.h"
#include "support/testing.h"

/* A floor, with a balcony 2.5 m above the half of it where x is under 5. */
static sk_level *make_balcony(void)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 10, 10);
    add_floor(builder, sk_v3(0, 2.5f, -3), 5, 13);
    return finish_plan(builder);
}

static void assert_found_on(const sk_level *level, sk_vec3 feet, uint32_t polygon)
{
    const uint32_t hints[] = {SK_NONE, 0, 1, 1000};
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        sk_place place;
        assert_true(sk_level_locate(level, feet, 3.0f, hints[i], &place));
        assert_int_equal(place.polygon, polygon);
    }
}

TEST(feet_are_found_on_their_own_floor_whatever_the_hint)
{
    sk_level *level = make_balcony();
    assert_found_on(level, sk_v3(2, -0.5f, 2), 0);
    assert_found_on(level, sk_v3(2, 2.0f, 2), 1);

    /* In a jump under the balcony; beside a wall under it; with toes on its edge. */
    assert_found_on(level, sk_v3(2, 1.4f, 2), 0);
    assert_found_on(level, sk_v3(2, 0.7f, -0.6f), 0);
    assert_found_on(level, sk_v3(5.9f, 2.5f, 2), 1);
    sk_level_destroy(level);
}

TEST(nothing_is_found_out_of_reach)
{
    sk_level *level = make_balcony();
    sk_place place;

    assert_false(sk_level_locate(level, sk_v3(12, 0, 5), 1.9f, 0, &place));
    assert_int_equal(place.polygon, SK_NONE);
    assert_false(sk_level_locate(level, sk_v3(NAN, 0, 5), 3.0f, 0, &place));
    assert_false(sk_level_locate(level, sk_v3(5, 0, 5), NAN, 0, &place));

    assert_true(sk_level_locate(level, sk_v3(9000, 0, 5), INFINITY, SK_NONE, &place));
    assert_near(place.position.x, 10.0, 0.0);
    sk_level_destroy(level);
}

TEST(a_place_on_a_slope_has_its_height)
{
    sk_vec3 ramp[] = {{0, 0, 0}, {4, 0, 0}, {4, 4, 8}, {0, 4, 8}};
    sk_level_builder *builder = begin_plan();
    assert_ok(sk_level_add_polygon(builder, ramp, 4, SK_AREA_GROUND));
    sk_level *level = finish_plan(builder);

    assert_near(place_at(level, sk_v3(1, 3.3f, 6)).position.y, 3.0, 0.001);
    assert_near(place_at(level, sk_v3(3, 0.0f, 2)).position.y, 1.0, 0.001);
    sk_level_destroy(level);
}

TEST(a_walk_stops_at_a_wall_and_can_go_on_along_it)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 4, 4);
    add_floor(builder, sk_v3(4, 0, 0), 4, 4);
    sk_level *level = finish_plan(builder);

    sk_place place = place_at(level, sk_v3(1, 0, 2));
    assert_false(sk_level_walk(level, &place, sk_v3(1, 0, 9), &place));
    assert_near(place.position.z, 4.0, 0.001);

    assert_true(sk_level_walk(level, &place, sk_v3(7, 50, 4), &place));
    assert_int_equal(place.polygon, 1);
    assert_near(sk_distance(place.position, sk_v3(7, 0, 4)), 0.0, 0.001);

    assert_true(sk_level_walk(level, &place, place.position, NULL));
    assert_false(sk_level_walk(level, &place, sk_v3(NAN, 0, 0), NULL));
    place.polygon = SK_NONE;
    assert_false(sk_level_walk(level, &place, sk_v3(6, 0, 2), NULL));
    sk_level_destroy(level);
}

TEST(a_walk_never_leaves_the_mesh_nor_stops_short_of_its_edge)
{
    sk_random random;
    sk_random_seed(&random, 2, 0);
    sk_level_builder *builder = begin_plan();
    add_patchwork(builder, &random, sk_v3(0, 0, 0), 1.0f);
    sk_level *level = finish_plan(builder);

    for (int i = 0; i < 2000; i++) {
        sk_place from = place_at(level, random_place(level, &random));
        sk_vec3 to = random_place(level, &random);
        sk_place reached;
        sk_place probe;
        bool arrived = sk_level_walk(level, &from, to, &reached);

        for (int step = 0; step <= 20; step++) {
            sk_vec3 on_the_way = sk_lerp(from.position, reached.position, (float)step / 20.0f);
            assert_true(sk_level_locate(level, on_the_way, 0.02f, SK_NONE, &probe));
        }

        sk_vec3 beyond =
            sk_add_scaled(reached.position, sk_normalized(sk_sub(to, from.position)), 0.002f);
        bool is_at_an_edge = false;
        for (int side = 0; side < 8; side++) {
            sk_vec3 near =
                sk_add_scaled(beyond, sk_direction((float)side * SK_PI / 4.0f, 0.0f), 0.05f);
            is_at_an_edge |= !sk_level_locate(level, near, 0.001f, SK_NONE, &probe);
        }
        assert_true(arrived || is_at_an_edge);
    }
    sk_level_destroy(level);
}

TEST(a_short_reach_finds_what_a_search_of_the_whole_level_does)
{
    const float reach = 1.5f;

    sk_random random;
    sk_random_seed(&random, 3, 0);
    sk_level_builder *builder = begin_plan();
    add_patchwork(builder, &random, sk_v3(0, 0, 0), 1.0f);
    sk_level *level = finish_plan(builder);

    for (int i = 0; i < 5000; i++) {
        sk_vec3 aside = sk_direction(sk_random_between(&random, -SK_PI, SK_PI), 0.0f);
        sk_vec3 feet = sk_add_scaled(random_place(level, &random), aside, 2.0f * reach);

        sk_place anywhere;
        sk_place nearby;
        assert_true(sk_level_locate(level, feet, 1000.0f, SK_NONE, &anywhere));
        if (sk_distance(anywhere.position, feet) < 0.99f * reach) {
            assert_true(sk_level_locate(level, feet, reach, SK_NONE, &nearby));
            assert_int_equal(nearby.polygon, anywhere.polygon);
        }
    }
    sk_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(feet_are_found_on_their_own_floor_whatever_the_hint),
        cmocka_unit_test(nothing_is_found_out_of_reach),
        cmocka_unit_test(a_short_reach_finds_what_a_search_of_the_whole_level_does),
        cmocka_unit_test(a_place_on_a_slope_has_its_height),
        cmocka_unit_test(a_walk_stops_at_a_wall_and_can_go_on_along_it),
        cmocka_unit_test(a_walk_never_leaves_the_mesh_nor_stops_short_of_its_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
