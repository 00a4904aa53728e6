#include "floor_plans.h"
#include "support/testing.h"

#define WEST sk_v3(2, 0, 2)
#define EAST sk_v3(22, 0, 2)

/* Two halls, joined straight by polygon 1, which is water, and the long way by polygon 3. */
static sk_level_builder *begin_two_ways(void)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 4, 12);
    add_area(builder, sk_v3(4, 0, 0), 16, 4, SK_AREA_WATER);
    add_floor(builder, sk_v3(20, 0, 0), 4, 12);
    add_floor(builder, sk_v3(4, 0, 8), 16, 4);
    return builder;
}

#define STRAIGHT_M 20.0
#define LONG_WAY_M (16.0 + 2.0 * sqrt(40.0))

static double length_of(const sk_level *level, const sk_path_query *query)
{
    found_path found = find_path(level, query);
    assert_ok(found.status);
    return found.path.length;
}

TEST(a_clear_way_has_one_corner)
{
    sk_level *level = finish_plan(begin_two_ways());
    sk_path_query query = query_between(WEST, EAST);
    found_path found = find_path(level, &query);

    assert_ok(found.status);
    assert_int_equal(found.path.corner_count, 1);
    assert_int_equal(found.corners[0].link, SK_NONE);
    assert_near(sk_distance(found.corners[0].position, EAST), 0.0, 0.0);
    assert_near(found.path.length, STRAIGHT_M, 0.001);

    query.to = WEST;
    assert_near(length_of(level, &query), 0.0, 0.0);
    sk_level_destroy(level);
}

TEST(dear_and_closed_ground_is_gone_round)
{
    sk_level *level = finish_plan(begin_two_ways());
    sk_path_query query = query_between(WEST, EAST);

    query.area_costs[SK_AREA_WATER] = 1.2f;
    assert_near(length_of(level, &query), STRAIGHT_M, 0.001);
    query.area_costs[SK_AREA_WATER] = 5.0f;
    assert_near(length_of(level, &query), LONG_WAY_M, 0.001);
    query.area_costs[SK_AREA_WATER] = 0.0f;
    assert_near(length_of(level, &query), LONG_WAY_M, 0.001);

    query.from = sk_v3(12, 0, 2);
    assert_near(length_of(level, &query), 10.0, 0.001);

    uint8_t closed = 1 << 1;
    query = query_between(WEST, EAST);
    query.closed_polygons = &closed;
    assert_near(length_of(level, &query), LONG_WAY_M, 0.001);
    closed |= 1 << 3;
    assert_status(find_path(level, &query).status, SK_PARTIAL);
    sk_level_destroy(level);
}

TEST(a_teleporter_that_lies_the_wrong_way_is_taken_unless_shunned)
{
    sk_level_builder *builder = begin_two_ways();
    add_way(builder, SK_LINK_TELEPORT, sk_v3(0, 0, 2), sk_v3(23, 0, 2), 1.0f);
    sk_level *level = finish_plan(builder);

    sk_path_query query = query_between(WEST, EAST);
    found_path found = find_path(level, &query);
    assert_int_equal(found.path.corner_count, 3);
    assert_int_equal(found.corners[0].link, 0);
    assert_int_equal(found.corners[1].link, SK_NONE);
    assert_near(found.corners[1].position.x, 23.0, 0.0);
    assert_near(found.path.length, 4.0, 0.001);

    query.avoid_links[3] = 0;
    assert_near(length_of(level, &query), STRAIGHT_M, 0.001);

    uint8_t closed = 1;
    query = query_between(WEST, EAST);
    query.closed_links = &closed;
    assert_near(length_of(level, &query), STRAIGHT_M, 0.001);

    query = query_between(WEST, EAST);
    query.link_kinds &= ~(1U << SK_LINK_TELEPORT);
    assert_near(length_of(level, &query), STRAIGHT_M, 0.001);

    query = query_between(EAST, WEST);
    assert_near(length_of(level, &query), STRAIGHT_M, 0.001);
    sk_level_destroy(level);
}

