/* Searches over links that a query adds, against levels that were built with them. */
#include "floor_plans.h"

#include "support/testing.h"

#define LINK_COUNT 6

static sk_level_builder *begin_two_towns(uint64_t seed)
{
    sk_random random;
    sk_random_seed(&random, seed, 0);
    sk_level_builder *builder = begin_plan();
    add_patchwork(builder, &random, sk_v3(0, 0, 0), 0.3f);
    add_patchwork(builder, &random, sk_v3(0, 20, 0), 1.0f);
    return builder;
}

static void compare_costs(const sk_level *plain, const sk_path_query *adding, const sk_level *built,
                          const sk_path_query *query)
{
    uint32_t count = info_of(plain).polygon_count;
    float *costs = calloc(2 * (size_t)count, sizeof *costs);
    require(costs != NULL);

    for (size_t side = 0; side < 2; side++) {
        sk_path_finder *finder;
        assert_ok(sk_path_finder_create(side == 0 ? plain : built, NULL, &finder));
        assert_ok(
            sk_path_costs_to(finder, side == 0 ? adding : query, &costs[side * count], count));
        sk_path_finder_destroy(finder);
    }
    for (uint32_t i = 0; i < count; i++) {
        assert_near(sk_min(costs[i], 1e5f), sk_min(costs[count + i], 1e5f), 0.01);
    }
    free(costs);
}

TEST(added_teleporters_serve_as_well_as_built_ones)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        sk_random random;
        sk_random_seed(&random, seed, 1);
        sk_level *plain = finish_plan(begin_two_towns(seed));
        sk_level_builder *builder = begin_two_towns(seed);

        sk_added_link links[LINK_COUNT];
        for (uint32_t i = 0; i < LINK_COUNT; i++) {
            links[i] = (sk_added_link){.kind = SK_LINK_TELEPORT, .cost = 1.0f};
            links[i].start = place_at(plain, random_place(plain, &random));
            links[i].end = place_at(plain, random_place(plain, &random));
            add_way(builder, SK_LINK_TELEPORT, links[i].start.position, links[i].end.position,
                    1.0f);
        }
        sk_level *built = finish_plan(builder);

        uint32_t arrivals = 0;
        for (int trip = 0; trip < 100; trip++) {
            sk_vec3 from = random_place(plain, &random);
            sk_path_query query = query_between(from, random_place(plain, &random));
            sk_path_query adding = query;
            adding.added_links = links;
            adding.added_link_count = LINK_COUNT;

            found_path expected = find_path(built, &query);
            found_path found = find_path(plain, &adding);
            assert_int_equal(found.status, expected.status);
            if (found.status == SK_OK) {
                assert_near(found.path.length, expected.path.length, 0.1 * expected.path.length);
                arrivals++;
            }
            if (trip < 5) {
                compare_costs(plain, &adding, built, &query);
            }
        }
        assert_between(arrivals, 30, 100);
        sk_level_destroy(plain);
        sk_level_destroy(built);
    }
}

TEST(a_path_leaves_the_closed_polygons_that_it_starts_among_and_enters_none)
{
    sk_level_builder *builder = begin_plan();
    for (int i = 0; i < 4; i++) {
        add_floor(builder, sk_v3(10.0f * (float)i, 0, 0), 10.0f, 10.0f);
    }
    sk_level *level = finish_plan(builder);

    const uint8_t first_three = 7;
    sk_path_query query = query_between(sk_v3(5, 0, 5), sk_v3(35, 0, 5));
    query.closed_polygons = &first_three;
    assert_ok(find_path(level, &query).status);

    query.from = query.to;
    query.to = sk_v3(5, 0, 5);
    assert_status(find_path(level, &query).status, SK_PARTIAL);

    sk_added_link unsound = {.start = {.polygon = 0}, .end = {.polygon = 4}};
    query.added_links = &unsound;
    query.added_link_count = 1;
    assert_status(find_path(level, &query).status, SK_BAD_ARGUMENT);
    sk_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(added_teleporters_serve_as_well_as_built_ones),
        cmocka_unit_test(a_path_leaves_the_closed_polygons_that_it_starts_among_and_enters_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
