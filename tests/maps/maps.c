#include "maps/maps.h"

#include "support/testing.h"

#include <skirmish/import.h>

const char *const reference_maps[REFERENCE_MAP_COUNT] = {
    "oa_dm1", "q3dm6ish", "oa_shine", "kaos2", "wrackdm17", "oa_spirit3",
};

const char *test_map_pack(void)
{
    if (TEST_PACK[0] == '\0') {
        fail_at(__FILE__, __LINE__,
                "OpenArena's maps were not found: install openarena-081-maps, or set "
                "SKIRMISH_TEST_PACK, and run cmake again");
    }
    return TEST_PACK;
}

sk_level *test_map_geometry(const char *name)
{
    sk_import_options options;
    sk_import_options_init(&options, sizeof options);
    options.map = name;

    sk_level *geometry;
    sk_error error;
    if (sk_import_file(test_map_pack(), &options, &geometry, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    return geometry;
}
