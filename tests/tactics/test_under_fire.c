/* Each ability is tried with and without its switch. */
#include "drill.h"

#define SIZE 6U
#define ALL ((uint32_t)SK_SQUAD_TACTICS)
#define ALL_BUT(ability) (ALL & ~(uint32_t)(ability))

static float firing_time(const soldier *squad)
{
    float seconds = 0.0f;
    for (uint32_t i = 0; i < SIZE; i++) {
        seconds += squad[i].firing_s;
    }
    return seconds;
}

TEST(without_tactics_a_squad_stands_in_formation_and_shoots)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, 0);
    soldier *enemy = drill_add_enemy(game, 0, -100);
    drill_run(game, 5.0f);
    drill_hit(game, squad, enemy);
    drill_run(game, 15.0f);

    for (uint32_t i = 0; i < SIZE; i++) {
        assert_near(squad[i].stance_s[SK_STANCE_STAND], game->seconds, 0.01);
        assert_between(drill_distance(&squad[i], 0, 0), 0, 17);
        assert_between(squad[i].firing_s, 2, 20);
    }
    drill_close(game);
}

/* How many face an enemy in the south whom only the leader has felt, and nobody can see. */
static uint32_t facing_the_threat(uint32_t abilities)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, abilities);
    soldier *enemy = drill_add_enemy(game, 0, 150);
    enemy->state.flags = SK_UNIT_FAINT;
    drill_run(game, 1.0f);
    drill_hit(game, squad, enemy);

    drill_run(game, 5.0f);
    uint32_t facing = 0;
    for (uint32_t i = 0; i < SIZE; i++) {
        facing += fabsf(squad[i].state.yaw) > 2.5f;
    }
    drill_close(game);
    return facing;
}

TEST(members_face_a_threat_that_they_are_told_of)
{
    assert_int_equal(facing_the_threat(SK_SQUAD_SHARES), SIZE);
    assert_between(facing_the_threat(0), 0, SIZE - 2);
}

static uint32_t stance_after_a_hit(uint32_t abilities)
{
    const sk_vec3 goal = {300, 0, 0};
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, abilities);
    soldier *enemy = drill_add_enemy(game, 0, 200);
    drill_order(game, DRILL_GROUP, SK_ORDER_MOVE, &goal, 1);
    drill_run(game, 10.0f);
    assert_int_equal(squad[3].state.stance, SK_STANCE_STAND);

    drill_hit(game, &squad[3], enemy);
    drill_run(game, 0.8f);
    uint32_t stance = squad[3].state.stance;
    drill_close(game);
    return stance;
}

TEST(a_member_who_is_hit_drops)
{
    assert_int_equal(stance_after_a_hit(ALL), SK_STANCE_PRONE);
    assert_int_equal(stance_after_a_hit(ALL_BUT(SK_SQUAD_REACTS)), SK_STANCE_STAND);
}

TEST(in_the_open_a_squad_fires_prone)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, ALL);
    drill_add_enemy(game, 0, -100);
    drill_run(game, 20.0f);

    for (uint32_t i = 0; i < SIZE; i++) {
        assert_between(squad[i].stance_s[SK_STANCE_PRONE], 14, 20);
    }
    assert_between(firing_time(squad), 20, 120);
    drill_close(game);
}

/* The squad stands in front of a low wall. How many end up crouching and firing behind it? */
static uint32_t sheltered(uint32_t abilities)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, abilities);
    drill_add_wall(game, -20, 40, 7, 0.9f);
    drill_add_enemy(game, 0, -100);
    drill_run(game, 30.0f);

    uint32_t count = 0;
    for (uint32_t i = 0; i < SIZE; i++) {
        count += squad[i].state.position.z > 6.75f && squad[i].state.stance == SK_STANCE_CROUCH &&
                 squad[i].firing_s > 3.0f;
        for (uint32_t other = 0; other < i; other++) {
            assert_true(sk_distance(squad[i].state.position, squad[other].state.position) > 1.0f);
        }
    }
    drill_close(game);
    return count;
}

TEST(members_take_cover_from_which_they_can_fire)
{
    assert_int_equal(sheltered(ALL), SIZE);
    assert_int_equal(sheltered(ALL_BUT(SK_SQUAD_COVER)), 0);
}

TEST(a_member_behind_a_high_wall_moves_to_where_it_can_fire)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, ALL);
    drill_add_wall(game, 2, 30, -3, 4.0f);
    drill_add_enemy(game, 0, -100);
    drill_run(game, 30.0f);

    for (uint32_t i = 0; i < SIZE; i++) {
        assert_between(squad[i].firing_s, 1, 30);
    }
    drill_close(game);
}

/* Seconds of fire at an enemy who has dropped behind a wall. A friend stands at `friend_x`. */
static float suppression(uint32_t abilities, float friend_x)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, abilities);
    soldier *enemy = drill_add_enemy(game, 0, -100);
    drill_add_friend(game, friend_x, -90);
    drill_add_wall(game, -5, 5, -99, 1.0f);
    drill_run(game, 6.0f);

    enemy->state.stance = SK_STANCE_PRONE;
    drill_run(game, 2.0f);
    float before_s = firing_time(squad);
    drill_run(game, 20.0f);
    float after_s = firing_time(squad);

    drill_run(game, 10.0f);
    assert_near(firing_time(squad), after_s, 0.001);
    drill_close(game);
    return after_s - before_s;
}

