#include "drill.h"

#define SIZE 5U

static const sk_vec3 far_north = {0.0f, 0.0f, -600.0f};

TEST(a_new_squad_holds_where_it_is_and_watches_all_round)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, SK_SQUAD_TACTICS);
    drill_run(game, 30.0f);

    assert_true(drill_is_doing(game, DRILL_GROUP, "holding"));
    assert_between(drill_distance(squad, 0, 0), 0, 1);
    assert_between(fabsf(squad[0].state.yaw), 0, 0.6);
    assert_between(squad[3].state.yaw, -1.9, -0.6);
    assert_between(fabsf(squad[4].state.yaw), 2.5, SK_PI);
    drill_close(game);
}

TEST(a_move_passes_its_points_and_then_holds)
{
    const sk_vec3 points[] = {{0, 0, -100}, {100, 0, -100}};
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, 0);
    drill_order(game, DRILL_GROUP, SK_ORDER_MOVE, points, 2);

    float nearest = INFINITY;
    while (game->seconds < 70.0f) {
        drill_step(game);
        nearest = sk_min(nearest, drill_distance(squad, 0, -100));
    }

    assert_between(nearest, 0, 15);
    assert_true(drill_is_doing(game, DRILL_GROUP, "holding"));
    for (uint32_t i = 0; i < SIZE; i++) {
        assert_between(drill_distance(&squad[i], 100, -100), 0, 15);
    }
    drill_close(game);
}

TEST(a_patrol_goes_round_for_ever)
{
    const sk_vec3 points[] = {{0, 0, -80}, {80, 0, -80}, {0, 0, 0}};
    drill *game = drill_open();
    drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, SK_SQUAD_TACTICS);
    drill_order(game, DRILL_GROUP, SK_ORDER_PATROL, points, 3);

    uint32_t passed = 0;
    while (game->seconds < 200.0f) {
        drill_step(game);
        passed += drill_info(game, DRILL_GROUP).order_point == (passed + 1) % 3;
    }

    assert_between(passed, 7, 15);
    assert_true(drill_is_doing(game, DRILL_GROUP, "patrolling"));
    drill_close(game);
}

/* How near a squad that is sent north comes to an enemy who is well off its way, and then hides. */
static float approach_under(uint32_t order, uint32_t abilities)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, abilities);
    soldier *enemy = drill_add_enemy(game, 150, -250);
    drill_order(game, DRILL_GROUP, order, &far_north, 1);
    drill_run(game, 8.0f);
    enemy->state.flags = SK_UNIT_FAINT;

    float nearest = INFINITY;
    while (game->seconds < 180.0f) {
        drill_step(game);
        nearest = sk_min(nearest, drill_distance(squad, 150, -250));
    }

    enemy->state.flags = SK_UNIT_DEAD;
    drill_run(game, 150.0f);
    assert_between(drill_distance(squad, far_north.x, far_north.z), 0, 15);
    drill_close(game);
    return nearest;
}

TEST(an_attack_goes_after_an_enemy_whom_a_move_passes_by)
{
    assert_between(approach_under(SK_ORDER_ATTACK, SK_SQUAD_TACTICS), 0, 50);
    assert_between(approach_under(SK_ORDER_ATTACK, 0), 0, 50);
    assert_between(approach_under(SK_ORDER_MOVE, SK_SQUAD_TACTICS), 140, 160);
}

/* The width and depth of a squad that is marching north. */
static sk_vec3 extent_of(uint32_t formation)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, 0);

    sk_squad_def def;
    sk_squad_def_init(&def, sizeof def);
    def.group = DRILL_GROUP;
    def.formation = formation;
    def.spacing = 10.0f;
    assert_ok(sk_squad_set(game->world, &def));
    drill_order(game, DRILL_GROUP, SK_ORDER_MOVE, &far_north, 1);
    drill_run(game, 40.0f);

    sk_vec3 low = squad->state.position;
    sk_vec3 high = low;
    for (uint32_t i = 1; i < SIZE; i++) {
        low = sk_lowest(low, squad[i].state.position);
        high = sk_highest(high, squad[i].state.position);
    }

    assert_between(squad->state.position.z, -200, -150);
    drill_close(game);
    return sk_sub(high, low);
}

TEST(each_formation_keeps_its_shape_on_the_march)
{
    sk_vec3 line = extent_of(SK_FORMATION_LINE);
    assert_near(line.x, 40, 3);
    assert_between(line.z, 0, 6);

    sk_vec3 column = extent_of(SK_FORMATION_COLUMN);
    assert_between(column.x, 0, 3);
    assert_near(column.z, 40, 6);

    sk_vec3 wedge = extent_of(SK_FORMATION_WEDGE);
    assert_near(wedge.x, 28, 3);
    assert_near(wedge.z, 14, 6);
}

TEST(the_leader_waits_for_a_straggler_but_not_for_ever)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, 0);
    squad[2].speed = 2.5f;
    drill_order(game, DRILL_GROUP, SK_ORDER_MOVE, &far_north, 1);

    drill_run(game, 60.0f);
    assert_between(sk_distance(squad[0].state.position, squad[2].state.position), 0, 22);

    squad[2].speed = 0.0f;
    drill_run(game, 200.0f);
    assert_between(drill_distance(squad, far_north.x, far_north.z), 0, 15);
    drill_close(game);
}

TEST(a_squad_goes_on_when_its_leader_falls)
{
    drill *game = drill_open();
    soldier *squad = drill_add_squad(game, DRILL_GROUP, SIZE, 0, 0, SK_SQUAD_TACTICS);
    drill_order(game, DRILL_GROUP, SK_ORDER_MOVE, &far_north, 1);
    drill_run(game, 10.0f);

    squad[0].state.flags = SK_UNIT_DOWNED;
    drill_run(game, 140.0f);
    assert_between(drill_distance(&squad[1], far_north.x, far_north.z), 0, 15);
    drill_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_squad_holds_where_it_is_and_watches_all_round),
        cmocka_unit_test(a_move_passes_its_points_and_then_holds),
        cmocka_unit_test(a_patrol_goes_round_for_ever),
        cmocka_unit_test(an_attack_goes_after_an_enemy_whom_a_move_passes_by),
        cmocka_unit_test(each_formation_keeps_its_shape_on_the_march),
        cmocka_unit_test(the_leader_waits_for_a_straggler_but_not_for_ever),
        cmocka_unit_test(a_squad_goes_on_when_its_leader_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
