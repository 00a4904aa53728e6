#include "yard.h"

static const sk_vec3 HOME = {-5, 0, 0};
static const sk_vec3 NOWHERE = {0, 0, 0};

/* A platform that ends at x 0, with a spawn on it. */
static yard *home_platform(const sk_body *body)
{
    yard *map = new_yard(body);

    add_platform(map, -10, 0, 0);
    add_spawn(map, HOME);
    return map;
}

static bool crosses(const sk_body *body, float gap, float height)
{
    yard *map = home_platform(body);
    add_platform(map, gap, gap + 10, height);

    sk_level *level = bake_yard(map);
    bool crossed = has_path(level, HOME, sk_v3(gap + 5, height, 0));
    sk_level_destroy(level);
    return crossed;
}

TEST(gaps_are_jumped_only_with_a_margin)
{
    assert_true(crosses(NULL, 2, 0));
    assert_true(crosses(NULL, 4, 0));

    /* A perfect jump carries the body over more than 7 m. */
    assert_false(crosses(NULL, 7, 0));
}

TEST(ledges_are_jumped_onto_only_within_reach)
{
    assert_true(crosses(NULL, 0, 1.25f));
    assert_true(crosses(NULL, 0, 1.75f));
    assert_false(crosses(NULL, 0, 2.25f));
}

TEST(links_follow_the_body)
{
    sk_body body = default_body();

    body.jump_speed = 0;
    assert_false(crosses(&body, 3, 0));
    assert_true(crosses(&body, 0, -3));

    body = default_body();
    body.gravity = 8;
    assert_true(crosses(&body, 9, 0));
    assert_true(crosses(&body, 0, 3.5f));

    body = default_body();
    body.run_speed = 4;
    assert_false(crosses(&body, 4, 0));
}

TEST(a_deadly_fall_is_never_taken)
{
    sk_body body = default_body();

    assert_true(crosses(&body, 0, -11));
    assert_false(crosses(&body, 0, -13));

    body.max_drop = 4;
    assert_false(crosses(&body, 0, -5));
}

TEST(a_drop_is_one_way_and_needs_few_links)
{
    yard *map = home_platform(NULL);
    add_platform(map, 0, 10, -4);
    add_pickup(map, sk_v3(-8, 0, 0));
    add_pickup(map, sk_v3(5, -4, 0));
    sk_level *level = bake_yard(map);

    assert_true(has_path(level, HOME, sk_v3(5, -4, 0)));
    assert_false(has_path(level, sk_v3(5, -4, 0), HOME));
    assert_between(count_links(level, SK_LINK_DROP), 1, 3);
    assert_int_equal(count_links(level, SK_LINK_JUMP), 0);
    assert_int_equal(reach_of(level, 1), SK_REACH_OK);
    assert_int_equal(reach_of(level, 2), SK_REACH_NO_WAY_OUT);
    sk_level_destroy(level);
}

TEST(no_flight_touches_a_hazard)
{
    yard *map = home_platform(NULL);
    add_platform(map, 3, 13, 0);
    add_volume(map, SK_VOLUME_HAZARD, sk_v3(1.4f, -5, -9), sk_v3(1.6f, 9, 9), NOWHERE);
    sk_level *level = bake_yard(map);

    assert_int_equal(info_of(level).link_count, 0);
    sk_level_destroy(level);
}

static bool drops_into_water(float depth)
{
    yard *map = home_platform(NULL);
    add_platform(map, 0, 10, -5);
    add_volume(map, SK_VOLUME_WATER, sk_v3(0, -5, -4), sk_v3(10, depth - 5, 4), NOWHERE);

    sk_level *level = bake_yard(map);
    bool drops = has_path(level, HOME, sk_v3(5, -5, 0));
    sk_level_destroy(level);
    return drops;
}

TEST(a_drop_may_end_in_water_of_any_depth)
{
    assert_true(drops_into_water(0.6f));
    assert_true(drops_into_water(3));
}

