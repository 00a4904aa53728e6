/* Orders for squads, vehicles and drones, and drones' autonomy. */
#include "master/desk.h"

#include <skirmish/vec3.h>

static const float WIDEST_ORDER_M = 1000.0f;
static const float FARTHEST_M = 100000.0f;

static void take_command(master *desk, uint32_t group)
{
    sk_squad_def *squad = &desk->plan->groups.items[group - 1].squad;
    squad->abilities &= ~MASTER_DISTRACTIONS;
    sk_squad_set(desk_world(desk), squad);
}

void order_squad(master *desk, request *asked)
{
    sk_order order;
    sk_order_init(&order, sizeof order);

    uint32_t group = request_whole(asked, request_need(asked, "squad"), 1, UINT32_MAX, 0);
    if (sk_squad_get_order(desk_world(desk), group, &(sk_order){.size = sizeof order}) != SK_OK) {
        request_fail(asked, "there is no squad %u", group);
    }

    order.kind = request_choice(asked, request_need(asked, "order"), scenario_order_names, 0);
    order.radius = request_number(asked, "radius", 1.0f, WIDEST_ORDER_M, order.radius);
    order.point_count = request_points(asked, "points", order.points, SK_MAX_ORDER_POINTS);
    if (order.point_count == 0 && order.kind != SK_ORDER_HOLD) {
        request_fail(asked, "an order to %s needs `points`", scenario_order_names[order.kind]);
    }
    for (uint32_t index = 0; index < order.point_count; index++) {
        order.points[index] = desk_put_on_mesh(desk, asked, order.points[index]);
    }

    if (request_is_sound(asked) &&
        desk_check(asked, sk_squad_give_order(desk_world(desk), group, &order), "the order")) {
        take_command(desk, group);
    }
}

static bool has_driver(const match *game, const match_member *vehicle)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        arena_player rider;
        if (arena_get_player(game->arena, game->cast[id].player, &rider) && rider.alive &&
            rider.vehicle == vehicle->player) {
            return true;
        }
    }
    return false;
}

static void check_can_drive(const master *desk, request *asked, const match_member *vehicle)
{
    const char *name = vehicle->unit.name;
    if (vehicle->state.chassis == ARENA_ON_FOOT) {
        request_fail(asked, "%s is no vehicle", name);
    } else if (!vehicle->state.alive || (vehicle->state.flags & SK_UNIT_IMMOBILE) != 0) {
        request_fail(asked, "%s is %s", name, vehicle->state.alive ? "immobilised" : "destroyed");
    } else if (!has_driver(desk->game, vehicle)) {
        request_fail(asked, "%s has no crew to drive it", name);
    }
}

void order_vehicle(master *desk, request *asked)
{
    sk_vec3 points[ARENA_MAX_ROUTE_POINTS];
    const match_member *vehicle = desk_read_member(desk, asked, "unit");
    uint32_t count =
        request_points(asked, request_need(asked, "points"), points, ARENA_MAX_ROUTE_POINTS);
    bool loops = request_switch(asked, "loop", false);
    if (vehicle == NULL) {
        return;
    }

    check_can_drive(desk, asked, vehicle);
    if (request_is_sound(asked)) {
        sk_status status =
            arena_set_route(desk->game->arena, vehicle->player, points, count, loops && count > 0);
        desk_check(asked, status, "the route");
    }
}

typedef struct flight {
    match_member *drones[MASTER_MAX_UNITS];
    uint32_t count;
} flight;

/* Living drones that nobody flies. */
static void read_flight(const master *desk, request *asked, flight *out)
{
    uint32_t ids[MASTER_MAX_UNITS];
    uint32_t count = request_ids(asked, request_need(asked, "units"), ids, MASTER_MAX_UNITS);
    if (count == 0) {
        request_fail(asked, "`units` names no drone");
    }

    out->count = 0;
    for (uint32_t index = 0; index < count; index++) {
        match_member *drone = desk_find_drone(desk, asked, ids[index]);
        if (drone != NULL && drone == desk_follow(desk, desk->pilot.drone)) {
            request_fail(asked, "%s is being flown: release it first", drone->unit.name);
        } else if (drone != NULL) {
            out->drones[out->count++] = drone;
        }
    }
}

bool desk_is_autonomous(const master *desk, const match_member *drone)
{
    sk_drone_state state = {.size = sizeof state};
    return sk_drone_get_state(desk_world(desk), drone->state.unit, &state) == SK_OK;
}

static void check_quarry(request *asked, const match_member *drone, const match_member *quarry)
{
    const arena_player *state = &quarry->state;
    const char *name = quarry->unit.name;

    if (state->team == drone->state.team) {
        request_fail(asked, "%s is on the side of %s", name, drone->unit.name);
    } else if (state->drone != ARENA_NO_DRONE) {
        request_fail(asked, "%s is a drone, and drones do not attack drones", name);
    } else if (!state->alive || (state->flags & SK_UNIT_DOWNED) != 0) {
        request_fail(asked, "%s is out of the fight", name);
    } else if (state->vehicle != SK_NONE) {
        request_fail(asked, "%s is in a vehicle: attack that", name);
    }
}

