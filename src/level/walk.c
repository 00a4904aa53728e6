#include "level/walk.h"

#include "base/processor.h"
#include "level/search.h"

/* A line may brush a wall or a corner by this much, so that it can run along the mesh's border. */
#define GRAZE_M 0.005f

typedef struct line {
    sk_vec3 origin;
    sk_vec3 direction;
} line;

/* How far four corners lie to the left of a line. */
static inline ski_float4 sides_of(const ski_footprint *print, uint32_t first, line along)
{
    ski_float4 x = ski_f4_sub(ski_f4_load(print->x + first), ski_f4_all(along.origin.x));
    ski_float4 z = ski_f4_sub(ski_f4_load(print->z + first), ski_f4_all(along.origin.z));
    return ski_f4_sub(ski_f4_mul(ski_f4_all(along.direction.z), x),
                      ski_f4_mul(ski_f4_all(along.direction.x), z));
}

static inline float side_of(const ski_footprint *print, uint32_t corner, line along)
{
    sk_vec3 position = sk_v3(print->x[corner], 0.0f, print->z[corner]);
    return ski_turn(along.direction, sk_sub(position, along.origin));
}

/* Which of four edges pass from the right of a line to its left. */
static inline uint32_t edges_across(const ski_footprint *print, uint32_t first, line along)
{
    ski_float4 zero = ski_f4_all(0.0f);
    ski_float4 starts = sides_of(print, first, along);
    ski_float4 ends = sides_of(print, first + 1, along);
    return ski_f4_at_most(starts, zero) & ski_f4_at_most(zero, ends) &
           ~ski_f4_at_most(ends, starts);
}

/* Taking the nearest miss keeps a walk sound where neighbours' edges do not quite coincide. */
static uint32_t nearest_miss(const ski_polygon *polygon, line along)
{
    uint32_t edge = SK_NONE;
    float least_miss = INFINITY;
    float start_side = side_of(&polygon->footprint, 0, along);

    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        float end_side = side_of(&polygon->footprint, i + 1, along);
        float handicap = polygon->neighbours[i] == SK_NONE ? GRAZE_M : 0.0f;
        float miss = sk_max(sk_max(start_side, -end_side), 0.0f) + handicap;
        if (end_side - start_side > handicap && miss < least_miss) {
            edge = i;
            least_miss = miss;
        }
        start_side = end_side;
    }
    return edge;
}

/* The edge by which a line leaves a polygon, or SK_NONE. */
static uint32_t find_way_out(const ski_polygon *polygon, line along)
{
    uint32_t first = edges_across(&polygon->footprint, 0, along) & polygon->shared_edges;
    uint32_t last = edges_across(&polygon->footprint, SKI_LAST_FOUR, along) &
                    (uint32_t)polygon->shared_edges >> SKI_LAST_FOUR;

    if ((first | last) == 0) {
        return nearest_miss(polygon, along);
    }
    return first != 0 ? ski_first_lane(first) : SKI_LAST_FOUR + ski_first_lane(last);
}

static float distance_to_edge(const ski_polygon *polygon, uint32_t edge, line along)
{
    const ski_footprint *print = &polygon->footprint;
    sk_vec3 start = sk_sub(sk_v3(print->x[edge], 0.0f, print->z[edge]), along.origin);
    sk_vec3 end = sk_sub(sk_v3(print->x[edge + 1], 0.0f, print->z[edge + 1]), along.origin);

    float start_side = ski_turn(along.direction, start);
    float share = start_side / (start_side - ski_turn(along.direction, end));
    return ski_flat_dot(sk_lerp(start, end, sk_clamp(share, 0.0f, 1.0f)), along.direction);
}

static bool may_enter(const sk_level *level, uint32_t polygon, const sk_path_query *query,
                      float max_area_cost)
{
    if (polygon == SK_NONE || query == NULL) {
        return polygon != SK_NONE;
    }
    return ski_polygon_is_open(level, query, polygon) &&
           ski_metre_cost(level, query, polygon) <= max_area_cost;
}

typedef struct progress {
    uint32_t polygon;
    bool has_arrived;
    float metres; /* when it has not */
} progress;

static progress follow_line(const sk_level *level, sk_place from, sk_vec3 to, sk_vec3 direction,
                            const sk_path_query *query, float max_area_cost)
{
    line along = {from.position, direction};
    float length = sk_flat_distance(from.position, to);
    progress made = {.polygon = from.polygon};

    for (uint32_t steps = 0; steps < level->polygons.count; steps++) {
        const ski_polygon *polygon = &level->polygons.items[made.polygon];
        if (ski_polygon_covers(polygon, to)) {
            made.has_arrived = true;
            break;
        }

        uint32_t edge = find_way_out(polygon, along);
        if (edge != SK_NONE) {
            made.metres = sk_max(made.metres, distance_to_edge(polygon, edge, along));
        }

        made.has_arrived = made.metres >= length - GRAZE_M;
        if (made.has_arrived || edge == SK_NONE ||
            !may_enter(level, polygon->neighbours[edge], query, max_area_cost)) {
            break;
        }
        made.polygon = polygon->neighbours[edge];
    }
    return made;
}

bool ski_walk(const sk_level *level, sk_place from, sk_vec3 to, const sk_path_query *query,
              float max_area_cost, sk_place *reached)
{
    sk_vec3 direction = sk_normalized(sk_flat(sk_sub(to, from.position)));
    progress made = follow_line(level, from, to, direction, query, max_area_cost);
    const ski_polygon *polygon = &level->polygons.items[made.polygon];

    reached->polygon = made.polygon;
    reached->position =
        made.has_arrived
            ? ski_polygon_project(polygon, to)
            : ski_polygon_nearest(polygon, sk_add_scaled(from.position, direction, made.metres));
    return made.has_arrived;
}

void ski_fetch_polygon(const sk_level *level, uint32_t polygon)
{
    if (level != NULL && polygon < level->polygons.count) {
        ski_prefetch(&level->polygons.items[polygon], sizeof(ski_polygon) + SKI_CACHE_LINE - 1);
    }
}

float ski_room(const sk_level *level, sk_place from, sk_vec3 direction, float metres)
{
    sk_vec3 to = sk_add_scaled(from.position, direction, metres);
    progress made = follow_line(level, from, to, direction, NULL, 0.0f);
    return made.has_arrived ? metres : made.metres;
}

bool sk_level_walk(const sk_level *level, const sk_place *from, sk_vec3 to, sk_place *reached)
{
    sk_place stop = from != NULL ? *from : (sk_place){.polygon = SK_NONE};
    bool is_sound = level != NULL && stop.polygon < level->polygons.count &&
                    sk_in_bounds(stop.position) && sk_in_bounds(sk_flat(to));
    bool arrived = is_sound && ski_walk(level, stop, sk_flat(to), NULL, 0.0f, &stop);

    if (reached != NULL) {
        *reached = stop;
    }
    return arrived;
}
