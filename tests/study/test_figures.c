#include "reference/rows.h"
#include "study/contest.h"
#include "study/simulated.h"
#include "study/views.h"
#include "support/testing.h"

TEST(intervals_are_those_of_the_textbook)
{
    estimate half = estimate_share(50, 100);
    assert_near(half.low, 0.4038, 0.0001);
    assert_near(half.high, 0.5962, 0.0001);

    estimate all = estimate_share(10, 10);
    assert_near(all.low, 0.7225, 0.0001);
    assert_near(all.high, 1.0, 1e-9);

    sample values = {0};
    assert_true(isnan(estimate_mean(&values).value));
    for (int value = 1; value <= 5; value++) {
        sample_add(&values, value);
    }
    assert_near(estimate_mean(&values).high, 3.0 + 1.96 * sqrt(2.5 / 5.0), 0.0001);
}

/* Three wins, a draw and no loss, for the one pair of levels. */
static study_results four_duels(void)
{
    static study_outcome outcomes[] = {{{5, 1}}, {{2, 2}}, {{3, 0}}, {{0, -1}}};
    return (study_results){
        .terms = {.kind = &ladder_study, .map = "R&D <lab>", .level_count = 2, .matches = 4},
        .outcomes = outcomes,
    };
}

TEST(a_draw_is_no_win_but_counts_half_for_elo)
{
    study_results results = four_duels();
    json_t *summary = study_sum_up(&results);
    const json_t *second = json_array_get(json_object_get(summary, "levels"), 1);

    assert_near(estimate_get(second, "beats_previous").value, 0.75, 0.0);
    assert_near(estimate_get(second, "elo").value, 1000.0 + 400.0 * log10(4.0 / 1.0), 0.001);
    assert_near(estimate_get(second, "margin").value, 2.0, 0.0);
    json_decref(summary);
}

TEST(a_maps_name_stays_text_in_the_chart)
{
    study_results results = four_duels();
    json_t *summary = study_sum_up(&results);

    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    require(stream != NULL);
    print_study_chart(stream, &results.terms, summary);
    assert_int_equal(fclose(stream), 0);

    assert_contains(text, "R&#38;D &#60;lab&#62;");
    free(text);
    json_decref(summary);
}

TEST(simulated_players_lie_between_and_below_the_levels)
{
    const float skills[] = {2.5f, 4.0f, -1.0f};
    const float turn_speeds[] = {300.0f, 800.0f, 25.0f};

    sk_tuning *tuning;
    sk_tunable row = {.size = sizeof row};
    assert_ok(sk_tuning_create(NULL, &tuning));
    assert_ok(sk_tunable_find("levels.1.turn_speed_deg", &row, NULL));
    for (uint32_t level = 1; level <= 4; level++) {
        assert_ok(sk_tuning_set(tuning, row_key(&row, level).text, (float)(50U << level), NULL));
    }

    for (uint32_t i = 0; i < COUNT_OF(skills); i++) {
        assert_ok(simulated_add_level(tuning, 4, skills[i], NULL));
        assert_near(row_value(tuning, &row, 5 + i).low, turn_speeds[i], 0.001);
    }
    sk_tuning_destroy(tuning);
}

TEST(the_director_cannot_give_out_a_simulated_players_level)
{
    sk_tuning *tuning;
    assert_ok(sk_tuning_create(NULL, &tuning));
    study_terms terms = {.kind = &balance_study, .level_count = sk_tuning_level_count(tuning)};
    assert_ok(balance_study.prepare(&terms, tuning, NULL));

    sk_range top;
    assert_ok(sk_tuning_get(tuning, "director.top_level", &top));
    assert_near(top.low, terms.level_count, 0.0);
    assert_true(sk_tuning_level_count(tuning) > terms.level_count);
    sk_tuning_destroy(tuning);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_are_those_of_the_textbook),
        cmocka_unit_test(a_draw_is_no_win_but_counts_half_for_elo),
        cmocka_unit_test(a_maps_name_stays_text_in_the_chart),
        cmocka_unit_test(simulated_players_lie_between_and_below_the_levels),
        cmocka_unit_test(the_director_cannot_give_out_a_simulated_players_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