TEST(a_perch_is_kept_only_as_a_stepping_stone)
{
    yard *map = home_platform(NULL);
    add_block(map, sk_v3(3, -1, -1.5f), sk_v3(6, 0, 1.5f));
    add_platform(map, 9, 19, 0);
    add_block(map, sk_v3(-16, -1, -1.5f), sk_v3(-13, 0, 1.5f));
    sk_level *level = bake_yard(map);

    assert_true(has_path(level, HOME, sk_v3(14, 0, 0)));
    assert_int_equal(area_at(level, sk_v3(-14.5f, 0, 0)), SK_NONE);
    sk_level_destroy(level);
}

static float cost_of_first_link(yard *map)
{
    sk_level *level = bake_yard(map);
    sk_link link = {.size = sizeof link};

    assert_ok(sk_level_get_link(level, 0, &link));
    sk_level_destroy(level);
    return link.cost;
}

TEST(a_jump_over_the_void_costs_more)
{
    yard *risky = home_platform(NULL);
    add_platform(risky, 3, 13, 0);

    yard *safe = home_platform(NULL);
    add_platform(safe, 3, 13, 0);
    add_block(safe, sk_v3(0, -9, -4), sk_v3(0.9f, -8, 4));
    add_block(safe, sk_v3(0.9f, -9, -4), sk_v3(2, -7, 4));
    add_block(safe, sk_v3(2, -9, -4), sk_v3(3, -8, 4));

    assert_true(cost_of_first_link(risky) > cost_of_first_link(safe) + 5);
}

static bool passes_doorway(float width)
{
    yard *map = new_yard(NULL);
    add_platform(map, -10, 10, 0);
    add_block(map, sk_v3(0, 0, -6), sk_v3(0.5f, 5, -width / 2));
    add_block(map, sk_v3(0, 0, width / 2), sk_v3(0.5f, 5, 6));
    add_spawn(map, HOME);

    sk_level *level = bake_yard(map);
    bool passed = has_path(level, HOME, sk_v3(5, 0, 0)) && has_path(level, sk_v3(5, 0, 0), HOME);
    assert_int_equal(count_links(level, SK_LINK_WALK) > 0, passed);
    sk_level_destroy(level);
    return passed;
}

TEST(a_tight_doorway_gets_a_walk_link_if_the_body_fits)
{
    assert_true(passes_doorway(1.2f));
    assert_false(passes_doorway(0.9f));
}

static yard *platform_with_pad(sk_vec3 velocity)
{
    yard *map = home_platform(NULL);

    add_volume(map, SK_VOLUME_PAD, sk_v3(-2.5f, 0, -1), sk_v3(-0.5f, 0.25f, 1), velocity);
    return map;
}

TEST(a_pad_leads_to_its_landing_and_is_not_walked_over)
{
    yard *map = platform_with_pad(sk_v3(14, 20, 0));
    add_platform(map, 12, 24, 4);
    sk_level *level = bake_yard(map);
    sk_link link = {.size = sizeof link};

    assert_true(has_path(level, HOME, sk_v3(18, 4, 0)));
    assert_int_equal(area_at(level, sk_v3(-2.9f, 0, 0)), SK_NONE);
    assert_ok(sk_level_get_link(level, 0, &link));
    assert_int_equal(link.kind, SK_LINK_PAD);
    assert_near(link.via.x, -1.5, 1);
    assert_near(link.via.z, 0, 1);
    sk_level_destroy(level);
}

TEST(a_pad_into_the_void_gets_no_link)
{
    sk_level *level = bake_yard(platform_with_pad(sk_v3(25, 20, 0)));

    assert_int_equal(info_of(level).link_count, 0);
    sk_level_destroy(level);
}

TEST(a_vertical_pad_is_steered_onto_a_ledge)
{
    yard *map = platform_with_pad(sk_v3(0, 22, 0));
    add_platform(map, 0.5f, 10, 7);
    sk_level *level = bake_yard(map);

    assert_true(has_path(level, HOME, sk_v3(5, 7, 0)));
    assert_true(count_links(level, SK_LINK_PAD) > 0);
    sk_level_destroy(level);
}

