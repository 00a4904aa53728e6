#include "level/obstacle_course.h"
#include "support/testing.h"

static const sk_vec3 zero = {0, 0, 0};
static const sk_vec3 far_away = {32000, -31000, 30000};

static void add_wall(sk_level_builder *builder, float x, uint32_t mask, uint32_t mover)
{
    assert_ok(sk_level_add_box(builder, sk_v3(x, -2, -2), sk_v3(x + 1, 2, 2), mask, mover));
}

static sk_level *make_wall(float x)
{
    sk_level_builder *builder = begin_course();
    add_wall(builder, x, SK_MASK_SOLID, SK_NONE);
    return finish_course(builder);
}

/* Also holds the two kinds of ray query to each other. */
static sk_hit trace(const sk_level *level, sk_vec3 from, sk_vec3 to, uint32_t mask,
                    const sk_vec3 *mover_offsets)
{
    sk_hit hit = {.size = sizeof hit};
    bool is_hit = sk_level_cast_ray(level, from, to, mask, mover_offsets, &hit);
    require(is_hit == sk_level_blocked(level, from, to, mask, mover_offsets));
    require(is_hit == (sk_length(hit.normal) > 0.0f));
    return hit;
}

TEST(a_ray_stops_at_the_nearest_face_from_either_side)
{
    sk_level *level = make_wall(4);

    sk_hit outside = trace(level, zero, sk_v3(10, 0, 0), SK_MASK_SIGHT, NULL);
    assert_near(outside.fraction, 0.4, 1e-6);
    assert_near(outside.normal.x, -1.0, 1e-6);
    assert_int_equal(outside.mover, SK_NONE);

    sk_hit inside = trace(level, sk_v3(4.5f, 0, 0), sk_v3(5.5f, 0, 0), SK_MASK_SIGHT, NULL);
    assert_near(inside.fraction, 0.5, 1e-6);
    assert_near(inside.normal.x, -1.0, 1e-6);

    assert_true(sk_level_cast_ray(level, zero, sk_v3(10, 0, 0), SK_MASK_SIGHT, NULL, NULL));
    sk_level_destroy(level);
}

