/* ray_speedup: lines of sight, against Embree on the same triangles. */
#include "embree/embree_scene.h"
#include "measures/measures.h"

#include <skirmish/level_queries.h>

#ifdef __SSE2__
#include <pmmintrin.h>
#endif

/* The default of "senses.sight_range". Bots cast no longer ray to see. */
#define SIGHT_RANGE_M 120.0f

/* Eyes differ in height, so that no ray lies in the plane of a ledge. */
#define EYE_SPREAD_M 0.05f

/* A ray that grazes an edge may fall to either side of it. */
#define GRAZING_SHARE 2e-5

#define EYE_COUNT 65536

typedef struct sight_line {
    sk_vec3 from;
    sk_vec3 to;
    bool blocked_for_us;
    bool blocked_for_them;
} sight_line;

static sk_vec3 *random_eyes(const bench_map *map, sk_random *random)
{
    sk_vec3 *eyes = allocate(EYE_COUNT, sizeof *eyes);
    for (uint32_t i = 0; i < EYE_COUNT; i++) {
        sk_vec3 feet = random_place(map, random).position;
        float height = map->body.eye_height + sk_random_between(random, 0.0f, EYE_SPREAD_M);
        eyes[i] = sk_raised(feet, height);
    }
    return eyes;
}

static sight_line random_line(const sk_vec3 *eyes, sk_random *random)
{
    for (;;) {
        uint32_t bits = sk_random_bits(random);
        sight_line line = {.from = eyes[bits % EYE_COUNT], .to = eyes[bits / EYE_COUNT]};
        float length = sk_distance(line.from, line.to);
        if (length > 0.0f && length <= SIGHT_RANGE_M) {
            return line;
        }
    }
}

static double time_ours(const bench_map *map, sight_line *lines, uint32_t count)
{
    sk_vec3 *at_rest = allocate(map->info.mover_count, sizeof *at_rest);

    double began = thread_seconds();
    for (uint32_t i = 0; i < count; i++) {
        lines[i].blocked_for_us =
            sk_level_blocked(map->level, lines[i].from, lines[i].to, SK_MASK_SIGHT, at_rest);
    }
    double spent = thread_seconds() - began;

    free(at_rest);
    return spent / count;
}

/* Embree asks for this, and may be slower without. */
static void flush_denormals(bool is_on)
{
#ifdef __SSE2__
    unsigned modes = _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON;
    _mm_setcsr(is_on ? _mm_getcsr() | modes : _mm_getcsr() & ~modes);
#else
    (void)is_on;
#endif
}

static double time_embree(RTCScene scene, sight_line *lines, uint32_t count)
{
    flush_denormals(true);
    double began = thread_seconds();
    for (uint32_t i = 0; i < count; i++) {
        lines[i].blocked_for_them = embree_blocked(scene, lines[i].from, lines[i].to);
    }
    double spent = thread_seconds() - began;

    flush_denormals(false);
    return spent / count;
}

static void measure_on(bench_run *run, const bench_map *map)
{
    json_t *row = report_row(&run->report, "ray", map->name);
    RTCScene scene = make_embree_scene(map->level, SK_MASK_SIGHT);

    sk_random random;
    sk_random_seed(&random, 2, 0);
    sk_vec3 *eyes = random_eyes(map, &random);
    uint32_t count = run->effort->rays;
    sight_line *lines = allocate(count, sizeof *lines);
    timings times = {0};
    uint32_t blocked = 0;
    uint32_t disagreements = 0;

    while (times.count < run->effort->rounds) {
        for (uint32_t i = 0; i < count; i++) {
            lines[i] = random_line(eyes, &random);
        }
        double ours = time_ours(map, lines, count);
        add_round(&times, ours, time_embree(scene, lines, count));

        for (uint32_t i = 0; i < count; i++) {
            blocked += lines[i].blocked_for_us;
            disagreements += lines[i].blocked_for_us != lines[i].blocked_for_them;
        }
    }

    uint32_t total = count * times.count;
    outcome result = outcome_of(times);
    put(row, "speedup", result.ratio);
    put(row, "our_ns", result.first * 1e9);
    put(row, "embree_ns", result.second * 1e9);
    put(row, "blocked_share", (double)blocked / total);
    put(row, "rays", total);
    put(row, "disagreements", disagreements);
    put(row, "triangles", map->info.triangle_count);
    if (disagreements > ceil(GRAZING_SHARE * total)) {
        report_failure(&run->report, "%s: Embree disagrees about %u rays of %u", map->name,
                       disagreements, total);
    }

    free(lines);
    free(eyes);
    rtcReleaseScene(scene);
}

void measure_rays(bench_run *run)
{
    for (uint32_t i = 0; i < run->map_count; i++) {
        measure_on(run, run->maps[i]);
    }
    report_mean(&run->report, "ray_speedup", "ray", "speedup");
}
