/* The senses among hundreds of units. */
#include "stage.h"

/* The top level's slowest reaction, and the steps in which a stimulus arrives and is read. */
#define SLOWEST_S 0.45f

#define OURS 1U
#define THEIRS 2U

typedef struct crowd {
    stage game;
    actor *bot;
    sk_random random;
} crowd;

/* The bot stands south of the wall and faces it. */
static void open_crowd(crowd *scene, uint64_t seed)
{
    stage_init(&scene->game);
    scene->game.def.max_units = 2048;
    scene->game.def.max_bots = 1;
    stage_open(&scene->game);

    scene->bot = stage_add_statue(&scene->game, 0.0f, 20.0f, NORTH);
    assert_ok(sk_unit_set_team(scene->game.world, scene->bot->unit, OURS));
    sk_random_seed(&scene->random, seed, 0);
}

/* Units that stand still, scattered over a rectangle. They make a noise if `range` is above 0. */
static void scatter(crowd *scene, uint32_t count, uint32_t team, sk_range x, sk_range z,
                    float range)
{
    sk_world *world = scene->game.world;
    for (uint32_t i = 0; i < count; i++) {
        sk_unit_state state;
        sk_unit_state_init(&state, sizeof state);
        state.position.x = sk_random_between(&scene->random, x.low, x.high);
        state.position.z = sk_random_between(&scene->random, z.low, z.high);

        sk_unit_id unit;
        assert_ok(sk_unit_create(world, NULL, &unit));
        assert_ok(sk_unit_set_team(world, unit, team));
        assert_ok(sk_unit_set_state(world, unit, &state));
        if (range > 0.0f) {
            assert_ok(sk_report_sound(world, unit, state.position, range));
        }
    }
}

static void hide_behind_the_wall(crowd *scene, uint32_t count)
{
    scatter(scene, count, THEIRS, (sk_range){-8.0f, 8.0f}, (sk_range){-12.0f, -2.0f}, 0.0f);
}

static void fill_the_view(crowd *scene, uint32_t count)
{
    scatter(scene, count, THEIRS, (sk_range){-5.0f, 5.0f}, (sk_range){8.0f, 14.0f}, 0.0f);
}

static float time_to_know_one_at(crowd *scene, float x, float z, float limit_s)
{
    actor *enemy = stage_add_human(&scene->game, x, z);
    return stage_time_to_know(&scene->game, scene->bot, enemy, limit_s);
}

TEST(an_enemy_in_front_of_any_number_of_hidden_ones_is_seen_without_delay)
{
    for (uint32_t hidden = 100; hidden <= 1600; hidden *= 4) {
        crowd scene;
        open_crowd(&scene, hidden);
        hide_behind_the_wall(&scene, hidden);
        stage_run(&scene.game, 0.5f);

        assert_between(time_to_know_one_at(&scene, 3.0f, 4.0f, 1.0f), 0.2, SLOWEST_S);
        stage_close(&scene.game);
    }
}

TEST(an_enemy_beyond_a_hidden_crowd_is_seen_in_its_turn)
{
    crowd scene;
    open_crowd(&scene, 1);
    hide_behind_the_wall(&scene, 100);
    assert_between(time_to_know_one_at(&scene, 28.0f, -25.0f, 3.0f), 0.2, SLOWEST_S + 0.15);
    stage_close(&scene.game);
}

TEST(however_many_are_hidden_and_whatever_their_teams_nobody_is_overlooked)
{
    for (uint32_t seed = 0; seed < 8; seed++) {
        crowd scene;
        open_crowd(&scene, seed);
        hide_behind_the_wall(&scene, 900);
        scatter(&scene, 900, THEIRS + 1, (sk_range){-8.0f, 8.0f}, (sk_range){-28.0f, -2.0f}, 0.0f);

        float z = -4.0f - 3.0f * (float)seed;
        actor *enemy = stage_add_human(&scene.game, seed % 4 < 2 ? 28.0f : -28.0f, z);
        assert_ok(sk_unit_set_team(scene.game.world, enemy->unit, THEIRS + seed % 2));
        assert_between(stage_time_to_know(&scene.game, scene.bot, enemy, 20.0f), 0.2, 20.0);
        stage_close(&scene.game);
    }
}

