#include "bake/points.h"

#include "bake/mesh.h"
#include "common/array.h"

#include <skirmish/paths.h>

#include <stdio.h>

/* In squared body radii: for the default body, 66 and 44 square metres. */
#define AREA_FOR_A_SPAWN 300.0f
#define AREA_FOR_A_PICKUP 200.0f

/* In body radii. */
#define ELBOW_ROOM 2.0f
#define VIEW_DISTANCE 60.0f

enum {
    MIN_SPAWNS = 4,
    MAX_SPAWNS = 64,
    MIN_PICKUPS = 4,
    MAX_PICKUPS = 160,
    SPOT_COUNT = 2048,
    VIEW_DIRECTIONS = 16
};

/* Dealt in this order, over and over, so that a small map gets what matters most. */
static const struct {
    const char *label;
    float amount;
} PICKUPS[] = {
    {"weapon:rocket", 0.0f},  {"weapon:shotgun", 0.0f},   {"health", 25.0f},
    {"armour", 50.0f},        {"weapon:lightning", 0.0f}, {"health", 50.0f},
    {"ammo:rocket", 0.0f},    {"weapon:rail", 0.0f},      {"health", 25.0f},
    {"ammo:shotgun", 0.0f},   {"weapon:plasma", 0.0f},    {"armour", 25.0f},
    {"ammo:lightning", 0.0f}, {"health", 25.0f},          {"ammo:rail", 0.0f},
    {"weapon:grenade", 0.0f}, {"ammo:plasma", 0.0f},      {"health", 25.0f},
    {"ammo:grenade", 0.0f},
};

typedef struct spot {
    sk_vec3 position;
    float appeal;   /* 1 for dry floor with room around it */
    float distance; /* to the nearest point placed so far */
} spot;

typedef struct placer {
    const skk_course *course;
    const sk_level *level;
    uint32_t region;
    float area;
    SKK_ARRAY(spot) spots;
} placer;

static bool get_polygon(const placer *work, uint32_t index, sk_polygon *polygon)
{
    polygon->size = sizeof *polygon;
    return sk_level_get_polygon(work->level, index, polygon) == SK_OK;
}

static float area_in_region(const placer *work, const sk_polygon *polygon)
{
    return polygon->region == work->region
               ? skk_polygon_area(polygon->corners, polygon->corner_count)
               : 0.0f;
}

static float appeal_of(const placer *work, const sk_place *place, uint32_t area)
{
    float appeal = area == SK_AREA_GROUND || area == SK_AREA_LEDGE ? 1.0f : 0.05f;

    for (int i = 0; i < 4; i++) {
        sk_vec3 beside = sk_add_scaled(place->position, sk_direction((float)i * 0.5f * SK_PI, 0.0f),
                                       ELBOW_ROOM * work->course->body.radius);
        appeal *= sk_level_walk(work->level, place, beside, NULL) ? 1.0f : 0.5f;
    }
    return appeal;
}

static bool add_spot(placer *work, const sk_polygon *polygon, uint32_t index, sk_random *random)
{
    uint32_t side = sk_random_below(random, polygon->corner_count);
    sk_vec3 on_side =
        sk_lerp(polygon->corners[side], polygon->corners[(side + 1) % polygon->corner_count],
                sk_random_between(random, 0.0f, 1.0f));
    sk_place place = {
        sk_lerp(skk_polygon_centre(polygon), on_side, sqrtf(sk_random_between(random, 0.0f, 0.9f))),
        index};
    spot next = {place.position, appeal_of(work, &place, polygon->area), SK_MAX_COORDINATE};

    return !skk_course_stand(work->course, &next.position) || SKK_PUSH(work->spots, next);
}

/* Scatters spots evenly by area. */
static sk_status find_spots(placer *work)
{
    sk_polygon polygon;
    sk_random random;
    float owed = 0.0f;

    for (uint32_t i = 0; get_polygon(work, i, &polygon); i++) {
        work->area += area_in_region(work, &polygon);
    }

    sk_random_seed(&random, 0, 0);
    for (uint32_t i = 0; work->area > 0.0f && get_polygon(work, i, &polygon); i++) {
        owed += SPOT_COUNT * area_in_region(work, &polygon) / work->area;

        int count = (int)owed;
        owed -= (float)count;
        for (int made = 0; made < count; made++) {
            if (!add_spot(work, &polygon, i, &random)) {
                return SK_OUT_OF_MEMORY;
            }
        }
    }
    return SK_OK;
}

