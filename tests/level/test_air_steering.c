#include "support/testing.h"

#include <skirmish/level_queries.h>
#include <skirmish/vec3.h>

static const sk_vec3 zero = {0, 0, 0};

/* Flies from the origin, and returns by how much the body misses as it passes the target. */
static float landing_error(sk_vec3 velocity, sk_vec3 target, float step_s)
{
    sk_body body;
    sk_body_init(&body, sizeof body);

    sk_vec3 position = zero;
    for (;;) {
        sk_vec3 push = sk_body_steer_in_air(&body, position, velocity, target);
        assert_between(sk_length(push), 0.0, 1.00001);
        assert_near(push.y, 0.0, 0.0);

        velocity = sk_add_scaled(velocity, push, body.air_acceleration * step_s);
        sk_vec3 next = sk_add_scaled(position, velocity, step_s);
        next.y -= 0.5f * body.gravity * step_s * step_s;
        velocity.y -= body.gravity * step_s;

        if (velocity.y < 0.0f && next.y <= target.y) {
            float share = (position.y - target.y) / (position.y - next.y);
            return sk_flat_distance(sk_lerp(position, next, share), target);
        }
        position = next;
    }
}

TEST(a_steered_body_lands_on_its_target_at_any_step_rate)
{
    const struct {
        sk_vec3 velocity;
        sk_vec3 target;
    } flights[] = {
        {{10, 8.44f, 0}, {7, 0, 0}},    /* a jump that is about right */
        {{10, 8.44f, 0}, {5.5f, 0, 1}}, /* one that is too long, and askew */
        {{4, 0, 0}, {2, -8, 0}},        /* a drop */
        {{0, 25, 0}, {6, 8, -3}},       /* a pad that throws straight up */
    };
    const float rates_hz[] = {20, 60, 240};

    for (size_t i = 0; i < COUNT_OF(flights); i++) {
        for (size_t rate = 0; rate < COUNT_OF(rates_hz); rate++) {
            float error = landing_error(flights[i].velocity, flights[i].target, 1 / rates_hz[rate]);
            assert_between(error, 0.0, 0.25);
        }
    }
}

TEST(a_body_that_cannot_rise_to_its_target_pushes_straight_at_it)
{
    sk_vec3 push = sk_body_steer_in_air(NULL, zero, sk_v3(5, 2, 0), sk_v3(0, 3, 4));
    assert_near(push.z, 1.0, 1e-6);
}

TEST(there_is_no_push_without_need_control_or_sense)
{
    sk_body body;
    sk_body_init(&body, sizeof body);
    sk_vec3 below = {0, -5, 0};
    assert_near(sk_length(sk_body_steer_in_air(&body, zero, zero, below)), 0.0, 0.0);
    assert_near(sk_length(sk_body_steer_in_air(&body, zero, sk_v3(NAN, 0, 0), below)), 0.0, 0.0);

    body.air_acceleration = 0.0f;
    assert_near(sk_length(sk_body_steer_in_air(&body, zero, sk_v3(5, 0, 0), below)), 0.0, 0.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steered_body_lands_on_its_target_at_any_step_rate),
        cmocka_unit_test(a_body_that_cannot_rise_to_its_target_pushes_straight_at_it),
        cmocka_unit_test(there_is_no_push_without_need_control_or_sense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
