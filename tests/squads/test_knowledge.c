#include "muster.h"

/* The leader looks away from the enemy, and the second member at it. */
static actor *open_with_a_scout(stage *game, uint32_t abilities)
{
    stage_open_plain(game);
    add_member(game, GROUP, -5.0f, 20.0f, SOUTH);
    add_member(game, GROUP, 5.0f, 20.0f, NORTH);
    form_squad(game, GROUP, abilities);
    return stage_add_human(game, 5.0f, 5.0f);
}

static float time_for_word_to_spread(uint32_t abilities)
{
    stage game;
    actor *enemy = open_with_a_scout(&game, abilities);
    while (!squad_knows(&game, GROUP, enemy) && game.seconds < 10.0f) {
        stage_step(&game);
    }
    stage_close(&game);
    return game.seconds;
}

TEST(what_a_member_sees_reaches_the_squad_after_a_delay_if_it_shares)
{
    assert_between(time_for_word_to_spread(SK_SQUAD_SHARES), 1.2, 4.0);
    assert_true(time_for_word_to_spread(0) >= 10.0f);
}

TEST(a_squad_remembers_for_longer_than_its_members)
{
    stage game;
    actor *enemy = open_with_a_scout(&game, SK_SQUAD_SHARES);
    stage_run(&game, 5.0f);
    enemy->state.position = sk_v3(0.0f, 0.0f, -3.0f);

    stage_run(&game, 100.0f);
    assert_false(stage_knows(&game, &game.actors[1], enemy, NULL));
    assert_true(squad_knows(&game, GROUP, enemy));
    stage_run(&game, 25.0f);
    assert_false(squad_knows(&game, GROUP, enemy));
    stage_close(&game);
}

TEST(the_lead_passes_on_when_the_leader_falls_and_humans_are_not_led)
{
    stage game;
    stage_open_plain(&game);
    actor *human = stage_add_human(&game, 0.0f, 20.0f);
    assert_ok(sk_unit_set_group(game.world, human->unit, GROUP));
    assert_ok(sk_unit_set_team(game.world, human->unit, 1));
    actor *first = add_member(&game, GROUP, -5.0f, 20.0f, NORTH);
    actor *second = add_member(&game, GROUP, 5.0f, 20.0f, NORTH);
    form_squad(&game, GROUP, SK_SQUAD_SHARES);

    stage_run(&game, 1.0f);
    assert_int_equal(info_of(&game, GROUP).member_count, 2);
    assert_int_equal(info_of(&game, GROUP).leader.slot, first->unit.slot);

    first->state.flags = SK_UNIT_DOWNED;
    stage_run(&game, 1.0f);
    first->state.flags = 0;
    stage_run(&game, 1.0f);
    assert_int_equal(info_of(&game, GROUP).leader.slot, second->unit.slot);
    stage_close(&game);
}

static bool hears_a_shot(float loudness, bool suppressed)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 25.0f, NORTH);
    actor *shooter = stage_add_human(&game, 0.0f, -25.0f);
    stage_step(&game);

    uint32_t weapon;
    sk_weapon_def def = stage_weapon();
    def.loudness = loudness;
    assert_ok(sk_weapon_create(game.world, &def, &weapon));
    assert_ok(sk_report_shot(game.world, shooter->unit, weapon, suppressed));

    bool heard = isfinite(stage_time_to_know(&game, bot, shooter, 1.0f));
    stage_close(&game);
    return heard;
}

TEST(shots_are_heard_by_loudness_and_suppressor)
{
    assert_false(hears_a_shot(40.0f, false));
    assert_true(hears_a_shot(300.0f, false));
    assert_false(hears_a_shot(300.0f, true));
    assert_true(hears_a_shot(400.0f, true));
}

TEST(teams_at_peace_do_not_fight_until_the_table_says_so)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = add_member(&game, 0, 0.0f, 20.0f, NORTH);
    actor *other = stage_add_human(&game, 0.0f, 10.0f);
    assert_ok(sk_unit_set_team(game.world, other->unit, 3));

    assert_ok(sk_world_set_hostile(game.world, 3, 1, false));
    assert_true(isinf(stage_time_to_know(&game, bot, other, 2.0f)));
    assert_ok(sk_world_set_hostile(game.world, 1, 3, true));
    assert_true(isfinite(stage_time_to_know(&game, bot, other, 2.0f)));
    assert_status(sk_world_set_hostile(game.world, 1, 32, false), SK_BAD_ARGUMENT);
    stage_close(&game);
}

