#include "import/fixtures.h"
#include "maps/maps.h"

#include <skirmish/level_queries.h>

static void check_spawns_stand_free(const sk_level *level)
{
    sk_body body = body_of(level);
    sk_level_info info = info_of(level);
    sk_vec3 *at_rest = calloc(info.mover_count + 1, sizeof *at_rest);
    uint32_t spawn_count = 0;

    for (uint32_t i = 0; i < info.point_count; i++) {
        sk_point point = point_of(level, i);
        if (point.kind == SK_POINT_SPAWN) {
            sk_hit hit = {.size = sizeof hit};
            sk_vec3 above = sk_raised(point.position, 0.05f);
            assert_true(sk_level_cast_box(level, above, sk_raised(above, -0.2f),
                                          body.radius - 0.02f, body.height - 0.1f, SK_MASK_MOVE,
                                          at_rest, &hit));
            assert_false(hit.started_deep);
            spawn_count++;
        }
    }
    assert_true(spawn_count >= 2);
    free(at_rest);
}

static void import_and_count(const char *name, void *count)
{
    sk_level *level = test_map_geometry(name);
    check_spawns_stand_free(level);
    sk_level_destroy(level);
    ++*(uint32_t *)count;
}

TEST(every_map_of_the_pack_imports_with_its_spawns_on_a_floor)
{
    uint32_t count = 0;
    assert_ok(sk_import_list_maps(test_map_pack(), import_and_count, &count, NULL));
    assert_int_equal(count, 50);
}

TEST(a_map_has_the_pads_and_teleporters_that_its_author_placed)
{
    sk_level *level = test_map_geometry("oa_spirit3");
    uint32_t counts[SK_VOLUME_LADDER + 1] = {0};
    for (uint32_t i = 0; i < info_of(level).volume_count; i++) {
        counts[volume_of(level, i).kind]++;
    }

    assert_int_equal(counts[SK_VOLUME_PAD], 7);
    assert_int_equal(counts[SK_VOLUME_TELEPORT], 3);
    sk_level_destroy(level);
}

TEST(a_map_is_found_however_its_name_is_written)
{
    sk_level *plain = test_map_geometry("q3dm6ish");
    sk_level *fancy = test_map_geometry("maps/Q3DM6ish.BSP");
    assert_true(info_of(plain).hash == info_of(fancy).hash);
    sk_level_destroy(plain);
    sk_level_destroy(fancy);
}

TEST(a_missing_or_wrong_name_lists_the_maps)
{
    assert_contains(file_fault(test_map_pack(), NULL), "name one of its 50 maps: aggressor ");

    sk_import_options options = default_options();
    options.map = "oa_dn1";
    assert_contains(file_fault(test_map_pack(), &options),
                    "did you mean \"oa_dm1\"? It holds: agg");
}

TEST(what_is_no_pack_is_refused)
{
    write_text("notes.PK3", "These are notes, and not an archive.");
    assert_contains(file_fault("notes.PK3", NULL), "notes.PK3: cannot open the pack");
    assert_contains(file_fault("gone.pk3", NULL), "gone.pk3: cannot read");
    assert_contains(file_fault("notes.txt", NULL), "not a kind of map");
}

TEST(an_option_that_the_format_cannot_use_is_refused)
{
    sk_import_options options = default_options();
    options.scale = 2.0f;
    assert_contains(file_fault(test_map_pack(), &options), "only a mesh");

    options.map = "yard";
    assert_contains(file_fault("yard.obj", &options), "only a .pk3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_of_the_pack_imports_with_its_spawns_on_a_floor),
        cmocka_unit_test(a_map_has_the_pads_and_teleporters_that_its_author_placed),
        cmocka_unit_test(a_map_is_found_however_its_name_is_written),
        cmocka_unit_test(a_missing_or_wrong_name_lists_the_maps),
        cmocka_unit_test(what_is_no_pack_is_refused),
        cmocka_unit_test(an_option_that_the_format_cannot_use_is_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
