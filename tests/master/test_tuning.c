/* The live tuning: sliders, the watched file, and a request's body. */
#include "table.h"

#include <stdio.h>

#define SCENARIO EMPTY_FIELD "tuning: {senses: {sight_range: 200}}\n"
#define SIGHT "senses.sight_range"
#define STRENGTH "assist.touch.strength"

static table *open_with_file(const char *text)
{
    enter_scratch_folder();
    write_text("t.yaml", text);
    return table_open(SCENARIO, "t.yaml", NULL);
}

static void close_with_file(table *at)
{
    table_close(at);
    leave_scratch_folder();
}

/* The world, the scenario that the server reads, and the page must all agree. */
static void assert_tuned(table *at, const char *key, float expected)
{
    sk_tuning *tuning;
    sk_range in_world;
    sk_range in_plan;
    assert_ok(sk_tuning_create(NULL, &tuning));
    assert_ok(sk_tuning_copy(tuning, sk_world_tuning(arena_world(at->game->arena))));
    assert_ok(sk_tuning_get(tuning, key, &in_world));
    assert_ok(sk_tuning_get(at->plan.tuning, key, &in_plan));
    sk_tuning_destroy(tuning);

    const json_t *told = json_array_get(json_object_get(notice(at, "tuning", "values"), key), 0);
    assert_near(in_world.low, expected, 0.0f);
    assert_near(in_plan.low, expected, 0.0f);
    assert_near((float)json_number_value(told), expected, 0.0f);
}

static void rewrite(table *at, const char *text)
{
    write_text("t.yaml", text);
    table_play(at, 1.0);
}

static const char *news(table *at)
{
    return json_string_value(notice(at, "news", "text"));
}

TEST(sliders_change_the_world_and_are_reset)
{
    table *at = table_open(SCENARIO, NULL, NULL);
    command(at, "{'type': 'set_tunable', 'key': '" SIGHT "', 'value': 33}");
    command(at, "{'type': 'set_tunable', 'key': 'levels.2.reaction_time', 'value': [0.5, 0.7]}");
    refused(at, "did you mean", "{'type': 'set_tunable', 'key': 'senses.site_range', 'value': 1}");
    refused(at, SIGHT, "{'type': 'set_tunable', 'key': '" SIGHT "', 'value': -1}");
    refused(at, "`value` must be", "{'type': 'set_tunable', 'key': '" SIGHT "', 'value': 'x'}");
    assert_tuned(at, SIGHT, 33.0f);
    assert_int_equal(json_array_size(notice(at, "tuning", "changed")), 2);

    command(at, "{'type': 'reset_tunables', 'key': '" SIGHT "'}");
    assert_tuned(at, SIGHT, 200.0f);
    assert_tuned(at, "levels.2.reaction_time", 0.5f);

    command(at, "{'type': 'reset_tunables'}");
    assert_int_equal(json_array_size(notice(at, "tuning", "changed")), 0);
    table_close(at);
}

TEST(a_file_is_reloaded_however_it_is_saved_and_a_removed_key_goes_back)
{
    table *at = open_with_file(SIGHT ": 50\n");
    rewrite(at, SIGHT ": 6.5\n");
    assert_tuned(at, SIGHT, 6.5f);

    write_text("t.yaml.new", STRENGTH ": 0.5\n");
    require(rename("t.yaml.new", "t.yaml") == 0);
    table_play(at, 1.0);
    assert_tuned(at, STRENGTH, 0.5f);
    assert_tuned(at, SIGHT, 200.0f);
    close_with_file(at);
}

