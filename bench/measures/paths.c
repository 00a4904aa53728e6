/* path_speedup: random trips, against Detour on the same mesh. */
#include "detour/detour_peer.h"
#include "detour/same_mesh.h"
#include "measures/measures.h"

#define MAX_CORNERS 2048
#define MAX_LENGTH_RATIO 1.02

/* Far below this, a path would be cutting through walls. */
#define MIN_LENGTH_RATIO 0.9

typedef struct trip {
    sk_place from;
    sk_place to;
    float our_length; /* INFINITY when it does not arrive */
    float their_length;
} trip;

typedef struct totals {
    uint32_t arrivals;
    uint32_t disagreements;
    double our_length;
    double their_length;
} totals;

static sk_place random_end(const bench_map *map, const sk_level *mesh, sk_random *random)
{
    sk_place place;
    require(sk_level_locate(mesh, random_place(map, random).position, 1.0f, SK_NONE, &place));
    return place;
}

static double time_ours(sk_path_finder *finder, trip *trips, uint32_t count)
{
    sk_corner corners[MAX_CORNERS];
    sk_path_query query;
    sk_path_query_init(&query, sizeof query);

    double began = thread_seconds();
    for (uint32_t i = 0; i < count; i++) {
        query.from = trips[i].from.position;
        query.to = trips[i].to.position;

        sk_path path = {.size = sizeof path};
        bool arrives = sk_path_find(finder, &query, corners, MAX_CORNERS, &path) == SK_OK;
        trips[i].our_length = arrives ? path.length : INFINITY;
    }
    return (thread_seconds() - began) / count;
}

static double time_detour(detour_peer *peer, trip *trips, uint32_t count)
{
    double began = thread_seconds();
    for (uint32_t i = 0; i < count; i++) {
        trips[i].their_length = detour_path_length(peer, trips[i].from, trips[i].to);
    }
    return (thread_seconds() - began) / count;
}

static void add_up(totals *sum, const trip *trips, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        bool we_arrive = isfinite(trips[i].our_length);
        bool they_arrive = isfinite(trips[i].their_length);

        sum->disagreements += we_arrive != they_arrive;
        if (we_arrive && they_arrive) {
            sum->arrivals++;
            sum->our_length += trips[i].our_length;
            sum->their_length += trips[i].their_length;
        }
    }
}

static void check(bench_run *run, const bench_map *map, const totals *sum, json_t *row)
{
    double ratio = sum->our_length / sum->their_length;
    put(row, "length_ratio", ratio);
    put(row, "mean_length_m", sum->our_length / sum->arrivals);
    put(row, "arrivals", sum->arrivals);
    put(row, "disagreements", sum->disagreements);
    put(row, "polygons", map->info.polygon_count);

    if (sum->disagreements > 0) {
        report_failure(&run->report, "%s: on %u trips, only one of us and Detour arrives",
                       map->name, sum->disagreements);
    }
    if (!(ratio >= MIN_LENGTH_RATIO && ratio <= MAX_LENGTH_RATIO)) {
        report_failure(&run->report, "%s: our paths are %.4f times as long as Detour's", map->name,
                       ratio);
    }
}

static void measure_on(bench_run *run, const bench_map *map)
{
    json_t *row = report_row(&run->report, "path", map->name);

    sk_level *mesh = mesh_for_detour(map->level, true);
    detour_peer *peer = detour_peer_create(mesh);
    if (peer == NULL) {
        give_up("%s: Detour cannot hold this mesh in one tile", map->name);
    }
    sk_path_finder *finder;
    assert_ok(sk_path_finder_create(mesh, NULL, &finder));

    uint32_t count = run->effort->paths;
    trip *trips = allocate(count, sizeof *trips);
    sk_random random;
    sk_random_seed(&random, 1, 0);
    timings times = {0};
    totals sum = {0};

    /* Every round has new trips, so that remembering an answer gains nothing. */
    while (times.count < run->effort->rounds) {
        for (uint32_t i = 0; i < count; i++) {
            trips[i].from = random_end(map, mesh, &random);
            trips[i].to = random_end(map, mesh, &random);
        }
        double ours = time_ours(finder, trips, count);
        add_round(&times, ours, time_detour(peer, trips, count));
        add_up(&sum, trips, count);
    }

    outcome result = outcome_of(times);
    put(row, "speedup", result.ratio);
    put(row, "our_us", result.first * 1e6);
    put(row, "detour_us", result.second * 1e6);
    check(run, map, &sum, row);

    free(trips);
    sk_path_finder_destroy(finder);
    detour_peer_destroy(peer);
    sk_level_destroy(mesh);
}

void measure_paths(bench_run *run)
{
    for (uint32_t i = 0; i < run->map_count; i++) {
        measure_on(run, run->maps[i]);
    }
    report_mean(&run->report, "path_speedup", "path", "speedup");
}