void order_drones(master *desk, request *asked)
{
    flight chosen;
    read_flight(desk, asked, &chosen);
    if (request_has(asked, "hunt_at") == request_has(asked, "attack")) {
        request_fail(asked, "give either `hunt_at` or `attack`");
    }

    sk_vec3 area = request_point(asked, "hunt_at", (sk_vec3){0});
    const match_member *quarry =
        request_has(asked, "attack") ? desk_read_member(desk, asked, "attack") : NULL;

    for (uint32_t index = 0; index < chosen.count; index++) {
        const match_member *drone = chosen.drones[index];
        if (!desk_is_autonomous(desk, drone)) {
            request_fail(asked, "%s takes no orders until its autonomy is on", drone->unit.name);
        } else if (quarry != NULL) {
            check_quarry(asked, drone, quarry);
        }
    }

    for (uint32_t index = 0; index < chosen.count && request_is_sound(asked); index++) {
        sk_unit_id drone = chosen.drones[index]->state.unit;
        sk_status status = quarry != NULL
                               ? sk_drone_attack(desk_world(desk), drone, quarry->state.unit)
                               : sk_drone_hunt_at(desk_world(desk), drone, area);
        desk_check(asked, status, "the order");
    }
}

void desk_read_autonomy(request *asked, sk_drone_def *autonomy)
{
    if (request_has(asked, "targets")) {
        autonomy->targets = 1 + request_choice(asked, "targets", scenario_prey_names, 0);
    }

    autonomy->speed = request_number(asked, "speed", 1.0f, 200.0f, autonomy->speed);
    autonomy->height = request_number(asked, "height", 2.0f, 2000.0f, autonomy->height);
    autonomy->search_radius =
        request_number(asked, "search_radius", 0.0f, FARTHEST_M, autonomy->search_radius);
    autonomy->lifetime_s =
        request_number(asked, "lifetime", 1.0f, (float)SCENARIO_MAX_SECONDS, autonomy->lifetime_s);
}

static bool selects(const master *desk, const sk_drone_selection *selection, uint32_t id)
{
    for (uint32_t index = 0; index < selection->linked_count; index++) {
        if (desk_follow(desk, (member_ref){id, selection->linked[index]}) != NULL) {
            return true;
        }
    }
    return selection->linked_count == 0 &&
           sk_distance(desk->game->cast[id].state.position, selection->centre) <= selection->radius;
}

/* Each drone keeps those of its settings that the command leaves out. The library gives none back,
 * so they are remembered in the cast. */
static void apply_settings(master *desk, request *asked, const sk_drone_selection *selection)
{
    for (uint32_t id = 0; id < desk->game->cast_size; id++) {
        match_member *member = &desk->game->cast[id];
        if (member->state.alive && member->state.drone != ARENA_NO_DRONE &&
            selects(desk, selection, id) && desk_is_autonomous(desk, member)) {
            desk_read_autonomy(asked, &member->unit.player.autonomy);
            sk_drone_create(desk_world(desk), member->state.unit, &member->unit.player.autonomy);
        }
    }
}

/* The drones of `units`, which go into `linked`, or else all within `radius` of `at`. */
static void read_selection(const master *desk, request *asked, sk_unit_id *linked,
                           sk_drone_selection *out)
{
    sk_drone_selection_init(out, sizeof *out);
    if (request_has(asked, "units") == request_has(asked, "at")) {
        request_fail(asked, "give either `units`, or `at` and `radius`");
    } else if (request_has(asked, "at")) {
        out->centre = request_point(asked, "at", out->centre);
        out->radius = request_number(asked, request_need(asked, "radius"), 0.0f, FARTHEST_M, 0.0f);
    } else {
        flight chosen;
        read_flight(desk, asked, &chosen);
        for (uint32_t index = 0; index < chosen.count; index++) {
            linked[index] = chosen.drones[index]->state.unit;
        }
        out->linked = linked;
        out->linked_count = chosen.count;
    }
}

void set_autonomy(master *desk, request *asked)
{
    sk_unit_id linked[MASTER_MAX_UNITS];
    sk_drone_selection selection;
    sk_drone_def autonomy;
    sk_drone_def_init(&autonomy, sizeof autonomy);

    bool is_on = request_switch(asked, request_need(asked, "on"), false);
    read_selection(desk, asked, linked, &selection);
    desk_read_autonomy(asked, &autonomy);
    if (!request_is_sound(asked)) {
        return;
    }

    uint32_t count = 0;
    sk_status status = is_on ? sk_drones_enable(desk_world(desk), &selection, &autonomy, &count)
                             : sk_drones_disable(desk_world(desk), &selection, &count);
    if (desk_check(asked, status, "the drones' autonomy") && is_on) {
        apply_settings(desk, asked, &selection);
    }
    json_object_set_new(asked->reply, "count", json_integer(count));
}
