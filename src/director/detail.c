#include "director/detail.h"

void ski_observers_find_humans(ski_observers *observers, const ski_scene *scene)
{
    observers->human_count = 0;
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        if (ski_is_human(ski_scene_ranked(scene, rank))) {
            observers->humans[observers->human_count++] = scene->by_key[rank];
        }
    }
}

/* Where a squad's members are, and a ball round them that rules most observers out at once. */
typedef struct huddle {
    sk_vec3 positions[SK_MAX_SQUAD_SIZE];
    uint32_t count;
    float radius; /* about the first */
} huddle;

static huddle huddle_of(const ski_scene *scene, const ski_squad *squad)
{
    /* More than rounding takes from any distance. */
    const float slack_m = 0.5f;

    huddle members = {0};
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const ski_unit *member = &scene->units[squad->members[i]];
        if (ski_in_play(member)) {
            members.positions[members.count++] = member->state.position;
            float away = sk_distance(members.positions[0], member->state.position);
            members.radius = sk_max(members.radius, away + slack_m);
        }
    }
    return members;
}

static float nearer_of(float least, const huddle *members, sk_vec3 observer)
{
    if (sk_distance(members->positions[0], observer) - members->radius > least) {
        return least;
    }
    for (uint32_t i = 0; i < members->count; i++) {
        least = sk_min(least, sk_distance(members->positions[i], observer));
    }
    return least;
}

/* A dead human still watches from where it was last reported. */
static float distance_to_observers(const ski_observers *observers, const ski_scene *scene,
                                   const ski_squad *squad)
{
    huddle members = huddle_of(scene, squad);
    float least = INFINITY;
    for (uint32_t i = 0; i < observers->point_count; i++) {
        least = nearer_of(least, &members, observers->points[i]);
    }
    for (uint32_t i = 0; i < observers->human_count; i++) {
        least = nearer_of(least, &members, scene->units[observers->humans[i]].state.position);
    }
    return least;
}

uint32_t ski_detail_for(const ski_observers *observers, const ski_scene *scene,
                        const ski_commons *commons, const ski_squad *squad)
{
    if (!ski_squad_may(squad, SK_SQUAD_SLEEPS) || commons->now < squad->wakeful_until ||
        observers->point_count + observers->human_count == 0) {
        return SK_DETAIL_FULL;
    }

    /* Each threshold lies half of the dead band farther from the side that the squad is on. */
    const ski_squad_settings *settings = &commons->tuning.settings.squad;
    float half_band = settings->dead_band * 0.5f;
    float sleep_m =
        settings->sleep_distance + (squad->detail == SK_DETAIL_ASLEEP ? -half_band : half_band);
    float reduce_m =
        settings->reduce_distance + (squad->detail == SK_DETAIL_FULL ? half_band : -half_band);

    float distance = distance_to_observers(observers, scene, squad);
    if (distance > sleep_m) {
        return SK_DETAIL_ASLEEP;
    }
    return distance > reduce_m ? SK_DETAIL_REDUCED : SK_DETAIL_FULL;
}
