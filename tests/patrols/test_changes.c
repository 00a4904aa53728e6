/* Links and areas that open, close and are added while bots play. */
#include "bots/stage.h"
#include "field.h"

static const sk_vec3 south = {-5, 0, 15};
static const sk_vec3 north = {-5, 0, -15};

/* The ways round the ends of the stage's wall. */
static uint32_t add_gate(stage *game, float side, float cost)
{
    sk_vec3 near = sk_v3(11.0f * side, 0.0f, -0.5f);
    sk_vec3 far = sk_v3(30.0f * side, 2.0f, 0.5f);
    uint32_t area;
    assert_ok(
        sk_world_add_zone(game->world, sk_lowest(near, far), sk_highest(near, far), cost, &area));
    return area;
}

/* The x at which a bot next passes the line of the wall, or NAN after `limit_s`. */
static float next_passage(stage *game, const actor *bot, float limit_s)
{
    bool is_south = bot->state.position.z > 0.0f;
    for (float end = game->seconds + limit_s; game->seconds < end; stage_step(game)) {
        if ((bot->state.position.z > 0.0f) != is_south) {
            return bot->state.position.x;
        }
    }
    return NAN;
}

static actor *open_shuttle(stage *game)
{
    stage_open(game);
    place_waypoint(game->world, south, "");
    place_waypoint(game->world, north, "");
    return stage_add_bot(game, south.x, south.z, NORTH);
}

static sk_link link_between(uint32_t kind, sk_vec3 start, sk_vec3 end)
{
    sk_link link;
    sk_link_init(&link, sizeof link);
    link.kind = kind;
    link.start = start;
    link.end = end;
    return link;
}

TEST(a_bot_under_way_goes_round_an_area_that_closes_and_uses_it_when_it_opens)
{
    stage game;
    stage_init(&game);
    actor *bot = open_shuttle(&game);
    stage_run(&game, 0.7f);
    assert_true(bot->state.position.x < south.x);

    uint32_t gate = add_gate(&game, -1.0f, 0.0f);
    assert_between(next_passage(&game, bot, 10.0f), 10.0, 30.0);
    assert_ok(sk_world_set_zone_cost(game.world, gate, 1000.0f));
    assert_between(next_passage(&game, bot, 15.0f), 10.0, 30.0);

    stage_time_to_reach(&game, bot, south.x, south.z, 2.0f, 10.0f);
    assert_ok(sk_world_remove_zone(game.world, gate));
    assert_between(next_passage(&game, bot, 10.0f), -30.0, -10.0);
    stage_close(&game);
}

TEST(a_bot_that_is_shut_off_stops_trying_and_fetches_when_the_way_opens)
{
    stage game;
    stage_init(&game);
    stage_open(&game);
    place_waypoint(game.world, north, "north");
    assert_ok(sk_world_select_set(game.world, "north"));
    stage_add_pickup(&game, SK_PICKUP_HEALTH, 20.0f, -8.0f);
    add_gate(&game, -1.0f, 0.0f);
    uint32_t gate = add_gate(&game, 1.0f, 0.0f);

    actor *bot = stage_add_bot(&game, south.x, south.z, NORTH);
    bot->state.health = 20.0f;
    assert_true(isnan(next_passage(&game, bot, 30.0f)));
    assert_between(bot->travelled, 100.0, 300.0);
    assert_false(stage_explained(&game, bot, "no way there"));

    assert_ok(sk_world_set_zone_cost(game.world, gate, 1.0f));
    assert_between(stage_time_to_reach(&game, bot, 20.0f, -8.0f, 1.0f, 20.0f), 0.0, 20.0);
    stage_close(&game);
}

TEST(a_levels_link_closes_and_opens)
{
    stage game;
    stage_init(&game);
    for (int side = -1; side <= 1; side += 2) {
        sk_link link =
            link_between(SK_LINK_WALK, sk_v3(-5, 0, (float)side), sk_v3(-5, 0, (float)-side));
        assert_ok(sk_level_add_link(game.builder, &link));
    }
    actor *bot = open_shuttle(&game);
    stage_run(&game, 0.5f);

    bool open = true;
    assert_ok(sk_world_set_link_open(game.world, 1, false));
    assert_ok(sk_world_get_link(game.world, 1, NULL, &open));
    assert_false(open);
    assert_between(next_passage(&game, bot, 10.0f), -30.0, -10.0);
    assert_near(next_passage(&game, bot, 10.0f), -5.0, 1.0);

    assert_ok(sk_world_set_link_open(game.world, 1, true));
    assert_near(next_passage(&game, bot, 10.0f), -5.0, 1.0);
    assert_status(sk_world_remove_link(game.world, 1), SK_BAD_ARGUMENT);
    stage_close(&game);
}

