#include "marathon.h"

#include <arena/arena.h>
#include <skirmish/skirmish.h>

#define TICK_RATE 30
#define DT (1.0f / TICK_RATE)
#define MAX_PLAYERS 16
#define ROOM_SIZE 6
#define MOST_VISITORS 3
#define SQUAD 7
#define ROVER_COUNT 4 /* all but the last are the squad */

/* Mean seconds from one to the next. */
#define COMING_OR_GOING_S 20.0f
#define HANDOVER_S 10.0f
#define ORDER_S 30.0f

enum {
    SERVER,
    CLIENT,
    MACHINE_COUNT
};

struct marathon {
    counting_allocator allocator;
    sk_random random;
    const sk_level *level;
    arena_match *arena;
    arena_match *client;
    sk_world *worlds[MACHINE_COUNT];

    uint32_t visitors[MOST_VISITORS]; /* numbers in the arena, or SK_NONE */
    uint32_t rovers[ROVER_COUNT];
    uint64_t mirrored[MAX_PLAYERS]; /* the key of the client's copy of each player, or 0 */
    double stuck_s[MAX_PLAYERS];    /* when last counted */
    uint32_t hits[MAX_PLAYERS];
    period now;
};

static arena_player player_of(const marathon *game, uint32_t number)
{
    arena_player player;
    require(arena_get_player(game->arena, number, &player));
    return player;
}

static uint64_t key_of(const marathon *game, uint32_t number)
{
    arena_player player;
    bool is_there = arena_get_player(game->arena, number, &player);
    return is_there ? sk_unit_key(game->worlds[SERVER], player.unit) : 0;
}

static sk_unit_id unit_on(const marathon *game, uint32_t machine, uint32_t number)
{
    return sk_unit_find(game->worlds[machine], game->mirrored[number]);
}

static bool is_rover(const marathon *game, uint32_t number)
{
    for (uint32_t i = 0; i < ROVER_COUNT; i++) {
        if (game->rovers[i] == number) {
            return true;
        }
    }
    return false;
}

static bool happens(marathon *game, float mean_wait_s)
{
    return sk_random_chance(&game->random, DT / mean_wait_s);
}

/* Gives the client the players that the server has, as they are now. */
static void mirror_players(marathon *game)
{
    sk_world *server = game->worlds[SERVER];
    sk_world *client = game->worlds[CLIENT];

    for (uint32_t number = 0; number < MAX_PLAYERS; number++) {
        uint64_t key = key_of(game, number);
        sk_unit_id original = sk_unit_find(server, key);
        sk_unit_id copy = unit_on(game, CLIENT, number);

        if (key != game->mirrored[number]) {
            sk_unit_destroy(client, copy);
            game->mirrored[number] = key;
            game->stuck_s[number] = 0.0;
            game->hits[number] = 0;

            sk_unit_def def = {.size = sizeof def};
            if (key != 0) {
                assert_ok(sk_unit_get_def(server, original, &def));
                assert_ok(sk_unit_create(client, &def, &copy));
                game->now.figures[JOINS]++;
            }
        }

        sk_unit_state state = {.size = sizeof state};
        if (key != 0) {
            assert_ok(sk_unit_get_state(server, original, &state));
            assert_ok(sk_unit_set_state(client, copy, &state));
        }
    }
}

static arena_match *open_arena(marathon *game, uint64_t seed)
{
    arena_def def = arena_def_default();
    def.level = game->level;
    def.seed = seed;
    def.max_players = MAX_PLAYERS;
    def.mode = ARENA_TEAM_DEATHMATCH;
    def.director = true;
    def.allocator = &game->allocator.hooks;

    arena_match *arena;
    assert_ok(arena_create(&def, &arena, NULL));
    return arena;
}

/* The arena takes them for remote players, since their input may come from either machine. Their
 * teams are not the room's, so backfill leaves them alone. */
static void add_rovers(marathon *game)
{
    for (uint32_t i = 0; i < ROVER_COUNT; i++) {
        arena_player_def def = arena_player_def_default();
        def.is_bot = false;
        def.is_extra = true;
        def.group = i + 1 < ROVER_COUNT ? SQUAD : 0;
        def.team = def.group == SQUAD ? 3 : 4;
        assert_ok(arena_add_player(game->arena, &def, &game->rovers[i], NULL));
        assert_ok(sk_bot_create(game->worlds[SERVER], player_of(game, game->rovers[i]).unit, NULL));
    }
}

