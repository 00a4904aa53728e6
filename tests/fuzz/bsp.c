/* Quake 3 maps and packs of them, and the little that we read of a mesh ourselves. */
#include "fuzz/targets.h"
#include "fuzz/use.h"

#include "common/encoding.h"
#include "import/bsp_writer.h"
#include "import/mesh/scene.h"

#include <skirmish/import.h>
#include <skirmish/vec3.h>

#include <zip.h>

#define WORLD "{'classname' 'worldspawn' 'gravity' '800'}\n"
#define SPAWN "{'classname' 'info_player_deathmatch' 'origin' '32 -64 40' 'angle' '180'}\n"

/* Model 1 is a trigger, 2 a door's leaf and 3 a platform. */
static const struct {
    const char *name;
    const char *entities;
} MAPS[] = {
    {"items",
     WORLD SPAWN "// a comment\n"
                 "{'classname' 'weapon_railgun' 'origin' '96 0 200' 'count' '5'}\n"
                 "{'classname' 'item_armor_body' 'origin' '0 0 111' 'spawnflags' '1' 'team' 'a'}\n"
                 "{'classname' 'item_health' 'origin' '96 0 16' 'gametype' 'ctf' 'notfree' '1'}\n"
                 "{'classname' 'team_CTF_redflag' 'origin' '-128 0 16'}\n"
                 "{'classname' 'team_CTF_blueflag' 'origin' '128 -128 16'}\n"
                 "{'classname' 'team_CTF_bluespawn' 'origin' '64 -96 24' 'angles' '0 90 0'}\n"},
    {"triggers",
     WORLD SPAWN "{'classname' 'trigger_push' 'model' '*1' 'target' 'top'}\n"
                 "{'targetname' 'top' 'origin' '128 64 192' 'angle' '90'}\n"
                 "{'classname' 'trigger_hurt' 'model' '*2' 'dmg' '7' 'spawnflags' '16'}\n"
                 "{'classname' 'trigger_teleport' 'model' '*3' 'target' 'top'}\n"
                 "{'classname' 'trigger_multiple' 'model' '*1' 'target' 'on'}\n"
                 "{'classname' 'target_teleporter' 'targetname' 'on' 'target' 'top'}\n"
                 "{'classname' 'target_push' 'targetname' 'on' 'speed' '500' 'angles' '-60 0 0'}\n"
                 "{'classname' 'target_kill' 'targetname' 'on'}\n"},
    {"doors", WORLD SPAWN
     "{'classname' 'func_door' 'model' '*2' 'team' 'a' 'angle' '180' 'lip' '2' 'wait' '3'}\n"
     "{'classname' 'func_door' 'model' '*2' 'team' 'a' 'speed' '64' 'origin' '64 0 0'}\n"
     "{'classname' 'trigger_multiple' 'model' '*1' 'target' 'relay'}\n"
     "{'classname' 'target_relay' 'targetname' 'relay' 'target' 'lift'}\n"
     "{'classname' 'func_door' 'model' '*3' 'targetname' 'lift' 'angle' '-2' 'lip' '-110' "
     "'spawnflags' '1'}\n"},
    {"platforms", WORLD SPAWN
     "{'classname' 'func_plat' 'model' '*3' 'height' '96' 'speed' '150'}\n"
     "{'classname' 'func_bobbing' 'model' '*2' 'spawnflags' '1' 'height' '32' 'speed' '4'}\n"
     "{'classname' 'func_button' 'model' '*2' 'angle' '-1' 'target' 'stop' 'health' '0'}\n"
     "{'classname' 'func_train' 'model' '*2' 'target' 'stop'}\n"
     "{'classname' 'path_corner' 'targetname' 'stop' 'origin' '0 128 0'}\n"
     "{'classname' 'func_rotating' 'model' '*2' 'origin' '0 -128 0' 'angles' '0 45 0'}\n"},
};

static const char OBJ[] = "Pickup_Weapon_Rocket.001\n"
                          "mtllib yard.mtl\r\n"
                          "v 0 0 0 # a corner\n"
                          "v 1.5 -2e1 0 1\n"
                          "v 1 0 \\\n 1\n"
                          "f 1 2 3\n";

static void use_geometry(sk_level *geometry, blob input)
{
    sk_level *baked = bake_now_and_then(geometry, input);
    use_level(baked != NULL ? baked : geometry);
    sk_level_destroy(baked);
    sk_level_destroy(geometry);
}

