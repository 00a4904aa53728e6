#include "import/scenery.h"

#include "common/array.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

/* Everything reaches this far into the ground, so that no gap opens under it on a slope. */
#define FOOTING_M 0.5f

#define WALL_HEIGHT_M 1.2f
#define WALL_THICKNESS_M 0.5f
#define WALL_STRETCH_M 8.0f /* a wall follows the ground in straight stretches up to this long */

#define HOUSE_SIZE_M      \
    {                     \
        10.0f, 3.2f, 8.0f \
    }
#define HOUSE_WALL_M 0.3f
#define ROOF_M 0.25f
#define DOOR_WIDTH_M 1.6f
#define WINDOW_WIDTH_M 1.2f
#define SILL_M 1.0f
#define LINTEL_M 2.2f
#define BAY_M 3.0f /* the least length of wall for each opening */
#define LOWEST_HOUSE_M 2.5f

#define ROCK_TAPER 0.6f /* the top's share of the base's width */
#define TRUNK_WIDTH_M 0.5f
#define CROWN_TAPER 0.1f
#define CROWN_START 0.35f /* shares of a tree's height */
#define CROWN_WIDTH 0.5f

#define MAX_SIZE_M 200.0f
#define MAX_SOLIDS 100000U

enum {
    SIDES = 4
};

typedef struct site {
    const skk_terrain *terrain;
    sk_level_builder *builder;
    skk_yaml *shape; /* that is being built */
    uint32_t solid_count;
} site;

/* Corners run counter-clockwise, seen from above. */
typedef struct rectangle {
    sk_vec3 corners[SIDES];
} rectangle;

static sk_vec3 right_of(sk_vec3 ahead)
{
    return sk_v3(-ahead.z, 0.0f, ahead.x);
}

/* The first two corners are beside `from`. */
static rectangle strip_between(sk_vec3 from, sk_vec3 to, float width)
{
    sk_vec3 right = sk_scale(right_of(sk_normalized(sk_flat(sk_sub(to, from)))), 0.5f * width);
    return (rectangle){
        {sk_sub(from, right), sk_add(from, right), sk_add(to, right), sk_sub(to, right)}};
}

/* The side from corner 2 to corner 3 faces along `yaw`. */
static rectangle rectangle_around(sk_vec3 centre, float yaw, float width, float depth)
{
    sk_vec3 ahead = sk_scale(sk_direction(yaw, 0.0f), 0.5f * depth);
    return strip_between(sk_sub(centre, ahead), sk_add(centre, ahead), width);
}

static rectangle raised(rectangle outline, float height)
{
    for (size_t i = 0; i < SIDES; i++) {
        outline.corners[i].y += height;
    }
    return outline;
}

static rectangle footing_of(const site *place, rectangle outline)
{
    for (size_t i = 0; i < SIDES; i++) {
        float ground = skk_terrain_ground(place->terrain, outline.corners[i]).y;
        outline.corners[i].y = sk_min(outline.corners[i].y, ground) - FOOTING_M;
    }
    return outline;
}

static void add_solid(site *place, rectangle base, rectangle top, uint32_t mask)
{
    static const uint32_t triangles[][3] = {
        {0, 2, 1}, {0, 3, 2}, {4, 5, 6}, {4, 6, 7}, {0, 1, 5}, {0, 5, 4},
        {1, 2, 6}, {1, 6, 5}, {2, 3, 7}, {2, 7, 6}, {3, 0, 4}, {3, 4, 7},
    };

    if (++place->solid_count > MAX_SOLIDS) {
        skk_yaml_fail(place->shape, "houses, walls, rocks and trees may have %u pieces in all",
                      MAX_SOLIDS);
        return;
    }

    sk_vec3 corners[2 * SIDES];
    for (size_t i = 0; i < SIDES; i++) {
        corners[i] = base.corners[i];
        corners[SIDES + i] = top.corners[i];
    }
    skk_check_added(place->shape,
                    sk_level_add_triangles(place->builder, corners, SKK_COUNT_OF(corners),
                                           (const uint32_t *)triangles, SKK_COUNT_OF(triangles),
                                           mask, SK_NONE));
}

