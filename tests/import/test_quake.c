#include "import/bsp_writer.h"
#include "import/fixtures.h"

#include <skirmish/level_queries.h>

#define WORLD "{'classname' 'worldspawn'}"

static bsp_writer map;

/* A floor 32 m square and 1 m thick, with its top at 0. */
static void start_map(void)
{
    memset(&map, 0, sizeof map);
    write_model(&map, sk_v3(-512, -512, -32), sk_v3(512, 512, 0), CONTENTS_SOLID);
}

static void write_trigger(void)
{
    write_model(&map, sk_v3(-32, -32, 0), sk_v3(32, 32, 16), CONTENTS_TRIGGER);
}

static sk_level *import_map(const char *entities)
{
    size_t size = write_file(&map, entities);
    sk_level *level;
    sk_error error;
    if (sk_import_bsp(map.file, size, "test.bsp", NULL, &level, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    return level;
}

TEST(brushes_become_closed_solids_without_their_bevels)
{
    const float diagonal = sqrtf(0.5f);
    start_map();
    write_box(&map, sk_v3(0, 0, 0), sk_v3(64, 64, 64), CONTENTS_SOLID, 0);
    write_cut(&map, sk_v3(-diagonal, 0, diagonal), 0.0f);
    sk_level *level = import_map(WORLD);

    assert_int_equal(info_of(level).triangle_count, 12 + 8);
    assert_near(enclosed_volume(level), 32.0 * 32.0 + 4.0, 0.01);
    assert_near(top_at(level, 1.5f, -1.0f), 1.5, 0.01);
    sk_level_destroy(level);
}

TEST(player_clip_stops_only_movement)
{
    start_map();
    write_box(&map, sk_v3(0, -64, 0), sk_v3(8, 64, 64), CONTENTS_PLAYER_CLIP, 0);
    sk_level *level = import_map(WORLD);

    sk_vec3 from = {-1, 1, 0};
    sk_vec3 to = {1, 1, 0};
    assert_true(sk_level_blocked(level, from, to, SK_MASK_MOVE, NULL));
    assert_false(sk_level_blocked(level, from, to, SK_MASK_SIGHT | SK_MASK_SHOT, NULL));
    sk_level_destroy(level);
}

TEST(solid_patches_follow_their_curve_and_others_are_left_out)
{
    start_map();
    write_arch(&map, sk_v3(0, 0, 0), sk_v3(256, 64, 256), CONTENTS_SOLID);
    write_arch(&map, sk_v3(0, 128, 0), sk_v3(256, 192, 256), 0);
    sk_level *level = import_map(WORLD);

    assert_near(top_at(level, 4.0f, -1.0f), 4.0, 0.13);
    assert_near(top_at(level, 2.0f, -1.0f), 3.0, 0.13);
    assert_near(top_at(level, 4.0f, -5.0f), 0.0, 0.01);
    assert_true(enclosed_volume(level) > 32.0f * 32.0f);
    sk_level_destroy(level);
}

TEST(spawns_and_items_land_on_the_floor_unless_suspended)
{
    start_map();
    sk_level *level =
        import_map(WORLD "{'classname' 'info_player_deathmatch' 'origin' '32 64 40' 'angle' '180'}"
                         "{'classname' 'weapon_railgun' 'origin' '96 0 200'}"
                         "{'classname' 'item_armor_body' 'origin' '0 0 111' 'spawnflags' '1'}");

    assert_at(point_of(level, 0).position, 1, 0, -2);
    assert_at(sk_direction(point_of(level, 0).yaw, 0.0f), -1, 0, 0);
    assert_at(point_of(level, 1).position, 3, 0, 0);
    assert_string_equal(point_of(level, 1).label, "weapon:rail");
    assert_at(point_of(level, 2).position, 0, 3, 0);
    assert_near(point_of(level, 2).amount, 100.0, 0.0);
    sk_level_destroy(level);
}

TEST(items_that_would_not_be_there_are_left_out)
{
    start_map();
    sk_level *level =
        import_map(WORLD "{'classname' 'item_quad' 'origin' '0 0 16' 'team' 'a'}"
                         "{'classname' 'item_haste' 'origin' '0 0 16' 'team' 'a'}"
                         "{'classname' 'item_health' 'origin' '64 0 16' 'notfree' '1'}"
                         "{'classname' 'item_health' 'origin' '96 0 16' 'gametype' 'harvester'}"
                         "{'classname' 'item_health' 'origin' '128 0 16' 'targetname' 'gift'}");

    assert_int_equal(info_of(level).point_count, 1);
    assert_string_equal(point_of(level, 0).label, "boost:damage");
    sk_level_destroy(level);
}

TEST(a_map_with_flags_is_read_for_capture_the_flag)
{
    start_map();
    sk_level *level =
        import_map(WORLD "{'classname' 'team_CTF_redflag' 'origin' '0 0 16'}"
                         "{'classname' 'team_CTF_bluespawn' 'origin' '64 0 24'}"
                         "{'classname' 'item_health' 'origin' '96 0 16' 'notteam' '1'}"
                         "{'classname' 'info_player_deathmatch' 'origin' '0 64 24' 'notteam' '1'}");

    assert_int_equal(info_of(level).point_count, 3);
    assert_int_equal(point_of(level, 0).kind, SK_POINT_FLAG);
    assert_int_equal(point_of(level, 0).team, 1);
    assert_int_equal(point_of(level, 1).team, 2);
    assert_int_equal(point_of(level, 2).kind, SK_POINT_SPAWN);
    sk_level_destroy(level);
}

TEST(a_pad_peaks_at_its_target_under_the_gravity_of_the_map)
{
    start_map();
    write_trigger();
    sk_level *level = import_map("{'classname' 'worldspawn' 'gravity' '400'}"
                                 "{'classname' 'trigger_push' 'model' '*1' 'target' 'top'}"
                                 "{'targetname' 'TOP' 'origin' '256 64 192'}");

    sk_vec3 velocity = volume_of(level, 0).vector;
    assert_near(body_of(level).gravity, 12.5, 0.001);
    assert_at(thrown(level, sk_v3(0, 0.25f, 0), velocity, velocity.y / 12.5f), 8, 6, -2);
    sk_level_destroy(level);
}

TEST(triggers_hurt_and_teleport_directly_or_through_targets)
{
    start_map();
    write_trigger();
    sk_level *level = import_map(
        WORLD "{'classname' 'trigger_hurt' 'model' '*1' 'dmg' '7'}"
              "{'classname' 'trigger_hurt' 'model' '*1' 'spawnflags' '1'}"
              "{'classname' 'trigger_teleport' 'model' '*1' 'target' 'exit' 'spawnflags' '1'}"
              "{'classname' 'trigger_multiple' 'model' '*1' 'target' 'sender'}"
              "{'classname' 'target_teleporter' 'targetname' 'sender' 'target' 'exit'}"
              "{'targetname' 'exit' 'origin' '320 0 8' 'angle' '90'}"
              "{'classname' 'trigger_multiple' 'model' '*1' 'target' 'end'}"
              "{'classname' 'target_kill' 'targetname' 'end'}");

    assert_int_equal(info_of(level).volume_count, 3);
    assert_near(volume_of(level, 0).damage, 70.0, 0.0);
    assert_int_equal(volume_of(level, 1).kind, SK_VOLUME_TELEPORT);
    assert_at(volume_of(level, 1).vector, 10, 0, 0);
    assert_near(volume_of(level, 1).yaw, 0.0, 0.001);
    assert_true(volume_of(level, 2).damage > 1000.0f);
    sk_level_destroy(level);
}

TEST(liquids_keep_their_slanted_sides)
{
    const float diagonal = sqrtf(0.5f);
    start_map();
    write_box(&map, sk_v3(0, 0, 0), sk_v3(128, 128, 32), CONTENTS_LAVA, 0);
    write_cut(&map, sk_v3(-diagonal, diagonal, 0), 0.0f);
    write_box(&map, sk_v3(256, 0, 0), sk_v3(320, 64, 32), CONTENTS_WATER, 0);
    sk_level *level = import_map(WORLD);

    uint32_t touched[2];
    sk_vec3 inside = {3, 0.5f, -1};
    sk_vec3 cut_off = {1, 0.5f, -3};
    assert_int_equal(sk_level_touched_volumes(level, inside, inside, touched, 2), 1);
    assert_int_equal(sk_level_touched_volumes(level, cut_off, cut_off, touched, 2), 0);
    assert_int_equal(volume_of(level, 0).kind, SK_VOLUME_HAZARD);
    assert_int_equal(volume_of(level, 1).kind, SK_VOLUME_WATER);
    sk_level_destroy(level);
}

TEST(a_ladder_faces_the_wall_that_it_is_on)
{
    start_map();
    write_box(&map, sk_v3(-16, -128, 0), sk_v3(0, 128, 128), CONTENTS_SOLID, 0);
    write_box(&map, sk_v3(0, -16, 0), sk_v3(4, 16, 128), CONTENTS_PLAYER_CLIP, SURFACE_LADDER);
    sk_level *level = import_map(WORLD);

    assert_int_equal(volume_of(level, 0).kind, SK_VOLUME_LADDER);
    assert_at(volume_of(level, 0).vector, -1, 0, 0);
    sk_level_destroy(level);
}

TEST(the_leaves_of_a_door_share_a_trigger)
{
    start_map();
    write_model(&map, sk_v3(-64, 0, 0), sk_v3(0, 8, 96), CONTENTS_SOLID);
    write_model(&map, sk_v3(0, 0, 0), sk_v3(64, 8, 96), CONTENTS_SOLID);
    sk_level *level = import_map(
        WORLD "{'classname' 'func_door' 'model' '*1' 'team' 'a' 'angle' '180' 'lip' '2'}"
              "{'classname' 'func_door' 'model' '*2' 'team' 'a' 'lip' '2' 'speed' '64'}");

    assert_at(mover_of(level, 0).travel, -2, 0, 0);
    assert_at(mover_of(level, 1).travel, 2, 0, 0);
    assert_near(mover_of(level, 1).speed, 2.0, 0.0);
    for (uint32_t i = 0; i < 2; i++) {
        assert_at(mover_of(level, i).trigger_min, -2, 0, -4);
        assert_at(mover_of(level, i).trigger_max, 2, 3, 3.75f);
    }
    sk_level_destroy(level);
}

TEST(a_door_that_carries_its_rider_up_is_a_lift)
{
    start_map();
    write_trigger();
    write_model(&map, sk_v3(-64, -64, 112), sk_v3(64, 64, 128), CONTENTS_SOLID);
    sk_level *level =
        import_map(WORLD "{'classname' 'trigger_multiple' 'model' '*1' 'target' 'relay'}"
                         "{'classname' 'target_relay' 'targetname' 'relay' 'target' 'lift'}"
                         "{'classname' 'func_door' 'model' '*2' 'targetname' 'lift' 'angle' '-2' "
                         "'lip' '-110' 'spawnflags' '1'}");

    sk_mover lift = mover_of(level, 0);
    assert_int_equal(lift.kind, SK_MOVER_LIFT);
    assert_at(lift.max, 2, 0, 2);
    assert_at(lift.travel, 0, 4, 0);
    assert_at(lift.trigger_max, 1, 0.5f, 1);
    sk_level_destroy(level);
}

TEST(a_door_that_must_be_shot_is_scenery)
{
    start_map();
    write_model(&map, sk_v3(-64, -8, 0), sk_v3(64, 8, 96), CONTENTS_SOLID);
    sk_level *level = import_map(WORLD "{'classname' 'func_door' 'model' '*1' 'health' '1'}");

    assert_int_equal(info_of(level).mover_count, 0);
    assert_near(top_at(level, 0.0f, 0.0f), 3.0, 0.01);
    sk_level_destroy(level);
}

TEST(platforms_rest_low_and_bobbing_ones_swing_both_ways)
{
    start_map();
    write_model(&map, sk_v3(-64, -64, 112), sk_v3(64, 64, 128), CONTENTS_SOLID);
    sk_level *level =
        import_map(WORLD "{'classname' 'func_plat' 'model' '*1' 'height' '96'}"
                         "{'classname' 'func_bobbing' 'model' '*1' 'spawnflags' '1'}");

    assert_at(mover_of(level, 0).max, 2, 1, 2);
    assert_at(mover_of(level, 0).travel, 0, 3, 0);
    assert_int_equal(mover_of(level, 1).kind, SK_MOVER_SHUTTLE);
    assert_at(mover_of(level, 1).max, 1, 4, 2);
    assert_at(mover_of(level, 1).travel, 2, 0, 0);
    assert_near(mover_of(level, 1).speed, 1.0, 0.001);
    sk_level_destroy(level);
}

static const char *fault_of(size_t size)
{
    static sk_error error;
    sk_level *level;
    assert_status(sk_import_bsp(map.file, size, "test.bsp", NULL, &level, &error), SK_BAD_DATA);
    return error.message;
}

TEST(a_damaged_map_is_refused_with_the_cause)
{
    start_map();
    assert_contains(fault_of(write_file(&map, WORLD "{'classname'")), "entity 1");

    size_t size = write_file(&map, WORLD);
    assert_contains(fault_of(0), "test.bsp: not a Quake 3 map");
    assert_contains(fault_of(size - 1), "cut short");
    map.file[size - 1] = 0x7F;
    assert_contains(fault_of(size), "brush side 5");
    map.file[4] = 38;
    assert_contains(fault_of(size), "version 38");
}

TEST(random_damage_gives_a_level_or_a_message)
{
    start_map();
    write_arch(&map, sk_v3(0, 0, 0), sk_v3(256, 64, 256), CONTENTS_SOLID);
    write_box(&map, sk_v3(0, 0, 0), sk_v3(4, 32, 128), CONTENTS_WATER, SURFACE_LADDER);
    write_model(&map, sk_v3(-64, -8, 0), sk_v3(64, 8, 96), CONTENTS_SOLID);

    sk_random random;
    sk_random_seed(&random, 1, 0);
    uint32_t accepted = 0;
    for (int round = 0; round < 2000; round++) {
        size_t size = write_file(
            &map, WORLD "{'classname' 'func_door' 'model' '*1' 'targetname' 'a' 'target' 'a'}"
                        "{'classname' 'trigger_multiple' 'model' '*1' 'target' 'a'}"
                        "{'classname' 'item_health' 'origin' '1 2 3'}");
        uint8_t *bytes = malloc(size);
        require(bytes != NULL);
        memcpy(bytes, map.file, size);
        for (int i = 0; i < 3; i++) {
            uint32_t at = sk_random_below(&random, (uint32_t)size);
            bytes[at] = (uint8_t)sk_random_bits(&random);
        }

        sk_level *level;
        sk_error error;
        if (sk_import_bsp(bytes, size, "test.bsp", NULL, &level, &error) == SK_OK) {
            accepted++;
            sk_level_destroy(level);
        } else {
            assert_contains(error.message, "test.bsp: ");
        }
        free(bytes);
    }
    assert_between(accepted, 50, 1950);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brushes_become_closed_solids_without_their_bevels),
        cmocka_unit_test(player_clip_stops_only_movement),
        cmocka_unit_test(solid_patches_follow_their_curve_and_others_are_left_out),
        cmocka_unit_test(spawns_and_items_land_on_the_floor_unless_suspended),
        cmocka_unit_test(items_that_would_not_be_there_are_left_out),
        cmocka_unit_test(a_map_with_flags_is_read_for_capture_the_flag),
        cmocka_unit_test(a_pad_peaks_at_its_target_under_the_gravity_of_the_map),
        cmocka_unit_test(triggers_hurt_and_teleport_directly_or_through_targets),
        cmocka_unit_test(liquids_keep_their_slanted_sides),
        cmocka_unit_test(a_ladder_faces_the_wall_that_it_is_on),
        cmocka_unit_test(the_leaves_of_a_door_share_a_trigger),
        cmocka_unit_test(a_door_that_carries_its_rider_up_is_a_lift),
        cmocka_unit_test(a_door_that_must_be_shot_is_scenery),
        cmocka_unit_test(platforms_rest_low_and_bobbing_ones_swing_both_ways),
        cmocka_unit_test(a_damaged_map_is_refused_with_the_cause),
        cmocka_unit_test(random_damage_gives_a_level_or_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