static void read_name(const char *name, void *user)
{
    (void)user;
    fputs(name, nowhere());
}

static sk_status import_pack(blob input, sk_level **geometry, sk_error *error)
{
    file_path path = scratch_path("maps.pk3");
    blob_write(path, input);
    sk_import_list_maps(path.text, read_name, NULL, error);

    sk_import_options options;
    sk_import_options_init(&options, sizeof options);
    options.map = input.size % 2 == 0 ? "items" : NULL;
    return sk_import_file(path.text, &options, geometry, error);
}

/* Its first line also serves as the name of a node. The rest of a mesh is Assimp's to read. */
static sk_status tidy_obj(blob input, sk_error *error)
{
    skk_plain_text text;
    sk_status status = skk_decode_text((const char *)input.bytes, input.size, &text, error);
    if (status != SK_OK) {
        return status;
    }
    status = skk_obj_tidy(text.bytes, &text.size, error);

    sk_point marker;
    text.bytes[strcspn(text.bytes, "\n")] = '\0';
    if (skk_marker_from_name(text.bytes, &marker)) {
        require(strnlen(marker.label, sizeof marker.label) < sizeof marker.label);
    }
    free(text.bytes);
    return status;
}

static sk_status run(blob input, sk_error *error)
{
    sk_level *geometry;
    sk_status status;

    if (blob_starts_with(input, "PK")) {
        status = import_pack(input, &geometry, error);
    } else if (blob_starts_with(input, "IB")) {
        status = sk_import_bsp(input.bytes, input.size, "map.bsp", NULL, &geometry, error);
    } else {
        return tidy_obj(input, error);
    }

    if (status == SK_OK) {
        use_geometry(geometry, input);
    }
    return status;
}

static blob write_map(const char *entities)
{
    static bsp_writer map;
    memset(&map, 0, sizeof map);

    write_model(&map, sk_v3(-192, -192, -32), sk_v3(192, 192, 0), CONTENTS_SOLID);
    write_box(&map, sk_v3(96, 96, 0), sk_v3(192, 192, 96), CONTENTS_SOLID, 0);
    write_cut(&map, sk_v3(-0.6f, 0, 0.8f), -16.0f);
    write_box(&map, sk_v3(128, 92, 0), sk_v3(160, 96, 96), CONTENTS_PLAYER_CLIP, SURFACE_LADDER);
    write_box(&map, sk_v3(-192, 128, 0), sk_v3(-128, 192, 32), CONTENTS_LAVA, 0);
    write_cut(&map, sk_v3(0.6f, -0.8f, 0), -200.0f);
    write_box(&map, sk_v3(-192, -192, 0), sk_v3(-128, -128, 64), CONTENTS_WATER, 0);
    write_arch(&map, sk_v3(0, -192, 0), sk_v3(96, -160, 32), CONTENTS_SOLID);
    write_tree(&map, 0.0f);

    write_model(&map, sk_v3(-32, -32, 0), sk_v3(32, 32, 16), CONTENTS_TRIGGER);
    write_model(&map, sk_v3(-64, 64, 0), sk_v3(0, 72, 96), CONTENTS_SOLID);
    write_model(&map, sk_v3(-64, -64, 112), sk_v3(64, 64, 128), CONTENTS_SOLID);

    size_t size = write_file(&map, entities);
    return blob_copy(map.file, size);
}

static void write_pack(file_path path)
{
    blob map = write_map(MAPS[0].entities);
    zip_t *pack = zip_open(path.text, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    require(pack != NULL);

    zip_source_t *source = zip_source_buffer(pack, map.bytes, map.size, 0);
    require(zip_file_add(pack, "maps/items.bsp", source, 0) == 0);
    require(zip_file_set_dostime(pack, 0, 0, 0, 0) == 0);
    require(zip_close(pack) == 0);
    free(map.bytes);
}

static void write_seeds(const char *folder)
{
    for (size_t index = 0; index < COUNT_OF(MAPS); index++) {
        write_seed(folder, MAPS[index].name, write_map(MAPS[index].entities));
    }
    write_pack(path_in(folder, "pack"));
    write_text_seed(folder, "obj", OBJ);
}

const fuzz_target bsp_target = {"bsp", run, write_seeds};
