#include "fuzz/use.h"

#include "report/level_report.h"

#include <skirmish/bake.h>
#include <skirmish/level_queries.h>
#include <skirmish/paths.h>
#include <skirmish/vec3.h>

enum {
    QUERIES = 6,
    MOST_CORNERS = 16,
    BOTS = 3,
    STEPS = 20,
    MOST_BAKED_TRIANGLES = 400,
    BAKED_ONE_IN = 4
};

static const float STEP_S = 0.1f;
static const float MOST_BAKED_EXTENT_M = 48.0f;

static sk_level_info info_of(const sk_level *level)
{
    sk_level_info info = {.size = sizeof info};
    assert_ok(sk_level_get_info(level, &info));
    return info;
}

/* Just over a polygon or a triangle, since a place drawn from the bounds would meet nothing. */
static sk_vec3 pick_place(const sk_level *level, sk_random *random)
{
    sk_level_info info = info_of(level);
    sk_polygon polygon = {.size = sizeof polygon};
    sk_triangle triangle = {.size = sizeof triangle};
    const sk_vec3 *corners = triangle.corners;

    if (info.polygon_count > 0) {
        assert_ok(
            sk_level_get_polygon(level, sk_random_below(random, info.polygon_count), &polygon));
        corners = polygon.corners;
    } else if (info.triangle_count > 0) {
        assert_ok(
            sk_level_get_triangle(level, sk_random_below(random, info.triangle_count), &triangle));
    }
    return sk_raised(sk_lerp(sk_lerp(corners[0], corners[1], 0.5f), corners[2], 0.3f), 0.5f);
}

static void cast(const sk_level *level, sk_vec3 from, sk_vec3 to, const sk_vec3 *mover_offsets)
{
    sk_hit hit = {.size = sizeof hit};
    sk_level_blocked(level, from, to, SK_MASK_SIGHT, mover_offsets);
    sk_level_cast_ray(level, from, to, SK_MASK_SHOT, mover_offsets, &hit);
    assert_between(hit.fraction, 0.0, 1.0);
    sk_level_cast_capsule(level, from, to, 0.4f, 1.8f, SK_MASK_MOVE, mover_offsets, &hit);
    assert_between(hit.fraction, 0.0, 1.0);

    sk_vec3 ground;
    uint32_t volumes[4];
    sk_level_ground_at(level, from.x, from.z, &ground);
    sk_level_touched_volumes(level, from, sk_raised(from, 2.0f), volumes, COUNT_OF(volumes));
}

static void find_way(const sk_level *level, sk_path_finder *finder, sk_vec3 from, sk_vec3 to)
{
    sk_place start;
    if (sk_level_locate(level, from, 3.0f, SK_NONE, &start)) {
        sk_level_walk(level, &start, to, NULL);
    }

    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    query.from = from;
    query.to = to;

    sk_corner corners[MOST_CORNERS];
    sk_path path = {.size = sizeof path};
    if (sk_path_find(finder, &query, corners, MOST_CORNERS, &path) >= SK_OK) {
        require(path.corner_count <= MOST_CORNERS && !isnan(path.length));
    }
}

static void query(const sk_level *level)
{
    sk_path_finder *finder;
    assert_ok(sk_path_finder_create(level, NULL, &finder));
    sk_vec3 *at_rest = calloc(info_of(level).mover_count + 1, sizeof *at_rest);
    sk_random random;
    sk_random_seed(&random, 1, 0);

    for (int round = 0; round < QUERIES; round++) {
        sk_vec3 from = pick_place(level, &random);
        sk_vec3 to = pick_place(level, &random);
        cast(level, from, to, at_rest);
        find_way(level, finder, from, to);
    }
    free(at_rest);
    sk_path_finder_destroy(finder);
}

static void check_that_it_loads_again(const sk_level *level)
{
    blob saved;
    BLOB_SAVE(&saved, sk_level_save, level);

    sk_level *again;
    sk_error error;
    must(sk_level_load(saved.bytes, saved.size, NULL, &again, &error), &error);
    sk_level_destroy(again);
    free(saved.bytes);
}

static void describe(const sk_level *level)
{
    sk_drawer drawer = reading_drawer();
    assert_ok(sk_level_draw(level, &drawer));

    json_t *report = json_object();
    sk_error error;
    if (level_to_json(level, report, &error) == SK_OK) {
        print_level_report(nowhere(), report);
    }
    json_decref(report);
}

/* The arena may refuse a level, such as one without spawns, but must play one that it takes. */
static void play(const sk_level *level)
{
    arena_def def = arena_def_default();
    def.level = level;
    def.max_players = BOTS;
    def.mode = info_of(level).hash % 2 == 0 ? ARENA_CAPTURE_THE_FLAG : ARENA_DEATHMATCH;

    arena_match *game;
    if (arena_create(&def, &game, NULL) != SK_OK) {
        return;
    }

    arena_player_def bot = arena_player_def_default();
    for (uint32_t count = 0, number; count < BOTS; count++) {
        arena_add_player(game, &bot, &number, NULL);
    }
    for (int step = 0; step < STEPS; step++) {
        assert_ok(arena_step(game, STEP_S));
    }
    arena_destroy(game);
}

/* Loading is most of a run, so it is done again for one level in four. */
void use_level(const sk_level *level)
{
    query(level);
    describe(level);
    play(level);
    if (info_of(level).hash % 4 == 0) {
        check_that_it_loads_again(level);
    }
}

sk_level *bake_now_and_then(const sk_level *geometry, blob input)
{
    sk_level_info info = info_of(geometry);
    sk_vec3 extent = sk_sub(info.max, info.min);
    if (sk_hash(0, input.bytes, input.size) % BAKED_ONE_IN != 0 ||
        info.triangle_count > MOST_BAKED_TRIANGLES ||
        fmaxf(extent.x, extent.z) > MOST_BAKED_EXTENT_M) {
        return NULL;
    }

    sk_bake_options options;
    sk_bake_options_init(&options, sizeof options);
    options.cell_size = 0.4f;

    sk_level *baked;
    return sk_bake(geometry, &options, &baked, NULL) == SK_OK ? baked : NULL;
}