marathon *marathon_open(const sk_level *level, uint64_t seed)
{
    marathon *game = calloc(1, sizeof *game);
    require(game != NULL);
    counting_allocator_init(&game->allocator);
    sk_random_seed(&game->random, seed, 0);
    game->level = level;
    game->arena = open_arena(game, seed);
    game->client = open_arena(game, seed);
    game->worlds[SERVER] = arena_world(game->arena);
    game->worlds[CLIENT] = arena_world(game->client);

    sk_squad_def squad;
    sk_squad_def_init(&squad, sizeof squad);
    squad.group = SQUAD;
    for (uint32_t machine = 0; machine < MACHINE_COUNT; machine++) {
        assert_ok(sk_world_set_owner(game->worlds[machine], machine, SERVER));
        assert_ok(sk_squad_create(game->worlds[machine], &squad));
    }
    for (uint32_t i = 0; i < MOST_VISITORS; i++) {
        game->visitors[i] = SK_NONE;
    }

    arena_player_def bot = arena_player_def_default();
    add_rovers(game);
    assert_ok(arena_start_backfill(game->arena, ROOM_SIZE, &bot, NULL, 0, NULL));
    mirror_players(game);
    return game;
}

void marathon_close(marathon *game)
{
    arena_destroy(game->arena);
    arena_destroy(game->client);
    assert_int_equal(game->allocator.live, 0);
    free(game);
}

static void come_or_go(marathon *game)
{
    uint32_t *visitor = &game->visitors[sk_random_below(&game->random, MOST_VISITORS)];
    if (*visitor != SK_NONE) {
        assert_ok(arena_remove_player(game->arena, *visitor));
        *visitor = SK_NONE;
        return;
    }

    arena_player_def def = arena_player_def_default();
    def.simulates_human = true;
    def.bot_level = 1 + sk_random_below(&game->random, 4);
    def.team = sk_backfill_team_for_human(game->worlds[SERVER]);
    assert_ok(arena_add_player(game->arena, &def, visitor, NULL));
}

static uint32_t owner_of(const marathon *game, uint32_t number)
{
    sk_claim claim;
    assert_ok(sk_unit_get_claim(game->worlds[SERVER], unit_on(game, SERVER, number), &claim));
    return (uint32_t)claim.owner;
}

/* A rover and its group go to the other machine: as sync states, or as snapshots. */
static void hand_over(marathon *game)
{
    uint32_t rover = game->rovers[sk_random_below(&game->random, ROVER_COUNT)];
    uint32_t owner = owner_of(game, rover);
    sk_world *from = game->worlds[owner];
    sk_world *to = game->worlds[1 - owner];
    assert_ok(sk_unit_hand_over(from, unit_on(game, owner, rover), 1 - owner));

    static uint8_t bytes[1 << 16];
    size_t size;
    bool as_snapshots = sk_random_chance(&game->random, 0.5f);
    for (sk_handover next = {.size = sizeof next}; sk_world_next_handover(from, &next);) {
        sk_unit_id unit = sk_unit_find(from, next.key);
        if (as_snapshots) {
            assert_ok(sk_unit_save(from, unit, bytes, sizeof bytes, &size));
            assert_ok(sk_world_load(to, bytes, size, SK_LOAD_EXACT, NULL));
        } else {
            assert_ok(sk_bot_save_sync(from, unit, bytes, sizeof bytes, &size));
            assert_ok(sk_world_load_sync(to, bytes, size));
        }
        game->now.figures[HANDOVERS]++;
    }
}

static void give_order(marathon *game)
{
    sk_level_info info = {.size = sizeof info};
    sk_point point = {.size = sizeof point};
    assert_ok(sk_level_get_info(game->level, &info));
    assert_ok(
        sk_level_get_point(game->level, sk_random_below(&game->random, info.point_count), &point));

    sk_order order;
    sk_order_init(&order, sizeof order);
    order.kind = SK_ORDER_ATTACK;
    order.point_count = 1;
    order.points[0] = point.position;
    for (uint32_t machine = 0; machine < MACHINE_COUNT; machine++) {
        assert_ok(sk_squad_give_order(game->worlds[machine], SQUAD, &order));
    }
}