static void keep_away_from(placer *work, sk_vec3 position)
{
    for (size_t i = 0; i < work->spots.count; i++) {
        spot *next = &work->spots.items[i];
        next->distance = sk_min(next->distance, sk_distance(next->position, position));
    }
}

/* The spot farthest from all points so far. False once the region is crowded. */
static bool take_spot(placer *work, sk_vec3 *position)
{
    float best = 0.0f;

    for (size_t i = 0; i < work->spots.count; i++) {
        const spot *next = &work->spots.items[i];
        if (next->distance > 3.0f * work->course->body.radius &&
            next->distance * next->appeal > best) {
            best = next->distance * next->appeal;
            *position = next->position;
        }
    }

    if (best > 0.0f) {
        keep_away_from(work, *position);
    }
    return best > 0.0f;
}

/* The way in which there is most floor to run over. */
static float open_yaw(const placer *work, sk_vec3 feet)
{
    float radius = work->course->body.radius;
    float best_yaw = 0.0f;
    float best_room = 0.0f;
    sk_place place;
    if (!sk_level_locate(work->level, feet, work->course->body.height, SK_NONE, &place)) {
        return best_yaw;
    }

    for (int i = 0; i < VIEW_DIRECTIONS; i++) {
        float yaw = sk_wrap_angle((float)i * 2.0f * SK_PI / VIEW_DIRECTIONS);
        float room = 0.0f;

        for (int side = -1; side <= 1; side++) {
            sk_vec3 direction = sk_direction(yaw + (float)side * 0.3f, 0.0f);
            sk_place reached = place;
            sk_level_walk(work->level, &place,
                          sk_add_scaled(feet, direction, VIEW_DISTANCE * radius), &reached);
            room += sqrtf(sk_flat_distance(feet, reached.position));
        }
        if (room > best_room) {
            best_room = room;
            best_yaw = yaw;
        }
    }
    return best_yaw;
}

static uint32_t count_for_area(const placer *work, float area_each, float least, float most)
{
    float radius = work->course->body.radius;

    return (uint32_t)sk_clamp(work->area / (area_each * radius * radius), least, most);
}

static void place_spawns(placer *work, sk_level_builder *builder)
{
    uint32_t count = count_for_area(work, AREA_FOR_A_SPAWN, MIN_SPAWNS, MAX_SPAWNS);
    sk_point spawn;
    sk_point_init(&spawn, sizeof spawn);

    for (uint32_t i = 0; i < count && take_spot(work, &spawn.position); i++) {
        spawn.yaw = open_yaw(work, spawn.position);
        sk_level_add_point(builder, &spawn);
    }
}

static void place_pickups(placer *work, sk_level_builder *builder)
{
    uint32_t count = count_for_area(work, AREA_FOR_A_PICKUP, MIN_PICKUPS, MAX_PICKUPS);
    sk_point pickup;
    sk_point_init(&pickup, sizeof pickup);
    pickup.kind = SK_POINT_PICKUP;

    for (uint32_t i = 0; i < count && take_spot(work, &pickup.position); i++) {
        size_t turn = i % SKK_COUNT_OF(PICKUPS);
        pickup.amount = PICKUPS[turn].amount;
        snprintf(pickup.label, sizeof pickup.label, "%s", PICKUPS[turn].label);
        sk_level_add_point(builder, &pickup);
    }
}

sk_status skk_place_points(const skk_course *course, const sk_level *level, uint32_t region,
                           bool spawns, bool pickups, sk_level_builder *builder)
{
    placer work = {.course = course, .level = level, .region = region};
    sk_status status = find_spots(&work);

    for (uint32_t i = 0; i < course->info.point_count; i++) {
        sk_point point = {.size = sizeof point};
        sk_level_get_point(course->level, i, &point);
        if (point.kind != SK_POINT_WAYPOINT) {
            keep_away_from(&work, point.position);
        }
    }

    if (status == SK_OK && spawns) {
        place_spawns(&work, builder);
    }
    if (status == SK_OK && pickups) {
        place_pickups(&work, builder);
    }
    free(work.spots.items);
    return status;
}
