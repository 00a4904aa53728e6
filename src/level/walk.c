#include "level/walk.h"

#include "level/search.h"

/* A line may brush a wall or a corner by this much, so that it can run along the mesh's border. */
#define GRAZE_M 0.005f

typedef struct way_out {
    uint32_t edge;  /* or SK_NONE */
    float distance; /* along the line */
} way_out;

/* The edge by which a line leaves a polygon: the one that passes from its right to its left. Taking
 * the nearest miss keeps this sound where neighbours' edges do not quite coincide. */
static way_out find_way_out(const ski_polygon *polygon, sk_vec3 origin, sk_vec3 direction)
{
    uint32_t count = polygon->corner_count;
    float sides[SK_MAX_POLYGON_CORNERS + 1];
    for (uint32_t i = 0; i < SK_MAX_POLYGON_CORNERS; i++) {
        sides[i] = ski_turn(direction, sk_sub(polygon->corners[i], origin));
    }
    sides[count] = sides[0];

    uint32_t edge = SK_NONE;
    float least_miss = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        float handicap = polygon->neighbours[i] == SK_NONE ? GRAZE_M : 0.0f;
        float miss = sk_max(sk_max(sides[i], -sides[i + 1]), 0.0f) + handicap;
        miss = sides[i + 1] - sides[i] > handicap ? miss : INFINITY;
        edge = miss < least_miss ? i : edge;
        least_miss = sk_min(miss, least_miss);
    }
    if (edge == SK_NONE) {
        return (way_out){SK_NONE, 0.0f};
    }

    sk_vec3 start = sk_sub(polygon->corners[edge], origin);
    sk_vec3 end = sk_sub(polygon->corners[ski_next_corner(edge, count)], origin);
    float share = sk_clamp(sides[edge] / (sides[edge] - sides[edge + 1]), 0.0f, 1.0f);
    return (way_out){edge, ski_flat_dot(sk_lerp(start, end, share), direction)};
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

bool ski_walk(const sk_level *level, sk_place from, sk_vec3 to, const sk_path_query *query,
              float max_area_cost, sk_place *reached)
{
    sk_vec3 direction = sk_normalized(sk_flat(sk_sub(to, from.position)));
    float length = sk_flat_distance(from.position, to);
    float walked = 0.0f;
    uint32_t at = from.polygon;

    for (uint32_t steps = 0; steps < level->polygons.count; steps++) {
        const ski_polygon *polygon = &level->polygons.items[at];
        way_out out = find_way_out(polygon, from.position, direction);
        walked = sk_max(walked, out.distance);

        if (walked >= length - GRAZE_M) {
            *reached = (sk_place){ski_polygon_project(polygon, to), at};
            return true;
        }
        if (out.edge == SK_NONE ||
            !may_enter(level, polygon->neighbours[out.edge], query, max_area_cost)) {
            break;
        }
        at = polygon->neighbours[out.edge];
    }

    sk_vec3 stop = sk_add_scaled(from.position, direction, walked);
    *reached = (sk_place){ski_polygon_nearest(&level->polygons.items[at], stop), at};
    return false;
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
