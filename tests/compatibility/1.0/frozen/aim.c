/* Aim assist with no world. A player swipes onto a running enemy and lifts their thumb; the camera
 * goes along with the enemy, and the gun fires by itself. */
#include <skirmish/aim.h>

#include <stdio.h>

int main(void)
{
    sk_aim *aim;
    if (sk_aim_create(NULL, NULL, &aim) != SK_OK) {
        return 1;
    }

    sk_hitbox body = {.centre = {2.5f, 0.0f, -15.0f}, .half_size = {0.3f, 0.9f, 0.3f}};
    sk_aim_candidate enemy = {.key = 1, .flags = SK_CANDIDATE_VISIBLE, .hitbox_count = 1};

    sk_aim_frame frame;
    sk_aim_frame_init(&frame, sizeof frame);
    frame.candidates = &enemy;
    frame.candidate_count = 1;
    frame.hitboxes = &body;
    frame.hitbox_count = 1;

    for (int tick = 0; tick < 90; tick++) {
        body.centre.x += 1.5f * frame.dt;
        frame.look_yaw = tick < 33 ? -0.33f * frame.dt : 0.0f;

        sk_aim_result result = {.size = sizeof result};
        sk_aim_update(aim, &frame, &result);
        frame.yaw += frame.look_yaw + result.yaw;
        frame.pitch += frame.look_pitch + result.pitch;

        if (tick % 6 == 0) {
            printf("%.1f s  hold %.2f  trigger %.2f%s\n", tick / 60.0, result.hold,
                   result.fire_progress, result.flags & SK_AIM_FIRE ? "  firing" : "");
        }
    }

    sk_aim_destroy(aim);
    return 0;
}
