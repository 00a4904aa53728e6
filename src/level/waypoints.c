/* Makes waypoints for a level that has none: spread out, away from edges, and heavier where fights
 * are likely. */
#include "base/memory.h"
#include "level/level.h"

#include <skirmish/maths.h>
#include <skirmish/paths.h>

#define MAX_WAYPOINTS 1024U
#define MAX_SAMPLES 8192U
#define MIN_SPACING_M 4.0f
#define MAX_SQUARES 800.0f /* of one spacing a side; a larger level gets a wider spacing */
#define SAMPLES_PER_SQUARE 6.0f

#define PROBES 8U
#define PROBE_LENGTH_M 8.0f
#define ROOMY_M 2.0f
#define LEDGE_CAUTION 4.0f  /* times the usual room is wanted beside a deadly edge */
#define CLEARANCE_ROUNDS 4U /* each settles for half the room of the last */

#define TRIPS 128U
#define TRIP_WORK 4096U
#define TRIP_CORNERS 128U
#define PICKUP_RANGE_M 10.0f

/* What each reason can add to a waypoint's weight. */
#define BASE_WEIGHT 0.25f
#define TRAFFIC_WEIGHT 2.0f
#define PICKUP_WEIGHT 1.0f
#define OPENNESS_WEIGHT 0.75f

typedef struct spot {
    sk_vec3 position;
    uint32_t island;
    float clearance; /* metres to the nearest edge */
    float openness;  /* 0 to 1 */
    uint32_t trips;  /* that pass by */
} spot;

typedef struct planner {
    sk_level *level;
    sk_random random;
    float spacing;
    SKI_ARRAY(spot) samples;
    SKI_ARRAY(spot) chosen;
    SKI_ARRAY(sk_vec3) trip_ends;
} planner;

/* The square metres of a polygon that may have waypoints. */
static float usable_surface(const sk_level *level, const ski_polygon *polygon)
{
    bool is_usable =
        polygon->area != SK_AREA_WATER && polygon->region == level->best_regions[polygon->island];
    return is_usable ? ski_surface_of(polygon->corners, polygon->corner_count) : 0.0f;
}

static float choose_spacing(const sk_level *level)
{
    double surface = 0.0;
    for (uint32_t i = 0; i < level->polygons.count; i++) {
        surface += usable_surface(level, &level->polygons.items[i]);
    }
    return sk_max(MIN_SPACING_M, sqrtf((float)surface / MAX_SQUARES));
}

static sk_vec3 random_position(sk_random *random, const ski_polygon *polygon)
{
    const sk_vec3 *corners = polygon->corners;
    float surface = sk_random_between(random, 0.0f, ski_surface_of(corners, polygon->corner_count));
    uint32_t last = 2;
    while (last + 1 < polygon->corner_count && ski_surface_of(corners, last + 1) < surface) {
        last++;
    }

    float across = sk_random_between(random, 0.0f, 1.0f);
    float outwards = sqrtf(sk_random_between(random, 0.0f, 1.0f));
    return sk_lerp(corners[0], sk_lerp(corners[last - 1], corners[last], across), outwards);
}

static spot measure_spot(const sk_level *level, sk_place place)
{
    const ski_polygon *polygon = &level->polygons.items[place.polygon];
    spot result = {.position = place.position, .island = polygon->island};
    result.clearance = polygon->area == SK_AREA_DOOR ? 0.0f : PROBE_LENGTH_M;

    for (uint32_t i = 0; i < PROBES; i++) {
        sk_vec3 direction = sk_direction(2.0f * SK_PI * (float)i / PROBES, 0.0f);
        sk_place reached;
        sk_level_walk(level, &place, sk_add_scaled(place.position, direction, PROBE_LENGTH_M),
                      &reached);

        float room = sk_flat_distance(place.position, reached.position);
        result.clearance = sk_min(result.clearance, room);
        result.openness += room / (PROBES * PROBE_LENGTH_M);
    }

    if (polygon->area == SK_AREA_LEDGE) {
        result.clearance /= LEDGE_CAUTION;
    }
    return result;
}

