#include "floor_plans.h"

#include "support/testing.h"

#define PATCHWORK_ROWS 12
#define PATCHWORK_ROW_DEPTH 3.0f
#define PATCHWORK_WIDTH 36.0f

sk_level_builder *begin_plan(void)
{
    sk_level_builder *builder;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    return builder;
}

sk_level *finish_plan(sk_level_builder *builder)
{
    sk_level *level;
    sk_error error;
    if (sk_level_build(builder, &level, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    sk_level_builder_destroy(builder);
    return level;
}

static void add_parallelogram(sk_level_builder *builder, sk_vec3 corner, sk_vec3 across,
                              sk_vec3 along, uint32_t area)
{
    sk_vec3 corners[] = {corner, sk_add(corner, across), sk_add(corner, sk_add(across, along)),
                         sk_add(corner, along)};
    sk_level_add_polygon(builder, corners, 4, area);
}

void add_area(sk_level_builder *builder, sk_vec3 corner, float width, float depth, uint32_t area)
{
    add_parallelogram(builder, corner, sk_v3(width, 0, 0), sk_v3(0, 0, depth), area);
}

void add_floor(sk_level_builder *builder, sk_vec3 corner, float width, float depth)
{
    add_area(builder, corner, width, depth, SK_AREA_GROUND);
}

void add_way(sk_level_builder *builder, uint32_t kind, sk_vec3 start, sk_vec3 end, float cost)
{
    sk_link link;
    sk_link_init(&link, sizeof link);
    link.kind = kind;
    link.start = start;
    link.end = end;
    link.cost = cost;
    sk_level_add_link(builder, &link);
}

void add_spot(sk_level_builder *builder, uint32_t kind, sk_vec3 position)
{
    sk_point point;
    sk_point_init(&point, sizeof point);
    point.kind = kind;
    point.position = position;
    sk_level_add_point(builder, &point);
}

void add_patchwork(sk_level_builder *builder, sk_random *random, sk_vec3 origin, float yaw)
{
    sk_vec3 across = sk_direction(yaw, 0.0f);
    sk_vec3 along = sk_scale(sk_v3(across.z, 0.0f, -across.x), PATCHWORK_ROW_DEPTH);

    for (int row = 0; row < PATCHWORK_ROWS; row++) {
        float reached = 0.0f;
        while (reached < PATCHWORK_WIDTH) {
            float width = (float)(1 + sk_random_below(random, 7));
            sk_vec3 offset = sk_add_scaled(sk_scale(along, (float)row), across, reached);
            if (sk_random_chance(random, 0.7f)) {
                add_parallelogram(builder, sk_add(origin, offset), sk_scale(across, width), along,
                                  SK_AREA_GROUND);
            }
            reached += width;
        }
    }
}

sk_level_info info_of(const sk_level *level)
{
    sk_level_info info = {.size = sizeof info};
    assert_ok(sk_level_get_info(level, &info));
    return info;
}

sk_polygon polygon_of(const sk_level *level, uint32_t index)
{
    sk_polygon polygon = {.size = sizeof polygon};
    assert_ok(sk_level_get_polygon(level, index, &polygon));
    return polygon;
}

sk_point point_of(const sk_level *level, uint32_t index)
{
    sk_point point = {.size = sizeof point};
    assert_ok(sk_level_get_point(level, index, &point));
    return point;
}

sk_place place_at(const sk_level *level, sk_vec3 position)
{
    sk_place place;
    require(sk_level_locate(level, position, 3.0f, SK_NONE, &place));
    return place;
}

sk_polygon polygon_at(const sk_level *level, sk_vec3 position)
{
    return polygon_of(level, place_at(level, position).polygon);
}

sk_vec3 random_place(const sk_level *level, sk_random *random)
{
    sk_polygon polygon = polygon_of(level, sk_random_below(random, info_of(level).polygon_count));
    sk_vec3 position = polygon.corners[0];
    for (uint32_t i = 1; i < polygon.corner_count; i++) {
        position = sk_lerp(position, polygon.corners[i], sk_random_between(random, 0.1f, 0.7f));
    }
    return position;
}

sk_path_query query_between(sk_vec3 from, sk_vec3 to)
{
    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    query.from = from;
    query.to = to;
    return query;
}

found_path find_path(const sk_level *level, const sk_path_query *query)
{
    sk_path_finder *finder;
    assert_ok(sk_path_finder_create(level, NULL, &finder));

    found_path found = {.path.size = sizeof found.path};
    found.status = sk_path_find(finder, query, found.corners, MAX_TEST_CORNERS, &found.path);
    sk_path_finder_destroy(finder);
    return found;
}
