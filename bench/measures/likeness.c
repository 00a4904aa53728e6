/* A small match in the stand-in game and in the arena, to show how alike they are. */
#include "measures/measures.h"

#include <arena/arena.h>

#include <stdio.h>

static arena_match *create_arena(const bench_map *map)
{
    arena_def def = arena_def_default();
    def.level = map->level;
    def.mode = ARENA_TEAM_DEATHMATCH;

    arena_match *match;
    assert_ok(arena_create(&def, &match, NULL));

    arena_player_def bot = arena_player_def_default();
    for (uint32_t i = 0; i < FEW_BOTS; i++) {
        uint32_t number;
        assert_ok(arena_add_player(match, &bot, &number, NULL));
    }
    return match;
}

static game_tally play_in_arena(const bench_map *map, uint32_t steps)
{
    arena_match *match = create_arena(map);
    game_tally tally = {.present_s = (double)FEW_BOTS * steps * STEP_S};
    arena_player player;

    for (uint32_t step = 0; step < steps; step++) {
        assert_ok(arena_step(match, STEP_S));
        for (uint32_t i = 0; arena_get_player(match, i, &player); i++) {
            tally.metres += player.alive ? sk_length(sk_flat(player.velocity)) * STEP_S : 0.0f;
        }
    }
    for (uint32_t i = 0; arena_get_player(match, i, &player); i++) {
        tally.living_s += player.figures.living_s;
        tally.kills += player.figures.kills;
        tally.shots += player.figures.shots;
    }

    sk_world_stats stats = {.size = sizeof stats};
    sk_world_get_stats(arena_world(match), &stats);
    tally.thoughts = (double)stats.thoughts;
    tally.rays = (double)stats.rays;
    tally.searches = (double)stats.path_searches;

    arena_destroy(match);
    return tally;
}

static game_tally play_in_stand_in(const bench_map *map, uint32_t steps)
{
    game_def def = small_match(map);
    bench_game *game = game_create(&def);
    game_play(game, steps);

    game_tally tally = game_get_tally(game);
    game_destroy(game);
    return tally;
}

static json_t *row_for(bench_run *run, const bench_map *map, const char *game)
{
    char name[256];
    snprintf(name, sizeof name, "%s, %s", map->name, game);
    return report_row(&run->report, "likeness", name);
}

void measure_likeness(bench_run *run)
{
    uint32_t steps = run->effort->small_steps / 2;

    for (uint32_t i = 0; i < run->map_count; i++) {
        const bench_map *map = run->maps[i];
        put_life(row_for(run, map, "arena"), play_in_arena(map, steps));
        put_life(row_for(run, map, "stand-in"), play_in_stand_in(map, steps));
    }
}
