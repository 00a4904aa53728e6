/* Placing squads, vehicles and drones. A command places all that it names, or nothing. */
#include "master/desk.h"

#include "match/cast.h"
#include "match/groups.h"

#include <skirmish/level_queries.h>
#include <skirmish/maths.h>
#include <skirmish/paths.h>
#include <skirmish/vec3.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    USUAL_SQUAD_SIZE = 4,
    USUAL_CREW = 2
};

static const float ABREAST_M = 8.0f;
static const float DRONE_CLEARANCE_M = 1.0f; /* from the ground, a wall or a roof */

/* Behind the leader, every other member has a launcher: these two in turn. */
static const char *const SQUAD_KINDS[] = {"rifle", "grenadier", "anti_tank", "mixed", NULL};
static const uint32_t LAUNCHERS[][2] = {
    {0, 0},
    {1U << ARENA_UNDER_BARREL, 1U << ARENA_UNDER_BARREL},
    {1U << ARENA_SHOULDER_LAUNCHER, 1U << ARENA_SHOULDER_LAUNCHER},
    {1U << ARENA_UNDER_BARREL, 1U << ARENA_SHOULDER_LAUNCHER},
};

/* What every placing command has. */
typedef struct placement {
    uint32_t team;
    sk_vec3 at;
    float yaw;
    uint32_t first; /* among the desk's placed units */
} placement;

static placement read_placement(const master *desk, request *asked)
{
    placement where = {.first = desk->placed_count};
    where.team = request_whole(asked, request_need(asked, "team"), 1, ARENA_MAX_TEAMS, 1);
    where.at = request_point(asked, request_need(asked, "at"), where.at);
    where.yaw = request_number(asked, "yaw", -360.0f, 360.0f, 0.0f) * SK_DEGREE;
    return where;
}

static void check_room(const master *desk, request *asked, uint32_t count)
{
    if (desk->placed_count + count > MASTER_MAX_UNITS) {
        request_fail(asked, "%u more would be over the limit of %d placed units; there are %u",
                     count, MASTER_MAX_UNITS, desk->placed_count);
    }
}

