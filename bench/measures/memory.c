/* bytes_per_bot and step_allocations, both counted through the world's allocator. */
#include "measures/measures.h"

/* Enough for deaths, pickups and every kind of action, at a fraction of a crowd's cost. */
#define WATCHED_BOTS 64

static double bytes_for(const bench_map *map, uint32_t bots)
{
    counting_allocator counter;
    counting_allocator_init(&counter);

    /* A world allocates for its capacity, and perhaps for each bot that it is given. */
    bench_game *game =
        game_create(&(game_def){.map = map, .bots = bots, .allocator = &counter.hooks});
    game_enrol(game);
    game_destroy(game);
    return (double)counter.bytes;
}

static void count_allocations(const bench_run *run, const bench_map *map, json_t *row)
{
    counting_allocator counter;
    counting_allocator_init(&counter);

    bench_game *game =
        game_create(&(game_def){.map = map, .bots = WATCHED_BOTS, .allocator = &counter.hooks});
    game_warm_up(game, 1);

    size_t calls_before = counter.calls;
    uint32_t steps = run->effort->small_steps / 20;
    game_play(game, steps);

    put(row, "allocations", (double)(counter.calls - calls_before));
    put(row, "steps", steps);
    put(row, "deaths", game_get_tally(game).kills);
    game_destroy(game);
}

void measure_memory(bench_run *run)
{
    uint32_t few = run->effort->crowd;
    uint32_t many = SCALE_FACTOR * few;

    for (uint32_t i = 0; i < run->map_count; i++) {
        const bench_map *map = run->maps[i];
        json_t *row = report_row(&run->report, "memory", map->name);

        double for_few = bytes_for(map, few);
        double per_bot = (bytes_for(map, many) - for_few) / (many - few);
        put(row, "bytes_per_bot", ceil(per_bot));
        put(row, "other_bytes", round(for_few - few * per_bot));
        count_allocations(run, map, row);
    }
    report_most(&run->report, "bytes_per_bot", "memory", "bytes_per_bot");
    report_most(&run->report, "step_allocations", "memory", "allocations");
}
