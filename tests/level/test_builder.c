#include "floor_plans.h"
#include "support/testing.h"

static void assert_refused(sk_level_builder *builder, sk_status status, const char *cause)
{
    sk_level *level;
    sk_error error;
    assert_status(sk_level_build(builder, &level, &error), status);
    assert_contains(error.message, cause);
    assert_null(level);
    sk_level_builder_destroy(builder);
}

static bool has_neighbour(sk_polygon polygon, uint32_t other)
{
    for (uint32_t i = 0; i < polygon.corner_count; i++) {
        if (polygon.neighbours[i] == other) {
            return true;
        }
    }
    return false;
}

/* Whether a floor of 4 by 4 m at the origin joins another. */
static bool joins_floor_at(sk_vec3 corner)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 4, 4);
    add_floor(builder, corner, 4, 4);
    sk_level *level = finish_plan(builder);

    bool joins = has_neighbour(polygon_of(level, 0), 1);
    sk_level_destroy(level);
    return joins;
}

TEST(an_empty_level_has_nothing)
{
    sk_level *level = finish_plan(begin_plan());
    sk_polygon polygon = {.size = sizeof polygon};
    sk_path_query query = query_between(sk_v3(0, 0, 0), sk_v3(1, 0, 0));

    assert_int_equal(info_of(level).point_count, 0);
    assert_int_equal(info_of(level).main_region, SK_NONE);
    assert_status(sk_level_get_polygon(level, 0, &polygon), SK_NOT_FOUND);
    assert_status(find_path(level, &query).status, SK_NOT_FOUND);
    sk_level_destroy(level);
}

TEST(the_faces_of_a_box_look_outwards)
{
    sk_level_builder *builder = begin_plan();
    assert_ok(sk_level_add_box(builder, sk_v3(-1, -2, -3), sk_v3(1, 2, 3), SK_MASK_SOLID, SK_NONE));
    sk_level *level = finish_plan(builder);

    float volume = 0.0f;
    for (uint32_t i = 0; i < info_of(level).triangle_count; i++) {
        sk_triangle face = {.size = sizeof face};
        assert_ok(sk_level_get_triangle(level, i, &face));
        volume += sk_dot(face.corners[0], sk_cross(face.corners[1], face.corners[2])) / 6.0f;
    }
    assert_near(volume, 48.0, 0.001);
    assert_near(info_of(level).max.z, 3.0, 0.0);
    sk_level_destroy(level);
}

TEST(polygons_join_where_edges_meet_within_a_step)
{
    assert_true(joins_floor_at(sk_v3(4, 0, 0)));
    assert_true(joins_floor_at(sk_v3(4, 0, 3)));
    assert_true(joins_floor_at(sk_v3(4.01f, 0.5f, -1)));

    assert_false(joins_floor_at(sk_v3(4.1f, 0, 0)));
    assert_false(joins_floor_at(sk_v3(4, 0.7f, 0)));
    assert_false(joins_floor_at(sk_v3(4, 0, 4)));
    assert_false(joins_floor_at(sk_v3(0, 0, 0)));
}

TEST(a_ramp_joins_the_floor_beside_it_only_at_its_foot)
{
    sk_level_builder *builder = begin_plan();
    sk_vec3 ramp[] = {{4, 0, 0}, {6, 0, 0}, {6, 4, 8}, {4, 4, 8}};
    add_floor(builder, sk_v3(0, 0, 0), 4, 8);
    assert_ok(sk_level_add_polygon(builder, ramp, 4, SK_AREA_GROUND));
    sk_level *level = finish_plan(builder);

    sk_place low = place_at(level, sk_v3(2, 0, 0.5f));
    sk_place high = place_at(level, sk_v3(2, 0, 4));
    assert_true(sk_level_walk(level, &low, sk_v3(5, 0, 0.5f), NULL));
    assert_false(sk_level_walk(level, &high, sk_v3(5, 0, 4), NULL));
    sk_level_destroy(level);
}

TEST(a_large_mesh_with_whole_shared_edges_comes_back_as_it_went_in)
{
    const uint32_t side = 100;
    sk_level_builder *builder = begin_plan();
    for (uint32_t row = 0; row < side; row++) {
        for (uint32_t column = 0; column < side; column++) {
            add_floor(builder, sk_v3(6.0f * (float)column, 0, 6.0f * (float)row), 6, 6);
        }
    }
    sk_level *level = finish_plan(builder);

    assert_int_equal(info_of(level).polygon_count, side * side);
    for (uint32_t i = 0; i + side < side * side; i++) {
        assert_int_equal(polygon_of(level, i).corner_count, 4);
        assert_true(has_neighbour(polygon_of(level, i), i + side));
    }
    assert_between(info_of(level).point_count, 300, 1024);
    sk_level_destroy(level);
}

