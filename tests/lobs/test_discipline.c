/* Friends near the impact, the rhythm, and standing up. Each rule is shown on, and then off. */
#include "heath.h"

static uint32_t shots_with_a_friend_at(float x, float speed, const char *danger_radius)
{
    heath *game = heath_open(1);
    heath_tune(game, "lob.scatter", "0");
    heath_tune(game, "lob.danger_radius", danger_radius);
    heath_stage_dug_in(game, 200.0f);
    heath_run_to_aim(game, &game->soldiers[0]);

    soldier *friend = heath_add_unit(game, OUR_TEAM, SK_KIND_SOLDIER, x, -200.0f);
    friend->state.velocity.x = -speed;
    heath_run(game, 8.0f);

    uint32_t count = game->shot_count;
    heath_close(game);
    return count;
}

TEST(a_friend_near_the_impact_stops_the_shot_even_mid_aim)
{
    assert_int_equal(shots_with_a_friend_at(19.0f, 0.0f, "2.5"), 0);
    assert_int_equal(shots_with_a_friend_at(80.0f, 0.0f, "2.5"), 1);
    assert_int_equal(shots_with_a_friend_at(19.0f, 0.0f, "0"), 1);
}

TEST(so_does_one_who_will_be_there_when_the_round_lands)
{
    assert_int_equal(shots_with_a_friend_at(55.0f, 6.0f, "2.5"), 0);
    assert_int_equal(shots_with_a_friend_at(55.0f, -6.0f, "2.5"), 1);
}

TEST(the_danger_radius_is_the_rounds_own)
{
    for (uint32_t round = GRENADE; round <= THERMOBARIC; round += THERMOBARIC) {
        heath *game = heath_open(1);
        heath_tune(game, "lob.scatter", "0");
        heath_tune(game, "lob.friend_speed", "0");
        heath_tune(game, "lob.spares_rockets", "0");
        (round == GRENADE ? heath_add_grenadier : heath_add_rocketeer)(game, OUR_GROUP, 0.0f, 0.0f);
        heath_add_enemy(game, 0.0f, -200.0f);
        heath_add_unit(game, OUR_TEAM, SK_KIND_SOLDIER, 22.0f, -200.0f)->state.flags =
            SK_UNIT_DOWNED;
        heath_dig_in(game, -200.0f);
        assert_int_equal(heath_finish(game) > 0, round == GRENADE);
    }
}

/* Squads in a row, each with a pair of enemies in sight before it. */
static heath *stage_squads(uint64_t seed, uint32_t count, float gap)
{
    heath *game = heath_open(seed);
    for (uint32_t i = 0; i < count; i++) {
        float x = gap * (float)i;
        heath_add_grenadier(game, OUR_GROUP + i, x, 0.0f);
        heath_add_enemy(game, x, -90.0f);
        heath_add_enemy(game, x + 3.0f, -90.0f);
    }
    return game;
}

/* The shortest and longest time from one shot to the next. It closes the game. */
static sk_range gaps_over(heath *game, float seconds, uint32_t least_shots)
{
    heath_run(game, seconds);
    assert_between(game->shot_count, least_shots, HEATH_MAX_SHOTS);

    sk_range gaps = {INFINITY, 0.0f};
    for (uint32_t i = 1; i < game->shot_count; i++) {
        float gap_s = game->shots[i].at_s - game->shots[i - 1].at_s;
        gaps = (sk_range){sk_min(gaps.low, gap_s), sk_max(gaps.high, gap_s)};
    }
    heath_close(game);
    return gaps;
}

static float spread_of_first_shots(const char *key)
{
    sk_range times = {INFINITY, 0.0f};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        heath *game = stage_squads(seed, 1, 0.0f);
        heath_tune(game, key, "0");
        float at_s = heath_run_to_shot(game)->at_s;
        times = (sk_range){sk_min(times.low, at_s), sk_max(times.high, at_s)};
        heath_close(game);
    }
    return times.high - times.low;
}

TEST(a_squad_enters_the_rhythm_after_a_random_delay)
{
    assert_between(spread_of_first_shots(NULL), 8.0, 17.0);
    assert_between(spread_of_first_shots("lob.first_delay"), 0.0, 3.0);
}

TEST(it_pauses_for_20_to_60_seconds_after_each_shot)
{
    sk_range gaps = gaps_over(stage_squads(1, 1, 0.0f), 1200.0f, 20);
    assert_between(gaps.low, 20.0, 30.0);
    assert_between(gaps.high, 52.0, 64.0);

    heath *game = stage_squads(1, 1, 0.0f);
    heath_tune(game, "lob.pause", "0");
    assert_between(gaps_over(game, 60.0f, 5).high, 4.0, 10.0);
}

