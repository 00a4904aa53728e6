#include "level/obstacle_course.h"
#include "support/testing.h"

#define TILES_A_SIDE 12

static shape_cast *const shapes[] = {sk_level_cast_box, sk_level_cast_capsule};
static const sk_vec3 origins[] = {{0, 0, 0}, {200, 30, -150}, {-32000, 100, 31000}};

static sk_hit sweep(shape_cast *cast, const sk_level *level, sk_vec3 from, sk_vec3 to)
{
    sk_hit hit = {.size = sizeof hit};
    bool is_hit = cast(level, from, to, 0.5f, 2.0f, SK_MASK_MOVE, NULL, &hit);
    require(is_hit == (hit.fraction < 1.0f));
    return hit;
}

static sk_level *make_box(sk_vec3 min, sk_vec3 max)
{
    sk_level_builder *builder = begin_course();
    assert_ok(sk_level_add_box(builder, min, max, SK_MASK_MOVE, SK_NONE));
    return finish_course(builder);
}

TEST(a_shape_stops_a_few_millimetres_short_of_each_face)
{
    sk_level *level = make_box(sk_v3(-3, -3, -3), sk_v3(3, 3, 3));
    const struct {
        sk_vec3 side;
        double free_metres;
    } approaches[] = {{{1, 0, 0}, 6.5}, {{0, 0, -1}, 6.5}, {{0, 1, 0}, 7.0}, {{0, -1, 0}, 5.0}};

    for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
        for (size_t i = 0; i < COUNT_OF(approaches); i++) {
            sk_vec3 side = approaches[i].side;
            sk_hit hit = sweep(shapes[shape], level, sk_scale(side, 10), sk_scale(side, -10));
            assert_between(approaches[i].free_metres - 20.0 * hit.fraction, 0.002, 0.006);
            assert_near(sk_dot(hit.normal, side), 1.0, 1e-6);
            assert_false(hit.started_deep);
        }
    }
    sk_level_destroy(level);
}

TEST(a_box_stands_on_a_ledge_where_a_capsule_rolls_off)
{
    sk_level *level = make_box(sk_v3(-3, -1, -3), sk_v3(0, 0, 3));
    sk_vec3 from = {0.3f, 1, 0};
    sk_vec3 to = {0.3f, -1, 0};

    assert_near(sweep(sk_level_cast_box, level, from, to).normal.y, 1.0, 1e-6);

    sk_hit rounded = sweep(sk_level_cast_capsule, level, from, to);
    assert_near(rounded.normal.x, 0.6, 0.01);
    assert_near(rounded.normal.y, 0.8, 0.01);
    assert_near(rounded.fraction, 0.55, 0.005);
    sk_level_destroy(level);
}

TEST(a_capsule_clears_a_corner_that_a_box_clips)
{
    sk_level *level = make_box(sk_v3(-3, -5, -3), sk_v3(0, 5, 0));
    sk_vec3 from = {3.8f, 0, -3};
    sk_vec3 to = {-3, 0, 3.8f};

    assert_near(sweep(sk_level_cast_box, level, from, to).normal.x, 1.0, 1e-6);
    assert_near(sweep(sk_level_cast_capsule, level, from, to).fraction, 1.0, 0.0);
    sk_level_destroy(level);
}

TEST(no_speed_or_smallness_gets_a_shape_through_a_sheet)
{
    const sk_vec3 sheet[] = {{0, -5, -5}, {0, 5, -5}, {0, 0, 5}};
    sk_level_builder *builder = begin_course();
    assert_ok(sk_level_add_triangles(builder, sheet, 3, NULL, 1, SK_MASK_MOVE, SK_NONE));
    sk_level *level = finish_course(builder);

    for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
        sk_hit fast = sweep(shapes[shape], level, sk_v3(-30000, 0, 0), sk_v3(30000, 0, 0));
        assert_between(fast.fraction, 0.4999, 0.5);

        sk_vec3 speck = {-0.03f, 0, 0};
        for (int i = 0; i < 10000; i++) {
            sk_vec3 to = {speck.x + 1e-5f, 0, speck.z + (i % 2 ? 0.1f : -0.1f)};
            sk_hit hit = {.size = sizeof hit};
            shapes[shape](level, speck, to, 0, 0, SK_MASK_MOVE, NULL, &hit);
            speck = sk_lerp(speck, to, hit.fraction);
        }
        assert_between(speck.x, -0.02, -0.005);
    }
    sk_level_destroy(level);
}