/* Tells its owner what it carries, and the arena what its owner wants. */
static void relay(marathon *game, uint32_t rover)
{
    uint32_t owner = owner_of(game, rover);
    sk_world *world = game->worlds[owner];
    sk_unit_id unit = unit_on(game, owner, rover);
    arena_player player = player_of(game, rover);

    sk_carried weapons[ARENA_WEAPON_COUNT];
    uint32_t count = 0;
    for (uint32_t weapon = 0; weapon < ARENA_WEAPON_COUNT; weapon++) {
        if ((player.weapons >> weapon & 1) != 0) {
            weapons[count++] = (sk_carried){weapon, player.loaded[weapon], player.reserve[weapon]};
        }
    }
    assert_ok(sk_unit_set_weapons(world, unit, weapons, count));

    sk_input input = {.size = sizeof input};
    sk_intent intent = {.size = sizeof intent};
    assert_ok(sk_bot_get_input(world, unit, &input));
    assert_ok(sk_bot_get_intent(world, unit, &intent));
    assert_ok(arena_set_input(game->arena, rover, &input));
    assert_ok(arena_set_destination(
        game->arena, rover, (intent.flags & SK_INTENT_TRAVELS) != 0 ? &intent.destination : NULL));
}

/* The client hears of shots and hits too. A player who has just left is refused there. */
static void take_events(marathon *game)
{
    double *figures = game->now.figures;
    sk_world *client = game->worlds[CLIENT];

    for (arena_event event; arena_next_event(game->arena, &event);) {
        bool by_another = event.other != SK_NONE && event.other != event.player;
        if (event.kind == ARENA_EVENT_SHOT) {
            figures[SHOTS]++;
            sk_report_shot(client, unit_on(game, CLIENT, event.player), event.weapon, false);
        } else if (event.kind == ARENA_EVENT_HIT && by_another) {
            sk_report_hit(client, unit_on(game, CLIENT, event.player),
                          unit_on(game, CLIENT, event.other), event.amount);
        } else if (event.kind == ARENA_EVENT_KILL && by_another) {
            figures[KILLS]++;
            figures[ROVING_KILLS] += is_rover(game, event.other);
        } else if (event.kind == ARENA_EVENT_PICKUP) {
            figures[PICKUPS]++;
        }
    }
}

static void measure_players(marathon *game, uint32_t ticks)
{
    double *figures = game->now.figures;
    uint32_t levels = 0;
    uint32_t bots = 0;

    for (uint32_t number = 0; number < MAX_PLAYERS; number++) {
        arena_player player;
        if (!arena_get_player(game->arena, number, &player)) {
            continue;
        }

        double metres = player.alive ? sk_length(sk_flat(player.velocity)) * DT : 0.0f;
        figures[METRES] += metres;
        figures[ROVING_METRES] += is_rover(game, number) ? metres : 0.0;
        figures[STUCK_S] += player.figures.stuck_s - game->stuck_s[number];
        figures[HITS] += player.figures.hits - game->hits[number];
        game->stuck_s[number] = player.figures.stuck_s;
        game->hits[number] = player.figures.hits;

        if (player.is_bot && !player.simulates_human) {
            levels += sk_bot_level(game->worlds[SERVER], player.unit);
            bots++;
        }
    }
    require(bots > 0);
    figures[LEVEL] += (double)levels / bots / ticks;
}

period marathon_play(marathon *game, uint32_t seconds)
{
    game->now = (period){0};
    for (uint32_t tick = 0; tick < seconds * TICK_RATE; tick++) {
        if (happens(game, COMING_OR_GOING_S)) {
            come_or_go(game);
        }
        assert_ok(arena_step(game->arena, DT));
        mirror_players(game);
        take_events(game);
        assert_ok(sk_world_step(game->worlds[CLIENT], DT));

        for (uint32_t i = 0; i < ROVER_COUNT; i++) {
            relay(game, game->rovers[i]);
        }
        if (happens(game, HANDOVER_S)) {
            hand_over(game);
        }
        if (happens(game, ORDER_S)) {
            give_order(game);
        }
        measure_players(game, seconds * TICK_RATE);
    }

    game->now.core_bytes = game->allocator.live_bytes;
    return game->now;
}
