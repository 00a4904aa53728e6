/* Questions to a level, paths, and drawing. */
#include "caller.h"

static const sk_level *a_level(void)
{
    return OR_NULL(game.built != NULL && a_flag() ? game.built : game.field);
}

static sk_level_info info_of(const sk_level *level)
{
    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(level, &info);
    return info;
}

static sk_vec3 an_eye(void)
{
    return sk_raised(a_spot(), between(-1.0f, 4.0f));
}

static void cast(void)
{
    const sk_level *level = a_level();
    size_t offset_bytes = info_of(level).mover_count * sizeof(sk_vec3);
    const sk_vec3 *offsets = OR_NULL(spoiled_copy(scratch(offset_bytes), offset_bytes));
    sk_hit hits[3];

    USE(sk_level_blocked, level, an_eye(), an_eye(), a_whole(8), offsets);
    USE(sk_level_cast_ray, level, an_eye(), an_eye(), a_whole(8), offsets, OUT(hits[0]));
    USE(sk_level_cast_capsule, level, an_eye(), an_eye(), a_number(0.0f, 1.0f),
        a_number(0.0f, 2.0f), a_whole(8), offsets, OUT(hits[1]));
    USE(sk_level_cast_box, level, an_eye(), an_eye(), a_number(0.0f, 1.0f), a_number(0.0f, 2.0f),
        a_whole(8), offsets, OUT(hits[2]));

    for (size_t i = 0; i < COUNT_OF(hits); i++) {
        EXPECT(hits[i].fraction >= 0.0f && hits[i].fraction <= 1.0f);
        FINITE(XYZ(hits[i].normal));
    }
}

static sk_place a_place(const sk_level *level)
{
    sk_place place = {.polygon = SK_NONE};
    if (USE(sk_level_locate, level, an_eye(), a_number(0.0f, 5.0f),
            a_flag() ? SK_NONE : a_whole(64), OR_NULL(&place))) {
        FINITE(XYZ(place.position));
    }
    return *(sk_place *)spoiled_copy(&place, sizeof place);
}

static void walk(void)
{
    const sk_level *level = a_level();
    sk_place from = a_place(level);
    USE(sk_level_walk, level, OR_NULL(&from), a_spot(), ROOM(sk_place, 1));

    sk_vec3 ground = {0};
    USE(sk_level_ground_at, level, a_spot().x, a_spot().z, OR_NULL(&ground));
    sk_vec3 push = USE(sk_body_steer_in_air, a_body(), an_eye(), a_vector(10.0f), a_spot());
    FINITE(XYZ(ground), XYZ(push));
}

static const sk_path_query *a_query(void)
{
    DEFAULT(sk_path_query, query);
    query.from = a_spot();
    query.to = a_spot();
    query.area_costs[below(4)] = a_number(1.0f, 5.0f);
    if (a_flag()) {
        CALL(sk_world_prepare_query, a_world(), OR_NULL(&query));
        return IN_UP_TO(query, closed_links);
    }

    size_t polygons = info_of(game.level).polygon_count;
    float *costs = scratch(polygons * sizeof *costs);
    for (size_t i = 0; i < polygons; i++) {
        costs[i] = chance(0.1f) ? a_number(1.0f, 5.0f) : 1.0f;
    }

    sk_added_link link = {a_place(game.level), a_place(game.level), a_whole(8), a_number(0, 9)};
    query.polygon_costs = costs;
    query.added_links = OR_NULL(spoiled_copy(&link, sizeof link));
    query.added_link_count = spoils() ? UINT32_MAX : below(2);
    return IN_UP_TO(query, closed_links);
}

static void find_path(void)
{
    uint32_t capacity = below(12);
    sk_corner *corners = ROOM(sk_corner, capacity);
    sk_path path;
    if (CALL(sk_path_find, OR_NULL(game.finder), a_query(), corners, capacity, OUT(path)) < 0) {
        return;
    }

    EXPECT(path.corner_count <= capacity);
    FINITE(XYZ(path.end), path.length);
    for (uint32_t i = 0; corners != NULL && i < path.corner_count; i++) {
        FINITE(XYZ(corners[i].position));
    }
}

