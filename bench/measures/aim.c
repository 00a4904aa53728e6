/* aim_update_ns: a simulated player follows one enemy after another, among fifteen who strafe. */
#include "measures/measures.h"

#include <skirmish/aim.h>

#define ENEMIES 15
#define PARTS 3
#define FRAMES 600
#define FRAMES_AN_ENEMY 120
#define EYE_HEIGHT_M 1.5f

/* The share of the way to its enemy that the player's hand turns in a frame. */
#define HAND_GAIN 0.06f

typedef struct scene {
    sk_aim_frame frame;
    sk_aim_candidate candidates[ENEMIES];
    sk_hitbox hitboxes[ENEMIES][PARTS];
} scene;

static void place_enemy(scene *now, uint32_t enemy, float seconds)
{
    static const sk_hitbox parts[PARTS] = {
        {.centre = {0.0f, 1.2f, 0.0f}, .half_size = {0.3f, 0.3f, 0.2f}},
        {.centre = {0.0f, 1.65f, 0.0f}, .half_size = {0.12f, 0.15f, 0.12f}},
        {.centre = {0.0f, 0.45f, 0.0f}, .half_size = {0.25f, 0.45f, 0.2f}},
    };

    float number = (float)enemy;
    float bearing = 1.2f * sk_sin(2.4f * number);
    sk_vec3 feet = sk_scale(sk_direction(bearing, 0.0f), 8.0f + 3.0f * number);
    feet.x += 3.0f * sk_sin(1.3f * seconds + number);

    for (uint32_t part = 0; part < PARTS; part++) {
        now->hitboxes[enemy][part] = parts[part];
        now->hitboxes[enemy][part].centre = sk_add(feet, parts[part].centre);
        now->hitboxes[enemy][part].yaw = number + seconds;
    }
    now->candidates[enemy] = (sk_aim_candidate){.key = 1 + enemy,
                                                .flags = SK_CANDIDATE_VISIBLE,
                                                .first_hitbox = enemy * PARTS,
                                                .hitbox_count = PARTS};
}

/* Plays the frames and keeps them, so that they can be timed without the player. */
static void record(sk_aim *aim, scene *scenes, json_t *row)
{
    sk_aim_frame frame;
    sk_aim_frame_init(&frame, sizeof frame);
    frame.eye.y = EYE_HEIGHT_M;
    frame.candidate_count = ENEMIES;
    frame.hitbox_count = ENEMIES * PARTS;
    double with_target = 0.0;
    double firing = 0.0;

    for (uint32_t i = 0; i < FRAMES; i++) {
        scene *now = &scenes[i];
        for (uint32_t enemy = 0; enemy < ENEMIES; enemy++) {
            place_enemy(now, enemy, (float)i * frame.dt);
        }

        sk_vec3 wanted = sk_sub(now->hitboxes[i / FRAMES_AN_ENEMY][0].centre, frame.eye);
        frame.look_yaw = HAND_GAIN * sk_wrap_angle(sk_yaw_of(wanted) - frame.yaw);
        frame.look_pitch = HAND_GAIN * (sk_pitch_of(wanted) - frame.pitch);
        frame.candidates = now->candidates;
        frame.hitboxes = now->hitboxes[0];
        now->frame = frame;

        sk_aim_result result = {.size = sizeof result};
        assert_ok(sk_aim_update(aim, &frame, &result));
        frame.yaw += frame.look_yaw + result.yaw;
        frame.pitch += frame.look_pitch + result.pitch;
        with_target += result.target != 0;
        firing += (result.flags & SK_AIM_FIRE) != 0;
    }
    put(row, "target_share", with_target / FRAMES);
    put(row, "firing_share", firing / FRAMES);
}

static double time_replays(sk_aim *aim, const scene *scenes, uint32_t replays)
{
    double began = thread_seconds();
    for (uint32_t replay = 0; replay < replays; replay++) {
        sk_aim_reset(aim);
        for (uint32_t i = 0; i < FRAMES; i++) {
            sk_aim_result result = {.size = sizeof result};
            sk_aim_update(aim, &scenes[i].frame, &result);
        }
    }
    return (thread_seconds() - began) / (replays * FRAMES);
}

void measure_aim(bench_run *run)
{
    sk_aim *aim;
    assert_ok(sk_aim_create(NULL, NULL, &aim));
    scene *scenes = allocate(FRAMES, sizeof *scenes);
    record(aim, scenes, report_row(&run->report, "aim", "15 enemies"));

    double times[MAX_ROUNDS];
    for (uint32_t i = 0; i < run->effort->rounds; i++) {
        times[i] = time_replays(aim, scenes, run->effort->steps);
    }
    put(run->report.keys, "aim_update_ns", median(times, run->effort->rounds) * 1e9);

    free(scenes);
    sk_aim_destroy(aim);
}
