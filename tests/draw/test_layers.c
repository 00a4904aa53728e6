/* Drawings of small worlds, in which the right shapes are known. */
#include "sketch.h"

static counting_allocator memory;
static sk_level *level;
static sk_world *world;

static int open_yard(void **unused)
{
    (void)unused;
    const sk_vec3 floor[] = {{-30, 0, -30}, {-30, 0, 30}, {30, 0, 30}, {30, 0, -30}};
    sk_link jump;
    sk_link_init(&jump, sizeof jump);
    jump.kind = SK_LINK_JUMP;
    jump.start = sk_v3(20, 0, 20);
    jump.end = sk_v3(24, 0, 20);

    sk_level_builder *builder;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    assert_ok(sk_level_add_polygon(builder, floor, 4, SK_AREA_GROUND));
    assert_ok(sk_level_add_link(builder, &jump));
    assert_ok(sk_level_build(builder, &level, NULL));
    sk_level_builder_destroy(builder);

    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    counting_allocator_init(&memory);
    def.level = level;
    def.allocator = &memory.hooks;
    assert_ok(sk_world_create(&def, &world, NULL));
    return 0;
}

static int close_yard(void **unused)
{
    (void)unused;
    sk_world_destroy(world);
    sk_level_destroy(level);
    return 0;
}

static sk_unit_id add_unit(uint32_t kind, uint32_t team, sk_vec3 position)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.kind = kind;
    def.team = team;
    def.group = team;

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.position = position;

    sk_unit_id unit;
    assert_ok(sk_unit_create(world, &def, &unit));
    assert_ok(sk_unit_set_state(world, unit, &state));
    return unit;
}

static sk_unit_id add_bot(sk_vec3 position)
{
    sk_unit_id unit = add_unit(SK_KIND_SOLDIER, 1, position);
    assert_ok(sk_bot_create(world, unit, NULL));
    return unit;
}

static void run(uint32_t steps)
{
    for (uint32_t step = 0; step < steps; step++) {
        assert_ok(sk_world_step(world, 0.05f));
    }
}

TEST(a_level_gives_its_polygons_and_links)
{
    sk_drawer drawer = sketch_begin(SK_LAYER_ALL);
    assert_ok(sk_level_draw(level, &drawer));

    assert_int_equal(sketch_count(SK_SHAPE_POLYGON), 1);
    assert_int_equal(sketch_get(SK_SHAPE_POLYGON, 0)->count, 4);
    assert_int_equal(sketch_get(SK_SHAPE_ARC, 0)->ink.layer, SK_LAYER_LINKS);
    assert_at(sketch_get(SK_SHAPE_ARC, 0)->points[1], sk_v3(24, 0, 20));
}

TEST(a_drawer_with_only_lines_gets_every_shape_as_lines)
{
    sk_drawer drawer = sketch_begin(SK_LAYER_ALL);
    drawer = (sk_drawer){.size = sizeof drawer, .layers = SK_LAYER_ALL, .line = drawer.line};
    assert_ok(sk_level_draw(level, &drawer));

    const stroke *border = sketch_get(SK_SHAPE_LINE, 0);
    assert_int_equal(border->count, 5);
    assert_at(border->points[4], border->points[0]);

    const stroke *leap = sketch_get(SK_SHAPE_LINE, 1);
    assert_at(leap->points[leap->count / 2], sk_v3(22, 1, 20));
    assert_at(leap->points[leap->count - 1], sk_v3(24, 0, 20));
}

TEST(a_bot_is_drawn_to_see_only_what_it_sees)
{
    sk_unit_id bot = add_bot(sk_v3(0, 0, 0));
    add_unit(SK_KIND_SOLDIER, 2, sk_v3(1, 0, -10));
    add_unit(SK_KIND_SOLDIER, 2, sk_v3(0, 0, 10));
    run(20);
    sketch_world(world, SK_LAYER_VIEW_CONES | SK_LAYER_CONTACTS);

    const stroke *view = sketch_get(SK_SHAPE_CONE, 0);
    assert_int_equal(sketch_count(SK_SHAPE_CONE), 1);
    assert_int_equal(view->ink.unit.slot, bot.slot);
    assert_at(view->cone.apex, sk_v3(0, 1.56f, 0));

    assert_int_equal(sketch_count(SK_SHAPE_LINE) + sketch_count(SK_SHAPE_POINT), 1);
    assert_at(sketch_get(SK_SHAPE_LINE, 0)->points[1], sk_v3(1, 0, -10));
}

TEST(a_path_leads_from_the_bot_to_a_placed_waypoint)
{
    sk_waypoint well;
    sk_waypoint_init(&well, sizeof well);
    well.position = sk_v3(-20, 0, 5);
    strcpy(well.name, "well");
    assert_ok(sk_waypoint_create(world, &well, &(uint32_t){0}));
    add_bot(sk_v3(3, 0, 0));
    run(10);

    sketch_world(world, SK_LAYER_WAYPOINTS);
    assert_string_equal(sketch_get(SK_SHAPE_TEXT, 0)->text, "well");
    assert_at(sketch_get(SK_SHAPE_CIRCLE, 0)->points[0], well.position);

    sketch_world(world, SK_LAYER_PATHS);
    const stroke *path = sketch_get(SK_SHAPE_LINE, 0);
    assert_at(path->points[0], sk_v3(3, 0, 0));
    assert_between(sk_distance(path->points[path->count - 1], well.position), 0, 3);
}

