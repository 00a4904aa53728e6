#include "stage.h"

static float distance_between(const actor *a, const actor *b)
{
    return sk_distance(a->state.position, b->state.position);
}

static void open_for_tactics(stage *game)
{
    stage_init(game);
    stage_tune(game, "levels.4.target_distance", 14.0f);
    stage_tune(game, "levels.4.flee", 1.0f);
    stage_tune(game, "think.personality", 0.0f);
    stage_open(game);
}

static float mean_fighting_distance(float armour, const char *why)
{
    stage game;
    open_for_tactics(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 29.0f, NORTH);
    actor *enemy = stage_add_human(&game, 0.0f, 15.0f);
    bot->state.armour = armour;
    stage_run(&game, 2.0f);
    assert_true(why == NULL || stage_explained(&game, bot, why));

    float sum = 0.0f;
    for (int step = 0; step < 100; step++) {
        stage_step(&game);
        sum += distance_between(bot, enemy);
    }
    stage_close(&game);
    return sum / 100.0f;
}

TEST(a_bot_holds_its_distance_at_even_odds_and_presses_at_good_ones)
{
    assert_between(mean_fighting_distance(0.0f, NULL), 12.5, 16.0);
    assert_between(mean_fighting_distance(100.0f, "presses: good odds"), 8.0, 11.0);
}

static bool flees(float health, int enemy_count, bool from_behind_too)
{
    stage game;
    open_for_tactics(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 15.0f, NORTH);
    bot->state.health = health;

    actor *last = NULL;
    for (int i = 0; i < enemy_count; i++) {
        last = stage_add_human(&game, (float)i * 2.0f - 2.0f, 5.0f);
    }
    if (from_behind_too && last != NULL) {
        last->state.position.z = 25.0f;
        stage_step(&game);
        assert_ok(sk_report_hit(game.world, bot->unit, last->unit, 1.0f));
    }

    stage_run(&game, 1.0f);
    bool fleeing = stage_is_doing(&game, bot, "flee");
    stage_close(&game);
    return fleeing;
}

TEST(fleeing_depends_on_health_and_on_how_many_enemies_there_are_and_where)
{
    assert_false(flees(70.0f, 1, false));
    assert_true(flees(20.0f, 1, false));
    assert_false(flees(70.0f, 2, false));
    assert_true(flees(70.0f, 3, false));
    assert_true(flees(70.0f, 2, true));
}

TEST(a_fleeing_bot_gets_out_of_sight)
{
    stage game;
    open_for_tactics(&game);
    actor *bot = stage_add_bot(&game, 12.0f, 3.0f, SOUTH);
    actor *enemy = stage_add_human(&game, 8.0f, 14.0f);
    bot->state.health = 15.0f;

    bool hidden = false;
    while (game.seconds < 4.0f && !hidden) {
        stage_step(&game);
        hidden = sk_level_blocked(game.level, sk_raised(bot->state.position, 1.5f),
                                  sk_raised(enemy->state.position, 1.5f), SK_MASK_SIGHT, NULL);
    }
    assert_true(hidden);
    assert_true(stage_explained(&game, bot, "makes for cover"));
    stage_close(&game);
}

TEST(a_bot_without_ammunition_closes_for_melee)
{
    stage game;
    open_for_tactics(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 25.0f, NORTH);
    stage_add_human(&game, 0.0f, 10.0f);

    sk_weapon_def def = stage_weapon();
    def.range = 1.5f;
    assert_ok(sk_unit_take_weapon(game.world, bot->unit, SK_NONE));
    uint32_t blade = stage_give(&game, bot, &def, 0, 0);

    assert_between(stage_time_to_reach(&game, bot, 0.0f, 10.0f, 3.0f, 4.0f), 1.0, 3.0);
    assert_near(bot->firing_s, 0.0, 0.0);
    assert_true(stage_explained(&game, bot, "melee: no ammunition"));

    stage_run(&game, 2.0f);
    assert_int_equal(bot->input.weapon, blade);
    assert_true(bot->firing_s > 0.0f);
    stage_close(&game);
}