/* Samples evenly by surface. The main region gets a sample however small it is. */
static bool take_samples(planner *plan)
{
    const sk_level *level = plan->level;
    float owed = 0.0f;
    bool has_seen_main_region = false;

    for (uint32_t i = 0; i < level->polygons.count; i++) {
        const ski_polygon *polygon = &level->polygons.items[i];
        float surface = usable_surface(level, polygon);
        owed += surface * SAMPLES_PER_SQUARE / (plan->spacing * plan->spacing);
        if (surface > 0.0f && polygon->region == level->main_region && !has_seen_main_region) {
            has_seen_main_region = true;
            owed += 1.0f;
        }

        for (uint32_t taken = 0; owed >= 1.0f && plan->samples.count < MAX_SAMPLES; taken++) {
            sk_vec3 position = taken == 0 ? ski_centre_of(polygon->corners, polygon->corner_count)
                                          : random_position(&plan->random, polygon);
            spot sample =
                measure_spot(level, (sk_place){ski_polygon_project(polygon, position), i});
            if (sk_in_bounds(sample.position) &&
                !SKI_PUSH(&level->allocator, plan->samples, sample)) {
                return false;
            }
            owed -= 1.0f;
        }
    }
    return true;
}

/* Height counts double, to keep floors apart. */
static bool is_within(sk_vec3 a, sk_vec3 b, float range)
{
    sk_vec3 gap = sk_sub(a, b);
    gap.y *= 2.0f;
    return sk_dot(gap, gap) < range * range;
}

static bool is_crowded(const planner *plan, const spot *sample, float range)
{
    for (uint32_t i = 0; i < plan->chosen.count; i++) {
        const spot *other = &plan->chosen.items[i];
        if (other->island == sample->island &&
            is_within(other->position, sample->position, range)) {
            return true;
        }
    }
    return false;
}

static bool choose_among_samples(planner *plan, float min_clearance, float spacing)
{
    uint32_t room = SKI_MAX_POINTS - plan->level->parts.points.count;
    uint32_t limit = room < MAX_WAYPOINTS ? room : MAX_WAYPOINTS;

    for (uint32_t i = 0; i < plan->samples.count && plan->chosen.count < limit; i++) {
        const spot *sample = &plan->samples.items[i];
        if (sample->clearance >= min_clearance && !is_crowded(plan, sample, spacing) &&
            !SKI_PUSH(&plan->level->allocator, plan->chosen, *sample)) {
            return false;
        }
    }
    return true;
}

static bool choose_spots(planner *plan)
{
    for (uint32_t round = 0; round < CLEARANCE_ROUNDS; round++) {
        if (!choose_among_samples(plan, ROOMY_M / (float)(1U << round), plan->spacing)) {
            return false;
        }
    }

    /* Narrow ways get a few all the same. */
    return choose_among_samples(plan, 0.0f, 3.0f * plan->spacing);
}

/* Trips run between points of interest, or between the waypoints if those are too few. */
static bool list_trip_ends(planner *plan)
{
    const ski_level_parts *parts = &plan->level->parts;
    bool has_points = parts->points.count >= 2;
    uint32_t count = has_points ? parts->points.count : plan->chosen.count;

    for (uint32_t i = 0; i < count; i++) {
        sk_vec3 end = has_points ? parts->points.items[i].position : plan->chosen.items[i].position;
        if (!SKI_PUSH(&plan->level->allocator, plan->trip_ends, end)) {
            return false;
        }
    }
    return true;
}

