#include "range.h"

void range_open(range *place, float frames_a_second)
{
    *place = (range){.result = {.size = sizeof place->result}};
    assert_ok(sk_tuning_create(NULL, &place->tuning));
    assert_ok(sk_aim_create(NULL, NULL, &place->aim));

    range_tune(place, "assist.touch.strength", 1.0f);

    sk_aim_frame_init(&place->frame, sizeof place->frame);
    place->frame.dt = 1.0f / frames_a_second;
    place->frame.candidates = place->figures;
    place->frame.hitboxes = place->boxes;
}

void range_close(range *place)
{
    sk_aim_destroy(place->aim);
    sk_tuning_destroy(place->tuning);
}

void range_tune(range *place, const char *key, float value)
{
    assert_ok(sk_tuning_set(place->tuning, key, value, NULL));
    assert_ok(sk_aim_set_tuning(place->aim, place->tuning));
}

uint32_t range_add(range *place, float x, float distance)
{
    uint32_t index = place->frame.candidate_count++;
    require(index < RANGE_MAX_FIGURES);
    place->frame.hitbox_count = index + 1;

    place->boxes[index] = (sk_hitbox){{x, 0.0f, -distance}, {0.3f, 0.9f, 0.3f}, 0.0f};
    place->figures[index] = (sk_aim_candidate){
        .flags = SK_CANDIDATE_VISIBLE,
        .key = index + 1,
        .first_hitbox = index,
        .hitbox_count = 1,
    };
    return index;
}

void range_frame(range *place, float hand_deg)
{
    sk_aim_frame *frame = &place->frame;
    for (uint32_t i = 0; i < frame->hitbox_count; i++) {
        place->boxes[i].centre =
            sk_add_scaled(place->boxes[i].centre, place->velocities[i], frame->dt);
    }
    frame->eye = sk_add_scaled(frame->eye, place->own_velocity, frame->dt);
    frame->look_yaw = hand_deg * SK_DEGREE * frame->dt;

    assert_ok(sk_aim_update(place->aim, frame, &place->result));
    frame->yaw += frame->look_yaw + place->result.yaw;
    frame->pitch += frame->look_pitch + place->result.pitch;
    place->corrected += place->result.yaw;
}

void range_run(range *place, float hand_deg, float seconds)
{
    for (long frames = lroundf(seconds / place->frame.dt); frames > 0; frames--) {
        range_frame(place, hand_deg);
    }
}

void range_take_hold(range *place)
{
    place->frame.yaw = -0.2f * SK_DEGREE;
    range_run(place, 0.25f, 0.4f);
    range_run(place, 0.0f, 0.2f);
    assert_near(place->result.hold, 1.0, 0.0);
}

float range_offset(const range *place, uint32_t figure)
{
    float bearing = sk_yaw_of(sk_sub(place->boxes[figure].centre, place->frame.eye));
    return sk_wrap_angle(bearing - place->frame.yaw) / SK_DEGREE;
}