/* The metres that a bot runs for a pickup 50 m away. */
static float run_for_health(bool under_fire)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, -25.0f, 15.0f, EAST);
    bot->state.health = 10.0f;
    assert_ok(
        sk_action_remove(sk_bot_actions(game.world, bot->unit),
                         sk_action_find(sk_bot_actions(game.world, bot->unit), SK_BUILTIN_FLEE)));
    stage_add_pickup(&game, SK_PICKUP_HEALTH, 25.0f, 15.0f);
    stage_add_human(&game, 29.0f, 25.0f)->state.flags = under_fire ? 0 : SK_UNIT_DEAD;

    assert_true(isfinite(stage_time_to_reach(&game, bot, 25.0f, 15.0f, 1.0f, 10.0f)));
    float metres = bot->travelled;
    stage_close(&game);
    return metres;
}

TEST(a_bot_weaves_on_its_way_while_an_enemy_is_in_sight)
{
    assert_between(run_for_health(false), 48.0, 50.0);
    assert_between(run_for_health(true), 54.0, 70.0);
}

TEST(a_bot_turns_on_whoever_shoots_it_in_the_back)
{
    stage game;
    stage_init(&game);
    stage_tune(&game, "levels.4.turn_on_attacker", 1.0f);
    stage_open(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 15.0f, NORTH);
    actor *bystander = stage_add_human(&game, 0.0f, 3.0f);
    actor *attacker = stage_add_human(&game, 0.0f, 27.0f);
    bot->rooted = true;
    stage_run(&game, 1.0f);
    assert_int_equal(bot->intent.target.slot, bystander->unit.slot);

    assert_ok(sk_report_hit(game.world, bot->unit, attacker->unit, 10.0f));
    stage_run(&game, 1.5f);
    assert_int_equal(bot->intent.target.slot, attacker->unit.slot);
    assert_near(fabsf(bot->state.yaw), SOUTH, 0.1f);
    stage_close(&game);
}

TEST(fire_is_held_while_a_friend_is_in_the_line)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 25.0f, NORTH);
    actor *ally = stage_add_human(&game, 0.2f, 18.0f);
    stage_add_human(&game, 0.0f, 10.0f);
    bot->rooted = true;
    assert_ok(sk_unit_set_team(game.world, bot->unit, 1));
    assert_ok(sk_unit_set_team(game.world, ally->unit, 1));

    stage_run(&game, 3.0f);
    assert_near(bot->firing_s, 0.0, 0.0);
    assert_true(stage_explained(&game, bot, "a friend is in the line"));

    ally->state.position.x = 3.0f;
    stage_run(&game, 1.0f);
    assert_true(bot->firing_s > 0.3f);
    stage_close(&game);
}

static sk_weapon_def launcher(void)
{
    sk_weapon_def def = stage_weapon();
    def.damage = 100.0f;
    def.interval_s = 0.8f;
    def.muzzle_speed = 30.0f;
    def.blast_radius = 4.0f;
    return def;
}

TEST(a_launcher_is_not_fired_within_its_own_blast)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 25.0f, NORTH);
    actor *enemy = stage_add_human(&game, 0.0f, 22.5f);
    bot->rooted = true;

    sk_weapon_def def = launcher();
    assert_ok(sk_unit_take_weapon(game.world, bot->unit, SK_NONE));
    stage_give(&game, bot, &def, 0, 0);
    stage_run(&game, 3.0f);
    assert_near(bot->firing_s, 0.0, 0.0);

    enemy->state.position.z = 15.0f;
    stage_run(&game, 2.0f);
    assert_true(bot->firing_s > 0.3f);
    stage_close(&game);
}

/* How far a bot with nowhere to go gets from a spot, while a projectile is reported. */
static float distance_kept(sk_weapon_def def, sk_vec3 position, sk_vec3 velocity, float seconds)
{
    stage game;
    stage_init(&game);
    stage_add_waypoint(&game, 0.0f, 2.0f, 0.0f);
    stage_open(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 2.0f, velocity.x == 0.0f ? NORTH : EAST);
    bot->stiff_neck = true;

    uint32_t weapon;
    assert_ok(sk_weapon_create(game.world, &def, &weapon));
    while (game.seconds < seconds) {
        sk_vec3 now = sk_add_scaled(position, velocity, game.seconds);
        assert_ok(sk_report_projectile(game.world, (sk_unit_id){0}, weapon, now, velocity));
        stage_step(&game);
    }

    float distance =
        sk_flat_distance(bot->state.position, sk_add_scaled(position, velocity, seconds));
    stage_close(&game);
    return distance;
}

