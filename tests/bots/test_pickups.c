#include "stage.h"

/* The only waypoint is where the bot starts, so it moves for pickups alone. */
static actor *open_with_a_bot(stage *game, float health)
{
    stage_add_waypoint(game, 0.0f, 10.0f, 1.0f);
    stage_open(game);

    actor *bot = stage_add_bot(game, 0.0f, 10.0f, NORTH);
    bot->state.health = health;
    return bot;
}

static bool gets_to(stage *game, const actor *bot, float x, float z)
{
    return isfinite(stage_time_to_reach(game, bot, x, z, 0.8f, 6.0f));
}

TEST(health_is_fetched_by_the_hurt_and_left_by_the_healthy)
{
    stage game;
    stage_init(&game);
    actor *bot = open_with_a_bot(&game, 100.0f);
    stage_add_pickup(&game, SK_PICKUP_HEALTH, 0.0f, -10.0f);
    assert_false(gets_to(&game, bot, 0.0f, -10.0f));

    bot->state.health = 40.0f;
    assert_true(gets_to(&game, bot, 0.0f, -10.0f));
    assert_true(stage_explained(&game, bot, "for health"));
    stage_close(&game);
}

TEST(the_greater_need_goes_first)
{
    const float healths[] = {20.0f, 90.0f};
    for (size_t i = 0; i < COUNT_OF(healths); i++) {
        stage game;
        stage_init(&game);
        actor *bot = open_with_a_bot(&game, healths[i]);
        stage_add_pickup(&game, SK_PICKUP_HEALTH, -15.0f, 10.0f);
        stage_add_pickup(&game, SK_PICKUP_ARMOUR, 15.0f, 10.0f);

        assert_true(gets_to(&game, bot, healths[i] < 50.0f ? -15.0f : 15.0f, 10.0f));
        stage_close(&game);
    }
}

TEST(the_one_worth_having_is_found_among_many_that_came_and_went)
{
    stage game;
    stage_init(&game);
    actor *bot = open_with_a_bot(&game, 100.0f);

    sk_pickup_def def;
    sk_pickup_def_init(&def, sizeof def);
    def.kind = SK_PICKUP_HEALTH;
    def.position = sk_v3(-15.0f, 0.0f, 10.0f);
    sk_pickup_id useless[40];
    for (size_t i = 0; i < COUNT_OF(useless); i++) {
        assert_ok(sk_pickup_create(game.world, &def, &useless[i]));
    }
    assert_ok(sk_pickup_destroy(game.world, useless[35]));
    assert_false(gets_to(&game, bot, 15.0f, 10.0f));

    stage_add_pickup(&game, SK_PICKUP_ARMOUR, 15.0f, 10.0f);
    assert_ok(sk_pickup_destroy(game.world, useless[32]));
    assert_true(gets_to(&game, bot, 15.0f, 10.0f));
    stage_close(&game);
}

TEST(a_better_weapon_is_fetched_and_then_ammunition_when_it_runs_low)
{
    stage game;
    stage_init(&game);
    actor *bot = open_with_a_bot(&game, 100.0f);

    sk_weapon_def better;
    sk_weapon_def_init(&better, sizeof better);
    better.damage = 20.0f;
    better.max_ammo = 200;

    sk_pickup_def def;
    sk_pickup_def_init(&def, sizeof def);
    assert_ok(sk_weapon_create(game.world, &better, &def.weapon));
    def.kind = SK_PICKUP_WEAPON;
    def.position = sk_v3(20.0f, 0.0f, 10.0f);
    sk_pickup_id weapon;
    assert_ok(sk_pickup_create(game.world, &def, &weapon));
    def.kind = SK_PICKUP_AMMO;
    def.position = sk_v3(-5.0f, 0.0f, 20.0f);
    assert_ok(sk_pickup_create(game.world, &def, NULL));

    assert_true(gets_to(&game, bot, 20.0f, 10.0f));
    assert_ok(sk_pickup_destroy(game.world, weapon));
    assert_ok(sk_unit_give_weapon(game.world, bot->unit, def.weapon, 0, 150));
    assert_false(gets_to(&game, bot, -5.0f, 20.0f));

    assert_ok(sk_unit_give_weapon(game.world, bot->unit, def.weapon, 0, 5));
    assert_true(gets_to(&game, bot, -5.0f, 20.0f));
    stage_close(&game);
}

