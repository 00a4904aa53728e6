#include "import/fixtures.h"

#include <skirmish/files.h>

#define FLOOR_OBJ "o floor\nv 0 1 0\nv 0 1 8\nv 4 1 8\nv 4 1 0\nf 1 2 3 4\n"
#define MARKER_OBJ(name) "o " name "\nv 1 1 1\nv 3 1 1\nv 2 2 3\nf -3 -2 -1\n"

/* One triangle that faces up, with corners at the origin, +Z and +X. */
static const float triangle[] = {0, 0, 0, 0, 0, 1, 1, 0, 0};

#define GLTF(buffer, nodes)                                                                    \
    "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"               \
    "\"buffers\":[{" buffer "\"byteLength\":36}],"                                             \
    "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"                                      \
    "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}]," \
    "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],\"nodes\":[" nodes "]}"

TEST(an_obj_is_read_as_editors_save_it)
{
    write_text("my yard.OBJ", "\xEF\xBB\xBFv 0 1 0\r\nmtllib gone.mtl\r\n  v 0 1 8 # corner\r\n"
                              "v\t4 1 8\r\nv 4 1 0\r\nusemtl stone\r\nf 1 2 3 4");
    sk_level *level = import_file("my yard.OBJ", NULL);

    assert_int_equal(info_of(level).triangle_count, 2);
    assert_at(info_of(level).max, 4, 1, 8);
    assert_true(enclosed_volume(level) > 0.0f);
    sk_level_destroy(level);
}

TEST(named_objects_are_markers_and_are_not_solid)
{
    write_text("markers.obj", FLOOR_OBJ MARKER_OBJ("Spawn.001") MARKER_OBJ("SPAWN_BLUE_Cube.002")
                                  MARKER_OBJ("pickup_weapon_rocket") MARKER_OBJ("Pickup-Armor2")
                                      MARKER_OBJ("flag_red") MARKER_OBJ("flag_pole")
                                          MARKER_OBJ("spawn_room_wall"));
    sk_level *level = import_file("markers.obj", NULL);

    assert_int_equal(info_of(level).triangle_count, 4);
    assert_int_equal(info_of(level).point_count, 5);
    assert_at(point_of(level, 0).position, 2, 1, 2);
    assert_int_equal(point_of(level, 1).team, 2);
    assert_string_equal(point_of(level, 2).label, "weapon:rocket");
    assert_string_equal(point_of(level, 3).label, "armour");
    assert_int_equal(point_of(level, 4).kind, SK_POINT_FLAG);
    sk_level_destroy(level);
}

TEST(the_file_beside_a_mesh_adds_to_it_and_options_come_first)
{
    write_text("side.obj", FLOOR_OBJ);
    write_text("side.yaml", "scale: 2\nup: Z\nspawns: [[1, 2, 3]]");
    sk_level *level = import_file("side.obj", NULL);
    assert_at(info_of(level).max, 8, 16, -2);
    assert_at(point_of(level, 0).position, 1, 2, 3);
    sk_level_destroy(level);

    sk_import_options options = default_options();
    options.scale = 0.5f;
    options.up = SK_UP_Y;
    level = import_file("side.obj", &options);
    assert_near(top_at(level, 1.0f, 1.0f), 0.5, 0.01);
    sk_level_destroy(level);

    write_text("side.yaml", "scael: 2");
    assert_contains(file_fault("side.obj", NULL), "side.yaml:1:1: unknown key \"scael\"");
}

TEST(a_scenario_of_the_same_name_is_not_taken_for_a_side_file)
{
    write_text("duel.obj", FLOOR_OBJ);
    write_text("duel.yaml", "map: duel.obj\nseconds: 10");
    sk_level *level = import_file("duel.obj", NULL);
    assert_int_equal(info_of(level).triangle_count, 2);
    sk_level_destroy(level);
}

