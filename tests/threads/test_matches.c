/* Whole matches on real threads: many on one world, and many worlds on one level. */
#include "crew.h"
#include "support/testing.h"

#include <arena/arena.h>
#include <skirmish/skirmish.h>

#define BOTS 80U
#define SQUAD_SIZE 8U
#define DRONES 4U
#define STEPS 60
#define STEP_S 0.05f

/* The yard is a square of so many tiles each way, and a pillar stands on some. */
#define TILES 10
#define TILE_M 10.0f

typedef enum game_kind {
    DEATHMATCH,
    FLAGS,
    SQUADS_AND_DRONES,
    KIND_COUNT
} game_kind;

typedef struct game {
    const sk_level *level;
    game_kind kind;
    uint32_t threads;
    uint64_t hash; /* of its events, and of its end */
    uint32_t hits;
} game;

static void add_point(sk_level_builder *builder, uint32_t kind, sk_vec3 position, uint32_t team)
{
    sk_point point;
    sk_point_init(&point, sizeof point);
    point.kind = kind;
    point.position = position;
    point.team = team;
    if (kind == SK_POINT_PICKUP) {
        memcpy(point.label, "weapon:rocket", sizeof "weapon:rocket");
    }
    assert_ok(sk_level_add_point(builder, &point));
}

static void add_tile(sk_level_builder *builder, int column, int row)
{
    sk_vec3 low = sk_v3((float)column * TILE_M, 0.0f, (float)row * TILE_M);
    sk_vec3 high = sk_v3(low.x + TILE_M, 0.0f, low.z + TILE_M);
    if (column % 3 == 1 && row % 3 == 1) {
        assert_ok(sk_level_add_box(builder, sk_add(low, sk_v3(0.5f, 0.0f, 0.5f)),
                                   sk_add(high, sk_v3(-0.5f, 4.0f, -0.5f)), SK_MASK_SOLID,
                                   SK_NONE));
        return;
    }

    const sk_vec3 corners[] = {low, {low.x, 0.0f, high.z}, high, {high.x, 0.0f, low.z}};
    assert_ok(sk_level_add_polygon(builder, corners, 4, SK_AREA_GROUND));
    add_point(builder, SK_POINT_SPAWN, sk_lerp(low, high, 0.25f), 0);
    add_point(builder, SK_POINT_SPAWN, sk_lerp(low, high, 0.75f), 0);
    add_point(builder, (column + row) % 4 == 0 ? SK_POINT_PICKUP : SK_POINT_WAYPOINT,
              sk_lerp(low, high, 0.5f), 0);
}

static sk_level *build_yard(void)
{
    const float side = TILES * TILE_M;
    sk_level_builder *builder;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    assert_ok(sk_level_add_box(builder, sk_v3(-side, -1.0f, -side),
                               sk_v3(2.0f * side, 0.0f, 2.0f * side), SK_MASK_SOLID, SK_NONE));
    for (int tile = 0; tile < TILES * TILES; tile++) {
        add_tile(builder, tile % TILES, tile / TILES);
    }
    add_point(builder, SK_POINT_FLAG, sk_v3(5.0f, 0.0f, 5.0f), 1);
    add_point(builder, SK_POINT_FLAG, sk_v3(side - 5.0f, 0.0f, side - 5.0f), 2);

    sk_level *level;
    assert_ok(sk_level_build(builder, &level, NULL));
    sk_level_builder_destroy(builder);
    return level;
}

static void add_player(arena_match *match, const arena_player_def *def)
{
    uint32_t number;
    assert_ok(arena_add_player(match, def, &number, NULL));
}

static void add_squad(arena_match *match, uint32_t group)
{
    arena_player_def soldier = arena_player_def_default();
    soldier.group = group;
    soldier.team = 1 + group % 2;
    soldier.weapons = 1U << ARENA_RIFLE | 1U << ARENA_UNDER_BARREL;
    for (uint32_t i = 0; i < SQUAD_SIZE; i++) {
        add_player(match, &soldier);
    }

    sk_squad_def def;
    sk_squad_def_init(&def, sizeof def);
    def.group = group;
    assert_ok(sk_squad_create(arena_world(match), &def));
}

