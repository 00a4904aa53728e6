#include "level/obstacle_course.h"
#include "support/testing.h"

/* A cube of 4 m, and the half of it that lies under a diagonal. */
static sk_level *make_cube_and_wedge(void)
{
    sk_volume volume;
    sk_volume_init(&volume, sizeof volume);
    volume.max = sk_v3(4, 4, 4);
    sk_plane diagonal = {sk_normalized(sk_v3(-1, 1, 0)), 0.0f};

    sk_level_builder *builder = begin_course();
    assert_ok(sk_level_add_volume(builder, &volume, NULL, 0));
    assert_ok(sk_level_add_volume(builder, &volume, &diagonal, 1));
    return finish_course(builder);
}

static uint32_t touched_by_cube(const sk_level *level, sk_vec3 min, uint32_t *indices,
                                uint32_t capacity)
{
    return sk_level_touched_volumes(level, min, sk_add(min, sk_v3(1, 1, 1)), indices, capacity);
}

TEST(a_box_touches_a_volume_only_inside_its_planes)
{
    sk_level *level = make_cube_and_wedge();
    uint32_t indices[2];

    assert_int_equal(touched_by_cube(level, sk_v3(1, 1.9f, 1), indices, 2), 2);
    assert_int_equal(indices[0], 0);
    assert_int_equal(indices[1], 1);
    assert_int_equal(touched_by_cube(level, sk_v3(1, 2.1f, 1), indices, 2), 1);
    assert_int_equal(touched_by_cube(level, sk_v3(1, 1, 4.1f), indices, 2), 0);
    assert_int_equal(touched_by_cube(level, sk_v3(NAN, 1, 1), indices, 2), 0);
    sk_level_destroy(level);
}

TEST(no_more_volumes_are_written_than_fit)
{
    sk_level *level = make_cube_and_wedge();
    uint32_t indices[2] = {SK_NONE, SK_NONE};

    assert_int_equal(touched_by_cube(level, sk_v3(2, 0, 1), indices, 1), 1);
    assert_int_equal(indices[1], SK_NONE);
    assert_int_equal(touched_by_cube(level, sk_v3(2, 0, 1), NULL, 0), 0);
    sk_level_destroy(level);
}

TEST(a_volume_is_touched_only_under_its_own_kind)
{
    sk_level *level = make_cube_and_wedge();
    sk_vec3 inside = sk_v3(1, 1, 1);
    sk_vec3 outside = sk_v3(1, 5, 1);

    assert_true(sk_level_touches(level, inside, inside, SK_VOLUME_HAZARD));
    assert_false(sk_level_touches(level, inside, inside, SK_VOLUME_WATER));
    assert_false(sk_level_touches(level, outside, outside, SK_VOLUME_HAZARD));
    sk_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_touches_a_volume_only_inside_its_planes),
        cmocka_unit_test(no_more_volumes_are_written_than_fit),
        cmocka_unit_test(a_volume_is_touched_only_under_its_own_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
