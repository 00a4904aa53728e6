/* The correction: how firmly the target is held, and the turn that cancels its motion.
 *
 * A frame is played out in slices, over which the hand and the target move evenly. So the moment
 * at which the crosshair enters a zone, or passes the middle, does not depend on the frame rate. */
#include "aim/aim.h"

#define SLICES_A_SECOND 480.0f
#define MAX_SLICES 32.0f

/* The hold falls this many times as fast as it rises. */
#define LET_GO_FACTOR 4.0f

/* The field of view, as its screen width, at which the speed caps are as tuned: 90 degrees. */
#define USUAL_SCREEN_WIDTH 2.0f

/* What stays the same through a frame. */
typedef struct pass {
    const ski_sighting *target;
    float strength;
    float zoom;           /* 1, or less through a scope */
    ski_angles to_screen; /* screen widths for a radian */
    ski_angles way;       /* from the crosshair to the target's middle, at the end, uncorrected */
    ski_angles slip;      /* how much that grows over the frame */
    ski_angles keeping;   /* the rate of turn that would keep the crosshair's place in the zone */
    float slice_s;
    float lag_left; /* the share of the smoothing's lag that outlasts a slice */
} pass;

enum {
    OUTSIDE,
    IN_OUTER,
    IN_INNER
};

static ski_angles scaled(ski_angles angles, float factor)
{
    return (ski_angles){angles.yaw * factor, angles.pitch * factor};
}

static ski_angles sum(ski_angles a, ski_angles b)
{
    return (ski_angles){a.yaw + b.yaw, a.pitch + b.pitch};
}

static ski_angles difference(ski_angles to, ski_angles from)
{
    return (ski_angles){sk_wrap_angle(to.yaw - from.yaw), sk_wrap_angle(to.pitch - from.pitch)};
}

