/* The director's rules, in a game whose kills and scores the test dictates. */
#include "room.h"

enum {
    MATCHES = 60,
    MATCH_S = 300,
    VETERAN = 100 /* matches played */
};

static room game;

static void assert_levels(uint32_t first_seat, uint32_t end_seat, uint32_t level)
{
    for (uint32_t seat = first_seat; seat < end_seat; seat++) {
        assert_int_equal(room_level(&game, seat), level);
    }
}

/* The killer takes its victims in turn from the other team's bots. */
static void go_on_a_spree(uint32_t killer, uint32_t kills)
{
    for (uint32_t kill = 0; kill < kills; kill++) {
        room_kill(&game, killer, (killer < ENEMY ? ENEMY : ALLY) + kill % 3);
    }
}

static void hold_score(int red, int blue)
{
    room_kill(&game, ALLY, ENEMY);
    room_score(&game, red, blue);
    room_wait(&game, 120.0f);
}

TEST(rule_1_a_bot_above_its_band_drops_and_one_below_it_rises)
{
    room_open(&game, 1, true, 2.0f);
    assert_ok(sk_unit_destroy(game.world, game.units[PLAYER]));
    for (int kill = 0; kill < 12; kill++) {
        room_kill(&game, ENEMY, ALLY);
    }
    room_wait(&game, 30.0f);

    assert_int_equal(game.change_count, 2);
    assert_int_equal(room_level(&game, ENEMY), 1);
    assert_int_equal(room_level(&game, ALLY), 3);
    assert_int_equal(game.changes[0].reason, SK_REASON_BELOW_BAND);
    assert_int_equal(game.changes[1].reason, SK_REASON_ABOVE_BAND);
    assert_between(game.changes[1].kill_rate, 10.0, 12.0); /* no deaths count as one */
    room_close(&game);
}

static uint32_t level_after_a_spree(uint32_t players_kills, int players_lead)
{
    room_open(&game, 1, true, 2.0f);
    room_score(&game, players_lead, 0);
    go_on_a_spree(PLAYER, players_kills);
    go_on_a_spree(ENEMY + 3, 10);
    room_wait(&game, 10.0f);

    uint32_t level = room_level(&game, ENEMY + 3);
    room_close(&game);
    return level;
}

TEST(rule_1_bands_are_judged_against_the_humans_and_the_score)
{
    assert_int_equal(level_after_a_spree(0, 0), 1);
    assert_int_equal(level_after_a_spree(12, 0), 2);
    assert_int_equal(level_after_a_spree(0, 3), 2);
}

TEST(rule_1_matches_played_count_for_nothing)
{
    uint64_t hashes[2];
    for (uint32_t i = 0; i < 2; i++) {
        room_open(&game, 1, true, 0.0f);
        room_restore(&game, 0.5f, i == 0 ? 3 : 100000);
        room_play(&game, MATCH_S);
        assert_true(game.change_count > 0);
        hashes[i] = sk_world_hash(game.world);
        room_close(&game);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(rule_2_a_trailing_team_gets_better_allies_and_worse_enemies)
{
    room_open(&game, 1, true, 2.0f);
    hold_score(0, 30);

    assert_levels(ALLY, ENEMY, 4);
    assert_levels(ENEMY, SEATS, 1);
    assert_int_equal(room_level(&game, PLAYER), 2);
    assert_int_equal(game.changes[0].reason, SK_REASON_HUMANS_TRAIL);
    assert_near(game.changes[0].lead, -30.0, 0.0);
    room_close(&game);
}

TEST(rule_2_a_heavy_lead_makes_only_the_enemy_better)
{
    room_open(&game, 1, true, 2.0f);
    hold_score(2, 0);
    assert_int_equal(game.change_count, 0);

    hold_score(30, 0);
    assert_levels(PLAYER, ENEMY, 2);
    assert_levels(ENEMY, SEATS, 4);
    assert_int_equal(game.changes[0].reason, SK_REASON_HUMANS_LEAD);
    room_close(&game);
}

TEST(rule_2_with_humans_on_both_sides_the_trailing_one_is_helped)
{
    room_open(&game, 1, true, 2.0f);
    room_seat_human(&game, ENEMY, 2.0f);
    hold_score(30, 0);

    assert_levels(ALLY, ENEMY, 1);
    assert_levels(ENEMY + 1, SEATS, 4);
    room_close(&game);
}

TEST(rule_2_changes_are_gradual_and_do_not_oscillate)
{
    uint32_t reversals = 0;
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        room_open(&game, seed, true, 2.0f);
        room_play(&game, MATCH_S);
        reversals += room_reversals(&game);

        for (uint32_t i = 0; i < game.change_count; i++) {
            const sk_skill_change *change = &game.changes[i];
            assert_int_equal(abs((int)change->to - (int)change->from), 1);
            assert_true(i == 0 || change->time_us - game.changes[i - 1].time_us >= 4000000);
        }
        room_close(&game);
    }

    /* Among 7 bots in 5 minutes. */
    assert_between((double)reversals / MATCHES, 0.0, 4.0);
}

TEST(rule_2_a_team_or_a_bot_can_be_pinned)
{
    room_open(&game, 1, true, 2.0f);
    assert_ok(sk_director_pin_team(game.world, BLUE, true));
    assert_ok(sk_director_pin_bot(game.world, game.units[ALLY], true));
    room_restore(&game, 0.0f, VETERAN);
    room_wait(&game, 1.0f);
    hold_score(0, 30);

    assert_int_equal(room_level(&game, ALLY), 2);
    assert_levels(ALLY + 1, ENEMY, 4);
    assert_levels(ENEMY, SEATS, 2);

    assert_ok(sk_director_pin_team(game.world, BLUE, false));
    room_wait(&game, 60.0f);
    assert_levels(ENEMY, SEATS, 1);
    room_close(&game);
}

typedef struct series {
    double win_rate;
    double mean_lead;
    double share; /* of all kills */
} series;

static series play_series(bool has_teams, float level, uint32_t earlier_matches, bool directed)
{
    series sum = {0};
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        room_open(&game, seed, has_teams, level);
        room_restore(&game, 0.4f, earlier_matches);
        if (!directed) {
            assert_ok(sk_director_stop(game.world));
        }
        room_play(&game, MATCH_S);

        int lead = room_lead(&game);
        double own = game.scores[RED];
        sum.win_rate += ((lead > 0) + (lead >= 0)) / 2.0 / MATCHES;
        sum.mean_lead += (double)lead / MATCHES;
        sum.share += own / fmax(own + game.scores[BLUE], 1.0) / MATCHES;
        room_close(&game);
    }
    return sum;
}