TEST(a_bot_whose_memory_is_full_sees_who_comes_nearest_without_delay)
{
    crowd scene;
    open_crowd(&scene, 1);
    fill_the_view(&scene, 300);
    stage_run(&scene.game, 1.0f);

    assert_between(time_to_know_one_at(&scene, 0.0f, 16.0f, 1.0f), 0.2, SLOWEST_S);
    stage_close(&scene.game);
}

static bool has_somebody_in_sight(const crowd *scene)
{
    const sk_mind *mind = sk_bot_mind(scene->game.world, scene->bot->unit);
    sk_contact contact = {.size = sizeof contact};
    for (uint32_t i = 0; sk_mind_get_contact(mind, i, &contact) == SK_OK; i++) {
        if (contact.source == SK_CONTACT_IN_SIGHT) {
            return true;
        }
    }
    return false;
}

/* It turns so fast that nobody stays on its screen for as long as a reaction takes. */
static float spin_until_somebody_is_in_sight(crowd *scene, float limit_s)
{
    const float turn_rate = 700.0f * SK_DEGREE;
    float began_s = scene->game.seconds;

    while (!has_somebody_in_sight(scene) && scene->game.seconds - began_s < limit_s) {
        scene->bot->state.yaw = sk_wrap_angle(scene->bot->state.yaw + turn_rate * STAGE_STEP_S);
        stage_step(&scene->game);
    }
    return scene->game.seconds - began_s;
}

TEST(a_bot_that_spins_in_a_throng_takes_one_reaction_time_to_see_somebody)
{
    for (uint32_t seed = 0; seed < 8; seed++) {
        crowd scene;
        open_crowd(&scene, seed);
        scatter(&scene, 300, THEIRS, (sk_range){-9.0f, 9.0f}, (sk_range){11.0f, 29.0f}, 0.0f);

        assert_between(spin_until_somebody_is_in_sight(&scene, 2.0f), 0.25, SLOWEST_S);
        stage_close(&scene.game);
    }
}

TEST(the_second_of_two_enemies_takes_a_reaction_time_of_its_own)
{
    crowd scene;
    open_crowd(&scene, 1);
    hide_behind_the_wall(&scene, 100);
    stage_add_human(&scene.game, -3.0f, 10.0f);
    stage_run(&scene.game, 0.15f);

    assert_between(time_to_know_one_at(&scene, 3.0f, 10.0f, 1.0f), 0.24, SLOWEST_S);
    stage_close(&scene.game);
}

TEST(a_throng_that_was_out_of_view_for_a_while_takes_a_new_reaction_time)
{
    crowd scene;
    open_crowd(&scene, 1);
    fill_the_view(&scene, 300);
    stage_run(&scene.game, 1.0f);
    assert_true(has_somebody_in_sight(&scene));

    scene.bot->state.yaw = SOUTH;
    stage_run(&scene.game, 0.5f);
    scene.bot->state.yaw = NORTH;
    stage_run(&scene.game, 0.2f);
    assert_false(has_somebody_in_sight(&scene));

    stage_run(&scene.game, SLOWEST_S - 0.2f);
    assert_true(has_somebody_in_sight(&scene));
    stage_close(&scene.game);
}

TEST(a_bot_that_faces_a_crowd_casts_few_rays)
{
    crowd scene;
    open_crowd(&scene, 1);
    scene.bot->stiff_neck = false;
    fill_the_view(&scene, 1000);
    stage_run(&scene.game, 5.0f);

    sk_world_stats stats = {.size = sizeof stats};
    assert_ok(sk_world_get_stats(scene.game.world, &stats));
    assert_between((double)stats.rays / (double)stats.thoughts, 1.0, 6.0);
    assert_true(scene.bot->firing_s > 1.0f);
    stage_close(&scene.game);
}

