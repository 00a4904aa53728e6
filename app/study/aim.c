/* What aim assist does for simulated players. Case N is a quartile of skill, and each round draws
 * one player from it, who meets the same targets with the assist off and on. */
#include "common/fail.h"
#include "study/estimate.h"
#include "study/hand.h"
#include "study/study.h"

#include <skirmish/aim.h>
#include <skirmish/vec3.h>

#define QUARTILES 4

/* Bits a second: from under a thumbstick's 1.5 to a mouse's 3.8. */
static const float LEAST_THROUGHPUT = 1.2f;
static const float MOST_THROUGHPUT = 3.8f;

static const float ENCOUNTER_S = 5.0f;
static const float TIME_TO_KILL_S = 0.5f;
static const sk_vec3 HALF_BODY = {0.3f, 0.9f, 0.3f};

enum {
    ON_TARGET_OFF,
    ON_TARGET_ON,
    KILL_RATE_OFF,
    KILL_RATE_ON
};

/* It runs across the view, and now and then turns back or stands. */
typedef struct runner {
    sk_random random;
    sk_hitbox body;
    float speed;
    float wanted_speed;
    float leg_left_s;
} runner;

static runner runner_create(uint64_t seed)
{
    runner target = {.body.half_size = HALF_BODY};
    sk_random_seed(&target.random, seed, 1);

    float yaw = sk_random_between(&target.random, -12.0f, 12.0f) * SK_DEGREE;
    float pitch = sk_random_between(&target.random, -3.0f, 3.0f) * SK_DEGREE;
    target.body.centre =
        sk_scale(sk_direction(yaw, pitch), sk_random_between(&target.random, 8, 25));
    return target;
}

static void runner_move(runner *target)
{
    const float acceleration = 15.0f;

    target->leg_left_s -= HAND_FRAME_S;
    if (target->leg_left_s <= 0.0f) {
        target->leg_left_s = sk_random_between(&target->random, 0.8f, 2.5f);
        target->wanted_speed = sk_random_between(&target->random, 1.5f, 4.5f);
        target->wanted_speed *= sk_random_chance(&target->random, 0.5f) ? 1.0f : -1.0f;
        target->wanted_speed *= sk_random_chance(&target->random, 0.2f) ? 0.0f : 1.0f;
    }

    float most = acceleration * HAND_FRAME_S;
    target->speed += sk_clamp(target->wanted_speed - target->speed, -most, most);
    target->body.centre.x += target->speed * HAND_FRAME_S;
}

typedef struct encounter {
    float on_target_s;
    float kill_s; /* when it had been on target for long enough; INFINITY if never */
} encounter;

/* Judged by the study's own geometry, not by what the assist says. `aim` may be NULL. */
static encounter meet(float throughput, sk_aim *aim, uint64_t target_seed, uint64_t hand_seed)
{
    runner target = runner_create(target_seed);
    hand player = hand_create(throughput, hand_seed);
    sk_aim_candidate candidate = {.key = 1, .flags = SK_CANDIDATE_VISIBLE, .hitbox_count = 1};

    sk_aim_frame frame;
    sk_aim_frame_init(&frame, sizeof frame);
    frame.dt = HAND_FRAME_S;
    frame.candidates = &candidate;
    frame.hitboxes = &target.body;
    frame.candidate_count = frame.hitbox_count = 1;
    sk_aim_reset(aim);

    encounter outcome = {.kill_s = INFINITY};
    for (long tick = 0; tick < lroundf(ENCOUNTER_S / HAND_FRAME_S); tick++) {
        sk_vec3 centre = target.body.centre;
        const float errors[2] = {sk_yaw_of(centre) - frame.yaw, sk_pitch_of(centre) - frame.pitch};
        if (fabsf(errors[0]) * sk_length(centre) < HALF_BODY.x &&
            fabsf(errors[1]) * sk_length(centre) < HALF_BODY.y) {
            outcome.on_target_s += HAND_FRAME_S;
        }
        if (outcome.on_target_s >= TIME_TO_KILL_S) {
            outcome.kill_s = sk_min(outcome.kill_s, (float)tick * HAND_FRAME_S);
        }

        float turns[2];
        hand_move(&player, errors, turns);
        runner_move(&target);
        frame.look_yaw = turns[0];
        frame.look_pitch = turns[1];

        sk_aim_result help = {.size = sizeof help};
        if (aim != NULL) {
            sk_aim_update(aim, &frame, &help);
        }
        frame.yaw += frame.look_yaw + help.yaw;
        frame.pitch += frame.look_pitch + help.pitch;
    }
    return outcome;
}

typedef struct record {
    double on_target;
    double kill_rate;
} record;

