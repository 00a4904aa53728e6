#include "mind/danger.h"

#define SHELL_LOOK_AHEAD_S 2.0f

/* A grenade bounces and slows, so its course is trusted for less. */
#define GRENADE_LOOK_AHEAD_S 0.7f

sk_vec3 ski_nearest_pass(const sk_mind *mind, const sk_weapon_def *weapon, sk_vec3 position,
                         sk_vec3 velocity)
{
    bool falls = weapon->gravity > 0.0f;
    sk_vec3 chest = sk_raised(mind->self.position, mind->build->height * 0.5f);
    if (falls) {
        velocity = sk_flat(velocity);
        position.y = sk_max(sk_min(position.y, chest.y), position.y - weapon->blast_radius);
    }

    float seconds =
        sk_dot(sk_sub(chest, position), velocity) / sk_max(sk_dot(velocity, velocity), 1e-3f);
    seconds = sk_clamp(seconds, 0.0f, falls ? GRENADE_LOOK_AHEAD_S : SHELL_LOOK_AHEAD_S);
    return sk_add_scaled(position, velocity, seconds);
}

float ski_blast_margin(const sk_mind *mind, const sk_weapon_def *weapon, sk_vec3 burst)
{
    sk_vec3 chest = sk_raised(mind->self.position, mind->build->height * 0.5f);
    return sk_distance(chest, burst) - weapon->blast_radius - mind->build->radius;
}
