#include "level/search.h"

#include "base/memory.h"

#include <string.h>

bool ski_search_create(ski_search *search, const sk_level *level, const sk_allocator *allocator)
{
    *search = (ski_search){.level = level};
    search->nodes = ski_allocate(allocator, ski_most_crossings(level), sizeof *search->nodes);
    search->queue = ski_allocate(allocator, ski_most_crossings(level), sizeof *search->queue);
    search->visits = ski_allocate(allocator, level->polygons.count, sizeof *search->visits);
    search->first_added = ski_allocate(allocator, level->polygons.count, sizeof(uint32_t));
    if (search->first_added == NULL) {
        return false;
    }

    for (uint32_t i = 0; i < level->polygons.count; i++) {
        search->first_added[i] = SK_NONE;
    }
    return search->nodes != NULL && search->queue != NULL && search->visits != NULL;
}

void ski_search_free(ski_search *search, const sk_allocator *allocator)
{
    ski_release(allocator, search->nodes);
    ski_release(allocator, search->queue);
    ski_release(allocator, search->visits);
    ski_release(allocator, search->first_added);
}

static void take_added_links(ski_search *search, const sk_path_query *query,
                             ski_direction direction)
{
    for (uint32_t i = 0; i < search->added_count; i++) {
        search->first_added[search->added[i].from] = SK_NONE;
        search->first_added[search->added[i].to] = SK_NONE;
    }
    search->added_count = 0;

    for (uint32_t i = 0; i < query->added_link_count; i++) {
        if (!ski_added_link_is_open(search->level, query, i)) {
            continue;
        }

        const sk_added_link *link = &query->added_links[i];
        uint32_t slot = search->added_count++;
        search->added[slot] = (ski_crossing){
            .start = link->start.position,
            .end = link->end.position,
            .cost = link->cost,
            .from = link->start.polygon,
            .to = link->end.polygon,
            .link = search->level->parts.links.count + i,
        };

        uint32_t polygon = direction == SKI_OUTWARDS ? link->start.polygon : link->end.polygon;
        search->next_added[slot] = search->first_added[polygon];
        search->first_added[polygon] = slot;
    }
}

void ski_search_begin(ski_search *search, const sk_path_query *query, ski_direction direction)
{
    if (search->stamp == UINT32_MAX) {
        memset(search->nodes, 0, ski_most_crossings(search->level) * sizeof *search->nodes);
        memset(search->visits, 0, search->level->polygons.count * sizeof *search->visits);
        search->stamp = 0;
    }
    search->stamp++;
    search->queue_length = 0;
    take_added_links(search, query, direction);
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

/* A place that a flood has got to, and how. */
typedef struct flood_front {
    sk_place place;
    uint32_t parent;
    float cost;
    bool is_outwards;
} flood_front;

static void flood_across(ski_search *search, const flood_front *front, float metre_cost,
                         uint32_t index)
{
    const ski_crossing *crossing = ski_search_crossing(search, index);
    bool is_outwards = front->is_outwards;
    float metres =
        sk_distance(front->place.position, is_outwards ? crossing->start : crossing->end);
    float cost = front->cost + metres * metre_cost + (is_outwards ? crossing->cost : 0.0f);

    if (ski_search_improves(search, index, cost)) {
        ski_search_offer(search, index, front->parent, cost,
                         is_outwards ? cost : cost + crossing->cost);
    }
}

static void flood_polygon(ski_search *search, const sk_path_query *query, flood_front front)
{
    if (!ski_search_visit(search, query, front.place, front.parent, front.cost)) {
        return;
    }

    const sk_level *level = search->level;
    const ski_graph *graph = &level->graph;
    uint32_t polygon = front.place.polygon;
    const uint32_t *first = front.is_outwards ? graph->first_exit : graph->first_entry;
    float metre_cost = ski_metre_cost(level, query, polygon);

    for (uint32_t i = first[polygon]; i < first[polygon + 1]; i++) {
        uint32_t index = front.is_outwards ? i : graph->entries[i];
        if (ski_crossing_is_open(level, query, &graph->crossings[index])) {
            flood_across(search, &front, metre_cost, index);
        }
    }
    for (uint32_t i = ski_search_first_added(search, polygon); i != SK_NONE;
         i = search->next_added[i]) {
        flood_across(search, &front, metre_cost, graph->crossing_count + i);
    }
}

void ski_search_flood(ski_search *search, const sk_path_query *query, ski_direction direction,
                      const sk_place *sources, uint32_t source_count)
{
    bool is_outwards = direction == SKI_OUTWARDS;
    ski_search_begin(search, query, direction);
    for (uint32_t i = 0; i < source_count; i++) {
        flood_polygon(search, query, (flood_front){sources[i], SK_NONE, 0.0f, is_outwards});
    }

    while (search->queue_length > 0) {
        float cost = search->queue[0].priority;
        uint32_t index = ski_search_take(search);
        const ski_crossing *crossing = ski_search_crossing(search, index);
        sk_place beyond = is_outwards ? (sk_place){crossing->end, crossing->to}
                                      : (sk_place){crossing->start, crossing->from};
        flood_polygon(search, query, (flood_front){beyond, index, cost, is_outwards});
    }
}
