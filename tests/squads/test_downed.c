#include "muster.h"

static actor *open_a_fight(stage *game)
{
    stage_open_plain(game);
    game->step_s = 1.0f / 120.0f;
    add_member(game, GROUP, 0.0f, 20.0f, NORTH)->stiff_neck = false;
    form_squad(game, GROUP, SK_SQUAD_SHARES);
    return stage_add_human(game, 0.0f, 8.0f);
}

static bool is_shot_at(stage *game, float seconds)
{
    float before = game->actors[0].firing_s;
    stage_run(game, seconds);
    return game->actors[0].firing_s > before;
}

TEST(fire_at_the_downed_stops_in_that_very_step_and_resumes_when_they_are_revived)
{
    for (int delay = 0; delay < 6; delay++) {
        stage game;
        actor *enemy = open_a_fight(&game);
        stage_run(&game, 4.0f + (float)delay * game.step_s);
        while (!is_shot_at(&game, game.step_s)) {
            require(game.seconds < 10.0f);
        }
        assert_true(squad_knows(&game, GROUP, enemy));

        enemy->state.flags = SK_UNIT_DOWNED;
        assert_false(is_shot_at(&game, 2.0f));
        assert_false(squad_knows(&game, GROUP, enemy));

        enemy->state.flags = 0;
        game.actors[0].state.yaw = NORTH;
        game.actors[0].stiff_neck = true;
        assert_true(isfinite(stage_time_to_know(&game, &game.actors[0], enemy, 1.0f)));
        stage_close(&game);
    }
}

TEST(one_who_was_untargetable_is_so_again_when_revived)
{
    stage game;
    actor *enemy = open_a_fight(&game);
    game.actors[0].stiff_neck = true;

    enemy->state.flags = SK_UNIT_UNTARGETABLE | SK_UNIT_DOWNED;
    stage_run(&game, 1.0f);
    enemy->state.flags &= ~(uint32_t)SK_UNIT_DOWNED;
    assert_true(isinf(stage_time_to_know(&game, &game.actors[0], enemy, 2.0f)));
    stage_close(&game);
}

TEST(a_downed_bot_does_nothing)
{
    stage game;
    open_a_fight(&game);
    assert_true(is_shot_at(&game, 2.0f));

    game.actors[0].state.flags = SK_UNIT_DOWNED;
    assert_false(is_shot_at(&game, 2.0f));
    assert_near(sk_length(sk_input_direction(&game.actors[0].input)), 0.0, 0.0);

    game.actors[0].state.flags = 0;
    assert_true(is_shot_at(&game, 2.0f));
    stage_close(&game);
}

TEST(rifles_are_not_fired_at_armour_or_at_the_crew_inside)
{
    stage game;
    actor *crew = open_a_fight(&game);

    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.kind = SK_KIND_VEHICLE;
    def.plating = 1.0f;
    sk_unit_id tank;
    assert_ok(sk_unit_create(game.world, &def, &tank));
    assert_ok(sk_unit_set_state(game.world, tank, &crew->state));
    assert_ok(sk_unit_set_vehicle(game.world, crew->unit, tank));
    assert_false(is_shot_at(&game, 3.0f));

    assert_ok(sk_unit_set_vehicle(game.world, crew->unit, (sk_unit_id){0}));
    assert_true(is_shot_at(&game, 3.0f));
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            fire_at_the_downed_stops_in_that_very_step_and_resumes_when_they_are_revived),
        cmocka_unit_test(one_who_was_untargetable_is_so_again_when_revived),
        cmocka_unit_test(a_downed_bot_does_nothing),
        cmocka_unit_test(rifles_are_not_fired_at_armour_or_at_the_crew_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