/* A solid from the ground up to `height` above an outline. */
static void add_standing(site *place, rectangle outline, float height)
{
    add_solid(place, footing_of(place, outline), raised(outline, height), SK_MASK_SOLID);
}

static float read_size(site *place, const char *key, float fallback)
{
    return skk_yaml_float(skk_yaml_get(place->shape, key), 0.05f, MAX_SIZE_M, fallback);
}

static void add_wall(site *place)
{
    skk_yaml *line = skk_yaml_need(place->shape, "along");
    float height = read_size(place, "height", WALL_HEIGHT_M);
    float thickness = read_size(place, "thickness", WALL_THICKNESS_M);
    if (skk_yaml_count(line) < 2) {
        skk_yaml_fail(line, "a wall runs along two or more points, as in [[0, 0], [20, 0]]");
    }

    for (size_t i = 1; i < skk_yaml_count(line) && !skk_yaml_failed(line); i++) {
        sk_vec3 from = skk_read_flat(skk_yaml_item(line, i - 1));
        sk_vec3 to = skk_read_flat(skk_yaml_item(line, i));
        uint32_t stretches = (uint32_t)ceilf(sk_distance(from, to) / WALL_STRETCH_M);
        sk_vec3 start = skk_terrain_ground(place->terrain, from);

        for (uint32_t j = 1; j <= stretches; j++) {
            sk_vec3 end =
                skk_terrain_ground(place->terrain, sk_lerp(from, to, (float)j / (float)stretches));
            add_standing(place, strip_between(start, end, thickness), height);
            start = end;
        }
    }
}

/* A wall with an odd number of openings, so that a door can be the middle one. */
static void add_house_wall(site *place, sk_vec3 from, sk_vec3 to, float height, bool has_door)
{
    sk_vec3 along = sk_normalized(sk_sub(to, from));
    float length = sk_distance(from, to);
    uint32_t bays = 1 + 2 * (uint32_t)sk_max(0.5f * (length / BAY_M - 1.0f), 0.0f);

    /* Walls overlap at the corners. */
    sk_vec3 start = sk_add_scaled(from, along, -0.5f * HOUSE_WALL_M);
    sk_vec3 end = sk_add_scaled(to, along, 0.5f * HOUSE_WALL_M);
    rectangle whole = strip_between(start, end, HOUSE_WALL_M);
    add_solid(place, raised(whole, LINTEL_M), raised(whole, height), SK_MASK_SOLID);

    for (uint32_t bay = 0; bay < bays; bay++) {
        bool is_door = has_door && bay == bays / 2;
        float half_width = 0.5f * (is_door ? DOOR_WIDTH_M : WINDOW_WIDTH_M);
        sk_vec3 middle = sk_lerp(from, to, ((float)bay + 0.5f) / (float)bays);
        sk_vec3 opening = sk_add_scaled(middle, along, -half_width);

        add_standing(place, strip_between(start, opening, HOUSE_WALL_M), LINTEL_M);
        start = sk_add_scaled(middle, along, half_width);
        if (!is_door) {
            add_standing(place, strip_between(opening, start, HOUSE_WALL_M), SILL_M);
        }
    }
    add_standing(place, strip_between(start, end, HOUSE_WALL_M), LINTEL_M);
}

static void add_house(site *place)
{
    skk_yaml *house = place->shape;
    sk_vec3 centre = skk_read_flat(skk_yaml_need(house, "at"));
    sk_vec3 size = skk_yaml_vec3(skk_yaml_get(house, "size"), (sk_vec3)HOUSE_SIZE_M);
    float yaw = skk_yaml_angle(skk_yaml_get(house, "yaw"), -360.0f, 360.0f, 0.0f);
    bool has_back_door = skk_yaml_bool(skk_yaml_get(house, "back_door"), false);

    if (sk_min(size.x, size.z) < BAY_M || size.y < LOWEST_HOUSE_M ||
        sk_max(size.y, sk_max(size.x, size.z)) > MAX_SIZE_M) {
        skk_yaml_fail(house, "a house's size is from [%g, %g, %g] up to %g m each way",
                      (double)BAY_M, (double)LOWEST_HOUSE_M, (double)BAY_M, (double)MAX_SIZE_M);
        return;
    }

    centre = skk_terrain_ground(place->terrain, centre);
    rectangle walls = rectangle_around(centre, yaw, size.x - HOUSE_WALL_M, size.z - HOUSE_WALL_M);
    const bool has_door[SIDES] = {has_back_door, false, true, false};
    for (size_t i = 0; i < SIDES; i++) {
        add_house_wall(place, walls.corners[i], walls.corners[(i + 1) % SIDES], size.y,
                       has_door[i]);
    }

    rectangle roof = raised(rectangle_around(centre, yaw, size.x, size.z), size.y);
    add_solid(place, roof, raised(roof, ROOF_M), SK_MASK_SOLID);
}

