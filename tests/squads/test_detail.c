#include "muster.h"

#define ABILITIES (SK_SQUAD_SHARES | SK_SQUAD_SLEEPS)

/* Longer than a sleeping squad takes to check. */
#define SETTLE_S 10.5f

static actor *open_with_a_squad(stage *game, uint32_t abilities)
{
    stage_open_plain(game);
    actor *member = add_member(game, GROUP, 0.0f, 20.0f, NORTH);
    form_squad(game, GROUP, abilities);
    return member;
}

static void observe_from(stage *game, float distance)
{
    sk_vec3 point = sk_v3(distance, 0.0f, 20.0f);
    assert_ok(sk_world_set_observers(game->world, &point, 1));
}

static uint32_t detail_at(stage *game, float distance)
{
    observe_from(game, distance);
    stage_run(game, SETTLE_S);
    return info_of(game, GROUP).detail;
}

static uint64_t thoughts_in(stage *game, float seconds)
{
    sk_world_stats before = {.size = sizeof before};
    sk_world_stats after = {.size = sizeof after};
    assert_ok(sk_world_get_stats(game->world, &before));
    stage_run(game, seconds);
    assert_ok(sk_world_get_stats(game->world, &after));
    return after.thoughts - before.thoughts;
}

TEST(detail_falls_with_distance_and_thought_with_it)
{
    stage game;
    open_with_a_squad(&game, ABILITIES);
    stage_run(&game, 2.0f);
    assert_int_equal(info_of(&game, GROUP).detail, SK_DETAIL_FULL);
    assert_near((double)thoughts_in(&game, 2.0f), 40.0, 1.0);

    assert_int_equal(detail_at(&game, 700.0f), SK_DETAIL_REDUCED);
    assert_near((double)thoughts_in(&game, 2.0f), 10.0, 1.0);

    assert_int_equal(detail_at(&game, 1300.0f), SK_DETAIL_ASLEEP);
    assert_int_equal(thoughts_in(&game, 20.0f), 0);
    assert_int_equal(detail_at(&game, 100.0f), SK_DETAIL_FULL);
    stage_close(&game);
}

TEST(a_squad_that_may_not_sleep_keeps_full_detail)
{
    stage game;
    open_with_a_squad(&game, SK_SQUAD_SHARES);
    assert_int_equal(detail_at(&game, 5000.0f), SK_DETAIL_FULL);
    stage_close(&game);
}

TEST(humans_are_observers_and_scripted_soldiers_are_not)
{
    stage game;
    open_with_a_squad(&game, ABILITIES);
    actor *human = stage_add_human(&game, 2000.0f, 0.0f);

    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.traits = SK_TRAIT_SCRIPTED;
    sk_unit_id extra;
    assert_ok(sk_unit_create(game.world, &def, &extra));

    stage_run(&game, SETTLE_S);
    assert_int_equal(info_of(&game, GROUP).detail, SK_DETAIL_ASLEEP);
    human->state.position.x = 300.0f;
    stage_run(&game, SETTLE_S);
    assert_int_equal(info_of(&game, GROUP).detail, SK_DETAIL_FULL);
    stage_close(&game);
}

static uint32_t changes_from_pacing(float threshold, float dead_band)
{
    stage game;
    stage_init(&game);
    stage_tune(&game, "squad.dead_band", dead_band);
    stage_open(&game);
    add_member(&game, GROUP, 0.0f, 20.0f, NORTH);
    form_squad(&game, GROUP, ABILITIES);

    uint32_t changes = 0;
    uint32_t detail = detail_at(&game, threshold - 45.0f);
    for (int leg = 0; leg < 6; leg++) {
        uint32_t now = detail_at(&game, threshold + (leg % 2 == 0 ? 45.0f : -45.0f));
        changes += now != detail;
        detail = now;
    }
    stage_close(&game);
    return changes;
}

TEST(pacing_within_a_dead_band_changes_nothing)
{
    assert_int_equal(changes_from_pacing(600.0f, 100.0f), 0);
    assert_int_equal(changes_from_pacing(1200.0f, 100.0f), 0);
    assert_int_equal(changes_from_pacing(600.0f, 0.0f), 6);
    assert_int_equal(changes_from_pacing(1200.0f, 0.0f), 6);
}

TEST(sleeping_squads_check_once_in_ten_seconds_by_turns)
{
    const uint32_t count = 20;
    stage game;
    stage_open_plain(&game);
    for (uint32_t group = 1; group <= count; group++) {
        add_member(&game, group, (float)group, 20.0f, NORTH);
        form_squad(&game, group, ABILITIES);
    }
    observe_from(&game, 2000.0f);
    stage_run(&game, SETTLE_S);

    observe_from(&game, 0.0f);
    uint32_t awake = 0;
    for (int second = 1; second <= 10; second++) {
        uint32_t before = awake;
        stage_run(&game, 1.0f);

        awake = 0;
        for (uint32_t group = 1; group <= count; group++) {
            awake += info_of(&game, group).detail == SK_DETAIL_FULL;
        }
        assert_true(awake - before <= count / 3);
    }
    assert_int_equal(awake, count);
    stage_close(&game);
}

