#include "bot/ballistics.h"

#include "base/angles.h"

/* An enemy is trusted to keep its present velocity for this long, and its average after that. */
#define STEADY_S 0.2f

#define MAX_LEAD_S 2.5f
#define FLOOR_REACH_M 4.0f

static sk_vec3 run_on(const ski_contact *enemy, sk_vec3 feet, float seconds)
{
    float steady_s = enemy->belief.airborne ? seconds : sk_min(seconds, STEADY_S);
    feet = sk_add_scaled(feet, sk_flat(enemy->belief.velocity), steady_s);
    return sk_add_scaled(feet, ski_drift_of(enemy), seconds - steady_s);
}

static sk_vec3 fall_on(const sk_mind *mind, const ski_contact *enemy, sk_vec3 feet, float seconds)
{
    const ski_commons *commons = mind->commons;
    float gravity = commons->body.gravity;
    float upward_speed = enemy->belief.velocity.y - gravity * ski_age_of(mind, &enemy->belief);

    sk_vec3 ahead = run_on(enemy, feet, seconds);
    sk_vec3 fallen = sk_raised(ahead, (upward_speed - 0.5f * gravity * seconds) * seconds);

    sk_place floor;
    if (commons->level != NULL &&
        sk_level_locate(commons->level, ahead, FLOOR_REACH_M, SK_NONE, &floor)) {
        fallen.y = sk_max(fallen.y, sk_min(floor.position.y, feet.y));
    }
    return fallen;
}

/* Nobody runs through a wall, and stairs go up and down. */
static sk_vec3 keep_to_the_mesh(const sk_mind *mind, sk_vec3 feet, sk_vec3 ahead)
{
    const sk_level *level = mind->commons->level;
    sk_place from;
    sk_place reached;
    if (level == NULL || !sk_level_locate(level, feet, 1.0f, SK_NONE, &from)) {
        return ahead;
    }

    sk_level_walk(level, &from, ahead, &reached);
    return sk_add(reached.position, sk_sub(feet, from.position));
}

sk_vec3 ski_predict_feet(const sk_mind *mind, const ski_contact *enemy, float muzzle_speed)
{
    sk_vec3 feet = ski_expected_position(mind, enemy);
    if (muzzle_speed <= 0.0f) {
        float early_s = enemy->moves_later ? ski_seconds(mind->commons->step) : 0.0f;
        return sk_add_scaled(feet, enemy->belief.velocity, -early_s);
    }

    /* The time of flight depends on the answer. Three rounds settle it. */
    float seconds = 0.0f;
    for (int round = 0; round < 3; round++) {
        float distance = sk_distance(run_on(enemy, feet, seconds), mind->self.position);
        seconds = sk_min(distance / muzzle_speed * mind->mood.lead, MAX_LEAD_S);
    }

    if (enemy->belief.airborne) {
        return fall_on(mind, enemy, feet, seconds);
    }
    return keep_to_the_mesh(mind, feet, run_on(enemy, feet, seconds));
}

bool ski_allow_for_drop(const sk_weapon_def *weapon, sk_vec3 muzzle, sk_vec3 target, sk_vec3 *out)
{
    *out = target;
    if (weapon->gravity <= 0.0f || weapon->muzzle_speed <= 0.0f) {
        return true;
    }

    /* Aiming above the target by the shell's whole fall gives a quadratic in the time squared. */
    sk_vec3 offset = sk_sub(target, muzzle);
    float gravity = weapon->gravity;
    float spare = weapon->muzzle_speed * weapon->muzzle_speed - gravity * offset.y;
    float discriminant = spare * spare - gravity * gravity * sk_dot(offset, offset);
    if (spare <= 0.0f || discriminant < 0.0f) {
        return false;
    }

    sk_vec3 launch = sk_raised(offset, (spare - sqrtf(discriminant)) / gravity);
    ski_angles angles = ski_angles_of(launch);
    sk_vec3 view = sk_direction(angles.yaw, angles.pitch - weapon->loft);
    *out = sk_add_scaled(muzzle, view, sk_length(launch));
    return true;
}

bool ski_endangers_a_friend(const sk_mind *mind, const sk_weapon_def *weapon, sk_vec3 impact)
{
    /* A friend who runs across the line is allowed for this far ahead. */
    const float crossing_s = 0.08f;

    sk_vec3 eye = ski_eye(mind);
    sk_vec3 direction = sk_normalized(sk_sub(impact, eye));
    float distance = sk_distance(impact, eye);

    bool endangers = false;
    for (uint32_t i = 0; i < mind->desk->ally_count; i++) {
        const ski_ally *ally = &mind->desk->allies[i];
        sk_vec3 feet = sk_add_scaled(ally->position, ally->velocity, crossing_s);
        sk_vec3 chest = sk_raised(feet, mind->build->height * 0.5f);
        bool in_the_blast = sk_distance(chest, impact) < weapon->blast_radius * 0.7f;

        float along = sk_dot(sk_sub(chest, eye), direction);
        sk_vec3 miss = sk_sub(chest, sk_add_scaled(eye, direction, along));
        float margin = mind->build->radius * 0.6f + along * weapon->spread * 0.5f;
        float beside = sk_max(sk_length(sk_flat(miss)) - mind->build->radius,
                              fabsf(miss.y) - mind->build->height * 0.5f);
        endangers |= in_the_blast | ((beside < margin) & (along > 0.0f) & (along < distance));
    }
    return endangers;
}
