/* Who gives way to whom among the siege's four actions. */
#include "support/testing.h"

#include "siege/actions.h"

static const float DT = 0.05f;

static const char OPEN_FIELD[] = "..........$\n"
                                 "...........\n";

/* The way leads over the wall, past a door that leads nowhere. */
static const char WALL_BESIDE_A_DOOR[] = "...#.$\n"
                                         "~~D~~~\n";

static const char DOOR[] = "...D.$\n";

/* One attacker, at the top left. The player stands still until a test moves it. */
typedef struct fixture {
    siege_def def;
    siege *game;
    siege_attacker *attacker;
} fixture;

static void place_player(fixture *test, float column, float row)
{
    test->def.route[0] = test->game->player.position = (sk_vec3){column, 0.0f, row};
}

static void send_player_away(fixture *test)
{
    place_player(test, -100.0f, 0.0f);
}

static void begin(fixture *test, const char *drawing)
{
    siege_def_init(&test->def);
    test->def.attacker_count = 1;
    test->def.route_length = 1;

    sk_error error;
    assert_ok(castle_read(&test->def.fort, drawing, &error));
    require(siege_create(&test->def, 1, &test->game) == SK_OK);
    test->attacker = &test->game->attackers[0];
    send_player_away(test);
}

static void play(fixture *test, float seconds)
{
    for (long step = lroundf(seconds / DT); step > 0; step--) {
        siege_step(test->game, DT);
    }
}

static sk_action_info info_of(const fixture *test, uint32_t type)
{
    sk_action_info info = {.size = sizeof info};
    for (uint32_t index = 0; info.type != type; index++) {
        require(sk_action_list_get_action(test->attacker->actions, index, &info) == SK_OK);
    }
    return info;
}

static bool runs(const fixture *test, uint32_t type)
{
    return info_of(test, type).status == SK_ACTION_IS_RUNNING;
}

static bool is_paused_by(const fixture *test, uint32_t type, uint32_t blocker)
{
    sk_action_info info = info_of(test, type);
    return info.status == SK_ACTION_IS_SUSPENDED && info.blocker == info_of(test, blocker).action;
}

static float work_at(const fixture *test, uint32_t column, uint32_t row)
{
    return test->game->work_s[row * CASTLE_MAX_SIDE + column];
}

TEST(an_attacker_attacks_the_player_while_it_walks)
{
    fixture test;
    begin(&test, OPEN_FIELD);
    place_player(&test, 2, 1);

    play(&test, 3.5f);
    assert_true(runs(&test, ATTACK_THE_PLAYER) && runs(&test, MOVE_TO_THE_GOAL));
    assert_int_equal(test.attacker->deeds[DEED_SHOT], 4);
    assert_near(test.attacker->position.x, 3.5, 0.01);
    siege_destroy(test.game);
}

TEST(building_a_ladder_stops_moving_and_door_breaking)
{
    fixture test;
    begin(&test, WALL_BESIDE_A_DOOR);
    play(&test, 1.5f);
    assert_true(runs(&test, BREAK_A_DOOR) && runs(&test, MOVE_TO_THE_GOAL));

    play(&test, 1.0f);
    float door_work_s = work_at(&test, 2, 1);
    play(&test, 3.0f);

    assert_true(is_paused_by(&test, BREAK_A_DOOR, BUILD_A_LADDER));
    assert_true(is_paused_by(&test, MOVE_TO_THE_GOAL, BUILD_A_LADDER));
    assert_near(work_at(&test, 2, 1), door_work_s, 0.0);
    assert_near(test.attacker->position.x, 2.0, 0.0);
    siege_destroy(test.game);
}

/* The attacker is at work on the cell at column 3 when the player comes by. */
static void check_work_yields_to_an_attack(const char *drawing, uint32_t action)
{
    fixture test;
    begin(&test, drawing);
    play(&test, 3.0f);
    float work_s = work_at(&test, 3, 0);
    assert_true(runs(&test, action) && work_s > 0.0f);

    place_player(&test, 0, 0);
    play(&test, 1.5f);
    assert_true(is_paused_by(&test, action, ATTACK_THE_PLAYER));
    assert_int_equal(test.attacker->deeds[DEED_SHOT], 2);
    assert_near(work_at(&test, 3, 0), work_s, 0.0);

    send_player_away(&test);
    play(&test, 1.0f);
    assert_true(runs(&test, action));
    assert_near(work_at(&test, 3, 0), work_s + 1.0, 0.01);
    siege_destroy(test.game);
}

TEST(building_a_ladder_yields_to_an_attack_and_resumes)
{
    check_work_yields_to_an_attack(WALL_BESIDE_A_DOOR, BUILD_A_LADDER);
}

TEST(breaking_a_door_yields_to_an_attack_and_resumes)
{
    check_work_yields_to_an_attack(DOOR, BREAK_A_DOOR);
}

static void check_outcome(const char *drawing, uint32_t doors, uint32_t ladders, uint32_t gold)
{
    fixture test;
    begin(&test, drawing);
    play(&test, 30.0f);

    assert_int_equal(test.attacker->deeds[DEED_DOOR], doors);
    assert_int_equal(test.attacker->deeds[DEED_LADDER], ladders);
    assert_int_equal(test.attacker->deeds[DEED_GOLD], gold);
    siege_destroy(test.game);
}

TEST(the_gold_is_reached_by_a_door_and_by_a_ladder)
{
    check_outcome(DOOR, 1, 0, 1);
    check_outcome("...#.$", 0, 1, 1);
}

TEST(a_gap_beats_a_ladder_and_a_moat_stops_all)
{
    check_outcome("...#.$\n......", 0, 0, 1);
    check_outcome("...~.$", 0, 0, 0);
}

TEST(a_wall_hides_the_player)
{
    fixture test;
    begin(&test, "...#.$");
    place_player(&test, 4, 0);

    play(&test, 5.0f);
    assert_int_equal(test.attacker->deeds[DEED_SHOT], 0);
    play(&test, 5.0f);
    assert_true(test.attacker->deeds[DEED_SHOT] > 0);
    siege_destroy(test.game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attacker_attacks_the_player_while_it_walks),
        cmocka_unit_test(building_a_ladder_stops_moving_and_door_breaking),
        cmocka_unit_test(building_a_ladder_yields_to_an_attack_and_resumes),
        cmocka_unit_test(breaking_a_door_yields_to_an_attack_and_resumes),
        cmocka_unit_test(the_gold_is_reached_by_a_door_and_by_a_ladder),
        cmocka_unit_test(a_gap_beats_a_ladder_and_a_moat_stops_all),
        cmocka_unit_test(a_wall_hides_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
