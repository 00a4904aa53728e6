/* Roaming on a level that is too large to plan across at once, or to weigh all waypoints of. */
#include "bots/stage.h"
#include "field.h"

#define TILE_M 10.0f
#define TILES_EAST 80
#define TILES_SOUTH 40

/* Open country from the corner of the stage's hall, without the tiles that `is_missing` names. */
static void open_country(stage *game, bool (*is_missing)(int x, int z))
{
    stage_init(game);
    stage_tune(game, "roam.pause_chance", 0.0f);
    for (int x = 0; x < TILES_EAST; x++) {
        for (int z = 0; z < TILES_SOUTH; z++) {
            float west = 30.0f + (float)x * TILE_M;
            float north = -30.0f + (float)z * TILE_M;
            const sk_vec3 corners[] = {{west, 0, north},
                                       {west, 0, north + TILE_M},
                                       {west + TILE_M, 0, north + TILE_M},
                                       {west + TILE_M, 0, north}};
            if (!is_missing(x, z)) {
                assert_ok(sk_level_add_polygon(game->builder, corners, 4, SK_AREA_GROUND));
            }
        }
    }
    stage_open(game);
}

static bool is_a_rock(int x, int z)
{
    return x % 7 == 3 && z % 5 == 2;
}

/* It opens to the west, is 300 m deep, and lies on the line from the start to the goal. */
static bool is_round_a_blind_alley(int x, int z)
{
    return (x >= 20 && x <= 50 && (z == 17 || z == 23)) || (x == 50 && z >= 17 && z <= 23);
}

static double path_work_of(const sk_world *world)
{
    sk_world_stats stats = {.size = sizeof stats};
    sk_world_get_stats(world, &stats);
    return (double)stats.path_work;
}

TEST(a_long_trip_is_planned_bit_by_bit_and_walked_without_a_stop)
{
    const sk_vec3 goal = {805.0f, 0.0f, 300.0f};

    stage game;
    open_country(&game, is_a_rock);
    place_waypoint(game.world, goal, "");
    actor *bot = stage_add_bot(&game, 45.0f, 100.0f, EAST);
    float straight_m = sk_distance(bot->state.position, goal);

    stage_run(&game, 1.0f);
    assert_between(path_work_of(game.world), 1, straight_m / TILE_M / 2.0f);

    while (sk_distance(bot->state.position, goal) > 3.0f) {
        stage_step(&game);
        require(sk_length(bot->state.velocity) > 1.0f && bot->travelled < 1.15f * straight_m);
    }
    stage_close(&game);
}

TEST(a_deep_blind_alley_does_not_keep_a_bot_from_its_waypoint)
{
    /* Before the alley, and in it. */
    const float starts_x[] = {45.0f, 295.0f};
    const float shortest_m[] = {767.0f, 652.0f};

    for (size_t i = 0; i < 2; i++) {
        stage game;
        open_country(&game, is_round_a_blind_alley);
        place_waypoint(game.world, sk_v3(805.0f, 0.0f, 175.0f), "");

        const actor *bot = stage_add_bot(&game, starts_x[i], 175.0f, EAST);
        require(stage_time_to_reach(&game, bot, 805.0f, 175.0f, 3.0f, 300.0f) < INFINITY);
        assert_between(bot->travelled, 0.95f * shortest_m[i], 1.1f * shortest_m[i]);
        stage_close(&game);
    }
}

/* Ten winding aisles lead east from a lane. Two are shorter, and so get no landmark: a search
 * cannot tell them apart until it has been to the end of one. */
static bool is_between_aisles(int x, int z)
{
    int aisle = z / 4;
    int row = z % 4;
    int length = aisle == 4 || aisle == 5 ? 45 : TILES_EAST;

    bool is_a_baffle = (x % 4 == 0 && row != 0) || (x % 4 == 2 && row != 2);
    return x > 0 && (x >= length || row == 3 || is_a_baffle);
}

/* The way out has more corners than a bot keeps, so it is planned again on the way. */
TEST(a_bot_that_has_turned_back_in_a_blind_alley_is_not_led_in_again)
{
    stage game;
    open_country(&game, is_between_aisles);
    place_waypoint(game.world, sk_v3(465.0f, 0.0f, 185.0f), "");
    const actor *bot = stage_add_bot(&game, 65.0f, 145.0f, EAST);

    /* Far down its own aisle, and then to the end of the next, with no time for a second try. */
    require(stage_time_to_reach(&game, bot, 365.0f, 145.0f, 15.0f, 60.0f) < INFINITY);
    require(stage_time_to_reach(&game, bot, 465.0f, 185.0f, 3.0f, 130.0f) < INFINITY);
    stage_close(&game);
}

/* The share of new bots that make for a spot first. */
static float share_bound_for(stage *game, sk_vec3 spot)
{
    const int bots = 400;

    int count = 0;
    for (int i = 0; i < bots; i++) {
        const actor *bot = stage_add_bot(game, 45.0f, 100.0f, EAST);
        stage_run(game, 0.3f);
        require((bot->intent.flags & SK_INTENT_TRAVELS) != 0);
        count += sk_distance(bot->intent.destination, spot) < 0.1f;

        assert_ok(sk_unit_destroy(game->world, bot->unit));
        game->actors[--game->actor_count] = (actor){0};
    }
    return (float)count / (float)bots;
}

static void set_weight(sk_world *world, uint32_t index, float weight)
{
    sk_waypoint waypoint = {.size = sizeof waypoint};
    assert_ok(sk_waypoint_get(world, index, &waypoint));
    waypoint.weight = weight;
    assert_ok(sk_waypoint_set(world, index, &waypoint));
}

static bool is_a_moat(int x, int z)
{
    (void)z;
    return x == TILES_EAST - 2;
}

TEST(among_many_waypoints_those_in_reach_are_drawn_by_their_latest_weights)
{
    const sk_vec3 favourite = {700.0f, 0.0f, 300.0f};

    stage game;
    open_country(&game, is_a_moat);
    for (int i = 0; i < 600; i++) {
        place_waypoint(game.world, sk_v3(100.0f + (float)i, 0.0f, 0.0f), "");
    }
    uint32_t near_side = place_waypoint(game.world, favourite, "");
    uint32_t far_side = place_waypoint(game.world, sk_v3(825.0f, 0.0f, 0.0f), "");
    set_weight(game.world, near_side, 200.0f);
    set_weight(game.world, far_side, 1000.0f);
    assert_between(share_bound_for(&game, favourite), 0.18, 0.32);

    assert_ok(sk_report_fight(game.world, favourite, 1.0f));
    assert_ok(sk_world_apply_fights(game.world, 1.0f));
    assert_between(share_bound_for(&game, favourite), 1.0, 1.0);

    assert_ok(sk_world_apply_fights(game.world, 0.0f));
    assert_between(share_bound_for(&game, favourite), 0.18, 0.32);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_trip_is_planned_bit_by_bit_and_walked_without_a_stop),
        cmocka_unit_test(a_deep_blind_alley_does_not_keep_a_bot_from_its_waypoint),
        cmocka_unit_test(a_bot_that_has_turned_back_in_a_blind_alley_is_not_led_in_again),
        cmocka_unit_test(among_many_waypoints_those_in_reach_are_drawn_by_their_latest_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
