/* What a target is worth to a drone, in metres of flying. */
#include "drone/drone.h"
#include "scene/ties.h"

#define MOST_NEIGHBOURS 4U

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

static uint32_t count_crew(const ski_scene *scene, const ski_unit *drone, const ski_unit *vehicle)
{
    ski_tied crew = ski_crew_of(scene, vehicle);
    uint32_t count = 0;
    for (uint32_t i = 0; i < crew.count; i++) {
        const ski_unit *other = &scene->units[crew.slots[i]];
        count += other != drone && ski_in_play(other);
    }
    return count;
}

static uint32_t count_marks(const ski_scene *scene, const ski_unit *drone, const ski_unit *target)
{
    ski_tied markers = ski_markers_of(scene, target);
    uint32_t count = 0;
    for (uint32_t i = 0; i < markers.count && drone->team != SK_NO_TEAM; i++) {
        const ski_unit *other = &scene->units[markers.slots[i]];
        count += other != drone && other->team == drone->team &&
                 !ski_due(drone->mind, other->marked_until);
    }
    return count;
}

typedef struct neighbourhood {
    const ski_scene *scene;
    const ski_unit *drone;
    const ski_unit *target;
    float radius;
    uint32_t count;
} neighbourhood;

static bool count_neighbour(void *context, uint32_t slot)
{
    neighbourhood *around = context;
    const ski_unit *other = &around->scene->units[slot];
    around->count +=
        other != around->target && other->build.kind == SK_KIND_SOLDIER &&
        ski_is_target_of(other, around->drone) &&
        sk_distance(other->state.position, around->target->state.position) <= around->radius;
    return around->count < MOST_NEIGHBOURS;
}

static uint32_t count_neighbours(const ski_scene *scene, const ski_unit *drone,
                                 const ski_unit *target)
{
    neighbourhood around = {scene, drone, target, ski_drone_tuning(drone->mind)->blast_radius, 0};
    if (drone->mind->desk != NULL) {
        ski_grid_visit(&scene->grid, target->state.position, around.radius + SKI_DRONE_ROUNDING_M,
                       count_neighbour, &around);
        return around.count;
    }

    /* The game asks between steps, when the grid is out of date. */
    for (uint32_t rank = 0; rank < scene->unit_count && around.count < MOST_NEIGHBOURS; rank++) {
        count_neighbour(&around, scene->by_key[rank]);
    }
    return around.count;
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
    float plating = sk_clamp(target->build.plating, 0.0f, 1.0f);

    sk_drone_score score = {
        .distance = sk_distance(from, target->state.position),
        .armour_bonus = tuning->armour_bonus * plating,
        .crowd_bonus = tuning->neighbour_bonus * (float)count_neighbours(scene, drone, target),
        .marks = count_marks(scene, drone, target),
        .quota = ski_drone_quota(tuning, target),
    };
    if (target->build.kind == SK_KIND_VEHICLE) {
        score_vehicle(tuning, target, count_crew(scene, drone, target), &score);
    }
    if (score.marks >= score.quota) {
        score.quota_penalty = tuning->quota_penalty * (float)(score.marks - score.quota + 1);
    }

    score.total = score.distance - score.tracked_bonus - score.armour_bonus - score.crowd_bonus +
                  score.empty_penalty + score.knocked_out_penalty + score.quota_penalty;
    return score;
}

float ski_drone_least_score(const sk_mind *mind, const ski_unit *target, sk_vec3 from)
{
    const ski_drone_settings *tuning = ski_drone_tuning(mind);
    float bonuses = tuning->neighbour_bonus * (float)MOST_NEIGHBOURS;
    bonuses += (target->build.traits & SK_TRAIT_TRACKED) != 0 ? tuning->tracked_bonus : 0.0f;
    bonuses += target->build.plating > 0.0f ? tuning->armour_bonus : 0.0f;
    return sk_distance(from, target->state.position) - bonuses - SKI_DRONE_ROUNDING_M;
}
