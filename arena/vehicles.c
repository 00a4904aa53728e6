/* Vehicles: their kinds, their crews, and driving along a route. */
#include "match.h"

static const float ACCELERATION = 3.0f;
static const float TURN_RATE = 40.0f * SK_DEGREE;
static const float TURNING_SPEED_SHARE = 0.2f; /* of a wheeled one that faces well off its way */
static const float SHARP_TURN = 30.0f * SK_DEGREE;
static const float CLEARANCE_M = 1.0f;    /* what is lower is driven over */
static const float DEEPEST_DROP_M = 2.0f; /* it stops at a deeper one */
static const float ENGINE_RANGE_M = 250.0f;
static const float ENGINE_EVERY_S = 1.0f;

/* clang-format off */
const ari_chassis ari_chassis_table[ARENA_CHASSIS_COUNT] = {
    /* name              length width height tracked plating health armour             speed gun */
    [ARENA_TANK] =
    {"tank",             7.0f, 3.6f, 2.4f, true,  1.0f,  1000, {500, 200, 60, 40}, 8,  ARENA_CANNON},
    {"infantry_carrier", 6.7f, 3.1f, 2.5f, true,  0.6f,  700,  {60, 30, 20, 15},   9,  ARENA_AUTOCANNON},
    {"wheeled_carrier",  7.6f, 2.9f, 2.4f, false, 0.4f,  600,  {25, 15, 12, 10},   11, ARENA_MOUNTED_GUN},
    {"armoured_car",     5.5f, 2.4f, 2.3f, false, 0.25f, 450,  {15, 10, 10, 8},    13, ARENA_MOUNTED_GUN},
    {"truck",            7.5f, 2.5f, 2.9f, false, 0.0f,  400,  {0, 0, 0, 0},       11, SK_NONE},
    {"pickup",           5.2f, 1.9f, 1.8f, false, 0.0f,  250,  {0, 0, 0, 0},       15, ARENA_MOUNTED_GUN},
};
/* clang-format on */

const char *arena_chassis_name(arena_chassis chassis)
{
    return (uint32_t)chassis < ARENA_CHASSIS_COUNT ? ari_chassis_table[chassis].name : NULL;
}

void ari_fit_out_vehicle(arena_player_def *def)
{
    const ari_chassis *kind = &ari_chassis_table[def->chassis];
    def->health = kind->health;
    def->armour = 0.0f;
    def->weapons = kind->gun != SK_NONE ? 1U << kind->gun : 0U;
    def->gadgets = 0;
}

void ari_describe_vehicle(arena_chassis chassis, sk_unit_def *def)
{
    const ari_chassis *kind = &ari_chassis_table[chassis];
    def->kind = SK_KIND_VEHICLE;
    def->traits = kind->tracked ? SK_TRAIT_TRACKED : 0U;
    def->radius = 0.5f * kind->width;
    def->length = kind->length;
    def->height = kind->height;
    def->eye_height = kind->height;
    def->plating = kind->plating;
    def->max_health = kind->health;
}

void ari_list_vehicles(arena_match *match)
{
    match->vehicles.count = 0;
    match->drones.count = 0;
    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        if (ari_is_vehicle(&match->players[i])) {
            match->vehicles.numbers[match->vehicles.count++] = (uint16_t)i;
        } else if (ari_is_drone(&match->players[i])) {
            match->drones.numbers[match->drones.count++] = (uint16_t)i;
        }
    }
}

static bool rides_in(const arena_match *match, const ari_player *rider, const ari_player *vehicle)
{
    return rider->present && rider->vehicle == ari_number_of(match, vehicle);
}

static uint32_t count_crew(const arena_match *match, const ari_player *vehicle)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        count += rides_in(match, &match->players[i], vehicle) && ari_is_fit(&match->players[i]);
    }
    return count;
}

void ari_ride(const arena_match *match, ari_player *rider)
{
    rider->life.body = match->players[rider->vehicle].life.body;
}

void ari_kill_crew(arena_match *match, const ari_player *vehicle, const ari_blow *blow)
{
    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        if (rides_in(match, &match->players[i], vehicle)) {
            ari_kill(match, &match->players[i], blow);
        }
    }
}

static void put_down(arena_match *match, ari_player *rider)
{
    const ari_player *vehicle = &match->players[rider->vehicle];
    float yaw = vehicle->life.hull.yaw;
    float width = ari_chassis_table[vehicle->def.chassis].width;
    sk_vec3 aside = sk_scale(sk_direction(yaw + 0.5f * SK_PI, 0.0f), width);

    rider->vehicle = SK_NONE;
    sk_unit_set_vehicle(match->world, rider->unit, (sk_unit_id){0});
    ari_put_player(match, rider, sk_raised(ari_position(vehicle), CLEARANCE_M), yaw);
    ari_advance(&match->around, &rider->life.body, aside);
}

void ari_unload(arena_match *match, const ari_player *vehicle)
{
    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        if (rides_in(match, &match->players[i], vehicle)) {
            put_down(match, &match->players[i]);
        }
    }
}

