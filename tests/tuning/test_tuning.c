#include "tuning/tunings.h"

#include <stdio.h>

TEST(every_default_is_one_that_could_be_set)
{
    sk_tuning *tuning = defaults();
    sk_tunable row = {.size = sizeof row};
    for (uint32_t i = 0; sk_tunable_get(i, &row) == SK_OK; i++) {
        assert_true(strlen(row.help) > 0);
        for (uint32_t level = 1; level <= sk_tuning_level_count(tuning); level++) {
            char key[128];
            snprintf(key, sizeof key, "levels.%u.%s", level, row.key);
            const char *whole_key = row.per_level ? key : row.key;

            sk_range value = value_of(tuning, whole_key);
            assert_ok(sk_tuning_set_range(tuning, whole_key, value.low, value.high, NULL));
        }
    }
    sk_tuning_destroy(tuning);
}

TEST(the_top_level_stays_within_human_limits)
{
    sk_tuning *tuning = defaults();
    assert_int_equal(sk_tuning_level_count(tuning), 4);
    assert_true(value_of(tuning, "levels.4.reaction_time").low >= 0.2f);
    assert_true(value_of(tuning, "levels.4.field_of_view_deg").high <= 110.0f);
    assert_true(value_of(tuning, "levels.4.turn_speed_deg").high <= 720.0f);
    assert_true(value_of(tuning, "levels.4.aim_error_deg").low > 0.0f);
    sk_tuning_destroy(tuning);
}

TEST(letter_case_and_dashes_in_a_key_do_not_matter)
{
    sk_tuning *tuning = defaults();
    assert_ok(sk_tuning_set(tuning, "Senses.Sight-Range", 42.0f, NULL));
    assert_near(value_of(tuning, "senses.sight_range").high, 42.0, 0.0);
    sk_tuning_destroy(tuning);
}

TEST(a_bad_key_or_value_is_refused_with_its_cause)
{
    static const struct {
        const char *key;
        sk_range value;
        const char *message;
    } cases[] = {
        {"senses.site_range", {1, 1}, "did you mean \"senses.sight_range\"?"},
        {"levels.2.field_of_view", {90, 90}, "did you mean \"levels.2.field_of_view_deg\"?"},
        {"reaction_time", {1, 1}, "did you mean \"levels.1.reaction_time\"?"},
        {"levels.0.chase", {1, 1}, "N is from 1 to 255"},
        {"levels.9.chase", {1, 1}, "skips a level"},
        {"levels.1.chase", {1.5f, 1.5f}, "levels.1.chase must be from 0 to 1, not 1.5"},
        {"think.rate", {NAN, NAN}, "must be from 2 to 120 Hz, not NaN"},
        {"think.rate", {10, 20}, "takes one number"},
        {"levels.1.lead", {1, 0.5f}, "runs backwards"},
        {"level_count", {2.5f, 2.5f}, "whole number"},
    };

    sk_tuning *tuning = defaults();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sk_error error;
        sk_range value = cases[i].value;
        assert_true(sk_tuning_set_range(tuning, cases[i].key, value.low, value.high, &error) < 0);
        assert_contains(error.message, cases[i].message);
    }
    assert_int_equal(sk_tuning_level_count(tuning), 4);
    sk_tuning_destroy(tuning);
}

TEST(a_new_level_starts_as_a_copy_of_the_last)
{
    sk_tuning *tuning = defaults();
    assert_ok(sk_tuning_set(tuning, "levels.5.chase", 0.25f, NULL));
    assert_ok(sk_tuning_set(tuning, "level_count", 40.0f, NULL));

    assert_near(value_of(tuning, "levels.40.chase").low, 0.25, 0.0);
    assert_near(value_of(tuning, "levels.40.field_of_view_deg").low, 110.0, 0.0);

    sk_range gone;
    assert_ok(sk_tuning_set(tuning, "level_count", 2.0f, NULL));
    assert_status(sk_tuning_get(tuning, "levels.3.chase", &gone), SK_NOT_FOUND);
    sk_tuning_destroy(tuning);
}

TEST(a_tuning_comes_back_from_its_bytes_and_damaged_bytes_change_nothing)
{
    sk_tuning *saved = defaults();
    assert_ok(sk_tuning_set_range(saved, "levels.5.lead", 0.25f, 0.75f, NULL));

    static uint8_t bytes[16384];
    size_t size;
    assert_status(sk_tuning_save(saved, NULL, 0, &size), SK_FULL);
    assert_ok(sk_tuning_save(saved, bytes, sizeof bytes, &size));

    sk_tuning *loaded = defaults();
    bytes[size / 2] ^= 1;
    assert_status(sk_tuning_load(loaded, bytes, size, NULL), SK_BAD_DATA);
    assert_int_equal(sk_tuning_level_count(loaded), 4);

    bytes[size / 2] ^= 1;
    assert_ok(sk_tuning_load(loaded, bytes, size, NULL));
    assert_near(value_of(loaded, "levels.5.lead").high, 0.75, 0.0);
    sk_tuning_destroy(saved);
    sk_tuning_destroy(loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_is_one_that_could_be_set),
        cmocka_unit_test(the_top_level_stays_within_human_limits),
        cmocka_unit_test(letter_case_and_dashes_in_a_key_do_not_matter),
        cmocka_unit_test(a_bad_key_or_value_is_refused_with_its_cause),
        cmocka_unit_test(a_new_level_starts_as_a_copy_of_the_last),
        cmocka_unit_test(a_tuning_comes_back_from_its_bytes_and_damaged_bytes_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