TEST(a_prone_body_is_hidden_by_what_a_standing_one_shows_above)
{
    for (uint32_t stance = SK_STANCE_STAND; stance <= SK_STANCE_PRONE; stance++) {
        stage game;
        stage_init(&game);
        sk_level_add_box(game.builder, sk_v3(-3.0f, 0.0f, 10.0f), sk_v3(3.0f, 0.9f, 10.5f),
                         SK_MASK_SOLID, SK_NONE);
        stage_open(&game);
        actor *bot = stage_add_statue(&game, 0.0f, 28.0f, NORTH);
        actor *enemy = stage_add_human(&game, 0.0f, 9.0f);
        enemy->state.stance = stance;

        bool seen = isfinite(stage_time_to_know(&game, bot, enemy, 1.0f));
        assert_true(seen == (stance != SK_STANCE_PRONE));
        stage_close(&game);
    }
}

TEST(a_group_takes_its_order_and_knowledge_to_another_world)
{
    stage first;
    actor *enemy = open_with_a_scout(&first, SK_SQUAD_SHARES);
    sk_order order;
    sk_order_init(&order, sizeof order);
    order.kind = SK_ORDER_PATROL;
    order.point_count = 2;
    order.points[1].x = 25.0f;
    assert_ok(sk_squad_give_order(first.world, GROUP, &order));
    stage_run(&first, 5.0f);

    static uint8_t bytes[65536];
    size_t size;
    assert_ok(sk_group_save(first.world, GROUP, bytes, sizeof bytes, &size));

    for (uint32_t part = SK_LOAD_EXACT; part <= SK_LOAD_DURABLE; part++) {
        stage second;
        stage_open_plain(&second);
        sk_unit_def def;
        sk_unit_def_init(&def, sizeof def);
        def.key = sk_unit_key(first.world, enemy->unit);
        actor same_enemy = {0};
        assert_ok(sk_unit_create(second.world, &def, &same_enemy.unit));

        sk_order loaded = {.size = sizeof loaded};
        assert_true(sk_world_load(second.world, bytes, size, part, NULL) >= SK_OK);
        assert_ok(sk_squad_get_order(second.world, GROUP, &loaded));
        assert_int_equal(loaded.kind, SK_ORDER_PATROL);
        assert_near(loaded.points[1].x, 25.0, 0.0);
        assert_true(squad_knows(&second, GROUP, &same_enemy));
        stage_close(&second);
    }
    stage_close(&first);
}

TEST(a_bad_squad_or_order_is_refused)
{
    stage game;
    open_with_a_scout(&game, SK_SQUAD_SHARES);

    sk_squad_def def;
    sk_squad_def_init(&def, sizeof def);
    assert_status(sk_squad_create(game.world, &def), SK_BAD_ARGUMENT);
    def.group = GROUP;
    assert_status(sk_squad_create(game.world, &def), SK_BAD_ARGUMENT);

    sk_order order;
    sk_order_init(&order, sizeof order);
    assert_status(sk_squad_give_order(game.world, GROUP + 1, &order), SK_NOT_FOUND);
    order.kind = SK_ORDER_MOVE;
    assert_status(sk_squad_give_order(game.world, GROUP, &order), SK_BAD_ARGUMENT);

    assert_ok(sk_squad_destroy(game.world, GROUP));
    stage_run(&game, 1.0f);
    assert_status(sk_squad_destroy(game.world, GROUP), SK_NOT_FOUND);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_member_sees_reaches_the_squad_after_a_delay_if_it_shares),
        cmocka_unit_test(a_squad_remembers_for_longer_than_its_members),
        cmocka_unit_test(the_lead_passes_on_when_the_leader_falls_and_humans_are_not_led),
        cmocka_unit_test(shots_are_heard_by_loudness_and_suppressor),
        cmocka_unit_test(teams_at_peace_do_not_fight_until_the_table_says_so),
        cmocka_unit_test(a_prone_body_is_hidden_by_what_a_standing_one_shows_above),
        cmocka_unit_test(a_group_takes_its_order_and_knowledge_to_another_world),
        cmocka_unit_test(a_bad_squad_or_order_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
