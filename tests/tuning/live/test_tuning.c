#include "reference/rows.h"
#include "scenario/scenario.h"
#include "support/testing.h"

#include <skirmish/tuning_file.h>

enum {
    BOTS = 6,
    TICK_RATE = 20
};

static scenario plan;

static int open_map(void **state)
{
    (void)state;
    assert_ok(scenario_open(NULL, NULL, &plan, NULL));
    return map_bake(&plan.map, true, NULL);
}

static int close_map(void **state)
{
    (void)state;
    scenario_close(&plan);
    return 0;
}

static arena_match *open_match(const sk_tuning *tuning)
{
    arena_def def = arena_def_default();
    def.level = plan.map.level;
    def.tuning = tuning;
    def.max_players = BOTS;

    arena_match *match;
    assert_ok(arena_create(&def, &match, NULL));
    return match;
}

static arena_match *with_bots(arena_match *match)
{
    arena_player_def bot = arena_player_def_default();
    for (uint32_t count = 0; count < BOTS; count++) {
        uint32_t number;
        assert_ok(arena_add_player(match, &bot, &number, NULL));
    }
    return match;
}

/* Gives the shots fired meanwhile. */
static uint32_t play(arena_match *match, int seconds)
{
    uint32_t shots = 0;
    for (int step = 0; step < seconds * TICK_RATE; step++) {
        assert_ok(arena_step(match, 1.0f / TICK_RATE));
        for (arena_event event; arena_next_event(match, &event);) {
            shots += event.kind == ARENA_EVENT_SHOT;
        }
    }
    return shots;
}

static uint64_t finish(arena_match *match, int seconds)
{
    play(match, seconds);
    uint64_t hash = arena_hash(match);
    arena_destroy(match);
    return hash;
}

static sk_status read_text(arena_match *match, const char *text, sk_error *error)
{
    return sk_world_read_tuning_text(arena_world(match), text, strlen(text), "remote", error);
}

TEST(bots_blinded_in_a_match_stop_shooting_until_they_see_again)
{
    arena_match *match = with_bots(open_match(NULL));
    assert_true(play(match, 10) > 0);

    const char *key = "senses.sight_range";
    assert_ok(
        sk_world_change_tuning(arena_world(match), &key, (const char *[]){"0"}, 1, NULL, NULL));
    play(match, 5);
    assert_int_equal(play(match, 10), 0);

    assert_ok(read_text(match, "{\"senses\": {\"sight_range\": \"120\"}}", NULL));
    assert_true(play(match, 10) > 0);
    arena_destroy(match);
}

TEST(a_refused_change_leaves_the_match_as_it_was)
{
    arena_match *match = with_bots(open_match(NULL));
    play(match, 3);

    const char *keys[] = {"senses.sight_range", "think.rate"};
    const char *values[] = {"0", "1"};
    sk_error error;
    assert_status(sk_world_change_tuning(arena_world(match), keys, values, 2, NULL, &error),
                  SK_BAD_ARGUMENT);
    assert_string_equal(error.message, "item 2 of 2: think.rate must be from 2 to 120 Hz, not 1");

    assert_status(read_text(match, "senses.sight_range: 0\nthink: {rate: 1}", &error), SK_BAD_DATA);
    assert_string_equal(error.message, "remote:2:15: think.rate must be from 2 to 120 Hz, not 1");
    assert_status(sk_world_read_tuning_file(arena_world(match), "lost.yaml", NULL), SK_NOT_FOUND);

    assert_int_equal(finish(match, 3), finish(with_bots(open_match(NULL)), 6));
}

TEST(bots_above_a_lowered_top_drop_to_it)
{
    arena_match *match = with_bots(open_match(NULL));
    assert_ok(read_text(match, "level_count: 2", NULL));

    arena_player bot;
    require(arena_get_player(match, 0, &bot));
    assert_int_equal(sk_bot_level(arena_world(match), bot.unit), 2);
    arena_destroy(match);
}

/* Whether a lone bot comes to want a rocket launcher that lies just off the edge of the floor. */
static bool goes_for_far_pickup(const char *at_first, const char *afterwards)
{
    static const char text[] = "map:\n"
                               "  boxes: [{min: [-8, -1, -8], max: [8, 0, 8]}]\n"
                               "  spawns: [[0, 0, 0]]\n";
    scenario floor;
    assert_ok(scenario_open_text(text, "floor", &floor, NULL));
    assert_ok(map_bake(&floor.map, false, NULL));

    arena_def def = arena_def_default();
    def.level = floor.map.level;
    def.level_pickups = false;
    arena_match *match;
    assert_ok(arena_create(&def, &match, NULL));

    assert_ok(read_text(match, at_first, NULL));
    assert_ok(arena_add_pickup(match, "weapon:rocket", (sk_vec3){9.0f, 0.0f, 0.0f}, 0.0f));
    assert_ok(read_text(match, afterwards, NULL));

    arena_player_def bot_def = arena_player_def_default();
    uint32_t number;
    arena_player bot;
    assert_ok(arena_add_player(match, &bot_def, &number, NULL));
    require(arena_get_player(match, number, &bot));

    bool fetches = false;
    for (int step = 0; step < 5 * TICK_RATE; step++) {
        assert_ok(arena_step(match, 1.0f / TICK_RATE));
        fetches = fetches || strcmp(sk_bot_activity(arena_world(match), bot.unit), "fetch") == 0;
    }

    arena_destroy(match);
    scenario_close(&floor);
    return fetches;
}

TEST(pickups_that_are_there_already_follow_a_change)
{
    const char *strict = "pickups.close_enough: 0";
    const char *lenient = "pickups.close_enough: 2";
    assert_true(goes_for_far_pickup(strict, lenient));
    assert_false(goes_for_far_pickup(lenient, strict));
}

static void set_all_to_one_end(sk_tuning *tuning, bool per_level, bool highest)
{
    sk_tunable row;
    for (uint32_t index = 0; next_row(per_level, &index, &row);) {
        float value = highest ? row.allowed.high : row.allowed.low;
        assert_ok(sk_tuning_set(tuning, row_key(&row, 1).text, value, NULL));
    }
}

TEST(nothing_is_left_of_the_tuning_that_a_world_began_with)
{
    uint64_t usual = finish(with_bots(open_match(NULL)), 30);

    for (int highest = 0; highest <= 1; highest++) {
        sk_tuning *extreme;
        assert_ok(sk_tuning_create(NULL, &extreme));
        set_all_to_one_end(extreme, true, highest);
        set_all_to_one_end(extreme, false, highest);

        arena_match *match = open_match(extreme);
        assert_ok(sk_world_set_tuning(arena_world(match), plan.tuning));
        assert_int_equal(finish(with_bots(match), 30), usual);
        sk_tuning_destroy(extreme);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_blinded_in_a_match_stop_shooting_until_they_see_again),
        cmocka_unit_test(a_refused_change_leaves_the_match_as_it_was),
        cmocka_unit_test(bots_above_a_lowered_top_drop_to_it),
        cmocka_unit_test(pickups_that_are_there_already_follow_a_change),
        cmocka_unit_test(nothing_is_left_of_the_tuning_that_a_world_began_with),
    };
    return cmocka_run_group_tests(tests, open_map, close_map);
}
