/* A vehicle's hull: an upright box, turned with the vehicle, with armour on each face. */
#include "match.h"

static const float CRIPPLED_SHARE = 0.5f; /* of its health, under which hits break things */
static const float STEEP = 0.7f;          /* the sine of the dive that strikes the top */

/* Between the world's axes and the hull's own, where it faces along -z. */
static sk_vec3 turned(sk_vec3 vector, float yaw)
{
    float sine = sk_sin(yaw);
    float cosine = sk_cos(yaw);
    return sk_v3(vector.x * cosine + vector.z * sine, vector.y,
                 vector.z * cosine - vector.x * sine);
}

static sk_vec3 to_hull(const ari_player *vehicle, sk_vec3 vector)
{
    return turned(vector, -vehicle->life.hull.yaw);
}

static ari_box own_box(const ari_player *vehicle)
{
    const ari_chassis *kind = &ari_chassis_table[vehicle->def.chassis];
    return (ari_box){sk_v3(-0.5f * kind->width, 0.0f, -0.5f * kind->length),
                     sk_v3(0.5f * kind->width, kind->height, 0.5f * kind->length)};
}

void ari_trace_hulls(arena_match *match, const ari_player *shooter, sk_vec3 from, ari_trace *trace)
{
    for (uint32_t i = 0; i < match->vehicles.count; i++) {
        ari_player *vehicle = &match->players[match->vehicles.numbers[i]];
        if (!vehicle->alive || vehicle == shooter) {
            continue;
        }

        float share = ari_enter_box(to_hull(vehicle, sk_sub(from, ari_position(vehicle))),
                                    to_hull(vehicle, sk_sub(trace->end, from)), own_box(vehicle));
        if (share <= 1.0f) {
            *trace = (ari_trace){.end = sk_lerp(from, trace->end, share), .victim = vehicle};
        }
    }
}

sk_vec3 ari_nearest_on_hull(const ari_player *vehicle, sk_vec3 point)
{
    ari_box box = own_box(vehicle);
    sk_vec3 own = to_hull(vehicle, sk_sub(point, ari_position(vehicle)));
    sk_vec3 nearest = sk_highest(box.min, sk_lowest(own, box.max));
    return sk_add(ari_position(vehicle), turned(nearest, vehicle->life.hull.yaw));
}

/* The one that a blow meets most squarely. */
static ari_face face_struck(const ari_player *vehicle, const ari_blow *blow)
{
    sk_vec3 way = to_hull(vehicle, blow->direction);
    if (way.y < -STEEP) {
        return ARI_TOP;
    }
    if (fabsf(way.x) >= fabsf(way.z)) {
        return ARI_SIDE;
    }
    return way.z > 0.0f ? ARI_FRONT : ARI_REAR;
}

const char *ari_face_name(const ari_player *vehicle, const ari_blow *blow)
{
    static const char *const names[ARI_FACE_COUNT] = {"front", "side", "rear", "top"};
    return names[face_struck(vehicle, blow)];
}

bool ari_pierces(const ari_player *vehicle, const ari_blow *blow)
{
    const ari_chassis *kind = &ari_chassis_table[vehicle->def.chassis];
    return blow->penetration >= kind->armour[face_struck(vehicle, blow)];
}

void ari_damage_hull(arena_match *match, ari_player *vehicle, const ari_blow *blow, float damage)
{
    ari_life *life = &vehicle->life;
    life->health -= damage;
    if (life->health <= 0.0f || life->health >= CRIPPLED_SHARE * vehicle->def.health) {
        return;
    }

    ari_face face = face_struck(vehicle, blow);
    bool stops = face == ARI_SIDE || face == ARI_REAR;
    uint32_t fault = stops ? SK_UNIT_IMMOBILE : SK_UNIT_DISARMED;

    if ((life->hull.faults & fault) == 0) {
        life->hull.faults |= fault;
        ari_emit_about(match, ARENA_EVENT_DISABLED, vehicle, blow->attacker,
                       stops ? "immobilised" : "disarmed");
    }
}
