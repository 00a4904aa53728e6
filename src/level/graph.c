#include "level/graph.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/level.h"
#include "level/overlay.h"

#include <skirmish/paths.h>

/* A search may try every way out of a polygon for every way in. */
#define BASE_PAIRS 16000000U
#define PAIRS_PER_CROSSING 128U

/* The middle of a long edge is a poor guess at where a path crosses it, so a small mesh, which can
 * afford to, has several crossings there. */
#define SMALL_MESH 600U
#define CROSSING_SPACING_M 16.0f
#define MAX_EDGE_CROSSINGS 4U

/* A power of two, so that both sides of the edge put them at the very same points. */
static uint32_t crossings_of_edge(const sk_level *level, const ski_polygon *polygon, uint32_t edge)
{
    if (polygon->neighbours[edge] == SK_NONE) {
        return 0;
    }

    sk_vec3 end = polygon->corners[ski_next_corner(edge, polygon->corner_count)];
    float length = sk_flat_distance(polygon->corners[edge], end);
    uint32_t most = level->polygons.count <= SMALL_MESH ? MAX_EDGE_CROSSINGS : 1;

    uint32_t count = 1;
    while (count < most && length > CROSSING_SPACING_M * (float)count) {
        count *= 2;
    }
    return count;
}

static uint32_t count_edge_crossings(const sk_level *level)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < level->polygons.count; i++) {
        const ski_polygon *polygon = &level->polygons.items[i];
        for (uint32_t edge = 0; edge < polygon->corner_count; edge++) {
            count += crossings_of_edge(level, polygon, edge);
        }
    }
    return count;
}

static void note_areas(sk_level *level)
{
    for (uint32_t i = 0; i < level->polygons.count; i++) {
        level->graph.areas[i] = (uint8_t)level->polygons.items[i].area;
    }
}

static void cross_edges(const sk_level *level, ski_crossing *out)
{
    for (uint32_t i = 0; i < level->polygons.count; i++) {
        const ski_polygon *polygon = &level->polygons.items[i];
        for (uint32_t edge = 0; edge < polygon->corner_count; edge++) {
            sk_vec3 end = polygon->corners[ski_next_corner(edge, polygon->corner_count)];
            uint32_t beyond = polygon->neighbours[edge];
            uint32_t count = crossings_of_edge(level, polygon, edge);

            for (uint32_t part = 0; part < count; part++) {
                float share = ((float)part + 0.5f) / (float)count;
                sk_vec3 at =
                    sk_add(sk_scale(polygon->corners[edge], 1.0f - share), sk_scale(end, share));
                *out++ = (ski_crossing){at, at, 0.0f, i, beyond, SK_NONE, edge};
            }
        }
    }
}

static sk_status snap(const sk_level *level, uint32_t link, const char *which, sk_vec3 position,
                      sk_place *out, sk_error *error)
{
    if (sk_level_locate(level, position, SKI_LINK_REACH_M, SK_NONE, out)) {
        return SK_OK;
    }
    return ski_fail(error, SK_BAD_ARGUMENT,
                    "link %u: its %s (%g, %g, %g) is more than %g m from the navigation mesh", link,
                    which, (double)position.x, (double)position.y, (double)position.z,
                    (double)SKI_LINK_REACH_M);
}

static sk_status cross_links(const sk_level *level, ski_crossing *out, sk_error *error)
{
    for (uint32_t i = 0; i < level->parts.links.count; i++) {
        const sk_link *link = &level->parts.links.items[i];
        sk_place start;
        sk_place end;
        if (snap(level, i, "start", link->start, &start, error) != SK_OK ||
            snap(level, i, "end", link->end, &end, error) != SK_OK) {
            return SK_BAD_ARGUMENT;
        }

        float cost = link->cost > 0.0f ? link->cost : sk_distance(start.position, end.position);
        out[i] =
            (ski_crossing){start.position, end.position, cost, start.polygon, end.polygon, i, 0};
    }
    return SK_OK;
}

