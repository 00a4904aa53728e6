#include "trip.h"

#include <skirmish/bake.h>
#include <skirmish/import.h>
#include <skirmish/skirmish.h>

#define OBEY (SK_FIRST_CUSTOM_ACTION + 1)
#define ARRIVAL_M 0.7f

const float trip_rates[RATE_COUNT] = {20.0f, 60.0f, 144.0f};

/* Tests run one trip at a time. */
static struct {
    bool is_given;
    bool is_direction;
    sk_vec3 vector;
    uint32_t refusals;
} order;

static sk_action_result obey(const sk_action_context *context)
{
    if (!order.is_given) {
        return SK_ACTION_PASS;
    }

    if (order.is_direction) {
        sk_mind_move(context->subject, order.vector);
    } else if (sk_mind_go_to(context->subject, order.vector, 0.5f) == SK_TRAVEL_FAILED) {
        order.refusals++;
    }
    return SK_ACTION_BLOCK;
}

sk_level *import_text(const char *yaml)
{
    sk_level *geometry = NULL;
    sk_error error;
    if (sk_import_shapes(yaml, strlen(yaml), "map", NULL, &geometry, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    return geometry;
}

sk_level *bake_and_destroy(sk_level *geometry)
{
    sk_bake_options options;
    sk_bake_options_init(&options, sizeof options);
    options.place_pickups = 0;

    sk_level *level = NULL;
    assert_ok(sk_bake(geometry, &options, &level, NULL));
    sk_level_destroy(geometry);
    return level;
}

static void make_obedient(const trip *way)
{
    const float above_fighting = 750.0f;

    sk_world *world = arena_world(way->match);
    sk_action_type type = {.size = sizeof type,
                           .id = OBEY,
                           .name = "obey",
                           .lanes = SK_LANE_MOVE,
                           .priority = above_fighting,
                           .update = obey};
    assert_ok(sk_action_register(sk_world_action_registry(world), &type));

    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    def.type = OBEY;
    assert_ok(sk_action_add(sk_bot_actions(world, trip_bot(way).unit), &def, NULL));
}

void trip_open_level(trip *way, sk_level *level, float hz)
{
    *way = (trip){.level = level, .hz = hz};
    memset(&order, 0, sizeof order);

    arena_def def = arena_def_default();
    def.level = level;
    def.max_players = 4;
    def.gadgets = false;
    def.world_events =
        1U << SK_EVENT_LINK_CROSSED | 1U << SK_EVENT_LINK_FAILED | 1U << SK_EVENT_STUCK;
    assert_ok(arena_create(&def, &way->match, NULL));

    arena_player_def bot = arena_player_def_default();
    bot.team = 1;
    bot.health = 100.0f;
    bot.respawns = false;
    assert_ok(arena_add_player(way->match, &bot, &way->bot, NULL));
    make_obedient(way);
}

void trip_open(trip *way, const char *yaml, float hz)
{
    trip_open_level(way, bake_and_destroy(import_text(yaml)), hz);
}

void trip_close(trip *way)
{
    arena_destroy(way->match);
    sk_level_destroy(way->level);
}

uint32_t trip_add_player(trip *way, sk_vec3 start, bool is_bot)
{
    arena_player_def def = arena_player_def_default();
    def.is_bot = is_bot;
    def.team = 1;
    def.has_start = true;
    def.start = start;

    uint32_t number = 0;
    assert_ok(arena_add_player(way->match, &def, &number, NULL));
    return number;
}

arena_player trip_bot(const trip *way)
{
    arena_player player;
    require(arena_get_player(way->match, way->bot, &player));
    return player;
}

static void tick(trip *way)
{
    assert_ok(arena_step(way->match, 1.0f / way->hz));
    way->refusals = order.refusals;

    for (sk_event event = {.size = sizeof event};
         sk_world_next_event(arena_world(way->match), &event);) {
        way->failures += event.kind == SK_EVENT_LINK_FAILED;
        way->jams += event.kind == SK_EVENT_STUCK;

        if (event.kind == SK_EVENT_LINK_CROSSED) {
            sk_link link = {.size = sizeof link};
            assert_ok(sk_level_get_link(way->level, event.index, &link));
            way->crossed[link.kind]++;
        }
    }
}

void trip_play(trip *way, float seconds)
{
    for (int step = 0; step < (int)(seconds * way->hz); step++) {
        tick(way);
    }
}

bool trip_go(trip *way, sk_vec3 goal, float seconds)
{
    order.is_given = true;
    order.is_direction = false;
    order.vector = goal;

    for (int step = 0; step < (int)(seconds * way->hz); step++) {
        tick(way);

        arena_player bot = trip_bot(way);
        if (bot.alive && sk_distance(bot.position, goal) < ARRIVAL_M) {
            return true;
        }
    }
    return false;
}

void trip_push(sk_vec3 direction)
{
    order.is_given = true;
    order.is_direction = true;
    order.vector = direction;
}

void assert_crosses(const char *yaml, sk_vec3 goal, uint32_t kind, float seconds)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        trip way;
        trip_open(&way, yaml, trip_rates[rate]);

        if (!trip_go(&way, goal, seconds)) {
            sk_vec3 at = trip_bot(&way).position;
            fail_at(__FILE__, __LINE__, "at %g Hz it only got to [%.1f, %.1f, %.1f]", way.hz, at.x,
                    at.y, at.z);
        }
        assert_between(way.crossed[kind], 1, 3);
        assert_int_equal(way.failures, 0);
        assert_int_equal(way.jams, 0);
        assert_near(trip_bot(&way).health, 100.0, 0.0);
        trip_close(&way);
    }
}
