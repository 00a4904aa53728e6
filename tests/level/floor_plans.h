/* Levels of navigation polygons, and shorthand for asking them things. */
#ifndef SKIRMISH_TESTS_FLOOR_PLANS_H
#define SKIRMISH_TESTS_FLOOR_PLANS_H

#include <skirmish/maths.h>
#include <skirmish/paths.h>
#include <skirmish/vec3.h>

#define MAX_TEST_CORNERS 256

typedef struct found_path {
    sk_status status;
    sk_path path;
    sk_corner corners[MAX_TEST_CORNERS];
} found_path;

sk_level_builder *begin_plan(void);

/* Builds the level and destroys the builder. */
sk_level *finish_plan(sk_level_builder *builder);

/* A level rectangle with its lowest x and z at `corner`. */
void add_area(sk_level_builder *builder, sk_vec3 corner, float width, float depth, uint32_t area);
void add_floor(sk_level_builder *builder, sk_vec3 corner, float width, float depth);

void add_way(sk_level_builder *builder, uint32_t kind, sk_vec3 start, sk_vec3 end, float cost);
void add_spot(sk_level_builder *builder, uint32_t kind, sk_vec3 position);

/* A square of rooms of many sizes that meet in T-junctions, some missing, turned by `yaw`. */
void add_patchwork(sk_level_builder *builder, sk_random *random, sk_vec3 origin, float yaw);

sk_level_info info_of(const sk_level *level);
sk_polygon polygon_of(const sk_level *level, uint32_t index);
sk_point point_of(const sk_level *level, uint32_t index);
sk_place place_at(const sk_level *level, sk_vec3 position);
sk_polygon polygon_at(const sk_level *level, sk_vec3 position);

/* Somewhere inside a polygon picked at random. */
sk_vec3 random_place(const sk_level *level, sk_random *random);

sk_path_query query_between(sk_vec3 from, sk_vec3 to);
found_path find_path(const sk_level *level, const sk_path_query *query);

#endif
