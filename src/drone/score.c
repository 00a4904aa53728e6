/* What a target is worth to a drone, in metres of flying. */
#include "drone/drone.h"

#define MOST_NEIGHBOURS 4U

/* Those who bear on a target's score. */
typedef struct company {
    uint32_t crew;
    uint32_t neighbours;
    uint32_t marks;
} company;

static uint32_t kinds_hunted(const sk_mind *mind)
{
    if (mind->drone->autonomy.targets != 0) {
        return mind->drone->autonomy.targets;
    }
    return ski_drone_is_anti_tank(mind) ? SK_HUNT_VEHICLES : SK_HUNT_INFANTRY;
}

bool ski_drone_may_take(const ski_unit *drone, const ski_unit *target)
{
    uint32_t kind = target->build.kind;
    if ((kind != SK_KIND_SOLDIER && kind != SK_KIND_VEHICLE) || !ski_is_target_of(target, drone)) {
        return false;
    }

    uint32_t wanted = kind == SK_KIND_VEHICLE ? SK_HUNT_VEHICLES : SK_HUNT_INFANTRY;
    return ski_is_somebody(drone->mind->drone->ordered) ||
           (kinds_hunted(drone->mind) & wanted) != 0;
}

static company company_of(const ski_scene *scene, const ski_unit *drone, const ski_unit *target)
{
    const sk_mind *mind = drone->mind;
    float blast_radius = ski_drone_tuning(mind)->blast_radius;
    sk_unit_id id = ski_scene_id(scene, target);

    company found = {0};
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        const ski_unit *other = ski_scene_ranked(scene, rank);
        if (other == drone || other == target) {
            continue;
        }

        found.crew += other->vehicle == target->key && ski_in_play(other);
        found.marks += ski_same_unit(other->marked, id) && !ski_due(mind, other->marked_until) &&
                       other->team == drone->team && drone->team != SK_NO_TEAM;
        found.neighbours +=
            other->build.kind == SK_KIND_SOLDIER && ski_is_target_of(other, drone) &&
            sk_distance(other->state.position, target->state.position) <= blast_radius;
    }
    return found;
}

static void score_vehicle(const ski_drone_settings *tuning, const ski_unit *vehicle, uint32_t crew,
                          sk_drone_score *score)
{
    const uint32_t knocked_out = SK_UNIT_IMMOBILE | SK_UNIT_DISARMED;

    if ((vehicle->build.traits & SK_TRAIT_TRACKED) != 0) {
        score->tracked_bonus = tuning->tracked_bonus;
    }
    if (crew == 0) {
        score->empty_penalty = tuning->empty_penalty;
    }
    if ((vehicle->state.flags & knocked_out) == knocked_out) {
        score->knocked_out_penalty = tuning->knocked_out_penalty;
    }
}

/* One drone does for a truck, and two for a tank. */
uint32_t ski_drone_quota(const ski_drone_settings *tuning, const ski_unit *target)
{
    float plating = sk_clamp(target->build.plating, 0.0f, 1.0f);
    return (uint32_t)floorf((1.0f + plating) * (1.0f + tuning->quota_margin) + 0.5f);
}

sk_drone_score ski_drone_score(const ski_scene *scene, const ski_unit *drone,
                               const ski_unit *target, sk_vec3 from)
{
    const ski_drone_settings *tuning = ski_drone_tuning(drone->mind);
    company around = company_of(scene, drone, target);
    float plating = sk_clamp(target->build.plating, 0.0f, 1.0f);

    uint32_t neighbours = around.neighbours < MOST_NEIGHBOURS ? around.neighbours : MOST_NEIGHBOURS;
    sk_drone_score score = {
        .distance = sk_distance(from, target->state.position),
        .armour_bonus = tuning->armour_bonus * plating,
        .crowd_bonus = tuning->neighbour_bonus * (float)neighbours,
        .marks = around.marks,
        .quota = ski_drone_quota(tuning, target),
    };
    if (target->build.kind == SK_KIND_VEHICLE) {
        score_vehicle(tuning, target, around.crew, &score);
    }
    if (score.marks >= score.quota) {
        score.quota_penalty = tuning->quota_penalty * (float)(score.marks - score.quota + 1);
    }

    score.total = score.distance - score.tracked_bonus - score.armour_bonus - score.crowd_bonus +
                  score.empty_penalty + score.knocked_out_penalty + score.quota_penalty;
    return score;
}