static heath *stage_eager_squads(uint32_t count, float gap)
{
    heath *game = stage_squads(1, count, gap);
    heath_tune(game, "lob.first_delay", "0");
    heath_tune(game, "squad.share_delay", "0");
    return game;
}

TEST(squads_near_each_other_never_volley)
{
    assert_between(gaps_over(stage_eager_squads(6, 55.0f), 300.0f, 20).low, 9.99, 13.0);

    heath *game = stage_eager_squads(6, 55.0f);
    heath_tune(game, "lob.hold_time", "0");
    assert_between(gaps_over(game, 15.0f, 6).low, 0.0, 0.5);
}

TEST(distant_squads_do_not_wait_for_each_other)
{
    assert_between(gaps_over(stage_eager_squads(2, 290.0f), 19.0f, 2).low, 9.99, 15.0);
    assert_between(gaps_over(stage_eager_squads(2, 310.0f), 19.0f, 2).low, 0.0, 3.0);
}

/* From the report of another machine's lob, which comes while ours aims, to our shot. */
static float wait_after(uint32_t team, uint64_t group, float x)
{
    heath *game = stage_squads(1, 1, 0.0f);
    heath_step(game);
    heath_run_to_aim(game, &game->soldiers[0]);

    sk_lob lob = {.size = sizeof lob, .team = team, .group = group, .position.x = x};
    assert_ok(sk_report_lob(game->world, &lob));
    float reported_s = game->seconds;
    float wait_s = heath_run_to_shot(game)->at_s - reported_s;
    heath_close(game);
    return wait_s;
}

TEST(the_rhythm_holds_across_owners)
{
    const uint64_t other_group = 77;

    assert_between(wait_after(OUR_TEAM, other_group, 250.0f), 10.0, 14.0);
    assert_between(wait_after(OUR_TEAM, other_group, 350.0f), 0.0, 2.0);
    assert_between(wait_after(THEIR_TEAM, other_group, 250.0f), 0.0, 2.0);
    assert_between(wait_after(OUR_TEAM, OUR_GROUP, 0.0f), 20.0, 64.0);
}

static uint32_t shots_while_pinned(const char *stands_up)
{
    heath *game = stage_squads(1, 1, 0.0f);
    heath_tune(game, "lob.stands_up", stands_up);
    game->soldiers[0].state.stance = SK_STANCE_PRONE;
    game->soldiers[0].pinned = true;
    return heath_finish(game);
}

TEST(a_launcher_is_not_fired_prone)
{
    assert_int_equal(shots_while_pinned("1"), 0);
    assert_true(shots_while_pinned("0") > 0);
}

static uint32_t stance_of_a_shot_under_fire(const char *stands_up)
{
    heath *game = stage_squads(1, 1, 0.0f);
    heath_tune(game, "lob.stands_up", stands_up);
    heath_set_abilities(game, OUR_GROUP,
                        SK_SQUAD_SHARES | SK_SQUAD_LOBS | SK_SQUAD_REACTS | SK_SQUAD_COVER);
    soldier *bot = &game->soldiers[0];
    bot->state.stance = SK_STANCE_PRONE;

    bool has_stood = false;
    while (game->shot_count == 0) {
        require(game->seconds < 60.0f);
        assert_ok(sk_report_hit(game->world, bot->unit, game->soldiers[1].unit, 1.0f));
        heath_step(game);

        bool stands = bot->input.stance == SK_STANCE_STAND;
        assert_true(stands || !has_stood);
        has_stood = stands && bot->input.round != SK_NONE;
    }

    uint32_t stance = game->shots[0].stance;
    heath_close(game);
    return stance;
}

TEST(the_shooter_stands_up_and_hits_do_not_drop_it_again)
{
    assert_int_equal(stance_of_a_shot_under_fire("1"), SK_STANCE_STAND);
    assert_int_not_equal(stance_of_a_shot_under_fire("0"), SK_STANCE_STAND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_friend_near_the_impact_stops_the_shot_even_mid_aim),
        cmocka_unit_test(so_does_one_who_will_be_there_when_the_round_lands),
        cmocka_unit_test(the_danger_radius_is_the_rounds_own),
        cmocka_unit_test(a_squad_enters_the_rhythm_after_a_random_delay),
        cmocka_unit_test(it_pauses_for_20_to_60_seconds_after_each_shot),
        cmocka_unit_test(squads_near_each_other_never_volley),
        cmocka_unit_test(distant_squads_do_not_wait_for_each_other),
        cmocka_unit_test(the_rhythm_holds_across_owners),
        cmocka_unit_test(a_launcher_is_not_fired_prone),
        cmocka_unit_test(the_shooter_stands_up_and_hits_do_not_drop_it_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
