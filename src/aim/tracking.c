/* The correction: how firmly the target is held, and the turn that cancels its motion. */
#include "aim/aim.h"

/* The hold falls this many times as fast as it rises. */
#define LET_GO_FACTOR 4.0f

/* The field of view, as its screen width, at which the speed caps are as tuned: 90 degrees. */
#define USUAL_SCREEN_WIDTH 2.0f

/* A touch screen reports less often than the game draws, so a frame with no input may be no pause.
 * The hand counts as moving on for a moment. */
static void follow_hand(sk_aim *aim, const sk_aim_frame *frame)
{
    if (frame->look_yaw != 0.0f || frame->look_pitch != 0.0f) {
        aim->hand = (ski_angles){frame->look_yaw, frame->look_pitch};
        aim->hand_age_s = 0.0f;
        return;
    }

    aim->hand_age_s += frame->dt;
    if (aim->hand_age_s > ski_preset_of(aim)->sample_gap) {
        aim->hand = (ski_angles){0};
    }
}

/* From the camera, before the frame's input, to a bearing. */
static ski_angles way_to(ski_angles bearing, const sk_aim_frame *frame)
{
    return (ski_angles){sk_wrap_angle(bearing.yaw - frame->yaw),
                        sk_wrap_angle(bearing.pitch - frame->pitch)};
}

/* Above 0 when the hand moves the crosshair towards the target's middle, and below when away. Each
 * axis is measured in the target's own size, and from half way through the move. */
static float approach_of(const sk_aim *aim, const sk_aim_frame *frame, const ski_sighting *target)
{
    ski_angles way = way_to(target->bearing, frame);
    float width = target->inner.right - target->inner.left;
    float height = target->inner.top - target->inner.bottom;

    return (way.yaw - frame->look_yaw * 0.5f) * aim->hand.yaw * height * height +
           (way.pitch - frame->look_pitch * 0.5f) * aim->hand.pitch * width * width;
}

static float change_of_hold(const sk_aim *aim, const sk_aim_frame *frame,
                            const ski_sighting *target)
{
    const ski_assist_settings *settings = &aim->settings;
    if (target->key == 0 || !ski_holds_crosshair(target->outer)) {
        return -settings->decay_rate;
    }

    bool started = aim->tracking.hold > 0.0f;
    bool growing = started && ski_holds_crosshair(target->inner);
    float change = growing ? settings->growth_rate : -settings->decay_rate;

    float approach = approach_of(aim, frame, target);
    float rise_rate = ski_preset_of(aim)->rise_rate;
    if (approach != 0.0f) {
        change += approach > 0.0f ? rise_rate : -LET_GO_FACTOR * rise_rate;
    }
    return change;
}

static float curve_at(const sk_aim *aim, float distance)
{
    const sk_curve_point *points = aim->curve;
    uint32_t next = 0;
    while (next < aim->curve_count && points[next].distance < distance) {
        next++;
    }
    if (next == 0 || next == aim->curve_count) {
        return points[next == 0 ? 0 : next - 1].strength;
    }

    sk_curve_point before = points[next - 1];
    float share = (distance - before.distance) / (points[next].distance - before.distance);
    return before.strength + (points[next].strength - before.strength) * share;
}

static float strength_for(const sk_aim *aim, const sk_aim_frame *frame, float distance)
{
    bool sights = (frame->flags & SK_AIM_DOWN_SIGHTS) != 0;
    float by_weapon = sights ? aim->weapon.sights_strength : aim->weapon.hip_strength;
    float by_player = 1.0f + (aim->settings.veteran_strength - 1.0f) * ski_mastery(aim);
    return ski_preset_of(aim)->strength * by_weapon * by_player * curve_at(aim, distance);
}

/* The turn that would leave the crosshair at the same place in the zone, had the hand kept still.
 * It follows from the two bodies alone, so recoil is not cancelled. */
static ski_angles turn_that_keeps_place(const ski_sighting *last, const ski_sighting *now,
                                        const sk_aim_frame *frame)
{
    ski_angles way = way_to(last->bearing, frame);
    float growth = now->span / last->span - 1.0f;
    return (ski_angles){sk_wrap_angle(now->bearing.yaw - last->bearing.yaw) - way.yaw * growth,
                        now->bearing.pitch - last->bearing.pitch - way.pitch * growth};
}

