/* What holds for any input. */
#include "range.h"

#define FRAMES 300

/* Mostly ordinary, and now and then wild. */
static float draw(sk_random *random, float usual)
{
    float scale = sk_random_chance(random, 0.03f) ? 300.0f : 1.0f;
    return sk_random_between(random, -usual, usual) * scale;
}

static void shake_up(range *place, sk_random *random)
{
    place->frame.dt = sk_exp(sk_random_between(random, -7.0f, -2.0f));
    place->frame.field_of_view = sk_random_between(random, 0.05f, 3.0f);
    place->own_velocity = sk_v3(draw(random, 1.0f), 0.0f, 0.0f);

    for (uint32_t i = 0; i < place->frame.candidate_count; i++) {
        place->velocities[i].x = draw(random, 4.0f);
        place->velocities[i].y = draw(random, 1.0f);
        place->velocities[i].z = draw(random, 4.0f);
        place->boxes[i].yaw = draw(random, 3.0f);
        place->boxes[i].half_size.x = sk_max(draw(random, 1.0f), 0.0f);
        place->figures[i].flags =
            sk_random_chance(random, 0.9f) ? SK_CANDIDATE_VISIBLE : sk_random_below(random, 8);
    }
}

static void check_result(const range *place, bool hand_has_moved)
{
    const sk_aim_result *result = &place->result;
    const sk_aim_frame *frame = &place->frame;

    assert_between(hypotf(result->yaw, result->pitch) / frame->dt / SK_DEGREE, 0.0, 60.01);
    assert_between(result->hold, 0.0, hand_has_moved ? 1.0 : 0.0);
    assert_between(result->fire_progress, 0.0, 1.0);
    assert_true(isfinite(result->outer.left + result->outer.top + result->shot_yaw));

    assert_true(result->yaw * frame->look_yaw >= 0.0f && result->pitch * frame->look_pitch >= 0.0f);
    assert_true(hand_has_moved || (result->yaw == 0.0f && result->pitch == 0.0f));
}

TEST(the_correction_is_finite_capped_never_opposes_the_hand_and_never_starts_without_it)
{
    uint32_t corrections = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        sk_random random;
        sk_random_seed(&random, seed, 0);

        range place;
        range_open(&place, 60.0f);
        for (int i = 0; i < 4; i++) {
            float x = draw(&random, 2.0f);
            range_add(&place, x, sk_random_between(&random, 0.0f, 25.0f));
        }

        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % 20 == 0) {
                shake_up(&place, &random);
            }

            bool hand_has_moved = frame >= FRAMES / 5;
            bool moves = hand_has_moved && sk_random_chance(&random, 0.7f);
            float chase = sk_clamp(range_offset(&place, 0) * 3.0f, -90.0f, 90.0f);
            place.frame.look_pitch = moves ? draw(&random, 0.001f) : 0.0f;
            range_frame(&place, moves ? chase + draw(&random, 5.0f) : 0.0f);

            check_result(&place, hand_has_moved);
            corrections += place.result.yaw != 0.0f;
        }
        range_close(&place);
    }
    assert_true(corrections > 3000);
}

TEST(a_frame_that_is_not_finite_is_refused_and_asks_for_nothing)
{
    range place;
    range_open(&place, 60.0f);
    range_add(&place, 0.0f, 20.0f);
    range_take_hold(&place);

    float *const fields[] = {
        &place.frame.dt,
        &place.frame.yaw,
        &place.frame.look_pitch,
        &place.frame.eye.y,
        &place.frame.field_of_view,
        &place.boxes[0].centre.x,
        &place.boxes[0].yaw,
        &place.boxes[0].half_size.z,
    };
    const float bad[] = {NAN, INFINITY, -1e30f};

    for (size_t i = 0; i < COUNT_OF(fields) * COUNT_OF(bad); i++) {
        float *field = fields[i / COUNT_OF(bad)];
        float good = *field;
        *field = bad[i % COUNT_OF(bad)];
        assert_status(sk_aim_update(place.aim, &place.frame, &place.result), SK_BAD_ARGUMENT);
        assert_true(place.result.flags == 0 && place.result.yaw == 0.0f);
        *field = good;
    }

    place.figures[0].first_hitbox = 1;
    assert_status(sk_aim_update(place.aim, &place.frame, &place.result), SK_BAD_ARGUMENT);
    place.figures[0].first_hitbox = 0;

    range_frame(&place, 0.0f);
    assert_near(place.result.hold, 1.0, 0.0);
    range_close(&place);
}

TEST(an_update_with_64_candidates_allocates_nothing)
{
    counting_allocator memory;
    counting_allocator_init(&memory);

    range place;
    range_open(&place, 60.0f);
    sk_aim_destroy(place.aim);
    assert_ok(sk_aim_create(NULL, &memory.hooks, &place.aim));
    for (int i = 0; i < 64; i++) {
        range_add(&place, (float)i * 0.3f - 9.0f, 10.0f + (float)i);
    }

    size_t calls = memory.calls;
    range_run(&place, 5.0f, 1.0f);
    assert_int_not_equal(place.result.target, 0);
    assert_int_equal(memory.calls, calls);

    range_close(&place);
    assert_int_equal(memory.live, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_correction_is_finite_capped_never_opposes_the_hand_and_never_starts_without_it),
        cmocka_unit_test(a_frame_that_is_not_finite_is_refused_and_asks_for_nothing),
        cmocka_unit_test(an_update_with_64_candidates_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