TEST(the_nearest_enemy_is_heard_in_a_din_of_friends_and_foes)
{
    crowd scene;
    open_crowd(&scene, 1);
    actor *enemy = stage_add_human(&scene.game, 0.0f, 26.0f);
    stage_step(&scene.game);

    scatter(&scene, 400, OURS, (sk_range){-5.0f, 5.0f}, (sk_range){15.0f, 25.0f}, 60.0f);
    scatter(&scene, 400, THEIRS, (sk_range){-8.0f, 8.0f}, (sk_range){-12.0f, -2.0f}, 60.0f);
    assert_ok(sk_report_sound(scene.game.world, enemy->unit, enemy->state.position, 60.0f));

    assert_between(stage_time_to_know(&scene.game, scene.bot, enemy, 1.0f), 0.2, SLOWEST_S);
    stage_close(&scene.game);
}

TEST(a_bot_in_a_crowd_soon_holds_its_fire_for_an_ally_who_comes_from_afar)
{
    for (uint32_t steps = 0; steps < 4; steps++) {
        crowd scene;
        open_crowd(&scene, steps);
        scatter(&scene, 200, OURS, (sk_range){-9.0f, 9.0f}, (sk_range){24.0f, 29.0f}, 0.0f);
        stage_add_human(&scene.game, 0.0f, 8.0f);
        actor *ally = stage_add_human(&scene.game, 25.0f, 25.0f);
        assert_ok(sk_unit_set_team(scene.game.world, ally->unit, OURS));
        stage_run(&scene.game, 2.0f + (float)steps * STAGE_STEP_S);
        assert_true(scene.bot->firing_s > 0.0f);

        ally->state.position = sk_v3(0.0f, 0.0f, 18.0f);
        stage_run(&scene.game, 0.2f);
        scene.bot->firing_s = 0.0f;
        stage_run(&scene.game, 1.0f);
        assert_near(scene.bot->firing_s, 0.0, 0.0);
        stage_close(&scene.game);
    }
}

TEST(a_bot_whose_memory_is_full_still_runs_from_a_grenade)
{
    crowd scene;
    open_crowd(&scene, 1);
    fill_the_view(&scene, 300);
    scene.bot->rooted = false; /* else it would be busy getting unstuck */
    stage_run(&scene.game, 0.6f);

    sk_weapon_def def = stage_weapon();
    def.muzzle_speed = 20.0f;
    def.gravity = 25.0f;
    def.blast_radius = 4.0f;
    uint32_t grenade;
    assert_ok(sk_weapon_create(scene.game.world, &def, &grenade));

    float began_s = scene.game.seconds;
    while (!stage_explained(&scene.game, scene.bot, "saw a grenade") &&
           scene.game.seconds - began_s < 2.0f) {
        sk_vec3 ahead = sk_add(scene.bot->state.position, sk_v3(0.0f, 1.0f, -2.5f));
        assert_ok(sk_report_projectile(scene.game.world, (sk_unit_id){0}, grenade, ahead,
                                       sk_v3(0.0f, 0.0f, 0.0f)));
        stage_step(&scene.game);
    }
    assert_between(scene.game.seconds - began_s, 0.2, SLOWEST_S);
    stage_close(&scene.game);
}

/* Balls that are small, and well clear of a line along x = 0. */
static void scatter_smoke(crowd *scene, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        float x = sk_random_between(&scene->random, 2.5f, 29.0f) * (i % 2 == 0 ? 1.0f : -1.0f);
        float z = sk_random_between(&scene->random, -29.0f, 29.0f);
        assert_ok(sk_report_smoke(scene->game.world, sk_v3(x, 1.0f, z), 2.0f, 9.0f));
    }
}

static void look_through_smoke(uint32_t seed, bool on_the_line)
{
    const uint32_t balls = 100;

    crowd scene;
    stage_init(&scene.game);
    scene.game.def.max_smokes = balls + 1;
    stage_open(&scene.game);
    scene.bot = stage_add_statue(&scene.game, 0.0f, 20.0f, NORTH);
    sk_random_seed(&scene.random, seed, 0);

    uint32_t before = seed * 7 % balls;
    scatter_smoke(&scene, before);
    if (on_the_line) {
        float x = sk_random_between(&scene.random, -1.9f, 1.9f);
        float z = sk_random_between(&scene.random, 5.0f, 20.0f);
        assert_ok(sk_report_smoke(scene.game.world, sk_v3(x, 1.6f, z), 2.0f, 9.0f));
    }
    scatter_smoke(&scene, balls - before);

    assert_true((time_to_know_one_at(&scene, 0.0f, 5.0f, 1.0f) > 1.0f) == on_the_line);
    stage_close(&scene.game);
}

