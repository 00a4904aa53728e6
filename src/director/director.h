/* Adaptive skill. */
#ifndef SKIRMISH_DIRECTOR_DIRECTOR_H
#define SKIRMISH_DIRECTOR_DIRECTOR_H

#include "scene/scene.h"

typedef struct ski_director {
    bool on;
} ski_director;

/* Destroy it after a failure too. */
bool ski_director_create(ski_director *director, uint32_t max_units, const sk_allocator *allocator);
void ski_director_destroy(ski_director *director, const sk_allocator *allocator);

void ski_director_step(ski_director *director, const ski_scene *scene, const ski_commons *commons);

#endif