TEST(a_sunken_shape_can_rise_but_not_sink)
{
    sk_level *level = make_box(sk_v3(-5, -1, -5), sk_v3(5, 0, 5));
    for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
        sk_hit up = sweep(shapes[shape], level, sk_v3(0, -0.3f, 0), sk_v3(1, 1, 0));
        assert_true(up.started_deep);
        assert_near(up.fraction, 1.0, 0.0);

        sk_hit down = sweep(shapes[shape], level, sk_v3(0, -0.3f, 0), sk_v3(0, -1, 0));
        assert_true(down.started_deep);
        assert_near(down.fraction, 0.0, 0.0);
        assert_near(down.normal.y, 1.0, 1e-6);
    }
    sk_level_destroy(level);
}

TEST(a_shape_caught_in_a_door_can_leave_either_way)
{
    sk_level *level = make_box(sk_v3(-0.1f, -1, -2), sk_v3(0.1f, 3, 2));
    for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
        for (int side = -1; side <= 1; side += 2) {
            sk_hit hit = sweep(shapes[shape], level, sk_v3(0, 0, 0), sk_v3((float)side, 0, 0));
            assert_true(hit.started_deep);
            assert_near(hit.fraction, 1.0, 0.0);
        }
    }
    sk_level_destroy(level);
}

TEST(a_size_that_makes_no_sense_is_blocked_at_the_start)
{
    sk_level *level = finish_course(begin_course());
    const float sizes[] = {-1.0f, NAN, INFINITY};
    sk_vec3 from = {0, 0, 0};
    sk_vec3 to = {1, 0, 0};

    for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
        assert_false(shapes[shape](level, from, to, 1, 1, SK_MASK_MOVE, NULL, NULL));
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            assert_true(shapes[shape](level, from, to, sizes[i], 1, SK_MASK_MOVE, NULL, NULL));
            assert_true(shapes[shape](level, from, to, 1, sizes[i], SK_MASK_MOVE, NULL, NULL));
        }
    }
    sk_level_destroy(level);
}

/* A plane paved with blocks, whose hidden sides reach up to its surface. */
typedef struct pavement {
    sk_vec3 centre;
    sk_vec3 along;
    sk_vec3 across;
    sk_vec3 normal;
} pavement;

static pavement tilt_pavement(sk_vec3 centre, float yaw, float pitch)
{
    pavement plane = {.centre = centre, .along = sk_direction(yaw, pitch)};
    plane.across = sk_direction(yaw + SK_PI / 2, 0);
    plane.normal = sk_cross(plane.along, plane.across);
    return plane;
}

static sk_vec3 on_pavement(const pavement *plane, float along, float across)
{
    return sk_add_scaled(sk_scale(plane->along, along), plane->across, across);
}

static sk_level *pave(const pavement *plane)
{
    sk_level_builder *builder = begin_course();
    for (int row = -TILES_A_SIDE / 2; row < TILES_A_SIDE / 2; row++) {
        for (int column = -TILES_A_SIDE / 2; column < TILES_A_SIDE / 2; column++) {
            sk_vec3 corner = sk_add(plane->centre, on_pavement(plane, (float)row, (float)column));
            add_block(builder, corner, plane->across, plane->along, sk_scale(plane->normal, -1));
        }
    }
    return finish_course(builder);
}