/* Each encounter is a race against a middling player without assist, who faces the same target. */
static record play_encounters(const study_terms *terms, float throughput, sk_aim *aim,
                              uint64_t seed)
{
    const float middling = (LEAST_THROUGHPUT + MOST_THROUGHPUT) * 0.5f;

    sk_random random;
    sk_random_seed(&random, seed, 2);
    uint32_t count = (uint32_t)ceil(terms->seconds / ENCOUNTER_S);

    double on_target_s = 0.0;
    uint32_t kills = 0;
    uint32_t deaths = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t target_seed = sk_random_bits(&random);
        encounter own = meet(throughput, aim, target_seed, sk_random_bits(&random));
        encounter rival = meet(middling, NULL, target_seed, sk_random_bits(&random));

        on_target_s += own.on_target_s;
        kills += own.kill_s < rival.kill_s;
        deaths += rival.kill_s < own.kill_s;
    }
    return (record){on_target_s / (count * (double)ENCOUNTER_S), kills / fmax(deaths, 1.0)};
}

static sk_status play(const study_stage *stage, uint32_t quartile, uint32_t round,
                      study_outcome *out, sk_error *error)
{
    sk_aim *aim;
    if (sk_aim_create(stage->tuning, NULL, &aim) != SK_OK) {
        return skk_fail(error, SK_OUT_OF_MEMORY, "out of memory");
    }

    uint64_t seed = stage->terms->seed + round;
    sk_random random;
    sk_random_seed(&random, seed, 3 + quartile);
    float rank = ((float)quartile + sk_random_between(&random, 0.0f, 1.0f)) / QUARTILES;
    float throughput = LEAST_THROUGHPUT + (MOST_THROUGHPUT - LEAST_THROUGHPUT) * rank;
    record off = play_encounters(stage->terms, throughput, NULL, seed);

    /* The assist is told what a game knows: results so far, and a level that follows skill loosely.
     */
    sk_aim_player player;
    sk_aim_player_init(&player, sizeof player);
    player.kill_rate = (float)off.kill_rate;
    player.account_level = sk_max(60.0f * rank + 12.0f * sk_random_normal(&random), 0.0f);
    sk_aim_set_player(aim, &player);
    record on = play_encounters(stage->terms, throughput, aim, seed);

    sk_aim_destroy(aim);
    *out = (study_outcome){{off.on_target, on.on_target, off.kill_rate, on.kill_rate}};
    return SK_OK;
}

static json_t *quartile_to_json(const study_results *results, uint32_t quartile)
{
    static const char *const keys[] = {
        [ON_TARGET_OFF] = "on_target_off",
        [ON_TARGET_ON] = "on_target_on",
        [KILL_RATE_OFF] = "kill_rate_off",
        [KILL_RATE_ON] = "kill_rate_on",
    };

    json_t *row = json_pack("{s: i}", "quartile", (int)quartile + 1);
    sample samples[STUDY_OUTCOME_VALUES] = {0};
    for (size_t value = 0; value < STUDY_OUTCOME_VALUES; value++) {
        for (uint32_t round = 0; round < results->terms.matches; round++) {
            sample_add(&samples[value], study_outcome_of(results, quartile, round)->values[value]);
        }
        estimate_put(row, keys[value], estimate_mean(&samples[value]));
    }

    double gain = samples[ON_TARGET_ON].sum / samples[ON_TARGET_OFF].sum - 1.0;
    estimate_put(row, "gain", isfinite(gain) ? (estimate){gain, NAN, NAN} : estimate_unknown());
    return row;
}

static void sum_up(const study_results *results, json_t *summary)
{
    json_t *rows = json_array();
    for (uint32_t quartile = 0; quartile < QUARTILES; quartile++) {
        json_array_append_new(rows, quartile_to_json(results, quartile));
    }
    json_object_set_new(summary, "quartiles", rows);
}

static uint32_t count_cases(const study_terms *terms)
{
    (void)terms;
    return QUARTILES;
}

static void print_notes(FILE *stream, const json_t *summary)
{
    (void)summary;
    fprintf(stream,
            "The players are simulated, weakest first, and meet their targets in the open at "
            "60 frames a second.\nKill rates are against a middling player without assist.\n");
}

const study aim_study = {
    .name = "aim",
    .summary = "Simulated players against moving targets, with aim assist off and on.",
    .title = "Aim assist for simulated players",
    .usual_seconds = 300.0,
    .needs_no_map = true,
    .count_cases = count_cases,
    .play = play,
    .sum_up = sum_up,
    .rows_key = "quartiles",
    .columns =
        (const study_column[]){
            {"quartile", "quartile", COLUMN_NUMBER, false, false},
            {"on_target_off", "on target, off", COLUMN_SHARE, true, true},
            {"on_target_on", "on target, on", COLUMN_SHARE, true, true},
            {"gain", "gain", COLUMN_SHARE, false, false},
            {"kill_rate_off", "kill rate, off", COLUMN_RATIO, false, false},
            {"kill_rate_on", "kill rate, on", COLUMN_RATIO, false, false},
            {0},
        },
    .print_notes = print_notes,
    .chart_axis = "time on target",
};
