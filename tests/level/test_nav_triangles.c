#include "level/floor_plans.h"
#include "support/testing.h"

/* Two squares side by side, which share no vertex, as an engine's tiles do not. */
static const sk_vec3 vertices[] = {{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4},
                                   {4, 0, 0}, {8, 0, 0}, {8, 0, 4}, {4, 0, 4}};
static const uint32_t indices[] = {0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6};

TEST(an_engines_triangles_join_into_a_mesh_and_keep_their_areas)
{
    const uint32_t areas[] = {SK_AREA_GROUND, SK_AREA_GROUND, SK_AREA_WATER, SK_AREA_WATER};
    sk_level_builder *builder = begin_plan();
    assert_ok(sk_level_add_nav_triangles(builder, vertices, 8, indices, 4, areas));
    sk_level *level = finish_plan(builder);

    sk_path_query query = query_between(sk_v3(1, 0, 2), sk_v3(7, 0, 2));
    found_path found = find_path(level, &query);
    assert_ok(found.status);
    assert_near(found.path.length, 6.0, 1e-4);
    assert_int_equal(polygon_at(level, query.to).area, SK_AREA_WATER);
    sk_level_destroy(level);
}

TEST(an_index_past_the_vertices_fails_the_build_and_names_the_triangle)
{
    sk_level_builder *builder = begin_plan();
    assert_status(sk_level_add_nav_triangles(builder, vertices, 7, indices, 4, NULL),
                  SK_BAD_ARGUMENT);

    sk_level *level;
    sk_error error;
    assert_status(sk_level_build(builder, &level, &error), SK_BAD_ARGUMENT);
    assert_non_null(strstr(error.message, "polygon 3"));
    sk_level_builder_destroy(builder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_engines_triangles_join_into_a_mesh_and_keep_their_areas),
        cmocka_unit_test(an_index_past_the_vertices_fails_the_build_and_names_the_triangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
