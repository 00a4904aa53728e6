/* Creating a match, and the order of a step. */
#include "match.h"

#include <stdlib.h>
#include <string.h>

/* A step is played in equal slices no longer than this, so that the tick rate changes nothing. */
static const float LONGEST_SLICE_S = 1.0f / 59.0f;
static const float LONGEST_STEP_S = 1.0f;

static const uint32_t PROJECTILES_PER_PLAYER = 24;
static const uint32_t SMOKES_PER_PLAYER = 2;

/* More than a bot makes in one step, so that a reader between steps misses none. */
static const uint32_t DECISIONS_KEPT = 32;
static const uint32_t EVENTS_PER_PLAYER = 64;
static const uint32_t SPARE_EVENTS = 1024;
static const uint64_t RANDOM_STREAM = 0xA7E9A;

/* So that a slope of exactly the body's limit can be stood on. */
static const float SLOPE_TOLERANCE = 0.005f;

sk_status ari_fail(sk_error *error, sk_status status, const char *message)
{
    if (error != NULL) {
        strncpy(error->message, message, sizeof error->message - 1);
        error->message[sizeof error->message - 1] = '\0';
    }
    return status;
}

arena_def arena_def_default(void)
{
    return (arena_def){
        .seed = 1, .max_players = 64, .level_pickups = true, .gadgets = true, .thread_count = 1};
}

static sk_status check_def(const arena_def *def, sk_error *error)
{
    if (def->level == NULL) {
        return ari_fail(error, SK_BAD_ARGUMENT, "a match needs a level");
    }
    if (def->max_players < 1 || def->max_players > ARENA_MAX_PLAYERS) {
        return ari_fail(error, SK_BAD_ARGUMENT, "a match holds from 1 to 1024 players");
    }
    if ((uint32_t)def->mode > ARENA_CAPTURE_THE_FLAG) {
        return ari_fail(error, SK_BAD_ARGUMENT, "there is no such mode");
    }
    return SK_OK;
}

static void read_level(arena_match *match)
{
    match->shape.size = sizeof match->shape;
    match->level_info.size = sizeof match->level_info;
    sk_level_get_body(match->def.level, &match->shape);
    sk_level_get_info(match->def.level, &match->level_info);

    match->around = (ari_surroundings){
        .level = match->def.level,
        .shape = &match->shape,
        .floor_normal_y = sk_max(sk_cos(match->shape.max_slope) - SLOPE_TOLERANCE, SLOPE_TOLERANCE),
    };
}

static bool allocate_arrays(arena_match *match)
{
    uint32_t players = match->def.max_players;
    size_t movers = (size_t)match->level_info.mover_count + 1;

    match->projectile_capacity = players * PROJECTILES_PER_PLAYER;
    match->queue.capacity = players * EVENTS_PER_PLAYER + SPARE_EVENTS;

    match->players = calloc(players, sizeof *match->players);
    match->projectiles = calloc(match->projectile_capacity, sizeof *match->projectiles);
    match->queue.events = calloc(match->queue.capacity, sizeof *match->queue.events);
    match->movers = calloc(movers, sizeof *match->movers);
    match->mover_offsets = calloc(movers, sizeof *match->mover_offsets);
    match->spawns = calloc((size_t)match->level_info.point_count + 1, sizeof *match->spawns);
    match->around.mover_offsets = match->mover_offsets;

    return match->players != NULL && match->projectiles != NULL && match->queue.events != NULL &&
           match->movers != NULL && match->mover_offsets != NULL && match->spawns != NULL;
}

static sk_status create_world(arena_match *match, sk_error *error)
{
    const arena_def *def = &match->def;
    sk_world_def world_def;

    sk_world_def_init(&world_def, sizeof world_def);
    world_def.level = def->level;
    world_def.tuning = def->tuning;
    world_def.seed = def->seed;
    world_def.max_units = def->max_players;
    world_def.max_smokes += def->max_players * SMOKES_PER_PLAYER;
    if (def->max_sight_rays > 0) {
        world_def.max_sight_rays = def->max_sight_rays;
    }
    world_def.max_history = DECISIONS_KEPT;
    world_def.events = def->world_events;
    world_def.allocator = def->allocator;
    world_def.thread_count = def->thread_count;
    world_def.enqueue_task = def->enqueue_task;
    world_def.finish_task = def->finish_task;
    world_def.log = def->log;
    world_def.user = def->user;

    sk_status status = sk_world_create(&world_def, &match->world, error);
    return status == SK_OK && def->director ? sk_director_start(match->world) : status;
}