TEST(pieces_run_counter_clockwise_and_know_each_other)
{
    sk_random random;
    sk_random_seed(&random, 1, 0);
    sk_level_builder *builder = begin_plan();
    add_patchwork(builder, &random, sk_v3(0, 0, 0), 0.4f);
    sk_level *level = finish_plan(builder);

    for (uint32_t i = 0; i < info_of(level).polygon_count; i++) {
        sk_polygon piece = polygon_of(level, i);
        for (uint32_t edge = 0; edge < piece.corner_count; edge++) {
            sk_vec3 corner = piece.corners[(edge + 1) % piece.corner_count];
            sk_vec3 after = piece.corners[(edge + 2) % piece.corner_count];
            assert_true(sk_cross(sk_sub(corner, piece.corners[edge]), sk_sub(after, corner)).y >
                        -0.001f);

            uint32_t other = piece.neighbours[edge];
            assert_true(other == SK_NONE || has_neighbour(polygon_of(level, other), i));
        }
    }
    sk_level_destroy(level);
}

TEST(a_polygon_with_many_corners_stays_one_floor)
{
    sk_vec3 circle[40];
    for (uint32_t i = 0; i < 40; i++) {
        circle[i] = sk_scale(sk_direction(9.0f * SK_DEGREE * (float)i, 0.0f), 10.0f);
    }
    sk_level_builder *builder = begin_plan();
    assert_ok(sk_level_add_polygon(builder, circle, 40, SK_AREA_GROUND));
    sk_level *level = finish_plan(builder);

    sk_path_query query = query_between(sk_v3(-8, 0, 1), sk_v3(8, 0, 1));
    assert_true(info_of(level).polygon_count > 1);
    assert_near(find_path(level, &query).path.length, 16.0, 0.001);
    sk_level_destroy(level);
}

TEST(a_polygon_with_no_surface_is_left_out)
{
    sk_vec3 line[] = {{0, 0, 0}, {1, 0, 1}, {2, 0, 2}};
    sk_level_builder *builder = begin_plan();
    assert_ok(sk_level_add_polygon(builder, line, 3, SK_AREA_GROUND));
    sk_level *level = finish_plan(builder);

    assert_int_equal(info_of(level).polygon_count, 0);
    sk_level_destroy(level);
}

TEST(a_drop_joins_islands_but_not_regions)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 5, 0), 4, 4);
    add_floor(builder, sk_v3(5, 0, 0), 20, 20);
    add_floor(builder, sk_v3(40, 0, 0), 4, 4);
    add_floor(builder, sk_v3(50, 0, 0), 4, 4);
    add_way(builder, SK_LINK_DROP, sk_v3(4, 5, 2), sk_v3(6, 0, 2), 0);
    add_way(builder, SK_LINK_JUMP, sk_v3(44, 0, 2), sk_v3(50, 0, 2), 0);
    add_way(builder, SK_LINK_JUMP, sk_v3(50, 0, 2), sk_v3(44, 0, 2), 0);
    add_spot(builder, SK_POINT_SPAWN, sk_v3(42, 0, 2));
    sk_level *level = finish_plan(builder);

    assert_int_equal(polygon_of(level, 0).island, polygon_of(level, 1).island);
    assert_int_not_equal(polygon_of(level, 0).region, polygon_of(level, 1).region);
    assert_int_not_equal(polygon_of(level, 1).island, polygon_of(level, 2).island);
    assert_int_equal(polygon_of(level, 2).region, polygon_of(level, 3).region);
    assert_int_equal(info_of(level).main_region, polygon_of(level, 2).region);
    sk_level_destroy(level);
}

TEST(the_ends_of_a_link_are_moved_onto_the_mesh)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 4, 4);
    add_way(builder, SK_LINK_WALK, sk_v3(1, 0.3f, 1), sk_v3(4.5f, 0, 1), 0);
    sk_level *level = finish_plan(builder);

    sk_link link = {.size = sizeof link};
    assert_ok(sk_level_get_link(level, 0, &link));
    assert_near(link.start.y, 0.0, 0.0);
    assert_near(link.end.x, 4.0, 0.0);
    assert_near(link.cost, 3.0, 0.001);
    sk_level_destroy(level);
}

TEST(a_link_off_the_mesh_is_named)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 4, 4);
    add_way(builder, SK_LINK_JUMP, sk_v3(1, 0, 1), sk_v3(3, 0, 1), 0);
    add_way(builder, SK_LINK_JUMP, sk_v3(1, 0, 1), sk_v3(30, 0, 1), 0);
    assert_refused(builder, SK_BAD_ARGUMENT, "link 1: its end (30, 0, 1)");
}

TEST(polygons_that_are_not_convex_are_refused)
{
    sk_vec3 arrow[] = {{0, 0, 0}, {4, 0, 0}, {1, 0, 1}, {0, 0, 4}};
    sk_vec3 bow[] = {{0, 0, 0}, {4, 0, 4}, {4, 0, 0}, {0, 0, 4}};
    sk_vec3 star[] = {{0, 0, 5}, {3, 0, -4}, {-5, 0, 2}, {5, 0, 2}, {-3, 0, -4}};
    const sk_vec3 *shapes[] = {arrow, bow, star};

    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        sk_level_builder *builder = begin_plan();
        assert_status(sk_level_add_polygon(builder, shapes[i], shapes[i] == star ? 5 : 4, 0),
                      SK_BAD_ARGUMENT);
        assert_refused(builder, SK_BAD_ARGUMENT, "polygon 0: it is not convex");
    }
}