static bool passes_by(sk_vec3 start, const sk_corner *corners, uint32_t count, sk_vec3 position,
                      float range)
{
    sk_corner previous = {start, SK_NONE};
    for (uint32_t i = 0; i < count; i++) {
        sk_vec3 nearest =
            previous.link != SK_NONE
                ? corners[i].position
                : ski_nearest_on_segment(previous.position, corners[i].position, position);
        if (is_within(nearest, position, range)) {
            return true;
        }
        previous = corners[i];
    }
    return false;
}

static void make_trip(planner *plan, sk_path_finder *finder)
{
    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    query.max_work = TRIP_WORK;

    uint32_t count = plan->trip_ends.count;
    uint32_t first = sk_random_below(&plan->random, count);
    uint32_t other = (first + 1 + sk_random_below(&plan->random, count - 1)) % count;
    query.from = plan->trip_ends.items[first];
    query.to = plan->trip_ends.items[other];

    sk_corner corners[TRIP_CORNERS];
    sk_path path = {.size = sizeof path};
    if (sk_path_find(finder, &query, corners, TRIP_CORNERS, &path) < SK_OK) {
        return;
    }

    for (uint32_t i = 0; i < plan->chosen.count; i++) {
        spot *waypoint = &plan->chosen.items[i];
        waypoint->trips +=
            passes_by(query.from, corners, path.corner_count, waypoint->position, plan->spacing);
    }
}

static bool count_traffic(planner *plan)
{
    sk_path_finder *finder;
    if (!list_trip_ends(plan) ||
        sk_path_finder_create(plan->level, &plan->level->allocator, &finder) != SK_OK) {
        return false;
    }

    for (uint32_t i = 0; i < TRIPS && plan->trip_ends.count > 1; i++) {
        make_trip(plan, finder);
    }
    sk_path_finder_destroy(finder);
    return true;
}

/* 1 at a pickup or a flag, falling to 0 out of range of them all. */
static float nearness_to_pickups(const ski_level_parts *parts, sk_vec3 position)
{
    float nearest = PICKUP_RANGE_M;
    for (uint32_t i = 0; i < parts->points.count; i++) {
        const sk_point *point = &parts->points.items[i];
        if (point->kind == SK_POINT_PICKUP || point->kind == SK_POINT_FLAG) {
            nearest = sk_min(nearest, sk_distance(point->position, position));
        }
    }
    return 1.0f - nearest / PICKUP_RANGE_M;
}

static bool append_waypoints(planner *plan)
{
    ski_level_parts *parts = &plan->level->parts;
    float most_trips = 1.0f;
    for (uint32_t i = 0; i < plan->chosen.count; i++) {
        most_trips = sk_max(most_trips, (float)plan->chosen.items[i].trips);
    }

    for (uint32_t i = 0; i < plan->chosen.count; i++) {
        const spot *chosen = &plan->chosen.items[i];
        sk_point point;
        sk_point_init(&point, sizeof point);
        point.kind = SK_POINT_WAYPOINT;
        point.position = chosen->position;
        point.weight = BASE_WEIGHT + TRAFFIC_WEIGHT * (float)chosen->trips / most_trips +
                       PICKUP_WEIGHT * nearness_to_pickups(parts, chosen->position) +
                       OPENNESS_WEIGHT * chosen->openness;

        if (!SKI_PUSH(&plan->level->allocator, parts->points, point)) {
            return false;
        }
    }
    return true;
}

bool ski_add_waypoints(sk_level *level)
{
    for (uint32_t i = 0; i < level->parts.points.count; i++) {
        if (level->parts.points.items[i].kind == SK_POINT_WAYPOINT) {
            return true;
        }
    }

    planner plan = {.level = level, .spacing = choose_spacing(level)};
    sk_random_seed(&plan.random, 0, 0);
    bool has_memory = take_samples(&plan) && choose_spots(&plan) && count_traffic(&plan) &&
                      append_waypoints(&plan);

    ski_release(&level->allocator, plan.samples.items);
    ski_release(&level->allocator, plan.chosen.items);
    ski_release(&level->allocator, plan.trip_ends.items);
    return has_memory;
}
