/* Stores what only a program can: a world's snapshot, its waypoints and a route. It works in the
 * current folder, which has map.level. */
#include "stored.h"

static uint8_t bytes[MOST_BYTES];

static sk_unit_id add_unit(sk_world *world, const sk_unit_def *def, sk_vec3 position, float yaw)
{
    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.position = position;
    state.yaw = yaw;
    state.health = 80.0f;

    sk_unit_id unit;
    MUST(sk_unit_create(world, def, &unit));
    MUST(sk_unit_set_state(world, unit, &state));
    return unit;
}

/* The even ones are a squad, and face the odd ones. */
static void add_soldier(sk_world *world, uint32_t number)
{
    bool is_in_squad = number % 2 == 0;

    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.key = FIRST_KEY + number;
    def.team = is_in_squad ? 1 : 2;
    def.group = is_in_squad ? GROUP : 0;
    sk_vec3 position = sk_v3(is_in_squad ? -10.0f : 10.0f, 0.0f, 18.0f + 2.0f * (float)number);
    sk_unit_id unit = add_unit(world, &def, position, is_in_squad ? -SK_PI / 2 : SK_PI / 2);

    sk_bot_def bot;
    sk_bot_def_init(&bot, sizeof bot);
    bot.level = 1 + number;
    MUST(sk_bot_create(world, unit, &bot));
    MUST(sk_unit_give_weapon(world, unit, 0, 20 + number, 90));
}

static void add_squad(sk_world *world)
{
    sk_squad_def def;
    sk_squad_def_init(&def, sizeof def);
    def.group = GROUP;
    MUST(sk_squad_create(world, &def));

    sk_order order;
    sk_order_init(&order, sizeof order);
    order.kind = SK_ORDER_ATTACK;
    order.point_count = 2;
    order.points[0] = sk_v3(0.0f, 0.0f, 20.0f);
    order.points[1] = sk_v3(20.0f, 0.0f, 20.0f);
    MUST(sk_squad_give_order(world, GROUP, &order));
}

static void add_drone(sk_world *world)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.key = DRONE_KEY;
    def.team = 1;
    def.kind = SK_KIND_DRONE;
    def.traits = SK_TRAIT_ANTI_TANK;

    sk_drone_def drone;
    sk_drone_def_init(&drone, sizeof drone);
    drone.lifetime_s = 120.0f;
    MUST(sk_drone_create(world, add_unit(world, &def, sk_v3(0.0f, 40.0f, 0.0f), 0.0f), &drone));
}

static void write_world(const sk_level *level)
{
    sk_world *world = create_world(level);
    for (uint32_t number = 0; number < SOLDIER_COUNT; number++) {
        add_soldier(world, number);
    }
    add_squad(world);
    add_drone(world);
    for (uint32_t step = 0; step < 40; step++) {
        play_step(world);
    }

    size_t size;
    MUST(sk_world_save(world, bytes, sizeof bytes, &size));
    MUST(sk_file_write("world.snapshot", bytes, size, NULL));

    MUST(sk_report_fight(world, sk_v3(20.0f, 0.0f, 20.0f), 3.0f));
    MUST(sk_world_save_waypoints(world, bytes, sizeof bytes, &size));
    MUST(sk_file_write("world.waypoints", bytes, size, NULL));
    sk_world_destroy(world);
}

static void write_route(void)
{
    sk_route *route;
    MUST(sk_route_create(100, NULL, &route));

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.position = sk_v3(-20.0f, 0.0f, 25.0f);
    state.velocity = sk_v3(8.0f, 0.0f, 0.0f);
    for (uint32_t step = 0; step < 80; step++) {
        MUST(sk_route_record(route, &state, 0, STEP_S));
        state.position = sk_add_scaled(state.position, state.velocity, STEP_S);
    }

    size_t size;
    MUST(sk_route_save(route, bytes, sizeof bytes, &size));
    MUST(sk_file_write("walk.route", bytes, size, NULL));
    sk_route_destroy(route);
}

int main(void)
{
    sk_level *level;
    MUST(sk_level_read_file("map.level", &level, NULL));
    write_world(level);
    write_route();
    sk_level_destroy(level);
    return 0;
}
