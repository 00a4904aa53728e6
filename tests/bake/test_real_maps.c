#include "maps/maps.h"
#include "yard.h"

static float share_reached(const sk_level *level, uint32_t kind)
{
    uint32_t reach[2048];
    uint32_t count = info_of(level).point_count;
    sk_point point = {.size = sizeof point};
    float reached = 0;
    float all = 0;

    require(count <= COUNT_OF(reach));
    assert_ok(sk_level_check_reach(level, reach, count));
    for (uint32_t i = 0; i < count; i++) {
        assert_ok(sk_level_get_point(level, i, &point));
        all += (float)(point.kind == kind);
        reached += (float)(point.kind == kind && reach[i] == SK_REACH_OK);
    }
    return all > 0 ? reached / all : 1;
}

static void assert_harmless(const sk_level *level, sk_vec3 feet)
{
    uint32_t touched[16];
    sk_volume volume = {.size = sizeof volume};
    uint32_t count = sk_level_touched_volumes(level, sk_add(feet, sk_v3(-0.3f, 0.1f, -0.3f)),
                                              sk_add(feet, sk_v3(0.3f, 1.5f, 0.3f)), touched, 16);

    for (uint32_t i = 0; i < count; i++) {
        assert_ok(sk_level_get_volume(level, touched[i], &volume));
        assert_true(volume.kind == SK_VOLUME_WATER || volume.kind == SK_VOLUME_LADDER);
    }
}

TEST(nearly_all_spawns_and_pickups_are_reached)
{
    for (size_t i = 0; i < REFERENCE_MAP_COUNT; i++) {
        sk_level *level = test_map_baked(reference_maps[i]);

        assert_between(share_reached(level, SK_POINT_SPAWN), 1, 1);
        assert_between(share_reached(level, SK_POINT_FLAG), 1, 1);
        assert_between(share_reached(level, SK_POINT_PICKUP), 0.9, 1);
        assert_between(info_of(level).link_count, 1, 500);
        sk_level_destroy(level);
    }
}

TEST(the_mesh_keeps_out_of_hazards_and_triggers)
{
    for (size_t i = 0; i < REFERENCE_MAP_COUNT; i++) {
        sk_level *level = test_map_baked(reference_maps[i]);
        sk_polygon polygon = {.size = sizeof polygon};

        for (uint32_t next = 0; sk_level_get_polygon(level, next, &polygon) == SK_OK; next++) {
            for (uint32_t corner = 0; corner < polygon.corner_count; corner++) {
                sk_vec3 following = polygon.corners[(corner + 1) % polygon.corner_count];
                assert_harmless(level, polygon.corners[corner]);
                assert_harmless(level, sk_lerp(polygon.corners[corner], following, 0.5f));
            }
        }
        sk_level_destroy(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_all_spawns_and_pickups_are_reached),
        cmocka_unit_test(the_mesh_keeps_out_of_hazards_and_triggers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
