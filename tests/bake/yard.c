#include "yard.h"

yard *new_yard(const sk_body *body)
{
    yard *map = NULL;

    assert_ok(sk_level_builder_create(body, NULL, &map));
    return map;
}

sk_body default_body(void)
{
    sk_body body;

    sk_body_init(&body, sizeof body);
    return body;
}

void add_block(yard *map, sk_vec3 min, sk_vec3 max)
{
    assert_ok(sk_level_add_box(map, min, max, SK_MASK_SOLID, SK_NONE));
}

void add_platform(yard *map, float from_x, float to_x, float height)
{
    add_block(map, sk_v3(from_x, height - 1, -4), sk_v3(to_x, height, 4));
}

static void add_point(yard *map, uint32_t kind, sk_vec3 position)
{
    sk_point point;

    sk_point_init(&point, sizeof point);
    point.kind = kind;
    point.position = position;
    assert_ok(sk_level_add_point(map, &point));
}

void add_spawn(yard *map, sk_vec3 position)
{
    add_point(map, SK_POINT_SPAWN, position);
}

void add_pickup(yard *map, sk_vec3 position)
{
    add_point(map, SK_POINT_PICKUP, position);
}

void add_volume(yard *map, uint32_t kind, sk_vec3 min, sk_vec3 max, sk_vec3 vector)
{
    sk_volume volume;

    sk_volume_init(&volume, sizeof volume);
    volume.kind = kind;
    volume.min = min;
    volume.max = max;
    volume.vector = vector;
    assert_ok(sk_level_add_volume(map, &volume, NULL, 0));
}

sk_level *geometry_of(yard *map)
{
    sk_level *geometry = NULL;

    assert_ok(sk_level_build(map, &geometry, NULL));
    sk_level_builder_destroy(map);
    return geometry;
}

sk_level *bake_yard(yard *map)
{
    sk_level *geometry = geometry_of(map);
    sk_level *level = NULL;
    sk_error error;

    if (sk_bake(geometry, NULL, &level, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    sk_level_destroy(geometry);
    return level;
}

sk_level_info info_of(const sk_level *level)
{
    sk_level_info info = {.size = sizeof info};

    assert_ok(sk_level_get_info(level, &info));
    return info;
}

uint32_t count_links(const sk_level *level, uint32_t kind)
{
    sk_link link = {.size = sizeof link};
    uint32_t count = 0;

    for (uint32_t i = 0; sk_level_get_link(level, i, &link) == SK_OK; i++) {
        count += link.kind == kind;
    }
    return count;
}

uint32_t reach_of(const sk_level *level, uint32_t point)
{
    uint32_t reach[1024];
    uint32_t count = info_of(level).point_count;

    require(point < count && count <= COUNT_OF(reach));
    assert_ok(sk_level_check_reach(level, reach, count));
    return reach[point];
}

uint32_t area_at(const sk_level *level, sk_vec3 feet)
{
    sk_polygon polygon = {.size = sizeof polygon};
    sk_place place;

    if (!sk_level_locate(level, feet, 0.6f, SK_NONE, &place) ||
        sk_flat_distance(feet, place.position) > 0.01f) {
        return SK_NONE;
    }
    assert_ok(sk_level_get_polygon(level, place.polygon, &polygon));
    return polygon.area;
}

bool has_path(const sk_level *level, sk_vec3 from, sk_vec3 to)
{
    sk_path_finder *finder = NULL;
    sk_path_query query;
    sk_corner corners[64];
    sk_path path = {.size = sizeof path};

    sk_path_query_init(&query, sizeof query);
    query.from = from;
    query.to = to;
    query.reach = 0.6f;

    assert_ok(sk_path_finder_create(level, NULL, &finder));
    sk_status status = sk_path_find(finder, &query, corners, COUNT_OF(corners), &path);
    sk_path_finder_destroy(finder);
    return status == SK_OK;
}