TEST(among_many_balls_of_smoke_only_one_on_the_line_of_sight_hides_an_enemy)
{
    for (uint32_t seed = 0; seed < 30; seed++) {
        look_through_smoke(seed, true);
        look_through_smoke(seed, false);
    }
}

TEST(an_enemy_of_any_of_many_teams_is_seen)
{
    for (uint32_t team = 2; team <= 20; team += 3) {
        crowd scene;
        open_crowd(&scene, team);
        for (uint32_t other = 1; other <= 20; other++) {
            scatter(&scene, 30, other, (sk_range){-29.0f, 29.0f}, (sk_range){22.0f, 29.0f}, 0.0f);
        }

        actor *enemy = stage_add_human(&scene.game, 0.0f, 8.0f);
        assert_ok(sk_unit_set_team(scene.game.world, enemy->unit, team));
        assert_between(stage_time_to_know(&scene.game, scene.bot, enemy, 1.0f), 0.2, SLOWEST_S);
        stage_close(&scene.game);
    }
}

/* The seed places only enemies who are hidden: a few in the view, and many behind the bot. */
static uint64_t hash_of_fight(uint64_t seed)
{
    crowd scene;
    open_crowd(&scene, seed);
    scene.bot->stiff_neck = false;
    hide_behind_the_wall(&scene, 10);
    scatter(&scene, 300, THEIRS, (sk_range){-4.0f, 4.0f}, (sk_range){25.0f, 29.0f}, 0.0f);
    for (int i = -1; i <= 1; i++) {
        stage_add_human(&scene.game, 4.0f * (float)i, 10.0f)->state.velocity.x = 0.3f;
    }

    uint64_t hash = 0;
    for (int step = 0; step < 100; step++) {
        stage_step(&scene.game);
        hash = sk_hash(hash, &scene.bot->input, sizeof scene.bot->input);
    }
    assert_true(scene.bot->firing_s > 0.0f);
    stage_close(&scene.game);
    return hash;
}

TEST(hidden_enemies_do_not_change_a_fight_in_a_crowd)
{
    assert_int_equal(hash_of_fight(1), hash_of_fight(2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_in_front_of_any_number_of_hidden_ones_is_seen_without_delay),
        cmocka_unit_test(an_enemy_beyond_a_hidden_crowd_is_seen_in_its_turn),
        cmocka_unit_test(however_many_are_hidden_and_whatever_their_teams_nobody_is_overlooked),
        cmocka_unit_test(a_bot_whose_memory_is_full_sees_who_comes_nearest_without_delay),
        cmocka_unit_test(a_bot_that_spins_in_a_throng_takes_one_reaction_time_to_see_somebody),
        cmocka_unit_test(the_second_of_two_enemies_takes_a_reaction_time_of_its_own),
        cmocka_unit_test(a_throng_that_was_out_of_view_for_a_while_takes_a_new_reaction_time),
        cmocka_unit_test(a_bot_that_faces_a_crowd_casts_few_rays),
        cmocka_unit_test(the_nearest_enemy_is_heard_in_a_din_of_friends_and_foes),
        cmocka_unit_test(a_bot_in_a_crowd_soon_holds_its_fire_for_an_ally_who_comes_from_afar),
        cmocka_unit_test(a_bot_whose_memory_is_full_still_runs_from_a_grenade),
        cmocka_unit_test(among_many_balls_of_smoke_only_one_on_the_line_of_sight_hides_an_enemy),
        cmocka_unit_test(an_enemy_of_any_of_many_teams_is_seen),
        cmocka_unit_test(hidden_enemies_do_not_change_a_fight_in_a_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
