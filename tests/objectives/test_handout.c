/* Who gets which objective. */
#include "objectives/teams.h"

static sk_objective_def for_one(uint32_t task, const char *role, float x, float z)
{
    sk_objective_def def = red_objective(task, role, x, z);
    def.most = 1;
    return def;
}

TEST(an_objective_gets_its_share_within_least_and_most)
{
    const struct {
        float share;
        uint32_t least, most, expected;
    } cases[] = {{0.3f, 0, SK_NONE, 3}, {0.26f, 0, SK_NONE, 3}, {0.1f, 4, SK_NONE, 4},
                 {1, 0, 2, 2},          {0, 0, SK_NONE, 0},     {0, 50, 50, 10}};

    stage game;
    stage_open_plain(&game);
    for (int i = 0; i < 10; i++) {
        add_bot(&game, RED, (float)i, 10);
    }
    sk_objective_def def = red_objective(SK_TASK_GUARD, "guard", 0, 20);
    sk_objective_id id = create_objective(&game, &def);

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        def.share = cases[i].share;
        def.least = cases[i].least;
        def.most = cases[i].most;
        assert_ok(sk_objective_set(game.world, id, &def));
        stage_step(&game);
        assert_int_equal(count_role(&game, "guard"), cases[i].expected);
    }
    stage_close(&game);
}

TEST(the_higher_priority_takes_the_nearest_bot_of_its_team)
{
    stage game;
    stage_open_plain(&game);
    actor *far = add_bot(&game, RED, 25, 20);
    actor *near = add_bot(&game, RED, 5, 20);
    actor *enemy = add_bot(&game, BLUE, 0, 20);

    sk_objective_def minor = for_one(SK_TASK_TOUCH, "minor", 4, 20);
    sk_objective_def major = for_one(SK_TASK_TOUCH, "major", 0, 20);
    major.priority = 1;
    create_objective(&game, &minor);
    sk_objective_id id = create_objective(&game, &major);
    stage_step(&game);

    assert_string_equal(role_of(&game, near), "major");
    assert_int_equal(sk_bot_objective(game.world, near->unit).slot, id.slot);
    assert_string_equal(role_of(&game, far), "minor");
    assert_string_equal(role_of(&game, enemy), "");

    assert_ok(sk_objective_destroy(game.world, id));
    assert_int_equal(sk_bot_objective(game.world, near->unit).generation, 0);
    stage_step(&game);
    assert_int_equal(count_role(&game, "minor"), 1);
    stage_close(&game);
}

TEST(a_duty_changes_hands_only_for_a_much_nearer_bot)
{
    stage game;
    stage_open_plain(&game);
    actor *first = add_bot(&game, RED, 10, 20);
    actor *second = add_bot(&game, RED, 15, 20);
    first->rooted = second->rooted = true;
    sk_objective_def def = for_one(SK_TASK_GUARD, "guard", -25, 20);
    create_objective(&game, &def);
    stage_step(&game);

    second->state.position.x = 0;
    stage_run(&game, 1);
    assert_string_equal(role_of(&game, first), "guard");

    second->state.position.x = -22;
    stage_run(&game, 1);
    assert_string_equal(role_of(&game, second), "guard");
    assert_string_equal(role_of(&game, first), "");
    stage_close(&game);
}

TEST(a_dead_bot_is_replaced_only_if_it_stays_dead)
{
    stage game;
    stage_open_plain(&game);
    actor *first = add_bot(&game, RED, 0, 20);
    actor *second = add_bot(&game, RED, 20, 20);
    sk_objective_def def = for_one(SK_TASK_GUARD, "guard", 0, 20);
    create_objective(&game, &def);
    stage_step(&game);

    first->state.flags = SK_UNIT_DEAD;
    stage_run(&game, 3);
    assert_string_equal(role_of(&game, second), "");
    stage_run(&game, 3);
    assert_string_equal(role_of(&game, second), "guard");
    stage_close(&game);
}

TEST(a_human_who_stays_at_a_post_frees_a_bot)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_bot(&game, RED, 0, 20);
    actor *human = add_human(&game, RED, 2, 20);
    sk_objective_def def = for_one(SK_TASK_GUARD, "guard", 0, 20);
    create_objective(&game, &def);

    stage_run(&game, 2);
    assert_string_equal(role_of(&game, bot), "guard");
    stage_run(&game, 3);
    assert_string_equal(role_of(&game, bot), "");

    human->state.position.x = 25;
    stage_run(&game, 0.5f);
    assert_string_equal(role_of(&game, bot), "guard");
    stage_close(&game);
}

