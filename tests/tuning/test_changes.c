#include "tuning/tunings.h"

#include <skirmish/maths.h>

#include <stdio.h>

static sk_status change_one(sk_tuning *tuning, const char *key, const char *value, sk_error *error)
{
    return sk_tuning_change(tuning, &key, &value, 1, NULL, error);
}

static uint64_t hash_of(const sk_tuning *tuning)
{
    static uint8_t bytes[1 << 16];
    size_t size;
    assert_ok(sk_tuning_save(tuning, bytes, sizeof bytes, &size));
    return sk_hash(0, bytes, size);
}

TEST(a_value_is_read_however_it_is_spelt)
{
    static const struct {
        const char *key;
        const char *text;
        sk_range value;
    } cases[] = {
        {"senses.hearing_blur", "0.25", {0.25f, 0.25f}},
        {"senses_hearing_blur", " +.5\r\n", {0.5f, 0.5f}},
        {" Senses.Sight-Range ", "\"80.\"", {80, 80}},
        {"senses.sight_range", "'1.5E2'", {150, 150}},
        {"senses.sight_range", "0.100000000000000005551115123125783", {0.1f, 0.1f}},
        {"senses.sight_range", "1e-99999999999999999999999", {0, 0}},
        {"levels.2.reaction_time", "0.2..0.3", {0.2f, 0.3f}},
        {"LEVELS_2_REACTION_TIME", "1..2", {1, 2}},
        {"levels.2.reaction_time", "0.1 .. 0.7", {0.1f, 0.7f}},
        {"levels.2.reaction_time", "[0.2, 0.3]", {0.2f, 0.3f}},
        {"levels.2.reaction_time", "[\"0.4\",\"0.5\"]", {0.4f, 0.5f}},
        {"levels.2.reaction_time", "\"0.6\"", {0.6f, 0.6f}},
        {"pickups.know_state", "False", {0, 0}},
        {"pickups.know_state", "\"on\"", {1, 1}},
        {"pickups.know_state", "0", {0, 0}},
    };

    sk_tuning *tuning = defaults();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ok(change_one(tuning, cases[i].key, cases[i].text, NULL));
        assert_near(value_of(tuning, cases[i].key).low, cases[i].value.low, 0.0);
        assert_near(value_of(tuning, cases[i].key).high, cases[i].value.high, 0.0);
    }
    sk_tuning_destroy(tuning);
}

TEST(a_printed_float_reads_back_as_itself)
{
    sk_tuning *tuning = defaults();
    sk_random random;
    sk_random_seed(&random, 1, 0);

    for (int i = 0; i < 20000; i++) {
        float value = sk_exp(sk_random_between(&random, -20.0f, 9.0f));
        char text[32];
        snprintf(text, sizeof text, "%.9g", (double)value);
        assert_ok(change_one(tuning, "senses.sight_range", text, NULL));
        assert_near(value_of(tuning, "senses.sight_range").low, value, 0.0);
    }
    sk_tuning_destroy(tuning);
}

TEST(a_bad_item_is_named_and_nothing_changes)
{
    static const char *const cases[][3] = {
        {"senses.sight_range", "0,5", "from 0 to 10000 m; write decimals with a point"},
        {"senses.sight_range", "1,000", "with a point"},
        {"levels.1.lead", "0,5", "with a point"},
        {"levels.1.lead", "0,2..0,3", "with a point"},
        {"levels.1.lead", "[0,2, 0,3]", "with a point"},
        {"levels.1.lead", "[0,2, 1]", "with a point"},
        {"levels.1.lead", "0...5", "low..high"},
        {"levels.1.lead", "0.2-0.3", "low..high"},
        {"levels.1.lead", "[0.2, 0.3", "low..high"},
        {"levels.1.lead", "1..0.5", "runs backwards"},
        {"levels.1.chase", "1.5", "levels.1.chase must be from 0 to 1, not 1.5"},
        {"levels.1.chase", "50%", "found \"50%\", but expected a number from 0 to 1"},
        {"levels.1.chase", "0.1..0.2", "expected a number from 0 to 1"},
        {"levels.1.chase", "\"0.5", "expected a number"},
        {"levels.1.chase", "true", "expected a number"},
        {"levels.1.chase", "nan", "expected a number"},
        {"levels.1.chase", "1e", "expected a number"},
        {"levels.1.chase", "", "expected a number"},
        {"levels.1.chase", "1e999", "not infinity"},
        {"levels.1.chase", NULL, "the value is NULL"},
        {"pickups.know_state", "nope", "expected true or false"},
        {"senses.site_range", "1", "did you mean \"senses.sight_range\"?"},
        {"Think_Rate", "30", "given twice"},
        {"levels.7.chase", "1", "skips a level"},
        {NULL, "1", "the key is NULL"},
    };

    sk_tuning *tuning = defaults();
    uint64_t before = hash_of(tuning);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *keys[] = {"think.rate", cases[i][0], "levels.5.flee"};
        const char *values[] = {"10", cases[i][1], "1"};
        uint32_t refused;
        sk_error error;

        assert_true(sk_tuning_change(tuning, keys, values, 3, &refused, &error) < 0);
        assert_int_equal(refused, 1);
        assert_contains(error.message, "item 2 of 3: ");
        assert_contains(error.message, cases[i][2]);
        assert_int_equal(hash_of(tuning), before);
    }
    sk_tuning_destroy(tuning);
}

TEST(every_order_of_the_items_gives_the_same_tuning)
{
    static const char *const items[][2] = {
        {"levels.6.flee", "0.75"}, {"levels.5.flee", "0.25"}, {"levels.4.chase", "0.125"}};
    static const int orders[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                    {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        const char *keys[3];
        const char *values[3];
        for (size_t place = 0; place < 3; place++) {
            keys[place] = items[orders[i][place]][0];
            values[place] = items[orders[i][place]][1];
        }

        sk_tuning *tuning = defaults();
        assert_ok(sk_tuning_change(tuning, keys, values, 3, NULL, NULL));
        assert_int_equal(sk_tuning_level_count(tuning), 6);
        assert_near(value_of(tuning, "levels.5.flee").low, 0.25, 0.0);
        assert_near(value_of(tuning, "levels.6.flee").low, 0.75, 0.0);
        assert_near(value_of(tuning, "levels.6.chase").low, 0.125, 0.0);
        sk_tuning_destroy(tuning);
    }
}

TEST(a_stated_level_count_is_the_top)
{
    const char *keys[] = {"levels.255.flee", "level_count"};
    sk_tuning *tuning = defaults();
    sk_error error;

    assert_status(sk_tuning_change(tuning, keys, (const char *[]){"1", "9"}, 2, NULL, &error),
                  SK_BAD_ARGUMENT);
    assert_contains(error.message, "levels.255.flee is above the top: level_count is 9");

    assert_ok(sk_tuning_change(tuning, keys, (const char *[]){"1", "255"}, 2, NULL, NULL));
    assert_near(value_of(tuning, "levels.254.flee").low, value_of(tuning, "levels.4.flee").low,
                0.0);
    assert_near(value_of(tuning, "levels.255.flee").low, 1.0, 0.0);
    sk_tuning_destroy(tuning);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_read_however_it_is_spelt),
        cmocka_unit_test(a_printed_float_reads_back_as_itself),
        cmocka_unit_test(a_bad_item_is_named_and_nothing_changes),
        cmocka_unit_test(every_order_of_the_items_gives_the_same_tuning),
        cmocka_unit_test(a_stated_level_count_is_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
