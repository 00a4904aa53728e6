#include "import/fixtures.h"

#include <skirmish/level_queries.h>

#include <stdio.h>

#define FLOOR "boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}]\n"

TEST(a_box_is_two_corners_or_a_base_and_a_size)
{
    sk_level *corners = import_shapes("boxes: [{min: [3, 1, -2], max: [-1, 4, 2]}]");
    sk_level *sized = import_shapes("boxes: [{at: [1, 1, 0], size: [4, 3, 4]}]");

    assert_at(info_of(corners).min, -1, 1, -2);
    assert_true(info_of(corners).hash == info_of(sized).hash);
    sk_level_destroy(corners);
    sk_level_destroy(sized);
}

TEST(a_ramp_is_a_closed_wedge_that_rises_the_way_it_says)
{
    static const struct {
        const char *name;
        float x, z;
    } ways[] = {{"+x", 1, 0}, {"-x", -1, 0}, {"+z", 0, 1}, {"-Z", 0, -1}};

    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        char text[100];
        (void)snprintf(text, sizeof text, "ramps: [{at: [0, 1, 0], size: [4, 2, 4], rises: %s}]",
                       ways[i].name);
        sk_level *level = import_shapes(text);
        assert_near(top_at(level, ways[i].x, ways[i].z), 2.5, 0.01);
        assert_near(enclosed_volume(level), 16.0, 0.01);
        sk_level_destroy(level);
    }
}

TEST(glass_can_be_seen_through)
{
    sk_level *level =
        import_shapes("boxes: [{at: [0, 0, 0], size: [1, 2, 1], stops: [move, shot]}]");
    assert_true(sk_level_blocked(level, sk_v3(-2, 1, 0), sk_v3(2, 1, 0), SK_MASK_SHOT, NULL));
    assert_false(sk_level_blocked(level, sk_v3(-2, 1, 0), sk_v3(2, 1, 0), SK_MASK_SIGHT, NULL));
    sk_level_destroy(level);
}

TEST(points_carry_their_yaw_team_and_label)
{
    sk_level *level = import_shapes(FLOOR "spawns:\n"
                                          "  - [1, 0, 2]\n"
                                          "  - {at: [0, 0, 0], yaw: 90, team: Blue}\n"
                                          "  - {at: [0, 0, 0], facing: [0, 0, 5], team: 3}\n"
                                          "pickups: [{at: [1, 0, 1], item: Armor, amount: 50}]\n"
                                          "flags: [{at: [5, 0, 5], team: red}]\n");

    assert_at(point_of(level, 0).position, 1, 0, 2);
    assert_at(sk_direction(point_of(level, 1).yaw, 0.0f), -1, 0, 0);
    assert_int_equal(point_of(level, 1).team, 2);
    assert_at(sk_direction(point_of(level, 2).yaw, 0.0f), 0, 0, 1);
    assert_int_equal(point_of(level, 2).team, 3);
    assert_string_equal(point_of(level, 3).label, "armour");
    assert_near(point_of(level, 3).amount, 50.0, 0.0);
    assert_int_equal(point_of(level, 4).kind, SK_POINT_FLAG);
    sk_level_destroy(level);
}

TEST(a_pad_throws_to_its_landing_or_its_apex_under_the_gravity_of_the_body)
{
    sk_level *level =
        import_shapes(FLOOR "body: {gravity: 10}\n"
                            "pads:\n"
                            "  - {at: [0, 0, 0], size: [2, 1, 2], to: [9, 4, 0]}\n"
                            "  - {at: [0, 0, 0], size: [2, 1, 2], apex: [0, 5, 3]}\n");

    sk_vec3 to_landing = volume_of(level, 0).vector;
    assert_at(thrown(level, sk_v3(0, 0, 0), to_landing, 9.0f / to_landing.x), 9, 4, 0);
    assert_near(to_landing.y * to_landing.y / 20.0f, 6.0, 0.01);
    assert_at(volume_of(level, 1).vector, 0, 10, 3);
    sk_level_destroy(level);
}

