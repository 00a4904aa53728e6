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
    way_out best = {SK_NONE, 0.0f};
    float best_miss = INFINITY;

    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        sk_vec3 start = sk_sub(polygon->corners[i], origin);
        sk_vec3 end = sk_sub(polygon->corners[ski_next_corner(i, polygon->corner_count)], origin);
        float start_side = ski_turn(direction, start);
        float end_side = ski_turn(direction, end);

        float handicap = polygon->neighbours[i] == SK_NONE ? GRAZE_M : 0.0f;
        float miss = sk_max(sk_max(start_side, -end_side), 0.0f) + handicap;
        if (end_side - start_side > handicap && miss < best_miss) {
            float share = sk_clamp(start_side / (start_side - end_side), 0.0f, 1.0f);
            best = (way_out){i, ski_flat_dot(sk_lerp(start, end, share), direction)};
            best_miss = miss;
        }
    }
    return best;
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
