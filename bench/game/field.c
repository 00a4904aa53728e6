/* Where bots start, and where they go when they know of no enemy. */
#include "game/state.h"

#include <skirmish/level_queries.h>
#include <skirmish/squads.h>
#include <skirmish/waypoints.h>

#define WAYPOINT_GAP_M 64.0f
#define MOST_WAYPOINTS_ACROSS 60
#define SQUAD_SPREAD_M 8.0f
#define PATROL_M 100.0f
#define MOST_TRIES 1000000

static sk_vec3 field_centre(const bench_game *game)
{
    return sk_lerp(game->map->info.min, game->map->info.max, 0.5f);
}

static sk_vec3 field_size(const bench_game *game)
{
    float share = game->def.field_share > 0.0f ? game->def.field_share : 1.0f;
    return sk_scale(sk_sub(game->map->info.max, game->map->info.min), sqrtf(share));
}

static sk_place place_in_field(bench_game *game)
{
    sk_vec3 half = sk_scale(field_size(game), 0.5f);

    for (uint32_t tries = 0; tries < MOST_TRIES; tries++) {
        sk_place place = random_place(game->map, &game->random);
        sk_vec3 offset = sk_sub(place.position, field_centre(game));
        if (fabsf(offset.x) <= half.x && fabsf(offset.z) <= half.z) {
            return place;
        }
    }
    give_up("%s has no floor in its middle", game->map->name);
}

static sk_place walk_somewhere(bench_game *game, sk_place from, float metres)
{
    sk_vec3 direction = sk_direction(sk_random_between(&game->random, -SK_PI, SK_PI), 0.0f);
    sk_place reached;
    sk_level_walk(game->map->level, &from, sk_add_scaled(from.position, direction, metres),
                  &reached);
    return reached;
}

static bool find_spawn_point(bench_game *game, sk_place *place)
{
    const float reach_m = 2.0f;
    const bench_map *map = game->map;

    for (uint32_t tries = 0; tries < 20 * map->info.point_count; tries++) {
        sk_point point = {.size = sizeof point};
        sk_level_get_point(map->level, sk_random_below(&game->random, map->info.point_count),
                           &point);
        if (point.kind == SK_POINT_SPAWN &&
            sk_level_locate(map->level, point.position, reach_m, SK_NONE, place)) {
            return true;
        }
    }
    return false;
}

sk_place spawn_place(bench_game *game, const game_bot *bot)
{
    if (game->def.squad_size > 0) {
        sk_place home = game->squad_homes[number_of(game, bot) / game->def.squad_size];
        return walk_somewhere(game, home, sk_random_between(&game->random, 0.0f, SQUAD_SPREAD_M));
    }

    sk_place place;
    return game->def.uses_spawn_points && find_spawn_point(game, &place) ? place
                                                                         : place_in_field(game);
}

void form_squads(bench_game *game)
{
    uint32_t count = (game->capacity + game->def.squad_size - 1) / game->def.squad_size;
    game->squad_homes = allocate(count, sizeof *game->squad_homes);

    for (uint32_t i = 0; i < count; i++) {
        game->squad_homes[i] = place_in_field(game);

        sk_squad_def def;
        sk_squad_def_init(&def, sizeof def);
        def.group = 1 + i;
        assert_ok(sk_squad_create(game->world, &def));

        sk_order order;
        sk_order_init(&order, sizeof order);
        order.kind = SK_ORDER_PATROL;
        order.point_count = 2;
        order.points[0] = walk_somewhere(game, game->squad_homes[i], PATROL_M).position;
        order.points[1] = game->squad_homes[i].position;
        assert_ok(sk_squad_give_order(game->world, def.group, &order));
    }
}

/* Returns its number, or SK_NONE where there is no floor. */
static uint32_t add_waypoint(bench_game *game, float x_share, float z_share)
{
    sk_vec3 size = field_size(game);
    sk_vec3 wanted = sk_add(field_centre(game),
                            sk_v3((x_share - 0.5f) * size.x, 0.0f, (z_share - 0.5f) * size.z));
    sk_level_ground_at(game->map->level, wanted.x, wanted.z, &wanted);

    sk_place place;
    if (!sk_level_locate(game->map->level, wanted, WAYPOINT_GAP_M, SK_NONE, &place)) {
        return SK_NONE;
    }

    sk_waypoint waypoint;
    sk_waypoint_init(&waypoint, sizeof waypoint);
    waypoint.position = place.position;
    uint32_t index;
    return sk_waypoint_create(game->world, &waypoint, &index) == SK_OK ? index : SK_NONE;
}

static void join(sk_world *world, uint32_t waypoint, uint32_t other)
{
    if (waypoint != SK_NONE && other != SK_NONE) {
        assert_ok(sk_waypoint_link(world, waypoint, other, true));
    }
}

/* The map's own would draw everyone to one place. A lattice keeps the density even. */
void lay_waypoints(bench_game *game)
{
    sk_waypoint placed = {.size = sizeof placed};
    for (uint32_t i = 0; sk_level_get_waypoint(game->map->level, i, &placed) == SK_OK; i++) {
        assert_ok(sk_waypoint_destroy(game->world, i));
    }

    float across = sk_clamp(roundf(field_size(game).x / WAYPOINT_GAP_M), 2, MOST_WAYPOINTS_ACROSS);
    uint32_t last_row[MOST_WAYPOINTS_ACROSS] = {0};

    for (uint32_t z = 0; z < (uint32_t)across; z++) {
        for (uint32_t x = 0; x < (uint32_t)across; x++) {
            uint32_t made =
                add_waypoint(game, ((float)x + 0.5f) / across, ((float)z + 0.5f) / across);
            join(game->world, made, x > 0 ? last_row[x - 1] : SK_NONE);
            join(game->world, made, z > 0 ? last_row[x] : SK_NONE);
            last_row[x] = made;
        }
    }
}
