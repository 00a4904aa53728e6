#include "maps/maps.h"

#include "support/testing.h"

#include <skirmish/bake.h>

sk_level *test_map_baked(const char *name)
{
    sk_level *geometry = test_map_geometry(name);

    sk_level *level;
    sk_error error;
    sk_status status = sk_bake_cached(geometry, NULL, &level, NULL, &error);
    sk_level_destroy(geometry);
    if (status != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s: %s", name, error.message);
    }
    return level;
}
