#include "level.h"

#include <skirmish/bake.h>
#include <skirmish/import.h>

#include <stdio.h>

sk_level *make_level(void)
{
    sk_level *geometry = NULL;
    sk_level *level = NULL;
    sk_error error;

    if (sk_import_file("floor.obj", NULL, &geometry, &error) != SK_OK ||
        sk_bake(geometry, NULL, &level, &error) != SK_OK) {
        fprintf(stderr, "%s\n", error.message);
    }
    sk_level_destroy(geometry);
    return level;
}
