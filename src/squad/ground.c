#include "squad/ground.h"

#define NEAR_REACH_M 2.0f

static bool locate_widely(const sk_level *level, sk_vec3 point, sk_place *out)
{
    static const float reaches_m[] = {NEAR_REACH_M, 16.0f, 64.0f, 256.0f};

    for (size_t i = 0; i < sizeof reaches_m / sizeof reaches_m[0]; i++) {
        if (sk_level_locate(level, point, reaches_m[i], SK_NONE, out)) {
            return true;
        }
    }
    return false;
}

sk_vec3 ski_ground_at(const ski_commons *commons, sk_vec3 point)
{
    sk_place place;
    if (commons->level == NULL || !locate_widely(commons->level, point, &place)) {
        return point;
    }

    /* On a slope the nearest ground is off to one side, but it tells the height. */
    sk_vec3 nearest = place.position;
    point.y = nearest.y;
    return locate_widely(commons->level, point, &place) ? place.position : nearest;
}

sk_vec3 ski_ground_near(const sk_mind *mind, sk_vec3 point)
{
    const sk_level *level = mind->commons->level;
    if (level == NULL || mind->footing.polygon == SK_NONE) {
        return point;
    }

    sk_place reached;
    if (sk_level_walk(level, &mind->footing, point, &reached)) {
        return reached.position;
    }

    sk_place beyond;
    point.y = reached.position.y;
    return sk_level_locate(level, point, NEAR_REACH_M, SK_NONE, &beyond) ? beyond.position
                                                                         : reached.position;
}
