/* Finds the units near a point. It is a flat grid, filled anew each step. */
#ifndef SKIRMISH_SCENE_GRID_H
#define SKIRMISH_SCENE_GRID_H

#include <skirmish/base.h>

typedef struct ski_grid_entry {
    sk_vec3 position;
    uint32_t slot;
} ski_grid_entry;

typedef struct ski_grid {
    ski_grid_entry *added;
    ski_grid_entry *entries; /* by cell, row after row */
    uint32_t *cell_starts;
    uint32_t count;
    uint32_t side; /* cells along each axis */
    sk_vec3 origin;
    float cells_a_metre;
} ski_grid;

bool ski_grid_create(ski_grid *grid, uint32_t capacity, const sk_allocator *allocator);
void ski_grid_destroy(ski_grid *grid, const sk_allocator *allocator);

void ski_grid_clear(ski_grid *grid);
void ski_grid_add(ski_grid *grid, uint32_t slot, sk_vec3 position);
void ski_grid_finish(ski_grid *grid);

/* Writes the slots within `radius`, and returns how many. Their order depends on where everyone
 * is, unseen enemies too, so nothing that a mind does may depend on it. */
uint32_t ski_grid_query(const ski_grid *grid, sk_vec3 centre, float radius, uint32_t *slots);

#endif
