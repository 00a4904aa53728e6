/* Levels, and the routes and waypoints that go with one. */
#include "fuzz/seal.h"
#include "fuzz/targets.h"
#include "fuzz/use.h"
#include "fuzz/yard.h"

#include <skirmish/vec3.h>
#include <skirmish/waypoints.h>

enum {
    IDLE_BOTS = 4
};

/* Its bots are of one team, so they have nothing to do but follow the ways. */
static sk_world *create_idle_world(void)
{
    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.level = yard_level();
    def.max_units = IDLE_BOTS;

    sk_world *world;
    assert_ok(sk_world_create(&def, &world, NULL));
    for (int count = 0; count < IDLE_BOTS; count++) {
        sk_unit_state state;
        sk_unit_state_init(&state, sizeof state);
        state.position = sk_v3(-16.0f + 6.0f * (float)count, 0.0f, 1.5f);

        sk_unit_id unit;
        assert_ok(sk_unit_create(world, NULL, &unit));
        assert_ok(sk_unit_set_team(world, unit, 1));
        assert_ok(sk_unit_set_state(world, unit, &state));
        assert_ok(sk_bot_create(world, unit, NULL));
    }
    return world;
}

static sk_status load_route(sk_world *world, blob input, sk_error *error)
{
    sk_route *route;
    sk_status status = sk_route_load(input.bytes, input.size, NULL, &route, error);
    if (status == SK_OK) {
        status = sk_world_add_route(world, route, NULL, 1.0f, NULL, error);
        sk_route_destroy(route);
    }
    return status;
}

static sk_status run_ways(blob input, sk_error *error)
{
    sk_world *world = create_idle_world();
    sk_status status = blob_starts_with(input, "SKRT")
                           ? load_route(world, input, error)
                           : sk_world_load_waypoints(world, input.bytes, input.size, error);
    if (status >= SK_OK) {
        assert_ok(sk_report_fight(world, sk_v3(0.0f, 0.0f, 0.0f), 1.0f));
        assert_ok(sk_world_apply_fights(world, 0.5f));
        use_world(world);
    }
    sk_world_destroy(world);
    return status;
}

static sk_status run(blob input, sk_error *error)
{
    seal_sections(input);
    if (blob_starts_with(input, "SKRT") || blob_starts_with(input, "SKWP")) {
        return run_ways(input, error);
    }

    sk_level *level;
    sk_status status = sk_level_load(input.bytes, input.size, NULL, &level, error);
    if (status == SK_OK) {
        use_level(level);
        sk_level_destroy(level);
    }
    return status;
}

static void add_link(sk_level_builder *builder, uint32_t kind)
{
    sk_link link;
    sk_link_init(&link, sizeof link);
    link.kind = kind;
    link.start = sk_v3(-2.0f, 0.0f, (float)kind - 4.0f);
    link.via = sk_v3(-1.0f, 0.0f, link.start.z);
    link.end = sk_v3(2.0f, 0.0f, link.start.z);
    link.mover = kind == SK_LINK_LIFT ? 0 : SK_NONE;
    sk_level_add_link(builder, &link);
}

/* Two floors, and a link of every kind between them. With so few triangles and polygons, most
 * changes fall on the other parts. */
static sk_level *build_islands(void)
{
    static const sk_vec3 floors[][4] = {
        {{-22, 0, -9}, {-22, 0, 9}, {-1.5f, 0, 9}, {-1.5f, 0, -9}},
        {{1.5f, 0, -9}, {1.5f, 0, 9}, {22, 0, 9}, {22, 0, -9}},
    };
    static const uint32_t quad[] = {0, 1, 2, 0, 2, 3};

    sk_level_builder *builder;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    for (size_t index = 0; index < COUNT_OF(floors); index++) {
        sk_level_add_polygon(builder, floors[index], 4, SK_AREA_GROUND);
        sk_level_add_triangles(builder, floors[index], 4, quad, 2, SK_MASK_SOLID, SK_NONE);
    }
    for (uint32_t kind = SK_LINK_WALK; kind <= SK_LINK_SWIM; kind++) {
        add_link(builder, kind);
    }

    sk_mover lift;
    sk_mover_init(&lift, sizeof lift);
    lift.kind = SK_MOVER_SHUTTLE;
    lift.travel = sk_v3(0.0f, 2.0f, 0.0f);
    sk_level_add_mover(builder, &lift);
    sk_level_add_triangles(builder, floors[0], 4, quad, 1, SK_MASK_MOVE, 0);

    sk_volume water;
    sk_volume_init(&water, sizeof water);
    water.kind = SK_VOLUME_WATER;
    water.min = sk_v3(-16.0f, 0.0f, -2.0f);
    water.max = sk_v3(-12.0f, 2.0f, 2.0f);
    sk_level_add_volume(builder, &water, &(sk_plane){{0.0f, 1.0f, 0.0f}, 1.5f}, 1);
    sk_level_add_level(builder, yard_level(), SK_PART_POINTS);

    sk_level *level;
    sk_error error;
    must(sk_level_build(builder, &level, &error), &error);
    sk_level_builder_destroy(builder);
    return level;
}

static void write_seeds(const char *folder)
{
    blob saved;
    BLOB_SAVE(&saved, sk_level_save, yard_level());
    write_seed(folder, "yard", saved);

    sk_level *islands = build_islands();
    BLOB_SAVE(&saved, sk_level_save, islands);
    write_seed(folder, "islands", saved);
    sk_level_destroy(islands);

    sk_route *route = yard_route();
    BLOB_SAVE(&saved, sk_route_save, route);
    write_seed(folder, "route", saved);
    sk_route_destroy(route);

    sk_world *world = create_idle_world();
    BLOB_SAVE(&saved, sk_world_save_waypoints, world);
    write_seed(folder, "waypoints", saved);
    sk_world_destroy(world);
}

const fuzz_target level_target = {"level", run, write_seeds};
