#include "same_mesh.h"

#include "support/testing.h"

sk_level *mesh_for_detour(const sk_level *baked, bool with_links)
{
    sk_level_builder *builder;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    assert_ok(sk_level_add_level(builder, baked, SK_PART_POLYGONS));

    sk_link link = {.size = sizeof link};
    for (uint32_t i = 0; with_links && sk_level_get_link(baked, i, &link) == SK_OK; i++) {
        link.cost = 0.0f;
        link.mover = SK_NONE;
        assert_ok(sk_level_add_link(builder, &link));
    }

    sk_level *mesh;
    assert_ok(sk_level_build(builder, &mesh, NULL));
    sk_level_builder_destroy(builder);
    return mesh;
}