TEST(a_hidden_enemy_is_suppressed_for_a_while_but_never_through_a_friend)
{
    assert_between(suppression(ALL, 60), 3, 30);
    assert_near(suppression(ALL_BUT(SK_SQUAD_SUPPRESSES), 60), 0, 0.001);
    assert_near(suppression(ALL, 2), 0, 0.001);
}

/* A squad must move east under fire from the north. Each throw must be towards that side. */
static uint32_t screens_thrown(uint32_t abilities)
{
    const sk_vec3 goal = {150, 0, 0};
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, abilities);
    soldier *enemy = drill_add_enemy(game, 60, -150);
    drill_order(game, DRILL_GROUP, SK_ORDER_MOVE, &goal, 1);

    uint32_t throws = 0;
    while (drill_distance(squad, goal.x, goal.z) > 20.0f) {
        require(game->seconds < 200.0f);
        if (game->steps % 70 == 0) {
            drill_hit(game, &squad[1], enemy);
        }
        drill_step(game);

        for (uint32_t i = 0; i < SIZE; i++) {
            if (squad[i].throws > 0) {
                assert_between(sk_direction(squad[i].state.yaw, 0.0f).z, -1, 0);
                throws += squad[i].throws;
                squad[i].throws = 0;
            }
        }
    }
    drill_close(game);
    return throws;
}

TEST(open_ground_is_crossed_behind_smoke)
{
    assert_between(screens_thrown(ALL), 2, 30);
    assert_int_equal(screens_thrown(ALL_BUT(SK_SQUAD_SMOKE)), 0);
}

/* The most members that are at one time well round the side of an enemy who stays put. */
static uint32_t flankers(uint32_t order, uint32_t abilities)
{
    const sk_vec3 post = {0, 0, -120};
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, abilities);
    drill_add_enemy(game, post.x, post.z);
    drill_order(game, DRILL_GROUP, order, &post, order == SK_ORDER_HOLD ? 0 : 1);

    uint32_t most = 0;
    while (game->seconds < 60.0f) {
        drill_step(game);

        uint32_t round_the_side = 0;
        for (uint32_t i = 0; i < SIZE; i++) {
            sk_vec3 offset = sk_sub(squad[i].state.position, post);
            round_the_side += fabsf(offset.x) > fabsf(offset.z);
        }
        most = round_the_side > most ? round_the_side : most;
    }

    assert_between(firing_time(squad), 60, 360);
    drill_close(game);
    return most;
}

TEST(a_team_goes_round_the_flank_while_the_rest_fire)
{
    assert_int_equal(flankers(SK_ORDER_ATTACK, ALL), 2);
    assert_int_equal(flankers(SK_ORDER_ATTACK, ALL_BUT(SK_SQUAD_FLANKS)), 0);
    assert_int_equal(flankers(SK_ORDER_HOLD, ALL), 0);
}

/* Squad 1 is shot at by an unseen enemy. Returns a bit for each group that comes to help. */
static uint32_t helpers(uint32_t abilities)
{
    static const float posts_z[] = {0, 200, 300, 400, 900};

    drill *game = drill_open();
    soldier *leaders[COUNT_OF(posts_z)];
    for (uint32_t i = 0; i < COUNT_OF(posts_z); i++) {
        leaders[i] = drill_add_squad(game, i + 1, 2, 0, posts_z[i], i == 0 ? abilities : ALL);
    }
    soldier *enemy = drill_add_enemy(game, 0, -150);
    enemy->state.flags = SK_UNIT_FAINT;

    uint32_t came = 0;
    while (game->seconds < 60.0f) {
        drill_run(game, 5.0f);
        drill_hit(game, leaders[0], enemy);

        /* A helper that is shot at calls nobody in its turn. */
        if (drill_info(game, 2).helping == 1) {
            drill_hit(game, leaders[1], enemy);
        }
        for (uint32_t i = 0; i < COUNT_OF(posts_z); i++) {
            came |= drill_distance(leaders[i], 0, posts_z[i]) > 50.0f ? 1U << (i + 1) : 0U;
        }
    }

    enemy->state.flags = SK_UNIT_DEAD;
    drill_run(game, 160.0f);
    for (uint32_t i = 0; i < COUNT_OF(posts_z); i++) {
        assert_int_equal(drill_info(game, i + 1).helping, 0);
        assert_between(drill_distance(leaders[i], 0, posts_z[i]), 0, 15);
    }
    drill_close(game);
    return came;
}

TEST(only_the_two_nearest_squads_answer_a_call_and_they_go_back)
{
    assert_int_equal(helpers(ALL), 1U << 2 | 1U << 3);
    assert_int_equal(helpers(ALL_BUT(SK_SQUAD_CALLS)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_tactics_a_squad_stands_in_formation_and_shoots),
        cmocka_unit_test(members_face_a_threat_that_they_are_told_of),
        cmocka_unit_test(a_member_who_is_hit_drops),
        cmocka_unit_test(in_the_open_a_squad_fires_prone),
        cmocka_unit_test(members_take_cover_from_which_they_can_fire),
        cmocka_unit_test(a_member_behind_a_high_wall_moves_to_where_it_can_fire),
        cmocka_unit_test(a_hidden_enemy_is_suppressed_for_a_while_but_never_through_a_friend),
        cmocka_unit_test(open_ground_is_crossed_behind_smoke),
        cmocka_unit_test(a_team_goes_round_the_flank_while_the_rest_fire),
        cmocka_unit_test(only_the_two_nearest_squads_answer_a_call_and_they_go_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