/* A counting sort. Each `first` is made the end of its run, and then counts down to the start. */
static void arrange(ski_graph *graph, const ski_crossing *unsorted, uint32_t polygon_count)
{
    for (uint32_t i = 0; i < graph->crossing_count; i++) {
        graph->first_exit[unsorted[i].from]++;
        graph->first_entry[unsorted[i].to]++;
    }
    for (uint32_t i = 1; i <= polygon_count; i++) {
        graph->first_exit[i] += graph->first_exit[i - 1];
        graph->first_entry[i] += graph->first_entry[i - 1];
    }

    for (uint32_t i = graph->crossing_count; i-- > 0;) {
        const ski_crossing *crossing = &unsorted[i];
        uint32_t index = --graph->first_exit[crossing->from];
        graph->crossings[index] = *crossing;
        graph->entries[--graph->first_entry[crossing->to]] = index;
        if (crossing->link != SK_NONE) {
            graph->link_crossings[crossing->link] = index;
        }
    }
}

static sk_status count_pairs(ski_graph *graph, uint32_t polygon_count, sk_error *error)
{
    uint64_t limit = BASE_PAIRS + (uint64_t)PAIRS_PER_CROSSING * graph->crossing_count;

    for (uint32_t i = 0; i < polygon_count; i++) {
        uint64_t exits = graph->first_exit[i + 1] - graph->first_exit[i];
        graph->pair_count += exits * (graph->first_entry[i + 1] - graph->first_entry[i]);
        if (graph->pair_count > limit) {
            return ski_fail(error, SK_FULL, "polygon %u: too many links start and end on it", i);
        }
    }
    return SK_OK;
}

static bool allocate_graph(ski_graph *graph, const sk_level *level, uint32_t crossing_count)
{
    const sk_allocator *allocator = &level->allocator;
    graph->crossing_count = crossing_count;
    graph->crossings = ski_allocate(allocator, crossing_count, sizeof *graph->crossings);
    graph->bearings = ski_allocate(allocator, crossing_count, sizeof *graph->bearings);
    graph->entries = ski_allocate(allocator, crossing_count, sizeof(uint32_t));
    graph->first_exit = ski_allocate(allocator, level->polygons.count + 1, sizeof(uint32_t));
    graph->first_entry = ski_allocate(allocator, level->polygons.count + 1, sizeof(uint32_t));
    graph->link_crossings = ski_allocate(allocator, level->parts.links.count, sizeof(uint32_t));
    graph->areas = ski_allocate(allocator, level->polygons.count, sizeof *graph->areas);

    return graph->crossings != NULL && graph->bearings != NULL && graph->entries != NULL &&
           graph->first_exit != NULL && graph->first_entry != NULL &&
           graph->link_crossings != NULL && graph->areas != NULL;
}

sk_status ski_make_graph(sk_level *level, sk_error *error)
{
    uint32_t edge_count = count_edge_crossings(level);
    uint32_t crossing_count = edge_count + level->parts.links.count;
    ski_crossing *unsorted = ski_allocate(&level->allocator, crossing_count, sizeof *unsorted);

    sk_status status = SK_OUT_OF_MEMORY;
    if (unsorted != NULL && allocate_graph(&level->graph, level, crossing_count)) {
        note_areas(level);
        cross_edges(level, unsorted);
        status = cross_links(level, unsorted + edge_count, error);
    }
    if (status == SK_OK) {
        arrange(&level->graph, unsorted, level->polygons.count);
        status = count_pairs(&level->graph, level->polygons.count, error);
    }
    ski_release(&level->allocator, unsorted);
    return status;
}

void ski_graph_free(ski_graph *graph, const sk_allocator *allocator)
{
    ski_release(allocator, graph->crossings);
    ski_release(allocator, graph->first_exit);
    ski_release(allocator, graph->entries);
    ski_release(allocator, graph->first_entry);
    ski_release(allocator, graph->link_crossings);
    ski_release(allocator, graph->bearings);
    ski_release(allocator, graph->areas);
    ski_release(allocator, graph->signposts.rows);
    ski_release(allocator, graph->signposts.costs);
    ski_release(allocator, graph->signposts.next);
}
