#include "support/testing.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define ANGLE_ERROR (0.0001 * SK_DEGREE)

TEST(sine_and_cosine_match_the_c_library)
{
    for (int i = -20000; i <= 20000; i++) {
        float angle = (float)i * 0.00731f;
        assert_near(sk_sin(angle), sin((double)angle), ANGLE_ERROR);
        assert_near(sk_cos(angle), cos((double)angle), ANGLE_ERROR);
    }
}

TEST(a_direction_gives_back_its_angles)
{
    sk_random random;
    sk_random_seed(&random, 1, 0);
    for (int i = 0; i < 20000; i++) {
        float yaw = sk_random_between(&random, -3.14f, 3.14f);
        float pitch = sk_random_between(&random, -1.5f, 1.5f);
        sk_vec3 direction = sk_direction(yaw, pitch);
        assert_near(sk_yaw_of(direction), yaw, ANGLE_ERROR);
        assert_near(sk_pitch_of(direction), pitch, ANGLE_ERROR);
    }
}

TEST(yaw_zero_looks_along_minus_z_and_grows_to_the_left)
{
    assert_near(sk_direction(0.0f, 0.0f).z, -1.0, 1e-6);
    assert_near(sk_direction(SK_PI / 2.0f, 0.0f).x, -1.0, 1e-6);
}

TEST(exp_matches_the_c_library)
{
    for (int i = -800; i <= 800; i++) {
        float power = (float)i * 0.1f;
        assert_near(sk_exp(power) / exp((double)power), 1.0, 1e-6);
    }
}

TEST(input_that_is_not_finite_gives_finite_results)
{
    const float bad[] = {NAN, INFINITY, -INFINITY, 1e30f};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_true(isfinite(sk_sin(bad[i]) + sk_cos(bad[i]) + sk_wrap_angle(bad[i])));
        assert_true(isfinite(sk_atan2(bad[i], bad[i])) && isfinite(sk_exp(bad[i])));
    }
}

TEST(normal_draws_have_mean_zero_and_deviation_one)
{
    sk_random random;
    sk_random_seed(&random, 2, 0);
    double sum = 0.0;
    double squares = 0.0;
    for (int i = 0; i < 50000; i++) {
        double value = sk_random_normal(&random);
        sum += value;
        squares += value * value;
    }
    assert_near(sum / 50000.0, 0.0, 0.02);
    assert_near(squares / 50000.0, 1.0, 0.02);
}

TEST(streams_of_one_seed_differ_and_repeat)
{
    sk_random first;
    sk_random again;
    sk_random other;
    sk_random_seed(&first, 7, 1);
    sk_random_seed(&again, 7, 1);
    sk_random_seed(&other, 7, 2);

    uint32_t bits = sk_random_bits(&first);
    assert_int_equal(sk_random_bits(&again), bits);
    assert_int_not_equal(sk_random_bits(&other), bits);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_match_the_c_library),
        cmocka_unit_test(a_direction_gives_back_its_angles),
        cmocka_unit_test(yaw_zero_looks_along_minus_z_and_grows_to_the_left),
        cmocka_unit_test(exp_matches_the_c_library),
        cmocka_unit_test(input_that_is_not_finite_gives_finite_results),
        cmocka_unit_test(normal_draws_have_mean_zero_and_deviation_one),
        cmocka_unit_test(streams_of_one_seed_differ_and_repeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