TEST(rule_3_a_new_player_wins_but_not_by_a_walkover)
{
    for (int level = -1; level <= 3; level += 2) {
        series first = play_series(true, (float)level, 0, true);
        assert_between(first.win_rate, 0.9, 1.01);
        assert_between(first.mean_lead, 5.0, 14.0);
        assert_between(first.share, 0.5, 0.58);
    }
}

static uint32_t reason_in_a_tie(uint32_t earlier_matches, bool faces_a_human)
{
    room_open(&game, 1, true, 2.0f);
    room_tune(&game, "director.onboarding_matches", 5.0f);
    if (faces_a_human) {
        room_seat_human(&game, ENEMY, 2.0f);
    }
    room_restore(&game, 0.4f, earlier_matches);
    hold_score(0, 0);

    uint32_t reason = game.change_count > 0 ? game.changes[0].reason : SK_NONE;
    room_close(&game);
    return reason;
}

TEST(rule_3_onboarding_lasts_a_tunable_number_of_matches_against_bots)
{
    assert_int_equal(reason_in_a_tie(4, false), SK_REASON_ONBOARDING);
    assert_int_equal(reason_in_a_tie(5, false), SK_NONE);
    assert_int_equal(reason_in_a_tie(0, true), SK_NONE);
}

static sk_skill_estimate estimate_after_matches(float level, uint32_t matches)
{
    sk_skill_estimate saved;
    sk_skill_estimate_init(&saved, sizeof saved);

    for (uint32_t match = 0; match < matches; match++) {
        room_open(&game, match, true, level);
        assert_ok(sk_player_set_estimate(game.world, game.units[PLAYER], &saved));

        sk_skill_estimate restored = room_estimate(&game);
        assert_memory_equal(&restored, &saved, sizeof saved);

        room_play(&game, MATCH_S);
        saved = room_estimate(&game);
        room_close(&game);
    }
    return saved;
}

TEST(rule_4_the_estimate_finds_a_players_skill_and_is_carried_between_matches)
{
    for (int level = 0; level <= 4; level += 2) {
        sk_skill_estimate early = estimate_after_matches((float)level, 1);
        sk_skill_estimate late = estimate_after_matches((float)level, 6);

        assert_near(late.skill, (level + 1) / 6.0, 0.12);
        assert_between(late.certainty, early.certainty + 0.2, 1.0);
        assert_int_equal(late.matches, 6);
    }
}

TEST(rule_4_a_restored_estimate_sets_the_starting_levels)
{
    room_open(&game, 1, true, 2.0f);
    room_restore(&game, 1.0f, VETERAN);
    room_wait(&game, 0.5f);

    assert_int_equal(game.changes[0].reason, SK_REASON_ESTIMATE);
    for (uint32_t seat = ALLY; seat < SEATS; seat++) {
        assert_in_range(room_level(&game, seat), 3, 4);
    }

    room_restore(&game, 0.0f, VETERAN);
    room_wait(&game, 0.5f);
    assert_levels(ENEMY, SEATS, 1);

    /* Once the fight is on, nothing jumps. */
    room_kill(&game, ALLY, ENEMY);
    room_restore(&game, 1.0f, VETERAN);
    room_wait(&game, 0.5f);
    assert_levels(ENEMY, SEATS, 1);
    room_close(&game);
}