static sk_status furnish(arena_match *match)
{
    const sk_level *level = match->def.level;

    for (uint32_t i = 0; i < match->level_info.mover_count; i++) {
        match->movers[i].def.size = sizeof match->movers[i].def;
        sk_level_get_mover(level, i, &match->movers[i].def);
    }

    sk_status status = ari_create_weapons(match->world, match->shape.gravity);
    if (status == SK_OK) {
        status = ari_create_launchers(match->world, match->shape.gravity);
    }

    for (uint32_t i = 0; i < match->level_info.point_count && status == SK_OK; i++) {
        sk_point point = {.size = sizeof point};
        sk_level_get_point(level, i, &point);

        if (point.kind == SK_POINT_SPAWN) {
            match->spawns[match->spawn_count++].point = point;
        } else if (point.kind == SK_POINT_PICKUP && match->def.level_pickups) {
            status = ari_place_level_pickup(match, &point);
        }
    }
    return status;
}

static sk_status set_up(arena_match *match, sk_error *error)
{
    read_level(match);
    sk_random_seed(&match->random, match->def.seed, RANDOM_STREAM);

    if (!allocate_arrays(match) ||
        sk_path_finder_create(match->def.level, NULL, &match->finder) != SK_OK) {
        return ari_fail(error, SK_OUT_OF_MEMORY, "out of memory");
    }

    sk_status status = create_world(match, error);
    if (status != SK_OK) {
        return status;
    }

    status = furnish(match);
    if (status != SK_OK) {
        return ari_fail(error, status, "the world refused one of the weapons or pickups");
    }
    return ari_place_flags(match, error);
}

sk_status arena_create(const arena_def *def, arena_match **out, sk_error *error)
{
    *out = NULL;
    sk_status status = check_def(def, error);
    if (status != SK_OK) {
        return status;
    }

    arena_match *match = calloc(1, sizeof *match);
    if (match == NULL) {
        return ari_fail(error, SK_OUT_OF_MEMORY, "out of memory");
    }

    match->def = *def;
    status = set_up(match, error);
    if (status != SK_OK) {
        arena_destroy(match);
        return status;
    }

    *out = match;
    return SK_OK;
}

void arena_destroy(arena_match *match)
{
    if (match == NULL) {
        return;
    }

    sk_world_destroy(match->world);
    sk_path_finder_destroy(match->finder);
    free(match->players);
    free(match->projectiles);
    free(match->queue.events);
    free(match->movers);
    free(match->mover_offsets);
    free(match->spawns);
    free(match);
}

/* Everyone who is alive when a slice begins gets to shoot in it, and before anyone moves, so that
 * a low number is no advantage. */
static void fire_weapons(arena_match *match, float dt)
{
    ari_group shooters;
    shooters.count = 0;

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        const ari_player *player = &match->players[i];
        if (ari_is_fit(player) && player->vehicle == SK_NONE && !player->awaits_input) {
            shooters.numbers[shooters.count++] = (uint16_t)i;
        }
    }
    for (uint32_t i = 0; i < shooters.count; i++) {
        ari_player *shooter = &match->players[shooters.numbers[i]];
        if (ari_is_vehicle(shooter)) {
            ari_work_gun(match, shooter, dt);
        }
        ari_handle_weapon(match, shooter, dt);
    }
}

static void move(arena_match *match, ari_player *player, float dt)
{
    if (ari_is_vehicle(player)) {
        ari_drive(match, player, dt);
    } else if (ari_is_drone(player)) {
        ari_fly_drone(match, player, dt);
    } else if (player->vehicle != SK_NONE) {
        ari_ride(match, player);
    } else if (!player->awaits_input) {
        ari_live(match, player, dt);
    }
}

static void play_slice(arena_match *match, float dt)
{
    fire_weapons(match, dt);
    ari_fly_projectiles(match, dt);
    ari_update_movers(match, dt);

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        if (match->players[i].alive) {
            move(match, &match->players[i], dt);
        }
    }

    match->crowd.is_fresh = false;
    ari_update_pickups(match, dt);
    ari_update_flags(match, dt);
}

/* At the end of a step, so that a bot thinks before its new body first moves. */
static void respawn_players(arena_match *match, float dt)
{
    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        ari_player *player = &match->players[i];
        if (!player->awaits_spawn) {
            continue;
        }

        if (player->spawn_wait_s <= 0.0f) {
            ari_try_spawn(match, player);
        }
        player->spawn_wait_s -= dt;
    }
}

uint32_t ari_count_slices(float dt)
{
    return (uint32_t)(dt / LONGEST_SLICE_S) + 1;
}

sk_status arena_step(arena_match *match, float dt)
{
    if (!(dt > 0.0f && dt <= LONGEST_STEP_S)) {
        return SK_BAD_ARGUMENT;
    }

    sk_status status = ari_think(match, dt);
    if (status < 0) {
        return status;
    }
    ari_drop_old_events(&match->queue);

    uint32_t slices = ari_count_slices(dt);
    for (uint32_t slice = 0; slice < slices; slice++) {
        play_slice(match, dt / (float)slices);
    }
    ari_end_drones(match);
    respawn_players(match, dt);
    ari_backfill(match);

    match->info.seconds += dt;
    match->queue.stepped = match->queue.count;
    return SK_OK;
}
