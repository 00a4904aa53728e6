/* The roles that flags make. */
#include "objectives/teams.h"

#define BASE_Z 25.0f /* red's; blue's is across the wall */

typedef struct flag_game {
    stage stage;
    sk_flag_id red;
    sk_flag_id blue;
    actor *carrier; /* one of the red bots */
    actor *thief;   /* a blue human, out of everyone's sight */
} flag_game;

static sk_status create_flag(sk_world *world, uint32_t team, float z, sk_flag_id *out)
{
    sk_flag_def def;
    sk_flag_def_init(&def, sizeof def);
    def.team = team;
    def.home = sk_v3(0, 0, z);
    return sk_flag_create(world, &def, out);
}

static void open_game(flag_game *game, uint32_t red_bots)
{
    stage_open_plain(&game->stage);
    assert_ok(create_flag(game->stage.world, RED, BASE_Z, &game->red));
    assert_ok(create_flag(game->stage.world, BLUE, -BASE_Z, &game->blue));

    game->thief = add_human(&game->stage, BLUE, 0, -500);
    game->carrier = add_bot(&game->stage, RED, 0, -20);
    for (uint32_t i = 1; i < red_bots; i++) {
        add_bot(&game->stage, RED, 2.0f * (float)i, 15);
    }
}

static void expect_roles(flag_game *game, uint32_t attack, uint32_t defend, uint32_t escort,
                         uint32_t recover, uint32_t carry)
{
    stage_step(&game->stage);
    assert_int_equal(count_role(&game->stage, "attack"), attack);
    assert_int_equal(count_role(&game->stage, "defend"), defend);
    assert_int_equal(count_role(&game->stage, "escort"), escort);
    assert_int_equal(count_role(&game->stage, "recover"), recover);
    assert_int_equal(count_role(&game->stage, "carry"), carry);
}

TEST(roles_follow_how_the_flags_stand)
{
    flag_game game;
    open_game(&game, 4);
    sk_world *world = game.stage.world;
    expect_roles(&game, 3, 1, 0, 0, 0);

    assert_ok(sk_flag_set_carried(world, game.blue, game.carrier->unit));
    expect_roles(&game, 1, 1, 1, 0, 1);

    assert_ok(sk_flag_set_carried(world, game.red, game.thief->unit));
    expect_roles(&game, 0, 0, 1, 2, 1);

    assert_ok(sk_flag_set_home(world, game.blue));
    expect_roles(&game, 2, 0, 0, 2, 0);

    assert_ok(sk_flag_destroy(world, game.red));
    expect_roles(&game, 0, 0, 0, 0, 0);
    stage_close(&game.stage);
}

TEST(a_carrier_waits_at_base_until_its_own_flag_is_back)
{
    flag_game game;
    open_game(&game, 4);
    assert_ok(sk_flag_set_carried(game.stage.world, game.blue, game.carrier->unit));
    assert_ok(sk_flag_set_carried(game.stage.world, game.red, game.thief->unit));

    stage_run(&game.stage, 10);
    assert_between(farthest_from(&game.stage, game.carrier, 0, BASE_Z, 20), 2, 10);

    assert_ok(sk_flag_set_home(game.stage.world, game.red));
    assert_between(stage_time_to_reach(&game.stage, game.carrier, 0, BASE_Z, 0.6f, 5), 0, 2);
    stage_close(&game.stage);
}

TEST(a_carrier_with_no_teammate_goes_after_its_own_flag)
{
    flag_game game;
    open_game(&game, 1);
    game.carrier->state.position.z = BASE_Z;
    assert_ok(sk_flag_set_carried(game.stage.world, game.blue, game.carrier->unit));
    assert_ok(sk_flag_set_carried(game.stage.world, game.red, game.thief->unit));

    assert_between(stage_time_to_reach(&game.stage, game.carrier, 0, -BASE_Z, 14, 15), 0, 12);
    stage_close(&game.stage);
}

TEST(a_dropped_flag_of_either_team_is_fetched)
{
    for (uint32_t team = RED; team <= BLUE; team++) {
        flag_game game;
        open_game(&game, 1);
        sk_flag_id flag = team == RED ? game.red : game.blue;
        assert_ok(sk_flag_set_dropped(game.stage.world, flag, sk_v3(-20, 0, 5)));

        assert_between(stage_time_to_reach(&game.stage, game.carrier, -20, 5, 0.6f, 10), 0, 6);
        assert_string_equal(role_of(&game.stage, game.carrier), team == RED ? "recover" : "attack");
        stage_close(&game.stage);
    }
}

TEST(a_carrier_may_leave_the_world_unreported)
{
    flag_game game;
    open_game(&game, 4);
    assert_ok(sk_flag_set_carried(game.stage.world, game.red, game.thief->unit));
    assert_ok(sk_unit_destroy(game.stage.world, game.thief->unit));

    assert_ok(sk_world_step(game.stage.world, 0.1f));
    assert_int_equal(count_role(&game.stage, "recover"), 2);
    stage_close(&game.stage);
}

TEST(bad_flags_and_reports_are_refused)
{
    flag_game game;
    open_game(&game, 1);
    sk_world *world = game.stage.world;
    stage_step(&game.stage);

    assert_status(create_flag(world, RED, 0, NULL), SK_BAD_ARGUMENT);
    assert_status(create_flag(world, SK_NO_TEAM, 0, NULL), SK_BAD_ARGUMENT);
    assert_status(create_flag(world, 3, NAN, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_flag_create(world, NULL, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_flag_set_carried(world, game.red, game.carrier->unit), SK_BAD_ARGUMENT);
    assert_status(sk_flag_set_carried(world, game.red, (sk_unit_id){0}), SK_STALE_ID);
    assert_status(sk_flag_set_dropped(world, game.red, sk_v3(0, INFINITY, 0)), SK_BAD_ARGUMENT);
    assert_status(sk_flag_set_home(world, (sk_flag_id){0}), SK_STALE_ID);
    assert_status(sk_objective_destroy(world, sk_bot_objective(world, game.carrier->unit)),
                  SK_BAD_ARGUMENT);

    for (uint32_t team = 3; team <= SK_MAX_FLAGS; team++) {
        assert_ok(create_flag(world, team, 0, NULL));
    }
    assert_status(create_flag(world, SK_MAX_FLAGS + 1, 0, NULL), SK_FULL);
    stage_close(&game.stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roles_follow_how_the_flags_stand),
        cmocka_unit_test(a_carrier_waits_at_base_until_its_own_flag_is_back),
        cmocka_unit_test(a_carrier_with_no_teammate_goes_after_its_own_flag),
        cmocka_unit_test(a_dropped_flag_of_either_team_is_fetched),
        cmocka_unit_test(a_carrier_may_leave_the_world_unreported),
        cmocka_unit_test(bad_flags_and_reports_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
