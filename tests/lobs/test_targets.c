/* What is lobbed at, from how far, and by which arc. Each rule is shown on, and then off. */
#include "heath.h"

#define BLAST_M 8.0f
#define STEEP (45.0f * SK_DEGREE)

static uint32_t shots_at_the_dug_in(float distance, const char *key, const char *value)
{
    heath *game = heath_open(1);
    heath_tune(game, key, value);
    heath_stage_dug_in(game, distance);
    return heath_finish(game);
}

TEST(a_round_finds_an_enemy_behind_a_wall)
{
    const uint32_t tries = 100;

    uint32_t found = 0;
    for (uint32_t seed = 1; seed <= tries; seed++) {
        heath *game = heath_open(seed);
        const soldier *enemy = heath_stage_dug_in(game, 150.0f + 1.5f * (float)seed);

        bool hit = false;
        while (!hit && game->seconds < 120.0f) {
            heath_step(game);
            const shot *last = &game->shots[game->shot_count > 0 ? game->shot_count - 1 : 0];
            hit = sk_distance(last->landing, enemy->state.position) <= BLAST_M &&
                  last->at_s + last->lob.flight_s <= 120.0f;
        }
        found += hit;
        heath_close(game);
    }
    assert_between(found, 95, tries);
}

TEST(a_squad_that_may_not_lob_never_does)
{
    heath *game = heath_open(1);
    heath_stage_dug_in(game, 200.0f);
    heath_set_abilities(game, OUR_GROUP, SK_SQUAD_SHARES | SK_SQUAD_WITHHOLDS);
    assert_int_equal(heath_finish(game), 0);
}

TEST(the_enemy_must_have_been_unseen_for_a_time)
{
    assert_true(shots_at_the_dug_in(200.0f, NULL, NULL) > 0);
    assert_int_equal(shots_at_the_dug_in(200.0f, "lob.unseen_time", "61"), 0);
}

TEST(it_goes_to_the_last_known_position_and_is_announced)
{
    heath *game = heath_open(1);
    heath_tune(game, "lob.scatter", "0");
    soldier *enemy = heath_stage_dug_in(game, 200.0f);
    heath_run(game, 1.0f);
    enemy->state.position.x = 60.0f;

    const shot *fired = heath_run_to_shot(game);
    assert_between(sk_distance(fired->lob.aim_point, sk_v3(0.0f, 0.0f, -200.0f)), 0.0, 0.01);
    assert_between(sk_distance(fired->landing, fired->lob.aim_point), 0.0, 1.5);
    assert_int_equal(fired->lob.group, OUR_GROUP);
    assert_int_equal(fired->lob.team, OUR_TEAM);
    assert_int_equal(fired->lob.weapon, GRENADE_LAUNCHER);
    assert_int_equal(fired->lob.round, GRENADE);
    assert_near(fired->lob.danger_radius, 2.5 * BLAST_M, 0.01);
    heath_close(game);
}

TEST(lobs_scatter_and_memory_outlasts_the_pause)
{
    heath *game = heath_open(1);
    heath_tune(game, "lob.pause_factor", "1.5");
    const soldier *enemy = heath_stage_dug_in(game, 200.0f);

    sk_vec3 first = heath_run_to_shot(game)->lob.aim_point;
    sk_vec3 second = heath_run_to_shot(game)->lob.aim_point;
    assert_between(sk_distance(first, second), 0.1, 2.0 * BLAST_M);
    assert_between(sk_distance(first, enemy->state.position), 0.1, BLAST_M);
    heath_close(game);
}

TEST(the_shot_goes_to_a_member_whose_weapon_reaches)
{
    heath *game = heath_open(1);
    heath_add_bot(game, OUR_GROUP, 10.0f, 0.0f);
    const soldier *novice = heath_add_grenadier(game, OUR_GROUP, -10.0f, 0.0f);
    assert_ok(sk_bot_set_level(game->world, novice->unit, 1));
    heath_stage_dug_in(game, 400.0f);

    assert_ptr_equal(heath_run_to_shot(game)->shooter, &game->soldiers[2]);
    heath_close(game);
}