static void add_drone(arena_match *match, uint32_t index)
{
    arena_player_def drone = arena_player_def_default();
    drone.is_bot = false;
    drone.drone = ARENA_ANTI_PERSONNEL_DRONE;
    drone.team = 1 + index % 2;
    drone.has_start = true;
    drone.start = sk_v3(20.0f * (float)index, 20.0f, 0.0f);
    add_player(match, &drone);
}

static void populate(arena_match *match, game_kind kind)
{
    if (kind != SQUADS_AND_DRONES) {
        arena_player_def bot = arena_player_def_default();
        for (uint32_t i = 0; i < BOTS; i++) {
            add_player(match, &bot);
        }
        return;
    }

    for (uint32_t group = 1; group <= BOTS / SQUAD_SIZE; group++) {
        add_squad(match, group);
    }
    for (uint32_t i = 0; i < DRONES; i++) {
        add_drone(match, i);
    }
}

static void take_events(game *played, arena_match *match)
{
    for (sk_event event = {.size = sizeof event};
         sk_world_next_event(arena_world(match), &event);) {
        played->hash = sk_hash(played->hash, &event, sizeof event);
    }
    for (arena_event event; arena_next_event(match, &event);) {
        played->hits += event.kind == ARENA_EVENT_HIT;
    }
}

static void play(void *data)
{
    static const arena_mode modes[KIND_COUNT] = {ARENA_DEATHMATCH, ARENA_CAPTURE_THE_FLAG,
                                                 ARENA_TEAM_DEATHMATCH};
    game *played = data;
    crew workers = {.size = played->threads - 1};

    arena_def def = arena_def_default();
    def.level = played->level;
    def.mode = modes[played->kind];
    def.max_players = BOTS + DRONES;
    def.director = true;
    def.world_events = UINT32_MAX;
    def.thread_count = played->threads;
    def.enqueue_task = crew_enqueue;
    def.finish_task = crew_finish;
    def.user = &workers;

    arena_match *match;
    assert_ok(arena_create(&def, &match, NULL));
    populate(match, played->kind);
    for (int step = 0; step < STEPS; step++) {
        assert_ok(arena_step(match, STEP_S));
        take_events(played, match);
    }
    played->hash ^= arena_hash(match);
    arena_destroy(match);
}

static game played_on(const sk_level *level, game_kind kind, uint32_t threads)
{
    game played = {level, kind, threads, 0, 0};
    play(&played);
    require(played.hits > 0);
    return played;
}

TEST(a_match_is_the_same_on_any_number_of_threads)
{
    sk_level *level = build_yard();
    for (game_kind kind = 0; kind < KIND_COUNT; kind++) {
        uint64_t alone = played_on(level, kind, 1).hash;
        assert_int_equal(played_on(level, kind, 5).hash, alone);
    }
    sk_level_destroy(level);
}

/* The threads are the first to use the level, so anything that it worked out late would race. */
TEST(worlds_that_share_a_level_on_several_threads_play_as_they_do_alone)
{
    sk_level *level = build_yard();
    game games[2 * KIND_COUNT];
    void *handles[COUNT_OF(games)];
    crew hosts = {.size = COUNT_OF(games)};

    for (uint32_t i = 0; i < COUNT_OF(games); i++) {
        games[i] = (game){level, i % KIND_COUNT, 1 + i / KIND_COUNT, 0, 0};
        handles[i] = crew_enqueue(play, &games[i], &hosts);
    }
    for (uint32_t i = 0; i < COUNT_OF(games); i++) {
        crew_finish(handles[i], &hosts);
    }

    for (game_kind kind = 0; kind < KIND_COUNT; kind++) {
        uint64_t alone = played_on(level, kind, 1).hash;
        assert_int_equal(games[kind].hash, alone);
        assert_int_equal(games[KIND_COUNT + kind].hash, alone);
    }
    sk_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(worlds_that_share_a_level_on_several_threads_play_as_they_do_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