static void add_rock(site *place, sk_vec3 foot, float height, sk_random *random)
{
    float yaw = sk_random_between(random, -SK_PI, SK_PI);
    float width = height * sk_random_between(random, 1.5f, 2.2f);
    float depth = height * sk_random_between(random, 1.0f, 1.5f);
    rectangle top = rectangle_around(foot, yaw, ROCK_TAPER * width, ROCK_TAPER * depth);

    add_solid(place, footing_of(place, rectangle_around(foot, yaw, width, depth)),
              raised(top, height), SK_MASK_SOLID);
}

/* Its crown hides, but stops nothing else. */
static void add_tree(site *place, sk_vec3 foot, float height, sk_random *random)
{
    float yaw = sk_random_between(random, -SK_PI, SK_PI);
    float width = CROWN_WIDTH * height;
    rectangle base = rectangle_around(foot, yaw, width, width);
    rectangle top = rectangle_around(foot, yaw, CROWN_TAPER * width, CROWN_TAPER * width);

    add_standing(place, rectangle_around(foot, yaw, TRUNK_WIDTH_M, TRUNK_WIDTH_M),
                 CROWN_START * height);
    add_solid(place, raised(base, CROWN_START * height), raised(top, height), SK_MASK_SIGHT);
}

/* `heights` is the range that applies if the shape gives none. */
static void scatter(site *place, float heights[2],
                    void (*add)(site *place, sk_vec3 foot, float height, sk_random *random))
{
    skk_yaml *shape = place->shape;
    sk_vec3 min = skk_read_flat(skk_yaml_need(shape, "min"));
    sk_vec3 max = skk_read_flat(skk_yaml_need(shape, "max"));
    uint64_t count = skk_yaml_whole(skk_yaml_need(shape, "count"), 0, MAX_SOLIDS, 0);
    skk_yaml_range(skk_yaml_get(shape, "height"), 0.1f, MAX_SIZE_M, heights);

    sk_random random;
    sk_random_seed(&random, skk_yaml_whole(skk_yaml_get(shape, "seed"), 0, UINT32_MAX, 1), 0);

    for (uint64_t i = 0; i < count && !skk_yaml_failed(shape); i++) {
        float x = sk_random_between(&random, min.x, max.x);
        float z = sk_random_between(&random, min.z, max.z);
        float height = sk_random_between(&random, heights[0], heights[1]);
        add(place, skk_terrain_ground(place->terrain, sk_v3(x, 0.0f, z)), height, &random);
    }
}

static void add_rocks(site *place)
{
    float heights[] = {1.2f, 2.2f};
    scatter(place, heights, add_rock);
}

static void add_trees(site *place)
{
    float heights[] = {8.0f, 14.0f};
    scatter(place, heights, add_tree);
}

void skk_scenery_add(skk_yaml *mapping, const skk_terrain *terrain, sk_level_builder *builder)
{
    static const struct {
        const char *key;
        void (*add)(site *place);
    } lists[] = {
        {"houses", add_house}, {"walls", add_wall}, {"rocks", add_rocks}, {"trees", add_trees}};

    site place = {.terrain = terrain, .builder = builder};
    for (size_t i = 0; i < SKK_COUNT_OF(lists); i++) {
        skk_yaml *list = skk_yaml_get(mapping, lists[i].key);
        for (size_t j = 0; j < skk_yaml_count(list) && !skk_yaml_failed(list); j++) {
            place.shape = skk_yaml_item(list, j);
            lists[i].add(&place);
        }
    }
}