sk_status arena_board(arena_match *match, uint32_t number, uint32_t vehicle)
{
    ari_player *rider = ari_find_player(match, number);
    const ari_player *host = ari_find_player(match, vehicle);
    if (rider == NULL || (host == NULL && vehicle != SK_NONE)) {
        return SK_NOT_FOUND;
    }
    if (ari_is_vehicle(rider) || ari_is_drone(rider) || (host != NULL && !ari_is_vehicle(host))) {
        return SK_BAD_ARGUMENT;
    }

    if (host == NULL) {
        if (rider->vehicle != SK_NONE) {
            put_down(match, rider);
        }
        return SK_OK;
    }

    sk_status status = sk_unit_set_vehicle(match->world, rider->unit, host->unit);
    if (status == SK_OK) {
        rider->vehicle = vehicle;
        ari_ride(match, rider);
        match->crowd.is_fresh = false;
    }
    return status;
}

sk_status arena_set_route(arena_match *match, uint32_t vehicle, const sk_vec3 *points,
                          uint32_t count, bool loops)
{
    ari_player *player = ari_find_player(match, vehicle);
    if (player == NULL) {
        return SK_NOT_FOUND;
    }
    if (!ari_is_vehicle(player) || count > ARENA_MAX_ROUTE_POINTS) {
        return SK_BAD_ARGUMENT;
    }

    ari_route route = {.count = count, .loops = loops};
    for (uint32_t i = 0; i < count; i++) {
        if (!sk_in_bounds(points[i])) {
            return SK_BAD_ARGUMENT;
        }
        route.points[i] = points[i];
    }

    player->route = route;
    player->life.hull.route_step = 0;
    return SK_OK;
}

/* Turns towards the route's next point, and returns the speed that suits. */
static float steer(ari_player *vehicle, float dt)
{
    const ari_chassis *kind = &ari_chassis_table[vehicle->def.chassis];
    const ari_route *route = &vehicle->route;
    ari_hull *hull = &vehicle->life.hull;
    if (hull->route_step >= route->count || hull->crew == 0 || (hull->faults & SK_UNIT_IMMOBILE)) {
        return 0.0f;
    }

    sk_vec3 way = sk_flat(sk_sub(route->points[hull->route_step], ari_position(vehicle)));
    if (sk_length(way) < kind->length) {
        hull->route_step =
            route->loops ? (hull->route_step + 1) % route->count : hull->route_step + 1;
        return 0.0f;
    }

    float turn = sk_wrap_angle(sk_yaw_of(way) - hull->yaw);
    hull->yaw = sk_wrap_angle(hull->yaw + sk_clamp(turn, -TURN_RATE * dt, TURN_RATE * dt));
    if (fabsf(turn) > SHARP_TURN) {
        return kind->tracked ? 0.0f : TURNING_SPEED_SHARE * kind->speed;
    }

    /* No faster than it could stop from at the point. */
    return sk_min(kind->speed, sqrtf(2.0f * ACCELERATION * sk_length(way)));
}

/* Moves along the ground. False when a wall or a drop is in the way. */
static bool roll(const arena_match *match, ari_player *vehicle, float distance)
{
    const sk_level *level = match->def.level;
    ari_body *body = &vehicle->life.body;
    sk_vec3 heading = sk_direction(vehicle->life.hull.yaw, 0.0f);
    sk_vec3 top = sk_add_scaled(sk_raised(ari_feet(body), CLEARANCE_M), heading, distance);
    sk_vec3 nose =
        sk_add_scaled(top, heading, 0.5f * ari_chassis_table[vehicle->def.chassis].length);
    float depth = CLEARANCE_M + DEEPEST_DROP_M;
    sk_hit hit = {.size = sizeof hit};

    if (sk_level_cast_ray(level, top, nose, SK_MASK_MOVE, match->mover_offsets, &hit) &&
        hit.normal.y < match->around.floor_normal_y) {
        return false;
    }
    if (!sk_level_cast_ray(level, top, sk_raised(top, -depth), SK_MASK_MOVE, match->mover_offsets,
                           &hit)) {
        return false;
    }

    ari_shift(body, sk_raised(sk_scale(heading, distance), CLEARANCE_M - hit.fraction * depth));
    body->footing = ARI_GROUNDED;
    body->floor_normal = hit.normal.y >= match->around.floor_normal_y ? hit.normal : sk_v3(0, 1, 0);
    return true;
}

void ari_drive(arena_match *match, ari_player *vehicle, float dt)
{
    ari_hull *hull = &vehicle->life.hull;
    vehicle->figures.living_s += dt;

    hull->noise_wait_s -= dt;
    if (hull->noise_wait_s <= 0.0f) {
        hull->noise_wait_s += ENGINE_EVERY_S;
        hull->crew = count_crew(match, vehicle);
        if (hull->speed > 0.0f) {
            ari_make_sound(match, vehicle, ENGINE_RANGE_M);
        }
    }

    float wanted = steer(vehicle, dt);
    hull->speed += sk_clamp(wanted - hull->speed, -2.0f * ACCELERATION * dt, ACCELERATION * dt);

    bool must_roll = hull->speed > 0.0f || vehicle->life.body.footing != ARI_GROUNDED;
    if (must_roll && !roll(match, vehicle, hull->speed * dt)) {
        hull->speed = 0.0f;
    }
    vehicle->life.body.velocity = sk_scale(sk_direction(hull->yaw, 0.0f), hull->speed);
}
