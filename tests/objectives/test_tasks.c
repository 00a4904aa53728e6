/* What bots do for each task, and what they give up for it. */
#include "objectives/teams.h"

/* The seconds to run 24 m past an enemy who stands in plain sight. */
static float time_past_enemy(uint32_t pressing, float *firing_s)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_bot(&game, RED, 20, 12);
    add_human(&game, BLUE, 26, -3);

    sk_objective_def def = red_objective(SK_TASK_TOUCH, "run", 20, -12);
    def.pressing = pressing;
    create_objective(&game, &def);

    float seconds = stage_time_to_reach(&game, bot, 20, -12, 1, 6);
    *firing_s = bot->firing_s;
    stage_close(&game);
    return seconds;
}

TEST(a_runner_shoots_on_the_move_where_others_stop_to_fight)
{
    float firing_s;
    assert_between(time_past_enemy(SK_PRESSING_OVER_FIGHT, &firing_s), 2, 3.5);
    assert_true(firing_s > 0.2f);
    assert_true(time_past_enemy(SK_PRESSING_OVER_SEARCH, &firing_s) > 4);
}

TEST(runners_spread_over_routes)
{
    stage game;
    stage_open_plain(&game);
    for (int i = 0; i < 12; i++) {
        add_bot(&game, RED, -6 + 0.1f * (float)i, 28);
    }
    sk_objective_def def = red_objective(SK_TASK_TOUCH, "run", -6, -28);
    create_objective(&game, &def);

    stage_run(&game, 3);
    float west = INFINITY;
    float east = -INFINITY;
    for (uint32_t i = 0; i < game.actor_count; i++) {
        west = sk_min(west, game.actors[i].state.position.x);
        east = sk_max(east, game.actors[i].state.position.x);
    }
    assert_true(west < -14 && east > 0);

    stage_run(&game, 8);
    for (uint32_t i = 0; i < game.actor_count; i++) {
        assert_between(distance_from(&game.actors[i], -6, -28), 0, 3);
    }
    stage_close(&game);
}

TEST(a_guard_moves_between_spots_that_see_its_place)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_bot(&game, RED, 0, 4);
    sk_objective_def def = red_objective(SK_TASK_GUARD, "guard", 0, 4);
    create_objective(&game, &def);

    assert_between(farthest_from(&game, bot, 0, 4, 90), 4, def.radius + 1);
    assert_between(bot->travelled, 60, 400);
    assert_true(bot->state.position.z > 0);
    stage_close(&game);
}

static float time_to_fetch(uint32_t pressing, float x)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_bot(&game, RED, -10, 20);
    sk_objective_def def = red_objective(SK_TASK_GUARD, "guard", -10, 20);
    def.pressing = pressing;
    create_objective(&game, &def);
    stage_run(&game, 1);

    bot->state.health = 30;
    stage_add_pickup(&game, SK_PICKUP_HEALTH, x, 20);
    float seconds = stage_time_to_reach(&game, bot, x, 20, 0.6f, 15);
    stage_close(&game);
    return seconds;
}

TEST(a_guard_fetches_near_pickups_and_far_ones_only_when_not_pressed)
{
    assert_between(time_to_fetch(SK_PRESSING_OVER_PICKUPS, -1), 0, 5);
    assert_true(time_to_fetch(SK_PRESSING_OVER_PICKUPS, 12) == INFINITY);
    assert_between(time_to_fetch(SK_PRESSING_NOT, 12), 0, 8);
}

/* An enemy shows itself and backs away to the far end of the hall. */
static float farthest_lured(uint32_t task)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_bot(&game, RED, 20, 20);
    actor *bait = add_human(&game, BLUE, 20, 10);
    sk_objective_def def = red_objective(task, "guard", 20, 20);
    create_objective(&game, &def);

    bait->state.velocity.z = -2;
    float farthest = farthest_from(&game, bot, 20, 20, 19);
    assert_true(bot->firing_s > 2);
    stage_close(&game);
    return farthest;
}

TEST(guards_and_holders_fight_without_being_lured_far)
{
    assert_between(farthest_lured(SK_TASK_GUARD), 0, 14);
    assert_between(farthest_lured(SK_TASK_HOLD), 0, 8.5);
}

