/* A vehicle's gunner: it turns the turret to the nearest enemy in sight, and fires bursts. */
#include "match.h"

static const uint32_t CREW_FOR_GUN = 2;
static const float LOOK_EVERY_S = 2.0f;
static const float BURST_S = 0.8f; /* the end of the time between two looks */
static const float TURRET_RATE = 45.0f * SK_DEGREE;
static const float ON_TARGET = 1.0f * SK_DEGREE;
static const float DRONE_LAG_S = 0.1f; /* by which a gunner trails something so quick */

static sk_vec3 middle_of(const arena_match *match, const ari_player *player)
{
    return sk_raised(ari_position(player), 0.5f * ari_height(match, player));
}

static bool is_target(const ari_player *vehicle, const ari_player *other)
{
    return ari_is_fit(other) && other->vehicle == SK_NONE && ari_are_enemies(vehicle, other);
}

static uint32_t find_target(const arena_match *match, const ari_player *vehicle)
{
    sk_vec3 eye = ari_eye(match, vehicle);
    float nearest = ari_weapons[vehicle->life.gear.in_hand].def.range;
    uint32_t target = SK_NONE;

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        if (!is_target(vehicle, &match->players[i])) {
            continue;
        }

        sk_vec3 middle = middle_of(match, &match->players[i]);
        if (sk_distance(eye, middle) < nearest &&
            !sk_level_blocked(match->def.level, eye, middle, SK_MASK_SIGHT, match->mover_offsets)) {
            nearest = sk_distance(eye, middle);
            target = i;
        }
    }
    return target;
}

void ari_work_gun(arena_match *match, ari_player *vehicle, float dt)
{
    ari_hull *hull = &vehicle->life.hull;
    sk_input *turret = &vehicle->input;

    turret->buttons = 0;
    if (vehicle->life.gear.in_hand == SK_NONE) {
        hull->faults |= SK_UNIT_DISARMED;
    }
    if ((hull->faults & SK_UNIT_DISARMED) || hull->crew < CREW_FOR_GUN) {
        return;
    }

    hull->look_wait_s -= dt;
    if (hull->look_wait_s <= 0.0f) {
        hull->look_wait_s += LOOK_EVERY_S;
        hull->target = find_target(match, vehicle);
    }
    if (hull->target == SK_NONE || !is_target(vehicle, &match->players[hull->target])) {
        return;
    }

    const ari_player *target = &match->players[hull->target];
    sk_vec3 way = sk_sub(middle_of(match, target), ari_eye(match, vehicle));
    if (ari_is_drone(target)) {
        way = sk_add_scaled(way, target->life.body.velocity, -DRONE_LAG_S);
    }

    float turn = sk_wrap_angle(sk_yaw_of(way) - turret->yaw);
    turret->yaw = sk_wrap_angle(turret->yaw + sk_clamp(turn, -TURRET_RATE * dt, TURRET_RATE * dt));
    turret->pitch = sk_pitch_of(way);
    if (fabsf(turn) < ON_TARGET && hull->look_wait_s < BURST_S) {
        turret->buttons = SK_BUTTON_FIRE;
    }
}
