#include "game/state.h"

#include <skirmish/bots.h>

#define SPAWN_HEALTH 125.0f
#define SHELLS_A_BOT 8

static void spawn(bench_game *game, game_bot *bot)
{
    bot->motion = (game_motion){.place = spawn_place(game, bot)};

    sk_unit_state_init(&bot->state, sizeof bot->state);
    bot->state.position = bot->motion.place.position;
    bot->state.yaw = sk_random_between(&game->random, -SK_PI, SK_PI);
    bot->state.health = SPAWN_HEALTH;
    issue_gear(game, bot);
}

void game_set_bot_count(bench_game *game, uint32_t count)
{
    require(count <= game->capacity);
    uint32_t together = game->def.squad_size > 0 ? game->def.squad_size : 1;

    for (uint32_t i = game->bot_count; i < count; i++) {
        game_bot *bot = &game->bots[i];
        *bot = (game_bot){.team = 1 + i / together % 2, .input.size = sizeof bot->input};
        spawn(game, bot);
    }
    game->bot_count = count;
}

static void create_world(bench_game *game)
{
    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.level = game->map->level;
    def.max_units = game->capacity;
    def.allocator = game->def.allocator;

    if (game->def.threads > 1) {
        assert_ok(pool_create(game->def.threads, &game->pool, NULL));
        def.thread_count = game->def.threads;
        def.enqueue_task = pool_enqueue;
        def.finish_task = pool_finish;
        def.user = game->pool;
    }

    sk_error error;
    if (sk_world_create(&def, &game->world, &error) != SK_OK) {
        give_up("%s: %s", game->map->name, error.message);
    }
}

/* Doors stand open, and other movers at rest. */
static void set_movers(bench_game *game)
{
    game->mover_offsets = allocate(game->map->info.mover_count, sizeof *game->mover_offsets);

    sk_mover mover = {.size = sizeof mover};
    for (uint32_t i = 0; sk_level_get_mover(game->map->level, i, &mover) == SK_OK; i++) {
        if (mover.kind == SK_MOVER_DOOR) {
            game->mover_offsets[i] = mover.travel;
        }
    }
}

bench_game *game_create(const game_def *def)
{
    bench_game *game = allocate(1, sizeof *game);
    game->def = *def;
    game->map = def->map;
    game->capacity = def->bots + def->spare_places;
    game->bots = allocate(game->capacity, sizeof *game->bots);
    game->shell_capacity = SHELLS_A_BOT * game->capacity;
    game->shells = allocate(game->shell_capacity, sizeof *game->shells);
    sk_random_seed(&game->random, 4, 0);

    grid_create(game);
    set_movers(game);
    create_world(game);
    create_weapons(game);
    create_pickups(game);
    if (def->field_share > 0.0f) {
        lay_waypoints(game);
    }
    if (def->squad_size > 0) {
        form_squads(game);
    }
    game_set_bot_count(game, def->bots);
    return game;
}

void game_destroy(bench_game *game)
{
    sk_world_destroy(game->world);
    pool_destroy(game->pool);
    grid_destroy(game);
    free(game->mover_offsets);
    free(game->bots);
    free(game->squad_homes);
    free(game->shells);
    free(game->news);
    free(game);
}

double game_think(bench_game *game)
{
    double (*clock)(void) = game->def.threads > 0 ? wall_seconds : thread_seconds;

    double began = clock();
    exchange(game);
    return clock() - began;
}

/* The dead are out of play for one step only, so that a crowd keeps its size. */
static void live_a_step(bench_game *game, game_bot *bot)
{
    game->tally.present_s += STEP_S;
    if (!is_alive(bot)) {
        spawn(game, bot);
        bot->input.buttons = 0;
        bot->input.weapon = SK_NONE;
        return;
    }

    game->tally.living_s += STEP_S;
    if (bot->is_asleep) {
        game->tally.asleep_s += STEP_S;
        return;
    }
    if (bot->state.health > FULL_HEALTH) {
        bot->state.health = sk_max(bot->state.health - STEP_S, FULL_HEALTH);
    }
    move(game, bot);
}

void game_act(bench_game *game)
{
    for (uint32_t i = 0; i < game->bot_count; i++) {
        live_a_step(game, &game->bots[i]);
    }
    grid_fill(game);

    for (uint32_t i = 0; i < game->bot_count; i++) {
        if (is_alive(&game->bots[i]) && !game->bots[i].is_asleep) {
            use_gear(game, &game->bots[i]);
        }
    }
    fly_shells(game);
    update_pickups(game);
}

double game_play(bench_game *game, uint32_t steps)
{
    double spent = 0.0;
    for (uint32_t step = 0; step < steps; step++) {
        spent += game_think(game);
        game_act(game);
    }
    return spent / steps;
}

void game_warm_up(bench_game *game, uint32_t steps)
{
    game_play(game, steps);
    game->tally = (game_tally){0};
    game->stats_before.size = sizeof game->stats_before;
    sk_world_get_stats(game->world, &game->stats_before);
}

sk_world *game_world(const bench_game *game)
{
    return game->world;
}

game_tally game_get_tally(const bench_game *game)
{
    sk_world_stats stats = {.size = sizeof stats};
    sk_world_get_stats(game->world, &stats);

    game_tally tally = game->tally;
    tally.thoughts = (double)(stats.thoughts - game->stats_before.thoughts);
    tally.rays = (double)(stats.rays - game->stats_before.rays);
    tally.searches = (double)(stats.path_searches - game->stats_before.path_searches);
    return tally;
}