TEST(an_escort_keeps_near_its_ward_and_out_of_its_way)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_bot(&game, RED, -25, -20);
    actor *ward = add_human(&game, RED, -25, 15);
    sk_objective_def def = red_objective(SK_TASK_ESCORT, "escort", 0, 0);
    def.unit = ward->unit;
    create_objective(&game, &def);
    stage_run(&game, 6);

    ward->state.velocity.x = 5;
    stage_run(&game, 2);
    for (int i = 0; i < 16; i++) {
        stage_run(&game, 0.5f);
        assert_between(sk_distance(bot->state.position, ward->state.position), 1.5, def.radius);
        assert_true(bot->state.position.x < ward->state.position.x + 1);
    }

    ward->state.flags = SK_UNIT_DEAD;
    stage_step(&game);
    assert_string_equal(role_of(&game, bot), "");
    stage_close(&game);
}

/* Where a bot is after an objective has named an enemy who hides behind the wall. */
static sk_vec3 end_with_enemy_at(uint32_t task, float x)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_bot(&game, RED, 0, 10);
    actor *enemy = add_human(&game, BLUE, x, -1.5f);
    sk_objective_def def = red_objective(task, "seek", 0, 12);
    def.radius = 5;
    def.unit = enemy->unit;
    create_objective(&game, &def);

    stage_run(&game, 10);
    assert_false(stage_knows(&game, bot, enemy, NULL));
    assert_string_equal(role_of(&game, bot), task == SK_TASK_HUNT ? "seek" : "");
    stage_close(&game);
    return bot->state.position;
}

TEST(naming_an_enemy_never_gives_away_where_it_is)
{
    for (uint32_t task = SK_TASK_ESCORT; task <= SK_TASK_HUNT; task++) {
        sk_vec3 one = end_with_enemy_at(task, -4);
        sk_vec3 other = end_with_enemy_at(task, 4);
        assert_near(sk_distance(one, other), 0, 0);
    }
}

TEST(a_hunter_prefers_its_quarry_to_a_nearer_enemy)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_bot(&game, RED, 20, 20);
    add_human(&game, BLUE, 19, 10);
    actor *quarry = add_human(&game, BLUE, 21, 4);
    bot->rooted = true;

    sk_objective_def def = red_objective(SK_TASK_HUNT, "hunt", 20, 20);
    def.unit = quarry->unit;
    create_objective(&game, &def);

    stage_run(&game, 2);
    for (int i = 0; i < 10; i++) {
        stage_run(&game, 0.3f);
        assert_int_equal(bot->intent.target.slot, quarry->unit.slot);
    }
    stage_close(&game);
}

TEST(a_hunter_follows_the_sound_of_its_quarry_out_of_its_area)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_bot(&game, RED, 0, 20);
    actor *quarry = add_human(&game, BLUE, 0, -8);
    sk_objective_def def = red_objective(SK_TASK_HUNT, "hunt", 0, 20);
    def.radius = 4;
    def.unit = quarry->unit;
    create_objective(&game, &def);

    for (int step = 0; step < 8; step++) {
        assert_ok(sk_report_sound(game.world, quarry->unit, quarry->state.position, 50));
        stage_run(&game, 1);
    }
    assert_true(bot->firing_s > 0);
    stage_close(&game);
}

TEST(a_bot_with_no_way_to_its_objective_roams)
{
    stage game;
    stage_init(&game);
    stage_add_waypoint(&game, -20, 20, 1);
    stage_add_waypoint(&game, 20, 20, 1);
    stage_open(&game);
    actor *bot = add_bot(&game, RED, 0, 20);
    sk_objective_def def = red_objective(SK_TASK_TOUCH, "run", 200, 200);
    create_objective(&game, &def);

    stage_run(&game, 20);
    assert_true(stage_explained(&game, bot, "no way there"));
    assert_true(bot->travelled > 50);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runner_shoots_on_the_move_where_others_stop_to_fight),
        cmocka_unit_test(runners_spread_over_routes),
        cmocka_unit_test(a_guard_moves_between_spots_that_see_its_place),
        cmocka_unit_test(a_guard_fetches_near_pickups_and_far_ones_only_when_not_pressed),
        cmocka_unit_test(guards_and_holders_fight_without_being_lured_far),
        cmocka_unit_test(an_escort_keeps_near_its_ward_and_out_of_its_way),
        cmocka_unit_test(naming_an_enemy_never_gives_away_where_it_is),
        cmocka_unit_test(a_hunter_prefers_its_quarry_to_a_nearer_enemy),
        cmocka_unit_test(a_hunter_follows_the_sound_of_its_quarry_out_of_its_area),
        cmocka_unit_test(a_bot_with_no_way_to_its_objective_roams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
