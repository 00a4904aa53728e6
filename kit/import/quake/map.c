#include "import/quake/map.h"

#include "common/fail.h"
#include "import/formats.h"

#include <skirmish/level_queries.h>

#define MAX_WORK_STEPS 200000000U
#define USUAL_GRAVITY 800.0f

/* No fall costs more than 10 health in this game, and maps count on players taking long ones. */
#define DROP_FACTOR 4.0f

/* A little narrower than a player or an item, which may stand right against a wall. */
#define FOOTPRINT_RADIUS (14.0f * BSP_UNIT)
#define FOOTPRINT_HEIGHT (4.0f * BSP_UNIT)

bool skk_bsp_spend(bsp_map *map, uint64_t steps)
{
    map->work += steps;
    return map->work <= MAX_WORK_STEPS && map->triangle_count <= SKK_MAX_TRIANGLES;
}

sk_vec3 skk_bsp_floor_under(const bsp_map *map, sk_vec3 from, float reach, sk_vec3 otherwise)
{
    sk_vec3 to = sk_raised(from, -reach);
    sk_hit hit = {.size = sizeof hit};

    bool found = sk_level_cast_box(map->solids, from, to, FOOTPRINT_RADIUS, FOOTPRINT_HEIGHT,
                                   SK_MASK_MOVE, map->movers_at_rest, &hit);
    if (hit.started_deep || (found && hit.normal.y <= 0.0f)) {
        found = sk_level_cast_ray(map->solids, from, to, SK_MASK_MOVE, map->movers_at_rest, &hit);
    }
    return found ? sk_lerp(from, to, hit.fraction) : otherwise;
}

static float gravity_factor(const bsp_entities *entities)
{
    if (entities->all.count == 0 || !skk_entity_is(&entities->all.items[0], "worldspawn")) {
        return 1.0f;
    }
    return skk_entity_positive(entities->all.items[0].gravity, USUAL_GRAVITY) / USUAL_GRAVITY;
}

static sk_status build(bsp_map *map, sk_level **out, sk_error *error)
{
    if (map->triangle_count > SKK_MAX_TRIANGLES) {
        return skk_fail(error, SK_FULL, "more than the limit of %u triangles", SKK_MAX_TRIANGLES);
    }
    if (map->work > MAX_WORK_STEPS) {
        return skk_fail(error, SK_FULL, "too intricate: it takes over %u steps to read",
                        MAX_WORK_STEPS);
    }
    if (map->triangle_count == 0) {
        return skk_fail(error, SK_BAD_DATA, "nothing in the map is solid");
    }

    sk_status status = sk_level_build(map->builder, out, error);
    return status == SK_BAD_ARGUMENT ? SK_BAD_DATA : status;
}

static sk_status convert(bsp_map *map, sk_level **out, sk_error *error)
{
    map->body.gravity *= gravity_factor(&map->entities);
    map->body.max_drop *= DROP_FACTOR;
    sk_status status = sk_level_builder_create(&map->body, NULL, &map->builder);
    if (status != SK_OK) {
        return skk_fail(error, status, "cannot use the body, with a gravity of %g: %s",
                        (double)map->body.gravity, sk_status_text(status));
    }

    bsp_model world = skk_bsp_model(&map->file, 0);
    skk_bsp_add_model(map, &world, (bsp_placement){.mover = SK_NONE, .is_world = true});
    skk_bsp_add_movers(map);
    status = build(map, &map->solids, error);
    if (status != SK_OK) {
        return status;
    }

    map->movers_at_rest = calloc(map->mover_count + 1, sizeof(sk_vec3));
    if (map->movers_at_rest == NULL) {
        return skk_out_of_memory(error);
    }
    skk_bsp_add_volumes(map);
    skk_bsp_add_points(map);
    return build(map, out, error);
}

sk_status skk_import_bsp(const void *bytes, size_t size, const char *name, const sk_body *body,
                         sk_level **out, sk_error *error)
{
    bsp_map map = {.body = *body};

    sk_status status = skk_bsp_open(&map.file, bytes, size, error);
    if (status == SK_OK) {
        status = skk_entities_read(&map.entities, &map.file, error);
    }
    if (status == SK_OK) {
        status = convert(&map, out, error);
    }

    free(map.movers_at_rest);
    sk_level_destroy(map.solids);
    sk_level_builder_destroy(map.builder);
    skk_entities_free(&map.entities);
    return skk_blame(error, status, name);
}
