/* The inside of an aim assist. */
#ifndef SKIRMISH_AIM_AIM_H
#define SKIRMISH_AIM_AIM_H

#include "base/angles.h"
#include "tuning/values.h"

#include <skirmish/aim.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

/* The camera with this frame's look input. */
typedef struct ski_camera {
    sk_vec3 eye;
    sk_vec3 forward;
    sk_vec3 right;
    sk_vec3 up;
    float screen_width;
} ski_camera;

/* A candidate that has passed every test, as it is on the screen. */
typedef struct ski_sighting {
    uint64_t key; /* 0 for none */
    float distance;
    ski_angles bearing; /* of its middle, in the world */
    float span;         /* the outer zone's size as an angle, whichever way the camera points */
    sk_screen_rect inner;
    sk_screen_rect outer;
} ski_sighting;

/* What one pass over the candidates finds. */
typedef struct ski_survey {
    ski_sighting target;  /* the one that is held, if it is in sight */
    ski_sighting nearest; /* of those whose outer zone holds the crosshair, the most central */
    ski_sighting on_ray;  /* the first enemy on the centre ray, unless a friend is before it */
    float ray_distance;
    bool target_forbidden; /* it is now a friend, or down */
    bool fired_at_forbidden;
} ski_survey;

typedef struct ski_lock {
    uint64_t key; /* 0 for none */
    float outside_s;
    float hidden_s;
    uint64_t rival; /* another, on which the centre ray rests */
    float rival_s;
} ski_lock;

typedef struct ski_tracking {
    float hold;
    bool started;      /* by the hand, since the crosshair came into the outer zone */
    ski_sighting last; /* from the last frame, if the target was in sight then */
    ski_angles rate;   /* the smoothed correction, a second */
} ski_tracking;

typedef struct ski_trigger {
    uint64_t key; /* of what the centre ray is on, or was last on while firing */
    float held_s;
    float linger_left_s;
    bool firing;
} ski_trigger;

struct sk_aim {
    sk_allocator allocator;
    ski_assist_settings settings;
    sk_aim_player player;
    sk_aim_weapon weapon;
    sk_curve_point curve[SK_MAX_CURVE_POINTS];
    uint32_t curve_count;

    ski_angles hand; /* the last look input, which stands in for frames that bring no sample */
    float hand_age_s;
    ski_lock lock;
    ski_tracking tracking;
    ski_trigger trigger;
};

static inline const ski_assist_preset *ski_preset_of(const sk_aim *aim)
{
    return aim->player.device == SK_DEVICE_GAMEPAD ? &aim->settings.gamepad : &aim->settings.touch;
}

/* At a distance of 1: 2 tan(fov / 2). */
static inline float ski_screen_width(const sk_aim_frame *frame)
{
    float half = frame->field_of_view * 0.5f;
    return 2.0f * sk_sin(half) / sk_cos(half);
}

static inline bool ski_holds_crosshair(sk_screen_rect zone)
{
    return zone.left <= 0.0f && zone.right >= 0.0f && zone.bottom <= 0.0f && zone.top >= 0.0f;
}

/* From 0 for a newcomer to 1 for a veteran. */
float ski_mastery(const sk_aim *aim);

/* Reads a frame and checks all of it. */
sk_status ski_read_frame(const sk_aim_frame *given, sk_aim_frame *frame);

ski_survey ski_survey_candidates(const sk_aim *aim, const sk_aim_frame *frame);

/* Takes, keeps, switches or drops the target. Returns it, or one with no key while none is seen. */
ski_sighting ski_choose_aim_target(sk_aim *aim, const ski_survey *survey, float dt);

/* Each fills its part of the result. */
void ski_track(sk_aim *aim, const sk_aim_frame *frame, const ski_sighting *target,
               sk_aim_result *result);
void ski_auto_fire(sk_aim *aim, const ski_survey *survey, float dt, sk_aim_result *result);

#endif
