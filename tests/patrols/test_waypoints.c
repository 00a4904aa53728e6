/* Placed waypoints, their links and sets, and weights learned from fights. */
#include "bots/stage.h"
#include "field.h"

#include <skirmish/import.h>

#define CORNER_COUNT 4
#define MAX_VISITS 400

static const sk_vec3 corners[CORNER_COUNT] = {{-20, 0, 5}, {-20, 0, 25}, {20, 0, 25}, {20, 0, 5}};

/* The corners that a bot made for, in order. */
typedef struct tour {
    uint32_t visits[MAX_VISITS];
    uint32_t length;
    uint32_t counts[CORNER_COUNT];
    float elsewhere_s;
} tour;

static tour follow(stage *game, const actor *bot, float seconds)
{
    tour seen = {0};
    stage_run(game, 0.5f);
    for (float end = game->seconds + seconds; game->seconds < end; stage_step(game)) {
        uint32_t corner = 0;
        while (corner < CORNER_COUNT &&
               sk_distance(corners[corner], bot->intent.destination) > 0.1f) {
            corner++;
        }

        if ((bot->intent.flags & SK_INTENT_TRAVELS) == 0) {
            continue;
        }
        if (corner == CORNER_COUNT) {
            seen.elsewhere_s += game->step_s;
        } else if (seen.length == 0 || seen.visits[seen.length - 1] != corner) {
            require(seen.length < MAX_VISITS);
            seen.visits[seen.length++] = corner;
            seen.counts[corner]++;
        }
    }
    return seen;
}

static actor *open_with_corners(stage *game, uint32_t *indices)
{
    stage_open_plain(game);
    for (uint32_t i = 0; i < CORNER_COUNT; i++) {
        indices[i] = place_waypoint(game->world, corners[i], "");
    }
    return stage_add_bot(game, 0.0f, 15.0f, NORTH);
}

static sk_waypoint waypoint_of(const sk_world *world, uint32_t index)
{
    sk_waypoint waypoint = {.size = sizeof waypoint};
    assert_ok(sk_waypoint_get(world, index, &waypoint));
    return waypoint;
}

TEST(placed_waypoints_replace_the_generated_and_are_visited_by_weight)
{
    stage game;
    uint32_t at[CORNER_COUNT];
    actor *bot = open_with_corners(&game, at);

    sk_waypoint waypoint = waypoint_of(game.world, at[0]);
    waypoint.weight = 8.0f;
    assert_ok(sk_waypoint_set(game.world, at[0], &waypoint));
    waypoint = waypoint_of(game.world, at[3]);
    waypoint.weight = 0.0f;
    assert_ok(sk_waypoint_set(game.world, at[3], &waypoint));

    tour seen = follow(&game, bot, 400.0f);
    assert_true(seen.elsewhere_s == 0.0f);
    assert_int_equal(seen.counts[3], 0);
    assert_between(seen.counts[0], 0.42 * seen.length, seen.length);
    assert_between(seen.counts[1], 10, seen.length);
    stage_close(&game);
}

TEST(one_way_links_make_a_round)
{
    stage game;
    uint32_t at[CORNER_COUNT];
    actor *bot = open_with_corners(&game, at);
    for (uint32_t i = 0; i < CORNER_COUNT; i++) {
        assert_ok(sk_waypoint_link(game.world, at[i], at[(i + 1) % CORNER_COUNT], false));
    }

    tour seen = follow(&game, bot, 90.0f);
    assert_between(seen.length, 12, MAX_VISITS);
    for (uint32_t i = 1; i < seen.length; i++) {
        assert_int_equal(seen.visits[i], (seen.visits[i - 1] + 1) % CORNER_COUNT);
    }
    stage_close(&game);
}

TEST(a_bot_turns_back_only_at_the_ends_of_a_chain)
{
    stage game;
    uint32_t at[CORNER_COUNT];
    actor *bot = open_with_corners(&game, at);
    for (uint32_t i = 1; i < CORNER_COUNT; i++) {
        assert_ok(sk_waypoint_link(game.world, at[i - 1], at[i], true));
    }

    tour seen = follow(&game, bot, 90.0f);
    assert_between(seen.length, 12, MAX_VISITS);
    for (uint32_t i = 2; i < seen.length; i++) {
        uint32_t middle = seen.visits[i - 1];
        assert_int_equal(abs((int)seen.visits[i] - (int)middle), 1);
        assert_int_equal(seen.visits[i] == seen.visits[i - 2], middle == 0 || middle == 3);
    }

    assert_ok(sk_waypoint_destroy(game.world, at[1]));
    assert_int_equal(waypoint_of(game.world, at[0]).link_count, 0);
    assert_int_equal(follow(&game, bot, 40.0f).counts[1], 0);
    stage_close(&game);
}

