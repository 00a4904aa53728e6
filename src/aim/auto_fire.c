/* Auto-fire: the trigger is pulled once the crosshair has rested on an enemy. */
#include "aim/aim.h"

/* A weapon that fires this fast lingers for half of the tuned time. */
#define BRISK_INTERVAL_S 0.2f

static float delay_of(const sk_aim *aim)
{
    const ski_assist_settings *settings = &aim->settings;
    float delay_s = sk_clamp(aim->weapon.interval_s * settings->fire_delay_factor,
                             settings->fire_delay_min, settings->fire_delay_max);
    return delay_s * (1.0f + (settings->veteran_fire_delay - 1.0f) * ski_mastery(aim));
}

static float linger_of(const sk_aim *aim)
{
    if (aim->weapon.linger_s >= 0.0f) {
        return aim->weapon.linger_s;
    }

    float slowness = aim->weapon.interval_s / BRISK_INTERVAL_S;
    return aim->settings.fire_linger / (1.0f + slowness * slowness);
}

void ski_auto_fire(sk_aim *aim, const ski_survey *survey, float dt, sk_aim_result *result)
{
    ski_trigger *trigger = &aim->trigger;
    if (!aim->player.auto_fire || survey->fired_at_forbidden) {
        *trigger = (ski_trigger){0};
        return;
    }

    float delay_s = delay_of(aim);
    if (survey->on_ray.key != 0 && survey->ray_distance <= aim->weapon.range) {
        /* The first frame counts for nothing: the ray may only just have arrived. */
        trigger->held_s = survey->on_ray.key == trigger->key ? trigger->held_s + dt : 0.0f;
        trigger->key = survey->on_ray.key;
        trigger->firing |= trigger->held_s >= delay_s;
        trigger->linger_left_s = linger_of(aim);
    } else {
        trigger->linger_left_s -= dt;
        if (!trigger->firing || trigger->linger_left_s <= 0.0f) {
            *trigger = (ski_trigger){0};
        }
    }

    if (trigger->firing) {
        result->flags |= SK_AIM_FIRE;
        result->fire_progress = 1.0f;
    } else if (trigger->key != 0) {
        result->fire_progress = trigger->held_s / delay_s;
    }
}
