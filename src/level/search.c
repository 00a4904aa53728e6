#include "level/search.h"

#include "base/memory.h"

#include <string.h>

bool ski_search_create(ski_search *search, const sk_level *level, const sk_allocator *allocator)
{
    *search = (ski_search){.level = level};
    search->nodes = ski_allocate(allocator, level->graph.crossing_count, sizeof *search->nodes);
    search->queue = ski_allocate(allocator, level->graph.crossing_count, sizeof *search->queue);
    search->visits = ski_allocate(allocator, level->polygons.count, sizeof *search->visits);
    return search->nodes != NULL && search->queue != NULL && search->visits != NULL;
}

void ski_search_free(ski_search *search, const sk_allocator *allocator)
{
    ski_release(allocator, search->nodes);
    ski_release(allocator, search->queue);
    ski_release(allocator, search->visits);
}

void ski_search_begin(ski_search *search)
{
    if (search->stamp == UINT32_MAX) {
        memset(search->nodes, 0, search->level->graph.crossing_count * sizeof *search->nodes);
        memset(search->visits, 0, search->level->polygons.count * sizeof *search->visits);
        search->stamp = 0;
    }
    search->stamp++;
    search->queue_length = 0;
}

static void place_in_queue(ski_search *search, uint32_t slot, ski_queued item)
{
    search->queue[slot] = item;
    search->nodes[item.crossing].slot = slot;
}

static void sift_up(ski_search *search, uint32_t slot, ski_queued item)
{
    while (slot > 0 && item.priority < search->queue[(slot - 1) / 2].priority) {
        place_in_queue(search, slot, search->queue[(slot - 1) / 2]);
        slot = (slot - 1) / 2;
    }
    place_in_queue(search, slot, item);
}

void ski_search_offer(ski_search *search, uint32_t crossing, uint32_t parent, float cost,
                      float priority)
{
    ski_node *node = &search->nodes[crossing];
    uint32_t slot = node->stamp == search->stamp ? node->slot : search->queue_length++;

    *node = (ski_node){search->stamp, cost, parent, slot};
    sift_up(search, slot, (ski_queued){priority, crossing});
}

uint32_t ski_search_take(ski_search *search)
{
    const ski_queued *queue = search->queue;
    uint32_t taken = queue[0].crossing;
    uint32_t length = --search->queue_length;

    /* Moving the gap to the bottom and the last item up from there takes fewer comparisons. */
    uint32_t gap = 0;
    for (uint32_t child = 1; child < length; child = 2 * gap + 1) {
        child += queue[child + 1].priority < queue[child].priority;
        place_in_queue(search, gap, queue[child]);
        gap = child;
    }
    if (gap < length) {
        sift_up(search, gap, queue[length]);
    }

    search->nodes[taken].slot = SK_NONE;
    return taken;
}

static void flood_polygon(ski_search *search, const sk_path_query *query, ski_direction direction,
                          sk_place place, uint32_t parent, float cost_so_far)
{
    if (!ski_search_visit(search, query, place, parent, cost_so_far)) {
        return;
    }

    const sk_level *level = search->level;
    const ski_graph *graph = &level->graph;
    bool is_outwards = direction == SKI_OUTWARDS;
    const uint32_t *first = is_outwards ? graph->first_exit : graph->first_entry;
    float metre_cost = ski_metre_cost(level, query, place.polygon);

    for (uint32_t i = first[place.polygon]; i < first[place.polygon + 1]; i++) {
        uint32_t index = is_outwards ? i : graph->entries[i];
        const ski_crossing *crossing = &graph->crossings[index];
        float metres = sk_distance(place.position, is_outwards ? crossing->start : crossing->end);
        float cost = cost_so_far + metres * metre_cost + (is_outwards ? crossing->cost : 0.0f);

        if (ski_search_improves(search, index, cost) &&
            ski_crossing_is_open(level, query, crossing)) {
            ski_search_offer(search, index, parent, cost,
                             is_outwards ? cost : cost + crossing->cost);
        }
    }
}

void ski_search_flood(ski_search *search, const sk_path_query *query, ski_direction direction,
                      const sk_place *sources, uint32_t source_count)
{
    ski_search_begin(search);
    for (uint32_t i = 0; i < source_count; i++) {
        flood_polygon(search, query, direction, sources[i], SK_NONE, 0.0f);
    }

    while (search->queue_length > 0) {
        float cost = search->queue[0].priority;
        uint32_t index = ski_search_take(search);
        const ski_crossing *crossing = &search->level->graph.crossings[index];
        sk_place beyond = direction == SKI_OUTWARDS ? (sk_place){crossing->end, crossing->to}
                                                    : (sk_place){crossing->start, crossing->from};
        flood_polygon(search, query, direction, beyond, index, cost);
    }
}
