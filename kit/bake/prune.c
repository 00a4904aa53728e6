#include "bake/prune.h"

#include "bake/links.h"
#include "bake/mesh.h"

/* In squared body radii: 13 square metres for the default body. */
#define LARGEST_PERCH 60.0f

/* A stepping stone stays if the way round is longer by this many seconds of running. */
#define SAVING_S 1.5f

static uint32_t island_of(const skk_draft *draft, uint32_t polygon)
{
    return draft->floors[polygon].polygon.island;
}

/* Each island's area, or INFINITY for those with points of interest and for the largest. */
static void measure_islands(const skk_draft *draft, float *areas)
{
    uint32_t largest = island_of(draft, 0);

    for (uint32_t i = 0; i < draft->floor_count; i++) {
        const sk_polygon *polygon = &draft->floors[i].polygon;
        areas[polygon->island] += skk_polygon_area(polygon->corners, polygon->corner_count);
        largest = areas[polygon->island] > areas[largest] ? polygon->island : largest;
    }
    areas[largest] = INFINITY;

    sk_point point = {.size = sizeof point};
    for (uint32_t i = 0; sk_level_get_point(draft->course->level, i, &point) == SK_OK; i++) {
        sk_place place;
        if (skk_place_of_point(draft->course, draft->mesh, &point, &place)) {
            areas[island_of(draft, place.polygon)] = INFINITY;
        }
    }
}

/* Whether all that a link into a pruned island led on to can be reached nearly as well without. */
static bool has_ways_round(skk_draft *draft, const skk_link *in)
{
    for (size_t i = 0; i < draft->links.count; i++) {
        const skk_link *out = &draft->links.items[i];
        if (island_of(draft, out->from_polygon) != island_of(draft, in->to_polygon) ||
            !skk_draft_is_reached(draft, out->to_polygon)) {
            continue;
        }

        skk_link across = *in;
        across.to_polygon = out->to_polygon;
        across.link.end = out->link.end;
        across.link.cost += sk_distance(in->link.end, out->link.start) + out->link.cost;
        if (skk_link_saves(draft, &across, SAVING_S)) {
            return false;
        }
    }
    return true;
}

static bool try_pruning(skk_draft *draft, uint32_t island)
{
    uint32_t round = draft->island_rounds[island];
    draft->island_rounds[island] = 0;

    for (size_t i = 0; i < draft->links.count; i++) {
        const skk_link *in = &draft->links.items[i];
        if (island_of(draft, in->to_polygon) == island &&
            skk_draft_is_reached(draft, in->from_polygon) &&
            (in->collects || !has_ways_round(draft, in))) {
            draft->island_rounds[island] = round;
            return false;
        }
    }
    return true;
}

sk_status skk_prune_perches(skk_draft *draft)
{
    float radius = draft->course->body.radius;
    float *areas = calloc(draft->floor_count, sizeof *areas);
    if (!areas) {
        return SK_OUT_OF_MEMORY;
    }
    measure_islands(draft, areas);

    for (bool pruned = true; pruned;) {
        pruned = false;
        for (uint32_t island = 0; island < draft->floor_count; island++) {
            if (draft->island_rounds[island] != 0 &&
                areas[island] < LARGEST_PERCH * radius * radius) {
                pruned |= try_pruning(draft, island);
            }
        }
    }
    free(areas);
    return SK_OK;
}

void skk_prune_beyond(skk_draft *draft, uint32_t floor)
{
    /* A round that no island has yet marks those that stay. */
    uint32_t kept = draft->round + 1;
    uint32_t *rounds = draft->island_rounds;
    rounds[island_of(draft, floor)] = kept;

    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < draft->links.count; i++) {
            uint32_t from = island_of(draft, draft->links.items[i].from_polygon);
            uint32_t to = island_of(draft, draft->links.items[i].to_polygon);
            if (rounds[from] == kept && rounds[to] != kept && rounds[to] != 0) {
                rounds[to] = kept;
                grew = true;
            }
        }
    }

    for (uint32_t island = 0; island < draft->floor_count; island++) {
        rounds[island] = rounds[island] == kept ? kept : 0;
    }
}