TEST(changes_never_allocate_and_have_limits)
{
    counting_allocator memory;
    counting_allocator_init(&memory);
    stage game;
    stage_init(&game);
    game.def.allocator = &memory.hooks;
    open_shuttle(&game);
    stage_add_pickup(&game, SK_PICKUP_HEALTH, 20.0f, -8.0f);
    size_t calls = memory.calls;

    sk_link link = link_between(SK_LINK_WALK, south, north);
    for (uint32_t i = 1; i < SK_MAX_ADDED_LINKS; i++) {
        assert_ok(sk_world_add_link(game.world, &link, NULL));
    }
    assert_status(sk_world_add_walkway(game.world, south, north, NULL), SK_FULL);
    assert_ok(sk_world_add_link(game.world, &link, NULL));
    assert_status(sk_world_add_link(game.world, &link, NULL), SK_FULL);
    add_gate(&game, 1.0f, 0.0f);
    stage_run(&game, 2.0f);
    assert_int_equal(memory.calls, calls);

    link.end.y = 50.0f;
    assert_status(sk_world_add_link(game.world, &link, NULL), SK_NOT_FOUND);
    assert_status(sk_world_add_zone(game.world, link.end, link.end, 0.0f, NULL), SK_NOT_FOUND);
    assert_status(sk_world_add_zone(game.world, south, north, 0.0f, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_world_set_zone_cost(game.world, 0, 0.5f), SK_BAD_ARGUMENT);
    assert_status(sk_world_set_link_open(game.world, SK_NONE, true), SK_NOT_FOUND);
    stage_close(&game);
    assert_int_equal(memory.live, 0);
}

static sk_status find_in_world(const field *game, sk_vec3 from, sk_vec3 to)
{
    sk_path_finder *finder;
    assert_ok(sk_path_finder_create(game->level, NULL, &finder));

    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    query.from = from;
    query.to = to;
    assert_ok(sk_world_prepare_query(game->world, &query));

    sk_path path = {.size = sizeof path};
    sk_status status = sk_path_find(finder, &query, NULL, 0, &path);
    sk_path_finder_destroy(finder);
    return status;
}

TEST(on_a_baked_map_bots_keep_out_of_a_closed_doorway)
{
    const sk_vec3 west = {-15, 0, -8};
    const sk_vec3 east = {15, 0, -8};
    field game = open_field(bake_shapes("boxes:\n"
                                        "  - {min: [-20, -1, -15], max: [20, 0, 15]}\n"
                                        "  - {min: [-1, 0, -15], max: [1, 5, -10]}\n"
                                        "  - {min: [-1, 0, -7], max: [1, 5, 7]}\n"
                                        "  - {min: [-1, 0, 10], max: [1, 5, 15]}\n"
                                        "spawns: [[-15, 0, -8]]\n"
                                        "waypoints: [[-15, 0, -8], [15, 0, -8]]\n"));
    assert_ok(sk_world_add_zone(game.world, sk_v3(-0.2f, 0, -10), sk_v3(0.2f, 3, -7), 0.0f, NULL));
    uint32_t bot = add_player(&game, west, true);
    assert_true(isinf(time_to_reach(&game, bot, sk_v3(0, 0, -8.5f), 30.0f)));
    assert_between(time_to_reach(&game, bot, east, 15.0f), 0.0, 15.0);
    assert_between(time_to_reach(&game, bot, west, 15.0f), 4.0, 15.0);

    assert_ok(sk_world_add_zone(game.world, sk_v3(-0.2f, 0, 7), sk_v3(0.2f, 3, 10), 0.0f, NULL));
    assert_status(find_in_world(&game, west, east), SK_PARTIAL);
    close_field(&game);
}

/* The arena cannot gain solids in play, so what the game builds is there from the start, and is
 * only left out of the bake. */
static field open_with_unbaked(const char *shapes, void (*build)(sk_level_builder *builder))
{
    const uint32_t parts = SK_PART_GEOMETRY | SK_PART_POLYGONS | SK_PART_LINKS | SK_PART_POINTS;

    sk_level *level = bake_shapes(shapes);
    sk_level_builder *builder;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    assert_ok(sk_level_add_level(builder, level, parts));
    sk_level_destroy(level);

    build(builder);
    assert_ok(sk_level_build(builder, &level, NULL));
    sk_level_builder_destroy(builder);
    return open_field(level);
}

static void build_bridge(sk_level_builder *builder)
{
    sk_level_add_box(builder, sk_v3(-8, -1, -1.5f), sk_v3(8, 0, 1.5f), SK_MASK_SOLID, SK_NONE);
}

TEST(bots_cross_a_bridge_while_it_is_down)
{
    const sk_vec3 home = {-20, 0, 5};
    const sk_vec3 castle = {20, 0, -5};
    field game = open_with_unbaked("boxes:\n"
                                   "  - {min: [-28, -1, -10], max: [-8, 0, 10]}\n"
                                   "  - {min: [8, -1, -10], max: [28, 0, 10]}\n"
                                   "spawns: [[-20, 0, 0]]\n"
                                   "waypoints: [[-20, 0, 5], [-20, 0, -5], [20, 0, -5]]\n",
                                   build_bridge);
    uint32_t bot = add_player(&game, home, true);
    assert_true(isinf(time_to_reach(&game, bot, castle, 10.0f)));
    assert_status(find_in_world(&game, home, castle), SK_PARTIAL);

    uint32_t links[2];
    assert_ok(sk_world_add_walkway(game.world, sk_v3(-9, 0, 0), sk_v3(9, 0, 0), links));
    assert_ok(find_in_world(&game, home, castle));
    assert_between(time_to_reach(&game, bot, castle, 30.0f), 0.0, 30.0);
    assert_between(time_to_reach(&game, bot, home, 40.0f), 0.0, 40.0);

    assert_ok(sk_world_remove_link(game.world, links[0]));
    assert_ok(sk_world_remove_link(game.world, links[1]));
    assert_status(find_in_world(&game, home, castle), SK_PARTIAL);
    assert_true(isinf(time_to_reach(&game, bot, sk_v3(0, 0, 0), 20.0f)));
    assert_int_equal(player_of(&game, bot).figures.deaths, 0);
    close_field(&game);
}

static void build_ladder(sk_level_builder *builder)
{
    sk_volume ladder;
    sk_volume_init(&ladder, sizeof ladder);
    ladder.kind = SK_VOLUME_LADDER;
    ladder.min = sk_v3(4.5f, 0, -1);
    ladder.max = sk_v3(5, 5, 1);
    ladder.vector = sk_v3(1, 0, 0);
    sk_level_add_volume(builder, &ladder, NULL, 0);
}

TEST(a_bot_climbs_a_new_ladder_for_a_pickup)
{
    const sk_vec3 prize = {12, 5, 5};
    field game = open_with_unbaked("boxes:\n"
                                   "  - {min: [-15, -1, -10], max: [5, 0, 10]}\n"
                                   "  - {min: [5, -1, -10], max: [15, 5, 10]}\n"
                                   "spawns: [[-10, 0, 0]]\n"
                                   "waypoints: [{at: [12, 5, -5], weight: 0}]\n",
                                   build_ladder);
    assert_ok(arena_add_pickup(game.match, "weapon:rocket", prize, 0.0f));
    uint32_t bot = add_player(&game, sk_v3(-10, 0, 0), true);
    assert_true(isinf(time_to_reach(&game, bot, prize, 10.0f)));

    sk_link ladder = link_between(SK_LINK_LADDER, sk_v3(4, 0, 0), sk_v3(6, 5, 0));
    ladder.via = sk_v3(5, 2.5f, 0);
    assert_ok(sk_world_add_link(game.world, &ladder, NULL));
    assert_between(time_to_reach(&game, bot, prize, 20.0f), 0.0, 20.0);
    close_field(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_under_way_goes_round_an_area_that_closes_and_uses_it_when_it_opens),
        cmocka_unit_test(a_bot_that_is_shut_off_stops_trying_and_fetches_when_the_way_opens),
        cmocka_unit_test(a_levels_link_closes_and_opens),
        cmocka_unit_test(changes_never_allocate_and_have_limits),
        cmocka_unit_test(on_a_baked_map_bots_keep_out_of_a_closed_doorway),
        cmocka_unit_test(bots_cross_a_bridge_while_it_is_down),
        cmocka_unit_test(a_bot_climbs_a_new_ladder_for_a_pickup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