static void find_costs(void)
{
    uint32_t count = spoils() ? below(200) : info_of(game.level).polygon_count;
    float *costs = ROOM(float, count);
    CALL(sk_path_costs_to, OR_NULL(game.finder), a_query(), costs, count);
    for (uint32_t i = 0; costs != NULL && i < count; i++) {
        EXPECT(costs[i] >= 0.0f);
    }
}

static void renew_finder(void)
{
    sk_path_finder *created = NULL;
    if (CALL(sk_path_finder_create, OR_NULL(game.level), game_allocator(), OR_NULL(&created)) ==
        SK_OK) {
        USE(sk_path_finder_destroy, game.finder);
        game.finder = created;
    }
}

static void save_and_load(void)
{
    parcel saved = an_empty_parcel();
    CALL(sk_level_save, a_level(), saved.bytes, saved.capacity, OR_NULL(&saved.size));

    parcel come = delivered(saved);
    sk_level *loaded = NULL;
    CALL(sk_level_load, come.bytes, come.size, game_allocator(), OR_NULL(&loaded),
         ROOM(sk_error, 1));
    sk_level_destroy(loaded);
}

static void draw_line(const sk_ink *ink, const sk_vec3 *points, uint32_t count, void *user)
{
    (void)user;
    EXPECT(count >= 2 && count <= SK_MAX_DRAWN_POINTS && ink->layer != 0);
    for (uint32_t i = 0; i < count; i++) {
        FINITE(XYZ(points[i]));
    }
}

static void draw_text(const sk_ink *ink, sk_vec3 position, const char *text, void *user)
{
    (void)user;
    FINITE(XYZ(position));
    EXPECT(strlen(text) < 48);

    /* A drawer may read the world, though not change it. */
    sk_unit_get_state(game.world, ink->unit, RESULT(sk_unit_state));
}

const sk_drawer *a_drawer(void)
{
    DEFAULT(sk_drawer, drawer);
    drawer.unit = chance(0.8f) ? (sk_unit_id){0} : a_unit();
    drawer.line = OR_NULL(draw_line);
    drawer.text = OR_NULL(draw_text);
    return IN_UP_TO(drawer, line);
}

void level_rows(turn *now)
{
    RUN(10, cast);
    RUN(6, walk);
    RUN(10, find_path);
    RUN(3, find_costs);
    RUN(2, renew_finder);
    RUN(1, save_and_load);
    ASK(2, sk_level_touched_volumes, a_level(), a_vector(30.0f), a_vector(30.0f), ROOM(uint32_t, 1),
        below(2));
    ASK(2, sk_level_touches, a_level(), a_vector(30.0f), a_vector(30.0f), a_whole(5));
    TRY(1, sk_level_draw, a_level(), a_drawer());
    TRY(1, sk_level_get_info, a_level(), RESULT(sk_level_info));
    TRY(1, sk_level_get_body, a_level(), RESULT(sk_body));
    TRY(1, sk_level_get_triangle, a_level(), a_whole(900), RESULT(sk_triangle));
    TRY(1, sk_level_get_polygon, a_level(), a_whole(100), RESULT(sk_polygon));
    TRY(1, sk_level_get_link, a_level(), a_whole(10), RESULT(sk_link));
    TRY(1, sk_level_get_point, a_level(), a_whole(10), RESULT(sk_point));
    TRY(1, sk_level_get_volume, a_level(), a_whole(2), RESULT(sk_volume));
    TRY(1, sk_level_get_mover, a_level(), a_whole(2), RESULT(sk_mover));
    TRY(1, sk_level_get_waypoint, a_level(), a_whole(3), RESULT(sk_waypoint));
}
