#include "level/landmarks.h"

#include "base/memory.h"
#include "level/search.h"

/* Islands do not touch, so one flood measures a landmark on each of them at once. */
typedef struct survey {
    sk_level *level;
    ski_search search;
    sk_path_query all_open;
    sk_place *landmarks; /* the newest of each island */
    float *remoteness;   /* of each of those */
} survey;

/* The cost there and back between a crossing's end and the nearest of the first `count` landmarks.
 * A link's bearings give the cost of coming by that link, which may be dear or impossible even from
 * a landmark at its very end. So for a link only the way there counts. */
static float remoteness_of(const ski_graph *graph, uint32_t crossing, uint32_t count)
{
    const ski_bearings *bearings = &graph->bearings[crossing];
    bool is_link = graph->crossings[crossing].link != SK_NONE;
    float nearest = SKI_NO_WAY;

    for (uint32_t i = 0; i < count; i++) {
        float back = is_link ? 0.0f : -bearings->costs[SKI_LANDMARKS + i];
        nearest = sk_min(nearest, bearings->costs[i] + back);
    }
    return nearest;
}

/* Picks, in the best region of each island, the place farthest from the landmarks so far. */
static void choose_landmarks(survey *work, uint32_t count_so_far)
{
    const sk_level *level = work->level;
    for (uint32_t i = 0; i < level->island_count; i++) {
        work->remoteness[i] = -1.0f;
    }

    for (uint32_t i = 0; i < level->graph.crossing_count; i++) {
        const ski_crossing *crossing = &level->graph.crossings[i];
        const ski_polygon *polygon = &level->polygons.items[crossing->to];
        float remoteness = remoteness_of(&level->graph, i, count_so_far);

        if (polygon->region == level->best_regions[polygon->island] &&
            remoteness > work->remoteness[polygon->island]) {
            work->remoteness[polygon->island] = remoteness;
            work->landmarks[polygon->island] = (sk_place){crossing->end, crossing->to};
        }
    }
}

static void measure(survey *work, uint32_t landmark, ski_direction direction)
{
    ski_graph *graph = &work->level->graph;
    ski_search_flood(&work->search, &work->all_open, direction, work->landmarks,
                     work->level->island_count);

    for (uint32_t i = 0; i < graph->crossing_count; i++) {
        float cost = sk_min(ski_search_cost(&work->search, i), SKI_NO_WAY);
        if (direction == SKI_INWARDS) {
            graph->bearings[i].costs[landmark] = cost;
        } else {
            graph->bearings[i].costs[SKI_LANDMARKS + landmark] = -cost;
        }
    }
}

static void measure_all(survey *work)
{
    /* These stand in where nothing leads into an island's best region. */
    for (uint32_t i = 0; i < work->level->polygons.count; i++) {
        const ski_polygon *polygon = &work->level->polygons.items[i];
        work->landmarks[polygon->island] = (sk_place){polygon->corners[0], i};
    }

    sk_path_query_init(&work->all_open, sizeof work->all_open);
    for (uint32_t landmark = 0; landmark < SKI_LANDMARKS; landmark++) {
        choose_landmarks(work, landmark);
        measure(work, landmark, SKI_INWARDS);
        measure(work, landmark, SKI_OUTWARDS);
    }
}

bool ski_measure_landmarks(sk_level *level)
{
    const sk_allocator *allocator = &level->allocator;
    survey work = {.level = level};
    work.landmarks = ski_allocate(allocator, level->island_count, sizeof *work.landmarks);
    work.remoteness = ski_allocate(allocator, level->island_count, sizeof *work.remoteness);

    bool has_memory = work.landmarks != NULL && work.remoteness != NULL &&
                      ski_search_create(&work.search, level, allocator);
    if (has_memory) {
        measure_all(&work);
    }

    ski_search_free(&work.search, allocator);
    ski_release(allocator, work.landmarks);
    ski_release(allocator, work.remoteness);
    return has_memory;
}

ski_bearings ski_bearings_of(const sk_level *level, sk_place place)
{
    const ski_graph *graph = &level->graph;
    ski_bearings result;
    float *going = result.costs;
    float *coming = result.costs + SKI_LANDMARKS;
    for (uint32_t i = 0; i < SKI_LANDMARKS; i++) {
        going[i] = SKI_NO_WAY;
        coming[i] = -SKI_NO_WAY;
    }

    for (uint32_t at = graph->first_exit[place.polygon]; at < graph->first_exit[place.polygon + 1];
         at++) {
        float cost =
            sk_distance(place.position, graph->crossings[at].start) + graph->crossings[at].cost;
        for (uint32_t i = 0; i < SKI_LANDMARKS; i++) {
            going[i] = sk_min(going[i], graph->bearings[at].costs[i] + cost);
        }
    }
    for (uint32_t at = graph->first_entry[place.polygon];
         at < graph->first_entry[place.polygon + 1]; at++) {
        uint32_t entry = graph->entries[at];
        float cost = sk_distance(graph->crossings[entry].end, place.position);
        for (uint32_t i = 0; i < SKI_LANDMARKS; i++) {
            coming[i] = sk_max(coming[i], graph->bearings[entry].costs[SKI_LANDMARKS + i] - cost);
        }
    }
    return result;
}
