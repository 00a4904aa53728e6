/* Which candidate the assist holds. */
#include "aim/aim.h"

static void lock_on(sk_aim *aim, uint64_t key)
{
    aim->lock = (ski_lock){.key = key};
    aim->tracking = (ski_tracking){0};
}

static bool is_still_held(sk_aim *aim, const ski_survey *survey, float dt)
{
    ski_lock *lock = &aim->lock;
    if (lock->key == 0 || survey->target_forbidden) {
        return false;
    }

    /* Where a hidden target is must have no effect, not even on when it is dropped. */
    if (survey->target.key == 0) {
        lock->hidden_s += dt;
    } else {
        lock->hidden_s = 0.0f;
        lock->outside_s = ski_holds_crosshair(survey->target.outer) ? 0.0f : lock->outside_s + dt;
    }
    return lock->hidden_s <= aim->settings.hidden_grace &&
           lock->outside_s <= aim->settings.outside_grace;
}

/* One who only crosses the line of fire is not on the ray for long enough. */
static bool rival_has_won(sk_aim *aim, const ski_survey *survey, float dt)
{
    ski_lock *lock = &aim->lock;
    uint64_t rival = survey->on_ray.key != lock->key ? survey->on_ray.key : 0;

    lock->rival_s = rival == lock->rival ? lock->rival_s + dt : 0.0f;
    lock->rival = rival;
    return rival != 0 && lock->rival_s >= aim->settings.switch_time;
}

ski_sighting ski_choose_aim_target(sk_aim *aim, const ski_survey *survey, float dt)
{
    if (!is_still_held(aim, survey, dt)) {
        const ski_sighting *best = survey->on_ray.key != 0 ? &survey->on_ray : &survey->nearest;
        lock_on(aim, best->key);
        return *best;
    }
    if (rival_has_won(aim, survey, dt)) {
        lock_on(aim, survey->on_ray.key);
        return survey->on_ray;
    }
    return survey->target;
}
