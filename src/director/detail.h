/* Detail tiers: how much thought a squad gets, by its distance from the nearest observer. */
#ifndef SKIRMISH_DIRECTOR_DETAIL_H
#define SKIRMISH_DIRECTOR_DETAIL_H

#include "scene/scene.h"

typedef struct ski_observers {
    sk_vec3 points[SK_MAX_OBSERVERS]; /* that the game named */
    uint32_t point_count;
    uint32_t *humans; /* the slots of all that there are; found when units come and go */
    uint32_t human_count;
} ski_observers;

void ski_observers_find_humans(ski_observers *observers, const ski_scene *scene);

/* The SK_DETAIL_* that a squad should have now. */
uint32_t ski_detail_for(const ski_observers *observers, const ski_scene *scene,
                        const ski_commons *commons, const ski_squad *squad);

#endif