TEST(the_first_failure_is_the_one_reported)
{
    sk_level_builder *builder = begin_plan();
    add_spot(builder, SK_POINT_SPAWN, sk_v3(0, 0, 0));
    add_spot(builder, SK_POINT_SPAWN, sk_v3(NAN, 0, 0));
    add_way(builder, 99, sk_v3(0, 0, 0), sk_v3(0, 0, 0), 0);
    assert_refused(builder, SK_BAD_ARGUMENT, "point 1: its position");
}

TEST(bad_triangles_are_refused)
{
    sk_vec3 vertices[] = {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    uint32_t indices[] = {0, 1, 3};

    sk_level_builder *builder = begin_plan();
    sk_level_add_triangles(builder, vertices, 3, indices, 1, SK_MASK_SOLID, SK_NONE);
    assert_refused(builder, SK_BAD_ARGUMENT, "triangle 0: it uses a vertex");

    builder = begin_plan();
    sk_level_add_triangles(builder, vertices, 3, NULL, 1, SK_MASK_SOLID, 2);
    assert_refused(builder, SK_BAD_ARGUMENT, "there is no mover 2");

    builder = begin_plan();
    sk_level_add_triangles(builder, vertices, 3, NULL, UINT32_MAX, SK_MASK_SOLID, SK_NONE);
    assert_refused(builder, SK_FULL, "at most 16777216 triangles");
}

TEST(a_struct_that_was_never_filled_is_refused)
{
    sk_volume volume = {0};
    sk_level_builder *builder = begin_plan();
    sk_level_add_volume(builder, &volume, NULL, 0);
    assert_refused(builder, SK_BAD_ARGUMENT, "_init");

    sk_body body = {.size = sizeof body};
    assert_status(sk_level_builder_create(&body, NULL, &builder), SK_BAD_ARGUMENT);
}

TEST(heaps_of_polygons_or_links_are_refused)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 4, 4);
    for (int i = 0; i < 5000; i++) {
        add_way(builder, SK_LINK_WALK, sk_v3(1, 0, 1), sk_v3(2, 0, 2), 0);
    }
    assert_refused(builder, SK_FULL, "too many links");

    builder = begin_plan();
    for (int i = 0; i < 5000; i++) {
        add_floor(builder, sk_v3(0, 0, 0), 4, 4);
    }
    assert_refused(builder, SK_FULL, "too many polygons overlap");
}

TEST(movers_of_an_added_level_are_renumbered_and_measured)
{
    sk_mover mover;
    sk_mover_init(&mover, sizeof mover);
    sk_level_builder *builder = begin_plan();
    assert_ok(sk_level_add_box(builder, sk_v3(1, 1, 1), sk_v3(2, 3, 4), SK_MASK_SOLID, 0));
    assert_ok(sk_level_add_mover(builder, &mover));
    sk_level *door = finish_plan(builder);

    builder = begin_plan();
    assert_ok(sk_level_add_level(builder, door, SK_PART_GEOMETRY));
    assert_ok(sk_level_add_level(builder, door, SK_PART_GEOMETRY));
    sk_level *doors = finish_plan(builder);

    sk_triangle triangle = {.size = sizeof triangle};
    assert_ok(sk_level_get_triangle(doors, 12, &triangle));
    assert_ok(sk_level_get_mover(doors, 1, &mover));
    assert_int_equal(triangle.mover, 1);
    assert_near(sk_distance(mover.min, sk_v3(1, 1, 1)), 0.0, 0.0);
    assert_near(sk_distance(mover.max, sk_v3(2, 3, 4)), 0.0, 0.0);
    sk_level_destroy(door);
    sk_level_destroy(doors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_level_has_nothing),
        cmocka_unit_test(the_faces_of_a_box_look_outwards),
        cmocka_unit_test(polygons_join_where_edges_meet_within_a_step),
        cmocka_unit_test(a_ramp_joins_the_floor_beside_it_only_at_its_foot),
        cmocka_unit_test(a_large_mesh_with_whole_shared_edges_comes_back_as_it_went_in),
        cmocka_unit_test(pieces_run_counter_clockwise_and_know_each_other),
        cmocka_unit_test(a_polygon_with_many_corners_stays_one_floor),
        cmocka_unit_test(a_polygon_with_no_surface_is_left_out),
        cmocka_unit_test(a_drop_joins_islands_but_not_regions),
        cmocka_unit_test(the_ends_of_a_link_are_moved_onto_the_mesh),
        cmocka_unit_test(a_link_off_the_mesh_is_named),
        cmocka_unit_test(polygons_that_are_not_convex_are_refused),
        cmocka_unit_test(the_first_failure_is_the_one_reported),
        cmocka_unit_test(bad_triangles_are_refused),
        cmocka_unit_test(a_struct_that_was_never_filled_is_refused),
        cmocka_unit_test(heaps_of_polygons_or_links_are_refused),
        cmocka_unit_test(movers_of_an_added_level_are_renumbered_and_measured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