TEST(volumes_say_what_they_do)
{
    sk_level *level = import_shapes(FLOOR "x-cell: &cell {at: [0, 0, 0], size: [2, 2, 2]}\n"
                                          "teleporters: [{<<: *cell, to: [5, 0, 5], yaw: 90}]\n"
                                          "hazards: [{<<: *cell, damage: 20}]\n"
                                          "water: [{size: [4, 1, 4], <<: *cell}]\n"
                                          "ladders: [{<<: *cell, facing: -z}]\n");

    assert_at(volume_of(level, 0).vector, 5, 0, 5);
    assert_near(volume_of(level, 0).yaw, SK_PI / 2.0f, 0.001);
    assert_near(volume_of(level, 1).damage, 20.0, 0.0);
    assert_int_equal(volume_of(level, 2).kind, SK_VOLUME_WATER);
    assert_at(volume_of(level, 2).max, 2, 1, 2);
    assert_at(volume_of(level, 3).vector, 0, 0, -1);
    sk_level_destroy(level);
}

TEST(doors_and_lifts_need_little_more_than_a_box)
{
    sk_level *level = import_shapes(FLOOR "doors: [{at: [0, 0, 0], size: [2, 3, 0.2]}]\n"
                                          "lifts: [{at: [8, 0, 0], size: [4, 0.2, 4], rise: 5}]\n");

    assert_at(mover_of(level, 0).travel, 0, 3, 0);
    assert_at(mover_of(level, 0).trigger_max, 4, 3, 3.1f);
    assert_int_equal(mover_of(level, 1).kind, SK_MOVER_LIFT);
    assert_at(mover_of(level, 1).travel, 0, 5, 0);
    assert_at(mover_of(level, 1).min, 6, 0, -2);
    assert_at(mover_of(level, 1).trigger_min, 7, 0.2f, -1);
    sk_level_destroy(level);
}

TEST(a_shorter_body_has_lower_eyes)
{
    sk_level *level = import_shapes(FLOOR "body: {height: 1, max_slope: 30}");
    assert_between(body_of(level).eye_height, 0.8, 1.0);
    assert_near(body_of(level).max_slope, 30.0f * SK_DEGREE, 0.001);
    sk_level_destroy(level);
}

TEST(shapes_that_make_no_sense_are_refused_at_their_place)
{
    static const char *const cases[][2] = {
        {"", "the key \"boxes\" is missing"},
        {"boxes: []", "at least one box"},
        {"boxes:\n- {min: [0, 0, 0], max: [1, 0, 1]}", "map.yaml:2:4: the box has no thickness"},
        {"boxes: [{min: [0, 0, 0], at: [1, 1, 1]}]", "not both"},
        {"ramps: [{at: [0, 0, 0], size: [1, 1, 1], rises: up}]", "one of +x, -x, +z, -z"},
        {FLOOR "pads: [{at: [0, 5, 0], size: [1, 1, 1], apex: [0, 2, 0]}]", "higher than the pad"},
        {FLOOR "pickups: [{at: [0, 0, 0], item: 'weapon: rail'}]", "not an item's name"},
        {FLOOR "spawns: [{at: [0, 0, 0], team: bleu}]", "did you mean \"blue\"?"},
        {FLOOR "lifts: [{at: [0, 0, 0], size: [1, 1, 1], rise: 0}]", "must travel"},
        {FLOOR "body: {radius: -1}", "map.yaml:2:16: radius: found \"-1\", but expected a number"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(shapes_fault(cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_is_two_corners_or_a_base_and_a_size),
        cmocka_unit_test(a_ramp_is_a_closed_wedge_that_rises_the_way_it_says),
        cmocka_unit_test(glass_can_be_seen_through),
        cmocka_unit_test(points_carry_their_yaw_team_and_label),
        cmocka_unit_test(a_pad_throws_to_its_landing_or_its_apex_under_the_gravity_of_the_body),
        cmocka_unit_test(volumes_say_what_they_do),
        cmocka_unit_test(doors_and_lifts_need_little_more_than_a_box),
        cmocka_unit_test(a_shorter_body_has_lower_eyes),
        cmocka_unit_test(shapes_that_make_no_sense_are_refused_at_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
