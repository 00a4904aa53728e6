#include "level/overlay.h"

#include "level/search.h"

/* The mesh is rough, and may run this far above or below the floor that a box stands on. */
#define HEIGHT_SLACK_M 0.5f

/* Whether some edge has the whole box on its outer side, seen from above. */
static bool lies_outside(const ski_polygon *polygon, sk_vec3 centre, sk_vec3 half_size)
{
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        sk_vec3 start = polygon->corners[i];
        sk_vec3 end = polygon->corners[ski_next_corner(i, polygon->corner_count)];
        sk_vec3 along = sk_normalized(sk_flat(sk_sub(end, start)));

        float spread = fabsf(along.z) * half_size.x + fabsf(along.x) * half_size.z;
        if (ski_turn(along, sk_sub(centre, start)) + spread < 0.0f) {
            return true;
        }
    }
    return false;
}

uint32_t ski_next_polygon_in_box(const sk_level *level, sk_vec3 min, sk_vec3 max, uint32_t *cursor)
{
    /* A box that only touches a polygon's edge does not reach into it. */
    sk_vec3 margin = sk_v3(SKI_FLAT_TOLERANCE_M, -HEIGHT_SLACK_M, SKI_FLAT_TOLERANCE_M);
    sk_vec3 centre = sk_lerp(min, max, 0.5f);
    sk_vec3 half_size = sk_highest(sk_sub(sk_sub(max, centre), margin), sk_v3(0.0f, 0.0f, 0.0f));
    ski_extent extent = {sk_sub(centre, half_size), sk_add(centre, half_size)};

    uint32_t polygon;
    do {
        polygon = ski_box_tree_next(&level->polygon_tree, &extent, cursor);
    } while (polygon != SK_NONE &&
             lies_outside(&level->polygons.items[polygon], centre, half_size));
    return polygon;
}

static uint32_t root_of(uint32_t *islands, uint32_t polygon)
{
    while (islands[polygon] != polygon) {
        islands[polygon] = islands[islands[polygon]];
        polygon = islands[polygon];
    }
    return polygon;
}

static void unite(uint32_t *islands, uint32_t one, uint32_t other)
{
    if (islands[one] != SK_NONE && islands[other] != SK_NONE) {
        uint32_t root = root_of(islands, one);
        islands[root_of(islands, other)] = root;
    }
}

void ski_find_islands(const sk_level *level, const sk_path_query *query, uint32_t *islands)
{
    for (uint32_t i = 0; i < level->polygons.count; i++) {
        islands[i] = ski_polygon_is_open(level, query, i) ? i : SK_NONE;
    }

    for (uint32_t i = 0; i < level->graph.crossing_count; i++) {
        const ski_crossing *crossing = &level->graph.crossings[i];
        if (ski_crossing_is_open(level, query, crossing)) {
            unite(islands, crossing->from, crossing->to);
        }
    }
    for (uint32_t i = 0; i < query->added_link_count; i++) {
        if (ski_added_link_is_open(level, query, i)) {
            unite(islands, query->added_links[i].start.polygon, query->added_links[i].end.polygon);
        }
    }

    for (uint32_t i = 0; i < level->polygons.count; i++) {
        islands[i] = islands[i] != SK_NONE ? root_of(islands, i) : SK_NONE;
    }
}