TEST(a_partial_path_ends_as_near_as_it_can)
{
    sk_level_builder *builder = begin_two_ways();
    add_floor(builder, sk_v3(30, 0, 0), 4, 4);
    sk_level *level = finish_plan(builder);

    const sk_vec3 goals[] = {{32, 0, 2}, {500, 0, 2}};
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        sk_path_query query = query_between(WEST, goals[i]);
        found_path found = find_path(level, &query);
        assert_status(found.status, SK_PARTIAL);
        assert_near(sk_distance(found.path.end, sk_v3(24, 0, 2)), 0.0, 0.001);
    }

    sk_path_query query = query_between(sk_v3(500, 0, 2), WEST);
    assert_status(find_path(level, &query).status, SK_NOT_FOUND);
    sk_level_destroy(level);
}

TEST(a_search_keeps_to_its_budget_and_still_makes_headway)
{
    sk_level_builder *builder = begin_plan();
    for (int i = 0; i < 100; i++) {
        add_floor(builder, sk_v3((float)i, 0, 0), 1, 4);
    }
    sk_level *level = finish_plan(builder);

    sk_path_query query = query_between(sk_v3(50.5f, 0, 2), sk_v3(99, 0, 2));
    query.max_work = 10;
    found_path found = find_path(level, &query);
    assert_status(found.status, SK_PARTIAL);
    assert_int_equal(found.path.work, 10);
    assert_near(found.path.end.x, 60.0, 0.001);
    sk_level_destroy(level);
}

TEST(corners_that_do_not_fit_still_count_in_the_length)
{
    counting_allocator allocator;
    counting_allocator_init(&allocator);
    sk_level *level = finish_plan(begin_two_ways());
    sk_path_finder *finder;
    assert_ok(sk_path_finder_create(level, &allocator.hooks, &finder));
    size_t calls = allocator.calls;

    sk_path_query query = query_between(WEST, EAST);
    query.area_costs[SK_AREA_WATER] = 0.0f;
    sk_corner corner;
    sk_path path = {.size = sizeof path};
    assert_ok(sk_path_find(finder, &query, &corner, 1, &path));
    assert_int_equal(path.corner_count, 1);
    assert_int_equal(path.has_more, 1);
    assert_near(sk_distance(corner.position, sk_v3(4, 0, 8)), 0.0, 0.001);
    assert_near(path.length, LONG_WAY_M, 0.001);

    assert_ok(sk_path_find(finder, &query, NULL, 0, &path));
    assert_int_equal(allocator.calls, calls);
    sk_path_finder_destroy(finder);
    sk_level_destroy(level);
}

TEST(bad_queries_are_refused)
{
    sk_level *level = finish_plan(begin_two_ways());
    sk_path_query queries[] = {query_between(sk_v3(NAN, 0, 0), EAST),
                               query_between(WEST, sk_v3(0, INFINITY, 0)),
                               query_between(WEST, EAST),
                               query_between(WEST, EAST),
                               {0}};
    queries[2].area_costs[0] = 0.5f;
    queries[3].reach = -1.0f;

    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        assert_status(find_path(level, &queries[i]).status, SK_BAD_ARGUMENT);
    }
    sk_level_destroy(level);
}

/* Tiles of 3 m. With this many a side, a mesh is too large for routes worked out beforehand. */
#define LARGE_FIELD 30

static void add_field(sk_level_builder *builder, sk_vec3 corner, int side)
{
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            sk_vec3 offset = sk_v3(3.0f * (float)column, 0, 3.0f * (float)row);
            add_floor(builder, sk_add(corner, offset), 3, 3);
        }
    }
}

TEST(a_goal_out_of_reach_costs_no_search_of_everywhere)
{
    sk_level_builder *builder = begin_plan();
    add_field(builder, sk_v3(0, 0, 0), LARGE_FIELD);
    add_floor(builder, sk_v3(100, 0, 0), 4, 4);
    add_floor(builder, sk_v3(94, 5, 0), 4, 4);
    add_way(builder, SK_LINK_DROP, sk_v3(94, 5, 2), sk_v3(89, 0, 2), 0.0f);

    /* Two places drop into one pit, and neither leads to the other. */
    add_floor(builder, sk_v3(110, 0, 0), 4, 4);
    add_floor(builder, sk_v3(0, -9, 0), 4, 4);
    add_way(builder, SK_LINK_DROP, sk_v3(112, 0, 2), sk_v3(2, -9, 2), 0.0f);
    add_way(builder, SK_LINK_DROP, WEST, sk_v3(2, -9, 2), 0.0f);
    sk_level *level = finish_plan(builder);

    const sk_vec3 goals[] = {{102, 0, 2}, {96, 5, 2}, {112, 0, 2}, {500, 0, 2}};
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        sk_path_query query = query_between(WEST, goals[i]);
        found_path found = find_path(level, &query);
        assert_status(found.status, SK_PARTIAL);
        assert_near(sk_distance(found.path.end, sk_v3(90, 0, 2)), 0.0, 0.001);
        assert_between(found.path.work, LARGE_FIELD, 5 * LARGE_FIELD);
    }
    sk_level_destroy(level);
}

