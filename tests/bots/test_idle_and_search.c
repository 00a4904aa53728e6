#include "stage.h"

static void add_corner_waypoints(stage *game, float weight_of_first)
{
    stage_add_waypoint(game, -20.0f, 25.0f, weight_of_first);
    stage_add_waypoint(game, 20.0f, 25.0f, 1.0f);
    stage_add_waypoint(game, -20.0f, 5.0f, 1.0f);
    stage_add_waypoint(game, 20.0f, 5.0f, 1.0f);
}

TEST(an_idle_bot_keeps_moving_with_brief_stops_to_look_about)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 10.0f, NORTH);

    float stop_s = 0.0f;
    float longest_stop_s = 0.0f;
    float turned_while_stopped = 0.0f;
    while (game.seconds < 120.0f) {
        float yaw = bot->state.yaw;
        stage_step(&game);

        bool stopped = sk_length(bot->state.velocity) == 0.0f;
        stop_s = stopped ? stop_s + game.step_s : 0.0f;
        longest_stop_s = sk_max(longest_stop_s, stop_s);
        turned_while_stopped += stop_s > 0.2f ? fabsf(sk_wrap_angle(bot->state.yaw - yaw)) : 0.0f;
    }

    assert_between(bot->travelled, 900.0, 1200.0);
    assert_between(longest_stop_s, 0.4, 1.5);
    assert_true(turned_while_stopped > SK_PI);
    stage_close(&game);
}

TEST(waypoints_are_drawn_by_weight)
{
    stage game;
    stage_init(&game);
    add_corner_waypoints(&game, 10.0f);
    stage_add_waypoint(&game, 0.0f, -20.0f, 0.0f);
    stage_open(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 10.0f, NORTH);

    int trips = 0;
    int heavy_trips = 0;
    while (trips < 150) {
        sk_vec3 before = bot->intent.destination;
        stage_step(&game);
        sk_vec3 goal = bot->intent.destination;
        if ((bot->intent.flags & SK_INTENT_TRAVELS) && sk_distance(goal, before) > 0.0f) {
            assert_true(goal.z > 0.0f);
            trips++;
            heavy_trips += goal.x < 0.0f && goal.z > 10.0f;
        }
    }

    /* It never stays, so the heavy one can have half of the trips at most; by even odds, a quarter.
     */
    assert_between(heavy_trips / 150.0, 0.38, 0.51);
    stage_close(&game);
}

TEST(a_lost_enemy_is_looked_for_where_last_seen_and_then_the_bot_returns_to_idle)
{
    stage game;
    stage_init(&game);
    stage_tune(&game, "levels.4.chase", 1.0f);
    add_corner_waypoints(&game, 1.0f);
    stage_open(&game);

    actor *bot = stage_add_statue(&game, 10.0f, 25.0f, NORTH);
    actor *enemy = stage_add_human(&game, 12.0f, 5.0f);
    stage_run(&game, 1.0f);
    assert_true(stage_is_doing(&game, bot, "fight"));

    enemy->state.position = sk_v3(0.0f, 500.0f, 0.0f);
    bot->rooted = bot->stiff_neck = false;
    assert_between(stage_time_to_reach(&game, bot, 12.0f, 5.0f, 1.6f, 5.0f), 1.5, 3.0);

    stage_run(&game, 0.4f);
    assert_true(stage_is_doing(&game, bot, "search"));
    assert_true(stage_explained(&game, bot, "looks around"));

    assert_between(stage_time_to_reach(&game, bot, 20.0f, 5.0f, 1.5f, 5.0f), 0.5, 2.5);
    assert_true(stage_is_doing(&game, bot, "roam"));
    stage_close(&game);
}

TEST(two_bots_on_one_line_pass_without_touching)
{
    stage game;
    stage_init(&game);
    stage_add_waypoint(&game, -20.0f, 10.0f, 1.0f);
    stage_add_waypoint(&game, 20.0f, 10.0f, 1.0f);
    stage_open(&game);

    actor *west = stage_add_bot(&game, -20.0f, 10.0f, EAST);
    actor *east = stage_add_bot(&game, 20.0f, 10.0f, WEST);
    assert_ok(sk_unit_set_team(game.world, west->unit, 1));
    assert_ok(sk_unit_set_team(game.world, east->unit, 1));

    float nearest = INFINITY;
    while (game.seconds < 3.5f) {
        stage_step(&game);
        nearest = sk_min(nearest, sk_distance(west->state.position, east->state.position));
    }

    assert_true(west->state.position.x > east->state.position.x);
    assert_between(nearest, 0.94, 3.0);
    stage_close(&game);
}

TEST(a_bot_that_meets_an_unknown_obstacle_notices_and_gets_round)
{
    stage game;
    stage_init(&game);
    game.def.events = 1U << SK_EVENT_STUCK;
    stage_add_waypoint(&game, 20.0f, 10.0f, 1.0f);
    stage_open(&game);
    actor *bot = stage_add_bot(&game, -20.0f, 10.0f, EAST);

    int alarms = 0;
    while (bot->state.position.x < 18.0f) {
        require(game.seconds < 15.0f);
        sk_vec3 before = bot->state.position;
        stage_step(&game);

        /* A crate that the level knows nothing of. */
        if (fabsf(bot->state.position.x) < 0.5f && fabsf(bot->state.position.z - 10.0f) < 0.8f) {
            bot->state.position = before;
            bot->state.velocity = sk_v3(0.0f, 0.0f, 0.0f);
        }
        for (sk_event event = {.size = sizeof event}; sk_world_next_event(game.world, &event);) {
            alarms += event.kind == SK_EVENT_STUCK;
        }
    }

    assert_between(alarms, 1, 6);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_bot_keeps_moving_with_brief_stops_to_look_about),
        cmocka_unit_test(waypoints_are_drawn_by_weight),
        cmocka_unit_test(
            a_lost_enemy_is_looked_for_where_last_seen_and_then_the_bot_returns_to_idle),
        cmocka_unit_test(two_bots_on_one_line_pass_without_touching),
        cmocka_unit_test(a_bot_that_meets_an_unknown_obstacle_notices_and_gets_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