/* Lands on the pavement, is pressed `pressed_m` closer, and then slides along it. */
static void slide_over(const pavement *plane, shape_cast *cast, float pressed_m, sk_random *random)
{
    sk_level *level = pave(plane);
    for (int i = 0; i < 40; i++) {
        sk_vec3 below = sk_add_scaled(plane->centre, plane->normal, -1.5f);
        below = random_point_near(random, below, 0.5f);
        sk_vec3 above = sk_add_scaled(below, plane->normal, 4);
        sk_hit landing = sweep(cast, level, above, below);
        assert_near(sk_dot(landing.normal, plane->normal), 1.0, 1e-5);
        sk_vec3 feet = sk_lerp(above, below, landing.fraction + pressed_m / 4);

        sk_vec3 way = random_point_near(random, sk_v3(0, 0, 0), 0.3f);
        for (int step = 0; step < 8; step++) {
            sk_vec3 to = sk_add(feet, on_pavement(plane, way.x, way.z));
            sk_hit hit = sweep(cast, level, feet, to);
            assert_near(hit.fraction, 1.0, 0.0);
            assert_false(hit.started_deep);

            sk_hit pressing = sweep(cast, level, to, sk_add_scaled(to, plane->normal, -0.05f));
            assert_near(sk_dot(pressing.normal, plane->normal), 1.0, 1e-3);
            feet = to;
        }
    }
    sk_level_destroy(level);
}

TEST(a_shape_slides_over_seams_from_a_skin_away_or_a_hair_inside)
{
    const float pitches[] = {0.0f, 0.05f, 0.6f, SK_PI / 2};
    const float presses_m[] = {0.0f, 0.002f, 0.004f, 0.006f};
    sk_random random;
    sk_random_seed(&random, 3, 0);

    for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
        for (size_t tilt = 0; tilt < COUNT_OF(pitches); tilt++) {
            for (size_t press = 0; press < COUNT_OF(presses_m); press++) {
                pavement plane = tilt_pavement(origins[press % 2], (float)tilt, pitches[tilt]);
                slide_over(&plane, shapes[shape], presses_m[press], &random);
            }
        }
        pavement far_floor = tilt_pavement(origins[2], 0, 0);
        slide_over(&far_floor, shapes[shape], 0.004f, &random);
    }
}

static void wander_round_course(shape_cast *cast, sk_vec3 origin)
{
    sk_level *level = make_obstacle_course(origin);
    walker body = {.level = level, .cast = cast, .feet = sk_raised(origin, 7)};
    sk_random random;
    sk_random_seed(&random, 4, 0);

    for (int spell = 0; spell < 20; spell++) {
        float metres_moved = 0.0f;
        for (int i = 0; i < 400; i++) {
            sk_vec3 before = body.feet;
            wander(&body, &random);
            metres_moved += sk_flat_distance(before, body.feet);
        }
        assert_between(metres_moved, 20.0, 400.0);
    }

    sk_vec3 place = sk_sub(body.feet, origin);
    assert_between(place.y, -0.01, COURSE_HEIGHT);
    assert_between(sk_max(fabsf(place.x), fabsf(place.z)), 0.0, COURSE_HALF_WIDTH);
    assert_true(body.hit_count > 4000);
    sk_level_destroy(level);
}

TEST(bodies_that_run_and_jump_about_never_tunnel_sink_or_jam)
{
    for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
        for (size_t i = 0; i < COUNT_OF(origins); i++) {
            wander_round_course(shapes[shape], origins[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_stops_a_few_millimetres_short_of_each_face),
        cmocka_unit_test(a_box_stands_on_a_ledge_where_a_capsule_rolls_off),
        cmocka_unit_test(a_capsule_clears_a_corner_that_a_box_clips),
        cmocka_unit_test(no_speed_or_smallness_gets_a_shape_through_a_sheet),
        cmocka_unit_test(a_sunken_shape_can_rise_but_not_sink),
        cmocka_unit_test(a_shape_caught_in_a_door_can_leave_either_way),
        cmocka_unit_test(a_size_that_makes_no_sense_is_blocked_at_the_start),
        cmocka_unit_test(a_shape_slides_over_seams_from_a_skin_away_or_a_hair_inside),
        cmocka_unit_test(bodies_that_run_and_jump_about_never_tunnel_sink_or_jam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
