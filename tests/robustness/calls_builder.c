/* Building levels. Those that come of it are asked questions, and worlds are made on them. */
#include "caller.h"

#define CORNERS 6

const sk_body *a_body(void)
{
    DEFAULT(sk_body, body);
    body.run_speed = between(3.0f, 12.0f);
    return IN(body);
}

const sk_link *a_link(void)
{
    DEFAULT(sk_link, link);
    link.kind = below(SK_LINK_SWIM + 1);
    link.start = a_spot();
    link.end = a_spot();
    link.via = sk_lerp(link.start, link.end, 0.5f);
    link.cost = a_flag() ? 0.0f : 1.0f;
    link.mover = link.kind == SK_LINK_LIFT ? 0 : SK_NONE;
    return IN(link);
}

const sk_waypoint *a_waypoint(void)
{
    DEFAULT(sk_waypoint, waypoint);
    waypoint.position = a_spot();
    waypoint.weight = a_number(0.0f, 5.0f);
    waypoint.learned = a_number(0.0f, 2.0f);
    waypoint.fights = a_number(0.0f, 2.0f);
    waypoint.link_count = below(3);
    waypoint.links[1] = 1;
    memset(waypoint.name, 'a', spoils() ? sizeof waypoint.name : 1);
    memset(waypoint.sets, 'a', spoils() ? sizeof waypoint.sets : below(2));
    return IN(waypoint);
}

static const sk_point *a_point(void)
{
    DEFAULT(sk_point, point);
    point.kind = below(SK_POINT_WAYPOINT + 1);
    point.position = a_spot();
    point.weight = a_number(0.0f, 5.0f);
    memset(point.label, 'a', spoils() ? sizeof point.label : 1);
    return IN(point);
}

static const sk_volume *a_volume(void)
{
    DEFAULT(sk_volume, volume);
    volume.kind = below(SK_VOLUME_LADDER + 1);
    volume.min = a_spot();
    volume.max = sk_add(volume.min, sk_v3(5.0f, 5.0f, 5.0f));
    volume.vector = a_vector(10.0f);
    return IN(volume);
}

static const sk_mover *a_mover(void)
{
    DEFAULT(sk_mover, mover);
    mover.kind = below(SK_MOVER_SHUTTLE + 1);
    mover.travel = a_vector(4.0f);
    return IN(mover);
}

/* A convex ring, from a speck to the whole of the space, and perhaps above the field. */
static const sk_vec3 *some_corners(void)
{
    sk_vec3 middle = sk_raised(a_spot(), (float)below(3));
    float radius = a_number(0.5f, 30.0f);
    sk_vec3 corners[CORNERS];
    for (uint32_t i = 0; i < CORNERS; i++) {
        corners[i] = sk_add_scaled(middle, sk_direction((float)i, 0.0f), radius);
    }
    return OR_NULL(spoiled_copy(corners, sizeof corners));
}

static const uint32_t *some_indices(void)
{
    static const uint32_t fan[] = {0, 1, 2, 0, 2, 3};
    return OR_NULL(spoiled_copy(fan, sizeof fan));
}

static sk_level_builder *a_builder(void)
{
    return OR_NULL(game.builder);
}

static uint32_t a_mover_or_none(void)
{
    return chance(0.9f) ? SK_NONE : a_whole(1);
}

static void add_box(void)
{
    sk_vec3 low = a_spot();
    sk_vec3 extent = {a_number(0.0f, 9.0f), a_number(0.0f, 9.0f), a_number(0.0f, 9.0f)};
    CALL(sk_level_add_box, a_builder(), low, sk_add(low, extent), 1 + a_whole(7),
         a_mover_or_none());
}

void renew_builder(void)
{
    sk_level_builder *created = NULL;
    if (CALL(sk_level_builder_create, a_body(), game_allocator(), OR_NULL(&created)) == SK_OK) {
        USE(sk_level_builder_destroy, game.builder);
        game.builder = created;
    }
}

static void start_from_the_field(void)
{
    renew_builder();
    CALL(sk_level_add_level, a_builder(), OR_NULL(game.field), chance(0.7f) ? 31 : a_whole(32));
}

static void expect_it_loads_again(const sk_level *level)
{
    be_careful(true);
    parcel saved = an_empty_parcel();
    sk_level *loaded = NULL;
    EXPECT(sk_level_save(level, saved.bytes, saved.capacity, &saved.size) == SK_OK);
    EXPECT(sk_level_load(saved.bytes, saved.size, NULL, &loaded, NULL) == SK_OK);
    sk_level_destroy(loaded);
    be_careful(false);
}

static void build(void)
{
    sk_level *level = NULL;
    if (CALL(sk_level_build, a_builder(), OR_NULL(&level), ROOM(sk_error, 1)) != SK_OK) {
        start_from_the_field(); /* a builder keeps its first failure */
        return;
    }
    expect_it_loads_again(level);

    bool is_in_use = game.built != NULL && game.level == game.built;
    USE(sk_level_destroy, is_in_use ? level : game.built);
    game.built = is_in_use ? game.built : level;
}

void builder_rows(turn *now)
{
    RUN(1, start_from_the_field);
    RUN_OUTSIDE_CALLBACKS(4, build);
    RUN(2, add_box);
    TRY(2, sk_level_add_triangles, a_builder(), some_corners(), CORNERS, some_indices(), below(3),
        1 + a_whole(7), a_mover_or_none());
    TRY(3, sk_level_add_polygon, a_builder(), some_corners(), 2 + below(CORNERS - 1), a_whole(4));
    TRY(2, sk_level_add_nav_triangles, a_builder(), some_corners(), CORNERS, some_indices(),
        below(3), some_indices());
    TRY(2, sk_level_add_link, a_builder(), a_link());
    TRY(2, sk_level_add_point, a_builder(), a_point());
    TRY(2, sk_level_add_volume, a_builder(), a_volume(),
        OR_NULL(spoiled_copy(&(sk_plane){{0.0f, 1.0f, 0.0f}, 2.0f}, sizeof(sk_plane))), below(2));
    TRY(1, sk_level_add_mover, a_builder(), a_mover());
    TRY(2, sk_level_add_waypoint, a_builder(), a_waypoint(), ROOM(uint32_t, 1));
    TRY(1, sk_level_link_waypoints, a_builder(), a_whole(3), a_whole(3), a_flag());
}