TEST(a_bad_empty_or_missing_file_leaves_the_tuning_and_says_why)
{
    table *at = open_with_file(SIGHT ": 50\n");
    rewrite(at, SIGHT ": 60\nsenses.site_range: 1\n");
    assert_contains(news(at), "t.yaml:2:1: unknown key");
    rewrite(at, "");
    assert_contains(news(at), "t.yaml is empty");

    require(remove("t.yaml") == 0);
    table_play(at, 1.0);
    assert_contains(json_string_value(notice(at, "tuning", "fault")), "No such file");
    assert_tuned(at, SIGHT, 50.0f);

    rewrite(at, SIGHT ": 70\n");
    assert_tuned(at, SIGHT, 70.0f);
    assert_true(json_is_null(notice(at, "tuning", "fault")));
    close_with_file(at);
}

TEST(a_file_is_not_read_while_it_grows)
{
    table *at = open_with_file(SIGHT ": 50\n");
    static const char *const stages[] = {SIGHT ": 1", SIGHT ": 12", SIGHT ": 123"};
    for (size_t stage = 0; stage < COUNT_OF(stages); stage++) {
        write_text("t.yaml", stages[stage]);
        table_play(at, 0.19);
        assert_tuned(at, SIGHT, 50.0f);
    }

    table_play(at, 1.0);
    assert_tuned(at, SIGHT, 123.0f);
    close_with_file(at);
}

TEST(a_reload_keeps_the_sliders_whose_keys_it_does_not_change)
{
    table *at = open_with_file(SIGHT ": 50\n");
    command(at, "{'type': 'set_tunable', 'key': '" SIGHT "', 'value': 33}");
    command(at, "{'type': 'set_tunable', 'key': '" STRENGTH "', 'value': 0.25}");
    command(at, "{'type': 'set_tunable', 'key': 'levels.5.reaction_time', 'value': 0.125}");

    rewrite(at, SIGHT ": 600\n");
    assert_tuned(at, SIGHT, 600.0f);
    assert_tuned(at, STRENGTH, 0.25f);
    assert_tuned(at, "levels.5.reaction_time", 0.125f);
    close_with_file(at);
}

TEST(a_request_replaces_everything_or_nothing)
{
    static const char good[] = "{\"assist\": {\"touch\": {\"strength\": 0.5}}}";
    static const char bad[] = SIGHT ": 10\n" STRENGTH ": 7\n";
    table *at = open_with_file(SIGHT ": 50\n");
    command(at, "{'type': 'set_tunable', 'key': '" SIGHT "', 'value': 33}");

    sk_error error;
    assert_int_not_equal(master_replace_tuning(at->desk, bad, strlen(bad), &error), SK_OK);
    assert_contains(error.message, "the request:2:");
    assert_tuned(at, SIGHT, 33.0f);

    assert_ok(master_replace_tuning(at->desk, good, strlen(good), &error));
    table_play(at, 1.0);
    assert_tuned(at, SIGHT, 200.0f);
    assert_tuned(at, STRENGTH, 0.5f);
    close_with_file(at);
}

TEST(bots_and_humans_still_join_after_the_top_levels_are_dropped)
{
    table *at = table_open(FIELD "tick_rate: 20\nroom_size: 2\nlevel: 4\n"
                                 "units: [{name: Late}]\nevents: [{time: 1, join: Late}]\n",
                           NULL, NULL);
    command(at, "{'type': 'set_tunable', 'key': 'level_count', 'value': 2}");
    uint32_t human = admit_human(at, (sk_vec3){9, 0, 9});
    assert_ok(match_dismiss(at->game, human, NULL));

    table_play(at, 20.0);
    assert_int_equal(player_count(at), 2);
    table_close(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sliders_change_the_world_and_are_reset),
        cmocka_unit_test(a_file_is_reloaded_however_it_is_saved_and_a_removed_key_goes_back),
        cmocka_unit_test(a_bad_empty_or_missing_file_leaves_the_tuning_and_says_why),
        cmocka_unit_test(a_file_is_not_read_while_it_grows),
        cmocka_unit_test(a_reload_keeps_the_sliders_whose_keys_it_does_not_change),
        cmocka_unit_test(a_request_replaces_everything_or_nothing),
        cmocka_unit_test(bots_and_humans_still_join_after_the_top_levels_are_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