/* As in "Infantry carrier 3". */
static void make_up_name(master *desk, const char *kind, char name[ARENA_NAME_BYTES])
{
    do {
        (void)snprintf(name, ARENA_NAME_BYTES, "%s %u", kind, ++desk->names_taken);
    } while (cast_names_a_unit(desk->plan, name));

    name[0] = (char)toupper((unsigned char)name[0]);
    for (char *gap = strchr(name, '_'); gap != NULL; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
}

/* Gives its id, or SK_NONE after a fault. */
static uint32_t admit(master *desk, request *asked, const scenario_unit *unit)
{
    uint32_t id;
    if (asked->status != SK_OK) {
        return SK_NONE;
    }

    asked->status = match_admit(desk->game, unit, &id, &asked->fault);
    if (asked->status != SK_OK) {
        return SK_NONE;
    }
    desk->placed[desk->placed_count++] = (placed_unit){desk_refer(desk, id), desk->game->time_s};
    return id;
}

/* Replies with the ids of those placed, or after a fault takes them out again. */
static void conclude(master *desk, request *asked, const placement *where)
{
    while (asked->status != SK_OK && desk->placed_count > where->first) {
        desk_dismiss(desk, desk->placed[desk->placed_count - 1].member.id);
    }

    json_t *ids = json_array();
    for (uint32_t index = where->first; index < desk->placed_count; index++) {
        json_array_append_new(ids, json_integer(desk->placed[index].member.id));
    }
    json_object_set_new(asked->reply, "units", ids);
}

/* The key of a placed squad that is gone, or else a new one. */
static uint64_t find_free_group(const master *desk, request *asked)
{
    sk_order order = {.size = sizeof order};
    uint64_t group = desk->first_placed_group + 1;
    while (sk_squad_get_order(desk_world(desk), group, &order) == SK_OK) {
        group++;
    }

    if (group > desk->first_placed_group + MASTER_MAX_SQUADS) {
        request_fail(asked, "there are %d placed squads, which is the limit", MASTER_MAX_SQUADS);
    }
    return group;
}

/* As far towards its place in the formation as one can walk. */
static sk_vec3 find_start(const master *desk, const placement *where, sk_vec3 offset)
{
    const sk_level *level = desk->plan->map.level;
    sk_place leader;
    sk_place reached = {.position = where->at};

    if (sk_level_locate(level, where->at, 1.0f, SK_NONE, &leader)) {
        sk_level_walk(level, &leader, sk_add(where->at, offset), &reached);
    }
    return reached.position;
}

void place_squad(master *desk, request *asked)
{
    placement where = read_placement(desk, asked);
    uint32_t kind = request_choice(asked, "kind", SQUAD_KINDS, 0);
    uint32_t size = request_whole(asked, "size", 1, SK_MAX_SQUAD_SIZE, USUAL_SQUAD_SIZE);
    uint32_t top_level = sk_tuning_level_count(desk->plan->tuning);
    uint32_t level = request_whole(asked, "level", 1, top_level, top_level);

    scenario_group group = {.team = where.team};
    sk_order_init(&group.order, sizeof group.order);
    sk_squad_def_init(&group.squad, sizeof group.squad);
    group.squad.formation = request_choice(asked, "formation", scenario_formation_names, 0);
    group.squad.abilities &= ~MASTER_DISTRACTIONS;
    group.squad.group = find_free_group(desk, asked);

    where.at = desk_put_on_mesh(desk, asked, where.at);
    check_room(desk, asked, size);
    if (!request_is_sound(asked)) {
        return;
    }

    make_up_name(desk, "squad", group.name);
    for (uint32_t place = 0; place < size; place++) {
        scenario_unit unit = scenario_soldier(&group);
        (void)snprintf(unit.name, sizeof unit.name, "%.40s%c", group.name, (char)('a' + place));
        unit.pinned = true;
        unit.player.is_extra = true;
        unit.player.bot_level = level;
        unit.player.weapons |= place % 2 == 1 ? LAUNCHERS[kind][place / 2 % 2] : 0U;
        unit.player.has_start = true;
        unit.player.yaw = where.yaw;
        unit.player.start =
            find_start(desk, &where, scenario_formation_offset(&group.squad, where.yaw, place));
        admit(desk, asked, &unit);
    }

    if (asked->status == SK_OK) {
        asked->status = groups_add(desk->game, desk->plan, &group, &asked->fault);
    }
    json_object_set_new(asked->reply, "squad", json_integer((json_int_t)group.squad.group));
    conclude(desk, asked, &where);
}

static scenario_unit model_machine(const placement *where, unit_control control)
{
    scenario_unit unit = {
        .control = control, .player = arena_player_def_default(), .quarry = SK_NONE};
    unit.player.is_bot = false;
    unit.player.respawns = false;
    unit.player.team = where->team;
    unit.player.has_start = true;
    unit.player.start = where->at;
    unit.player.yaw = where->yaw;
    return unit;
}

static arena_chassis read_chassis(request *asked)
{
    const char *names[ARENA_CHASSIS_COUNT] = {0};
    for (uint32_t chassis = ARENA_TANK; chassis < ARENA_CHASSIS_COUNT; chassis++) {
        names[chassis - ARENA_TANK] = arena_chassis_name((arena_chassis)chassis);
    }
    return (arena_chassis)(ARENA_TANK + request_choice(asked, "kind", names, 0));
}

void place_vehicle(master *desk, request *asked)
{
    placement where = read_placement(desk, asked);
    arena_chassis chassis = read_chassis(asked);
    uint32_t crew = request_whole(asked, "crew", 0, MASTER_MAX_CREW, USUAL_CREW);

    where.at = desk_put_on_mesh(desk, asked, where.at);
    check_room(desk, asked, 1 + crew);
    if (!request_is_sound(asked)) {
        return;
    }

    scenario_unit vehicle = model_machine(&where, CONTROL_VEHICLE);
    vehicle.player.chassis = chassis;
    make_up_name(desk, arena_chassis_name(chassis), vehicle.name);
    uint32_t id = admit(desk, asked, &vehicle);

    for (uint32_t seat = 1; seat <= crew; seat++) {
        scenario_unit rider = model_machine(&where, CONTROL_CREW);
        rider.vehicle = id;
        rider.player.is_extra = true;
        (void)snprintf(rider.name, sizeof rider.name, "%.40s crew %u", vehicle.name, seat);
        admit(desk, asked, &rider);
    }
    conclude(desk, asked, &where);
}

/* Goes from a point along `way`, and stops short of any scenery. */
static sk_vec3 fly_clear(const master *desk, sk_vec3 from, sk_vec3 way)
{
    sk_vec3 margin = sk_scale(sk_normalized(way), DRONE_CLEARANCE_M);
    sk_vec3 beyond = sk_add(way, margin);
    sk_hit hit = {.size = sizeof hit};

    if (!sk_level_cast_ray(desk->plan->map.level, from, sk_add(from, beyond), SK_MASK_MOVE,
                           arena_mover_offsets(desk->game->arena), &hit)) {
        return sk_add(from, way);
    }
    float free_m = sk_max(hit.fraction * sk_length(beyond) - DRONE_CLEARANCE_M, 0.0f);
    return sk_add_scaled(from, sk_normalized(way), free_m);
}

void place_drones(master *desk, request *asked)
{
    const char *const kinds[] = {arena_drone_name(ARENA_ANTI_PERSONNEL_DRONE),
                                 arena_drone_name(ARENA_ANTI_TANK_DRONE), NULL};

    placement where = read_placement(desk, asked);
    scenario_unit drone = model_machine(&where, CONTROL_DRONE);
    drone.player.drone =
        (arena_drone)(ARENA_ANTI_PERSONNEL_DRONE + request_choice(asked, "kind", kinds, 0));
    uint32_t count = request_whole(asked, "count", 1, MASTER_MAX_FLIGHT, 1);
    bool is_autonomous = request_switch(asked, "autonomous", true);
    desk_read_autonomy(asked, &drone.player.autonomy);

    check_room(desk, asked, count);
    if (!request_is_sound(asked)) {
        return;
    }

    sk_vec3 rise = sk_v3(0.0f, drone.player.autonomy.height - DRONE_CLEARANCE_M, 0.0f);
    sk_vec3 middle = fly_clear(desk, sk_raised(where.at, DRONE_CLEARANCE_M), rise);
    sk_vec3 right = sk_direction(where.yaw - 0.5f * SK_PI, 0.0f);

    for (uint32_t index = 0; index < count; index++) {
        float aside = ((float)index - 0.5f * (float)(count - 1)) * ABREAST_M;
        drone.player.start = fly_clear(desk, middle, sk_scale(right, aside));
        make_up_name(desk, "drone", drone.name);

        uint32_t id = admit(desk, asked, &drone);
        if (id != SK_NONE) {
            /* A pilot's touch ends the autonomy that a drone starts with. Letting go also tells the
             * world where it is, so that a command can select it before the next step. */
            uint32_t player = desk->game->cast[id].player;
            arena_pilot_drone(desk->game->arena, player, !is_autonomous);
            arena_pilot_drone(desk->game->arena, player, false);
        }
    }
    conclude(desk, asked, &where);
}