TEST(an_assignee_does_it_and_nobody_else)
{
    stage game;
    stage_open_plain(&game);
    actor *near = add_bot(&game, RED, 0, 20);
    actor *named = add_bot(&game, RED, 25, -20);

    sk_objective_def pool = red_objective(SK_TASK_GUARD, "guard", 25, -20);
    sk_objective_def own = red_objective(SK_TASK_TOUCH, "courier", 0, 20);
    pool.priority = 10;
    own.assignee = named->unit;
    create_objective(&game, &pool);
    create_objective(&game, &own);
    stage_step(&game);

    assert_string_equal(role_of(&game, named), "courier");
    assert_string_equal(role_of(&game, near), "guard");
    stage_close(&game);
}

TEST(an_objective_for_everyone_takes_its_share_of_each_of_many_teams)
{
    enum {
        BOTS = 2000,
        TEAMS = 4
    };
    static sk_unit_id units[BOTS];

    sk_world_def world_def;
    sk_world_def_init(&world_def, sizeof world_def);
    world_def.max_units = BOTS;
    sk_world *world;
    assert_ok(sk_world_create(&world_def, &world, NULL));

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    for (uint32_t i = 0; i < BOTS; i++) {
        state.position.x = 10.0f * (float)(BOTS - i);
        assert_ok(sk_unit_create(world, NULL, &units[i]));
        assert_ok(sk_unit_set_team(world, units[i], 1 + i % TEAMS));
        assert_ok(sk_unit_set_state(world, units[i], &state));
        assert_ok(sk_bot_create(world, units[i], NULL));
    }

    sk_objective_def def = red_objective(SK_TASK_HOLD, "hold", 0, 0);
    def.team = SK_NO_TEAM;
    def.share = 0.25f;
    assert_ok(sk_objective_create(world, &def, NULL));
    assert_ok(sk_world_step(world, 0.1f));

    for (uint32_t i = 0; i < BOTS; i++) {
        assert_string_equal(sk_bot_role(world, units[i]), i >= BOTS * 3 / 4 ? "hold" : "");
    }
    sk_world_destroy(world);
}

TEST(bad_objectives_are_refused_and_change_nothing)
{
    stage game;
    stage_open_plain(&game);
    sk_objective_def good = red_objective(SK_TASK_GUARD, "guard", 1, 2);
    sk_objective_id id = create_objective(&game, &good);

    sk_objective_def bad[] = {good, good, good, good, good, good, good, good, good, good};
    bad[0].task = 99;
    bad[1].pressing = 99;
    bad[2].position.x = NAN;
    bad[3].radius = 0;
    bad[4].priority = INFINITY;
    bad[5].share = 1.5f;
    bad[6].least = 2;
    bad[6].most = 1;
    bad[7].task = SK_TASK_ESCORT;
    memset(bad[8].role, 'x', sizeof bad[8].role);
    bad[9].size = 8;

    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_status(sk_objective_create(game.world, &bad[i], NULL), SK_BAD_ARGUMENT);
        assert_status(sk_objective_set(game.world, id, &bad[i]), SK_BAD_ARGUMENT);
    }
    assert_status(sk_objective_create(game.world, NULL, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_objective_create(NULL, &good, NULL), SK_BAD_ARGUMENT);
    assert_string_equal(sk_bot_role(NULL, (sk_unit_id){0}), "");

    sk_objective_def kept = {.size = sizeof kept};
    assert_ok(sk_objective_get(game.world, id, &kept));
    assert_memory_equal(&kept, &good, sizeof good);
    stage_close(&game);
}

TEST(the_limit_is_refused_and_a_reused_slot_has_a_new_id)
{
    stage game;
    stage_open_plain(&game);
    sk_objective_def def = red_objective(SK_TASK_GUARD, "guard", 1, 2);
    sk_objective_id id = {0};
    for (int i = 0; i < SK_MAX_OBJECTIVES; i++) {
        id = create_objective(&game, &def);
    }
    assert_status(sk_objective_create(game.world, &def, NULL), SK_FULL);

    assert_ok(sk_objective_destroy(game.world, id));
    create_objective(&game, &def);
    assert_status(sk_objective_set(game.world, id, &def), SK_STALE_ID);
    assert_status(sk_objective_destroy(game.world, (sk_objective_id){SK_NONE, 1}), SK_STALE_ID);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_objective_gets_its_share_within_least_and_most),
        cmocka_unit_test(the_higher_priority_takes_the_nearest_bot_of_its_team),
        cmocka_unit_test(a_duty_changes_hands_only_for_a_much_nearer_bot),
        cmocka_unit_test(a_dead_bot_is_replaced_only_if_it_stays_dead),
        cmocka_unit_test(a_human_who_stays_at_a_post_frees_a_bot),
        cmocka_unit_test(an_assignee_does_it_and_nobody_else),
        cmocka_unit_test(an_objective_for_everyone_takes_its_share_of_each_of_many_teams),
        cmocka_unit_test(bad_objectives_are_refused_and_change_nothing),
        cmocka_unit_test(the_limit_is_refused_and_a_reused_slot_has_a_new_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
