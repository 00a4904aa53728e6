#include "detour_peer.h"
#include "maps/maps.h"
#include "same_mesh.h"
#include "support/testing.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define TRIPS 1000
#define MAX_LENGTH_RATIO 1.02

/* Far below this, a path would be cutting through walls. */
#define MIN_LENGTH_RATIO 0.9

static sk_place random_centre(const sk_level *level, sk_random *random)
{
    sk_level_info info = {.size = sizeof info};
    sk_polygon polygon = {.size = sizeof polygon};
    assert_ok(sk_level_get_info(level, &info));
    assert_ok(sk_level_get_polygon(level, sk_random_below(random, info.polygon_count), &polygon));

    sk_vec3 centre = {0};
    for (uint32_t i = 0; i < polygon.corner_count; i++) {
        centre = sk_add_scaled(centre, polygon.corners[i], 1.0f / (float)polygon.corner_count);
    }

    sk_place place;
    require(sk_level_locate(level, centre, 3.0f, SK_NONE, &place));
    return place;
}

static float our_path_length(sk_path_finder *finder, sk_place from, sk_place to)
{
    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    query.from = from.position;
    query.to = to.position;

    sk_path path = {.size = sizeof path};
    return sk_path_find(finder, &query, NULL, 0, &path) == SK_OK ? path.length : INFINITY;
}

static void compare_on(const char *map, bool with_links)
{
    sk_level *baked = test_map_baked(map);
    sk_level *level = mesh_for_detour(baked, with_links);
    sk_level_destroy(baked);
    detour_peer *peer = detour_peer_create(level);
    require(peer != NULL);
    sk_path_finder *finder;
    assert_ok(sk_path_finder_create(level, NULL, &finder));

    sk_random random;
    sk_random_seed(&random, 1, 0);
    double our_total = 0.0;
    double their_total = 0.0;

    for (int trip = 0; trip < TRIPS; trip++) {
        sk_place from = random_centre(level, &random);
        sk_place to = random_centre(level, &random);
        float ours = our_path_length(finder, from, to);
        float theirs = detour_path_length(peer, from, to);

        if (isinf(ours) != isinf(theirs)) {
            fail_at(__FILE__, __LINE__, "%s, polygon %u to %u: ours is %g m and Detour's %g m", map,
                    from.polygon, to.polygon, ours, theirs);
        }
        if (!isinf(ours)) {
            our_total += ours;
            their_total += theirs;
        }
    }

    print_message("%s: %.4f of Detour's %.0f m\n", map, our_total / their_total, their_total);
    assert_between(our_total / their_total, MIN_LENGTH_RATIO, MAX_LENGTH_RATIO);
    sk_path_finder_destroy(finder);
    detour_peer_destroy(peer);
    sk_level_destroy(level);
}

TEST(paths_on_foot_arrive_when_detours_do_and_are_as_short)
{
    for (int i = 0; i < REFERENCE_MAP_COUNT; i++) {
        compare_on(reference_maps[i], false);
    }
}

TEST(paths_with_links_arrive_when_detours_do_and_are_as_short)
{
    for (int i = 0; i < REFERENCE_MAP_COUNT; i++) {
        compare_on(reference_maps[i], true);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_on_foot_arrive_when_detours_do_and_are_as_short),
        cmocka_unit_test(paths_with_links_arrive_when_detours_do_and_are_as_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