/* The work of 200 random paths over a large field, in a level with what `builder` has. */
static double work_over_a_field(sk_level_builder *builder)
{
    add_field(builder, sk_v3(0, 0, 0), LARGE_FIELD);
    sk_level *level = finish_plan(builder);
    sk_random random;
    sk_random_seed(&random, 5, 0);
    double work = 0.0;

    for (int i = 0; i < 200; i++) {
        sk_vec3 ends[2] = {0};
        for (int end = 0; end < 2; end++) {
            ends[end].x = sk_random_between(&random, 0.0f, 3.0f * LARGE_FIELD);
            ends[end].z = sk_random_between(&random, 0.0f, 3.0f * LARGE_FIELD);
        }

        sk_path_query query = query_between(ends[0], ends[1]);
        found_path found = find_path(level, &query);
        assert_ok(found.status);
        work += found.path.work;
    }
    sk_level_destroy(level);
    return work;
}

TEST(a_link_that_no_path_takes_makes_searches_no_longer)
{
    double plain = work_over_a_field(begin_plan());

    sk_level_builder *with_a_ledge = begin_plan();
    add_floor(with_a_ledge, sk_v3(44, 5, 44), 2, 2);
    add_way(with_a_ledge, SK_LINK_DROP, sk_v3(45, 5, 45), sk_v3(47, 0, 47), 0.0f);
    assert_between(work_over_a_field(with_a_ledge), 0.8 * plain, 1.2 * plain);

    sk_level_builder *with_a_slow_lift = begin_plan();
    add_way(with_a_slow_lift, SK_LINK_LIFT, WEST, sk_v3(47, 0, 47), 900.0f);
    assert_between(work_over_a_field(with_a_slow_lift), 0.8 * plain, 1.2 * plain);
}

static void assert_straight_over_a_field(int side)
{
    sk_level_builder *builder = begin_plan();
    add_field(builder, sk_v3(0, 0, 0), side);
    sk_level *level = finish_plan(builder);
    sk_random random;
    sk_random_seed(&random, 3, 0);

    for (int i = 0; i < 200; i++) {
        sk_vec3 from = random_place(level, &random);
        sk_path_query query = query_between(from, random_place(level, &random));
        assert_int_equal(find_path(level, &query).path.corner_count, 1);
    }
    sk_level_destroy(level);
}

TEST(paths_over_a_tiled_field_are_straight)
{
    assert_straight_over_a_field(20);
    assert_straight_over_a_field(LARGE_FIELD);
}

static void assert_stays_on_the_mesh(const sk_level *level, sk_vec3 from, const found_path *found)
{
    sk_corner previous = {from, SK_NONE};
    for (uint32_t i = 0; i < found->path.corner_count; i++) {
        for (int step = 0; step <= 16 && previous.link == SK_NONE; step++) {
            sk_vec3 position =
                sk_lerp(previous.position, found->corners[i].position, (float)step / 16.0f);
            sk_place place;
            assert_true(sk_level_locate(level, position, 0.05f, SK_NONE, &place));
        }
        previous = found->corners[i];
    }
}

static sk_level *make_patchwork_with_links(sk_random *random, sk_vec3 origin, float yaw)
{
    sk_level_builder *builder = begin_plan();
    add_patchwork(builder, random, origin, yaw);
    sk_level *bare;
    assert_ok(sk_level_build(builder, &bare, NULL));

    for (int i = 0; i < 4; i++) {
        sk_vec3 start = random_place(bare, random);
        add_way(builder, SK_LINK_TELEPORT, start, random_place(bare, random), 2.0f);
    }
    sk_level_destroy(bare);
    return finish_plan(builder);
}

