/* Making an aim assist, setting it up, and the order of its update. */
#include "aim/aim.h"

#include "base/memory.h"
#include "base/sized.h"

#include <string.h>

#define MAX_AMOUNT 1e6f

static const sk_aim_player default_player = {.assist = 1, .auto_fire = 1, .skill = -1.0f};

static const sk_aim_weapon default_weapon = {
    .interval_s = 0.1f,
    .range = 60.0f,
    .hip_strength = 1.0f,
    .sights_strength = 0.8f,
    .linger_s = -1.0f,
};

/* Point blank, following a target would whip the camera round. Far away, help would be noticed. */
static const sk_curve_point default_curve[] = {{1, 0.5f}, {4, 1}, {35, 1}, {100, 0.3f}};

void sk_aim_player_init(sk_aim_player *player, uint32_t size)
{
    ski_sized_init(player, size, &default_player, sizeof default_player);
}

void sk_aim_weapon_init(sk_aim_weapon *weapon, uint32_t size)
{
    ski_sized_init(weapon, size, &default_weapon, sizeof default_weapon);
}

sk_status sk_aim_create(const sk_tuning *tuning, const sk_allocator *allocator, sk_aim **out)
{
    sk_allocator chosen;
    if (out == NULL || !ski_allocator_choose(allocator, &chosen)) {
        return SK_BAD_ARGUMENT;
    }

    sk_aim *aim = ski_allocate(&chosen, 1, sizeof *aim);
    sk_tuning *defaults = NULL;
    *out = NULL;
    if (aim == NULL || (tuning == NULL && sk_tuning_create(&chosen, &defaults) != SK_OK)) {
        ski_release(&chosen, aim);
        return SK_OUT_OF_MEMORY;
    }

    aim->allocator = chosen;
    aim->player = default_player;
    aim->weapon = default_weapon;
    sk_aim_set_tuning(aim, tuning != NULL ? tuning : defaults);
    sk_aim_set_curve(aim, default_curve, sizeof default_curve / sizeof default_curve[0]);
    sk_tuning_destroy(defaults);

    *out = aim;
    return SK_OK;
}

void sk_aim_destroy(sk_aim *aim)
{
    if (aim != NULL) {
        sk_allocator allocator = aim->allocator;
        ski_release(&allocator, aim);
    }
}

sk_status sk_aim_set_tuning(sk_aim *aim, const sk_tuning *tuning)
{
    if (aim == NULL || tuning == NULL) {
        return SK_BAD_ARGUMENT;
    }
    aim->settings = tuning->settings.assist;
    return SK_OK;
}

/* False for NaN. */
static bool is_between(float value, float low, float high)
{
    return value >= low && value <= high;
}

sk_status sk_aim_set_player(sk_aim *aim, const sk_aim_player *player)
{
    sk_aim_player ours = default_player;
    sk_status status = aim != NULL ? SKI_READ(ours, skill, player) : SK_BAD_ARGUMENT;
    if (status != SK_OK) {
        return status;
    }

    /* With no deaths, a kill rate may well be infinite. */
    if (ours.device > SK_DEVICE_GAMEPAD || !is_between(ours.account_level, 0.0f, INFINITY) ||
        !is_between(ours.kill_rate, 0.0f, INFINITY) || !is_between(ours.skill, -1.0f, 1.0f)) {
        return SK_BAD_ARGUMENT;
    }
    aim->player = ours;
    return SK_OK;
}

static bool is_same_weapon(const sk_aim_weapon *a, const sk_aim_weapon *b)
{
    return a->interval_s == b->interval_s && a->range == b->range && a->linger_s == b->linger_s;
}

sk_status sk_aim_set_weapon(sk_aim *aim, const sk_aim_weapon *weapon)
{
    sk_aim_weapon ours = default_weapon;
    sk_status status = aim != NULL ? SKI_READ(ours, linger_s, weapon) : SK_BAD_ARGUMENT;
    if (status != SK_OK) {
        return status;
    }

    if (!is_between(ours.interval_s, 1e-4f, MAX_AMOUNT) || !is_between(ours.range, 0, MAX_AMOUNT) ||
        !is_between(ours.hip_strength, 0, 1) || !is_between(ours.sights_strength, 0, 1) ||
        !is_between(ours.linger_s, -1.0f, MAX_AMOUNT)) {
        return SK_BAD_ARGUMENT;
    }
    if (!is_same_weapon(&ours, &aim->weapon)) {
        aim->trigger = (ski_trigger){0};
    }
    aim->weapon = ours;
    return SK_OK;
}

sk_status sk_aim_set_curve(sk_aim *aim, const sk_curve_point *points, uint32_t count)
{
    if (aim == NULL || points == NULL || count == 0 || count > SK_MAX_CURVE_POINTS) {
        return SK_BAD_ARGUMENT;
    }
    for (uint32_t i = 0; i < count; i++) {
        bool in_order = i == 0 || points[i].distance > points[i - 1].distance;
        if (!in_order || !is_between(points[i].distance, 0, MAX_AMOUNT) ||
            !is_between(points[i].strength, 0, 1)) {
            return SK_BAD_ARGUMENT;
        }
    }

    memcpy(aim->curve, points, count * sizeof *points);
    aim->curve_count = count;
    return SK_OK;
}

void sk_aim_reset(sk_aim *aim)
{
    if (aim != NULL) {
        aim->hand = (ski_angles){0};
        aim->lock = (ski_lock){0};
        aim->tracking = (ski_tracking){0};
        aim->trigger = (ski_trigger){0};
    }
}

float ski_mastery(const sk_aim *aim)
{
    const ski_assist_settings *settings = &aim->settings;
    float by_level = sk_min(aim->player.account_level / settings->veteran_level, 1.0f);

    float by_results = aim->player.skill;
    if (by_results < 0.0f) {
        by_results = sk_min(aim->player.kill_rate / settings->veteran_kill_rate, 1.0f);
    }

    /* Help must fall off quickly at first, or the middling would overtake the good. */
    return sqrtf(by_level * settings->level_weight + by_results * (1.0f - settings->level_weight));
}

sk_status sk_aim_update(sk_aim *aim, const sk_aim_frame *frame, sk_aim_result *out)
{
    sk_aim_result result = {.sensitivity = 1.0f};
    sk_aim_frame ours;

    sk_status status = SKI_WRITE(out, result);
    if (status == SK_OK) {
        status = aim != NULL ? ski_read_frame(frame, &ours) : SK_BAD_ARGUMENT;
    }
    if (status != SK_OK) {
        return status;
    }

    ski_survey survey = ski_survey_candidates(aim, &ours);
    ski_sighting target = ski_choose_aim_target(aim, &survey, ours.dt);
    ski_track(aim, &ours, &target, &result);
    ski_auto_fire(aim, &survey, ours.dt, &result);

    result.target = aim->lock.key;
    if (target.key != 0) {
        result.flags |= SK_AIM_HAS_ZONES;
        result.inner = target.inner;
        result.outer = target.outer;
    }

    float distance = survey.on_ray.key != 0 ? survey.ray_distance : target.distance;
    if ((survey.on_ray.key != 0 || target.key != 0) && distance <= aim->weapon.range) {
        result.flags |= SK_AIM_IN_RANGE;
    }
    return SKI_WRITE(out, result);
}
