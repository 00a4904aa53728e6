#include "stage.h"

/* The top level's reaction time, and a step for the stimulus to arrive and one to be read. */
#define FASTEST_S (0.2f + STAGE_STEP_S - 0.001f)
#define SLOWEST_S 0.45f

/* The bot stands south of the wall's east end, facing north. */
static bool is_seen_at(sk_vec3 position, float sight_range)
{
    stage game;
    stage_init(&game);
    stage_tune(&game, "senses.sight_range", sight_range);
    stage_open(&game);

    actor *bot = stage_add_statue(&game, 15.0f, 10.0f, NORTH);
    actor *enemy = stage_add_human(&game, 0.0f, 0.0f);
    enemy->state.position = position;

    bool seen = isfinite(stage_time_to_know(&game, bot, enemy, 2.0f));
    stage_close(&game);
    return seen;
}

static sk_vec3 at_bearing(float degrees)
{
    return sk_add_scaled(sk_v3(15.0f, 0.0f, 10.0f), sk_direction(degrees * SK_DEGREE, 0.0f), 8.0f);
}

TEST(sight_has_a_players_field_of_view)
{
    assert_true(is_seen_at(at_bearing(53.0f), 100.0f));
    assert_true(is_seen_at(at_bearing(-53.0f), 100.0f));
    assert_false(is_seen_at(at_bearing(57.0f), 100.0f));
    assert_false(is_seen_at(at_bearing(180.0f), 100.0f));
    assert_false(is_seen_at(sk_raised(at_bearing(0.0f), 10.0f), 100.0f));
}

TEST(sight_has_a_range)
{
    assert_true(is_seen_at(sk_v3(15.0f, 0.0f, -19.0f), 30.0f));
    assert_false(is_seen_at(sk_v3(15.0f, 0.0f, -21.0f), 30.0f));
}

TEST(a_wall_hides_an_enemy_but_not_a_head_above_it)
{
    assert_false(is_seen_at(sk_v3(6.0f, 0.0f, -1.0f), 100.0f));
    assert_true(is_seen_at(sk_v3(6.0f, 3.0f, -1.0f), 100.0f));
}

TEST(a_cloaked_enemy_is_seen_only_from_close_by)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    actor *enemy = stage_add_human(&game, 0.0f, 13.0f);
    enemy->state.flags = SK_UNIT_FAINT;
    assert_true(isinf(stage_time_to_know(&game, bot, enemy, 2.0f)));

    enemy->state.position.z = 15.0f;
    assert_between(stage_time_to_know(&game, bot, enemy, 2.0f), FASTEST_S, SLOWEST_S);
    stage_close(&game);
}

TEST(an_enemy_behind_glass_is_seen_but_not_shot_at)
{
    stage game;
    stage_init(&game);
    game.wall_mask = SK_MASK_SHOT | SK_MASK_MOVE;
    stage_open(&game);

    actor *bot = stage_add_bot(&game, 0.0f, 8.0f, NORTH);
    actor *enemy = stage_add_human(&game, 0.0f, -8.0f);
    bot->rooted = true;
    stage_run(&game, 3.0f);

    assert_true(stage_knows(&game, bot, enemy, NULL));
    assert_near(bot->firing_s, 0.0, 0.0);
    stage_close(&game);
}

TEST(a_sight_a_sound_and_a_hit_each_take_a_reaction_time)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 20.0f, 10.0f, NORTH);
    actor *loud = stage_add_human(&game, 20.0f, 20.0f);
    actor *violent = stage_add_human(&game, 25.0f, 20.0f);
    stage_run(&game, 1.0f);

    actor *visible = stage_add_human(&game, 20.0f, 0.0f);
    assert_between(stage_time_to_know(&game, bot, visible, 1.0f), FASTEST_S, SLOWEST_S);

    assert_ok(sk_report_sound(game.world, loud->unit, loud->state.position, 30.0f));
    assert_between(stage_time_to_know(&game, bot, loud, 1.0f), FASTEST_S, SLOWEST_S);

    assert_ok(sk_report_hit(game.world, bot->unit, violent->unit, 10.0f));
    assert_between(stage_time_to_know(&game, bot, violent, 1.0f), FASTEST_S, SLOWEST_S);
    stage_close(&game);
}

TEST(a_known_enemy_who_shows_up_elsewhere_is_a_new_stimulus)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    actor *enemy = stage_add_human(&game, -5.0f, 5.0f);
    stage_run(&game, 1.0f);
    enemy->state.position = sk_v3(0.0f, 0.0f, -5.0f);
    stage_run(&game, 1.0f);

    sk_contact contact;
    enemy->state.position = sk_v3(5.0f, 0.0f, 5.0f);
    stage_run(&game, 0.2f);
    require(stage_knows(&game, bot, enemy, &contact));
    assert_near(contact.position.x, -5.0, 0.01);

    stage_run(&game, 0.25f);
    require(stage_knows(&game, bot, enemy, &contact));
    assert_near(contact.position.x, 5.0, 0.01);
    stage_close(&game);
}