static ski_angles capped(ski_angles turn, float most)
{
    float size = sqrtf(turn.yaw * turn.yaw + turn.pitch * turn.pitch);
    float scale = size > most ? most / size : 1.0f;
    return (ski_angles){turn.yaw * scale, turn.pitch * scale};
}

static float speed_cap(const sk_aim *aim, const sk_aim_frame *frame, const ski_sighting *target)
{
    bool inner = ski_holds_crosshair(target->inner);
    float degrees = inner ? aim->settings.inner_speed_deg : aim->settings.outer_speed_deg;
    float zoom = sk_min(ski_screen_width(frame) / USUAL_SCREEN_WIDTH, 1.0f);
    return degrees * SK_DEGREE * zoom;
}

static float unless_opposing(float correction, float hand)
{
    bool opposes = (correction > 0.0f && hand < 0.0f) || (correction < 0.0f && hand > 0.0f);
    return opposes ? 0.0f : correction;
}

static void correct(sk_aim *aim, const sk_aim_frame *frame, const ski_sighting *target, float share,
                    sk_aim_result *result)
{
    ski_tracking *tracking = &aim->tracking;
    float cap = speed_cap(aim, frame, target);

    ski_angles turn = turn_that_keeps_place(&tracking->last, target, frame);
    ski_angles wanted = {turn.yaw * share / frame->dt, turn.pitch * share / frame->dt};
    wanted = capped(wanted, cap);

    /* The lag's mean over the frame, not its value at the end, is the same at any frame rate. */
    float lags = frame->dt / sk_max(aim->settings.smoothing, 1e-6f);
    float left = sk_exp(-lags);
    float mean_left = lags > 1e-3f ? (1.0f - left) / lags : 1.0f;
    ski_angles lag = {tracking->rate.yaw - wanted.yaw, tracking->rate.pitch - wanted.pitch};
    tracking->rate = (ski_angles){wanted.yaw + lag.yaw * left, wanted.pitch + lag.pitch * left};

    ski_angles rate = {wanted.yaw + lag.yaw * mean_left, wanted.pitch + lag.pitch * mean_left};
    rate = capped(rate, cap);
    result->yaw = unless_opposing(rate.yaw * frame->dt, aim->hand.yaw);
    result->pitch = unless_opposing(rate.pitch * frame->dt, aim->hand.pitch);
}

static void add_options(const sk_aim *aim, const sk_aim_frame *frame, const ski_sighting *target,
                        float strength, sk_aim_result *result)
{
    result->sensitivity = 1.0f - aim->settings.slowdown * strength;

    ski_angles way = way_to(target->bearing, frame);
    way.yaw = sk_wrap_angle(way.yaw - frame->look_yaw - result->yaw);
    way.pitch = sk_wrap_angle(way.pitch - frame->look_pitch - result->pitch);
    way = capped(way, aim->settings.magnetism_deg * SK_DEGREE * strength);
    result->shot_yaw = way.yaw;
    result->shot_pitch = way.pitch;
}

void ski_track(sk_aim *aim, const sk_aim_frame *frame, const ski_sighting *target,
               sk_aim_result *result)
{
    ski_tracking *tracking = &aim->tracking;
    follow_hand(aim, frame);
    if (!aim->player.assist) {
        *tracking = (ski_tracking){0};
        return;
    }

    float earlier_hold = tracking->hold;
    float change = change_of_hold(aim, frame, target) * frame->dt;
    tracking->hold = sk_clamp(earlier_hold + change, 0.0f, 1.0f);
    result->hold = tracking->hold;

    bool in_zone = target->key != 0 && ski_holds_crosshair(target->outer);
    if (in_zone && tracking->last.key != 0) {
        float strength = strength_for(aim, frame, target->distance);
        correct(aim, frame, target, strength * (earlier_hold + tracking->hold) * 0.5f, result);
        add_options(aim, frame, target, strength, result);
    } else {
        tracking->rate = (ski_angles){0};
    }
    tracking->last = *target;
}
