#include "level.h"

sk_level *make_level(void)
{
    const sk_vec3 corners[] = {{-15, 0, -15}, {-15, 0, 15}, {15, 0, 15}, {15, 0, -15}};
    sk_level_builder *builder;
    if (sk_level_builder_create(NULL, NULL, &builder) != SK_OK) {
        return NULL;
    }

    sk_level *level = NULL;
    sk_level_add_polygon(builder, corners, 4, SK_AREA_GROUND);
    sk_level_build(builder, &level, NULL);
    sk_level_builder_destroy(builder);
    return level;
}
