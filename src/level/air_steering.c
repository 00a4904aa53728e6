#include "base/sized.h"

#include <skirmish/level_queries.h>
#include <skirmish/vec3.h>

/* Aims to be over the target with this share of the flight gone: late is a fall, early is not. */
#define ARRIVAL_SHARE 0.9f

/* The velocity is put right within this share of the flight, which leaves time for mistakes. */
#define CORRECTION_SHARE 0.2f

/* Planning over less than a slow game's step would make the push flutter. */
#define SHORTEST_PLAN_S 0.05f

/* Seconds until the body comes down through a height `rise` above it; not positive for never. */
static float time_to_land(float rise, float upward_speed, float gravity)
{
    float landing_speed_squared = upward_speed * upward_speed - 2.0f * gravity * rise;
    if (landing_speed_squared < 0.0f) {
        return 0.0f;
    }
    if (gravity > 0.0f) {
        return (upward_speed + sqrtf(landing_speed_squared)) / gravity;
    }
    return upward_speed < 0.0f ? rise / upward_speed : 0.0f;
}

sk_vec3 sk_body_steer_in_air(const sk_body *body, sk_vec3 position, sk_vec3 velocity,
                             sk_vec3 target)
{
    const sk_vec3 no_push = {0};

    sk_body flier;
    sk_body_init(&flier, sizeof flier);
    if (body != NULL && SKI_READ(flier, max_drop, body) != SK_OK) {
        return no_push;
    }
    if (!sk_in_bounds(position) || !sk_in_bounds(velocity) || !sk_in_bounds(target) ||
        !(flier.air_acceleration > 0.0f)) {
        return no_push;
    }

    sk_vec3 way = sk_flat(sk_sub(target, position));
    float flight_s = time_to_land(target.y - position.y, velocity.y, flier.gravity);
    if (!(flight_s > 0.0f)) {
        return sk_normalized(way);
    }

    float arrival_s = sk_max(flight_s * ARRIVAL_SHARE, SHORTEST_PLAN_S);
    float correction_s = sk_max(flight_s * CORRECTION_SHARE, SHORTEST_PLAN_S);
    sk_vec3 change = sk_sub(sk_scale(way, 1.0f / arrival_s), sk_flat(velocity));

    float strength = sk_length(change) / (correction_s * flier.air_acceleration);
    return sk_scale(sk_normalized(change), sk_min(strength, 1.0f));
}