/* Polygon corners are the hardest ends: they lie on several edges at once. */
static sk_vec3 random_end(const sk_level *level, sk_random *random)
{
    sk_vec3 inside = random_place(level, random);
    return sk_random_chance(random, 0.3f) ? polygon_at(level, inside).corners[1] : inside;
}

static void check_random_path(const sk_level *level, sk_path_finder *finder, sk_random *random)
{
    sk_vec3 from = random_end(level, random);
    sk_path_query query = query_between(from, random_end(level, random));
    found_path found = find_path(level, &query);
    assert_stays_on_the_mesh(level, from, &found);

    float costs[1024];
    uint32_t count = info_of(level).polygon_count;
    require(count <= COUNT_OF(costs));
    assert_ok(sk_path_costs_to(finder, &query, costs, count));

    /* The costs come from a search with no estimates, by the middles of edges. */
    float cost = costs[place_at(level, from).polygon];
    assert_status(found.status, isinf(cost) ? SK_PARTIAL : SK_OK);
    if (found.status == SK_OK) {
        assert_between(found.path.length, 0.5 * cost - 8.0, cost + 8.0);
    }
}

TEST(random_paths_stay_on_the_mesh_and_agree_with_the_costs)
{
    sk_random random;
    sk_random_seed(&random, 4, 0);

    for (int round = 0; round < 12; round++) {
        sk_vec3 origin = round % 3 == 2 ? sk_v3(31000, 500, -31000) : sk_v3(0, 0, 0);
        sk_level *level = make_patchwork_with_links(&random, origin, (float)(round % 4));
        sk_path_finder *finder;
        assert_ok(sk_path_finder_create(level, NULL, &finder));

        for (int i = 0; i < 300; i++) {
            check_random_path(level, finder, &random);
        }
        sk_path_finder_destroy(finder);
        sk_level_destroy(level);
    }
}

static sk_level *with_a_far_field(const sk_level *level)
{
    sk_level_builder *builder = begin_plan();
    assert_ok(sk_level_add_level(builder, level, SK_PART_POLYGONS | SK_PART_LINKS));
    add_field(builder, sk_v3(1000, 0, 1000), LARGE_FIELD);
    return finish_plan(builder);
}

TEST(routes_worked_out_beforehand_are_as_good_as_searched_ones)
{
    sk_random random;
    sk_random_seed(&random, 5, 0);

    for (int round = 0; round < 4; round++) {
        sk_level *small = make_patchwork_with_links(&random, sk_v3(0, 0, 0), (float)round);
        sk_level *large = with_a_far_field(small);
        double small_total = 0.0;
        double large_total = 0.0;

        for (int i = 0; i < 200; i++) {
            sk_vec3 from = random_place(small, &random);
            sk_path_query query = query_between(from, random_place(small, &random));
            query.avoid_links[0] = sk_random_below(&random, 8);

            found_path known = find_path(small, &query);
            found_path searched = find_path(large, &query);
            assert_status(known.status, searched.status);
            assert_near(sk_distance(known.path.end, query.to),
                        sk_distance(searched.path.end, query.to), 0.02);
            small_total += known.path.length;
            large_total += searched.path.length;
        }

        assert_near(small_total / large_total, 1.0, 0.005);
        sk_level_destroy(small);
        sk_level_destroy(large);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clear_way_has_one_corner),
        cmocka_unit_test(dear_and_closed_ground_is_gone_round),
        cmocka_unit_test(a_teleporter_that_lies_the_wrong_way_is_taken_unless_shunned),
        cmocka_unit_test(a_partial_path_ends_as_near_as_it_can),
        cmocka_unit_test(a_search_keeps_to_its_budget_and_still_makes_headway),
        cmocka_unit_test(corners_that_do_not_fit_still_count_in_the_length),
        cmocka_unit_test(bad_queries_are_refused),
        cmocka_unit_test(a_goal_out_of_reach_costs_no_search_of_everywhere),
        cmocka_unit_test(a_link_that_no_path_takes_makes_searches_no_longer),
        cmocka_unit_test(paths_over_a_tiled_field_are_straight),
        cmocka_unit_test(random_paths_stay_on_the_mesh_and_agree_with_the_costs),
        cmocka_unit_test(routes_worked_out_beforehand_are_as_good_as_searched_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