TEST(gltf_nodes_place_their_meshes_and_turn_their_spawns)
{
    assert_ok(sk_file_write("corners.bin", triangle, sizeof triangle, NULL));
    write_text(
        "nodes.gltf",
        GLTF("\"uri\":\"corners.bin\",",
             "{\"translation\":[0,5,0],\"children\":[1,2]},"
             "{\"mesh\":0,\"scale\":[-4,1,4]},"
             "{\"name\":\"spawn\",\"translation\":[-1,0,1],\"rotation\":[0,0.7071,0,0.7071]}"));
    sk_level *level = import_file("nodes.gltf", NULL);

    assert_at(info_of(level).min, -4, 5, 0);
    assert_true(enclosed_volume(level) > 0.0f);
    assert_at(point_of(level, 0).position, -1, 5, 1);
    assert_near(point_of(level, 0).yaw, SK_PI / 2.0f, 0.001);
    sk_level_destroy(level);
}

TEST(a_glb_holds_its_own_buffer)
{
    struct {
        uint32_t header[3];
        uint32_t text_header[2];
        char text[512];
        uint32_t buffer_header[2];
        float buffer[9];
    } file = {
        .header = {0x46546C67, 2, sizeof file},
        .text_header = {sizeof file.text, 0x4E4F534A},
        .buffer_header = {sizeof file.buffer, 0x004E4942},
    };
    static const char text[] = GLTF("", "{\"mesh\":0}");
    memset(file.text, ' ', sizeof file.text);
    memcpy(file.text, text, sizeof text - 1);
    memcpy(file.buffer, triangle, sizeof triangle);
    assert_ok(sk_file_write("one.GLB", &file, sizeof file, NULL));

    sk_level *level = import_file("one.GLB", NULL);
    assert_at(info_of(level).max, 1, 0, 1);
    sk_level_destroy(level);
}

TEST(an_fbx_gives_its_own_unit_and_up_axis)
{
    write_text("centimetres.fbx",
               "; FBX 7.4.0 project file\n"
               "FBXHeaderExtension: {\n FBXVersion: 7400\n}\n"
               "GlobalSettings: {\n Properties70: {\n"
               "  P: \"UpAxis\", \"int\", \"Integer\", \"\",2\n"
               "  P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",1\n }\n}\n"
               "Objects: {\n Geometry: 1, \"Geometry::\", \"Mesh\" {\n"
               "  Vertices: *9 {\n   a: 0,0,100,400,0,100,0,-800,100\n  }\n"
               "  PolygonVertexIndex: *3 {\n   a: 0,2,-2\n  }\n }\n"
               " Model: 2, \"Model::floor\", \"Mesh\" {\n  Version: 232\n }\n}\n"
               "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n");
    sk_level *level = import_file("centimetres.fbx", NULL);
    assert_at(info_of(level).max, 4, 1, 8);
    sk_level_destroy(level);
}

TEST(a_bad_mesh_is_refused_with_the_cause)
{
    static const char *const cases[][3] = {
        {"a.obj", "", "a.obj: the file is empty"},
        {"b.obj", "v 0 0 0\nv 1,5 0 0\nv 0 0 1\nf 1 2 3\n", "b.obj: line 2: a vertex is"},
        {"c.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 9\n", "c.obj: cannot read the mesh"},
        {"d.obj", "v 0 0 0\nv 1e6 0 0\nv 0 0 1\nf 1 2 3\n", "[1e+06, 0, 0] is beyond the limit"},
        {"e.obj", MARKER_OBJ("spawn"), "no solid triangles"},
        {"f.gltf", GLTF("\"uri\":\"gone.bin\",", "{\"mesh\":0}"), "gone.bin"},
        {"g.fbx", "Kaydara FBX Binary  ", "g.fbx: "},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text(cases[i][0], cases[i][1]);
        assert_contains(file_fault(cases[i][0], NULL), cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obj_is_read_as_editors_save_it),
        cmocka_unit_test(named_objects_are_markers_and_are_not_solid),
        cmocka_unit_test(the_file_beside_a_mesh_adds_to_it_and_options_come_first),
        cmocka_unit_test(a_scenario_of_the_same_name_is_not_taken_for_a_side_file),
        cmocka_unit_test(gltf_nodes_place_their_meshes_and_turn_their_spawns),
        cmocka_unit_test(a_glb_holds_its_own_buffer),
        cmocka_unit_test(an_fbx_gives_its_own_unit_and_up_axis),
        cmocka_unit_test(a_bad_mesh_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
