#include "ground.h"

#include "content/content.h"
#include "maps/maps.h"
#include "scenario/map.h"

#include <arena/arena.h>

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

typedef struct floor_piece {
    sk_vec3 corners[3];
    uint32_t polygon;
    double area_so_far; /* with this one's */
} floor_piece;

/* It takes whatever the skirmish command does. */
static sk_level *bake(const char *target, const char *map_in_pack)
{
    map_options options = map_options_default();
    options.pack_map = map_in_pack;

    scenario_map map = {0};
    sk_error error;
    if (map_load(&map, target, &options, &error) != SK_OK ||
        map_bake(&map, true, &error) != SK_OK) {
        give_up("%s", error.message);
    }

    sk_level *level = map.level;
    map.level = NULL;
    map_close(&map);
    return level;
}

static sk_level *find_level(const char *name)
{
    if (content_find(name) != NULL || access(name, F_OK) == 0) {
        return bake(name, NULL);
    }

    const char *colon = strrchr(name, ':');
    if (colon != NULL) {
        char pack[PATH_MAX];
        snprintf(pack, sizeof pack, "%.*s", (int)(colon - name), name);
        return bake(pack, colon + 1);
    }
    return strpbrk(name, "./") != NULL ? bake(name, NULL) : bake(test_map_pack(), name);
}

static void gather_floor(bench_map *map)
{
    size_t most = (size_t)map->info.polygon_count * (SK_MAX_POLYGON_CORNERS - 2);
    map->floor = allocate(most, sizeof *map->floor);
    double area = 0.0;

    sk_polygon polygon = {.size = sizeof polygon};
    for (uint32_t i = 0; sk_level_get_polygon(map->level, i, &polygon) == SK_OK; i++) {
        for (uint32_t j = 2; j < polygon.corner_count && polygon.region == map->info.main_region;
             j++) {
            sk_vec3 a = polygon.corners[0];
            sk_vec3 b = polygon.corners[j - 1];
            sk_vec3 c = polygon.corners[j];
            area += 0.5 * fabsf(sk_cross(sk_sub(b, a), sk_sub(c, a)).y);
            map->floor[map->floor_count++] = (floor_piece){{a, b, c}, i, area};
        }
    }
    if (map->floor_count == 0) {
        give_up("%s has no floor for bots to walk on", map->name);
    }
}

static void gather_pickups(bench_map *map)
{
    arena_def def = arena_def_default();
    def.level = map->level;

    arena_match *match;
    sk_error error;
    if (arena_create(&def, &match, &error) != SK_OK) {
        give_up("%s: %s", map->name, error.message);
    }

    arena_pickup pickup;
    while (arena_get_pickup(match, map->pickup_count, &pickup)) {
        map->pickups[map->pickup_count++] = pickup.def;
    }
    arena_destroy(match);
}

bench_map *open_map(const char *name)
{
    bench_map *map = allocate(1, sizeof *map);
    map->name = name;
    map->level = find_level(name);
    map->info.size = sizeof map->info;
    map->body.size = sizeof map->body;
    sk_level_get_info(map->level, &map->info);
    sk_level_get_body(map->level, &map->body);

    gather_floor(map);
    gather_pickups(map);
    return map;
}

void close_map(bench_map *map)
{
    sk_level_destroy(map->level);
    free(map->floor);
    free(map);
}

static const floor_piece *random_piece(const bench_map *map, sk_random *random)
{
    uint32_t low = 0;
    uint32_t high = map->floor_count - 1;
    double wanted = map->floor[high].area_so_far * sk_random_between(random, 0.0f, 1.0f);

    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (map->floor[middle].area_so_far < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &map->floor[low];
}

sk_place random_place(const bench_map *map, sk_random *random)
{
    const floor_piece *piece = random_piece(map, random);
    float across = sk_random_between(random, 0.0f, 1.0f);
    float outwards = sqrtf(sk_random_between(random, 0.0f, 1.0f));

    sk_vec3 far_side = sk_lerp(piece->corners[1], piece->corners[2], across);
    return (sk_place){sk_lerp(piece->corners[0], far_side, outwards), piece->polygon};
}