static heath *stage_with_a_ridge(float z, float height)
{
    heath *game = heath_open(1);
    heath_tune(game, "lob.scatter", "0");
    heath_add_grenadier(game, OUR_GROUP, 0.0f, 0.0f);
    heath_add_enemy(game, 0.0f, -200.0f);
    heath_run(game, 1.0f);
    heath_add_block(game, sk_v3(-50.0f, 0.0f, z), sk_v3(50.0f, height, z + 0.4f));
    return game;
}

static shot shot_over(heath *game)
{
    shot fired = *heath_run_to_shot(game);
    heath_close(game);
    return fired;
}

TEST(the_low_arc_is_tried_first_and_then_the_high)
{
    assert_true(shot_over(stage_with_a_ridge(-100.0f, 3.0f)).pitch < STEEP);

    shot high = shot_over(stage_with_a_ridge(-100.0f, 30.0f));
    assert_true(high.pitch > STEEP);
    assert_near(high.landing.z, -200.0, 2.0);

    heath *blind = stage_with_a_ridge(-100.0f, 30.0f);
    heath_tune(blind, "lob.checks_arc", "0");
    assert_near(shot_over(blind).landing.z, -100.0, 2.0);
}

static heath *stage_with_a_roof(float wall_z)
{
    heath *game = stage_with_a_ridge(wall_z, 10.0f);
    heath_add_block(game, sk_v3(-50.0f, 10.0f, -250.0f), sk_v3(50.0f, 11.0f, wall_z));
    return game;
}

TEST(an_arc_may_end_on_cover_only_within_the_blast)
{
    assert_near(shot_over(stage_with_a_roof(-198.0f)).landing.z, -198.0, 1.0);
    assert_int_equal(heath_finish(stage_with_a_roof(-190.0f)), 0);
}

TEST(an_unanswered_arc_permits_no_shot)
{
    heath *game = heath_open(1);
    game->ignores_arcs = true;
    heath_stage_dug_in(game, 200.0f);
    heath_run(game, 40.0f);
    assert_int_equal(game->shot_count, 0);

    game->ignores_arcs = false;
    assert_true(heath_finish(game) > 0);
}

static heath *stage_a_row(uint32_t launcher, uint32_t count, float gap, float distance)
{
    heath *game = heath_open(1);
    if (launcher == ROCKET_LAUNCHER) {
        heath_add_rocketeer(game, OUR_GROUP, 0.0f, 0.0f);
    } else {
        heath_add_grenadier(game, OUR_GROUP, 0.0f, 0.0f);
    }
    for (uint32_t i = 0; i < count; i++) {
        heath_add_enemy(game, gap * (float)i, -distance);
    }
    return game;
}

TEST(a_cluster_in_sight_draws_fire_by_the_weapons_threshold)
{
    assert_int_equal(heath_finish(stage_a_row(GRENADE_LAUNCHER, 1, 3.0f, 200.0f)), 0);
    assert_int_equal(heath_finish(stage_a_row(GRENADE_LAUNCHER, 2, 30.0f, 200.0f)), 0);
    assert_true(heath_finish(stage_a_row(GRENADE_LAUNCHER, 2, 3.0f, 200.0f)) > 0);
    assert_int_equal(heath_finish(stage_a_row(ROCKET_LAUNCHER, 2, 3.0f, 200.0f)), 0);
    assert_true(heath_finish(stage_a_row(ROCKET_LAUNCHER, 3, 3.0f, 200.0f)) > 0);

    heath *game = stage_a_row(GRENADE_LAUNCHER, 2, 3.0f, 200.0f);
    heath_tune(game, "lob.at_clusters", "0");
    assert_int_equal(heath_finish(game), 0);
}

static uint32_t rockets_at_the_hidden(uint32_t count, const char *spared)
{
    heath *game = stage_a_row(ROCKET_LAUNCHER, count, 3.0f, 200.0f);
    heath_tune(game, "lob.spares_rockets", spared);
    heath_dig_in(game, -200.0f);
    return heath_finish(game);
}