TEST(a_bot_runs_from_a_grenade_that_it_sees_but_not_from_one_that_it_cannot)
{
    sk_weapon_def grenade = launcher();
    grenade.gravity = 25.0f;
    const sk_vec3 at_rest = {0};

    assert_between(distance_kept(grenade, sk_v3(0.0f, 1.0f, 0.5f), at_rest, 1.2f), 4.5, 12.0);
    assert_near(distance_kept(grenade, sk_v3(0.0f, 1.0f, -0.5f), at_rest, 1.2f), 2.5, 0.001);
    assert_near(distance_kept(grenade, sk_v3(0.0f, 1.0f, 4.0f), at_rest, 1.2f), 2.0, 0.001);
}

TEST(a_bot_steps_out_of_a_rockets_way)
{
    sk_vec3 from = sk_v3(27.0f, 1.0f, 2.0f);
    assert_between(distance_kept(launcher(), from, sk_v3(-30.0f, 0.0f, 0.0f), 0.9f), 3.5, 8.0);
}

TEST(smoke_blocks_sight_until_it_clears)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 25.0f, NORTH);
    actor *screened = stage_add_human(&game, 0.0f, 5.0f);
    actor *beside = stage_add_human(&game, 10.0f, 5.0f);
    assert_ok(sk_report_smoke(game.world, sk_v3(0.0f, 1.0f, 15.0f), 3.0f, 4.0f));

    assert_between(stage_time_to_know(&game, bot, screened, 6.0f), 4.2, 4.5);
    assert_true(stage_knows(&game, bot, beside, NULL));
    stage_close(&game);
}

static float distance_with_seed(uint64_t seed, float personality)
{
    stage game;
    stage_init(&game);
    game.def.seed = seed;
    stage_tune(&game, "think.personality", personality);
    stage_open(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 29.0f, NORTH);
    actor *enemy = stage_add_human(&game, 0.0f, 15.0f);

    float sum = 0.0f;
    for (int step = 0; step < 1200; step++) {
        stage_step(&game);
        sum += distance_between(bot, enemy);
    }
    stage_close(&game);
    return sum / 1200.0f;
}

static float spread_of_distances(float personality)
{
    float least = INFINITY;
    float most = 0.0f;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        float distance = distance_with_seed(seed, personality);
        least = sk_min(least, distance);
        most = sk_max(most, distance);
    }
    return most - least;
}

TEST(bots_of_one_level_differ_in_personality)
{
    assert_true(spread_of_distances(1.0f) > 1.5f * spread_of_distances(0.0f));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_holds_its_distance_at_even_odds_and_presses_at_good_ones),
        cmocka_unit_test(fleeing_depends_on_health_and_on_how_many_enemies_there_are_and_where),
        cmocka_unit_test(a_fleeing_bot_gets_out_of_sight),
        cmocka_unit_test(a_bot_without_ammunition_closes_for_melee),
        cmocka_unit_test(a_bot_weaves_on_its_way_while_an_enemy_is_in_sight),
        cmocka_unit_test(a_bot_turns_on_whoever_shoots_it_in_the_back),
        cmocka_unit_test(fire_is_held_while_a_friend_is_in_the_line),
        cmocka_unit_test(a_launcher_is_not_fired_within_its_own_blast),
        cmocka_unit_test(a_bot_runs_from_a_grenade_that_it_sees_but_not_from_one_that_it_cannot),
        cmocka_unit_test(a_bot_steps_out_of_a_rockets_way),
        cmocka_unit_test(smoke_blocks_sight_until_it_clears),
        cmocka_unit_test(bots_of_one_level_differ_in_personality),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
