/* Small maps, built by hand and baked, with the questions that tests ask of them. */
#ifndef SKIRMISH_TESTS_BAKE_YARD_H
#define SKIRMISH_TESTS_BAKE_YARD_H

#include "support/testing.h"

#include <skirmish/bake.h>
#include <skirmish/level_queries.h>
#include <skirmish/maths.h>
#include <skirmish/paths.h>
#include <skirmish/vec3.h>

typedef sk_level_builder yard;

/* NULL is the default body. */
yard *new_yard(const sk_body *body);
sk_body default_body(void);

void add_block(yard *map, sk_vec3 min, sk_vec3 max);

/* A slab 8 m wide, from z -4 to 4, whose top is at `height`. */
void add_platform(yard *map, float from_x, float to_x, float height);

void add_spawn(yard *map, sk_vec3 position);
void add_pickup(yard *map, sk_vec3 position);
void add_volume(yard *map, uint32_t kind, sk_vec3 min, sk_vec3 max, sk_vec3 vector);

/* Both destroy the yard. */
sk_level *geometry_of(yard *map);
sk_level *bake_yard(yard *map);

sk_level_info info_of(const sk_level *level);
uint32_t count_links(const sk_level *level, uint32_t kind);
uint32_t reach_of(const sk_level *level, uint32_t point);

/* The SK_AREA_* right under a pair of feet, or SK_NONE off the mesh. */
uint32_t area_at(const sk_level *level, sk_vec3 feet);

bool has_path(const sk_level *level, sk_vec3 from, sk_vec3 to);

#endif