TEST(a_hit_wakes_a_sleeping_squad_at_once_and_for_a_while)
{
    stage game;
    actor *member = open_with_a_squad(&game, ABILITIES);
    assert_int_equal(detail_at(&game, 2000.0f), SK_DETAIL_ASLEEP);

    assert_ok(sk_report_hit(game.world, member->unit, (sk_unit_id){0}, 5.0f));
    stage_step(&game);
    assert_int_equal(info_of(&game, GROUP).detail, SK_DETAIL_FULL);
    stage_run(&game, 25.0f);
    assert_int_equal(info_of(&game, GROUP).detail, SK_DETAIL_FULL);
    stage_run(&game, 6.0f);
    assert_int_equal(info_of(&game, GROUP).detail, SK_DETAIL_ASLEEP);
    stage_close(&game);
}

TEST(sleep_is_a_pause_that_forgets_nothing)
{
    stage game;
    actor *member = open_with_a_squad(&game, ABILITIES);
    actor *enemy = stage_add_statue(&game, 0.0f, 8.0f, NORTH);
    stage_run(&game, 5.0f);
    enemy->state.position.z = -5.0f;
    assert_int_equal(detail_at(&game, 2000.0f), SK_DETAIL_ASLEEP);

    sk_action_record before = {.size = sizeof before};
    sk_action_record after = {.size = sizeof after};
    const sk_action_list *actions = sk_bot_actions(game.world, member->unit);
    assert_ok(sk_action_list_get_record(actions, 0, &before));
    stage_run(&game, 200.0f);
    assert_ok(sk_action_list_get_record(actions, 0, &after));
    assert_near(after.time_s, before.time_s, 0.0);

    assert_int_equal(detail_at(&game, 0.0f), SK_DETAIL_FULL);
    assert_true(squad_knows(&game, GROUP, enemy));
    stage_close(&game);
}

static uint32_t awake_bots(const stage *game)
{
    const sk_unit_id *bots;
    return sk_world_awake_bots(game->world, &bots);
}

TEST(a_sleeper_is_listed_until_it_has_come_to_rest_and_again_when_it_wakes)
{
    stage game;
    actor *member = open_with_a_squad(&game, ABILITIES);
    member->rooted = false;
    const actor *loner = stage_add_bot(&game, 0.0f, -20.0f, NORTH);
    stage_add_human(&game, 5000.0f, 0.0f);

    do {
        stage_step(&game);
        assert_int_equal(awake_bots(&game), 2);
    } while (info_of(&game, GROUP).detail != SK_DETAIL_ASLEEP);
    assert_near(sk_length(sk_input_direction(&member->input)), 0.0, 0.0);

    stage_step(&game);
    const sk_unit_id *bots;
    assert_int_equal(sk_world_awake_bots(game.world, &bots), 1);
    assert_int_equal(bots[0].slot, loner->unit.slot);

    assert_ok(sk_report_hit(game.world, member->unit, (sk_unit_id){0}, 5.0f));
    stage_step(&game);
    assert_int_equal(awake_bots(&game), 2);
    stage_close(&game);
}

TEST(a_sleeper_that_the_game_turns_keeps_its_new_view_and_sleeps_on)
{
    stage game;
    actor *member = open_with_a_squad(&game, ABILITIES);
    assert_int_equal(detail_at(&game, 2000.0f), SK_DETAIL_ASLEEP);

    member->state.yaw = 1.0f;
    stage_step(&game);
    assert_near(member->input.yaw, 1.0, 1e-6);
    assert_int_equal(awake_bots(&game), 0);
    stage_close(&game);
}

TEST(sleepers_of_many_teams_are_seen_where_the_game_last_put_them)
{
    stage game;
    stage_open_plain(&game);
    for (uint32_t team = 1; team <= 6; team++) {
        actor *member = add_member(&game, team, 500.0f * (float)team, 20.0f, NORTH);
        assert_ok(sk_unit_set_team(game.world, member->unit, team));
        form_squad(&game, team, ABILITIES);
    }
    const actor *watcher = stage_add_statue(&game, 0.0f, 28.0f, NORTH);
    observe_from(&game, -5000.0f);
    stage_run(&game, SETTLE_S);

    for (uint32_t i = 0; i < 6; i++) {
        actor *sleeper = &game.actors[i];
        assert_false(stage_knows(&game, watcher, sleeper, NULL));
        sleeper->state.position = sk_v3((float)i - 3.0f, 0.0f, 10.0f);
        assert_true(stage_time_to_know(&game, watcher, sleeper, 2.0f) < 2.0f);
        assert_int_equal(awake_bots(&game), 1);
    }
    stage_close(&game);
}