static bool goes_to_a_missing_pickup(float know_state)
{
    stage game;
    stage_init(&game);
    stage_tune(&game, "pickups.know_state", know_state);
    actor *bot = open_with_a_bot(&game, 40.0f);
    sk_pickup_id health = stage_add_pickup(&game, SK_PICKUP_HEALTH, 20.0f, 10.0f);
    assert_ok(sk_pickup_set_active(game.world, health, false));

    bool went = isfinite(stage_time_to_reach(&game, bot, 20.0f, 10.0f, 3.5f, 5.0f));
    stage_run(&game, 2.0f);
    assert_false(stage_is_doing(&game, bot, "fetch"));
    stage_close(&game);
    return went;
}

TEST(a_bot_knows_that_a_pickup_is_missing_unless_tuned_to_go_and_look)
{
    assert_false(goes_to_a_missing_pickup(1.0f));
    assert_true(goes_to_a_missing_pickup(0.0f));
}

TEST(a_bot_with_no_chance_to_fetch_never_does)
{
    stage game;
    stage_init(&game);
    stage_tune(&game, "levels.4.fetch", 0.0f);
    actor *bot = open_with_a_bot(&game, 20.0f);
    stage_add_pickup(&game, SK_PICKUP_HEALTH, 5.0f, 10.0f);

    assert_false(gets_to(&game, bot, 5.0f, 10.0f));
    stage_close(&game);
}

TEST(a_pickup_off_the_mesh_is_fetched_only_if_the_path_ends_close_enough)
{
    stage game;
    stage_init(&game);
    const sk_vec3 island[] = {{-2, 0, 35}, {-2, 0, 39}, {2, 0, 39}, {2, 0, 35}};
    assert_ok(sk_level_add_polygon(game.builder, island, 4, SK_AREA_GROUND));
    actor *bot = open_with_a_bot(&game, 40.0f);

    stage_add_pickup(&game, SK_PICKUP_HEALTH, 0.0f, 37.0f);
    stage_add_pickup(&game, SK_PICKUP_HEALTH, 10.0f, 33.0f);
    stage_run(&game, 3.0f);
    assert_near(bot->travelled, 0.0, 0.0);

    stage_add_pickup(&game, SK_PICKUP_HEALTH, -25.0f, 31.0f);
    assert_true(gets_to(&game, bot, -25.0f, 31.0f));
    stage_close(&game);
}

TEST(a_pickup_that_the_game_will_not_hand_over_is_given_up)
{
    stage game;
    stage_init(&game);
    actor *bot = open_with_a_bot(&game, 40.0f);
    stage_add_pickup(&game, SK_PICKUP_HEALTH, 10.0f, 10.0f);

    assert_true(gets_to(&game, bot, 10.0f, 10.0f));
    stage_run(&game, 2.0f);
    assert_true(stage_explained(&game, bot, "cannot pick it up"));
    assert_true(stage_is_doing(&game, bot, "roam"));
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(health_is_fetched_by_the_hurt_and_left_by_the_healthy),
        cmocka_unit_test(the_greater_need_goes_first),
        cmocka_unit_test(the_one_worth_having_is_found_among_many_that_came_and_went),
        cmocka_unit_test(a_better_weapon_is_fetched_and_then_ammunition_when_it_runs_low),
        cmocka_unit_test(a_bot_knows_that_a_pickup_is_missing_unless_tuned_to_go_and_look),
        cmocka_unit_test(a_bot_with_no_chance_to_fetch_never_does),
        cmocka_unit_test(a_pickup_off_the_mesh_is_fetched_only_if_the_path_ends_close_enough),
        cmocka_unit_test(a_pickup_that_the_game_will_not_hand_over_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