static ski_angles capped(ski_angles turn, float most)
{
    float size = sqrtf(turn.yaw * turn.yaw + turn.pitch * turn.pitch);
    return size > most ? scaled(turn, most / size) : turn;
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

static pass plan_pass(const sk_aim *aim, const sk_aim_frame *frame, const ski_sighting *target,
                      float slice_s)
{
    ski_angles camera = {frame->yaw, frame->pitch};
    ski_angles look = {frame->look_yaw, frame->look_pitch};
    float width = ski_screen_width(frame);

    pass plan = {
        .target = target,
        .strength = strength_for(aim, frame, target->distance),
        .zoom = sk_min(width / USUAL_SCREEN_WIDTH, 1.0f),
        .to_screen = {-sk_cos(frame->pitch) / width, 1.0f / width},
        .way = difference(target->bearing, sum(camera, look)),
        .slip = scaled(look, -1.0f),
        .slice_s = slice_s,
        .lag_left = sk_exp(-slice_s / sk_max(aim->settings.smoothing, 1e-6f)),
    };

    /* This follows from the two bodies alone, so recoil is not cancelled. */
    const ski_sighting *last = &aim->tracking.last;
    if (last->key != 0 && target->key != 0) {
        ski_angles motion = difference(target->bearing, last->bearing);
        ski_angles growth =
            scaled(difference(camera, last->bearing), target->span / last->span - 1);
        plan.keeping = scaled(sum(motion, growth), 1.0f / frame->dt);
        plan.slip = sum(plan.slip, motion);
    }
    return plan;
}

static bool holds(sk_screen_rect zone, float x, float y)
{
    return zone.left <= x && x <= zone.right && zone.bottom <= y && y <= zone.top;
}

/* `lead` is how far the crosshair is from where the zones were drawn for. */
static int zone_at(const pass *plan, ski_angles lead)
{
    float x = lead.yaw * plan->to_screen.yaw;
    float y = lead.pitch * plan->to_screen.pitch;
    if (plan->target->key == 0 || !holds(plan->target->outer, x, y)) {
        return OUTSIDE;
    }
    return holds(plan->target->inner, x, y) ? IN_INNER : IN_OUTER;
}

/* Above 0 when the hand moves the crosshair towards the target's middle, and below when away. Each
 * axis is measured in the target's own size. */
static float approach_of(const sk_aim *aim, const pass *plan, ski_angles lead)
{
    sk_screen_rect inner = plan->target->inner;
    float width = inner.right - inner.left;
    float height = inner.top - inner.bottom;

    return (plan->way.yaw - lead.yaw) * aim->hand.yaw * height * height +
           (plan->way.pitch - lead.pitch) * aim->hand.pitch * width * width;
}

static void update_hold(sk_aim *aim, const pass *plan, int zone, ski_angles lead)
{
    const ski_assist_settings *settings = &aim->settings;
    ski_tracking *tracking = &aim->tracking;

    float approach = zone != OUTSIDE ? approach_of(aim, plan, lead) : 0.0f;
    tracking->started = zone != OUTSIDE && (tracking->started || approach > 0.0f);

    bool growing = tracking->started && zone == IN_INNER;
    float change = growing ? settings->growth_rate : -settings->decay_rate;
    if (approach != 0.0f) {
        change += ski_preset_of(aim)->rise_rate * (approach > 0.0f ? 1.0f : -LET_GO_FACTOR);
    }
    tracking->hold = sk_clamp(tracking->hold + change * plan->slice_s, 0.0f, 1.0f);
}

static float unless_opposing(float correction, float hand)
{
    bool opposes = (correction > 0.0f && hand < 0.0f) || (correction < 0.0f && hand > 0.0f);
    return opposes ? 0.0f : correction;
}

static ski_angles correct(sk_aim *aim, const pass *plan, int zone)
{
    ski_tracking *tracking = &aim->tracking;
    if (zone == OUTSIDE) {
        tracking->rate = (ski_angles){0};
        return tracking->rate;
    }

    float cap_deg =
        zone == IN_INNER ? aim->settings.inner_speed_deg : aim->settings.outer_speed_deg;
    float cap = cap_deg * SK_DEGREE * plan->zoom;
    ski_angles wanted = capped(scaled(plan->keeping, plan->strength * tracking->hold), cap);
    ski_angles smoothed =
        sum(scaled(wanted, 1.0f - plan->lag_left), scaled(tracking->rate, plan->lag_left));
    tracking->rate = capped(smoothed, cap);

    return (ski_angles){unless_opposing(tracking->rate.yaw * plan->slice_s, aim->hand.yaw),
                        unless_opposing(tracking->rate.pitch * plan->slice_s, aim->hand.pitch)};
}

/* A touch screen reports less often than the game draws, so a frame with no input may be no pause.
 * The hand counts as moving on for a moment. */
static void follow_hand(sk_aim *aim, const sk_aim_frame *frame, float slice_s)
{
    if (frame->look_yaw != 0.0f || frame->look_pitch != 0.0f) {
        aim->hand = (ski_angles){frame->look_yaw, frame->look_pitch};
        aim->hand_age_s = 0.0f;
        return;
    }

    aim->hand_age_s += slice_s;
    if (aim->hand_age_s > ski_preset_of(aim)->sample_gap) {
        aim->hand = (ski_angles){0};
    }
}

static void add_options(const sk_aim *aim, const pass *plan, ski_angles turn, sk_aim_result *result)
{
    float most = aim->settings.magnetism_deg * SK_DEGREE * plan->strength;
    ski_angles bend = capped(difference(plan->way, turn), most);

    result->sensitivity = 1.0f - aim->settings.slowdown * plan->strength;
    result->shot_yaw = bend.yaw;
    result->shot_pitch = bend.pitch;
}

void ski_track(sk_aim *aim, const sk_aim_frame *frame, const ski_sighting *target,
               sk_aim_result *result)
{
    if (!aim->player.assist) {
        aim->tracking = (ski_tracking){0};
        return;
    }

    int slices = (int)sk_clamp(frame->dt * SLICES_A_SECOND + 0.5f, 1.0f, MAX_SLICES);
    pass plan = plan_pass(aim, frame, target, frame->dt / (float)slices);

    ski_angles turn = {0};
    for (int slice = 0; slice < slices; slice++) {
        float to_come = 1.0f - ((float)slice + 0.5f) / (float)slices;
        ski_angles lead = sum(turn, scaled(plan.slip, to_come));
        int zone = zone_at(&plan, lead);

        follow_hand(aim, frame, plan.slice_s);
        update_hold(aim, &plan, zone, lead);
        turn = sum(turn, correct(aim, &plan, zone));
    }

    aim->tracking.last = *target;
    result->yaw = turn.yaw;
    result->pitch = turn.pitch;
    result->hold = aim->tracking.hold;
    if (zone_at(&plan, turn) != OUTSIDE) {
        add_options(aim, &plan, turn, result);
    }
}