TEST(a_world_with_sleepers_resumes_from_a_snapshot_exactly)
{
    stage games[2];
    for (int i = 0; i < 2; i++) {
        open_with_a_squad(&games[i], ABILITIES);
        stage_add_bot(&games[i], 20.0f, -20.0f, SOUTH);
        assert_int_equal(detail_at(&games[i], 2000.0f), SK_DETAIL_ASLEEP);
    }

    static uint8_t bytes[1 << 18];
    size_t size;
    assert_ok(sk_world_save(games[0].world, bytes, sizeof bytes, &size));
    assert_ok(sk_world_load(games[1].world, bytes, size, SK_LOAD_EXACT, NULL));

    const float distances[] = {2000.0f, 0.0f, 2000.0f};
    for (size_t leg = 0; leg < COUNT_OF(distances); leg++) {
        assert_int_equal(detail_at(&games[1], distances[leg]),
                         detail_at(&games[0], distances[leg]));
        assert_int_equal(sk_world_hash(games[1].world), sk_world_hash(games[0].world));
    }
    stage_close(&games[0]);
    stage_close(&games[1]);
}

TEST(a_sleeper_whose_squad_is_gone_is_awake)
{
    stage game;
    open_with_a_squad(&game, ABILITIES);
    assert_int_equal(detail_at(&game, 2000.0f), SK_DETAIL_ASLEEP);

    assert_ok(sk_squad_destroy(game.world, GROUP));
    assert_near((double)thoughts_in(&game, 2.0f), 40.0, 1.0);
    stage_close(&game);
}

TEST(a_sleeper_leaves_its_objective_to_one_who_is_awake)
{
    stage game;
    actor *member = open_with_a_squad(&game, ABILITIES);
    actor *loner = stage_add_statue(&game, 0.0f, -25.0f, NORTH);
    assert_ok(sk_unit_set_team(game.world, loner->unit, 1));

    sk_objective_def def;
    sk_objective_def_init(&def, sizeof def);
    def.position = member->state.position;
    def.most = 1;
    assert_ok(sk_objective_create(game.world, &def, NULL));

    for (int round = 0; round < 3; round++) {
        bool sleeps = detail_at(&game, round == 1 ? 2000.0f : 0.0f) == SK_DETAIL_ASLEEP;
        assert_int_equal(sleeps, round == 1);
        assert_int_equal(sk_bot_objective(game.world, member->unit).generation == 0, sleeps);
        assert_int_equal(sk_bot_objective(game.world, loner->unit).generation != 0, sleeps);
    }
    stage_close(&game);
}

/* How long a squad that was shot at goes on fighting, not counting a sleep in the middle. */
static float seconds_of_alert(float sleep_s)
{
    stage game;
    stage_init(&game);
    stage_tune(&game, "squad.wakeful_time", 0.0f);
    stage_tune(&game, "squad.wake_check_time", 0.1f);
    stage_tune(&game, "tactics.engage_distance", 1.0f);
    stage_tune(&game, "tactics.close_distance", 1.0f);
    stage_open(&game);
    actor *member = add_member(&game, GROUP, 0.0f, 20.0f, NORTH);
    form_squad(&game, GROUP, ABILITIES);
    const actor *enemy = stage_add_statue(&game, 0.0f, -20.0f, NORTH);

    stage_run(&game, 1.0f);
    assert_ok(sk_report_hit(game.world, member->unit, enemy->unit, 5.0f));
    stage_run(&game, 3.0f);
    observe_from(&game, 2000.0f);
    stage_run(&game, sleep_s);
    observe_from(&game, 0.0f);

    float woke_at = game.seconds;
    stage_run(&game, 1.0f);
    while (strcmp(info_of(&game, GROUP).activity, "fighting") == 0) {
        stage_step(&game);
    }
    float alert_s = game.seconds - woke_at;
    stage_close(&game);
    return alert_s;
}

TEST(sleep_pauses_the_timers_of_tactics)
{
    float unbroken_s = seconds_of_alert(0.0f);
    assert_true(unbroken_s > 5.0f);
    assert_near(seconds_of_alert(200.0f), unbroken_s, 1.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(detail_falls_with_distance_and_thought_with_it),
        cmocka_unit_test(a_squad_that_may_not_sleep_keeps_full_detail),
        cmocka_unit_test(humans_are_observers_and_scripted_soldiers_are_not),
        cmocka_unit_test(pacing_within_a_dead_band_changes_nothing),
        cmocka_unit_test(sleeping_squads_check_once_in_ten_seconds_by_turns),
        cmocka_unit_test(a_hit_wakes_a_sleeping_squad_at_once_and_for_a_while),
        cmocka_unit_test(sleep_is_a_pause_that_forgets_nothing),
        cmocka_unit_test(a_sleeper_is_listed_until_it_has_come_to_rest_and_again_when_it_wakes),
        cmocka_unit_test(a_sleeper_that_the_game_turns_keeps_its_new_view_and_sleeps_on),
        cmocka_unit_test(sleepers_of_many_teams_are_seen_where_the_game_last_put_them),
        cmocka_unit_test(a_world_with_sleepers_resumes_from_a_snapshot_exactly),
        cmocka_unit_test(a_sleeper_whose_squad_is_gone_is_awake),
        cmocka_unit_test(a_sleeper_leaves_its_objective_to_one_who_is_awake),
        cmocka_unit_test(sleep_pauses_the_timers_of_tactics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
