/* Islands and regions: the weak and the strong components of the mesh with its links. Regions are
 * found by Kosaraju's method, with stacks of our own, since a mesh can be very deep. */
#include "base/memory.h"
#include "level/level.h"

#include <skirmish/paths.h>

typedef struct region_worth {
    uint32_t island;
    uint32_t point_count;
    double surface;
} region_worth;

/* Each array has a slot for every polygon. */
typedef struct workspace {
    uint32_t *stack;
    uint32_t *exits_tried; /* plus one; 0 until the polygon is first reached */
    uint32_t *finished;
    region_worth *worths;
} workspace;

/* Lists the polygons in the order in which a depth-first walk is done with them. */
static void order_by_finish(const sk_level *level, const workspace *work)
{
    const ski_graph *graph = &level->graph;
    uint32_t finished_count = 0;

    for (uint32_t root = 0; root < level->polygons.count; root++) {
        uint32_t depth = 0;
        if (work->exits_tried[root] == 0) {
            work->exits_tried[root] = 1;
            work->stack[depth++] = root;
        }

        while (depth > 0) {
            uint32_t polygon = work->stack[depth - 1];
            uint32_t next = graph->first_exit[polygon] + work->exits_tried[polygon]++ - 1;
            if (next == graph->first_exit[polygon + 1]) {
                work->finished[finished_count++] = polygon;
                depth--;
            } else if (work->exits_tried[graph->crossings[next].to] == 0) {
                work->exits_tried[graph->crossings[next].to] = 1;
                work->stack[depth++] = graph->crossings[next].to;
            }
        }
    }
}

typedef enum grouping {
    BY_ISLAND,
    BY_REGION
} grouping;

/* Gives a polygon a number, unless it has one. */
static bool claim(ski_polygon *polygon, grouping kind, uint32_t number)
{
    uint32_t *label = kind == BY_ISLAND ? &polygon->island : &polygon->region;
    if (*label != SK_NONE) {
        return false;
    }
    *label = number;
    return true;
}

/* Numbers all that leads to `root`, and for an island all that it leads to. False when the root
 * has a number already. */
static bool spread(sk_level *level, uint32_t *stack, uint32_t root, grouping kind, uint32_t number)
{
    const ski_graph *graph = &level->graph;
    ski_polygon *polygons = level->polygons.items;
    if (!claim(&polygons[root], kind, number)) {
        return false;
    }

    if (kind == BY_REGION) {
        level->upstream[number] = (uint64_t)1 << number % 64;
    }

    stack[0] = root;
    for (uint32_t depth = 1; depth > 0;) {
        uint32_t at = stack[--depth];
        for (uint32_t i = graph->first_entry[at]; i < graph->first_entry[at + 1]; i++) {
            uint32_t other = graph->crossings[graph->entries[i]].from;
            if (claim(&polygons[other], kind, number)) {
                stack[depth++] = other;
            } else if (kind == BY_REGION) {
                level->upstream[number] |= level->upstream[polygons[other].region];
            }
        }
        for (uint32_t i = graph->first_exit[at]; kind == BY_ISLAND && i < graph->first_exit[at + 1];
             i++) {
            uint32_t other = graph->crossings[i].to;
            if (claim(&polygons[other], kind, number)) {
                stack[depth++] = other;
            }
        }
    }
    return true;
}

/* Returns the number of regions. */
static uint32_t number_polygons(sk_level *level, const workspace *work)
{
    uint32_t count = level->polygons.count;
    for (uint32_t i = 0; i < count; i++) {
        level->polygons.items[i].island = SK_NONE;
        level->polygons.items[i].region = SK_NONE;
    }
    order_by_finish(level, work);

    uint32_t region_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        level->island_count += spread(level, work->stack, i, BY_ISLAND, level->island_count);
        region_count +=
            spread(level, work->stack, work->finished[count - 1 - i], BY_REGION, region_count);
    }
    return region_count;
}

static void weigh_regions(const sk_level *level, region_worth *worths)
{
    for (uint32_t i = 0; i < level->polygons.count; i++) {
        const ski_polygon *polygon = &level->polygons.items[i];
        worths[polygon->region].island = polygon->island;
        worths[polygon->region].surface += ski_surface_of(polygon->corners, polygon->corner_count);
    }

    /* Waypoints do not count: a level gains them after this, and must load as it was built. */
    for (uint32_t i = 0; i < level->parts.points.count; i++) {
        const sk_point *point = &level->parts.points.items[i];
        sk_place place;
        if (point->kind != SK_POINT_WAYPOINT &&
            sk_level_locate(level, point->position, SKI_POINT_REACH_M, SK_NONE, &place)) {
            worths[level->polygons.items[place.polygon].region].point_count++;
        }
    }
}

static uint32_t better_region(const region_worth *worths, uint32_t best, uint32_t other)
{
    if (best == SK_NONE) {
        return other;
    }
    if (worths[other].point_count != worths[best].point_count) {
        return worths[other].point_count > worths[best].point_count ? other : best;
    }
    return worths[other].surface > worths[best].surface ? other : best;
}

static bool choose_best_regions(sk_level *level, const region_worth *worths, uint32_t region_count)
{
    level->best_regions = ski_allocate(&level->allocator, level->island_count, sizeof(uint32_t));
    if (level->best_regions == NULL) {
        return false;
    }

    level->main_region = SK_NONE;
    for (uint32_t i = 0; i < level->island_count; i++) {
        level->best_regions[i] = SK_NONE;
    }
    for (uint32_t i = 0; i < region_count; i++) {
        uint32_t *best = &level->best_regions[worths[i].island];
        *best = better_region(worths, *best, i);
        level->main_region = better_region(worths, level->main_region, i);
    }
    return true;
}

bool ski_find_regions(sk_level *level)
{
    const sk_allocator *allocator = &level->allocator;
    uint32_t count = level->polygons.count;
    workspace work;
    work.stack = ski_allocate(allocator, count, sizeof *work.stack);
    work.exits_tried = ski_allocate(allocator, count, sizeof *work.exits_tried);
    work.finished = ski_allocate(allocator, count, sizeof *work.finished);
    work.worths = ski_allocate(allocator, count, sizeof *work.worths);
    level->upstream = ski_allocate(allocator, count, sizeof *level->upstream);

    bool has_memory = work.stack != NULL && work.exits_tried != NULL && work.finished != NULL &&
                      work.worths != NULL && level->upstream != NULL;
    if (has_memory) {
        uint32_t region_count = number_polygons(level, &work);
        weigh_regions(level, work.worths);
        has_memory = choose_best_regions(level, work.worths, region_count);
    }

    ski_release(allocator, work.stack);
    ski_release(allocator, work.exits_tried);
    ski_release(allocator, work.finished);
    ski_release(allocator, work.worths);
    return has_memory;
}