TEST(it_evens_out_the_weakest_and_the_best)
{
    assert_between(play_series(true, -1.0f, VETERAN, false).win_rate, 0.0, 0.25);
    assert_between(play_series(true, 4.0f, VETERAN, false).win_rate, 0.75, 1.01);
    assert_between(play_series(true, -1.0f, VETERAN, true).win_rate, 0.35, 0.65);
    assert_between(play_series(true, 4.0f, VETERAN, true).win_rate, 0.35, 0.65);
}

TEST(it_narrows_the_gap_without_teams)
{
    for (int level = 1; level <= 3; level += 2) {
        double off = play_series(false, (float)level, VETERAN, false).mean_lead;
        double on = play_series(false, (float)level, VETERAN, true).mean_lead;
        assert_between(fabs(on), 0.0, fabs(off) * 0.6);
    }
}

TEST(it_keeps_to_its_range_of_levels)
{
    room_open(&game, 1, true, 2.0f);
    room_tune(&game, "director.lowest_level", 2.0f);
    room_tune(&game, "director.top_level", 3.0f);
    hold_score(0, 30);

    assert_levels(ALLY, ENEMY, 3);
    assert_levels(ENEMY, SEATS, 2);
    room_close(&game);
}

TEST(it_does_not_read_a_simulated_players_level)
{
    static sk_skill_change first[MAX_CHANGES];

    for (uint32_t level = 1; level <= 4; level += 3) {
        room_open(&game, 1, true, 3.0f);
        assert_ok(sk_bot_set_level(game.world, game.units[PLAYER], level));
        room_play(&game, MATCH_S);
        if (level == 1) {
            memcpy(first, game.changes, sizeof first);
        }

        assert_true(game.change_count > 0);
        assert_memory_equal(first, game.changes, sizeof first);
        assert_int_equal(room_level(&game, PLAYER), level);
        room_close(&game);
    }
}

TEST(bad_calls_are_refused)
{
    room_open(&game, 1, true, 2.0f);
    sk_skill_estimate estimate = room_estimate(&game);

    assert_status(sk_player_get_estimate(game.world, game.units[ALLY], &estimate), SK_NOT_FOUND);
    assert_status(sk_player_set_estimate(game.world, game.units[PLAYER], NULL), SK_BAD_ARGUMENT);
    estimate.skill = NAN;
    assert_status(sk_player_set_estimate(game.world, game.units[PLAYER], &estimate),
                  SK_BAD_ARGUMENT);
    assert_status(sk_report_kill(game.world, (sk_unit_id){0}, game.units[ALLY]), SK_STALE_ID);
    assert_status(sk_report_score(game.world, RED, INFINITY, 1.0f), SK_BAD_ARGUMENT);
    assert_status(sk_director_start(NULL), SK_BAD_ARGUMENT);

    for (uint32_t team = 1; team <= SK_MAX_DIRECTED_TEAMS + 1; team++) {
        assert_status(sk_report_score(game.world, team, 0.0f, 1.0f),
                      team <= SK_MAX_DIRECTED_TEAMS ? SK_OK : SK_FULL);
    }
    room_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rule_1_a_bot_above_its_band_drops_and_one_below_it_rises),
        cmocka_unit_test(rule_1_bands_are_judged_against_the_humans_and_the_score),
        cmocka_unit_test(rule_1_matches_played_count_for_nothing),
        cmocka_unit_test(rule_2_a_trailing_team_gets_better_allies_and_worse_enemies),
        cmocka_unit_test(rule_2_a_heavy_lead_makes_only_the_enemy_better),
        cmocka_unit_test(rule_2_with_humans_on_both_sides_the_trailing_one_is_helped),
        cmocka_unit_test(rule_2_changes_are_gradual_and_do_not_oscillate),
        cmocka_unit_test(rule_2_a_team_or_a_bot_can_be_pinned),
        cmocka_unit_test(rule_3_a_new_player_wins_but_not_by_a_walkover),
        cmocka_unit_test(rule_3_onboarding_lasts_a_tunable_number_of_matches_against_bots),
        cmocka_unit_test(rule_4_the_estimate_finds_a_players_skill_and_is_carried_between_matches),
        cmocka_unit_test(rule_4_a_restored_estimate_sets_the_starting_levels),
        cmocka_unit_test(it_evens_out_the_weakest_and_the_best),
        cmocka_unit_test(it_narrows_the_gap_without_teams),
        cmocka_unit_test(it_keeps_to_its_range_of_levels),
        cmocka_unit_test(it_does_not_read_a_simulated_players_level),
        cmocka_unit_test(bad_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
