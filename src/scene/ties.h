/* Finds the units that have something in common, without a walk over all of them. */
#ifndef SKIRMISH_SCENE_TIES_H
#define SKIRMISH_SCENE_TIES_H

#include "scene/scene.h"

/* Slots, in the order of their units' keys. They last until a unit is tied or untied. */
typedef struct ski_tied {
    const uint16_t *slots;
    uint32_t count;
} ski_tied;

/* Destroy them after a failure too. */
bool ski_ties_create(ski_scene *scene, const sk_allocator *allocator);
void ski_ties_destroy(ski_scene *scene, const sk_allocator *allocator);

/* A unit's kind, group and vehicle may change only between these two. A new unit is untied. */
void ski_untie(ski_scene *scene, const ski_unit *unit);
void ski_tie(ski_scene *scene, const ski_unit *unit);

void ski_set_marked(ski_scene *scene, ski_unit *drone, sk_unit_id target);

/* Group 0 has none. */
ski_tied ski_members_of(const ski_scene *scene, uint64_t group);
ski_tied ski_crew_of(const ski_scene *scene, const ski_unit *vehicle);
ski_tied ski_drones_of(const ski_scene *scene);

/* With those whose marks have run out. */
ski_tied ski_markers_of(const ski_scene *scene, const ski_unit *target);

#endif