TEST(a_drawer_can_ask_for_one_unit)
{
    add_bot(sk_v3(0, 0, 0));
    sk_unit_id second = add_bot(sk_v3(5, 0, 0));
    run(2);

    sk_drawer drawer = sketch_begin(SK_LAYER_VIEW_CONES);
    drawer.unit = second;
    assert_ok(sk_world_draw(world, &drawer));
    assert_int_equal(sketch_count(SK_SHAPE_CONE), 1);
    assert_near(sketch_get(SK_SHAPE_CONE, 0)->cone.apex.x, 5, 0.01);
}

TEST(a_sleeping_squad_says_so_and_has_no_view)
{
    sk_squad_def squad;
    sk_squad_def_init(&squad, sizeof squad);
    squad.group = 1;
    add_bot(sk_v3(0, 0, 0));
    assert_ok(sk_squad_create(world, &squad));
    assert_ok(sk_world_set_observers(world, &(sk_vec3){5000, 0, 0}, 1));
    run(40);

    sketch_world(world, SK_LAYER_DETAIL | SK_LAYER_VIEW_CONES);
    assert_string_equal(sketch_get(SK_SHAPE_TEXT, 0)->text, "asleep");
    assert_int_equal(sketch_count(SK_SHAPE_CONE), 0);
}

TEST(a_drone_ranks_its_targets_and_marks_the_best)
{
    sk_unit_id drone = add_unit(SK_KIND_DRONE, 1, sk_v3(0, 40, 0));
    sk_unit_id farther = add_unit(SK_KIND_SOLDIER, 2, sk_v3(0, 0, -300));
    sk_unit_id nearest = add_unit(SK_KIND_SOLDIER, 2, sk_v3(0, 0, -200));
    add_unit(SK_KIND_SOLDIER, 2, sk_v3(0, 0, -400));
    assert_ok(sk_drone_create(world, drone, NULL));
    run(20);

    sk_unit_id best[2];
    assert_int_equal(sk_drone_rank_targets(world, drone, best, 2), 2);
    assert_int_equal(best[0].slot, nearest.slot);
    assert_int_equal(best[1].slot, farther.slot);
    assert_int_equal(sk_drone_rank_targets(world, nearest, best, 2), 0);

    sk_drone_score score = {.size = sizeof score};
    assert_ok(sk_drone_get_score(world, drone, nearest, &score));
    sketch_world(world, SK_LAYER_DRONE_SCORES);
    assert_int_equal(sketch_count(SK_SHAPE_TEXT), 3);
    assert_near(strtod(sketch_get(SK_SHAPE_TEXT, 0)->text, NULL), score.total, 0.5);

    sketch_world(world, SK_LAYER_SWARM);
    assert_at(sketch_get(SK_SHAPE_CIRCLE, 0)->points[0], sk_v3(0, 0, -200));
    assert_contains(sketch_get(SK_SHAPE_TEXT, 0)->text, "1 of ");
}

TEST(drawing_changes_nothing_and_allocates_nothing)
{
    add_bot(sk_v3(0, 0, 0));
    add_unit(SK_KIND_SOLDIER, 2, sk_v3(1, 0, -10));
    assert_ok(sk_drone_create(world, add_unit(SK_KIND_DRONE, 1, sk_v3(0, 40, 200)), NULL));
    run(20);

    uint64_t hash = sk_world_hash(world);
    size_t calls = memory.calls;
    sketch_world(world, SK_LAYER_ALL);
    assert_int_equal(sk_world_hash(world), hash);
    assert_int_equal(memory.calls, calls);
}

TEST(a_unit_tells_the_sizes_that_were_left_to_the_world)
{
    sk_unit_def def = {.size = sizeof def};
    assert_ok(sk_unit_get_def(world, add_unit(SK_KIND_SOLDIER, 2, sk_v3(0, 0, 0)), &def));
    assert_int_equal(def.team, 2);
    assert_near(def.height, 1.75, 1e-6);
    assert_status(sk_unit_get_def(world, (sk_unit_id){0}, &def), SK_STALE_ID);
}

TEST(a_bad_drawer_is_refused_and_an_empty_one_is_harmless)
{
    add_bot(sk_v3(0, 0, 0));
    run(10);

    sk_drawer drawer;
    sk_drawer_init(&drawer, sizeof drawer);
    assert_ok(sk_world_draw(world, &drawer));
    assert_ok(sk_level_draw(level, &drawer));
    assert_status(sk_world_draw(NULL, &drawer), SK_BAD_ARGUMENT);
    assert_status(sk_level_draw(NULL, &drawer), SK_BAD_ARGUMENT);
    assert_status(sk_world_draw(world, NULL), SK_BAD_ARGUMENT);
    drawer.size = 8;
    assert_status(sk_level_draw(level, &drawer), SK_BAD_ARGUMENT);
}

#define IN_YARD(test) cmocka_unit_test_setup_teardown(test, open_yard, close_yard)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_YARD(a_level_gives_its_polygons_and_links),
        IN_YARD(a_drawer_with_only_lines_gets_every_shape_as_lines),
        IN_YARD(a_bot_is_drawn_to_see_only_what_it_sees),
        IN_YARD(a_path_leads_from_the_bot_to_a_placed_waypoint),
        IN_YARD(a_drawer_can_ask_for_one_unit),
        IN_YARD(a_sleeping_squad_says_so_and_has_no_view),
        IN_YARD(a_drone_ranks_its_targets_and_marks_the_best),
        IN_YARD(drawing_changes_nothing_and_allocates_nothing),
        IN_YARD(a_unit_tells_the_sizes_that_were_left_to_the_world),
        IN_YARD(a_bad_drawer_is_refused_and_an_empty_one_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