TEST(a_ray_that_falls_short_or_passes_by_is_clear)
{
    sk_level *level = make_wall(4);
    const sk_vec3 ends[] = {{3.99f, 0, 0}, {-10, 0, 0}, {8, 4.1f, 0}, {0, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        assert_near(trace(level, zero, ends[i], SK_MASK_SOLID, NULL).fraction, 1.0, 0.0);
    }
    sk_level_destroy(level);
}

TEST(a_point_on_a_face_is_outside_the_solid)
{
    sk_level *level = make_wall(4);
    sk_vec3 on_face = {4, 0.3f, 0.1f};

    assert_false(sk_level_blocked(level, zero, on_face, SK_MASK_SOLID, NULL));
    assert_false(sk_level_blocked(level, on_face, zero, SK_MASK_SOLID, NULL));
    assert_true(sk_level_blocked(level, on_face, sk_v3(4.5f, 0, 0), SK_MASK_SOLID, NULL));
    sk_level_destroy(level);
}

TEST(a_ray_passes_what_its_mask_leaves_out)
{
    sk_level_builder *builder = begin_course();
    add_wall(builder, 2, SK_MASK_MOVE, SK_NONE);
    add_wall(builder, 4, SK_MASK_MOVE | SK_MASK_SHOT, SK_NONE);
    add_wall(builder, 6, SK_MASK_SOLID, SK_NONE);
    sk_level *level = finish_course(builder);

    sk_vec3 end = {10, 0, 0};
    assert_near(trace(level, zero, end, SK_MASK_MOVE, NULL).fraction, 0.2, 1e-6);
    assert_near(trace(level, zero, end, SK_MASK_SHOT, NULL).fraction, 0.4, 1e-6);
    assert_near(trace(level, zero, end, SK_MASK_SIGHT, NULL).fraction, 0.6, 1e-6);
    assert_near(trace(level, zero, end, 0, NULL).fraction, 1.0, 0.0);
    sk_level_destroy(level);
}

TEST(movers_are_hit_where_their_offsets_put_them)
{
    sk_level_builder *builder = begin_course();
    sk_mover door;
    sk_mover_init(&door, sizeof door);
    for (uint32_t mover = 0; mover < 2; mover++) {
        assert_ok(sk_level_add_mover(builder, &door));
        add_wall(builder, 2.0f + 2.0f * (float)mover, SK_MASK_SOLID, mover);
    }
    add_wall(builder, 8, SK_MASK_SOLID, SK_NONE);
    sk_level *level = finish_course(builder);

    sk_vec3 end = {10, 0, 0};
    const sk_vec3 at_rest[2] = {{0, 0, 0}, {0, 0, 0}};
    const sk_vec3 moved[2] = {{0, 5, 0}, {1, 0, 0}};
    assert_int_equal(trace(level, zero, end, SK_MASK_SHOT, NULL).mover, SK_NONE);
    assert_int_equal(trace(level, zero, end, SK_MASK_SHOT, at_rest).mover, 0);
    assert_int_equal(trace(level, zero, end, SK_MASK_SHOT, moved).mover, 1);
    assert_near(trace(level, zero, end, SK_MASK_SHOT, moved).fraction, 0.5, 1e-6);

    sk_hit swept = {.size = sizeof swept};
    assert_true(sk_level_cast_box(level, zero, end, 0.5f, 1, SK_MASK_MOVE, moved, &swept));
    assert_int_equal(swept.mover, 1);
    assert_between(swept.fraction, 0.449, 0.45);

    const sk_vec3 nonsense[2] = {{0, 0, 0}, {NAN, 0, 0}};
    assert_near(trace(level, zero, end, SK_MASK_SHOT, nonsense).fraction, 0.0, 0.0);
    sk_level_destroy(level);
}

TEST(input_that_makes_no_sense_is_blocked_at_the_start)
{
    sk_level *level = finish_course(begin_course());
    assert_false(sk_level_blocked(level, zero, far_away, SK_MASK_SOLID, NULL));

    const sk_vec3 bad[] = {{NAN, 0, 0}, {0, INFINITY, 0}, {0, 0, -1e6f}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_near(trace(level, bad[i], zero, SK_MASK_SOLID, NULL).fraction, 0.0, 0.0);
        assert_near(trace(level, zero, bad[i], SK_MASK_SOLID, NULL).fraction, 0.0, 0.0);
    }
    assert_true(sk_level_blocked(NULL, zero, zero, SK_MASK_SOLID, NULL));
    sk_level_destroy(level);
}

#define GLOBE_RINGS 12
#define GLOBE_SECTORS 24

static sk_vec3 globe_corner(sk_vec3 centre, int ring, int sector)
{
    if (ring == 0 || ring == GLOBE_RINGS) {
        return sk_raised(centre, ring == 0 ? -10.0f : 10.0f);
    }
    float yaw = 2.0f * SK_PI * (float)(sector % GLOBE_SECTORS) / GLOBE_SECTORS;
    float pitch = SK_PI * ((float)ring / GLOBE_RINGS - 0.5f);
    return sk_add_scaled(centre, sk_direction(yaw, pitch), 10.0f);
}

static sk_level *make_globe(sk_vec3 centre)
{
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    sk_level_builder *builder = begin_course();
    for (int ring = 0; ring < GLOBE_RINGS; ring++) {
        for (int sector = 0; sector < GLOBE_SECTORS; sector++) {
            const sk_vec3 corners[] = {
                globe_corner(centre, ring, sector), globe_corner(centre, ring, sector + 1),
                globe_corner(centre, ring + 1, sector + 1), globe_corner(centre, ring + 1, sector)};
            assert_ok(
                sk_level_add_triangles(builder, corners, 4, indices, 2, SK_MASK_SOLID, SK_NONE));
        }
    }
    return finish_course(builder);
}

static void aim_at_seams(sk_vec3 centre)
{
    sk_level *level = make_globe(centre);
    sk_random random;
    sk_random_seed(&random, 2, 0);

    for (int i = 0; i < 100000; i++) {
        int ring = (int)sk_random_below(&random, GLOBE_RINGS);
        int sector = (int)sk_random_below(&random, GLOBE_SECTORS);
        float along_edge = i % 3 == 0 ? 0.0f : sk_random_between(&random, 0, 1);
        sk_vec3 seam = sk_lerp(globe_corner(centre, ring, sector),
                               globe_corner(centre, ring + 1, sector + i % 2), along_edge);

        sk_vec3 from = i % 5 == 0 ? centre : random_point_near(&random, centre, 4);
        sk_hit hit = trace(level, from, sk_lerp(from, seam, 2), SK_MASK_SIGHT, NULL);
        assert_near(hit.fraction, 0.5, 0.001);
    }
    sk_level_destroy(level);
}

TEST(no_ray_leaks_through_the_edges_or_corners_of_a_closed_mesh)
{
    aim_at_seams(zero);
    aim_at_seams(far_away);
}

TEST(no_ray_from_far_away_leaks_through_a_seam)
{
    sk_level *level = make_globe(zero);
    sk_random random;
    sk_random_seed(&random, 3, 0);

    for (int i = 0; i < 50000; i++) {
        int ring = (int)sk_random_below(&random, GLOBE_RINGS);
        int sector = (int)sk_random_below(&random, GLOBE_SECTORS);
        float along_edge = i % 3 == 0 ? 0.0f : sk_random_between(&random, 0, 1);
        sk_vec3 seam = sk_lerp(globe_corner(zero, ring, sector),
                               globe_corner(zero, ring + 1, sector + i % 2), along_edge);

        sk_vec3 inside = random_point_near(&random, zero, 1);
        sk_vec3 from = sk_lerp(inside, seam, 2500);
        assert_true(trace(level, from, inside, SK_MASK_SIGHT, NULL).fraction < 1.0f);
    }
    sk_level_destroy(level);
}

static sk_vec3 on_slope(float x, float z)
{
    return sk_v3(x, 0.3f * x + 0.7f * z, z);
}

/* Rounding decides these, and must decide alike however the triangles are searched. */
TEST(a_ray_in_the_plane_of_triangles_hits_none_that_it_is_not_near)
{
    sk_level_builder *builder = begin_course();
    for (int i = 0; i < 400; i++) {
        float x = (float)(i % 20);
        float z = floorf((float)i / 20) * 4;
        const sk_vec3 corners[] = {on_slope(x, z), on_slope(x, z + 1), on_slope(x + 1, z)};
        uint32_t mask = 1 + (uint32_t)i % SK_MASK_SOLID;
        assert_ok(sk_level_add_triangles(builder, corners, 3, NULL, 1, mask, SK_NONE));
    }
    sk_level *level = finish_course(builder);
    sk_random random;
    sk_random_seed(&random, 4, 0);

    for (uint32_t i = 0; i < 20000; i++) {
        float row = 4.0f * (float)sk_random_below(&random, 19);
        sk_vec3 from = on_slope(-5, row + sk_random_between(&random, 1.1f, 3.9f));
        sk_vec3 between_rows = on_slope(25, row + sk_random_between(&random, 1.1f, 3.9f));
        sk_vec3 across_rows = on_slope(25, sk_random_between(&random, 0, 80));

        assert_near(trace(level, from, between_rows, i % 16, NULL).fraction, 1, 0);
        trace(level, from, across_rows, i % 16, NULL);
    }
    sk_level_destroy(level);
}

/* Heaps of equal triangles, at distances that halve, give a tree nothing good to split by. */
TEST(triangles_that_defy_splitting_are_all_found)
{
    sk_level_builder *builder = begin_course();
    float size = 16384.0f;
    for (int heap = 0; heap < 100; heap++) {
        const sk_vec3 corners[] = {{size, -size, -size}, {size, size, -size}, {size, 0, size}};
        for (int i = 0; i < 200; i++) {
            assert_ok(sk_level_add_triangles(builder, corners, 3, NULL, 1, SK_MASK_SOLID, SK_NONE));
        }
        size *= 0.5f;
    }
    sk_level *level = finish_course(builder);

    size = 16384.0f;
    for (int heap = 0; heap < 20; heap++) {
        sk_hit hit = trace(level, sk_v3(1.5f * size, 0, 0), zero, SK_MASK_SIGHT, NULL);
        assert_near(hit.fraction, 1.0 / 3.0, 1e-6);
        size *= 0.5f;
    }
    sk_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_stops_at_the_nearest_face_from_either_side),
        cmocka_unit_test(a_ray_that_falls_short_or_passes_by_is_clear),
        cmocka_unit_test(a_point_on_a_face_is_outside_the_solid),
        cmocka_unit_test(a_ray_passes_what_its_mask_leaves_out),
        cmocka_unit_test(movers_are_hit_where_their_offsets_put_them),
        cmocka_unit_test(input_that_makes_no_sense_is_blocked_at_the_start),
        cmocka_unit_test(no_ray_leaks_through_the_edges_or_corners_of_a_closed_mesh),
        cmocka_unit_test(no_ray_from_far_away_leaks_through_a_seam),
        cmocka_unit_test(a_ray_in_the_plane_of_triangles_hits_none_that_it_is_not_near),
        cmocka_unit_test(triangles_that_defy_splitting_are_all_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