TEST(a_rocket_is_never_spent_on_one_person)
{
    assert_int_equal(rockets_at_the_hidden(1, "1"), 0);
    assert_true(rockets_at_the_hidden(3, "1") > 0);
    assert_true(rockets_at_the_hidden(1, "0") > 0);
}

static bool reaches(uint32_t launcher, uint32_t level, float distance)
{
    heath *game = stage_a_row(launcher, 3, 2.0f, distance);
    heath_tune(game, "lob.scatter", "0");
    assert_ok(sk_bot_set_level(game->world, game->soldiers[0].unit, level));
    return heath_finish(game) > 0;
}

TEST(the_longest_shot_goes_by_mount_and_skill)
{
    const struct {
        uint32_t launcher;
        uint32_t level;
        float range;
    } limits[] = {
        {GRENADE_LAUNCHER, 1, 300.0f},
        {GRENADE_LAUNCHER, 4, 500.0f},
        {ROCKET_LAUNCHER, 1, 400.0f},
        {ROCKET_LAUNCHER, 4, 700.0f},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        assert_true(reaches(limits[i].launcher, limits[i].level, limits[i].range - 5.0f));
        assert_false(reaches(limits[i].launcher, limits[i].level, limits[i].range + 5.0f));
    }
    assert_true(shots_at_the_dug_in(520.0f, "lob.under_barrel_range", "10000") > 0);
}

TEST(the_shortest_shot_follows_from_the_blast)
{
    assert_true(reaches(GRENADE_LAUNCHER, 4, 36.0f));
    assert_false(reaches(ROCKET_LAUNCHER, 4, 36.0f));
    assert_int_equal(shots_at_the_dug_in(28.0f, NULL, NULL), 0);
    assert_true(shots_at_the_dug_in(28.0f, "lob.least_range", "0") > 0);
}

TEST(the_downed_are_not_lobbed_at_even_mid_aim)
{
    heath *game = heath_open(1);
    heath_stage_dug_in(game, 200.0f);
    float fires_at_s = heath_run_to_shot(game)->at_s;
    heath_close(game);

    game = heath_open(1);
    soldier *enemy = heath_stage_dug_in(game, 200.0f);
    heath_run(game, fires_at_s - game->seconds - HEATH_STEP_S);
    enemy->state.flags = SK_UNIT_DOWNED;
    assert_int_equal(heath_finish(game), 0);
}

TEST(a_launcher_is_no_ordinary_gun)
{
    heath *game = stage_a_row(GRENADE_LAUNCHER, 1, 0.0f, 50.0f);
    for (int step = 0; step < 100; step++) {
        heath_step(game);
        assert_int_not_equal(game->soldiers[0].input.weapon, GRENADE_LAUNCHER);
    }

    assert_ok(sk_unit_take_weapon(game->world, game->soldiers[0].unit, RIFLE));
    game->soldiers[0].state.weapon = GRENADE_LAUNCHER;
    assert_int_equal(heath_finish(game), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_finds_an_enemy_behind_a_wall),
        cmocka_unit_test(a_squad_that_may_not_lob_never_does),
        cmocka_unit_test(the_enemy_must_have_been_unseen_for_a_time),
        cmocka_unit_test(it_goes_to_the_last_known_position_and_is_announced),
        cmocka_unit_test(lobs_scatter_and_memory_outlasts_the_pause),
        cmocka_unit_test(the_shot_goes_to_a_member_whose_weapon_reaches),
        cmocka_unit_test(the_low_arc_is_tried_first_and_then_the_high),
        cmocka_unit_test(an_arc_may_end_on_cover_only_within_the_blast),
        cmocka_unit_test(an_unanswered_arc_permits_no_shot),
        cmocka_unit_test(a_cluster_in_sight_draws_fire_by_the_weapons_threshold),
        cmocka_unit_test(a_rocket_is_never_spent_on_one_person),
        cmocka_unit_test(the_longest_shot_goes_by_mount_and_skill),
        cmocka_unit_test(the_shortest_shot_follows_from_the_blast),
        cmocka_unit_test(the_downed_are_not_lobbed_at_even_mid_aim),
        cmocka_unit_test(a_launcher_is_no_ordinary_gun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