TEST(sounds_and_hits_are_placed_only_roughly)
{
    for (uint32_t source = SK_CONTACT_HEARD; source <= SK_CONTACT_FELT; source++) {
        stage game;
        stage_open_plain(&game);
        actor *bot = stage_add_statue(&game, 0.0f, 10.0f, NORTH);
        actor *enemy = stage_add_human(&game, 0.0f, -10.0f);
        stage_step(&game);

        assert_ok(source == SK_CONTACT_HEARD
                      ? sk_report_sound(game.world, enemy->unit, enemy->state.position, 25.0f)
                      : sk_report_hit(game.world, bot->unit, enemy->unit, 10.0f));
        stage_run(&game, 0.5f);

        sk_contact contact;
        require(stage_knows(&game, bot, enemy, &contact));
        assert_int_equal(contact.source, source);
        assert_between(sk_distance(contact.position, enemy->state.position), 0.05, 3.5);
        stage_close(&game);
    }
}

TEST(sounds_out_of_earshot_and_from_allies_are_not_heeded)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 10.0f, NORTH);
    actor *far = stage_add_human(&game, 0.0f, -10.0f);
    actor *ally = stage_add_human(&game, 0.0f, 5.0f);
    assert_ok(sk_unit_set_team(game.world, bot->unit, 1));
    assert_ok(sk_unit_set_team(game.world, ally->unit, 1));
    stage_step(&game);

    assert_ok(sk_report_sound(game.world, far->unit, far->state.position, 19.0f));
    assert_ok(sk_report_sound(game.world, ally->unit, ally->state.position, 19.0f));
    stage_run(&game, 1.0f);

    assert_false(stage_knows(&game, bot, far, NULL));
    assert_false(stage_knows(&game, bot, ally, NULL));
    stage_close(&game);
}

TEST(memory_keeps_the_last_known_place_and_fades)
{
    stage game;
    stage_init(&game);
    stage_tune(&game, "senses.memory_time", 4.0f);
    stage_open(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    actor *enemy = stage_add_human(&game, 3.0f, 5.0f);
    stage_run(&game, 1.0f);

    sk_contact contact;
    enemy->state.position = sk_v3(0.0f, 0.0f, -5.0f);
    stage_run(&game, 2.0f);
    require(stage_knows(&game, bot, enemy, &contact));
    assert_int_equal(contact.source, SK_CONTACT_SEEN);
    assert_near(sk_distance(contact.position, sk_v3(3.0f, 0.0f, 5.0f)), 0.0, 0.01);
    assert_near(contact.confidence, 0.5, 0.05);

    stage_run(&game, 2.2f);
    assert_false(stage_knows(&game, bot, enemy, NULL));
    stage_close(&game);
}

TEST(the_dead_are_forgotten_and_a_new_life_remembers_nothing)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    actor *victim = stage_add_human(&game, 3.0f, 5.0f);
    actor *killer = stage_add_human(&game, -3.0f, 5.0f);
    stage_run(&game, 1.0f);

    victim->state.flags = SK_UNIT_DEAD;
    stage_run(&game, 0.1f);
    assert_false(stage_knows(&game, bot, victim, NULL));
    assert_true(stage_knows(&game, bot, killer, NULL));

    /* Dead and back between two steps. */
    sk_unit_state dead = bot->state;
    dead.flags = SK_UNIT_DEAD;
    assert_ok(sk_unit_set_state(game.world, bot->unit, &dead));
    stage_step(&game);
    assert_false(stage_knows(&game, bot, killer, NULL));
    stage_close(&game);
}

TEST(an_enemy_is_seen_among_more_hidden_ones_than_there_are_rays)
{
    stage game;
    stage_init(&game);
    game.def.max_sight_rays = 4;
    stage_open(&game);

    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    for (int i = 0; i < 20; i++) {
        stage_add_human(&game, (float)i * 0.5f - 5.0f, -5.0f);
    }
    actor *enemy = stage_add_human(&game, 0.0f, 5.0f);

    assert_between(stage_time_to_know(&game, bot, enemy, 3.0f), FASTEST_S, 2.0);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_has_a_players_field_of_view),
        cmocka_unit_test(sight_has_a_range),
        cmocka_unit_test(a_wall_hides_an_enemy_but_not_a_head_above_it),
        cmocka_unit_test(a_cloaked_enemy_is_seen_only_from_close_by),
        cmocka_unit_test(an_enemy_behind_glass_is_seen_but_not_shot_at),
        cmocka_unit_test(a_sight_a_sound_and_a_hit_each_take_a_reaction_time),
        cmocka_unit_test(a_known_enemy_who_shows_up_elsewhere_is_a_new_stimulus),
        cmocka_unit_test(sounds_and_hits_are_placed_only_roughly),
        cmocka_unit_test(sounds_out_of_earshot_and_from_allies_are_not_heeded),
        cmocka_unit_test(memory_keeps_the_last_known_place_and_fades),
        cmocka_unit_test(the_dead_are_forgotten_and_a_new_life_remembers_nothing),
        cmocka_unit_test(an_enemy_is_seen_among_more_hidden_ones_than_there_are_rays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
