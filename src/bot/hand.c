#include "bot/hand.h"

#include "base/angles.h"

#define MAX_PITCH (85.0f * SK_DEGREE)

/* A hand at rest needs this long to reach its top speed. */
#define SPIN_UP_S 0.08f

/* Looking about is lazier than aiming. */
#define CASUAL_SHARE 0.45f

static ski_angles difference(ski_angles to, ski_angles from)
{
    return (ski_angles){sk_wrap_angle(to.yaw - from.yaw), to.pitch - from.pitch};
}

static float size_of(ski_angles turn)
{
    return sqrtf(turn.yaw * turn.yaw + turn.pitch * turn.pitch);
}

/* Where the hand means to point some seconds from now, as both bodies move on. */
static ski_angles goal_after(const sk_mind *mind, float seconds)
{
    const ski_wants *wants = &mind->wants;
    sk_vec3 point = sk_add_scaled(wants->look_point, wants->look_velocity,
                                  ski_since(mind, mind->thought_at) + seconds);
    sk_vec3 eye = sk_add_scaled(ski_eye(mind), mind->self.velocity, seconds);

    ski_angles goal = ski_angles_of(sk_sub(point, eye));
    goal.yaw += wants->yaw_error;
    goal.pitch = sk_clamp(goal.pitch + wants->pitch_error, -MAX_PITCH, MAX_PITCH);
    return goal;
}

static ski_angles limit_speed(sk_mind *mind, ski_angles turn, float dt)
{
    float top_speed = mind->mood.turn_speed;
    float most = sk_min(top_speed, mind->turn_rate + top_speed * dt / SPIN_UP_S) * dt;

    float size = size_of(turn);
    if (size > most) {
        turn.yaw *= most / size;
        turn.pitch *= most / size;
    }
    mind->turn_rate = sk_min(size, most) / dt;
    return turn;
}

void ski_hand_step(sk_mind *mind)
{
    const ski_wants *wants = &mind->wants;
    ski_angles view = {mind->self.yaw, mind->self.pitch};
    mind->input.yaw = view.yaw;
    mind->input.pitch = view.pitch;
    if (!wants->looks) {
        mind->turn_rate = 0.0f;
        return;
    }

    /* The game moves bodies and then fires, so the view is meant for the end of the step. */
    float dt = ski_seconds(mind->commons->step);
    ski_angles goal = goal_after(mind, dt);

    /* The hand moves with the goal, and closes a share of the gap besides. */
    bool aiming = wants->tolerance > 0.0f;
    ski_angles earlier_goal = aiming ? goal_after(mind, 0.0f) : goal;
    ski_angles drift = difference(goal, earlier_goal);
    ski_angles gap = difference(earlier_goal, view);

    float speed = mind->mood.aim_speed * (aiming || wants->alert ? 1.0f : CASUAL_SHARE);
    float closed = 1.0f - sk_exp(-speed * dt);
    float followed = closed + (1.0f - closed) * sk_min(mind->mood.lead, 1.0f);

    ski_angles turn = {drift.yaw * followed + gap.yaw * closed,
                       drift.pitch * followed + gap.pitch * closed};
    turn = limit_speed(mind, turn, dt);

    view.yaw = sk_wrap_angle(view.yaw + turn.yaw);
    view.pitch += turn.pitch;
    mind->input.yaw = view.yaw;
    mind->input.pitch = view.pitch;

    if (wants->trigger != 0 && size_of(difference(goal, view)) <= wants->tolerance) {
        mind->input.buttons |= wants->trigger;
        mind->input.flags |= wants->for_show ? SK_INPUT_FOR_SHOW : 0U;
        mind->triggered_at = ski_now(mind);
    }
}
