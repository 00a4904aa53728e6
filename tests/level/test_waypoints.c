#include "floor_plans.h"
#include "support/testing.h"

TEST(waypoints_cover_a_bare_floor_and_keep_off_its_edges)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 30, 30);
    sk_level *level = finish_plan(builder);

    uint32_t count = info_of(level).point_count;
    assert_between(count, 20, 60);
    for (uint32_t i = 0; i < count; i++) {
        sk_point point = point_of(level, i);
        assert_int_equal(point.kind, SK_POINT_WAYPOINT);
        assert_between(point.position.x, 0.2, 29.8);
        assert_between(point.position.z, 0.2, 29.8);
        for (uint32_t other = 0; other < i; other++) {
            assert_true(sk_distance(point.position, point_of(level, other).position) > 3.99f);
        }
    }
    sk_level_destroy(level);
}

TEST(the_smallest_floor_has_a_waypoint)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 0.2f, 0.2f);
    sk_level *level = finish_plan(builder);

    assert_int_equal(info_of(level).point_count, 1);
    sk_level_destroy(level);
}

TEST(no_waypoint_lies_in_water_or_where_there_is_no_way_back)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 10, 10);
    add_area(builder, sk_v3(10, 0, 0), 20, 10, SK_AREA_WATER);
    add_floor(builder, sk_v3(10, -5, 11), 40, 40);
    add_way(builder, SK_LINK_DROP, sk_v3(10, 0, 10), sk_v3(11, -5, 12), 0);
    add_spot(builder, SK_POINT_SPAWN, sk_v3(5, 0, 5));
    sk_level *level = finish_plan(builder);

    assert_true(info_of(level).point_count > 2);
    for (uint32_t i = 0; i < info_of(level).point_count; i++) {
        assert_between(point_of(level, i).position.x, 0.0, 10.0);
    }
    sk_level_destroy(level);
}

static double mean_weight_between(const sk_level *level, float low_x, float high_x)
{
    double sum = 0.0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < info_of(level).point_count; i++) {
        sk_point point = point_of(level, i);
        if (point.kind == SK_POINT_WAYPOINT && point.position.x > low_x &&
            point.position.x < high_x) {
            sum += point.weight;
            count++;
        }
    }
    require(count > 0);
    return sum / count;
}

TEST(waypoints_are_heavier_on_the_way_to_pickups_than_in_a_dead_end)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 100, 6);
    add_spot(builder, SK_POINT_SPAWN, sk_v3(2, 0, 3));
    add_spot(builder, SK_POINT_PICKUP, sk_v3(50, 0, 3));
    sk_level *level = finish_plan(builder);

    assert_true(mean_weight_between(level, 10, 35) > 3.0 * mean_weight_between(level, 65, 100));
    assert_true(mean_weight_between(level, 44, 52) > mean_weight_between(level, 10, 35));
    sk_level_destroy(level);
}

TEST(given_waypoints_are_kept_unless_a_rebuild_leaves_them_out)
{
    sk_level_builder *builder = begin_plan();
    add_floor(builder, sk_v3(0, 0, 0), 30, 30);
    add_spot(builder, SK_POINT_WAYPOINT, sk_v3(1, 0, 1));
    sk_level *given = finish_plan(builder);
    assert_int_equal(info_of(given).point_count, 1);

    builder = begin_plan();
    assert_ok(sk_level_add_level(builder, given, SK_PART_POLYGONS | SK_PART_POINTS));
    sk_level *fresh = finish_plan(builder);
    assert_true(info_of(fresh).point_count > 20);

    sk_level_destroy(given);
    sk_level_destroy(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waypoints_cover_a_bare_floor_and_keep_off_its_edges),
        cmocka_unit_test(the_smallest_floor_has_a_waypoint),
        cmocka_unit_test(no_waypoint_lies_in_water_or_where_there_is_no_way_back),
        cmocka_unit_test(waypoints_are_heavier_on_the_way_to_pickups_than_in_a_dead_end),
        cmocka_unit_test(given_waypoints_are_kept_unless_a_rebuild_leaves_them_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