TEST(a_pad_may_throw_into_a_teleporter)
{
    yard *map = platform_with_pad(sk_v3(14, 20, 0));
    add_volume(map, SK_VOLUME_TELEPORT, sk_v3(9, 4, -4), sk_v3(10, 12, 4), sk_v3(105, 0.2f, 3));
    add_platform(map, 100, 110, 0);
    sk_level *level = bake_yard(map);

    assert_true(has_path(level, HOME, sk_v3(105, 0, 0)));
    sk_level_destroy(level);
}

TEST(a_pickup_in_the_flight_of_a_pad_is_reached)
{
    yard *map = new_yard(NULL);
    add_platform(map, -10, 30, 0);
    add_volume(map, SK_VOLUME_PAD, sk_v3(-1, 0, -0.5f), sk_v3(0, 0.25f, 0.5f), sk_v3(12, 20, 0));
    add_spawn(map, HOME);
    add_pickup(map, sk_v3(9, 8, 0));
    add_pickup(map, sk_v3(9, 14, 0));
    sk_level *level = bake_yard(map);

    assert_int_equal(reach_of(level, 1), SK_REACH_OK);
    assert_int_equal(reach_of(level, 2), SK_REACH_OFF_MESH);
    sk_level_destroy(level);
}

static bool teleports_through(sk_vec3 min, sk_vec3 max, float exit_x)
{
    yard *map = home_platform(NULL);
    add_platform(map, 100, 110, 0);
    add_volume(map, SK_VOLUME_TELEPORT, min, max, sk_v3(exit_x, 0.2f, 3));

    sk_level *level = bake_yard(map);
    bool arrived = has_path(level, HOME, sk_v3(105, 0, 0));
    assert_int_equal(count_links(level, SK_LINK_TELEPORT) > 0, arrived);
    sk_level_destroy(level);
    return arrived;
}

TEST(teleporters_are_run_dropped_and_jumped_into)
{
    assert_true(teleports_through(sk_v3(-1, 0, -1), sk_v3(0, 2, 1), 105));
    assert_true(teleports_through(sk_v3(0, -6, -2), sk_v3(4, -5, 2), 105));
    assert_true(teleports_through(sk_v3(-3, 2.5f, -1), sk_v3(-1, 4, 1), 105));
}

TEST(a_teleporter_into_the_void_gets_no_link)
{
    assert_false(teleports_through(sk_v3(-1, 0, -1), sk_v3(0, 2, 1), 200));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaps_are_jumped_only_with_a_margin),
        cmocka_unit_test(ledges_are_jumped_onto_only_within_reach),
        cmocka_unit_test(links_follow_the_body),
        cmocka_unit_test(a_deadly_fall_is_never_taken),
        cmocka_unit_test(a_drop_is_one_way_and_needs_few_links),
        cmocka_unit_test(no_flight_touches_a_hazard),
        cmocka_unit_test(a_drop_may_end_in_water_of_any_depth),
        cmocka_unit_test(a_perch_is_kept_only_as_a_stepping_stone),
        cmocka_unit_test(a_jump_over_the_void_costs_more),
        cmocka_unit_test(a_tight_doorway_gets_a_walk_link_if_the_body_fits),
        cmocka_unit_test(a_pad_leads_to_its_landing_and_is_not_walked_over),
        cmocka_unit_test(a_pad_into_the_void_gets_no_link),
        cmocka_unit_test(a_vertical_pad_is_steered_onto_a_ledge),
        cmocka_unit_test(a_pad_may_throw_into_a_teleporter),
        cmocka_unit_test(a_pickup_in_the_flight_of_a_pad_is_reached),
        cmocka_unit_test(teleporters_are_run_dropped_and_jumped_into),
        cmocka_unit_test(a_teleporter_into_the_void_gets_no_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