TEST(the_selected_set_is_used_and_an_empty_one_falls_back_to_the_generated)
{
    stage game;
    stage_open_plain(&game);
    place_waypoint(game.world, corners[0], "dm");
    place_waypoint(game.world, corners[1], "dm ctf");
    place_waypoint(game.world, corners[2], "ctf");
    place_waypoint(game.world, corners[3], "ctf2");
    actor *bot = stage_add_bot(&game, 0.0f, 15.0f, NORTH);
    assert_int_equal(follow(&game, bot, 20.0f).length, 0);

    assert_ok(sk_world_select_set(game.world, "ctf"));
    stage_run(&game, 10.0f);
    tour seen = follow(&game, bot, 40.0f);
    assert_true(seen.counts[1] > 1 && seen.counts[2] > 1 && seen.elsewhere_s == 0.0f);
    assert_int_equal(seen.counts[0] + seen.counts[3], 0);

    assert_ok(sk_world_select_set(game.world, "siege"));
    seen = follow(&game, bot, 20.0f);
    assert_true(seen.length == 0 && seen.elsewhere_s > 10.0f);
    assert_status(sk_world_select_set(game.world, "two words"), SK_BAD_ARGUMENT);
    stage_close(&game);
}

TEST(fights_change_nothing_until_they_are_applied)
{
    uint64_t hashes[2];
    for (uint32_t reports = 0; reports < 2; reports++) {
        stage game;
        uint32_t at[CORNER_COUNT];
        open_with_corners(&game, at);
        assert_ok(sk_report_fight(game.world, corners[2], 50.0f * (float)reports));
        stage_run(&game, 30.0f);
        hashes[reports] = sk_world_hash(game.world);
        stage_close(&game);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(weights_learned_from_hits_serve_in_a_later_match)
{
    static uint8_t bytes[1 << 17];
    size_t size;

    stage game;
    uint32_t at[CORNER_COUNT];
    actor *shooter = open_with_corners(&game, at);
    actor *victim = stage_add_human(&game, corners[2].x, corners[2].z);
    assert_ok(sk_report_hit(game.world, victim->unit, shooter->unit, 100.0f));
    assert_ok(sk_world_count_hits_as_fights(game.world, true));
    assert_ok(sk_report_hit(game.world, victim->unit, shooter->unit, 300.0f));
    assert_ok(sk_report_hit(game.world, victim->unit, (sk_unit_id){0}, 100.0f));
    assert_near(waypoint_of(game.world, at[2]).fights, 3.0, 0.01);

    assert_ok(sk_world_apply_fights(game.world, 0.5f));
    assert_near(waypoint_of(game.world, at[0]).learned, 0.5, 0.01);
    assert_ok(sk_world_save_waypoints(game.world, bytes, sizeof bytes, &size));
    stage_close(&game);

    stage_open_plain(&game);
    assert_ok(sk_world_load_waypoints(game.world, bytes, size, NULL));
    tour seen = follow(&game, stage_add_bot(&game, 0.0f, 15.0f, NORTH), 300.0f);
    assert_between(seen.counts[2], 0.42 * seen.length, seen.length);

    sk_error error;
    bytes[size / 2] ^= 1;
    assert_status(sk_world_load_waypoints(game.world, bytes, size, &error), SK_BAD_DATA);
    assert_contains(error.message, "checksum");
    assert_near(waypoint_of(game.world, at[2]).fights, 3.0, 0.01);
    stage_close(&game);

    bytes[size / 2] ^= 1;
    field other = open_field(bake_shapes("boxes: [{at: [0, 50, 0], size: [20, 1, 20]}]"));
    assert_status(sk_world_load_waypoints(other.world, bytes, size, &error), SK_BAD_DATA);
    assert_contains(error.message, "another map");
    close_field(&other);
}

TEST(waypoints_from_yaml_survive_the_bake_and_the_level_file)
{
    static uint8_t bytes[1 << 17];
    size_t size;
    sk_level *level =
        bake_shapes("boxes: [{at: [0, -1, 0], size: [40, 1, 40]}]\n"
                    "waypoints:\n"
                    "  - {name: gate, at: [-10, 0, 0], weight: 3, sets: [dm, ctf], links: [well]}\n"
                    "  - {name: well, at: [10, 0, 0], sets: ctf, leads_to: tower}\n"
                    "  - {name: tower, at: [0, 30, 10]}\n"
                    "  - [5, 0, 5]\n");
    assert_ok(sk_level_save(level, bytes, sizeof bytes, &size));
    sk_level_destroy(level);
    assert_ok(sk_level_load(bytes, size, NULL, &level, NULL));

    field game = open_field(level);
    sk_waypoint gate = waypoint_of(game.world, sk_waypoint_find(game.world, "gate"));
    assert_string_equal(gate.sets, "dm ctf");
    assert_true(gate.weight == 3.0f && gate.link_count == 1 && gate.links[0] == 1);
    assert_int_equal(waypoint_of(game.world, 1).link_count, 2);
    assert_int_equal(waypoint_of(game.world, 2).link_count, 0);
    assert_int_equal(waypoint_of(game.world, 2).flags, SK_WAYPOINT_OFF_MESH);
    assert_int_equal(waypoint_of(game.world, 3).flags, SK_WAYPOINT_SELECTED);
    assert_true(waypoint_of(game.world, 4).flags & SK_WAYPOINT_GENERATED);
    close_field(&game);
}

TEST(mistakes_in_yaml_are_named)
{
    static const char *const cases[][2] = {
        {"waypoints: [{name: a, at: [0, 0, 0], links: [b]}]", "no other waypoint named \"b\""},
        {"waypoints: [{name: a, at: [0, 0, 0]}, {name: a, at: [1, 0, 0]}]", "named \"a\" too"},
        {"waypoints: [{at: [0, 0, 0], sets: dm ctf}]", "one word"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sk_level *level;
        sk_error error;
        assert_true(sk_import_shapes(cases[i][0], strlen(cases[i][0]), "map.yaml", NULL, &level,
                                     &error) < SK_OK);
        assert_contains(error.message, "map.yaml:1:");
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_world_refuses_waypoints_that_make_no_sense)
{
    stage game;
    stage_open_plain(&game);
    uint32_t count = sk_world_waypoint_count(game.world);

    sk_waypoint waypoint;
    sk_waypoint_init(&waypoint, sizeof waypoint);
    waypoint.position = sk_v3(100.0f, 0.0f, 0.0f);
    assert_status(sk_waypoint_create(game.world, &waypoint, NULL), SK_NOT_FOUND);

    waypoint.position = corners[0];
    waypoint.link_count = 1;
    waypoint.links[0] = count + 5;
    assert_status(sk_waypoint_create(game.world, &waypoint, NULL), SK_BAD_ARGUMENT);
    assert_status(sk_waypoint_link(game.world, 0, 0, true), SK_BAD_ARGUMENT);
    assert_status(sk_waypoint_destroy(game.world, count), SK_NOT_FOUND);
    assert_status(sk_world_apply_fights(game.world, NAN), SK_BAD_ARGUMENT);
    assert_int_equal(sk_world_waypoint_count(game.world), count);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(placed_waypoints_replace_the_generated_and_are_visited_by_weight),
        cmocka_unit_test(one_way_links_make_a_round),
        cmocka_unit_test(a_bot_turns_back_only_at_the_ends_of_a_chain),
        cmocka_unit_test(the_selected_set_is_used_and_an_empty_one_falls_back_to_the_generated),
        cmocka_unit_test(fights_change_nothing_until_they_are_applied),
        cmocka_unit_test(weights_learned_from_hits_serve_in_a_later_match),
        cmocka_unit_test(waypoints_from_yaml_survive_the_bake_and_the_level_file),
        cmocka_unit_test(mistakes_in_yaml_are_named),
        cmocka_unit_test(a_world_refuses_waypoints_that_make_no_sense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
