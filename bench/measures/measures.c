#include "measures/measures.h"

game_def small_match(const bench_map *map)
{
    return (game_def){.map = map, .bots = FEW_BOTS, .uses_spawn_points = true};
}

game_def outdoor_match(const bench_run *run, uint32_t bots)
{
    float share = (float)bots / (float)(SCALE_FACTOR * run->effort->crowd);
    return (game_def){.map = run->outdoors, .bots = bots, .field_share = share};
}

void put_life(json_t *row, game_tally tally)
{
    put(row, "alive", tally.living_s / tally.present_s);
    put(row, "kills", tally.kills / tally.living_s);
    put(row, "shots", tally.shots / tally.living_s);
    put(row, "metres", tally.metres / tally.living_s);
    put(row, "thoughts", tally.thoughts / tally.living_s);
    put(row, "rays", tally.rays / tally.living_s);
    put(row, "searches", tally.searches / tally.living_s);
}
